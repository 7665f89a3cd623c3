#include "figures/shown_costs.h"

#include "figures/number_text.h"

#include <cmath>

namespace shoal {

ShownCosts shownCosts(const MazeDetail& search, const RankedCell& cell, int decimals) {
    const double step = std::pow(10, -decimals);
    const double g = roundedTo(cell.g, step);
    const double f = roundedTo(search.rankOf(cell), step);
    const double h = search.used.algorithm == Algorithm::Greedy ? f : f - g;
    return {roundedText(g, decimals), roundedText(h, decimals), roundedText(f, decimals)};
}

} // namespace shoal
