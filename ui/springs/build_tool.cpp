#include "springs/build_tool.h"

#include "document/operations.h"
#include "objects/springs/ready_made_meshes.h"
#include "render/guides.h"
#include "render/picking.h"
#include "viewport/gizmo.h"

#include <QPainter>

namespace shoal {
namespace {

constexpr double nodePixels = 10;
constexpr double springPixels = 6;

struct WorkingPlane {
    Vec3 point;
    int normal;
};

WorldSettings worldOf(const SpringMeshModel& model) {
    return worldTable().read(model.document().scene().world);
}

WorkingPlane planeOf(const SpringMeshModel& model, const Camera& camera,
                     std::optional<int> node = {}) {
    const Vec3 facing = glm::abs(camera.axes()[2]);
    const int normal = facing.z >= facing.x && facing.z >= facing.y ? 2
                       : facing.x >= facing.y                       ? 0
                                                                    : 1;
    if (!node && !model.parts().nodes.empty()) {
        node = *model.parts().nodes.rbegin();
    }
    const WorldSettings world = worldOf(model);
    Vec3 floor = world.bounds.center();
    floor.y = world.bounds.min.y + blankMeshKeys()["radius"].number();
    return {world.flattened(node           ? model.placeOf(*node)
                            : model.mesh() ? model.origin()
                                           : floor),
            normal};
}

std::optional<Vec3> placeOn(const WorkingPlane& plane, const Pointer& pointer,
                            const SpringMeshModel& model) {
    const std::optional<Vec3> hit = pointer.onPlane(plane.point, Mat3(1)[plane.normal]);
    if (!hit) {
        return std::nullopt;
    }
    Vec3 place = roundedTo(*hit, pointer.stepAt(*hit));
    place[plane.normal] = plane.point[plane.normal];
    WorldSettings world = worldOf(model);
    world.boundary = world.boundary == Boundary::Walls ? Boundary::Walls : Boundary::Open;
    const Vec3 inside = world.keptInside(place, model.settings().radius);
    const double reach =
        model.settings().radius + nodePixels * pointer.camera.metresPerPixel(inside);
    return glm::distance(inside, place) <= reach ? std::optional(inside) : std::nullopt;
}

Vec2 nodePixelOf(const SpringMeshModel& model, int node, const Camera& camera) {
    return camera.pixelOf(model.placeOf(node)).value_or(Vec2(-1e6));
}

/// Returns the index below `count` with the smallest distance, if that distance is less than
/// `most`.
std::optional<int> nearest(std::size_t count, double most,
                           const std::function<double(int)>& distanceOf) {
    std::optional<int> best;
    for (int index = 0; index < int(count); ++index) {
        if (const double distance = distanceOf(index); distance < most) {
            most = distance;
            best = index;
        }
    }
    return best;
}

std::optional<int> nodeAt(const SpringMeshModel& model, const Pointer& pointer, std::size_t count) {
    return nearest(std::min(count, model.settings().nodes.size()), nodePixels, [&](int node) {
        return glm::distance(nodePixelOf(model, node, pointer.camera), pointer.pixel);
    });
}

std::optional<int> springAt(const SpringMeshModel& model, const Pointer& pointer) {
    return nearest(model.settings().springs.size(), springPixels, [&](int index) {
        const SpringSettings& spring = model.settings().springs[std::size_t(index)];
        return distanceToSegment(pointer.pixel, nodePixelOf(model, spring.a, pointer.camera),
                                 nodePixelOf(model, spring.b, pointer.camera));
    });
}

class AddPartsDrag final : public EditDrag {
public:
    AddPartsDrag(SpringMeshModel& model, const Pointer& start, const QString& label)
        : EditDrag(model.document(), label), m_model(model), m_mesh(model.mesh()),
          m_oldNodes(model.settings().nodes.size()), m_from(nodeAt(model, start, m_oldNodes)),
          m_plane(planeOf(model, start.camera, m_from)), m_startPixel(start.pixel),
          m_start(m_from ? model.placeOf(*m_from) : placeOn(m_plane, start, model)) {}

    void update(const Pointer& pointer) override {
        const std::optional<int> to = nodeAt(m_model, pointer, m_oldNodes);
        const std::optional<Vec3> target =
            to ? m_model.placeOf(*to) : placeOn(m_plane, pointer, m_model);
        if (!m_start || !target) {
            setReadout(SpringMeshModel::tr("Nodes go on the grid, inside the walls"));
            return;
        }
        const bool joins =
            *target != *m_start && glm::distance(pointer.pixel, m_startPixel) > nodePixels;
        preview([&](Scene& scene) {
            m_built = m_mesh ? *m_mesh
                             : insertObject(scene, document().schema(),
                                            blankMeshKeys()
                                                .with("type", std::string(springMeshTypeName))
                                                .with("name", "creature")
                                                .with("position", toValue(*m_start)));
            SpringMeshEditor editor(scene, document().schema(), *m_built);
            const int first = m_from ? *m_from : editor.addNode(*m_start);
            m_addedParts = {{first}, {}};
            if (joins) {
                const int second = to ? *to : editor.addNode(*target);
                m_addedParts = {{second}, {editor.addSpring(first, second)}};
            }
        });
        setReadout(joins ? QString("%1 m").arg(glm::distance(*target, *m_start), 0, 'g', 3)
                         : QString());
    }

    void end() override {
        const bool cancelled = !document().inTransaction();
        EditDrag::end();
        if (m_built && !cancelled) {
            document().select({*m_built});
            m_model.select(m_addedParts);
        }
    }

private:
    SpringMeshModel& m_model;
    std::optional<ObjectId> m_mesh;
    std::size_t m_oldNodes;
    std::optional<int> m_from;
    WorkingPlane m_plane;
    Vec2 m_startPixel;
    std::optional<Vec3> m_start;
    std::optional<ObjectId> m_built;
    SpringMeshParts m_addedParts;
};

class NodeDrag final : public EditDrag {
public:
    NodeDrag(SpringMeshModel& model, int node, const Pointer& start)
        : EditDrag(model.document(), SpringMeshModel::tr("Move Node")), m_model(model),
          m_mesh(model.mesh().value()), m_node(node), m_plane(planeOf(model, start.camera, node)) {}

    void update(const Pointer& pointer) override {
        if (const std::optional<Vec3> place = placeOn(m_plane, pointer, m_model)) {
            preview([&](Scene& scene) {
                SpringMeshEditor(scene, document().schema(), m_mesh).moveNode(m_node, *place);
            });
            setReadout(QString("%1, %2, %3 m").arg(place->x).arg(place->y).arg(place->z));
        }
    }

private:
    SpringMeshModel& m_model;
    ObjectId m_mesh;
    int m_node;
    WorkingPlane m_plane;
};

void paintPlane(QPainter& painter, const WorkingPlane& plane, const Box& bounds,
                const Camera& camera) {
    const double spacing = gridSpacing(bounds);
    painter.setPen(QPen(QColor(120, 190, 255, 60), 1));
    for (int axis = 0; axis < 3; ++axis) {
        const double first = std::ceil(bounds.min[axis] / spacing);
        for (int i = 0; axis != plane.normal && (first + i) * spacing <= bounds.max[axis]; ++i) {
            Box line = bounds;
            line.min[plane.normal] = line.max[plane.normal] = plane.point[plane.normal];
            line.min[axis] = line.max[axis] = (first + i) * spacing;
            const std::optional<Vec2> from = camera.pixelOf(line.min);
            if (const std::optional<Vec2> to = camera.pixelOf(line.max); from && to) {
                painter.drawLine(toPointF(*from), toPointF(*to));
            }
        }
    }
}

/// Draws the working plane, the initial shape as dashed lines, and the selected parts.
void paintBuilding(QPainter& painter, const SpringMeshModel& model, const Frame& frame,
                   const Camera& camera) {
    if (const WorldSettings world = worldOf(model); world.dimensions == 3) {
        paintPlane(painter, planeOf(model, camera), world.bounds, camera);
    }
    const auto paintParts = [&](const std::function<QPointF(int)>& pointOf, const QPen& chosen,
                                const QPen& other) {
        for (int index = 0; const SpringSettings& spring : model.settings().springs) {
            painter.setPen(model.parts().springs.contains(index++) ? chosen : other);
            painter.drawLine(pointOf(spring.a), pointOf(spring.b));
        }
        for (int node = 0; node < std::ssize(model.settings().nodes); ++node) {
            painter.setPen(model.parts().nodes.contains(node) ? chosen : other);
            painter.drawEllipse(pointOf(node), 7, 7);
        }
    };
    painter.setBrush(Qt::NoBrush);
    paintParts([&](int node) { return toPointF(nodePixelOf(model, node, camera)); },
               QPen(QColor(0xffc04d), 1, Qt::DashLine),
               QPen(QColor(200, 212, 230, 90), 1, Qt::DashLine));
    const Picture* live = model.mesh() ? frame.find(*model.mesh()) : nullptr;
    if (live && live->bodyCount == model.settings().nodes.size()) {
        paintParts(
            [&](int node) {
                return toPointF(
                    camera.pixelOf(live->spheres[std::size_t(node)].center).value_or(Vec2(-1e6)));
            },
            QPen(QColor(0xffc04d), 3), Qt::NoPen);
    }
}

} // namespace

ToolInfo BuildTool::info() const {
    return {.id = "build",
            .text = {tr("&Build"), "waypoints", Qt::Key_C,
                     tr("Click adds a node or selects, a drag adds a spring, and Shift+drag moves "
                        "a node.")},
            .snaps = true,
            .createsObjects = true,
            .editsParts = true};
}

void BuildTool::begin(const Pointer& pointer) {
    if (const std::optional<BodyHit> body =
            m_model.mesh() ? std::nullopt
                           : pickBody(context().frame(), pointer.camera, pointer.pixel)) {
        m_model.selectIfMesh(body->object);
    }
    DragTool::begin(pointer);
}

void BuildTool::paint(QPainter& painter) const {
    paintBuilding(painter, m_model, context().frame(), context().camera);
    DragTool::paint(painter);
}

std::unique_ptr<Drag> BuildTool::dragOnMove(const Pointer& press) {
    if (!press.shift) {
        return std::make_unique<AddPartsDrag>(m_model, press, tr("Add Spring"));
    }
    if (const std::optional<int> node = nodeAt(m_model, press, m_model.settings().nodes.size())) {
        return std::make_unique<NodeDrag>(m_model, *node, press);
    }
    return DragTool::dragOnMove(press);
}

void BuildTool::click(const Pointer& press) {
    const std::optional<int> node = nodeAt(m_model, press, m_model.settings().nodes.size());
    const std::optional<int> spring = springAt(m_model, press);
    if (node || spring) {
        SpringMeshParts parts = press.shift ? m_model.parts() : SpringMeshParts();
        if (std::set<int>& indices = node ? parts.nodes : parts.springs;
            indices.erase(node ? *node : *spring) == 0) {
            indices.insert(node ? *node : *spring);
        }
        m_model.select(std::move(parts));
    } else if (!press.shift) {
        // A drag of zero length adds a node without a spring.
        AddPartsDrag drag(m_model, press, tr("Add Node"));
        drag.update(press);
        drag.end();
    }
}

} // namespace shoal
