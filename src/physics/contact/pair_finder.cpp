#include "physics/contact/pair_finder.h"

#include "physics/contact/built_overlaps.h"
#include "physics/contact/obstacle_pairs.h"

namespace shoal {
namespace {

constexpr std::uint32_t notBoxed = ~std::uint32_t{0};

/// A cloth's layers keep at most this share of a cell apart, or neighbouring cells would touch.
constexpr double maxSelfThicknessShare = 0.45;
/// Cells that are at most this many apart are not tested, while the box round their unit normals
/// has a diagonal of less than this, which is a spread of 60°.
constexpr int maxFlatCellGap = 2;
constexpr float maxFlatSpread = 1;
/// A cell is not flat if it has shrunk to this share of its area, or if its corners could move this
/// share of its size relative to each other.
constexpr double minFlatAreaShare = 0.7;
constexpr double maxFlatTravelShare = 0.4;
/// Nor is one that could be stopped by a surface, while it travels this many times as far.
constexpr double maxFlatApproachFactor = 3;

/// Cells that are that near are tied by their threads. They close by at most this share of a cell,
/// plus this many times as far as their velocities say.
constexpr double neighbourMarginShare = 0.1;
constexpr double neighbourTravelFactor = 1.5;
/// The box of a cloth's edge leaves out this share of the cloth's thickness at each end.
constexpr double edgeTrimShare = 1;

double squaredDistance(const Box& a, const Box& b) {
    return lengthSquared(glm::max(glm::max(a.min - b.max, b.min - a.max), 0.0));
}

bool shareANode(const Feature& a, const Feature& b) {
    return std::ranges::find_first_of(a.corners(), b.corners()) != a.corners().end();
}

} // namespace

PairFinder::Bounds PairFinder::Bounds::merged(const Bounds& other) const {
    return {box.merged(other.box), glm::min(lowNormal, other.lowNormal),
            glm::max(highNormal, other.highNormal), glm::min(lowCell, other.lowCell),
            glm::max(highCell, other.highCell)};
}

std::vector<FeaturePair> PairFinder::find(const ContactNodes& nodes, const Reach& reach,
                                          Purpose purpose, const Progress& progress) {
    m_nodes = &nodes;
    m_reach = &reach;
    const std::size_t count = nodes.objects.size();
    m_pairs.clear();
    m_boxedPatches.clear();
    m_trees.resize(count);
    m_boxedIndices.resize(count);
    m_purpose = purpose;
    std::vector<Vec3> centers;
    for (std::size_t object = 0; object < count; ++object) {
        refit(object);
        centers.push_back(m_trees[object].tree.bounds().box.center());
    }
    for (std::size_t object = 0; object < count; ++object) {
        progress.checkCancelled();
        const ContactObject& each = nodes.objects[object];
        if (each.isParticles() || (each.isCloth() && purpose == Purpose::Islands)) {
            continue;
        }
        if (each.material().selfCollide) {
            each.isCloth() ? findWithinCloth(object) : findWithinMesh(object);
        }
        findWithObstacles(object);
    }
    BoxTree<Bounds> objects;
    objects.arrange(centers);
    objects.refit([&](std::uint32_t object) { return Bounds{m_trees[object].tree.bounds().box}; });
    objects.forEachOwnOverlap([](const Bounds& /*a*/, const Bounds& /*b*/) { return false; },
                              [&](std::uint32_t one, std::uint32_t other) {
                                  progress.checkCancelled();
                                  findBetween(std::min(one, other), std::max(one, other));
                              });
    if (purpose == Purpose::Contacts) {
        findAmongParticles(progress);
    }
    dropBuiltOverlaps(nodes, reach.begin == 0, purpose == Purpose::Islands, m_pairs);
    return std::move(m_pairs);
}

Box PairFinder::boxOf(std::span<const NodeIndex> corners) const {
    const double radius = m_nodes->objectOf(corners.front()).material().radius;
    Box box = Box::around(m_nodes->positions[corners.front()], 0);
    for (const NodeIndex node : corners) {
        box = box.merged(Box::around(m_nodes->positions[node], radius + m_reach->distances[node]));
    }
    return box;
}

PairFinder::Bounds PairFinder::clothBoundsOf(const ContactObject& cloth,
                                             std::uint32_t index) const {
    const ClothGrid& grid = cloth.batch->cloth;
    const glm::ivec2 cell(index % grid.columns, index / grid.columns);
    // The last row and the last column take the shape of the cell before them.
    const auto whole = std::uint32_t(std::min(cell.y, grid.rows - 2) * grid.columns +
                                     std::min(cell.x, grid.columns - 2));
    const NodeIndex node = cloth.first + whole;
    const std::array corners{node, node + 1, node + NodeIndex(grid.columns),
                             node + NodeIndex(grid.columns) + 1};
    const Bounds notFlat{{}, glm::vec3(-1), glm::vec3(1), cell, cell};
    Bounds bounds = notFlat;
    if (!grid.hasUpperTriangle(whole) || !grid.hasLowerTriangle(whole)) {
        const FeaturePatch patch = m_nodes->patchOf(cloth, index);
        bounds.box = boxOf(patch.all.front().corners());
        for (const Feature& feature : patch.features()) {
            bounds.box = bounds.box.merged(boxOf(feature.corners()));
        }
        return bounds;
    }
    bounds.box = boxOf(corners);
    const std::vector<Vec3>& at = m_nodes->positions;
    const std::vector<Vec3>& velocities = m_reach->velocities;
    const Vec3 upper = glm::cross(at[corners[1]] - at[corners[0]], at[corners[2]] - at[corners[0]]);
    const Vec3 lower = glm::cross(at[corners[2]] - at[corners[3]], at[corners[1]] - at[corners[3]]);
    const double leastArea = minFlatAreaShare * grid.spacing.x * grid.spacing.y;
    const double maxSpeed = maxFlatTravelShare * cloth.size / m_reach->seconds;
    const double upperArea = glm::length(upper);
    const double lowerArea = glm::length(lower);
    if (std::min(upperArea, lowerArea) >= leastArea &&
        lengthSquared(velocities[corners[0]] - velocities[corners[3]]) <= maxSpeed * maxSpeed &&
        lengthSquared(velocities[corners[1]] - velocities[corners[2]]) <= maxSpeed * maxSpeed &&
        (glm::length(velocities[corners[0]]) <= maxFlatApproachFactor * maxSpeed ||
         cloth.surroundings->isClear(at[corners[0]], cloth.size + m_reach->inWorld(corners[0])))) {
        const glm::vec3 first(upper / upperArea);
        const glm::vec3 second(lower / lowerArea);
        bounds.lowNormal = glm::min(first, second);
        bounds.highNormal = glm::max(first, second);
    }
    return bounds;
}

void PairFinder::refit(std::size_t index) {
    const ContactObject& object = m_nodes->objects[index];
    const std::size_t patches = m_nodes->patchCount(object);
    const int columns = object.isCloth() ? object.batch->cloth.columns : 0;
    auto& [tree, arrangedColumns] = m_trees[index];
    const auto boxOfPatch = [&](std::uint32_t patch) {
        return boxOf(m_nodes->patchOf(object, patch).all.front().corners());
    };
    if (std::exchange(arrangedColumns, columns) != columns || columns == 0 ||
        tree.leafCount() != patches) {
        std::vector<Vec3> keys(patches);
        for (std::uint32_t patch = 0; patch < patches; ++patch) {
            keys[patch] = columns > 0 ? Vec3(patch % columns, int(patch / columns), 0)
                                      : boxOfPatch(patch).center();
        }
        tree.arrange(keys);
    }
    tree.refit([&](std::uint32_t patch) {
        return columns > 0 ? clothBoundsOf(object, patch) : Bounds{boxOfPatch(patch)};
    });
    m_boxedIndices[index].assign(patches, notBoxed);
}

const PairFinder::BoxedPatch& PairFinder::boxedPatch(std::size_t object, std::uint32_t index) {
    std::uint32_t& place = m_boxedIndices[object][index];
    if (place == notBoxed) {
        place = std::uint32_t(m_boxedPatches.size());
        BoxedPatch& boxed = m_boxedPatches.emplace_back();
        const ContactObject& owner = m_nodes->objects[object];
        const double trimShare = edgeTrimShare * std::min(owner.material().radius / owner.size,
                                                          maxSelfThicknessShare / 2);
        boxed.patch = m_nodes->patchOf(owner, index);
        for (std::size_t i = 0; i < boxed.patch.count; ++i) {
            const Feature& feature = boxed.patch.all[i];
            Box box = Box::around(m_nodes->positions[feature.nodes[0]], 0);
            double reach = 0;
            for (const NodeIndex node : feature.corners()) {
                box = box.merged({m_nodes->positions[node], m_nodes->positions[node]});
                reach = std::max(reach, m_reach->distances[node]);
            }
            // What meets a cloth's edge near an end is held off by that vertex already.
            const Vec3 trim =
                box.size() * (feature.count == 2 && !feature.isExposed ? trimShare : 0);
            boxed.boxes[i] = {box.min + trim, box.max - trim};
            boxed.reaches[i] = reach;
        }
    }
    return m_boxedPatches[place];
}

void PairFinder::findWithinCloth(std::size_t object) {
    const ContactObject& cloth = m_nodes->objects[object];
    const double thickness =
        std::min(2 * cloth.material().radius, maxSelfThicknessShare * cloth.size);
    const auto areFlatTogether = [](const Bounds& a, const Bounds& b) {
        const glm::ivec2 gap = glm::max(a.lowCell - b.highCell, b.lowCell - a.highCell);
        const glm::vec3 spread =
            glm::max(a.highNormal, b.highNormal) - glm::min(a.lowNormal, b.lowNormal);
        return std::max(gap.x, gap.y) <= maxFlatCellGap &&
               glm::dot(spread, spread) < maxFlatSpread * maxFlatSpread;
    };
    const int columns = cloth.batch->cloth.columns;
    const auto maxRangeOf = [&](int one, int other) {
        if (std::abs(one % columns - other % columns) > maxFlatCellGap ||
            std::abs(one / columns - other / columns) > maxFlatCellGap) {
            return std::numeric_limits<double>::infinity();
        }
        const auto velocityOf = [&](int node) {
            return m_reach->velocities[cloth.first + std::min(NodeIndex(node), cloth.count - 1)];
        };
        double squaredSpeed = 0;
        for (const int corner : {0, 1, columns, columns + 1}) {
            squaredSpeed =
                std::max(squaredSpeed, lengthSquared(velocityOf(one + corner) -
                                                     velocityOf(other + columns + 1 - corner)));
        }
        return neighbourMarginShare * cloth.size +
               neighbourTravelFactor * std::sqrt(squaredSpeed) * m_reach->seconds;
    };
    m_trees[object].tree.forEachOwnOverlap(
        areFlatTogether, [&](std::uint32_t one, std::uint32_t other) {
            pairPatches(object, one, object, other, thickness, maxRangeOf(int(one), int(other)));
        });
}

/// Only the nodes meet, and not those that a spring joins.
void PairFinder::findWithinMesh(std::size_t object) {
    const ContactObject& mesh = m_nodes->objects[object];
    std::vector<std::pair<std::uint32_t, std::uint32_t>> joined;
    for (const Spring& spring : mesh.batch->network.springs) {
        joined.emplace_back(std::minmax(spring.a, spring.b));
    }
    std::ranges::sort(joined);
    BoxTree<Bounds> tree;
    tree.arrange(std::span(m_nodes->positions).subspan(mesh.first, mesh.count));
    tree.refit([&](std::uint32_t node) { return Bounds{boxOf(std::array{mesh.first + node})}; });
    tree.forEachOwnOverlap(
        [](const Bounds& /*a*/, const Bounds& /*b*/) { return false; },
        [&](std::uint32_t one, std::uint32_t other) {
            const std::pair<std::uint32_t, std::uint32_t> ends = std::minmax(one, other);
            if (one != other && !std::ranges::binary_search(joined, ends)) {
                consider({{mesh.first + ends.first}, 1}, {{mesh.first + ends.second}, 1},
                         2 * mesh.material().radius,
                         m_reach->distances[mesh.first + one] +
                             m_reach->distances[mesh.first + other]);
            }
        });
}

/// One pair is enough to join two objects, or a particle and an object, into an island.
void PairFinder::findBetween(std::size_t one, std::size_t other) {
    const ContactObject& a = m_nodes->objects[one];
    const ContactObject& b = m_nodes->objects[other];
    if (one == other || !a.material().collide || !b.material().collide ||
        (a.isParticles() && b.isParticles())) {
        return;
    }
    const bool needsAll =
        m_purpose == Purpose::Contacts || mayHaveBuiltOverlaps(a) || mayHaveBuiltOverlaps(b);
    std::vector<bool> isJoined(needsAll          ? 0
                               : a.isParticles() ? a.count
                               : b.isParticles() ? b.count
                                                 : 1);
    m_trees[one].tree.forEachOverlap(m_trees[other].tree, [&](std::uint32_t patch,
                                                              std::uint32_t otherPatch) {
        const std::uint32_t item = a.isParticles() ? patch : b.isParticles() ? otherPatch : 0;
        if (const std::size_t before = m_pairs.size(); needsAll || !isJoined[item]) {
            pairPatches(one, patch, other, otherPatch, a.material().radius + b.material().radius);
            if (!needsAll) {
                isJoined[item] = m_pairs.size() > before;
            }
        }
    });
}

/// Particles go through the spatial database, which also finds pairs across a wrapped edge.
void PairFinder::findAmongParticles(const Progress& progress) {
    std::vector<NodeIndex> particles;
    m_particleIndex.spheres().clear();
    for (const ContactObject& object : m_nodes->objects) {
        for (NodeIndex node = object.first;
             object.isParticles() && node < object.first + object.count; ++node) {
            particles.push_back(node);
            m_particleIndex.spheres().push_back(
                {m_nodes->positions[node], object.material().radius + m_reach->distances[node]});
        }
    }
    if (particles.size() < 2) {
        return;
    }
    std::vector<spatial::Pair> pairs;
    m_particleIndex.refresh(m_nodes->objectOf(particles.front()).surroundings->environment());
    m_particleIndex.findPairs(pairs, progress);
    for (const auto [a, b] : pairs) {
        consider({{particles[a]}, 1}, {{particles[b]}, 1},
                 m_nodes->objectOf(particles[a]).material().radius +
                     m_nodes->objectOf(particles[b]).material().radius,
                 m_reach->distances[particles[a]] + m_reach->distances[particles[b]]);
    }
}

void PairFinder::findWithObstacles(std::size_t index) {
    const ContactObject& object = m_nodes->objects[index];
    const Obstacles& obstacles = object.surroundings->obstacles();
    const Vec3 drift = m_reach->drift * m_reach->seconds;
    ObstaclePairFinder finder(*m_nodes, object, *m_reach);
    m_trees[index].tree.forEachPassing(
        [&](const Bounds& bounds) {
            return obstacles.mayMeet(
                bounds.box.merged({bounds.box.min + drift, bounds.box.max + drift}));
        },
        [&](std::uint32_t patch) {
            for (const FeaturePair& pair : finder.pairsOf(m_nodes->patchOf(object, patch))) {
                m_pairs.push_back(pair);
            }
        });
}

/// A vertex is paired with each exposed feature, and an edge with each edge. In a plane, edges
/// cannot meet before one of their ends does.
void PairFinder::pairPatches(std::size_t one, std::uint32_t patch, std::size_t other,
                             std::uint32_t otherPatch, double thickness, double maxRange) {
    boxedPatch(one, patch); // Adding the second patch may move the first, so both are added first.
    const BoxedPatch& b = boxedPatch(other, otherPatch);
    const BoxedPatch& a = boxedPatch(one, patch);
    const bool isFlat = m_nodes->objects[one].surroundings->environment().dimensions == 2;
    for (std::size_t i = 0; i < a.patch.count; ++i) {
        const Feature& first = a.patch.all[i];
        for (std::size_t k = &a == &b ? i + 1 : 0; k < b.patch.count; ++k) {
            const Feature& second = b.patch.all[k];
            const bool goesFirst = (first.count == 1 && second.isExposed) ||
                                   (first.count == 2 && second.count == 2 && !isFlat);
            if (!goesFirst && !(second.count == 1 && first.isExposed)) {
                continue;
            }
            const double range = std::min(a.reaches[i] + b.reaches[k], maxRange);
            if (squaredDistance(a.boxes[i], b.boxes[k]) <=
                    (thickness + range) * (thickness + range) &&
                (one != other || !shareANode(first, second))) {
                consider(goesFirst ? first : second, goesFirst ? second : first, thickness, range);
            }
        }
    }
}

void PairFinder::consider(const Feature& first, const Feature& second, double thickness,
                          double range) {
    FeaturePair pair{first, second, thickness};
    pair.measure(*m_nodes, m_reach->begin, range);
    const auto canMove = [this](NodeIndex node) { return m_nodes->inverseMasses[node] > 0; };
    if (pair.gap() <= range && (std::ranges::any_of(first.corners(), canMove) ||
                                std::ranges::any_of(second.corners(), canMove))) {
        m_pairs.push_back(pair);
    }
}

} // namespace shoal
