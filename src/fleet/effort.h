#pragma once

#include "core/progress.h"
#include "core/stopwatch.h"
#include "fleet/planner.h"

namespace shoal::fleet {

/// Thrown when a solver has used up its work, its time or its memory.
class Exhausted : public std::exception {
public:
    explicit Exhausted(const char* resource) : m_resource(resource) {}
    const char* what() const noexcept override { return m_resource; }

private:
    const char* m_resource;
};

/// Counts a solver's work, and stops the solver at its limits. The progress that it reports is the
/// share of the limit that has been used.
class Effort {
public:
    Effort(const FleetSettings& settings, const Progress& progress)
        : m_progress(progress), m_seconds(settings.seconds), m_maxBytes(settings.maxBytes),
          m_limit(settings.seconds ? std::nullopt : std::optional(settings.maxWork)) {}

    std::int64_t work() const { return m_work; }
    /// Allows that much work from now on, or any amount.
    void allow(std::optional<std::int64_t> work) {
        m_limit = work ? std::optional(m_work + *work) : std::nullopt;
        m_nextCheck = 0;
    }

    /// Throws Exhausted or Cancelled.
    void spend(std::int64_t work) {
        m_work += work;
        if (m_work >= m_nextCheck) {
            check();
        }
    }
    void requireMemory(std::size_t bytes) const {
        if (bytes > m_maxBytes) {
            throw Exhausted("memory");
        }
    }

private:
    void check() {
        constexpr std::int64_t workBetweenChecks = 4096;
        m_nextCheck = m_work + workBetweenChecks;
        m_progress.report(
            std::min(m_limit     ? double(m_work) / double(std::max<std::int64_t>(*m_limit, 1))
                     : m_seconds ? m_stopwatch.seconds() / *m_seconds
                                 : 0,
                     1.0));
        if (m_limit && m_work > *m_limit) {
            throw Exhausted("effort");
        }
        if (m_seconds && m_stopwatch.seconds() > *m_seconds) {
            throw Exhausted("time");
        }
    }

    const Progress& m_progress;
    Stopwatch m_stopwatch;
    std::optional<double> m_seconds;
    std::size_t m_maxBytes;
    std::optional<std::int64_t> m_limit;
    std::int64_t m_work = 0;
    std::int64_t m_nextCheck = 0;
};

} // namespace shoal::fleet
