#include "physics/cloth_solver.h"

#include "core/parallel.h"
#include "physics/divergence.h"
#include "physics/mouse_joints.h"
#include "physics/support.h"

#include <memory>

namespace shoal {
namespace {

constexpr double fewestSubsteps = 16;
constexpr double mostSubsteps = 400;
constexpr double allowedStrain = 0.008;
/// The weight that a cloth is made to bear, even where gravity is weaker.
constexpr double leastGravity = 9.81;
/// A thread bears so many times the whole cloth's weight before the solver's give alone can tear
/// it.
constexpr double safeWeights = 4;

constexpr double firstToTear = 0.6;
/// The rate at which neighbours even out their velocities. It stills ripples, and keeps momentum.
constexpr double viscosityPerSecond = 8;
/// A thread that is shorter than this share of its length is slack, and passes nothing on.
constexpr double tautShare = 0.98;
/// In each of the four planes.
constexpr std::size_t slotsPerBand = 1024;
constexpr std::size_t bandsPerTask = 4;
constexpr std::size_t nodesPerTask = 4096;
constexpr std::size_t doublesPerLine = 8;
constexpr std::size_t doublesPerPage = 512;

double gravityOf(const Environment& environment) {
    return std::max(leastGravity, glm::length(environment.flattened(environment.gravity)));
}

/// With one pass a sub-step, a thread gives by about g·h² for each node that hangs from it.
double nominalSubstep(const ClothGrid& grid, const ThreadMaterial& threads,
                      const Environment& environment) {
    if (threads.substeps > 0) {
        return longestIntervalSeconds / threads.substeps;
    }
    const double sparsest = std::min(grid.spacing.x / grid.columns, grid.spacing.y / grid.rows);
    return std::clamp(std::sqrt(allowedStrain * sparsest / gravityOf(environment)),
                      longestIntervalSeconds / mostSubsteps,
                      longestIntervalSeconds / fewestSubsteps);
}

void evenOutVelocities(ParticleBatch& nodes, const ClothGrid& grid, double seconds) {
    const double share = -std::expm1(-2 * viscosityPerSecond * seconds) / 2;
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
    ParticleBatch& nodes = *island.batches.front();
    const ClothGrid& grid = nodes.cloth;
    const Surroundings& surroundings = *island.surroundings;
    m_seconds = surroundings.seconds() /
                stepCount(surroundings.seconds(),
                          nominalSubstep(grid, grid.material, surroundings.environment()));
    evenOutVelocities(nodes, grid, surroundings.seconds());
    layOut(grid);
    loadNodes(nodes, grid, surroundings);
    loadThreads(grid, grid.material.stiffness);
}

void ClothSolver::substep(const Substep& step) {
    const ParticleBatch& nodes = *m_island->batches.front();
    driftAndPull(nodes.cloth);
    m_contacts.solve(componentsOf(m_position), componentsOf(m_previous), nodes.material.friction,
                     step.end, m_seconds);
}

void ClothSolver::finish() {
    ParticleBatch& nodes = *m_island->batches.front();
    const Surroundings& surroundings = *m_island->surroundings;
    unload(nodes, surroundings);
    finishMouseJoints(nodes, surroundings);
    requireFinite(nodes.particles, nodes.owner);
    if (nodes.cloth.material.tearStrain > 0) {
        tear(nodes, nodes.cloth, nodes.cloth.material, surroundings.environment());
    }
}

void ClothSolver::layOut(const ClothGrid& grid) {
    const glm::ivec2 resolution(grid.columns, grid.rows);
    if (std::exchange(m_resolution, resolution) == resolution) {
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

    // Each array starts on a line of the cache, and at another place in its page than the others.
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
    m_firmness = {take(), take()};
}

/// Forces are taken once. With damping k, v' = p − kv is solved exactly in each sub-step.
void ClothSolver::loadNodes(ParticleBatch& nodes, const ClothGrid& grid,
                            const Surroundings& surroundings) {
    const double mass = nodes.nodes.front().mass;
    const double interval = surroundings.seconds();
    const AccelerationField field = surroundings.fieldOn(nodes.owner, mass);
    const auto place = [&](std::size_t slot, const Particle& node) {
        for (int axis = 0; axis < 3; ++axis) {
            m_position[axis][slot] = node.position[axis];
            m_previous[axis][slot] = node.position[axis] - node.velocity[axis] * m_seconds;
        }
    };
    const auto load = [&](std::size_t slot, double inverseMass, double kept, const Vec3& gained) {
        for (int axis = 0; axis < 3; ++axis) {
            m_gained[axis][slot] = gained[axis];
        }
        m_inverseMass[slot] = inverseMass;
        m_kept[slot] = kept;
    };

    enum class Lot : std::uint8_t { Free, Held, NearSurface };
    std::vector<Lot> lots(nodes.particles.size());
    aimMouseJoints(nodes, surroundings);
    for (const MouseJoint& joint : nodes.mouseJoints) {
        lots[joint.id] = Lot::Held;
    }
    m_contacts.clear(4 * m_plane);
    const double margin = std::min(grid.spacing.x, grid.spacing.y) / 4;
    parallelFor(lots.size(), nodesPerTask, [&](std::size_t begin, std::size_t end) {
        // Most nodes feel the same damping as the one before.
        double slowing = 0;
        double lost = 0;
        for (std::size_t i = begin; i < end; ++i) {
            const Particle& node = nodes.particles[i];
            place(m_slots[i], node);
            if (lots[i] == Lot::Held || nodes.nodes[i].pinned) {
                load(m_slots[i], 0, lots[i] == Lot::Held ? 1 : 0, Vec3(0));
                continue;
            }
            const Vec3 pull =
                field.pullAt(node.position + node.velocity * (interval / 2), interval / 2);
            if (const double own = field.dampingAt(node.position) * m_seconds;
                std::exchange(slowing, own) != own) {
                lost = -std::expm1(-slowing);
            }
            load(m_slots[i], 1 / mass, 1 - lost,
                 pull * (m_seconds * m_seconds * (slowing > 0 ? lost / slowing : 1)));
            const double travel = margin + 1.5 * interval * glm::length(node.velocity) +
                                  interval * interval * leastGravity;
            if (!m_contacts.isFree(m_slots[i], node, travel, nodes.material, surroundings)) {
                lots[i] = Lot::NearSurface;
            }
        }
    });
    for (std::size_t i = 0; i < lots.size(); ++i) {
        if (lots[i] == Lot::NearSurface) {
            m_contacts.watch(m_slots[i], nodes.particles[i], nodes.material, surroundings);
            place(m_slots[i], nodes.particles[i]);
        }
    }
}

void ClothSolver::loadThreads(const ClothGrid& grid, double stiffness) {
    const double give = 1 / (stiffness * m_seconds * m_seconds);
    for (const std::span<double> firmness : m_firmness) {
        std::ranges::fill(firmness, 0);
    }
    grid.forEachThread([&](std::uint32_t a, std::uint32_t b, std::uint8_t way) {
        m_firmness[way == ClothGrid::across ? 0 : 1][m_slots[a]] =
            1 / (m_inverseMass[m_slots[a]] + m_inverseMass[m_slots[b]] + give);
    });
}

/// In bands of rows, each of which stays in the cache and may have a thread to itself. The threads
/// of the last colour that join two bands wait until both are done, so the bands change no result.
void ClothSolver::driftAndPull(const ClothGrid& grid) {
    const Components position = componentsOf(m_position);
    const auto pull = [&](int way, std::size_t from, std::size_t to, std::size_t count) {
        pullThreads(count, position + from, position + to, &m_inverseMass[from], &m_inverseMass[to],
                    &m_firmness[std::size_t(way)][from], grid.spacing[way]);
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

void ClothSolver::unload(ParticleBatch& nodes, const Surroundings& surroundings) {
    const double perSecond = 1 / m_seconds;
    parallelFor(nodes.particles.size(), nodesPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            Particle& node = nodes.particles[i];
            const std::size_t slot = m_slots[i];
            const Vec3 start = node.position;
            for (int axis = 0; axis < 3; ++axis) {
                node.position[axis] = m_position[axis][slot];
                node.velocity[axis] = (m_position[axis][slot] - m_previous[axis][slot]) * perSecond;
            }
            if (m_inverseMass[slot] > 0) {
                m_contacts.checkStray(slot, start, node, nodes.material, surroundings);
            }
        }
    });
}

/// Under a force F a thread stretches by F/k, and by up to F·h²·(w₁ + w₂) more that is the
/// solver's.
void ClothSolver::tear(const ParticleBatch& nodes, ClothGrid& grid, const ThreadMaterial& threads,
                       const Environment& environment) const {
    const double mass = nodes.nodes.front().mass;
    const double safeForce =
        safeWeights * mass * double(nodes.nodes.size()) * gravityOf(environment);
    const double give = 1 / threads.stiffness + 2 * m_seconds * m_seconds / mass;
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
    // The worst go first and spare the rest, so a tear runs instead of the cloth shattering.
    for (const Overload& overload : overloads) {
        if (overload.share >= firstToTear * worst) {
            grid.tear(overload.node, overload.way);
        }
    }
}

} // namespace shoal
