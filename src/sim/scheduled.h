#pragma once

#include "core/job.h"
#include "sim/behaviour.h"

namespace shoal {

/// A value that a background job computes. The result takes effect at a frame that is fixed when
/// the job starts, and the step waits for it there if necessary, so the job's real duration never
/// changes a run. Copies share the job.
template <class T>
class Scheduled {
public:
    using Shared = std::shared_ptr<const T>;
    using Work = std::function<Shared(const Progress&)>;

    /// Returns the current value, which is null until the first job is due.
    const Shared& value() const { return m_value; }
    bool isBusy() const { return m_job != nullptr; }
    void clear() { *this = {}; }

    /// Starts a job whose result takes effect after `seconds` of simulated time. `seconds` must
    /// depend only on the simulation state. At frame 0 the work is done at once, on this thread.
    void start(const Context& context, double seconds, Work work) {
        if (context.frame == 0) {
            m_value = work(context.progress);
            return;
        }
        m_job = std::make_shared<Job<Shared>>(std::move(work));
        m_due = context.frame + FrameIndex(std::ceil(seconds * context.world.frameRate));
    }

    /// Makes this the value at once, for an object that cannot start without one.
    void set(Shared value) {
        m_value = std::move(value);
        m_job.reset();
    }

    /// Takes over the job's result if it is due. Call this at the end of each step. Rethrows any
    /// exception from the job.
    void collect(const Context& context) {
        if (m_job && context.frame + 1 >= m_due) {
            m_value = m_job->result(context.progress);
            m_job.reset();
        }
    }

    void hash(Hasher& hasher) const { hasher.add(m_job ? m_due : -1); }

private:
    Shared m_value;
    std::shared_ptr<Job<Shared>> m_job;
    FrameIndex m_due = 0;
};

} // namespace shoal
