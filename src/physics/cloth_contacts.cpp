#include "physics/cloth_contacts.h"

#include "physics/trajectory.h"

namespace shoal {

void ClothContacts::clear(std::size_t slots) {
    m_planes.clear();
    m_ranges.resize(slots);
}

void ClothContacts::addPlanes(std::size_t slot, Particle& node, const ParticleMaterial& material,
                              const Surroundings& surroundings) {
    const double travel = m_ranges[slot];
    m_ranges[slot] =
        surroundings
            .findContactPlanes({node.position, material.radius, travel, 0, surroundings.seconds()},
                               m_nearby)
            .distance;
    const Vec3 found = node.position;
    for (const ContactPlane& plane : m_nearby) {
        const double level = glm::dot(found, plane.normal) - plane.gap;
        node.position +=
            plane.normal * std::max(0.0, level - glm::dot(node.position, plane.normal));
        m_planes.push_back({slot, plane.normal, plane.velocity, level});
    }
}

/// This is Coulomb's law in distances. A node is taken back along the surface by at most `friction`
/// times as far as it is lifted out of it, so a node that sticks does not move at all.
void ClothContacts::solve(Components position, Components previous, double friction, double time,
                          double seconds) const {
    for (const auto& [slot, normal, velocity, level] : m_planes) {
        Vec3 place(position.x[slot], position.y[slot], position.z[slot]);
        const double depth = level - glm::dot(place - velocity * time, normal);
        if (depth <= 0) {
            continue;
        }
        const Vec3 moved =
            place - Vec3(previous.x[slot], previous.y[slot], previous.z[slot]) - velocity * seconds;
        place += normal * depth + coulombFriction(moved, normal, friction * depth);
        position.x[slot] = place.x;
        position.y[slot] = place.y;
        position.z[slot] = place.z;
    }
}

void ClothContacts::sweepIfOutOfRange(std::size_t slot, const Vec3& start, Particle& node,
                                      const ParticleMaterial& material,
                                      const Surroundings& surroundings) const {
    const Vec3 way = node.position - start;
    if (lengthSquared(way) <= m_ranges[slot] * m_ranges[slot]) {
        return;
    }
    const double seconds = surroundings.seconds();
    const Vec3 straight = way / seconds;
    MotionState state{start, straight};
    int arcsLeft = TrajectoryIntegrator::maxArcsPerNode;
    TrajectoryIntegrator(surroundings).follow(state, material, {}, 0, seconds, arcsLeft);
    if (state.velocity != straight) {
        node.position = state.position;
        node.velocity = state.velocity;
    }
}

} // namespace shoal
