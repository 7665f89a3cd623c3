#include "flock/extra_steering.h"

namespace shoal {
namespace {

/// A flock of up to this many boids is quicker to go through than the grid.
constexpr std::size_t maxBoidsWithoutGrid = 128;

/// Calls `visit(other)` for at least those slots of one flock that are within `reach` of a boid.
template <class Visit>
void forEachBoidNear(const BoidGrid& grid, std::uint32_t slot, std::uint32_t owner, double reach,
                     Visit visit) {
    if (const auto all = grid.slotsOf(owner); all.size() <= maxBoidsWithoutGrid) {
        std::ranges::for_each(all, visit);
        return;
    }
    thread_local std::vector<spatial::Run> runs;
    grid.findNear(slot, slot, reach, runs);
    for (const spatial::Run& run : runs) {
        for (std::uint32_t other = run.begin; other < run.end; ++other) {
            if (grid.owners()[other] == owner) {
                visit(other);
            }
        }
    }
}

double fastestOf(const BoidGrid& grid, std::uint32_t owner) {
    float squared = 0;
    for (const std::uint32_t slot : grid.slotsOf(owner)) {
        squared = std::max(squared, glm::dot(grid.velocityOf(slot), grid.velocityOf(slot)));
    }
    return std::sqrt(squared);
}

} // namespace

ExtraSteering::ExtraSteering(const ExtraRules& extra, const FlockRules& rules,
                             const ParticleBatch& boids, const BoidGrid& grid,
                             const Environment& environment, double time)
    : m_extra(extra), m_rules(rules), m_boids(boids), m_grid(grid), m_environment(environment),
      m_time(time), m_limits(rules, boids.particles.size()), m_terms(2 + extra.formulas.size()) {}

/// Returns the way to the nearest boid of those flocks that is in sight, and its velocity.
std::optional<MotionState> ExtraSteering::nearestOf(std::span<const std::uint32_t> owners,
                                                    std::uint32_t slot) const {
    std::optional<MotionState> nearest;
    double least = m_rules.sightRadius * m_rules.sightRadius;
    for (const std::uint32_t owner : owners) {
        forEachBoidNear(m_grid, slot, owner, m_rules.sightRadius, [&](std::uint32_t other) {
            if (const Vec3 way = m_grid.offset(slot, other); lengthSquared(way) < least) {
                least = lengthSquared(way);
                nearest = {way, m_grid.velocityOf(other)};
            }
        });
    }
    return nearest;
}

/// In a wrapped world a neighbour's position is that of its nearest image.
void ExtraSteering::loadInputs(std::uint32_t slot, const Particle& boid) {
    namespace input = formula::input;
    listNeighbours(m_grid, m_limits, slot, m_neighbours);
    for (std::vector<double>& column : m_others) {
        column.resize(m_neighbours.size());
    }
    for (std::size_t i = 0; i < m_neighbours.size(); ++i) {
        const Vec3 position = boid.position + Vec3(m_grid.offset(slot, m_neighbours[i]));
        for (int axis = 0; axis < 3; ++axis) {
            m_others[axis][i] = position[axis];
            m_others[3 + axis][i] = m_grid.velocities()[axis][m_neighbours[i]];
        }
    }
    for (formula::Slot axis = 0; axis < 3; ++axis) {
        m_inputs[input::position + axis].uniform = boid.position[int(axis)];
        m_inputs[input::velocity + axis].uniform = boid.velocity[int(axis)];
        m_inputs[input::otherPosition + axis].values = m_others[axis].data();
        m_inputs[input::otherVelocity + axis].values = m_others[3 + axis].data();
    }
    m_inputs[input::time].uniform = m_time;
    m_inputs[input::mass].uniform = m_rules.mass;
    m_inputs[input::age].uniform = std::max(m_time - boid.born, 0.0);
    m_inputs[input::id].uniform = boid.id;
    m_inputs[input::neighbours].uniform = double(m_neighbours.size());
}

std::span<const Vec3> ExtraSteering::termsOf(std::uint32_t slot, const SteeringModel& model) {
    const Particle& boid = m_boids.particles[m_grid.ids()[slot]];
    const std::optional<MotionState> prey = nearestOf(m_extra.prey, slot);
    const std::optional<MotionState> chaser = nearestOf(m_extra.predators, slot);
    m_terms[0] = prey ? model.pursuit(boid, *prey) : Vec3(0);
    m_terms[1] = chaser ? model.evasion(boid, *chaser) : Vec3(0);
    if (!m_extra.formulas.empty()) {
        loadInputs(slot, boid);
    }
    for (std::size_t term = 2; const auto& [rule, weight] : m_extra.formulas) {
        const auto [x, y, z] = rule(m_inputs, m_neighbours.size());
        const Vec3 acceleration(x.uniform, y.uniform, z.uniform);
        if (weight != 0 && !formula::isFinite(acceleration)) {
            throw rule.failure(m_inputs, m_neighbours.size());
        }
        m_terms[term++] = weight == 0 ? Vec3(0) : m_environment.flattened(acceleration) * weight;
    }
    return m_terms;
}

std::vector<std::uint32_t> findCaught(const ParticleBatch& chasers, const ParticleBatch& prey,
                                      const BoidGrid& grid, double seconds) {
    const double touching = chasers.material.radius + prey.material.radius;
    const double reach =
        touching + (fastestOf(grid, chasers.owner) + fastestOf(grid, prey.owner)) * seconds;
    std::vector<std::uint32_t> caught;
    for (const std::uint32_t slot : grid.slotsOf(chasers.owner)) {
        forEachBoidNear(grid, slot, prey.owner, reach, [&](std::uint32_t other) {
            const Vec3 way = grid.offset(slot, other);
            const Vec3 closing = grid.velocityOf(slot) - grid.velocityOf(other);
            const double nearestAt =
                closing == Vec3(0)
                    ? 0
                    : std::clamp(glm::dot(way, closing) / lengthSquared(closing), 0.0, seconds);
            if (glm::length(way - closing * nearestAt) <= touching) {
                caught.push_back(grid.ids()[other]);
            }
        });
    }
    std::ranges::sort(caught);
    caught.erase(std::ranges::unique(caught).begin(), caught.end());
    return caught;
}

} // namespace shoal
