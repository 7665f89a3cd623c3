#pragma once

#include "sim/world_view.h"

namespace shoal {

/// Returns the warning of an entity that has a Behaviour, or an empty string. If the entity's
/// bodies have reached one of the physics' work limits, that is reported in place of
/// `Behaviour::warning`.
std::string warningOf(const Entity& entity, const Context& context);

/// Returns the warnings of all running objects.
Problems warningsOf(const WorldView& world);

} // namespace shoal
