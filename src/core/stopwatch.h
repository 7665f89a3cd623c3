#pragma once

#include <chrono>

namespace shoal {

/// Measures the wall-clock time since its construction. Use it for pacing and display only, because
/// a run's result must never depend on it.
class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

} // namespace shoal
