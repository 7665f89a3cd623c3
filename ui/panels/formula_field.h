#pragma once

#include "panels/value_editors.h"

namespace shoal {

/// Creates the editor of a formula. A formula with a mistake stays in the editor, with the mistake
/// underlined and explained, and the scene keeps the last good one. An unknown name can be made a
/// parameter, and a button lists all that is in scope.
ValueEditor formulaEditor(const Binding& binding);

} // namespace shoal
