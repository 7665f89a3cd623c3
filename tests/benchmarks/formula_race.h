#pragma once

namespace shoal::bench {

/// Races three formulas over a million bodies against muparser's bulk mode, and whole steps under a
/// formula against those under the same law built in.
void raceFormulas();

} // namespace shoal::bench
