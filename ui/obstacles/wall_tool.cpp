#include "obstacles/wall_tool.h"

#include "document/operations.h"
#include "objects/obstacle/obstacle_settings.h"
#include "render/guides.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace shoal {

namespace {

/// A new wall's thickness, in cells of the viewport's grid.
constexpr double wallThicknessInCells = 0.2;

class WallDrag final : public EditDrag {
public:
    WallDrag(Document& document, double thickness, const Pointer& start)
        : EditDrag(document, Document::tr("Draw Wall")), m_thickness(thickness),
          m_start(placeOf(start)) {}

    void update(const Pointer& pointer) override {
        const Vec3 way = placeOf(pointer) - m_start;
        const double length = roundedTo(glm::length(way), decimalStep(m_thickness) / 1000);
        const double degrees = roundedTo(glm::degrees(std::atan2(way.y, way.x)), 0.001);
        m_wall.reset();
        preview([&](Scene& scene) {
            if (length > 0) {
                m_wall = insertObject(
                    scene, document().schema(),
                    Value::record(
                        {{"type", std::string(obstacleTypeName)},
                         {"name", "wall"},
                         {"position", toValue(roundedTo(m_start + way / 2.0, 1e-9))},
                         {"rotation", toValue(Vec3(0, 0, degrees))},
                         {"shape", "box"},
                         {"size", toValue(Vec3(length, m_thickness, 10 * m_thickness))}}));
            }
        });
        setReadout(QString("%1 m, %2°").arg(length, 0, 'g', 4).arg(degrees, 0, 'f', 0));
    }

    void end() override {
        EditDrag::end();
        if (m_wall) {
            document().select({*m_wall});
        }
    }

private:
    static Vec3 placeOf(const Pointer& pointer) {
        const Vec3 point = pointer.camera.pointAtTargetDepth(pointer.pixel);
        return roundedTo({point.x, point.y, 0}, pointer.stepAt(point));
    }

    double m_thickness;
    Vec3 m_start;
    std::optional<ObjectId> m_wall;
};

} // namespace

ToolInfo WallTool::info() const {
    return {.id = "wall",
            .text = {tr("&Wall"), "brick-wall", Qt::Key_B, tr("Drag to draw a wall.")},
            .snaps = true,
            .createsObjects = true,
            .dimensions = 2};
}

std::unique_ptr<Drag> WallTool::dragOnMove(const Pointer& press) {
    if (press.shift) {
        return DragTool::dragOnMove(press);
    }
    return std::make_unique<WallDrag>(
        context().document, wallThicknessInCells * gridSpacing(context().frame().bounds), press);
}

} // namespace shoal
