#pragma once

#include "objects/bodies.h"
#include "objects/particles/particle_settings.h"
#include "sim/catalog.h"

namespace shoal {

/// The base of the types that own a batch of free particles. The Stepper moves the particles.
class ParticleObject : public Behaviour {
public:
    void handleInput(const Context& context, ParticleStore& particles,
                     const Event& gesture) override;
    void beginStep(const Context& context) override;

    /// Draws the particles and their trails.
    void describe(const Context& context, Picture& picture) const override;
    std::vector<std::optional<double>> measure(const Context& context) const override;
    Activity activity(const Context& context) const override;
    void hash(Hasher& hasher) const override;
    FrameIndex historyFrames() const override { return m_trailFrames; }

protected:
    static const ParticleBatch& batchOf(const Context& context) {
        return *context.particles.find(context.self.serial);
    }

    /// Applies the settings to the batch. Call this at the start and after each change.
    /// `typicalCount` is the expected number of particles, which sets the resolution of the trails.
    void configure(const ParticleSettings& settings, double typicalCount, const Context& context,
                   ParticleStore& particles);
    /// Returns the time at which the object started, in seconds since frame 0.
    double startTime(const Context& context) const {
        return double(*m_startFrame) / context.world.frameRate;
    }

    /// Gives the particles their ids, moves them out of obstacles, and adds them to the batch.
    void addParticles(std::vector<Particle> newborn, const Surroundings& surroundings,
                      const Context& context, ParticleStore& particles);

private:
    /// Returns the particle's age as a fraction of its lifetime, from 0 to 1.
    double ageFraction(const Particle& particle, double now) const;
    Color colorOf(const Particle& particle, const Context& context) const;

    ParticleSettings m_common;
    std::optional<FrameIndex> m_startFrame;
    std::uint32_t m_nextId = 0;
    FrameIndex m_trailFrames = 0;
    double m_typicalCount = 1;
};

/// Completes a type with the family, the gestures and the metrics that all particle types share.
ObjectType particleType(TypeSchema schema, TypeRuntime runtime);

} // namespace shoal
