#include "navigation/roadmap.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/math.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

/// Sampling gives up after this many candidates for one node have been blocked.
constexpr int maxBlockedCandidates = 5000;
constexpr int freeSpaceProbes = 400;
/// These connection radii give a node about 33 neighbours in 3D, and about 20 in 2D.
constexpr double spacingsPerRadiusInSpace = 2;
constexpr double spacingsPerRadiusInPlane = 2.5;
constexpr double spacingsPerCell = 1.5;
constexpr std::size_t maxNodesTestedForSight = 48;

struct Density {
    double spacing;
    int dimensions;
};

/// Returns the spacing of `count` points that are spread evenly through a box. An axis that is
/// shorter than the spacing does not count as a dimension.
Density densityOf(const Box& box, double count) {
    std::array sides{box.size().x, box.size().y, box.size().z};
    std::ranges::sort(sides);
    if (const double spacing = math::cbrt(sides[0] * sides[1] * sides[2] / count);
        spacing < sides[0]) {
        return {spacing, 3};
    }
    if (const double spacing = std::sqrt(sides[1] * sides[2] / count); spacing < sides[1]) {
        return {spacing, 2};
    }
    return {std::max(sides[2] / count, 1e-9), 1};
}

} // namespace

Roadmap::Roadmap(const RoadmapRules& rules, const Box& box, std::shared_ptr<const FreeSpace> space,
                 Random random, const Progress& progress)
    : m_space(std::move(space)), m_wantedNodes(rules.nodes), m_clearance(rules.clearance),
      m_nodes(box, densityOf(box, 1).spacing) {
    int free = 1;
    for (int probe = 1; probe < freeSpaceProbes; ++probe) {
        free += m_space->clearanceAt(random.within(box), m_clearance, 0) >= 0 ? 1 : 0;
    }
    sample(rules, random, progress);
    const Density density =
        densityOf(box, std::max(m_nodes.size(), 1U) * double(freeSpaceProbes) / free);
    m_spacing = density.spacing;
    m_radius = rules.connectionRadius > 0
                   ? rules.connectionRadius
                   : m_spacing * (density.dimensions == 3 ? spacingsPerRadiusInSpace
                                                          : spacingsPerRadiusInPlane);
    connect(progress);
    findComponents();
}

/// Best-candidate sampling: each new node is the free candidate that is furthest from all earlier
/// nodes. The expensive obstacle test is skipped for a candidate that could not win anyway.
void Roadmap::sample(const RoadmapRules& rules, Random& random, const Progress& progress) {
    const Box box = m_nodes.box();
    for (std::uint32_t rebuildAt = 8; m_nodes.size() < std::uint32_t(rules.nodes);) {
        if (m_nodes.size() == rebuildAt) {
            m_nodes.rebuild(spacingsPerCell * densityOf(box, rebuildAt).spacing);
            rebuildAt += rebuildAt / 8;
            progress.report(0.5 * m_nodes.size() / rules.nodes);
        }
        std::optional<Vec3> best;
        double bestSquared = -1;
        for (int tried = 0, blocked = 0;
             tried < rules.candidates && blocked < maxBlockedCandidates;) {
            progress.checkCancelled();
            const Vec3 candidate = random.within(box);
            const double squared =
                m_nodes.size() > 0 ? m_nodes.nearestSquared(candidate, bestSquared) : 0;
            if (squared > bestSquared && m_space->clearanceAt(candidate, m_clearance, 0) < 0) {
                ++blocked;
                continue;
            }
            if (squared > bestSquared) {
                best = candidate;
                bestSquared = squared;
            }
            ++tried;
        }
        if (!best) {
            break;
        }
        m_nodes.add(*best);
    }
    m_nodes.rebuild(densityOf(box, std::max(m_nodes.size(), 1U)).spacing);
}

/// Creates the edges. An edge needs no collision test if the obstacle-free spheres around its two
/// ends cover it.
void Roadmap::connect(const Progress& progress) {
    const std::span<const Vec3> points = nodes();
    m_slack.reserve(points.size());
    for (const Vec3& point : points) {
        progress.checkCancelled();
        m_slack.push_back(m_space->clearanceOfFree(point, m_clearance, m_radius));
    }
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    std::vector<std::uint32_t> near(points.size() + 1);
    m_starts.assign(points.size() + 2, 0);
    for (std::uint32_t a = 0; a < points.size(); ++a) {
        progress.checkCancelled();
        std::size_t count = 0;
        m_nodes.forEachNear(points[a], m_radius,
                            [&, limit = m_radius * m_radius](std::uint32_t b, double squared) {
                                near[count] = b;
                                count += std::size_t(squared <= limit);
                                // Nodes come in ascending order, so stopping here finds each pair
                                // once.
                                return b < a;
                            });
        for (const std::uint32_t b : std::span(near).first(count)) {
            const double covered = m_slack[a] + m_slack[b];
            if (b < a && (covered * covered >= lengthSquared(points[a] - points[b]) ||
                          m_space->clears(points[a], points[b], m_clearance))) {
                edges.emplace_back(a, b);
                ++m_starts[a + 2];
                ++m_starts[b + 2];
            }
        }
        if (edges.size() > limits::roadmapEdges) {
            throw Error(
                {.cause = concat("it would have more than ", limits::roadmapEdges,
                                 " edges. Try fewer nodes, or a smaller connection_radius")});
        }
    }
    for (std::size_t i = 1; i < m_starts.size(); ++i) {
        m_starts[i] += m_starts[i - 1];
    }
    m_neighbours.resize(2 * edges.size());
    for (const auto& [a, b] : edges) {
        m_neighbours[m_starts[a + 1]++] = b;
        m_neighbours[m_starts[b + 1]++] = a;
    }
}

void Roadmap::findComponents() {
    constexpr std::uint32_t unseen = ~0U;
    m_components.assign(m_nodes.size(), unseen);
    std::vector<std::uint32_t> reached;
    std::size_t largest = 0;
    for (std::uint32_t first = 0; first < m_nodes.size(); ++first) {
        if (m_components[first] != unseen) {
            continue;
        }
        m_components[first] = first;
        reached = {first};
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const std::uint32_t other : neighboursOf(reached[i])) {
                if (m_components[other] == unseen) {
                    m_components[other] = first;
                    reached.push_back(other);
                }
            }
        }
        if (reached.size() > largest) {
            largest = reached.size();
            m_largestComponent = first;
        }
    }
}

void Roadmap::findNodes(const Vec3& point, double radius, std::size_t minCount,
                        std::vector<std::pair<double, std::uint32_t>>& found) const {
    const std::size_t wanted = std::min<std::size_t>(minCount, m_nodes.size());
    const double outside = m_nodes.box().distanceTo(point);
    for (double inside = radius;; inside *= 1.5) {
        const double reach = std::max(radius, outside + inside);
        found.clear();
        m_nodes.forEachNear(point, reach, [&](std::uint32_t node, double squared) {
            if (squared <= reach * reach) {
                found.emplace_back(squared, node);
            }
            return true;
        });
        if (found.size() >= wanted || !std::isfinite(reach)) {
            std::ranges::sort(found);
            return;
        }
    }
}

std::optional<std::uint32_t> Roadmap::nodeSeenFrom(const Vec3& point, double radius) const {
    std::vector<std::pair<double, std::uint32_t>> near;
    findNodes(point, m_spacing, maxNodesTestedForSight, near);
    const auto seen = std::ranges::find_if(near, [&](const auto& each) {
        return m_space->clears(point, nodes()[each.second], radius);
    });
    return seen == near.end() ? std::nullopt : std::optional(seen->second);
}

std::size_t Roadmap::bytes() const {
    return m_nodes.size() * (sizeof(Vec3) + sizeof(double) + 4 * sizeof(std::uint32_t)) +
           m_neighbours.size() * sizeof(std::uint32_t);
}

} // namespace shoal
