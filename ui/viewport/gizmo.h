#pragma once

#include "document/document.h"
#include "viewport/pointer.h"

#include <QPolygonF>

class QPainter;

namespace shoal {

/// The arrows, rings or rods that move, rotate or scale the selection, projected to the screen. The
/// gizmo has the same size in pixels at any distance.
class Gizmo {
public:
    enum class Mode { Move, Rotate, Scale };

    struct Part {
        enum class Kind { Axis, Plane, Ring, Hub };

        Kind kind = Kind::Hub;
        /// The world or local axis. For a plane or a ring, this is the normal.
        int axis = 0;

        bool operator==(const Part&) const = default;
    };

    /// Returns the transform of the selection's gizmo, or nothing if the selection cannot be
    /// changed in that mode.
    static std::optional<Placement> placeFor(const Document& document, Mode mode);

    /// If `axes` is false, a scale gizmo has only its hub, which scales uniformly.
    Gizmo(Mode mode, const Placement& placement, const Camera& camera, int dimensions, bool axes);

    std::optional<Part> partAt(Vec2 pixel) const;
    void paint(QPainter& painter, std::optional<Part> highlighted) const;

private:
    struct ProjectedPart {
        Part part;
        QPolygonF points;
    };

    Mode m_mode;
    std::vector<ProjectedPart> m_parts;
};

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to);

} // namespace shoal
