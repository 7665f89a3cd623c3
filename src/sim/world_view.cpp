#include "sim/world_view.h"

#include "physics/contact_laws.h"

namespace shoal {

Context WorldView::contextOf(const Entity& entity, const Progress& progress) const {
    return {.self = entity.instance,
            .world = state.settings,
            .frame = state.frame,
            .particles = state.particles,
            .state = state,
            .progress = progress,
            .caches = caches,
            .surroundings = [view = *this]() -> const Surroundings& {
                return view.presentSurroundings();
            }};
}

Influences WorldView::influencesOver(double begin, double seconds, bool isPreview) const {
    const Progress unwatched;
    Influences influences{.isPreview = isPreview};
    for (const Entity& entity : state.entities) {
        if (entity.behaviour) {
            entity.behaviour->influence(contextOf(entity, unwatched), {begin, begin + seconds},
                                        influences);
        }
    }
    return influences;
}

const Surroundings& WorldView::presentSurroundings() const {
    if (!caches.surroundings) {
        caches.surroundings.emplace(state.settings,
                                    influencesOver(time(), longestContactStep, true), time(),
                                    longestContactStep);
    }
    return *caches.surroundings;
}

} // namespace shoal
