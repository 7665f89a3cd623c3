// On systems without setrlimit, only the library's wall-clock timeout limits the reader.

#include "geometry/mesh_reader/resource_limits.h"

namespace shoal {

void limitResources(int /*processorSeconds*/, std::uintmax_t /*memoryBytes*/) {}

} // namespace shoal
