#include "objects/springs/spring_mesh.h"

#include "objects/springs/node_object.h"
#include "objects/springs/ready_made_meshes.h"
#include "objects/springs/spring_mesh_look.h"

namespace shoal {
namespace {

/// Translates a whole mesh out of the obstacles that its nodes penetrate, unless the mesh is
/// pinned. Moving only those nodes would compress their springs, and so add energy.
void moveWholeOutOfObstacles(ParticleBatch& mesh, const Context& context) {
    constexpr int maxMoves = 4;
    if (std::ranges::any_of(mesh.nodes, &NodeProperties::pinned)) {
        return;
    }
    const Surroundings& surroundings = context.surroundings().forNodes();
    std::vector<Particle> moved = mesh.particles;
    for (int move = 0; move <= maxMoves; ++move) {
        Vec3 longest(0);
        for (const Particle& node : moved) {
            context.progress.checkCancelled();
            const Vec3 correction =
                surroundings.outsideObstacles(node.position, mesh.material.radius, 0) -
                node.position;
            longest = lengthSquared(correction) > lengthSquared(longest) ? correction : longest;
        }
        if (longest == Vec3(0)) {
            mesh.particles = std::move(moved);
            return;
        }
        for (Particle& node : moved) {
            node.position += longest;
        }
    }
}

class SpringMesh final : public NodeObject {
public:
    std::unique_ptr<Behaviour> clone() const override {
        return std::make_unique<SpringMesh>(*this);
    }

    void start(const Context& context, ParticleStore& particles) override {
        update(context, particles, {});
    }

    void update(const Context& context, ParticleStore& particles,
                std::string_view /*key*/) override {
        const auto before = std::exchange(
            m_settings,
            std::make_shared<SpringMeshSettings>(springMeshTable().read(context.self.keys)));
        const SpringMeshSettings& mesh = *m_settings;
        ParticleBatch& batch = particles.batch(context.self.serial);
        batch.material = {.radius = mesh.radius,
                          .restitution = mesh.restitution,
                          .friction = mesh.friction,
                          .collide = mesh.collide,
                          .selfCollide = mesh.selfCollide};
        batch.kind = BatchKind::SpringMesh;
        batch.network.integrator = mesh.integrator;
        batch.network.textbookStep = 1 / (context.world.frameRate * mesh.substeps);
        batch.nodes.clear();
        for (const NodeSettings& node : mesh.nodes) {
            batch.nodes.push_back({node.mass, node.pinned});
        }
        const auto startOf = [](const NodeSettings& node) {
            return std::pair(node.position, node.velocity);
        };
        if (!before || !std::ranges::equal(before->nodes, mesh.nodes, {}, startOf, startOf)) {
            placeNodes(batch, context);
        } else if (carrier().followEdit(batch, context)) {
            moveWholeOutOfObstacles(batch, context);
            moveNodesOutOfObstacles(batch, context);
        }
        std::vector<Spring>& springs = batch.network.springs;
        springs.clear();
        for (const SpringSettings& spring : mesh.springs) {
            const auto a = std::uint32_t(spring.a);
            const auto b = std::uint32_t(spring.b);
            const double length = glm::length(
                context.world.flattened(mesh.nodes[b].position - mesh.nodes[a].position));
            if (!std::ranges::binary_search(m_cutSprings, std::pair(a, b))) {
                springs.push_back({a, b, spring.restLength.value_or(length),
                                   spring.stiffness.value_or(mesh.stiffness),
                                   spring.damping.value_or(mesh.damping), spring.amplitude,
                                   spring.frequency.value_or(mesh.frequency), spring.phase});
            }
        }
    }

    void describe(const Context& context, Picture& picture) const override {
        describeNodes(m_settings->radius, context, picture);
        drawSprings(*m_settings, batchOf(context), context, picture);
    }

    std::size_t bytes() const override { return sizeof *this; }

private:
    void placeNodes(ParticleBatch& batch, const Context& context) {
        const Placement& placement = context.self.placement;
        carrier().start(context);
        m_cutSprings.clear();
        batch.mouseJoints.clear();
        batch.particles.clear();
        batch.network.implicit = {};
        batch.limit.reset();
        for (const NodeSettings& node : m_settings->nodes) {
            batch.particles.push_back(
                {context.world.flattened(placement.toWorld(node.position)),
                 node.pinned ? Vec3(0) : context.world.flattened(placement.axes * node.velocity),
                 std::uint32_t(batch.particles.size()), false, context.time()});
        }
        moveWholeOutOfObstacles(batch, context);
        moveNodesOutOfObstacles(batch, context);
    }

    std::vector<Link> links(const Context& context) const override {
        std::vector<Link> all;
        for (const Spring& spring : batchOf(context).network.springs) {
            all.push_back(
                {spring.a, spring.b, spring.restLengthAt(context.time()), spring.stiffness, true});
        }
        return all;
    }

    void cut(const Cut& stroke, ParticleBatch& nodes) override {
        std::erase_if(nodes.network.springs, [&](const Spring& spring) {
            const bool crossed = stroke.crosses(nodes.particles[spring.a].position,
                                                nodes.particles[spring.b].position);
            if (crossed) {
                m_cutSprings.emplace_back(spring.a, spring.b);
            }
            return crossed;
        });
        std::ranges::sort(m_cutSprings);
    }

    std::shared_ptr<const SpringMeshSettings> m_settings;
    /// The sorted node pairs of the springs that were cut. They stay cut when the springs are
    /// edited.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_cutSprings;
};

Value starterSpringMesh(const InsertionPoint& insertion) {
    return blankMeshKeys()
        .with("position", insertion.point())
        .with("color", toText(distinctColor(insertion.earlier)));
}

} // namespace

ObjectType springMeshType() {
    return nodeType({.name = std::string(springMeshTypeName),
                     .label = "Spring Mesh",
                     .help = "Nodes that are joined by springs, some of which may be muscles.",
                     .icon = "waypoints",
                     .synonyms = "mass-spring soft body",
                     .common = commonTable(Color::fromHex(0xf08a3c), false),
                     .properties = springMeshTable().properties(),
                     .checkRules = checkSpringMeshRules},
                    {.create = [] { return std::make_unique<SpringMesh>(); },
                     .starterKeys = starterSpringMesh,
                     .variants = readyMadeMeshes()});
}

} // namespace shoal
