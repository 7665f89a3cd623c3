#include "physics/particles.h"

#include <algorithm>
#include <utility>

namespace shoal {

const Particle* ParticleBatch::find(std::uint32_t id) const {
    const std::uint32_t place = particles.empty() ? 0 : id - particles.front().id;
    return place < particles.size() ? &particles[place] : nullptr;
}

Particle* ParticleBatch::find(std::uint32_t id) {
    return const_cast<Particle*>(std::as_const(*this).find(id));
}

double ParticleBatch::kineticEnergy() const {
    double sum = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        sum += massOf(i) * lengthSquared(particles[i].velocity);
    }
    return sum / 2;
}

void ParticleBatch::hashConstraints(Hasher& hasher) const {
    if (kind == BatchKind::SpringMesh) {
        hasher.add(int(network.integrator));
        hasher.add(std::as_bytes(std::span(network.springs)));
    } else if (kind == BatchKind::Cloth) {
        hasher.add(cloth.material.stiffness);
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
        std::erase_if(m_contactCache, [owner](const CachedImpulse& pressure) {
            return pressure.a >> 32 == owner || pressure.b >> 32 == owner;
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
        const ParticleMaterial& material = batch.material;
        for (const double number : {material.radius, material.mass, material.restitution,
                                    material.friction, material.contactStiffness}) {
            hasher.add(number);
        }
        hasher.add(material.collide);
        hasher.add(int(material.contact));
        hasher.add(batch.particles.size());
        for (const Particle& particle : batch.particles) {
            hasher.add(particle.id);
            hasher.add(particle.position);
            hasher.add(particle.velocity);
            hasher.add(particle.born);
        }
        for (const NodeProperties& node : batch.nodes) {
            hasher.add(node.pinned ? 0 : node.mass);
        }
        for (const MouseJoint& joint : batch.mouseJoints) {
            hasher.add(joint.id);
            hasher.add(joint.to);
        }
    }
    for (const CachedImpulse& pressure : m_contactCache) {
        hasher.add(pressure.parting);
    }
}

std::size_t ParticleStore::bytes() const {
    std::size_t total = m_contactCache.size() * sizeof(CachedImpulse);
    for (const ParticleBatch& batch : m_batches) {
        total += sizeof batch + batch.particles.size() * sizeof(Particle) +
                 batch.nodes.size() * sizeof(NodeProperties) +
                 batch.network.springs.size() * sizeof(Spring) + batch.cloth.threads.size();
    }
    return total;
}

} // namespace shoal
