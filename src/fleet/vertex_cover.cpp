#include "fleet/vertex_cover.h"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

namespace shoal::fleet {
namespace {

/// Branch and bound over the delays of one connected group of agents.
class Cover {
public:
    /// `weights` is the group's symmetric matrix.
    explicit Cover(std::vector<std::vector<int>> weights) : m_weights(std::move(weights)) {}

    int solve() {
        const std::vector<int> none(m_weights.size());
        const int bound = boundFrom(0, none);
        for (const std::vector<int>& row : m_weights) {
            m_best += std::ranges::max(row);
        }
        assign(0, 0, none);
        return m_tries > maxTries ? bound : m_best;
    }

private:
    static constexpr int maxTries = 2000;

    /// Returns what the agents from `first` on still need: their least delays, and what those leave
    /// open in pairs that share no agent.
    int boundFrom(std::size_t first, const std::vector<int>& least) const {
        std::vector<bool> isPaired(least.size());
        int bound = 0;
        for (std::size_t agent = first; agent < least.size(); ++agent) {
            bound += least[agent];
            std::size_t partner = agent;
            int widest = 0;
            for (std::size_t other = agent + 1; other < least.size() && !isPaired[agent]; ++other) {
                if (const int open = m_weights[agent][other] - least[agent] - least[other];
                    open > widest && !isPaired[other]) {
                    widest = open;
                    partner = other;
                }
            }
            isPaired[partner] = true;
            bound += widest;
        }
        return bound;
    }

    /// `least` holds the delays that the choices so far force on each later agent.
    void assign(std::size_t agent, int sum, const std::vector<int>& least) {
        if (++m_tries > maxTries || sum + boundFrom(agent, least) >= m_best) {
            return;
        }
        if (agent == least.size()) {
            m_best = sum;
            return;
        }
        int useful = least[agent];
        for (std::size_t other = agent + 1; other < least.size(); ++other) {
            useful = std::max(useful, m_weights[agent][other] - least[other]);
        }
        for (int delay = useful; delay >= least[agent]; --delay) {
            std::vector<int> forced = least;
            for (std::size_t other = agent + 1; other < least.size(); ++other) {
                forced[other] = std::max(least[other], m_weights[agent][other] - delay);
            }
            assign(agent + 1, sum + delay, forced);
        }
    }

    std::vector<std::vector<int>> m_weights;
    int m_best = 0;
    int m_tries = 0;
};

} // namespace

int leastTotalDelay(std::span<const WeightedPair> pairs) {
    // A larger group is cut into parts, whose bounds still add up to a bound.
    constexpr std::size_t largestGroup = 32;
    std::map<int, std::map<int, int>> links;
    for (const WeightedPair& pair : pairs) {
        links[pair.agent][pair.other] = links[pair.other][pair.agent] = pair.weight;
    }
    int total = 0;
    std::set<int> seen;
    for (const auto& entry : links) {
        if (!seen.insert(entry.first).second) {
            continue;
        }
        std::vector<int> group{entry.first};
        for (std::size_t done = 0; done != group.size();) {
            for (const auto& [other, weight] : links.at(group[done++])) {
                if (group.size() < largestGroup && seen.insert(other).second) {
                    group.push_back(other);
                }
            }
        }
        std::vector weights(group.size(), std::vector<int>(group.size()));
        for (std::size_t i = 0; i < group.size(); ++i) {
            for (const auto& [other, weight] : links.at(group[i])) {
                if (const auto found = std::ranges::find(group, other); found != group.end()) {
                    weights[i][std::size_t(found - group.begin())] = weight;
                }
            }
        }
        total += Cover(std::move(weights)).solve();
    }
    return total;
}

} // namespace shoal::fleet
