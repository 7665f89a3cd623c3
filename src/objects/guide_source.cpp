#include "objects/guide_source.h"

#include "sim/world_state.h"

namespace shoal {

Route routeOf(const std::string& name, const WorldState& state) {
    const Entity* entity = state.find(name);
    const GuideSource* source = entity && entity->behaviour ? entity->behaviour->guide() : nullptr;
    return source ? source->route(entity->instance, state.settings) : Guidance();
}

} // namespace shoal
