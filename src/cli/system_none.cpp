// Systems other than POSIX have no limit on file size, and show no progress line.

#include "cli/system.h"

namespace shoal::cli {

bool standardErrorIsTerminal() {
    return false;
}

void ignoreFileSizeSignal() {}

} // namespace shoal::cli
