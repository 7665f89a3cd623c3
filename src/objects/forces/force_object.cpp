#include "objects/forces/force_object.h"

#include "sim/moving_objects.h"
#include "sim/world_state.h"

namespace shoal {

PropertyTable<ForceSettings> forceTable() {
    using S = ForceSettings;
    return PropertyTable<S>()
        .add(
            &S::affects,
            {.key = "affects",
             .label = "Only affects",
             .help =
                 "Limits it to the listed objects and groups. With an empty list it does nothing."},
            optionalCodec(listCodec(referenceCodec(), {.label = "Object"})))
        .add(&S::affectsFlocks,
             {.key = "affects_flocks",
              .label = "Affects flocks",
              .help = "Whether it moves boids too, and not only particles, meshes and cloths.",
              .when = {"affects", {Value()}}})
        .section({"What it acts on"}, {"affects", "affects_flocks"});
}

void ForceObject::influence(const Context& context, Interval interval,
                            Influences& influences) const {
    if (std::optional<Force> force = forceOver(interval, context)) {
        if (settings().affects) {
            force->owners = context.state.serialsOf(*settings().affects);
        }
        force->movesAgents = settings().affectsFlocks;
        if (auto* law = std::get_if<FormulaLaw>(&force->law)) {
            law->isLenient = influences.isPreview;
        }
        limitToSteadyMove(interval, context, influences);
        influences.forces.push_back(std::move(*force));
    }
}

void ForceObject::hash(Hasher& hasher) const {
    hasher.add(m_startTime);
}

} // namespace shoal
