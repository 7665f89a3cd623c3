#pragma once

// Edits one of a trigger's events by choices, without JSON.

#include "panels/value_editors.h"

namespace shoal {

/// Creates the boxes that choose what an event does, and to which object and key. Each choice
/// makes a whole valid event.
ValueEditor eventEditor(const Binding& binding);

/// Returns the bindings of the values within an event: the value that it sets, or the keys of the
/// object that it adds.
std::vector<Binding> valuesOfEvent(const Binding& binding);

/// Returns the event with which a new item of a trigger's list begins.
Value starterEvent(const Binding& binding);

} // namespace shoal
