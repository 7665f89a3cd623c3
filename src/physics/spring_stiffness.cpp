#include "physics/spring_stiffness.h"

#include <numbers>

namespace shoal {
namespace {

/// A spring counts if its vibration alone would turn by this many radians in a base step.
constexpr double fastRadians = 1;
/// A vibration counts if it has this share of the energy of the mesh's other motion.
constexpr double notableShare = 0.002;

/// At about this many explicit sub-steps in one base step, implicit steps become the cheaper kind.
constexpr double breakEvenSubsteps = 72;
/// A vibration is followed for up to this many sub-steps × (nodes + springs) in one base step.
constexpr double maxExplicitWork = 250'000;

} // namespace

/// The vibration's energy is that of the stiff springs' ends moving along them, plus what their
/// unbalanced forces would release. Springs that are stretched against each other in balance do not
/// vibrate.
bool vibratesFast(const MeshNodes& nodes) {
    const ParticleBatch& mesh = nodes.batch();
    const Surroundings& surroundings = nodes.surroundings();
    const double fastRate = fastRadians / nodes.baseStep();
    const std::size_t count = mesh.nodes.size();
    std::vector<Vec3> forces(count, Vec3(0));
    std::vector<double> stiffnesses(count);
    double vibration = 0;
    double longest = 0;
    for (const Spring& spring : mesh.network.springs) {
        const Particle& a = mesh.particles[spring.a];
        const Particle& b = mesh.particles[spring.b];
        const double both = mesh.nodes[spring.a].inverseMass() + mesh.nodes[spring.b].inverseMass();
        const double length = glm::distance(a.position, b.position);
        const Vec3 axis = direction(b.position - a.position);
        const Vec3 force = axis * (spring.stiffness * (length - spring.restLength));
        forces[spring.a] += force;
        forces[spring.b] -= force;
        longest = std::max(longest, length);
        const double squaredRate = spring.stiffness * both;
        const bool isOverdamped = spring.damping * spring.damping * both >= 4 * spring.stiffness;
        if (squaredRate > fastRate * fastRate && !isOverdamped) {
            const double speed = glm::dot(b.velocity - a.velocity, axis);
            vibration += speed * speed / both / 2;
            stiffnesses[spring.a] += spring.stiffness;
            stiffnesses[spring.b] += spring.stiffness;
        }
    }
    const Vec3 gravity = surroundings.environment().flattened(surroundings.environment().gravity);
    double other = mesh.kineticEnergy();
    for (std::size_t i = 0; i < count; ++i) {
        if (!mesh.nodes[i].pinned) {
            // A strain of 10⁻⁹ is within the error of the implicit solver.
            const double noise = 1e-9 * longest * stiffnesses[i];
            const double unbalanced = std::max(0.0, glm::length(forces[i]) - noise);
            vibration += stiffnesses[i] > 0 ? unbalanced * unbalanced / stiffnesses[i] / 2 : 0;
            other += mesh.nodes[i].mass * glm::length(gravity) * longest / 10;
        }
    }
    return vibration > notableShare * other;
}

SpringMethod chooseMethod(const MeshNodes& nodes, bool mayVibrate) {
    const ParticleBatch& mesh = nodes.batch();
    const double substeps = ratesOf(mesh).fastest() * nodes.baseStep() / maxExplicitStride;
    const bool isAffordable =
        substeps * double(nodes.springs().size() + nodes.particles().size()) <= maxExplicitWork;
    // A pointer or a muscle feeds in energy at will, so there is none to be kept.
    const bool isDriven =
        !mesh.mouseJoints.empty() || std::ranges::any_of(nodes.springs(), [](const Spring& spring) {
            return spring.amplitude > 0;
        });
    SpringMethod method{substeps > breakEvenSubsteps, isAffordable && !isDriven};
    if (method.isImplicit && mayVibrate && !isDriven && vibratesFast(nodes)) {
        method.isImplicit = !isAffordable;
        if (method.isImplicit) {
            nodes.noteLimit(WorkLimit::Vibration, 0);
        }
    }
    return method;
}

SpringRates ratesOf(const ParticleBatch& mesh) {
    struct Sums {
        double stiffness = 0;
        double damping = 0;
    };
    std::vector<Sums> sums(mesh.nodes.size());
    for (const Spring& spring : mesh.network.springs) {
        for (const std::uint32_t end : {spring.a, spring.b}) {
            sums[end].stiffness += spring.stiffness * mesh.nodes[end].inverseMass();
            sums[end].damping += spring.damping * mesh.nodes[end].inverseMass();
        }
    }
    SpringRates rates;
    for (const Spring& spring : mesh.network.springs) {
        rates.vibration = std::max(
            {rates.vibration, std::sqrt(sums[spring.a].stiffness + sums[spring.b].stiffness),
             spring.amplitude > 0 ? 2 * std::numbers::pi * spring.frequency : 0});
        rates.damping = std::max(rates.damping, sums[spring.a].damping + sums[spring.b].damping);
    }
    return rates;
}

} // namespace shoal
