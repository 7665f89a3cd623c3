#include "kit/file_size_limit.h"

#include <csignal>

namespace shoal {

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace shoal
