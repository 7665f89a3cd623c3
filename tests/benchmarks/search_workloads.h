#pragma once

#include "search/far_apart.h"

namespace shoal::bench {

struct SearchWorkload {
    std::string name;
    Grid grid;
    std::vector<Endpoints> queries;
};

/// Each .map file in a folder, with queries taken evenly from the .scen file beside it, or drawn
/// at random if there is none.
std::vector<SearchWorkload> loadSearchWorkloads(const std::string& folder);

/// Maps of 512 × 512 cells in the manner of the published sets.
std::vector<SearchWorkload> generateSearchWorkloads();

/// A maze and a weighted terrain of that size.
std::vector<SearchWorkload> generateLandmarkWorkloads();

} // namespace shoal::bench
