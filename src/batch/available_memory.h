#pragma once

namespace shoal {

/// The estimate in bytes for a system that does not report its free memory.
inline constexpr double assumedAvailableBytes = 4e9;

/// Estimates how many bytes this process can still allocate without swapping or being killed.
double availableBytes();

} // namespace shoal
