#include "objects/springs/cloth.h"

#include "core/math.h"
#include "objects/bodies.h"
#include "objects/marks.h"
#include "objects/springs/cloth_look.h"
#include "objects/springs/node_object.h"
#include "physics/cloth_substeps.h"

namespace shoal {
namespace {

double spacingOf(const ParticleBatch& nodes) {
    return std::min(nodes.cloth.spacing.x, nodes.cloth.spacing.y);
}

class Cloth final : public NodeObject {
public:
    std::unique_ptr<Behaviour> clone() const override { return std::make_unique<Cloth>(*this); }

    void start(const Context& context, ParticleStore& particles) override {
        const ClothSettings settings = clothTable().read(context.self.keys);
        const auto [columns, rows] = settings.resolution;
        requireParticleCapacity(double(columns) * rows, particles);
        ParticleBatch& batch = particles.batch(context.self.serial);
        batch.kind = BatchKind::Cloth;
        ClothGrid& grid = batch.cloth;
        grid = {columns, rows, Vec2(settings.size) / Vec2(columns - 1, rows - 1)};
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Vec3 local(column * grid.spacing.x, -row * grid.spacing.y, 0);
                batch.particles.push_back({.position = context.self.placement.toWorld(local),
                                           .id = std::uint32_t(batch.particles.size()),
                                           .born = context.time()});
                grid.threads.push_back((column + 1 < columns ? ClothGrid::across : 0) |
                                       (row + 1 < rows ? ClothGrid::down : 0));
            }
        }
        carrier().start(context);
        update(context, particles, {});
        moveNodesOutOfObstacles(batch, context);
    }

    void update(const Context& context, ParticleStore& particles,
                std::string_view /*key*/) override {
        m_settings = clothTable().read(context.self.keys);
        ParticleBatch& batch = particles.batch(context.self.serial);
        batch.cloth.material = static_cast<const ThreadMaterial&>(m_settings);
        // The radius is never 0, because a contact could then not tell which side of an obstacle's
        // triangle the node is on.
        batch.material = {.radius = std::max(m_settings.thickness, spacingOf(batch) / 1000),
                          .restitution = 0,
                          .friction = m_settings.friction,
                          .collide = m_settings.collide,
                          .selfCollide = m_settings.selfCollide};
        batch.nodes.assign(batch.particles.size(),
                           {m_settings.mass / double(batch.particles.size()), false});
        for (const int id : m_settings.pinnedIds()) {
            // An id can be out of range if the pins change just before the resolution does.
            if (std::size_t(id) < batch.nodes.size()) {
                batch.nodes[std::size_t(id)].pinned = true;
            }
        }
        if (carrier().followEdit(batch, context)) {
            moveNodesOutOfObstacles(batch, context);
        }
    }

    void describe(const Context& context, Picture& picture) const override {
        const ParticleBatch& batch = batchOf(context);
        describeNodes(spacingOf(batch) / 2, context, picture);
        picture.bodyLook = Picture::BodyLook::Hidden;
        if (context.selected && m_settings.substeps == 0) {
            const double seconds = resolutionOf(batch, context.surroundings()).substep;
            picture.automaticValues = {{"substeps", std::round(longestIntervalSeconds / seconds)}};
        }
        drawCloth(m_settings, batch.cloth, context.self.color, picture);
        const double pinRadius = std::min(spacingOf(batch) / 2, markRadiusIn(context.world) / 2);
        for (std::size_t i = 0; i < batch.nodes.size(); ++i) {
            if (batch.nodes[i].pinned) {
                picture.spheres.push_back(
                    {batch.particles[i].position, float(pinRadius), pinColor});
            }
        }
    }

    std::size_t bytes() const override { return sizeof *this; }

private:
    std::vector<Link> links(const Context& context) const override {
        const ClothGrid& grid = batchOf(context).cloth;
        const double stiffness = resolutionOf(batchOf(context), context.surroundings())
                                     .energyStiffness(batchOf(context).massOf(0));
        std::vector<Link> all;
        grid.forEachThread([&](std::uint32_t a, std::uint32_t b, std::uint8_t threadDirection) {
            all.push_back({a, b, grid.restLength(threadDirection), stiffness, false});
        });
        return all;
    }

    double otherElasticEnergy(const Context& context) const override {
        return fabricEnergyOf(batchOf(context), context.surroundings());
    }

    void cut(const Cut& stroke, ParticleBatch& nodes) override {
        ClothGrid& grid = nodes.cloth;
        grid.forEachThread([&](std::uint32_t a, std::uint32_t b, std::uint8_t threadDirection) {
            if (stroke.crosses(nodes.particles[a].position, nodes.particles[b].position)) {
                grid.tear(a, threadDirection);
            }
        });
    }

    ClothSettings m_settings;
};

Value starterCloth(const InsertionPoint& insertion) {
    const double side = insertion.length(0.4);
    return Value::record({{"position", insertion.point({-side / 2, side / 2, 0})},
                          {"size", Value::list({side, side})},
                          {"resolution", Value::list({31, 31})},
                          {"pins", Value::list({0, 10, 20, 30})},
                          {"pin_resolution", Value::list({31, 31})},
                          {"stiffness", insertion.length(2000 / side / insertion.room)},
                          {"tear_strain", 0.6},
                          {"thickness", insertion.length(0.004)},
                          {"friction", 0.6}});
}

/// The mass follows from the fabric's weight for each square metre.
std::vector<Variant> fabricsFor(const Value& keys) {
    const Vec3 size = clothTable().read(keys).size;
    const auto fabric = [&](const char* label, double density, double stiffness, double shear,
                            double bend, double friction) {
        const double mass = density * size.x * size.y;
        return Variant{
            label, "",
            Value::record(
                {{"mass", roundedTo(mass, math::powerOfTen(math::orderOfMagnitude(mass) - 2))},
                 {"stiffness", stiffness},
                 {"shear_stiffness", shear},
                 {"bend_stiffness", bend},
                 {"friction", friction},
                 {"draw", shear > 0 ? "surface" : "threads"}})};
    };
    return {fabric("Silk", 0.05, 1000, 20, 2e-6, 0.2), fabric("Cotton", 0.2, 2000, 200, 5e-5, 0.5),
            fabric("Leather", 0.9, 20'000, 5000, 5e-3, 0.7), fabric("Net", 0.1, 2000, 0, 0, 0.4)};
}

} // namespace

ObjectType clothType() {
    return nodeType({.name = std::string(clothTypeName),
                     .label = "Cloth",
                     .help = "A sheet of threads that hangs, drapes, tears and can be cut.",
                     .icon = "blinds",
                     .synonyms = "flag curtain sheet fabric sail net cape",
                     .common = commonTable(Color::fromHex(0x4f86d9), false),
                     .properties = clothTable().properties(),
                     .checkRules = checkClothRules,
                     .keysForVersion1 = clothKeysForVersion1},
                    {.create = [] { return std::make_unique<Cloth>(); },
                     .starterKeys = starterCloth,
                     .presets = fabricsFor});
}

} // namespace shoal
