#include "crowd/overlap_solver.h"

#include "core/parallel.h"

#include <utility>

namespace shoal {
namespace {

// Overlaps are shares of the distance at which two agents touch.
/// One this small is left alone. Agents that have arrived put up with more than the solver leaves
/// between those that walk, so that a packed crowd comes to a standstill.
constexpr float ignoredOverlap = 0.01F;
constexpr float ignoredAtRest = 0.025F;
constexpr float acceptedOverlap = 0.02F;
constexpr float forbiddenOverlap = 0.035F;
constexpr std::uint16_t mostPasses = 60;
constexpr std::uint16_t passesWithRightOfWay = 4;
/// The agent with the right of way takes this share of a correction.
constexpr float privilegedShare = 0.1F;

/// Between different goals, the agent with less way left has the right of way. Without that, two
/// crowds jam a doorway for good. An agent that stands gives way to one that walks.
float yieldingOf(const Agent& agent, const Agent& other) {
    const auto rankOf = [](const Agent& each) {
        return each.status == Walker::Status::Walking ? each.wayLeft
                                                      : std::numeric_limits<float>::max();
    };
    if ((agent.goalKey == other.goalKey && agent.status == other.status) ||
        rankOf(agent) == rankOf(other)) {
        return 0.5F;
    }
    return rankOf(agent) < rankOf(other) ? privilegedShare : 1 - privilegedShare;
}

float ignoredOverlapOf(const Agent& agent, const Agent& other) {
    return agent.status == Walker::Status::Resting && other.status == agent.status ? ignoredAtRest
                                                                                   : ignoredOverlap;
}

/// Returns the move of an agent that is held back, which only leaves any wall that it is in.
glm::vec2 heldMove(Stride stride) {
    stride.longest = 0;
    stride.constrain();
    return stride.move;
}

} // namespace

void Stride::constrain() {
    if (const float squared = glm::dot(move, move); squared > longest * longest) {
        move *= longest / std::sqrt(squared);
    }
    // In a corner, leaving one wall can lead into the other.
    for (std::size_t round = 0; round < 2 * walls.all().size(); ++round) {
        bool isClear = true;
        for (const Wall& wall : walls.all()) {
            if (const float depth = -wall.gap - glm::dot(move, wall.normal);
                depth > 1e-4F * longest) {
                move += wall.normal * depth;
                isClear = false;
            }
        }
        if (isClear) {
            return;
        }
    }
}

void OverlapSolver::findPairs(const AgentGrid& grid, std::span<const Stride> strides) {
    const std::span<const Agent> agents = grid.agents();
    const auto longestIn = [strides](std::size_t begin, std::size_t end) {
        return std::ranges::max_element(strides.subspan(begin, end - begin), {}, &Stride::longest)
            ->longest;
    };
    float longest = 0;
    for (const float inBlock : mapBlocks(strides.size(), agentsPerTask, longestIn)) {
        longest = std::max(longest, inBlock);
    }
    m_blocks.resize((agents.size() + agentsPerTask - 1) / agentsPerTask);
    parallelFor(m_blocks.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t block = begin; block < end; ++block) {
            std::vector<Pair>& pairs = m_blocks[block];
            pairs.clear();
            const std::size_t last = std::min((block + 1) * agentsPerTask, agents.size());
            for (auto first = std::uint32_t(block * agentsPerTask); first < last; ++first) {
                const Agent& agent = agents[first];
                const float reach = agent.radius + 2 * longest;
                grid.forEachNear(agent.place, reach + grid.largestRadius(), first + 1,
                                 [&](std::uint32_t second) {
                                     const Agent& other = agents[second];
                                     const glm::vec2 offset = other.place - agent.place;
                                     if (glm::dot(offset, offset) <
                                             (reach + other.radius) * (reach + other.radius) &&
                                         agent.sharesFloorWith(other)) {
                                         pairs.push_back({first, second, offset,
                                                          agent.radius + other.radius,
                                                          yieldingOf(agent, other),
                                                          ignoredOverlapOf(agent, other)});
                                     }
                                 });
            }
        }
    });
}

float OverlapSolver::project(std::span<Stride> strides, std::uint16_t pass) {
    float deepest = 0;
    for (const std::vector<Pair>& pairs : m_blocks) {
        for (const Pair& pair : pairs) {
            if (std::max(m_correctedIn[pair.first], m_correctedIn[pair.second]) + 1 < pass) {
                continue;
            }
            Stride& first = strides[pair.first];
            Stride& second = strides[pair.second];
            const glm::vec2 offset = pair.offset + second.move - first.move;
            const float least = pair.touching * (1 - pair.ignored);
            if (glm::dot(offset, offset) >= least * least) {
                continue;
            }
            const float distance = glm::length(offset);
            const float depth = least + pair.touching * ignoredOverlap / 2 - distance;
            const glm::vec2 push =
                (distance > 0 ? offset / distance : glm::vec2(0.6F, 0.8F)) * depth;
            const float share = pass <= passesWithRightOfWay ? pair.yielding : 0.5F;
            first.move -= push * share;
            second.move += push * (1 - share);
            first.constrain();
            second.constrain();
            m_correctedIn[pair.first] = m_correctedIn[pair.second] = pass;
            deepest = std::max(deepest, 1 - distance / pair.touching);
        }
    }
    return deepest;
}

/// Each agent is held back at most once, so this ends.
void OverlapSolver::holdBack(std::span<Stride> strides) {
    for (bool hasHeld = true; std::exchange(hasHeld, false);) {
        for (const std::vector<Pair>& pairs : m_blocks) {
            for (const Pair& pair : pairs) {
                const float distance =
                    glm::length(pair.offset + strides[pair.second].move - strides[pair.first].move);
                if (distance >= pair.touching * (1 - forbiddenOverlap) ||
                    distance >= glm::length(pair.offset + heldMove(strides[pair.second]) -
                                            heldMove(strides[pair.first]))) {
                    continue;
                }
                for (Stride* stride : {&strides[pair.first], &strides[pair.second]}) {
                    hasHeld = hasHeld || stride->longest > 0;
                    stride->longest = 0;
                    stride->constrain();
                }
            }
        }
    }
}

void OverlapSolver::solve(const AgentGrid& grid, std::span<Stride> strides) {
    findPairs(grid, strides);
    m_correctedIn.assign(strides.size(), 0);
    for (std::uint16_t pass = 1; pass <= mostPasses; ++pass) {
        if (project(strides, pass) <= acceptedOverlap) {
            break;
        }
    }
    holdBack(strides);
}

} // namespace shoal
