#include "sim/checkpoints.h"

namespace shoal {

namespace {

/// For a state larger than this, the checkpoint spacing grows in proportion to its size, so that
/// copying takes only a few percent of the run time.
constexpr double bytesPerSpacing = 1 << 20;

} // namespace

Checkpoints::Checkpoints(WorldState first, CheckpointPolicy policy) : m_policy(policy) {
    m_states.emplace(first.frame, std::move(first));
}

void Checkpoints::offer(const WorldState& state, double stepSeconds) {
    if (state.frame <= m_states.rbegin()->first) {
        return;
    }
    m_secondsSinceLast += stepSeconds;
    if (m_secondsSinceLast < m_policy.spacingSeconds) {
        return;
    }
    const std::size_t size = state.bytes();
    if (size > m_policy.budgetBytes ||
        m_secondsSinceLast < m_policy.spacingSeconds * double(size) / bytesPerSpacing) {
        return;
    }
    m_secondsSinceLast = 0;
    makeRoom(size);
    m_states.emplace(state.frame, state);
    m_bytes += size;
}

void Checkpoints::makeRoom(std::size_t bytes) {
    while (m_bytes + bytes > m_policy.budgetBytes) {
        for (auto kept = m_states.begin(); kept != m_states.end() && ++kept != m_states.end();) {
            kept = drop(kept);
        }
        m_policy.spacingSeconds *= 2;
    }
}

void Checkpoints::setBudget(std::size_t bytes) {
    m_policy.budgetBytes = bytes;
    makeRoom(0);
}

const WorldState& Checkpoints::atOrBefore(FrameIndex frame) const {
    const auto later = m_states.upper_bound(frame);
    return (later == m_states.begin() ? later : std::prev(later))->second;
}

void Checkpoints::dropAfter(FrameIndex frame) {
    for (auto later = m_states.upper_bound(frame); later != m_states.end();) {
        later = drop(later);
    }
}

Checkpoints::States::iterator Checkpoints::drop(States::iterator checkpoint) {
    m_bytes -= checkpoint->second.bytes();
    return m_states.erase(checkpoint);
}

} // namespace shoal
