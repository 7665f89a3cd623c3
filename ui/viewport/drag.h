#pragma once

#include "document/document.h"
#include "render/camera.h"

class QPainter;

namespace shoal {

/// The mouse, during a drag.
struct Pointer {
    const Camera& camera;
    Vec2 pixel;
    /// The metres that lengths snap to, if snapping is on.
    std::optional<double> snap;
    /// By the window system's clock, which slow painting does not hold up.
    double seconds = 0;

    /// Where its ray meets a plane; nothing if it runs along it or away from it.
    std::optional<Vec3> onPlane(const Vec3& point, const Vec3& normal) const;
    /// How far along a line, from `point`, the place nearest to its ray is.
    std::optional<double> alongLine(const Vec3& point, const Vec3& axis) const;
    /// What a length near `point` is rounded to: the snap, or else about a pixel.
    double stepAt(const Vec3& point) const;
};

/// What one drag of the mouse in the viewport does. It ends with `finish` or, if it is broken off,
/// only with its destructor.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual void finish() {}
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

    void finish() override { m_document.commitTransaction(); }

protected:
    Document& document() const { return m_document; }
    /// Shows the scene as it was before the drag, with this change.
    void show(const Document::Change& change);

private:
    Document& m_document;
    Scene m_before;
};

/// Of the visible objects in a frame that heed a gesture.
std::vector<std::string> namesThatHeed(std::string_view verb, const Document& document,
                                       const Frame& frame);

/// The largest power of ten that is not above the number.
double decimalStep(double number);

} // namespace shoal
