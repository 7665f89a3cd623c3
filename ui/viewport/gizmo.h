#pragma once

#include "document/document.h"
#include "viewport/pointer.h"

#include <QPolygonF>

class QPainter;

namespace shoal {

/// The arrows, rings or rods by which the selection is moved, turned or scaled, as they lie in the
/// picture. It is the same size at any distance.
class Gizmo {
public:
    enum class Mode { Move, Rotate, Scale };

    struct Part {
        enum class Kind { Axis, Plane, Ring, Hub };

        Kind kind = Kind::Hub;
        /// For a plane or a ring, its normal.
        int axis = 0;

        bool operator==(const Part&) const = default;
    };

    /// Where a gizmo for the selection stands; nothing if it cannot be changed in that way.
    static std::optional<Placement> placeFor(const Document& document, Mode mode);

    /// Without `axes`, scaling is only even.
    Gizmo(Mode mode, const Placement& placement, const Camera& camera, int dimensions, bool axes);

    std::optional<Part> partAt(Vec2 pixel) const;
    void paint(QPainter& painter, std::optional<Part> lit) const;

private:
    struct Figure {
        Part part;
        QPolygonF points;
    };

    Mode m_mode;
    std::vector<Figure> m_figures;
};

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to);

} // namespace shoal
