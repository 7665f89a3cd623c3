#pragma once

#include <chrono>

namespace shoal {

/// Wall time since it was made. For pacing and for display: a run's result never depends on it.
class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

} // namespace shoal
