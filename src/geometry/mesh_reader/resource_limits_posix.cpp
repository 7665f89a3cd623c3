#include "geometry/mesh_reader/resource_limits.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>

namespace shoal {
namespace {

void lowerLimit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_cur, value);
    setrlimit(resource, &limit);
}

} // namespace

void limitResources(int processorSeconds, std::uintmax_t memoryBytes) {
    for (const int fatal : {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL}) {
        std::signal(fatal, [](int) { _exit(1); });
    }
    // Ctrl+C reaches the whole process group. The host decides what it means, and would take this
    // process's death for a damaged file.
    std::signal(SIGINT, SIG_IGN);
    // A write past the limit on file size should fail like a write to a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    lowerLimit(RLIMIT_CORE, 0);
    lowerLimit(RLIMIT_CPU, rlim_t(processorSeconds));
    // The limit comes on top of the address space in use, which is huge under a sanitizer. Only
    // Linux reports that figure, so other systems get no memory limit.
    if (std::uintmax_t pages = 0; std::ifstream("/proc/self/statm") >> pages) {
        lowerLimit(RLIMIT_AS, rlim_t(pages * std::uintmax_t(sysconf(_SC_PAGESIZE)) + memoryBytes));
    }
}

} // namespace shoal
