#pragma once

#include "fleet/splitter.h"

/// Puts the decisions of conflict-based search into words.
namespace shoal::fleet {

CbsExpansion::Conflict described(const Conflict& conflict, Split::Reasoning reasoning,
                                 const Graph& graph);
CbsExpansion::Branch described(const std::vector<Constraint>& constraints, const Graph& graph);

} // namespace shoal::fleet
