#include "cli/system.h"

#include <unistd.h>

#include <csignal>

namespace shoal::cli {

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void ignoreFileSizeSignal() {
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace shoal::cli
