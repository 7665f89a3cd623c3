#include "objects/flock/flock_gestures.h"

namespace shoal {
namespace {

const PropertyTable<Lure>& lureTable() {
    static const auto table = PropertyTable<Lure>()
                                  .add(&Lure::to, {.key = "to"})
                                  .add(&Lure::strength, {.key = "strength", .range = {-1000, 1000}})
                                  .add(&Lure::range, {.key = "range", .range = Range::positive()});
    return table;
}

} // namespace

const GestureSchema& lureGesture() {
    static const GestureSchema gesture{
        .verb = "lure", .parameters = lureTable().properties(), .required = {"to"}, .holds = true};
    return gesture;
}

Event gestureEvent(std::string object, const Lure& lure) {
    return gestureEvent(std::move(object), lureGesture(), lureTable().write(lure));
}

Lure lureOf(const Event& event) {
    return lureTable().read(event.value);
}

const GestureSchema& newGoalGesture() {
    static const GestureSchema gesture{.verb = "new_goal"};
    return gesture;
}

Event newGoalEvent(std::string object) {
    return gestureEvent(std::move(object), newGoalGesture(), Value::record());
}

} // namespace shoal
