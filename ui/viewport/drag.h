#pragma once

#include "document/document.h"
#include "viewport/pointer.h"

class QPainter;

namespace shoal {

/// One drag of the mouse in the viewport. A completed drag gets `end`. A cancelled one is only
/// destroyed.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void update(const Pointer& pointer) = 0;
    /// Is called when the button comes up. If it returns true, the drag goes on with a further
    /// stage, which the next release ends.
    virtual bool beginNextStage(const Pointer& /*pointer*/) { return false; }
    virtual void end() {}
    virtual void paint(QPainter& /*painter*/) const {}
    /// A short text that is shown beside the mouse.
    const QString& readout() const { return m_readout; }

protected:
    void setReadout(QString text) { m_readout = std::move(text); }

private:
    QString m_readout;
};

/// A drag that changes the document inside a transaction, and so makes one undo step.
class EditDrag : public Drag {
public:
    EditDrag(Document& document, const QString& label);
    EditDrag(const EditDrag&) = delete;
    EditDrag& operator=(const EditDrag&) = delete;
    ~EditDrag() override { m_document.cancelTransaction(); }

    void end() override { m_document.commitTransaction(); }

protected:
    Document& document() const { return m_document; }
    /// Shows the result of applying this change to the scene as it was before the drag.
    void preview(const Document::Change& change);
    /// Makes what is shown now the scene that later previews start from.
    void keepPreview() { m_before = m_document.scene(); }

private:
    Document& m_document;
    Scene m_before;
};

/// Returns the names of the frame's visible objects whose types accept a gesture, such as "cut".
std::vector<std::string> objectsAccepting(std::string_view verb, const Document& document,
                                          const Frame& frame);

} // namespace shoal
