#pragma once

#include "core/vectors.h"

#include <mutex>
#include <optional>
#include <vector>

namespace shoal {

/// A particle that strikes something.
struct ImpactRecord {
    /// In seconds from frame 0.
    double time = 0;
    /// The serial number of the particle's object, and its id there.
    std::uint32_t owner = 0;
    std::uint32_t id = 0;
    /// A wall of the world has no owner, and only a particle has an id.
    std::optional<std::uint32_t> otherOwner;
    std::optional<std::uint32_t> otherId;
    Vec3 point{0};
    /// Of length 1, towards the particle.
    Vec3 normal{0};
    /// How fast the two sides were closing along the normal, in m/s.
    double speed = 0;
};

/// Collects the impacts of one step, from any thread. No result depends on it.
class ImpactLog {
public:
    static constexpr std::size_t capacity = 1'000'000;

    void add(const ImpactRecord& impact);
    /// Returns the impacts in the order of their times, or nothing if there were more than
    /// `capacity`.
    std::optional<std::vector<ImpactRecord>> sorted() const;

private:
    mutable std::mutex m_mutex;
    std::vector<ImpactRecord> m_impacts;
};

} // namespace shoal
