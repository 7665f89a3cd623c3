#pragma once

#include "flock/steering.h"
#include "scene/gestures.h"

namespace shoal {

/// A flock's gesture, which places a Lure until it is released.
const GestureSchema& lureGesture();
Event gestureEvent(std::string object, const Lure& lure);
Lure lureOf(const Event& event);

/// A roadmap's gesture, which moves its goal to a random free place.
const GestureSchema& newGoalGesture();
Event newGoalEvent(std::string object);

} // namespace shoal
