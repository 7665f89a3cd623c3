#pragma once

#include "physics/particles.h"
#include "physics/sphere_index.h"

namespace shoal {

/// Names a particle for life: its object's serial, and its id.
struct BodyId {
    std::uint32_t owner = 0;
    std::uint32_t id = 0;

    auto operator<=>(const BodyId&) const = default;
};

struct FoundBody {
    BodyId body;
    Vec3 center;
    double radius;
};

/// The spatial database over every particle of a World, for probes and for the overlay. It is
/// brought up to date only when it is asked.
class BodyIndex {
public:
    /// To be called whenever a particle or the environment changes.
    void invalidate() { m_current = false; }
    const BodyIndex& of(const ParticleStore& particles, const Environment& environment);

    /// `owners`, in order, limits the search to those objects' particles.
    std::vector<FoundBody> find(const spatial::Query<3>& query,
                                const std::optional<std::vector<std::uint32_t>>& owners,
                                std::size_t maximum, spatial::Trace<3>* trace) const;

    const SphereIndex& spheres() const { return m_index; }

private:
    SphereIndex m_index;
    /// By slot.
    std::vector<BodyId> m_bodies;
    bool m_current = false;
};

} // namespace shoal
