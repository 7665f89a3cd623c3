#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace shoal::spatial {

/// A single-precision k-d tree, built once to find the nearest neighbours of all its own points. It
/// only proposes candidates. The Store verifies each answer in double precision, so no result
/// depends on the processor.
struct PointTree {
    static constexpr std::uint32_t leafSize = 16;
    static constexpr std::size_t maxNeighbours = 64;
    /// The largest allowed coordinate, chosen so that squared distances cannot overflow.
    static constexpr double maxCoordinate = 1e18;

    struct Point {
        glm::vec3 position;
        std::uint32_t slot;
    };

    struct Node {
        glm::vec3 min;
        glm::vec3 max;
        std::uint32_t begin;
        std::uint32_t end;
        /// The index of the second child, or 0 for a leaf. The first child directly follows its
        /// parent.
        std::uint32_t second;
        int axis;
    };

    /// There must be at least one point.
    explicit PointTree(std::vector<Point> unsorted);

    std::vector<Point> points;
    std::vector<Node> nodes;

private:
    void split(std::uint32_t begin, std::uint32_t end, glm::vec3 min, glm::vec3 max);
};

/// Receives a point, its `count` candidate neighbours, and a lower bound `beyond` on the
/// single-precision distance to every other point. If `beyond` is 0, the candidates are not valid.
/// Returns whether to continue.
using CandidateSink =
    std::function<bool(std::uint32_t point, std::span<const std::uint32_t> near, float beyond)>;

/// Calls `take` for each point, in the tree's order. `count` must be from 1 to `maxNeighbours`.
void proposeNeighbours(const PointTree& tree, std::size_t count, const CandidateSink& take);

} // namespace shoal::spatial
