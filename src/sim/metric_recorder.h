#pragma once

#include "sim/metric_log.h"
#include "sim/world.h"

#include <utility>
#include <vector>

namespace shoal {

/// Identifies one body by its object and its id within that object.
using ObjectBody = std::pair<ObjectId, std::uint32_t>;

/// Samples a World's metrics as it runs, and keeps the log of the previous run for comparison.
/// If measuring is expensive, frames are skipped so that it takes only a small share of the time.
class MetricRecorder {
public:
    const MetricLog& current() const { return m_current; }
    /// Returns the log as it was before rows were last dropped by `dropAfter`.
    const MetricLog& previous() const { return m_previous; }

    /// Adds a row for the World's frame if one is due. `stepSeconds` is the wall-clock duration of
    /// the step that led to this frame.
    void sample(const World& world, double stepSeconds, const Progress& progress);
    /// Drops the rows after `frame`, or all rows if `frame` is 0.
    void dropAfter(FrameIndex frame);
    /// Chooses the bodies whose position and speed are recorded too, as "NAME #ID.x" and so on.
    /// If the choice changed, this clears the current log and returns true.
    bool track(std::vector<ObjectBody> bodies);

    /// Sets the memory budget of each of the two logs.
    void setBudgetPerLog(std::size_t bytes);
    std::size_t bytes() const { return m_current.bytes() + m_previous.bytes(); }

private:
    std::size_t m_budgetPerLog = 0;
    MetricLog m_current;
    MetricLog m_previous;
    std::vector<ObjectBody> m_tracked;
    /// The stepping time that must pass before the next sample is taken.
    double m_secondsUntilSample = 0;
    bool m_lastSampleWasSlow = false;
};

} // namespace shoal
