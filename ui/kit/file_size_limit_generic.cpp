#include "kit/file_size_limit.h"

namespace shoal {

// Only POSIX systems have such a limit.
void surviveFileSizeLimit() {}

} // namespace shoal
