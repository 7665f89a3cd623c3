#pragma once

#include "sim/catalog.h"

namespace shoal {

/// Returns a Markdown page that lists every key and metric of every object type.
std::string sceneReferenceOf(const Catalog& catalog);

} // namespace shoal
