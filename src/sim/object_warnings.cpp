#include "sim/object_warnings.h"

#include "core/text.h"

#include <cmath>

namespace shoal {

std::string warningOf(const Entity& entity, const Context& context) {
    constexpr double shortestPeriod = 0.0003;
    static_assert(shortestPeriod > 16 * shortestIntervalSeconds);
    if (const std::optional<Motion>& motion = entity.track.motion;
        motion && motion->isPeriodic() && motion->period < shortestPeriod) {
        return concat("its motion is too fast for bodies to follow. Try a period of ",
                      shortestPeriod, " s or more");
    }
    const ParticleBatch* batch = context.particles.find(entity.instance.serial);
    if (!batch || !batch->limit) {
        return entity.behaviour ? entity.behaviour->warning(context) : "";
    }
    const auto frame = FrameIndex(std::floor(batch->limit->time * context.world.frameRate + 1e-6));
    return concat("after frame ", frame, " ", explanationOf(batch->limit->kind));
}

Problems warningsOf(const WorldView& world) {
    const Progress unwatched;
    Problems warnings;
    for (const Entity& entity : world.state.entities) {
        if (std::string cause = warningOf(entity, world.contextOf(entity, unwatched));
            !cause.empty()) {
            warnings.push_back(entity.problem(std::move(cause), Severity::Warning));
        }
    }
    return warnings;
}

} // namespace shoal
