#include "batch/available_memory.h"

namespace shoal {

double availableBytes() {
    return assumedAvailableBytes;
}

} // namespace shoal
