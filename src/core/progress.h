#pragma once

#include <exception>
#include <functional>
#include <stop_token>
#include <utility>

namespace shoal {

/// Thrown by a long operation when its caller has cancelled it.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Lets the caller of a long operation follow its progress and cancel it. A default-constructed
/// Progress reports nothing and is never cancelled.
class Progress {
public:
    using Listener = std::function<void(double share)>;

    Progress() = default;
    explicit Progress(std::stop_token stop, Listener listener = {})
        : m_stop(std::move(stop)), m_listener(std::move(listener)) {}

    /// Throws Cancelled if a stop has been requested. It may be called from any thread.
    void checkCancelled() const {
        if (m_stop.stop_requested()) {
            throw Cancelled();
        }
    }

    /// Reports the fraction of the work that is done, from 0 to 1, and then checks for
    /// cancellation.
    void report(double share) const {
        if (m_listener) {
            m_listener(share);
        }
        checkCancelled();
    }

    /// Returns a Progress that is cancelled with this one but reports nothing. Pass it to a
    /// sub-task.
    Progress silent() const { return Progress(m_stop); }

private:
    std::stop_token m_stop;
    Listener m_listener;
};

} // namespace shoal
