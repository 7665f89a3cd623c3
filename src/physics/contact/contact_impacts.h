#pragma once

#include "physics/contact/contact_constraints.h"
#include "physics/solver.h"

namespace shoal {

/// Logs the particles that strike something in a sub-step whose contacts have yet to be solved. A
/// particle that meets several triangles or springs of one object at once has one impact with it.
void logContactImpacts(std::span<const Contact> contacts, const ContactNodes& nodes,
                       const Substep& step, ImpactLog& log);

} // namespace shoal
