#pragma once

#include "search/search_settings.h"
#include "sim/catalog.h"

namespace shoal {

/// A maze's settings hold only the text of a heuristic's formula, as its identity. These return the
/// settings with that formula ready to run. The search then throws NoValue where it has no value.
SearchSettings withFormulaBound(SearchSettings settings, const Context& context);
/// The formula gets the values that the scene has at frame 0.
SearchSettings withFormulaBound(SearchSettings settings, const Scene& scene,
                                const Catalog& catalog);

} // namespace shoal
