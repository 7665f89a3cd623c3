#include "objects/bodies.h"

#include "core/text.h"
#include "scene/gestures.h"

namespace shoal {

void requireParticleCapacity(double count, const ParticleStore& particles) {
    if (double(particles.count()) + count > limits::particles) {
        throw Error({.cause = concat("with its count, the world would have more than ",
                                     limits::particles, " particles")});
    }
}

void handleGrab(const Event& gesture, const Context& context, ParticleStore& particles) {
    ParticleBatch& batch = particles.batch(context.self.serial);
    const auto removeJoint = [&](std::int64_t id) {
        return std::erase_if(batch.mouseJoints,
                             [id](const MouseJoint& joint) { return joint.id == id; }) > 0;
    };
    if (gesture.verb == grabGesture().verb) {
        const Grab grab = grabOf(gesture);
        removeJoint(grab.id);
        if (batch.find(std::uint32_t(grab.id))) {
            batch.mouseJoints.push_back({std::uint32_t(grab.id), grab.to});
        }
    } else if (const Release release = releaseOf(gesture);
               removeJoint(release.id) && release.velocity) {
        if (Particle* particle = batch.find(std::uint32_t(release.id))) {
            particle->velocity = context.world.flattened(*release.velocity);
        }
    }
}

} // namespace shoal
