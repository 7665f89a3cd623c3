#include "objects/crowd/walker_group.h"

#include "sim/world_state.h"

namespace shoal {
namespace {

struct CrowdStepCache final : SharedCache {
    CrowdStepper stepper;
};

} // namespace

std::vector<CrowdState> crowdsOf(const WorldState& state) {
    std::vector<CrowdState> crowds;
    for (const ParticleBatch& batch : state.particles.batches()) {
        if (const WalkerGroup* group = batch.kind == BatchKind::Walkers && !batch.particles.empty()
                                           ? state.entityOf(batch.owner).behaviour->walkers()
                                           : nullptr) {
            crowds.push_back(group->stateWith(batch));
        }
    }
    return crowds;
}

const CrowdStepper& crowdStepOf(const Context& context, const Surroundings& surroundings) {
    auto& cache = context.sharedCache<CrowdStepCache>();
    if (cache.isStale) {
        cache.stepper.load(crowdsOf(context.state), surroundings);
        cache.stepper.step(context.progress);
        cache.isStale = false;
    }
    return cache.stepper;
}

} // namespace shoal
