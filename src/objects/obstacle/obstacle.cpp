#include "objects/obstacle/obstacle.h"

#include "geometry/primitives.h"
#include "objects/obstacle/obstacle_look.h"
#include "sim/moving_objects.h"
#include "sim/world_state.h"

namespace shoal {
namespace {

using Form = ObstacleSettings::Form;

/// Returns the collider of any shape except a mesh. In 2D a box or a wedge is made deep, so that
/// its nearest face is never the front or the back.
Primitive primitiveOf(const ObstacleSettings& settings, int dimensions) {
    const Vec3& size = settings.size;
    const Vec3 deepSize(size.x, size.y, dimensions == 2 ? 1 + size.x + size.y : size.z);
    switch (settings.shape) {
    case Form::Sphere:
        return Primitive::sphere(settings.radius);
    case Form::Capsule:
        return Primitive::capsule(settings.radius, settings.height);
    case Form::Cylinder:
        return Primitive::cylinder(settings.radius, settings.height);
    case Form::Wedge:
        return Primitive::wedge(deepSize);
    default:
        return Primitive::box(deepSize);
    }
}

class ObstacleObject final : public Behaviour {
public:
    explicit ObstacleObject(std::shared_ptr<ModelLibrary> library)
        : m_library(std::move(library)) {}

    std::unique_ptr<Behaviour> clone() const override {
        return std::make_unique<ObstacleObject>(*this);
    }

    void start(const Context& context, ParticleStore& particles) override {
        update(context, particles, {});
    }

    void update(const Context& context, ParticleStore& /*particles*/,
                std::string_view key) override {
        const int dimensions = context.world.dimensions;
        m_settings = obstacleTable().read(context.self.keys);
        if (m_settings.shape != Form::Mesh) {
            m_model.reset();
            m_collider = std::make_shared<Primitive>(primitiveOf(m_settings, dimensions));
        } else if (!m_model || ModelFile::hasKey(key)) {
            m_model = m_library->model(m_settings, context.state.scene.folder, dimensions,
                                       context.progress);
            m_collider = m_model->collider;
        }
        m_mesh = meshOf(m_settings, m_model, dimensions);
        m_isSolid = !m_model || m_settings.solid.value_or(!m_model->facesInwards);
        if (m_model && dimensions == 3) {
            m_mesh.isLevel = m_model->facesInwards && !m_isSolid;
            m_mesh.cutHeight = m_settings.cutHeight;
        }
    }

    void influence(const Context& context, Interval interval,
                   Influences& influences) const override {
        addObstacle({.collider = m_collider,
                     .scale = m_model ? m_settings.scale : 1,
                     .solid = m_isSolid,
                     .level = m_mesh.isLevel ? m_model->collider.get() : nullptr},
                    interval, context, influences);
    }

    void describe(const Context& context, Picture& picture) const override {
        MeshInstance& mesh = picture.meshes.emplace_back(m_mesh);
        mesh.placement = context.self.placement;
        mesh.color = context.self.color.faded(m_settings.opacity);
        const Box& own = mesh.skin->bounds;
        picture.extent = mesh.placement.toWorld(Box{own.min * mesh.scale, own.max * mesh.scale});
        // In 2D, bodies collide only with the mesh's cross-section, so the rest is drawn faintly.
        if (m_model && !m_model->outline.empty()) {
            mesh.color = context.self.color.faded(m_settings.opacity * 0.12);
            for (const auto& [from, to] : m_model->outline) {
                picture.lines.push_back({mesh.placement.toWorld(Vec3(from * m_settings.scale, 0)),
                                         mesh.placement.toWorld(Vec3(to * m_settings.scale, 0)), 2,
                                         context.self.color});
            }
        }
        if (m_model) {
            picture.readings = {{"Triangles", "", double(m_model->skin.corners.size()) / 3},
                                {"Size", "m", own.size() * mesh.scale}};
        }
        if (context.selected) {
            addShapeHandles(m_settings, mesh.placement, context.world.dimensions, picture);
        }
    }

    std::vector<std::optional<double>> measure(const Context& /*context*/) const override {
        return {};
    }

    Activity activity(const Context& /*context*/) const override { return Activity::Idle; }

    void hash(Hasher& hasher) const override { hasher.add(m_collider->bounds().size()); }

    /// The model is not counted, because the ModelLibrary keeps one copy for all checkpoints.
    std::size_t bytes() const override { return sizeof *this; }

private:
    std::shared_ptr<ModelLibrary> m_library;
    ObstacleSettings m_settings;
    std::shared_ptr<const Model> m_model;
    std::shared_ptr<const Collider> m_collider;
    MeshInstance m_mesh;
    bool m_isSolid = true;
};

Value starterObstacle(const InsertionPoint& insertion) {
    const double side = insertion.length(0.12);
    return Value::record({{"position", insertion.point()},
                          {"size", toValue(Vec3(side, insertion.length(0.08), side))},
                          {"radius", insertion.length(0.04)},
                          {"height", insertion.length(0.12)}});
}

std::string iconOfShape(const Value& keys) {
    const std::string& shape = keys["shape"].text();
    return shape == "sphere"     ? "circle"
           : shape == "capsule"  ? "pill"
           : shape == "cylinder" ? "cylinder"
           : shape == "wedge"    ? "triangle-right"
           : shape == "mesh"     ? "file-box"
                                 : "box";
}

Variant variant(std::string label, const char* shape, std::string synonyms) {
    const Value keys = Value::record({{"name", shape}, {"shape", shape}});
    return {std::move(label), iconOfShape(keys), keys, std::move(synonyms)};
}

} // namespace

ObjectType obstacleType() {
    return {{.name = std::string(obstacleTypeName),
             .label = "Obstacle",
             .help = "A shape that everything bounces off, and that nothing moves.",
             .icon = "shapes",
             .family = "obstacles",
             .common = commonTable(Color::fromHex(0x93a1b5), false),
             .properties = obstacleTable().properties(),
             .canMove = true,
             .keysForVersion1 = modelKeysForVersion1},
            {.create =
                 [library = std::make_shared<ModelLibrary>()] {
                     return std::make_unique<ObstacleObject>(library);
                 },
             .starterKeys = starterObstacle,
             .variants = {variant("Box", "box", "cube block wall platform table"),
                          variant("Wedge", "wedge", "ramp slope incline"),
                          variant("Sphere", "sphere", "boulder dome"),
                          variant("Capsule", "capsule", "rail bar"),
                          variant("Cylinder", "cylinder", "pillar column post peg")},
             .iconFor = iconOfShape,
             .startOrder = StartOrder::Obstacles}};
}

} // namespace shoal
