#pragma once

#include "physics/particles.h"
#include "physics/sphere_index.h"

namespace shoal {

/// Identifies a particle for its whole life, by its object's serial number and its own id.
struct BodyId {
    std::uint32_t owner = 0;
    std::uint32_t id = 0;

    auto operator<=>(const BodyId&) const = default;
};

/// One result of a BodyIndex query.
struct FoundBody {
    BodyId body;
    Vec3 center;
    double radius;
};

/// A spatial index over every particle of a World, used by probes and by the index overlay. It is
/// rebuilt lazily, when it is next used.
class BodyIndex {
public:
    /// Marks the index as stale. Call this whenever a particle or the environment changes.
    void invalidate() { m_isUpToDate = false; }
    /// Rebuilds the index from these particles if it is stale, and returns it.
    const BodyIndex& of(const ParticleStore& particles, const Environment& environment);

    /// Returns at most `maximum` bodies that match the query. If `owners` is given, it must be
    /// sorted, and only the particles of those objects are returned.
    std::vector<FoundBody> find(const spatial::Query<3>& query,
                                const std::optional<std::vector<std::uint32_t>>& owners,
                                std::size_t maximum, spatial::Trace<3>* trace) const;

    const SphereIndex& spheres() const { return m_index; }

private:
    SphereIndex m_index;
    /// The body that is stored in each slot of the index.
    std::vector<BodyId> m_bodies;
    bool m_isUpToDate = false;
};

} // namespace shoal
