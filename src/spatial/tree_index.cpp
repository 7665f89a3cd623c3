#include "spatial/indexes.h"
#include "spatial/survey.h"

namespace shoal::spatial {
namespace {

/// Splits space by the bodies' centres, so each body is in exactly one leaf, and keeps for each
/// node the bounds of all that it holds, so a large body costs only the nodes above it. The splits
/// last from one refresh to the next; a node changes only after it has wanted to for some
/// refreshes.
///
/// The binary tree cuts a node's longest axis at the median. The power tree cuts every axis at the
/// middle of the node's cell.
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
        if (const Bounds<D> crowd = crowdOf(members); m_previous.empty() || !suitsRoot(crowd)) {
            m_previous.clear();
            m_root = cubeRound(crowd);
        }
        m_nodes.push_back({.end = std::uint32_t(m_entries.size())});
        grow(0, m_previous.empty() ? nullptr : m_previous.data(), m_root, 0);
    }

    void within(const Bounds<D>& bounds, std::vector<Slot>& found, Trace<D>* trace) const override {
        search(meeting(bounds), found, trace);
    }
    void along(const Segment<D>& segment, std::vector<Slot>& found,
               Trace<D>* trace) const override {
        search(meeting(segment), found, trace);
    }
    void nearest(const Vector<D>& point, NearestSet<D>& set, Trace<D>* trace) const override {
        if (!m_nodes.empty()) {
            approach(m_nodes.front(), point, set, trace);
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
    static constexpr int deepest = 48;
    /// A leaf this many times too full splits without waiting.
    static constexpr std::size_t overflow = 8;
    /// A binary node is cut anew when one side holds less than one in this many.
    static constexpr std::size_t lopsided = 8;

    struct Node {
        Bounds<D> contents;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        /// 0 for a leaf.
        std::uint32_t firstChild = 0;
        /// For how many refreshes it has wanted to change.
        int pressure = 0;
        /// A binary node's cut.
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

    static Bounds<D> cubeRound(const Bounds<D>& bounds) {
        return Bounds<D>::around((bounds.min + bounds.max) / 2.0,
                                 Shape<D>::sphere(largestOf(bounds.size()) / 2));
    }

    /// Round all the centres but for far strays, which go to the cells at the root's edge.
    Bounds<D> crowdOf(const Members<D>& members) const {
        const Bounds<D> bulk = bulkOf(members);
        const double margin = 2 * largestOf(bulk.size());
        const Bounds<D> limits{bulk.min - margin, bulk.max + margin};
        Bounds<D> crowd;
        for (const Entry<D>& entry : m_entries) {
            if (limits.meets({entry.center, entry.center})) {
                crowd.include({entry.center, entry.center});
            }
        }
        return crowd.min[0] <= crowd.max[0] ? crowd : bulk;
    }

    bool suitsRoot(const Bounds<D>& crowd) const {
        constexpr double mostOutgrowth = 1.03;
        Bounds<D> both = m_root;
        both.include(crowd);
        return largestOf(both.size()) <= mostOutgrowth * largestOf(m_root.size());
    }

    /// Fills in the node at `index`, whose range of entries is set. `old` is what it was.
    void grow(std::size_t index, const Node* old, const Bounds<D>& cell, int depth) {
        Node node = m_nodes[index];
        node.cell = {cell, depth};
        if (shape(node, old)) {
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

    /// Decides whether a node has children, and where a binary one is cut. `old` becomes null if
    /// its children are of no more use.
    bool shape(Node& node, const Node*& old) {
        const std::size_t count = node.end - node.begin;
        const bool wasSplit = old && old->firstChild != 0;
        bool wantsChange = wasSplit ? count <= m_leafSize / 2 : count > m_leafSize;
        if (wasSplit && m_binary) {
            node.axis = old->axis;
            node.cut = old->cut;
            const Node& low = m_previous[old->firstChild];
            const std::size_t fewer = std::min(low.end - low.begin, old->end - low.end);
            wantsChange = wantsChange || fewer * lopsided < old->end - old->begin;
        }
        node.pressure = !wantsChange || !old ? 0 : old->pressure + (m_isRefresh ? 1 : 0);
        const bool due =
            !old || node.pressure >= m_threshold || (!wasSplit && count > overflow * m_leafSize);
        if (!wantsChange || !due) {
            return wasSplit;
        }
        node.pressure = 0;
        old = nullptr;
        return count > m_leafSize && node.cell.depth < deepest && chooseCut(node);
    }

    /// False if the centres coincide, so that no cut would part them.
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

    /// Halves a range of entries across `axis` and, in a power tree, across each later axis too.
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
            grow(node.firstChild + child, old ? &m_previous[old->firstChild + child] : nullptr,
                 half, node.cell.depth + 1);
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

    void approach(const Node& node, const Vector<D>& point, NearestSet<D>& set,
                  Trace<D>* trace) const {
        const std::span<const Node> children = childrenOf(node);
        if (children.empty()) {
            offerAll(visit(node, trace), point, set, trace);
            return;
        }
        // The point's own side first, so that the others can often be left out.
        std::size_t own = m_binary && point[node.axis] >= node.cut ? 1 : 0;
        for (int axis = 0; axis < D && !m_binary; ++axis) {
            own = 2 * own + (point[axis] >= children.back().cell.bounds.min[axis] ? 1 : 0);
        }
        for (std::size_t i = 0; i < children.size(); ++i) {
            const Node& child = children[own ^ i];
            if (child.begin != child.end &&
                child.contents.distanceSquaredTo(point) <= set.limitSquared()) {
                approach(child, point, set, trace);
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
