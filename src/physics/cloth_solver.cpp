#include "physics/cloth_solver.h"

#include "core/math.h"
#include "core/parallel.h"
#include "physics/divergence.h"
#include "physics/mouse_joints.h"

#include <memory>

namespace shoal {
namespace {

/// A thread bears this many times the whole cloth's weight before the solver's give can tear it.
constexpr double safeWeights = 4;
/// In one interval only the threads with at least this share of the worst overload tear.
constexpr double firstToTear = 0.6;

/// The rate at which the ends of a taut thread even out their velocities, in 1/s. This viscosity
/// stills ripples and keeps momentum.
constexpr double viscosityPerSecond = 8;
/// A thread that is shorter than this share of its rest length is slack, and has no viscosity.
constexpr double tautShare = 0.98;

/// A band of rows has about this many slots in each of the four planes.
constexpr std::size_t slotsPerBand = 1024;
constexpr std::size_t bandsPerTask = 4;
constexpr std::size_t nodesPerTask = 4096;
constexpr std::size_t doublesPerLine = 8;
constexpr std::size_t doublesPerPage = 512;

void applyViscosity(ParticleBatch& nodes, double seconds) {
    const ClothGrid& grid = nodes.cloth;
    const double share = -math::expm1(-2 * viscosityPerSecond * seconds) / 2;
    grid.forEachThread([&](std::uint32_t a, std::uint32_t b, std::uint8_t way) {
        const double taut = tautShare * grid.restLength(way);
        if (lengthSquared(nodes.particles[b].position - nodes.particles[a].position) <
            taut * taut) {
            return;
        }
        const Vec3 change = (nodes.particles[b].velocity - nodes.particles[a].velocity) * share;
        nodes.particles[a].velocity += change;
        nodes.particles[b].velocity -= change;
    });
}

} // namespace

void ClothSolver::begin(const Island& island) {
    m_island = &island;
    const Surroundings& surroundings = *island.surroundings;
    m_field = fieldOnCloth(batch(), surroundings);
    m_resolution = resolutionOf(batch(), surroundings);
    if (m_resolution.isLimited) {
        batch().noteLimit(WorkLimit::ClothSubsteps, surroundings.begin());
    }
    m_seconds = surroundings.seconds() / stepCount(surroundings.seconds(), m_resolution.substep);
    m_forcesValidUntil = 0;
    applyViscosity(batch(), surroundings.seconds());
    aimMouseJoints(batch(), surroundings);
    layOutArrays();
    loadNodes();
    loadThreads();
}

void ClothSolver::substep(const Substep& step) {
    if (step.begin + step.seconds / 2 > m_forcesValidUntil) {
        loadForces(step.begin);
    }
    driftAndProject();
    m_contacts.solve(componentsOf(m_position), componentsOf(m_previous), batch().material.friction,
                     step.end, m_seconds);
}

void ClothSolver::finish() {
    storeNodes();
    finishMouseJoints(batch(), *m_island->surroundings);
    requireFinite(batch().particles, batch().owner);
    if (batch().cloth.material.tearStrain > 0) {
        tearOverloadedThreads();
    }
}

inline MotionState ClothSolver::stateOf(std::size_t slot) const {
    const Vec3 position(m_position[0][slot], m_position[1][slot], m_position[2][slot]);
    const Vec3 previous(m_previous[0][slot], m_previous[1][slot], m_previous[2][slot]);
    return {position, (position - previous) * (1 / m_seconds)};
}

void ClothSolver::layOutArrays() {
    const ClothGrid& grid = batch().cloth;
    const glm::ivec2 resolution(grid.columns, grid.rows);
    if (std::exchange(m_gridSize, resolution) == resolution) {
        return;
    }
    m_width = std::size_t(grid.columns + 1) / 2;
    m_plane =
        (m_width * (std::size_t(grid.rows + 1) / 2 + 1) / doublesPerLine + 2) * doublesPerLine;
    m_slots.clear();
    for (std::size_t row = 0; row < std::size_t(grid.rows); ++row) {
        for (std::size_t column = 0; column < std::size_t(grid.columns); ++column) {
            m_slots.push_back(std::uint32_t((row % 2 * 2 + column % 2) * m_plane +
                                            row / 2 * m_width + column / 2));
        }
    }

    // Each array starts on a cache line, and at a different offset within its page than the others,
    // so that they do not compete for the same cache sets.
    constexpr std::size_t arrayCount = 13;
    const std::size_t stride =
        (4 * m_plane / doublesPerPage + 1) * doublesPerPage + 37 * doublesPerLine;
    m_numbers.assign(arrayCount * stride + doublesPerLine, 0);
    void* start = m_numbers.data();
    std::size_t room = m_numbers.size() * sizeof(double);
    auto* next = static_cast<double*>(std::align(doublesPerLine * sizeof(double), 1, start, room));
    const auto take = [&] { return std::span(std::exchange(next, next + stride), 4 * m_plane); };
    for (Arrays* arrays : {&m_position, &m_previous, &m_gained}) {
        *arrays = {take(), take(), take()};
    }
    m_kept = take();
    m_inverseMass = take();
    m_threadMass = {take(), take()};
}

void ClothSolver::loadNodes() {
    ParticleBatch& nodes = batch();
    const Surroundings& surroundings = *m_island->surroundings;
    const double interval = surroundings.seconds();
    const double inverseMass = 1 / nodes.nodes.front().mass;
    const auto place = [&](std::size_t slot, const Particle& node) {
        for (int axis = 0; axis < 3; ++axis) {
            m_position[axis][slot] = node.position[axis];
            m_previous[axis][slot] = node.position[axis] - node.velocity[axis] * m_seconds;
        }
    };

    enum class Role : std::uint8_t { Free, Held, NearSurface };
    std::vector<Role> roles(nodes.particles.size());
    for (const MouseJoint& joint : nodes.mouseJoints) {
        roles[joint.id] = Role::Held;
    }
    m_contacts.clear(4 * m_plane);
    const double margin = std::min(nodes.cloth.spacing.x, nodes.cloth.spacing.y) / 4 +
                          interval * interval * m_resolution.load;
    const Vec3 steadyGain = m_field.steady() * (m_seconds * m_seconds);
    parallelFor(roles.size(), nodesPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const Particle& node = nodes.particles[i];
            const std::size_t slot = m_slots[i];
            const bool isFixed = roles[i] == Role::Held || nodes.nodes[i].pinned;
            place(slot, node);
            m_inverseMass[slot] = isFixed ? 0 : inverseMass;
            m_kept[slot] = isFixed && roles[i] != Role::Held ? 0 : 1;
            for (int axis = 0; axis < 3; ++axis) {
                m_gained[axis][slot] = isFixed ? 0 : steadyGain[axis];
            }
            const double travel = margin + 1.5 * interval * glm::length(node.velocity);
            if (!isFixed &&
                !m_contacts.staysClear(slot, node, travel, nodes.material, surroundings)) {
                roles[i] = Role::NearSurface;
            }
        }
    });
    for (std::size_t i = 0; i < roles.size(); ++i) {
        if (roles[i] == Role::NearSurface) {
            m_contacts.addPlanes(m_slots[i], nodes.particles[i], nodes.material, surroundings);
            place(m_slots[i], nodes.particles[i]);
        }
    }
}

/// One Gauss-Seidel pass leaves the threads of a chain shorter than the force that they bear says,
/// on average by F·h²·(w₁ + w₂) / 2. Adding that to the compliance makes them obey Hooke's law.
void ClothSolver::loadThreads() {
    const double compliance = 1 / (m_resolution.stiffness * m_seconds * m_seconds);
    for (const std::span<double> masses : m_threadMass) {
        std::ranges::fill(masses, 0);
    }
    batch().cloth.forEachThread([&](std::uint32_t a, std::uint32_t b, std::uint8_t way) {
        m_threadMass[way == ClothGrid::across ? 0 : 1][m_slots[a]] =
            1 / ((m_inverseMass[m_slots[a]] + m_inverseMass[m_slots[b]]) / 2 + compliance);
    });
}

/// Evaluates forces that are not uniform, for as many sub-steps as the field allows at every node.
/// Drag is solved exactly in each sub-step.
void ClothSolver::loadForces(double time) {
    const double left = m_island->surroundings->seconds() - time;
    double longest = left;
    for (std::size_t i = 0; !m_field.isUniform() && i < m_slots.size(); ++i) {
        if (m_inverseMass[m_slots[i]] > 0) {
            longest = std::min(longest, m_field.longestStep(stateOf(m_slots[i]), time));
        }
    }
    const double seconds = m_seconds * std::max(1.0, std::floor(longest / m_seconds + 1e-6));
    m_forcesValidUntil = time + seconds;
    if (m_field.isUniform()) {
        return;
    }
    parallelFor(m_slots.size(), nodesPerTask, [&](std::size_t begin, std::size_t end) {
        // Most nodes feel the same damping as the one before.
        double damping = 0;
        double share = 1;
        for (const std::size_t slot : std::span(m_slots).subspan(begin, end - begin)) {
            if (m_inverseMass[slot] == 0) {
                continue;
            }
            const MotionState state = stateOf(slot);
            const Forcing forcing = m_field.forcingAt(
                state.position + state.velocity * (seconds / 2), time + seconds / 2, seconds);
            if (std::exchange(damping, forcing.damping) != forcing.damping) {
                share = forcing.velocityShare(m_seconds);
            }
            m_kept[slot] = 1 - damping * m_seconds * share;
            for (int axis = 0; axis < 3; ++axis) {
                m_gained[axis][slot] = forcing.acceleration[axis] * (m_seconds * m_seconds * share);
            }
        }
    });
}

/// Works in bands of rows, each of which stays in the cache and may run in parallel with the
/// others. The threads of the last colour that join two bands wait until both are done, so the
/// bands change no result.
void ClothSolver::driftAndProject() {
    const ClothGrid& grid = batch().cloth;
    const Components position = componentsOf(m_position);
    const auto pull = [&](int way, std::size_t from, std::size_t to, std::size_t count) {
        projectThreads(count, position + from, position + to, &m_inverseMass[from],
                       &m_inverseMass[to], &m_threadMass[std::size_t(way)][from],
                       grid.spacing[way]);
    };
    const auto pullToNextRow = [&](std::size_t first, std::size_t count) {
        for (const std::size_t even : {first, first + m_plane}) {
            pull(1, even + 2 * m_plane, even + m_width, count);
        }
    };
    const std::size_t slots = m_width * (std::size_t(grid.rows + 1) / 2);
    const std::size_t band = m_width * std::max<std::size_t>(slotsPerBand / m_width, 1);
    parallelFor((slots + band - 1) / band, bandsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t first = begin * band; first < std::min(end * band, slots); first += band) {
            const std::size_t count = std::min(band, slots - first);
            for (std::size_t start = first; start < 4 * m_plane; start += m_plane) {
                for (std::size_t axis = 0; axis < 3; ++axis) {
                    driftNodes(count, &m_position[axis][start], &m_previous[axis][start],
                               &m_kept[start], &m_gained[axis][start]);
                }
            }
            for (const std::size_t even : {first, first + 2 * m_plane}) {
                pull(0, even, even + m_plane, count);
                pull(0, even + m_plane, even + 1, count - 1);
            }
            for (const std::size_t even : {first, first + m_plane}) {
                pull(1, even, even + 2 * m_plane, count);
            }
            pullToNextRow(first, count - m_width);
        }
    });
    for (std::size_t next = band; next < slots; next += band) {
        pullToNextRow(next - m_width, m_width);
    }
}

void ClothSolver::storeNodes() {
    ParticleBatch& nodes = batch();
    parallelFor(nodes.particles.size(), nodesPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            Particle& node = nodes.particles[i];
            const MotionState state = stateOf(m_slots[i]);
            const Vec3 start = std::exchange(node.position, state.position);
            node.velocity = state.velocity;
            if (m_inverseMass[m_slots[i]] > 0) {
                m_contacts.sweepIfOutOfRange(m_slots[i], start, node, nodes.material,
                                             *m_island->surroundings);
            }
        }
    });
}

/// Under a force F a thread stretches by F / k. The threads of the first colour stretch by F·h² / m
/// more, which is the solver's.
void ClothSolver::tearOverloadedThreads() const {
    ParticleBatch& nodes = batch();
    ClothGrid& grid = nodes.cloth;
    const ThreadMaterial& threads = grid.material;
    const double mass = nodes.nodes.front().mass;
    const double safeForce = safeWeights * mass * double(nodes.nodes.size()) * m_resolution.load;
    const double give = 1 / m_resolution.stiffness + m_seconds * m_seconds / mass;
    struct Overload {
        std::uint32_t node;
        std::uint8_t way;
        double share;
    };
    std::vector<Overload> overloads;
    double worst = 0;
    grid.forEachThread([&](std::uint32_t a, std::uint32_t b, std::uint8_t way) {
        const double rest = grid.restLength(way);
        const double stretch = threads.tearStrain * rest;
        const double bearable =
            std::max(stretch, std::min(stretch * threads.stiffness, safeForce) * give);
        const double squared =
            lengthSquared(nodes.particles[b].position - nodes.particles[a].position);
        if (squared > (rest + bearable) * (rest + bearable)) {
            overloads.push_back({a, way, (std::sqrt(squared) - rest) / bearable});
            worst = std::max(worst, overloads.back().share);
        }
    });
    // The worst threads tear first, which relieves the rest. A tear then runs through the cloth,
    // instead of the whole cloth shattering at once.
    for (const Overload& overload : overloads) {
        if (overload.share >= firstToTear * worst) {
            grid.tear(overload.node, overload.way);
        }
    }
}

} // namespace shoal
