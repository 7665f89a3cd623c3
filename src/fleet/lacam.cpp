#include "core/hash.h"
#include "fleet/pibt.h"
#include "fleet/solvers.h"

#include <numeric>
#include <unordered_map>

namespace shoal::fleet {
namespace {

struct ConfigurationHash {
    std::size_t operator()(const Configuration& vertices) const {
        Hasher hasher;
        hasher.add(std::as_bytes(std::span(vertices)));
        return hasher.value();
    }
};

class Lacam {
public:
    Lacam(const Instance& instance, Effort& effort, Random& random)
        : m_instance(instance), m_effort(effort), m_random(random), m_pibt(instance, random) {}

    Solution solve() {
        // The chance of going back to the start when a configuration comes up again, which frees
        // the search from a hopeless branch.
        constexpr double restartChance = 0.001;
        Configuration next;
        Configuration goals;
        for (const Agent& agent : m_instance.agents) {
            next.push_back(agent.start);
            goals.push_back(agent.goal);
        }
        Node* const root = nodeOf(next, nullptr).first;
        for (std::vector<Node*> stack{root}; !stack.empty();) {
            Node& node = *stack.back();
            if (*node.vertices == goals) {
                return pathsTo(node);
            }
            if (node.choices.size() > next.size()) {
                stack.pop_back();
                continue;
            }
            m_effort.spend(m_instance.count());
            m_effort.requireMemory(m_nodes.size() * (nodeOverhead + 2 * sizeof(int) * next.size()) +
                                   stack.size() * sizeof(void*));
            takeConstraints(node, next);
            if (m_pibt.step(*node.vertices, node.order, next)) {
                const auto [successor, isNew] = nodeOf(next, &node);
                stack.push_back(!isNew && m_random.chance(restartChance) ? root : successor);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t nodeOverhead = 192;

    struct Node {
        const Configuration* vertices = nullptr;
        const Node* parent = nullptr;
        /// The agents by priority. Those that have been away from their goals longest come first.
        std::vector<int> order;
        /// The moves that the first agents of `order` must make in the next successor.
        std::vector<std::uint8_t> choices;
    };

    std::pair<Node*, bool> nodeOf(const Configuration& vertices, const Node* parent) {
        const auto [entry, isNew] = m_nodes.try_emplace(vertices);
        if (isNew) {
            entry->second = {&entry->first, parent, orderAfter(vertices, parent), {}};
        }
        return {&entry->second, isNew};
    }

    std::vector<int> orderAfter(const Configuration& vertices, const Node* parent) const {
        std::vector<int> order = parent ? parent->order : std::vector<int>(vertices.size());
        if (parent) {
            std::ranges::stable_partition(
                order, [&](int agent) { return vertices[agent] != m_instance.agents[agent].goal; });
        } else {
            std::iota(order.begin(), order.end(), 0);
            std::ranges::stable_sort(order, std::greater(), [&](int agent) {
                return m_instance.agents[agent].shortest();
            });
        }
        return order;
    }

    /// Sets the moves that the node's choices prescribe, and counts the choices on like an odometer
    /// that gains a digit when it overflows. In the end, every joint move has been tried.
    void takeConstraints(Node& node, Configuration& next) const {
        std::ranges::fill(next, noVertex);
        bool carries = true;
        for (std::size_t i = node.choices.size(); i-- > 0;) {
            const int agent = node.order[i];
            const std::span<const Vertex> moves = m_instance.graph.moves((*node.vertices)[agent]);
            next[agent] = moves[moves.size() - 1 - node.choices[i]];
            if (carries) {
                node.choices[i] = std::uint8_t((node.choices[i] + 1) % moves.size());
                carries = node.choices[i] == 0;
            }
        }
        if (carries) {
            node.choices.push_back(0);
        }
    }

    std::vector<Path> pathsTo(const Node& last) const {
        std::vector<const Configuration*> steps;
        for (const Node* node = &last; node; node = node->parent) {
            steps.push_back(node->vertices);
        }
        std::ranges::reverse(steps);
        std::vector<Path> paths(m_instance.agents.size());
        for (std::size_t agent = 0; agent < paths.size(); ++agent) {
            std::size_t length = steps.size();
            while (length > 1 && (*steps[length - 2])[agent] == m_instance.agents[agent].goal) {
                --length;
            }
            paths[agent].resize(length);
            for (std::size_t step = 0; step < length; ++step) {
                paths[agent][step] = (*steps[step])[agent];
            }
        }
        return paths;
    }

    const Instance& m_instance;
    Effort& m_effort;
    Random& m_random;
    Pibt m_pibt;
    std::unordered_map<Configuration, Node, ConfigurationHash> m_nodes;
};

} // namespace

Solution solveByLacam(const Instance& instance, Effort& effort, Random& random) {
    return Lacam(instance, effort, random).solve();
}

} // namespace shoal::fleet
