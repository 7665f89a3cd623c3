#pragma once

#include <cstdint>

namespace shoal {

/// Limits this process's processor time, and the memory that it may allocate from now on. It also
/// makes a crash end the process quietly, without a core dump or a crash report.
void limitResources(int processorSeconds, std::uintmax_t memoryBytes);

} // namespace shoal
