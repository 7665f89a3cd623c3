#include "obstacles/block_tool.h"

#include "document/operations.h"
#include "objects/obstacle/obstacle_settings.h"
#include "render/guides.h"
#include "render/picking.h"

namespace shoal {
namespace {

/// A block's base lies across one of the world's axes, and the block grows along it.
struct BlockOutline {
    int axis;
    /// It is 1 or −1.
    double outwards;
    /// The corners of the base where the drag began and where it ended.
    Vec3 from;
    Vec3 to;
    double height;
};

/// A wedge rises along the longer side of its base, towards the end of the drag.
Value keysOfBlock(const BlockOutline& block, const std::string& shape) {
    Vec3 way = block.to - block.from;
    way[block.axis] = block.outwards * block.height;
    Vec3 size = roundedTo(glm::abs(way), 1e-6);
    Vec3 rotation(0);
    Value keys = Value::record({{"type", std::string(obstacleTypeName)},
                                {"name", shape},
                                {"position", toValue(roundedTo(block.from + way / 2.0, 1e-6))},
                                {"shape", shape}});
    if (shape == "cylinder") {
        rotation = block.axis == 0 ? Vec3(0, 0, 90) : Vec3(block.axis == 2 ? 90 : 0, 0, 0);
        const double diameter = std::min(size[(block.axis + 1) % 3], size[(block.axis + 2) % 3]);
        keys = keys.with("radius", diameter / 2).with("height", size[block.axis]);
    } else {
        if (shape == "wedge") {
            // On a wall, it rises towards the wall.
            const int along = block.axis != 1 ? block.axis : size.z > size.x ? 2 : 0;
            const bool risesForwards = (way[along] > 0) == (block.axis == 1);
            rotation.y = along == 0 ? (risesForwards ? 0 : 180) : (risesForwards ? -90 : 90);
            size = along == 0 ? size : Vec3(size.z, size.y, size.x);
        }
        keys = keys.with("size", toValue(size));
    }
    return rotation == Vec3(0) ? keys : keys.with("rotation", toValue(rotation));
}

class BlockDrag final : public EditDrag {
public:
    BlockDrag(Document& document, std::string shape, const Frame& frame, const SurfacePoint& ground,
              const Pointer& start)
        : EditDrag(document, Document::tr("Draw %1").arg(QString::fromStdString(shape))),
          m_shape(std::move(shape)), m_room(frame.bounds.merged({ground.point, ground.point})) {
        // A slope that can be walked on counts as level ground.
        const Vec3 facing = glm::abs(ground.normal) * Vec3(1, 1.5, 1);
        const int axis = facing.y >= std::max(facing.x, facing.z) ? 1
                         : facing.x >= facing.z                   ? 0
                                                                  : 2;
        Vec3 corner = roundedTo(ground.point, start.stepAt(ground.point));
        corner[axis] = roundedTo(ground.point[axis], 1e-5);
        m_block = {axis, ground.normal[axis] < 0 ? -1.0 : 1, corner, corner,
                   gridSpacing(frame.bounds)};
    }

    void update(const Pointer& pointer) override {
        const int axis = m_block.axis;
        const double step = pointer.stepAt(m_block.from);
        if (m_heightOffset) {
            m_block.height = std::max(roundedTo(*m_heightOffset + heightAt(pointer), step), step);
        } else if (const std::optional<Vec3> place = pointer.onPlane(m_block.from, Mat3(1)[axis])) {
            m_block.to = roundedTo(glm::clamp(*place, m_room.min, m_room.max), step);
            m_block.to[axis] = m_block.from[axis];
            // A side that would snap to nothing is one step long.
            for (const int side : {(axis + 1) % 3, (axis + 2) % 3}) {
                if (m_block.to[side] == m_block.from[side] && pointer.snap) {
                    m_block.to[side] += (*place)[side] < m_block.from[side] ? -step : step;
                }
            }
        }
        const Vec3 base = roundedTo(glm::abs(m_block.to - m_block.from), 1e-6);
        const double width = base[axis == 0 ? 2 : 0];
        const double depth = base[axis == 1 ? 2 : 1];
        m_drawn.reset();
        preview([&](Scene& scene) {
            if (width > 0 && depth > 0) {
                m_drawn = insertObject(scene, document().schema(), keysOfBlock(m_block, m_shape));
            }
        });
        setReadout(m_heightOffset ? Document::tr("%1 m high; click to finish").arg(m_block.height)
                                  : QString("%1 × %2 m").arg(width).arg(depth));
    }

    bool beginNextStage(const Pointer& pointer) override {
        if (m_heightOffset || !m_drawn) {
            return false;
        }
        m_heightOffset = m_block.height - heightAt(pointer);
        update(pointer);
        return true;
    }

    void end() override {
        EditDrag::end();
        if (m_drawn) {
            document().select({*m_drawn});
        }
    }

private:
    /// Seen along its axis, a block's height follows the mouse up the screen.
    double heightAt(const Pointer& pointer) const {
        constexpr double steepestView = 0.9;
        const Vec3 outwards = Mat3(m_block.outwards)[m_block.axis];
        const double upScreen = -pointer.pixel.y * pointer.camera.metresPerPixel(m_block.to);
        return std::abs(glm::dot(pointer.camera.axes()[2], outwards)) > steepestView
                   ? upScreen
                   : pointer.alongLine(m_block.to, outwards)
                         .value_or(m_block.height - m_heightOffset.value_or(0));
    }

    std::string m_shape;
    /// The base stays within this box.
    Box m_room;
    BlockOutline m_block{};
    /// The height less `heightAt` the mouse. It is empty while the base is being drawn.
    std::optional<double> m_heightOffset;
    std::optional<ObjectId> m_drawn;
};

} // namespace

ToolInfo BlockTool::info() const {
    return {.id = "block",
            .text = {tr("Draw &Block"), "box", Qt::Key_B,
                     tr("Drag a base on the floor or a surface, then move up and click."),
                     tr("box wedge ramp pillar wall level brush")},
            .emptyDrag = ToolInfo::EmptyDrag::MovesCamera,
            .snaps = true,
            .createsObjects = true,
            .dimensions = 3};
}

std::unique_ptr<Drag> BlockTool::dragOnMove(const Pointer& press) {
    const Frame& frame = context().frame();
    const std::optional<SurfacePoint> ground = pickGround(frame, press.camera, press.pixel);
    if (press.shift || !ground ||
        contentsOf(frame).distanceTo(ground->point) > gridSpacing(frame.bounds) / 2) {
        return DragTool::dragOnMove(press);
    }
    SurfacePoint start = *ground;
    start.point = glm::clamp(start.point, contentsOf(frame).min, contentsOf(frame).max);
    return std::make_unique<BlockDrag>(context().document, m_shape, frame, start, press);
}

} // namespace shoal
