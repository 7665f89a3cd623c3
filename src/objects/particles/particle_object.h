#pragma once

#include "objects/bodies.h"
#include "objects/particles/particle_settings.h"
#include "sim/catalog.h"

namespace shoal {

/// What the types that own a batch of particles have in common. The World moves them.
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

    /// At the start, and after each change. `usualCount` decides how finely trails are kept.
    void configure(const ParticleSettings& settings, double usualCount, const Context& context,
                   ParticleStore& particles);
    double startTime(const Context& context) const {
        return double(*m_startFrame) / context.world.frameRate;
    }

    /// Gives the particles their ids, moves them out of obstacles, and adds them to the batch.
    void giveBirth(std::vector<Particle> newborn, const Surroundings& surroundings,
                   const Context& context, ParticleStore& particles);

private:
    double ageShare(const Particle& particle, double now) const;
    Color colorOf(const Particle& particle, const Context& context) const;

    ParticleSettings m_common;
    std::optional<FrameIndex> m_startFrame;
    std::uint32_t m_nextId = 0;
    FrameIndex m_trailFrames = 0;
    double m_usualCount = 1;
};

/// Fills in the family, the gestures and the metrics.
ObjectType particleType(TypeSchema schema, TypeRuntime runtime);

} // namespace shoal
