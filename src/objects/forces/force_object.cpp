#include "objects/forces/force_object.h"

#include "sim/world_state.h"

namespace shoal {

PropertyTable<ForceSettings> forceTable() {
    return PropertyTable<ForceSettings>().add(
        &ForceSettings::affects,
        {.key = "affects",
         .label = "Only affects",
         .help = "Limits it to the listed objects and groups. With an empty list it does nothing."},
        optionalCodec(listCodec(referenceCodec())));
}

void ForceObject::influence(const Context& context, Interval interval,
                            Influences& influences) const {
    if (std::optional<Force> force = forceOver(interval, context)) {
        if (settings().affects) {
            force->owners = context.state.serialsOf(*settings().affects);
        }
        limitToStraightPath(motion(), interval.begin - m_startTime, interval.seconds(), influences);
        influences.forces.push_back(std::move(*force));
    }
}

void ForceObject::hash(Hasher& hasher) const {
    hasher.add(m_startTime);
}

} // namespace shoal
