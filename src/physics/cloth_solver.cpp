#include "physics/cloth_solver.h"

#include "core/math.h"
#include "core/parallel.h"
#include "physics/cloth_bending.h"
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

/// Bending kicks at least this often, in seconds.
constexpr double longestBendingSeconds = 1.0 / 120;

/// A band of rows has about this many slots in each of the four planes.
constexpr std::size_t slotsPerBand = 1024;
constexpr std::size_t bandsPerTask = 4;
constexpr std::size_t nodesPerTask = 4096;
constexpr std::size_t doublesPerLine = ClothPlanes::doublesPerLine;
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
        for (const auto& [node, gain] : {std::pair(a, change), std::pair(b, -change)}) {
            if (!nodes.pinsMove || !nodes.nodes[node].pinned) {
                nodes.particles[node].velocity += gain;
            }
        }
    });
}

} // namespace

void ClothSolver::begin(const Island& island) {
    m_island = &island;
    const Surroundings& surroundings = *island.surroundings;
    const double longest = resolutionOf(*island.batches.front(), surroundings).substep;
    aimMouseJoints(island);
    load(*island.batches.front(), surroundings,
         surroundings.seconds() / stepCount(surroundings.seconds(), longest));
}

void ClothSolver::load(ParticleBatch& cloth, const Surroundings& surroundings, double seconds) {
    m_batch = &cloth;
    m_surroundings = &surroundings;
    m_seconds = seconds;
    m_forces = {cloth, surroundings};
    m_resolution = resolutionOf(cloth, surroundings);
    if (m_resolution.isLimited) {
        cloth.noteLimit(WorkLimit::ClothSubsteps, surroundings.begin());
    }
    m_forcesValidUntil = 0;
    m_substepCount = stepCount(surroundings.seconds(), seconds);
    m_substepsDone = 0;
    const double bendingRate = std::sqrt(m_resolution.bendStiffness *
                                         squaredBendingRate(cloth.cloth, cloth.nodes.front().mass));
    m_substepsPerBend = std::max(
        1, int(std::min(maxBendingStride / bendingRate, longestBendingSeconds) / seconds + 1e-6));
    applyViscosity(cloth, surroundings.seconds());
    layOutArrays();
    loadNodes();
    loadThreads();
}

void ClothSolver::substep(const Substep& step) {
    if (!m_forces.field().isUniform() && step.begin + step.seconds / 2 > m_forcesValidUntil) {
        loadForces(step.begin);
    }
    const int runBegin = m_substepsDone / m_substepsPerBend * m_substepsPerBend;
    const int runLength = std::min(m_substepsPerBend, m_substepCount - runBegin);
    if (m_substepsDone++ == runBegin + runLength / 2 && m_resolution.bendStiffness > 0) {
        // Moving the previous positions back gives the nodes the impulse of the whole run.
        m_bending.addForces(m_planes, m_position, m_inverseMass, -runLength * m_seconds * m_seconds,
                            m_previous);
    }
    driftAndProject();
}

void ClothSolver::finish() {
    store();
    finishMouseJoints(*m_island);
}

void ClothSolver::store() {
    ParticleBatch& nodes = batch();
    parallelFor(nodes.particles.size(), nodesPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const MotionState state = stateOf(std::uint32_t(i));
            nodes.particles[i].position = state.position;
            nodes.particles[i].velocity = state.velocity;
        }
    });
    requireFinite(nodes.particles, nodes.owner);
    tearOverloadedThreads();
}

inline MotionState ClothSolver::stateOf(std::uint32_t node) const {
    return {positionOf(node), (positionOf(node) - previousOf(node)) * (1 / m_seconds)};
}

void ClothSolver::layOutArrays() {
    const ClothGrid& grid = batch().cloth;
    const glm::ivec2 resolution(grid.columns, grid.rows);
    if (std::exchange(m_gridSize, resolution) == resolution) {
        return;
    }
    m_planes = {std::size_t(grid.columns), std::size_t(grid.rows)};

    // Each array starts on a cache line, and at a different offset within its page than the others,
    // so that they do not compete for the same cache sets.
    constexpr std::size_t arrayCount = 15;
    const std::size_t stride =
        (4 * m_planes.size / doublesPerPage + 1) * doublesPerPage + 37 * doublesPerLine;
    m_numbers.assign(arrayCount * stride + doublesPerLine, 0);
    void* start = m_numbers.data();
    std::size_t room = m_numbers.size() * sizeof(double);
    auto* next = static_cast<double*>(std::align(doublesPerLine * sizeof(double), 1, start, room));
    const auto take = [&] {
        return std::span(std::exchange(next, next + stride), 4 * m_planes.size);
    };
    for (Arrays* arrays : {&m_position, &m_previous, &m_gained}) {
        *arrays = {take(), take(), take()};
    }
    m_kept = take();
    m_inverseMass = take();
    m_threadMass = {take(), take(), take(), take()};
}

void ClothSolver::loadNodes() {
    ParticleBatch& nodes = batch();
    const double inverseMass = 1 / nodes.nodes.front().mass;
    const Vec3 steadyGain = m_forces.field().steady() * (m_seconds * m_seconds);
    const auto load = [&](std::uint32_t i, const Vec3& velocity, bool isFixed, bool isCarried) {
        const std::size_t slot = m_planes.nodeSlots[i];
        place(i, nodes.particles[i].position - velocity * m_seconds, nodes.particles[i].position);
        m_inverseMass[slot] = isFixed ? 0 : inverseMass;
        m_kept[slot] = isFixed && !isCarried ? 0 : 1;
        for (int axis = 0; axis < 3; ++axis) {
            m_gained[axis][slot] = isFixed ? 0 : steadyGain[axis];
        }
    };
    parallelFor(nodes.particles.size(), nodesPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            load(std::uint32_t(i), nodes.particles[i].velocity, nodes.nodes[i].pinned,
                 nodes.pinsMove);
        }
    });
    for (const MouseJoint& joint : nodes.mouseJoints) {
        load(joint.id, joint.velocity, true, true);
    }
}

/// One Gauss-Seidel pass leaves the threads of a chain shorter than the force that they bear says,
/// on average by F·h²·(w₁ + w₂) / 2. Adding that to the compliance makes them obey Hooke's law.
void ClothSolver::loadThreads() {
    const ClothGrid& grid = batch().cloth;
    const auto massOf = [&](std::uint32_t a, std::uint32_t b, double stiffness) {
        return 1 /
               ((m_inverseMass[m_planes.nodeSlots[a]] + m_inverseMass[m_planes.nodeSlots[b]]) / 2 +
                1 / (stiffness * m_seconds * m_seconds));
    };
    for (const std::span<double> masses : m_threadMass) {
        std::ranges::fill(masses, 0);
    }
    grid.forEachThread([&](std::uint32_t a, std::uint32_t b, std::uint8_t way) {
        m_threadMass[way == ClothGrid::across ? 0 : 1][m_planes.nodeSlots[a]] =
            massOf(a, b, m_resolution.stiffness);
    });
    for (std::uint32_t cell = 0;
         m_resolution.shearStiffness > 0 && cell < m_planes.nodeSlots.size(); ++cell) {
        if (const std::uint32_t below = cell + std::uint32_t(grid.columns);
            grid.isWholeCell(cell)) {
            m_threadMass[2][m_planes.nodeSlots[cell]] =
                massOf(cell, below + 1, m_resolution.shearStiffness);
            m_threadMass[3][m_planes.nodeSlots[cell]] =
                massOf(cell + 1, below, m_resolution.shearStiffness);
        }
    }
    if (m_resolution.bendStiffness > 0) {
        m_bending.load(grid, m_planes, m_resolution.bendStiffness);
    }
}

/// Evaluates forces that are not uniform, for as many sub-steps as they allow at every node. Drag
/// is solved exactly in each sub-step.
void ClothSolver::loadForces(double time) {
    std::vector<MotionState> states(m_planes.nodeSlots.size());
    for (std::uint32_t node = 0; node < states.size(); ++node) {
        states[node] = stateOf(node);
    }
    const double longest =
        std::min(m_surroundings->seconds() - time, m_forces.longestStep(states, time));
    const double seconds = m_seconds * std::max(1.0, std::floor(longest / m_seconds + 1e-6));
    m_forcesValidUntil = time + seconds;
    // Most nodes feel the same damping as the one before.
    double damping = 0;
    double share = 1;
    for (auto slot = m_planes.nodeSlots.begin();
         const Forcing& forcing : m_forces.forcingsOn(states, time, seconds)) {
        if (std::exchange(damping, forcing.damping) != forcing.damping) {
            share = forcing.velocityShare(m_seconds);
        }
        if (m_inverseMass[*slot] > 0) {
            m_kept[*slot] = 1 - damping * m_seconds * share;
            for (int axis = 0; axis < 3; ++axis) {
                m_gained[axis][*slot] =
                    forcing.acceleration[axis] * (m_seconds * m_seconds * share);
            }
        }
        ++slot;
    }
}

/// Works in bands of rows, each of which stays in the cache and may run in parallel with the
/// others. The threads of the last colour that join two bands wait until both are done, so the
/// bands change no result.
void ClothSolver::driftAndProject() {
    const ClothGrid& grid = batch().cloth;
    // The new positions overwrite the oldest ones.
    std::swap(m_position, m_previous);
    const Components position = componentsOf(m_position);
    const std::size_t plane = m_planes.size;
    const std::size_t width = m_planes.width;
    const auto pull = [&](int way, std::size_t from, std::size_t to, std::size_t count) {
        projectThreads(count, position + from, position + to, &m_inverseMass[from],
                       &m_inverseMass[to], &m_threadMass[std::size_t(way)][from],
                       {0, grid.spacing[way]});
    };
    // The cells whose top left nodes are in the plane of `top`, and those to their right.
    const auto pullDiagonals = [&](std::size_t top, std::size_t bottom, std::size_t count) {
        const auto project = [&](std::size_t way, std::size_t cell, std::size_t from,
                                 std::size_t to, std::size_t cells) {
            projectThreads(cells, position + from, position + to, &m_inverseMass[from],
                           &m_inverseMass[to], &m_threadMass[way][cell], grid.diagonalSlack());
        };
        if (m_resolution.shearStiffness > 0 && count > 0) {
            project(2, top, top, bottom + plane, count);
            project(3, top, top + plane, bottom, count);
            project(2, top + plane, top + plane, bottom + 1, count - 1);
            project(3, top + plane, top + 1, bottom + plane, count - 1);
        }
    };
    const auto pullToNextRow = [&](std::size_t first, std::size_t count) {
        for (const std::size_t even : {first, first + plane}) {
            pull(1, even + 2 * plane, even + width, count);
        }
        pullDiagonals(first + 2 * plane, first + width, count);
    };
    const std::size_t slots = m_planes.used;
    const std::size_t band = width * std::max<std::size_t>(slotsPerBand / width, 1);
    parallelFor((slots + band - 1) / band, bandsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t first = begin * band; first < std::min(end * band, slots); first += band) {
            const std::size_t count = std::min(band, slots - first);
            for (std::size_t start = first; start < 4 * plane; start += plane) {
                driftNodes(count, componentsOf(m_previous) + start, position + start,
                           &m_kept[start], componentsOf(m_gained) + start);
            }
            for (const std::size_t even : {first, first + 2 * plane}) {
                pull(0, even, even + plane, count);
                pull(0, even + plane, even + 1, count - 1);
            }
            for (const std::size_t even : {first, first + plane}) {
                pull(1, even, even + 2 * plane, count);
            }
            pullDiagonals(first, first + 2 * plane, count);
            pullToNextRow(first, count - width);
        }
    });
    for (std::size_t next = band; next < slots; next += band) {
        pullToNextRow(next - width, width);
    }
}

/// Under a force F a thread stretches by F / k. The threads of the first colour stretch by F·h² / m
/// more, which is the solver's.
bool ClothSolver::tearOverloadedThreads() {
    if (batch().cloth.material.tearStrain == 0) {
        return false;
    }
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
        const double squared = lengthSquared(positionOf(b) - positionOf(a));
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
    if (!overloads.empty()) {
        loadThreads();
    }
    return !overloads.empty();
}

} // namespace shoal
