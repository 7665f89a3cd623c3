#pragma once

#include "document/document.h"
#include "viewport/pointer.h"

class QPainter;

namespace shoal {

/// What one drag of the mouse in the viewport does. It ends with `finish` or, if it is broken off,
/// only with its destructor.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void update(const Pointer& pointer) = 0;
    virtual void end() {}
    virtual void paint(QPainter& /*painter*/) const {}
    /// A few words beside the mouse.
    const QString& readout() const { return m_readout; }

protected:
    void setReadout(QString text) { m_readout = std::move(text); }

private:
    QString m_readout;
};

/// A drag that changes the document, as one undo step.
class EditDrag : public Drag {
public:
    EditDrag(Document& document, const QString& label);
    EditDrag(const EditDrag&) = delete;
    EditDrag& operator=(const EditDrag&) = delete;
    ~EditDrag() override { m_document.cancelTransaction(); }

    void end() override { m_document.commitTransaction(); }

protected:
    Document& document() const { return m_document; }
    /// Shows the scene as it was before the drag, with this change.
    void preview(const Document::Change& change);

private:
    Document& m_document;
    Scene m_before;
};

/// Of the visible objects in a frame that heed a gesture.
std::vector<std::string> objectsAccepting(std::string_view verb, const Document& document,
                                          const Frame& frame);

} // namespace shoal
