#include "physics/particles.h"

#include <algorithm>
#include <utility>

namespace shoal {

const Particle* ParticleBatch::find(std::uint32_t id) const {
    const std::uint32_t place = particles.empty() ? 0 : id - particles.front().id;
    if (place < particles.size() && particles[place].id == id) {
        return &particles[place];
    }
    const auto found = std::ranges::lower_bound(particles, id, {}, &Particle::id);
    return found != particles.end() && found->id == id ? &*found : nullptr;
}

Particle* ParticleBatch::find(std::uint32_t id) {
    return const_cast<Particle*>(std::as_const(*this).find(id));
}

std::size_t ParticleBatch::countDeadAt(double time) const {
    // A life that ends at a frame is over at that frame, however the sums round.
    const double lastBirth = time * (1 + 1e-14) + 1e-10 - lifetime;
    return lifetime > 0
               ? std::size_t(std::ranges::upper_bound(particles, lastBirth, {}, &Particle::born) -
                             particles.begin())
               : 0;
}

double ParticleBatch::kineticEnergy() const {
    double sum = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        sum += massOf(i) * lengthSquared(particles[i].velocity);
    }
    return sum / 2;
}

void ParticleBatch::hash(Hasher& hasher) const {
    for (const double number : {material.radius, material.mass, material.restitution,
                                material.friction, material.contactStiffness}) {
        hasher.add(number);
    }
    hasher.add(material.collide);
    hasher.add(int(material.contact));
    hasher.add(particles.size());
    for (const Particle& particle : particles) {
        hasher.add(particle.id);
        hasher.add(particle.position);
        hasher.add(particle.velocity);
        hasher.add(particle.hasLanded ? -1 - particle.born : particle.born);
    }
    for (const NodeProperties& node : nodes) {
        hasher.add(node.pinned ? 0 : node.mass);
    }
    for (const MouseJoint& joint : mouseJoints) {
        hasher.add(joint.id);
        hasher.add(joint.to);
    }
    if (!nodes.empty()) {
        hasher.add(material.selfCollide);
        hasher.add(std::as_bytes(std::span(builtOverlaps)));
    }
    if (kind == BatchKind::SpringMesh) {
        hasher.add(int(network.integrator));
        hasher.add(std::as_bytes(std::span(network.springs)));
        hasher.add(std::as_bytes(std::span(network.implicit.tensions)));
        hasher.add(std::as_bytes(std::span(network.implicit.contactForces)));
    } else if (kind == BatchKind::Cloth) {
        hasher.add(cloth.material.stiffness);
        hasher.add(cloth.material.shearStiffness);
        hasher.add(cloth.material.bendStiffness);
        hasher.add(cloth.material.tearStrain);
        hasher.add(std::as_bytes(std::span(cloth.threads)));
    }
}

ParticleBatch& ParticleStore::batch(std::uint32_t owner) {
    const auto place = std::ranges::lower_bound(m_batches, owner, {}, &ParticleBatch::owner);
    return place != m_batches.end() && place->owner == owner
               ? *place
               : *m_batches.insert(place, {.owner = owner});
}

const ParticleBatch* ParticleStore::find(std::uint32_t owner) const {
    const auto place = std::ranges::lower_bound(m_batches, owner, {}, &ParticleBatch::owner);
    return place != m_batches.end() && place->owner == owner ? &*place : nullptr;
}

void ParticleStore::remove(std::uint32_t owner) {
    if (const ParticleBatch* found = find(owner)) {
        m_batches.erase(m_batches.begin() + (found - m_batches.data()));
        std::erase_if(m_contactCache, [owner](const CachedImpulse& contact) {
            return contact.a >> 32 == owner || contact.b >> 32 == owner;
        });
    }
}

std::size_t ParticleStore::count() const {
    std::size_t total = 0;
    for (const ParticleBatch& batch : m_batches) {
        total += batch.particles.size();
    }
    return total;
}

void ParticleStore::hash(Hasher& hasher) const {
    for (const ParticleBatch& batch : m_batches) {
        batch.hash(hasher);
    }
    for (const CachedImpulse& contact : m_contactCache) {
        hasher.add(double(contact.acceleration));
        hasher.add(Vec3(contact.friction));
    }
}

std::size_t ParticleStore::bytes() const {
    const auto sizeOf = [](const auto& list) { return std::span(list).size_bytes(); };
    std::size_t total = sizeOf(m_contactCache);
    for (const ParticleBatch& batch : m_batches) {
        total += sizeof batch + sizeOf(batch.particles) + sizeOf(batch.nodes) +
                 sizeOf(batch.network.springs) + sizeOf(batch.network.implicit.tensions) +
                 sizeOf(batch.network.implicit.contactForces) + sizeOf(batch.cloth.threads) +
                 sizeOf(batch.builtOverlaps) + sizeOf(batch.contactPoints);
    }
    return total;
}

} // namespace shoal
