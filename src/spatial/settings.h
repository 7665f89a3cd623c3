#pragma once

#include <array>
#include <string_view>

namespace shoal::spatial {

enum class IndexKind {
    /// Chosen from the entities' count and sizes, never from timings.
    Auto,
    /// Brute force.
    Array,
    /// Each node is split across one axis.
    BinaryTree,
    /// A quadtree or an octree.
    PowerTree,
    /// Uniform cells, with a coarser level for each class of larger entities.
    Grid,
    /// Sweep and prune.
    Sweep,
};

inline constexpr std::array realIndexKinds{IndexKind::Array, IndexKind::BinaryTree,
                                           IndexKind::PowerTree, IndexKind::Grid, IndexKind::Sweep};

/// Such as "binary_tree".
std::string_view toText(IndexKind kind);

/// None of these changes any answer.
struct IndexSettings {
    IndexKind index = IndexKind::Auto;
    /// A tree's leaf splits when it holds more than this, and a node merges at half of it.
    int leafSize = 16;
    /// For how many refreshes in a row that must hold first, so that the tree does not thrash. A
    /// leaf at eight times the size does not wait.
    int refreshThreshold = 3;
    /// The side of the grid's finest cells; 0 chooses it from the entities' sizes and spacing.
    double cellSize = 0;

    bool operator==(const IndexSettings&) const = default;
};

} // namespace shoal::spatial
