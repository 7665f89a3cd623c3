#include "fleet/plan.h"

namespace shoal {

int arrivalOf(const FleetPath& path) {
    int step = int(path.size()) - 1;
    while (step > 0 && path[step - 1] == path.back()) {
        --step;
    }
    return step;
}

std::int64_t sumOfCosts(std::span<const FleetPath> paths) {
    std::int64_t sum = 0;
    for (const FleetPath& path : paths) {
        sum += arrivalOf(path);
    }
    return sum;
}

int makespanOf(std::span<const FleetPath> paths) {
    int latest = 0;
    for (const FleetPath& path : paths) {
        latest = std::max(latest, arrivalOf(path));
    }
    return latest;
}

} // namespace shoal
