#include "spatial/body_statistics.h"
#include "spatial/indexes.h"

namespace shoal::spatial {
namespace {

/// A tree that partitions the bodies by their centres, so that each body is in exactly one leaf. As
/// in a bounding volume hierarchy, each node stores the bounds of its contents, so a large body
/// enlarges only its ancestors. Splits persist between refreshes, and a node changes only after a
/// change has been needed for several refreshes.
///
/// The binary tree splits a node's longest axis at the median. The power tree (a quadtree or an
/// octree) splits every axis at the middle of the node's cell.
template <int D>
class TreeIndex final : public Index<D> {
public:
    explicit TreeIndex(const IndexSettings& settings)
        : m_binary(settings.index == IndexKind::BinaryTree),
          m_leafSize(std::size_t(settings.leafSize)), m_threshold(settings.refreshThreshold) {}

    void update(const Members<D>& members, bool isRefresh) override {
        updateEntries(m_entries, members);
        m_isRefresh = isRefresh;
        std::swap(m_nodes, m_previous);
        m_nodes.clear();
        if (m_entries.empty()) {
            return;
        }
        if (const Bounds<D> centers = boundsWithoutOutliers(members);
            m_previous.empty() || !fitsRoot(centers)) {
            m_previous.clear();
            m_root = cubeAround(centers);
        }
        m_nodes.push_back({.end = std::uint32_t(m_entries.size())});
        buildSubtree(0, m_previous.empty() ? nullptr : m_previous.data(), m_root, 0);
    }

    void within(const Bounds<D>& bounds, std::vector<Slot>& found, Trace<D>* trace) const override {
        search(overlapTest(bounds), found, trace);
    }
    void along(const Segment<D>& segment, std::vector<Slot>& found,
               Trace<D>* trace) const override {
        search(overlapTest(segment), found, trace);
    }
    void nearest(const Vector<D>& point, NearestSet<D>& set, Trace<D>* trace) const override {
        if (!m_nodes.empty()) {
            searchNearest(m_nodes.front(), point, set, trace);
        }
    }
    void pairs(PairList& list) const override {
        for (const Node& node : m_nodes) {
            const std::span<const Node> children = childrenOf(node);
            if (children.empty()) {
                pairAmong(entriesOf(node), list);
            }
            for (std::size_t i = 0; i < children.size(); ++i) {
                for (const Node& other : children.subspan(i + 1)) {
                    pairAcross(children[i], other, list);
                }
            }
        }
    }

    void outline(std::vector<Region<D>>& regions) const override {
        for (const Node& node : m_nodes) {
            regions.push_back(node.cell);
        }
    }
    std::size_t bytes() const override {
        return bytesOf(m_entries) + bytesOf(m_nodes) + bytesOf(m_previous);
    }

private:
    static constexpr int maxDepth = 48;
    /// A leaf that exceeds the leaf size by this factor splits without waiting.
    static constexpr std::size_t overflowFactor = 8;
    /// A binary node is split again if one side holds less than 1/`imbalanceRatio` of its bodies.
    static constexpr std::size_t imbalanceRatio = 8;

    struct Node {
        Bounds<D> contents;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        /// The index of the first of the node's consecutive children, or 0 for a leaf.
        std::uint32_t firstChild = 0;
        /// The number of consecutive refreshes for which the node has needed a split or a merge.
        int pendingRefreshes = 0;
        /// The splitting plane of a binary node.
        int axis = 0;
        double cut = 0;
        Region<D> cell;
    };

    std::size_t fanOut() const { return m_binary ? 2 : 1 << D; }
    std::span<const Node> childrenOf(const Node& node) const {
        return std::span(m_nodes).subspan(node.firstChild, node.firstChild == 0 ? 0 : fanOut());
    }
    std::span<const Entry<D>> entriesOf(const Node& node) const {
        return std::span(m_entries).subspan(node.begin, node.end - node.begin);
    }

    static Bounds<D> cubeAround(const Bounds<D>& bounds) {
        return Bounds<D>::around((bounds.min + bounds.max) / 2.0,
                                 Shape<D>::sphere(largestOf(bounds.size()) / 2));
    }

    /// Returns the bounding box of the centres without far outliers, which end up in the outermost
    /// cells.
    Bounds<D> boundsWithoutOutliers(const Members<D>& members) const {
        const Bounds<D> bulk = trimmedBoundsOf(members);
        const double margin = 2 * largestOf(bulk.size());
        const Bounds<D> limits{bulk.min - margin, bulk.max + margin};
        Bounds<D> centers;
        for (const Entry<D>& entry : m_entries) {
            if (limits.meets({entry.center, entry.center})) {
                centers.include({entry.center, entry.center});
            }
        }
        return centers.min[0] <= centers.max[0] ? centers : bulk;
    }

    // Returns whether the root's cell still covers the bodies, within a small tolerance.
    bool fitsRoot(const Bounds<D>& centers) const {
        constexpr double maxGrowth = 1.03;
        Bounds<D> both = m_root;
        both.include(centers);
        return largestOf(both.size()) <= maxGrowth * largestOf(m_root.size());
    }

    /// Builds the subtree at `index`, whose range of entries is already set. `old` is the same node
    /// in the previous tree, or null.
    void buildSubtree(std::size_t index, const Node* old, const Bounds<D>& cell, int depth) {
        Node node = m_nodes[index];
        node.cell = {cell, depth};
        if (decideSplit(node, old)) {
            node.firstChild = std::uint32_t(m_nodes.size());
            m_nodes.resize(m_nodes.size() + fanOut());
            std::uint32_t child = 0;
            divide(node, old, cell, m_binary ? node.axis : 0, node.begin, node.end, child);
            for (const Node& part : childrenOf(node)) {
                node.contents.include(part.contents);
            }
        } else {
            for (const Entry<D>& entry : entriesOf(node)) {
                node.contents.include(entry.bounds);
            }
        }
        m_nodes[index] = node;
    }

    /// Returns whether a node should have children, and sets a binary node's splitting plane. Sets
    /// `old` to null if the previous children cannot be reused.
    bool decideSplit(Node& node, const Node*& old) {
        const std::size_t count = node.end - node.begin;
        const bool wasSplit = old && old->firstChild != 0;
        bool wantsChange = wasSplit ? count <= m_leafSize / 2 : count > m_leafSize;
        if (wasSplit && m_binary) {
            node.axis = old->axis;
            node.cut = old->cut;
            const Node& low = m_previous[old->firstChild];
            const std::size_t fewer = std::min(low.end - low.begin, old->end - low.end);
            wantsChange = wantsChange || fewer * imbalanceRatio < old->end - old->begin;
        }
        node.pendingRefreshes =
            !wantsChange || !old ? 0 : old->pendingRefreshes + (m_isRefresh ? 1 : 0);
        const bool due = !old || node.pendingRefreshes >= m_threshold ||
                         (!wasSplit && count > overflowFactor * m_leafSize);
        if (!wantsChange || !due) {
            return wasSplit;
        }
        node.pendingRefreshes = 0;
        old = nullptr;
        return count > m_leafSize && node.cell.depth < maxDepth && chooseCut(node);
    }

    /// Chooses a binary node's splitting plane. Returns false if all centres coincide, so that no
    /// split could separate them.
    bool chooseCut(Node& node) {
        Bounds<D> centers;
        for (const Entry<D>& entry : entriesOf(node)) {
            centers.include({entry.center, entry.center});
        }
        if (m_binary) {
            const int axis = node.axis = longestAxis(centers);
            const auto first = m_entries.begin() + node.begin;
            const auto middle = first + (node.end - node.begin) / 2;
            std::nth_element(first, middle, m_entries.begin() + node.end,
                             [axis](const Entry<D>& a, const Entry<D>& b) {
                                 return a.center[axis] < b.center[axis];
                             });
            node.cut = std::max(middle->center[axis],
                                std::nextafter(centers.min[axis], centers.max[axis]));
        }
        return centers.min != centers.max;
    }

    /// Partitions a range of entries along `axis` and, in a power tree, along each later axis too.
    /// Then builds the child for each part.
    void divide(const Node& node, const Node* old, const Bounds<D>& cell, int axis,
                std::uint32_t begin, std::uint32_t end, std::uint32_t& child) {
        const double cut = m_binary ? node.cut : (cell.min[axis] + cell.max[axis]) / 2;
        const auto middle = std::uint32_t(
            std::partition(m_entries.begin() + begin, m_entries.begin() + end,
                           [=](const Entry<D>& entry) { return entry.center[axis] < cut; }) -
            m_entries.begin());
        for (const bool high : {false, true}) {
            Bounds<D> half = cell;
            (high ? half.min : half.max)[axis] = std::clamp(cut, cell.min[axis], cell.max[axis]);
            const auto [from, to] = high ? std::pair(middle, end) : std::pair(begin, middle);
            if (!m_binary && axis + 1 < D) {
                divide(node, old, half, axis + 1, from, to, child);
                continue;
            }
            m_nodes[node.firstChild + child] = {.begin = from, .end = to};
            buildSubtree(node.firstChild + child,
                         old ? &m_previous[old->firstChild + child] : nullptr, half,
                         node.cell.depth + 1);
            ++child;
        }
    }

    std::span<const Entry<D>> visit(const Node& leaf, Trace<D>* trace) const {
        if (trace) {
            trace->visited.push_back(leaf.cell);
        }
        return entriesOf(leaf);
    }

    template <class Test>
    void search(Test test, std::vector<Slot>& found, Trace<D>* trace, std::size_t index = 0) const {
        if (m_nodes.empty() || !test(m_nodes[index].contents)) {
            return;
        }
        const Node& node = m_nodes[index];
        if (node.firstChild == 0) {
            collect(visit(node, trace), test, found, trace);
        }
        for (std::size_t child = 0; child < childrenOf(node).size(); ++child) {
            search(test, found, trace, node.firstChild + child);
        }
    }

    void searchNearest(const Node& node, const Vector<D>& point, NearestSet<D>& set,
                       Trace<D>* trace) const {
        const std::span<const Node> children = childrenOf(node);
        if (children.empty()) {
            offerAll(visit(node, trace), point, set, trace);
            return;
        }
        // The child that contains the point is searched first, so that the others can often be
        // pruned.
        std::size_t own = m_binary && point[node.axis] >= node.cut ? 1 : 0;
        for (int axis = 0; axis < D && !m_binary; ++axis) {
            own = 2 * own + (point[axis] >= children.back().cell.bounds.min[axis] ? 1 : 0);
        }
        for (std::size_t i = 0; i < children.size(); ++i) {
            const Node& child = children[own ^ i];
            if (child.begin != child.end &&
                child.contents.distanceSquaredTo(point) <= set.limitSquared()) {
                searchNearest(child, point, set, trace);
            }
        }
    }

    void pairAcross(const Node& a, const Node& b, PairList& list) const {
        if (!a.contents.meets(b.contents)) {
            return;
        }
        if (a.firstChild == 0 && b.firstChild == 0) {
            for (const Entry<D>& entry : entriesOf(a)) {
                if (entry.bounds.meets(b.contents)) {
                    pairWith(entry, entriesOf(b), list);
                }
            }
            return;
        }
        const bool opensA =
            b.firstChild == 0 || (a.firstChild != 0 && a.end - a.begin > b.end - b.begin);
        for (const Node& child : childrenOf(opensA ? a : b)) {
            pairAcross(child, opensA ? b : a, list);
        }
    }

    bool m_binary;
    std::size_t m_leafSize;
    int m_threshold;
    bool m_isRefresh = false;
    Bounds<D> m_root;
    std::vector<Entry<D>> m_entries;
    std::vector<Node> m_nodes;
    std::vector<Node> m_previous;
};

} // namespace

template <int D>
std::unique_ptr<Index<D>> makeTreeIndex(const IndexSettings& settings) {
    return std::make_unique<TreeIndex<D>>(settings);
}

template std::unique_ptr<Index<2>> makeTreeIndex(const IndexSettings&);
template std::unique_ptr<Index<3>> makeTreeIndex(const IndexSettings&);

} // namespace shoal::spatial
