#pragma once

namespace shoal::bench {

/// Races 10,000 walking agents against DetourCrowd.
void raceCrowds();

} // namespace shoal::bench
