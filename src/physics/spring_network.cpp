#include "physics/spring_network.h"

#include "core/math.h"

#include <numbers>

namespace shoal {

double Spring::restLengthAt(double time) const {
    return amplitude == 0
               ? restLength
               : restLength * (1 + amplitude * math::sin(2 * std::numbers::pi *
                                                         (frequency * time + phase / 360)));
}

} // namespace shoal
