#include "fleet/interval_search.h"
#include "fleet/solvers.h"

namespace shoal::fleet {
namespace {

class Improver {
public:
    Improver(const Instance& instance, std::vector<Path> paths, Effort& effort, Random& random)
        : m_instance(instance), m_effort(effort), m_random(random),
          m_table(instance.graph.size(), instance.count()), m_search(instance.graph, effort) {
        for (int agent = 0; agent < instance.count(); ++agent) {
            m_table.replace(agent, std::move(paths[agent]));
            m_delay += delayOf(agent);
        }
    }

    std::vector<Path> run(bool persists) {
        const int patience = 200 + 20 * m_instance.count();
        try {
            for (int idleRounds = 0; m_delay > 0 && (persists || idleRounds < patience);) {
                idleRounds = replan(chooseGroup()) ? 0 : std::min(idleRounds + 1, patience);
            }
        } catch (const Exhausted&) {
            restore();
        }
        return m_table.paths();
    }

private:
    int delayOf(int agent) const {
        return costOf(m_table.pathOf(agent)) - m_instance.agents[agent].shortest();
    }

    /// Chooses a delayed agent and some that are in its way, or else agents at random.
    std::vector<int> chooseGroup() {
        constexpr int largestGroup = 8;
        constexpr int walks = 10;
        const int size = std::min(m_instance.count(), 2 + m_random.below(largestGroup - 1));
        std::vector<int> group{delayedAgent()};
        const auto add = [&](int agent) {
            if (std::ssize(group) < size && std::ranges::count(group, agent) == 0) {
                group.push_back(agent);
            }
        };
        const bool isRandom = m_random.chance(0.1);
        for (int walk = 0; walk < walks && std::ssize(group) < size; ++walk) {
            if (isRandom) {
                add(m_random.below(m_instance.count()));
            } else {
                walkTowardsGoal(group[m_random.below(int(group.size()))], add);
            }
        }
        shuffle(group, m_random);
        return group;
    }

    /// Returns an agent with a chance in proportion to its delay.
    int delayedAgent() {
        auto rest = std::int64_t(m_random.uniform() * double(m_delay));
        int agent = 0;
        for (; rest >= delayOf(agent); ++agent) {
            rest -= delayOf(agent);
        }
        return agent;
    }

    /// Leaves the agent's path at a random step, and walks at random on any way that could still
    /// arrive sooner. Calls `meet` with the agents that it runs into.
    template <class Meet>
    void walkTowardsGoal(int agent, Meet meet) {
        const Path& path = m_table.pathOf(agent);
        const std::vector<int>& distances = m_instance.agents[agent].distances;
        int step = m_random.below(std::max(costOf(path), 1));
        while (step > 0 && step + distances[path[step]] >= costOf(path)) {
            step = m_random.below(step);
        }
        for (Vertex here = path[step]; ++step < costOf(path);) {
            m_effort.spend(1);
            Vertex chosen = noVertex;
            for (int count = 0; const Vertex next : m_instance.graph.moves(here)) {
                if (step + distances[next] < costOf(path) && m_random.below(++count) == 0) {
                    chosen = next;
                }
            }
            if (chosen == noVertex) {
                break;
            }
            m_table.forEachCollision(here, chosen, step, [&](int other, bool) { meet(other); });
            here = chosen;
        }
    }

    /// Replans the agents in their order, and returns whether the plan has become cheaper.
    bool replan(const std::vector<int>& group) {
        std::int64_t slack = 0;
        std::int64_t moved = 0;
        for (const int agent : group) {
            slack += delayOf(agent);
            moved += costOf(m_table.pathOf(agent));
            m_removed.emplace_back(agent, m_table.replace(agent, {}));
        }
        m_effort.spend(1 + moved / 2);
        for (const int agent : group) {
            const Agent& own = m_instance.agents[agent];
            Path path = m_search.find(
                own, m_table, int(std::min<std::int64_t>(own.shortest() + slack, forever - 1)));
            if (path.empty()) {
                restore();
                return false;
            }
            m_table.replace(agent, std::move(path));
            slack -= delayOf(agent);
        }
        m_removed.clear();
        m_delay -= slack;
        return slack > 0;
    }

    void restore() {
        for (auto& [agent, path] : m_removed) {
            m_table.replace(agent, std::move(path));
        }
        m_removed.clear();
    }

    const Instance& m_instance;
    Effort& m_effort;
    Random& m_random;
    PathTable m_table;
    IntervalSearch m_search;
    /// By how much the plan costs more than the agents' own shortest paths.
    std::int64_t m_delay = 0;
    /// The agents that are being replanned, with the paths that they had.
    std::vector<std::pair<int, Path>> m_removed;
};

} // namespace

std::vector<Path> improved(const Instance& instance, std::vector<Path> paths, bool persists,
                           Effort& effort, Random& random) {
    return Improver(instance, std::move(paths), effort, random).run(persists);
}

} // namespace shoal::fleet
