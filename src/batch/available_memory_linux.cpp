#include "batch/available_memory.h"
#include "core/text.h"

#include <algorithm>
#include <fstream>

namespace shoal {

/// Returns the kernel's estimate, or the lowest limit of the process's cgroup and its ancestors if
/// that is less.
double availableBytes() {
    double bytes = assumedAvailableBytes;
    std::ifstream memory("/proc/meminfo");
    for (std::string word; memory >> word;) {
        if (word == "MemAvailable:" && memory >> word) {
            bytes = 1024 * parseNumber(word).value_or(0);
        }
    }
    std::string group;
    std::string limit;
    std::getline(std::ifstream("/proc/self/cgroup"), group);
    for (group = group.substr(group.rfind(':') + 1);; group.resize(group.rfind('/'))) {
        if (std::ifstream("/sys/fs/cgroup" + group + "/memory.max") >> limit) {
            bytes = std::min(bytes, parseNumber(limit).value_or(bytes));
        }
        if (group.find('/') == std::string::npos) {
            return bytes;
        }
    }
}

} // namespace shoal
