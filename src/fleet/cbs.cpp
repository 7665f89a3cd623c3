#include "fleet/cbs_text.h"
#include "fleet/mdd.h"
#include "fleet/solvers.h"
#include "fleet/vertex_cover.h"

#include <deque>
#include <memory>
#include <numeric>
#include <queue>

namespace shoal::fleet {
namespace {

/// What all the constraint trees of one run share.
struct Workbench {
    Workbench(const Instance& solved, Effort& spent)
        : instance(solved), effort(spent), search(solved.graph, spent), corridors(solved, search),
          pairTable(solved.graph.size(), solved.count()) {}

    const Instance& instance;
    Effort& effort;
    TimedSearch search;
    CorridorSplitter corridors;
    /// The paths of the tree that weighs one pair of agents.
    PathTable pairTable;
};

using SharedPath = std::shared_ptr<const Path>;

struct TreeNode {
    const TreeNode* parent = nullptr;
    int number = 0;
    std::vector<Constraint> constraints;
    /// The paths that differ from the parent's, by agent.
    std::vector<std::pair<int, SharedPath>> paths;
    std::int64_t cost = 0;
    /// No plan below this node costs less.
    std::int64_t bound = 0;
    int conflicts = 0;
    bool isWeighed = false;
};

/// A best-first search over sets of constraints. It prefers cardinal conflicts and takes bypasses
/// (Boyarski and others, 2015). Its heuristic is the weighted dependency graph (Li and others,
/// 2019), whose weights come from smaller trees of this kind, for two agents each.
class ConstraintTree {
public:
    enum class Mode { Textbook, Pair, Full };

    /// `table` must hold a shortest path for each of the agents under its `given` constraints, and
    /// no others.
    ConstraintTree(Workbench& bench, PathTable& table, Mode mode, std::vector<int> agents,
                   std::map<int, Constraints> given = {})
        : m_bench(bench), m_table(table), m_mode(mode), m_agents(std::move(agents)),
          m_given(std::move(given)) {
        TreeNode root;
        for (const int agent : m_agents) {
            root.paths.emplace_back(agent,
                                    m_shown[agent] = std::make_shared<Path>(table.pathOf(agent)));
            root.bound = root.cost += costOf(table.pathOf(agent));
        }
        add(std::move(root));
    }

    /// Expands up to `count` nodes, and returns whether the table now holds a best plan. The first
    /// `recorded` expansions are appended to `record`.
    bool solve(std::int64_t count, std::vector<CbsExpansion>& record, int recorded) {
        while (!m_frontier.empty() && count > 0) {
            TreeNode& node = m_nodes[std::size_t(-std::get<2>(m_frontier.top()))];
            m_frontier.pop();
            show(node);
            const std::vector<Conflict> conflicts = findConflicts();
            node.conflicts = int(conflicts.size());
            if (m_mode == Mode::Full && !std::exchange(node.isWeighed, true) &&
                node.conflicts > 0) {
                weigh(node, conflicts);
                continue;
            }
            CbsExpansion* const entry =
                std::ssize(record) < recorded ? &record.emplace_back(describe(node)) : nullptr;
            if (conflicts.empty()) {
                m_answer = node.cost;
                return true;
            }
            expand(node, conflicts, entry);
            --count;
        }
        return false;
    }

private:
    /// Returns the least cost that a plan can have, as far as the search has come.
    std::optional<std::int64_t> bound() const {
        return m_answer || m_frontier.empty() ? m_answer : std::get<0>(m_frontier.top());
    }

    void enqueue(const TreeNode& node) {
        m_frontier.emplace(node.bound, node.conflicts, -node.number);
    }

    int add(TreeNode node) {
        node.number = int(m_nodes.size());
        m_treeBytes += 2 * sizeof(TreeNode) + node.constraints.size() * sizeof(Constraint);
        for (const auto& [agent, path] : node.paths) {
            m_treeBytes += sizeof(TreeNode) + path->size() * sizeof(Vertex);
        }
        constexpr std::size_t maxCacheBytes = std::size_t{128} << 20;
        if (m_cacheBytes > maxCacheBytes) {
            m_diagrams.clear();
            m_pairs.clear();
            m_cacheBytes = 0;
        }
        m_bench.effort.requireMemory(m_treeBytes + m_cacheBytes);
        enqueue(m_nodes.emplace_back(std::move(node)));
        return m_nodes.back().number;
    }

    void showPath(int agent, const SharedPath& path) {
        if (std::exchange(m_shown[agent], path) != path) {
            m_table.replace(agent, path ? *path : Path());
        }
    }

    /// Puts the node's paths into the table.
    void show(const TreeNode& shown) {
        std::map<int, const SharedPath*> latest;
        for (const TreeNode* node = &shown; node; node = node->parent) {
            m_bench.effort.spend(1);
            for (const auto& [agent, path] : node->paths) {
                latest.emplace(agent, &path);
            }
        }
        for (const auto& [agent, path] : latest) {
            showPath(agent, *path);
        }
    }

    std::vector<Conflict> findConflicts() {
        for (const int agent : m_agents) {
            m_bench.effort.spend(1 + costOf(m_table.pathOf(agent)) / 4);
        }
        std::vector<Conflict> conflicts = m_table.conflictsOf(m_agents);
        std::ranges::sort(conflicts, {}, [](const Conflict& conflict) {
            return std::tuple(conflict.step, conflict.agent, conflict.other);
        });
        return conflicts;
    }

    Constraints constraintsOf(const TreeNode& last, int agent) const {
        Constraints all = m_given.contains(agent) ? m_given.at(agent) : Constraints(agent);
        for (const TreeNode* node = &last; node; node = node->parent) {
            for (const Constraint& constraint : node->constraints) {
                all.add(constraint);
            }
        }
        return all;
    }

    /// An agent, and the last node that has changed its constraints.
    using Version = std::pair<int, int>;

    static Version versionOf(const TreeNode& last, int agent) {
        const TreeNode* node = &last;
        while (node->parent && !node->constraints.front().affects(agent)) {
            node = node->parent;
        }
        return {agent, node->number};
    }

    const Mdd& diagramOf(const TreeNode& node, int agent) {
        const Version version = versionOf(node, agent);
        if (!m_diagrams.contains(version)) {
            Mdd diagram(m_bench.instance.graph, m_bench.instance.agents[agent],
                        constraintsOf(node, agent), costOf(m_table.pathOf(agent)), m_bench.effort);
            m_cacheBytes += diagram.bytes();
            m_diagrams.emplace(version, std::move(diagram));
        }
        return m_diagrams.at(version);
    }

    struct PairFacts {
        Dependence dependence;
        /// How much longer the two paths must become, or `forever` if no paths will do.
        std::optional<int> weight;
    };

    PairFacts& factsOf(const TreeNode& node, const Conflict& conflict) {
        const auto [low, high] = std::minmax(conflict.agent, conflict.other);
        const std::pair key(versionOf(node, low), versionOf(node, high));
        if (!m_pairs.contains(key)) {
            Dependence dependence = dependenceOf({&diagramOf(node, low), &diagramOf(node, high)},
                                                 {low, high}, m_bench.effort);
            m_cacheBytes +=
                2 * (sizeof(PairFacts) + dependence.branches[0].size() * sizeof(Constraint));
            m_pairs[key].dependence = std::move(dependence);
        }
        return m_pairs[key];
    }

    int weightOf(const TreeNode& node, const Conflict& conflict) {
        constexpr int expansionsPerPair = 10;
        PairFacts& facts = factsOf(node, conflict);
        if (facts.dependence.isCertain && !facts.weight) {
            std::vector agents{conflict.agent, conflict.other};
            std::map<int, Constraints> given;
            int cost = 0;
            for (const int agent : agents) {
                given.emplace(agent, constraintsOf(node, agent));
                m_bench.pairTable.replace(agent, m_table.pathOf(agent));
                cost += costOf(m_table.pathOf(agent));
            }
            ConstraintTree tree(m_bench, m_bench.pairTable, Mode::Pair, agents, std::move(given));
            std::vector<CbsExpansion> unrecorded;
            tree.solve(expansionsPerPair, unrecorded, 0);
            const std::optional<std::int64_t> least = tree.bound();
            facts.weight = least ? std::max(int(*least - cost), 1) : forever;
            for (const int agent : agents) {
                m_bench.pairTable.replace(agent, {});
            }
        }
        return facts.weight.value_or(0);
    }

    /// Raises the node's bound by the heuristic, and queues it again unless it has no plan.
    void weigh(TreeNode& node, const std::vector<Conflict>& conflicts) {
        std::vector<WeightedPair> pairs;
        for (const Conflict& conflict : conflicts) {
            const int weight = weightOf(node, conflict);
            if (weight == forever) {
                return;
            }
            if (weight > 0) {
                pairs.push_back({conflict.agent, conflict.other, weight});
            }
        }
        m_bench.effort.spend(std::ssize(pairs) * std::ssize(pairs));
        node.bound = std::max(node.bound, node.cost + leastTotalDelay(pairs));
        enqueue(node);
    }

    bool isAtTarget(const Conflict& conflict) const {
        return conflict.from == noVertex && conflict.step >= costOf(m_table.pathOf(conflict.other));
    }

    /// Returns for how many of its two agents avoiding the conflict is sure to cost more. A
    /// conflict with 2 is cardinal.
    int cardinalityOf(const TreeNode& node, const Conflict& conflict) {
        return int(
            std::ranges::count_if(std::array{conflict.agent, conflict.other}, [&](int agent) {
                const Mdd& diagram = diagramOf(node, agent);
                return diagram.isForcedAt(conflict.step) &&
                       (conflict.from == noVertex || diagram.isForcedAt(conflict.step - 1));
            }));
    }

    std::pair<Conflict, Split> chooseSplit(const TreeNode& node,
                                           const std::vector<Conflict>& conflicts) {
        if (m_mode == Mode::Textbook) {
            return {conflicts.front(), plainSplit(conflicts.front())};
        }
        const Conflict conflict = std::ranges::max(conflicts, {}, [&](const Conflict& each) {
            const PairFacts& facts = factsOf(node, each);
            return std::tuple(facts.dependence.isCertain, facts.weight.value_or(0),
                              isAtTarget(each), cardinalityOf(node, each),
                              m_bench.corridors.corridorVertexOf(each) != noVertex);
        });
        if (isAtTarget(conflict)) {
            return {conflict, targetSplit(conflict)};
        }
        if (m_bench.corridors.corridorVertexOf(conflict) != noVertex) {
            if (std::optional<Split> split = m_bench.corridors.split(
                    conflict, m_table,
                    {constraintsOf(node, conflict.agent), constraintsOf(node, conflict.other)})) {
                return {conflict, std::move(*split)};
            }
        }
        const Dependence& dependence = factsOf(node, conflict).dependence;
        return {conflict, dependence.branches[0].empty() || cardinalityOf(node, conflict) == 2
                              ? plainSplit(conflict)
                              : Split{Split::Reasoning::Mutex, dependence.branches}};
    }

    /// Replans the agents that break the new constraints. Returns nothing if one has no path.
    std::optional<TreeNode> childOf(const TreeNode& node,
                                    const std::vector<Constraint>& constraints) {
        TreeNode child{.parent = &node, .constraints = constraints, .cost = node.cost};
        for (const int agent : m_agents) {
            if (std::ranges::none_of(constraints, [&](const Constraint& constraint) {
                    return constraint.affects(agent) &&
                           constraint.isBrokenBy(agent, m_table.pathOf(agent));
                })) {
                continue;
            }
            const int before = costOf(m_table.pathOf(agent));
            showPath(agent, nullptr);
            Path path = m_bench.search.find(m_bench.instance.agents[agent],
                                            constraintsOf(child, agent), m_table, before);
            if (path.empty()) {
                return std::nullopt;
            }
            child.cost += costOf(path) - before;
            showPath(
                agent,
                child.paths.emplace_back(agent, std::make_shared<Path>(std::move(path))).second);
        }
        child.bound = std::max(child.cost, node.bound);
        child.conflicts = int(findConflicts().size());
        return child;
    }

    void expand(TreeNode& node, const std::vector<Conflict>& conflicts, CbsExpansion* entry) {
        const auto [conflict, split] = chooseSplit(node, conflicts);
        if (entry) {
            entry->conflict = described(conflict, split.reasoning, m_bench.instance.graph);
        }
        std::array<std::optional<TreeNode>, 2> children;
        for (std::size_t side = 0; side < 2; ++side) {
            show(node);
            std::optional<TreeNode>& child = children[side] = childOf(node, split.branches[side]);
            const bool isBypass = m_mode != Mode::Textbook && child && child->cost == node.cost &&
                                  child->conflicts < node.conflicts;
            if (entry) {
                entry->branches.resize(isBypass ? 0 : side);
                entry->branches.push_back(described(split.branches[side], m_bench.instance.graph));
                entry->branches.back().cost = child ? child->cost : 0;
                entry->branches.back().isBypass = isBypass;
            }
            if (isBypass) {
                node.paths.insert(node.paths.begin(), child->paths.begin(), child->paths.end());
                node.conflicts = child->conflicts;
                enqueue(node);
                return;
            }
        }
        for (std::size_t side = 0; side < 2; ++side) {
            if (std::optional<TreeNode>& child = children[side]) {
                const int number = add(std::move(*child));
                if (entry) {
                    entry->branches[side].node = number;
                }
            }
        }
    }

    CbsExpansion describe(const TreeNode& node) const {
        CbsExpansion entry{
            .node = node.number, .cost = node.cost, .heuristic = node.bound - node.cost};
        for (const Path& path : m_table.paths()) {
            entry.paths.push_back(m_bench.instance.graph.cellsOf(path));
        }
        return entry;
    }

    /// A node's bound, its conflicts, and its negated number, so that the newest of equals is
    /// first.
    using Entry = std::tuple<std::int64_t, int, int>;

    Workbench& m_bench;
    PathTable& m_table;
    Mode m_mode;
    std::vector<int> m_agents;
    std::map<int, Constraints> m_given;
    /// The paths that the table holds, by agent.
    std::map<int, SharedPath> m_shown;
    std::deque<TreeNode> m_nodes;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_frontier;
    std::optional<std::int64_t> m_answer;
    std::map<Version, Mdd> m_diagrams;
    std::map<std::pair<Version, Version>, PairFacts> m_pairs;
    std::size_t m_treeBytes = 0;
    std::size_t m_cacheBytes = 0;
};

} // namespace

Solution solveByCbs(const Instance& instance, const FleetSettings& settings, Effort& effort,
                    std::vector<CbsExpansion>& record) {
    Workbench bench(instance, effort);
    PathTable table(instance.graph.size(), instance.count());
    std::vector<int> agents(instance.agents.size());
    std::iota(agents.begin(), agents.end(), 0);
    for (const int agent : agents) {
        table.replace(agent,
                      bench.search.find(instance.agents[agent], Constraints(agent), table, 0));
    }
    ConstraintTree tree(bench, table,
                        settings.isTextbook ? ConstraintTree::Mode::Textbook
                                            : ConstraintTree::Mode::Full,
                        std::move(agents));
    return tree.solve(std::numeric_limits<std::int64_t>::max(), record, settings.recordedExpansions)
               ? Solution(table.paths())
               : std::nullopt;
}

} // namespace shoal::fleet
