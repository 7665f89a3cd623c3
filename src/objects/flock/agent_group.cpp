#include "objects/flock/agent_group.h"

#include "sim/world_state.h"

#include <utility>

namespace shoal {
namespace {

struct BoidGridCache final : SharedCache {
    BoidGrid grid;
};

/// Returns null unless the batch holds agents.
const AgentGroup* agentGroupOf(const ParticleBatch& batch, const WorldState& state) {
    return batch.kind == BatchKind::Agents ? state.entityOf(batch.owner).behaviour->agents()
                                           : nullptr;
}

} // namespace

std::vector<FlockBoids> flocksOf(const WorldState& state) {
    std::vector<FlockBoids> flocks;
    for (const ParticleBatch& batch : state.particles.batches()) {
        if (const AgentGroup* group = agentGroupOf(batch, state)) {
            flocks.push_back({&batch, group->sight()});
        }
    }
    return flocks;
}

const BoidGrid& boidGridOf(const Context& context) {
    auto& cache = context.sharedCache<BoidGridCache>();
    if (std::exchange(cache.isStale, false)) {
        cache.grid.rebuild(flocksOf(context.state), context.world);
    }
    return cache.grid;
}

std::vector<Follower> followersOf(const Context& context) {
    const std::string& name = context.state.entityOf(context.self.serial).name;
    std::vector<Follower> followers;
    for (const ParticleBatch& batch : context.particles.batches()) {
        const AgentGroup* group = agentGroupOf(batch, context.state);
        if (group && group->leader() == name && !batch.particles.empty()) {
            followers.push_back({&batch, group->arrivedCount(context), group->staysInLevel()});
        }
    }
    return followers;
}

} // namespace shoal
