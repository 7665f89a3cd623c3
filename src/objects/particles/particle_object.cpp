#include "objects/particles/particle_object.h"

#include "core/text.h"
#include "objects/bodies.h"
#include "objects/trail.h"
#include "physics/free_flight.h"
#include "physics/trajectory.h"
#include "scene/gestures.h"

namespace shoal {
namespace {

/// Particles without a lifetime reach their end colour and size at this age.
constexpr double defaultAgingSeconds = 10;

} // namespace

void ParticleObject::configure(const ParticleSettings& settings, double typicalCount,
                               const Context& context, ParticleStore& particles) {
    m_common = settings;
    m_startFrame = m_startFrame.value_or(context.frame);
    m_typicalCount = typicalCount;
    m_trailFrames =
        std::llround(std::min(settings.trail * context.world.frameRate, maxTrailFrames));
    ParticleBatch& batch = particles.batch(context.self.serial);
    if (batch.material.onImpact != settings.onImpact) {
        std::ranges::for_each(batch.particles, [](Particle& each) { each.hasLanded = false; });
    }
    batch.material = static_cast<const ParticleMaterial&>(settings);
    batch.lifetime = settings.lifetime;
}

void ParticleObject::addParticles(std::vector<Particle> newborn, const Surroundings& surroundings,
                                  const Context& context, ParticleStore& particles) {
    ParticleBatch& batch = particles.batch(context.self.serial);
    const double radius = hardRadius(batch.material);
    // Moving a point out of the obstacles is slow, and many particles start at the same position,
    // so the last result is reused.
    std::optional<std::pair<Vec3, Vec3>> last;
    for (Particle& particle : newborn) {
        context.progress.checkCancelled();
        if (!last || last->first != particle.position) {
            last.emplace(particle.position,
                         surroundings.outsideObstacles(particle.position, radius,
                                                       particle.born - surroundings.begin()));
        }
        particle.position = last->second;
        particle.id = m_nextId++;
    }
    if (batch.particles.empty()) {
        batch.particles = std::move(newborn);
    } else {
        batch.particles.insert(batch.particles.end(), newborn.begin(), newborn.end());
    }
}

void ParticleObject::handleInput(const Context& context, ParticleStore& particles,
                                 const Event& gesture) {
    handleGrab(gesture, context, particles);
}

void ParticleObject::beginStep(const Context& context) {
    if (m_trailFrames > 0) {
        context.cache<Trails>().record(context.frame, batchOf(context), m_trailFrames,
                                       m_typicalCount);
    }
}

double ParticleObject::ageFraction(const Particle& particle, double now) const {
    const double life = m_common.lifetime > 0 ? m_common.lifetime : defaultAgingSeconds;
    return std::clamp((now - particle.born) / life, 0.0, 1.0);
}

Color ParticleObject::colorOf(const Particle& particle, const Context& context) const {
    switch (m_common.colorBy) {
    case ParticleSettings::ColorBy::Speed:
        return heatColor(glm::length(particle.velocity) / m_common.topSpeed);
    case ParticleSettings::ColorBy::Age:
        return mix(context.self.color, m_common.endColor, ageFraction(particle, context.time()));
    default:
        return context.self.color;
    }
}

void ParticleObject::describe(const Context& context, Picture& picture) const {
    const ParticleBatch& batch = batchOf(context);
    picture.spheres.reserve(batch.particles.size() + 1);
    for (const Particle& particle : batch.particles) {
        const double growth = (m_common.endSize - 1) * ageFraction(particle, context.time());
        picture.spheres.push_back(
            {particle.position, float(m_common.radius * (1 + growth)), colorOf(particle, context)});
    }
    picture.bodyCount = batch.particles.size();
    picture.bodyLifetime = batch.lifetime;
    picture.bodiesWrap = context.world.boundary == Boundary::Wrap;
    picture.firstBodyId = batch.particles.empty() ? 0 : batch.particles.front().id;
    if (!batch.particles.empty() &&
        batch.particles.back().id - picture.firstBodyId >= batch.particles.size()) {
        std::ranges::transform(batch.particles, std::back_inserter(picture.bodyIds), &Particle::id);
    }
    if (m_common.draw == ParticleSettings::Draw::Points) {
        picture.bodyLook = Picture::BodyLook::Points;
    }
    if (m_common.colorBy == ParticleSettings::ColorBy::Speed) {
        picture.legend = {
            "0",
            concat(m_common.topSpeed, " m/s"),
            {heatColor(0), heatColor(0.25), heatColor(0.5), heatColor(0.75), heatColor(1)}};
    }
    picture.readings = {{"Particles", "", double(batch.particles.size())},
                        {"Kinetic energy", "J", batch.kineticEnergy()}};
    if (m_trailFrames > 0) {
        context.cache<Trails>().draw(
            context, std::max(*m_startFrame, context.frame - m_trailFrames), picture);
    }
}

std::vector<std::optional<double>> ParticleObject::measure(const Context& context) const {
    const ParticleBatch& batch = batchOf(context);
    return {double(batch.particles.size()), batch.kineticEnergy()};
}

Activity ParticleObject::activity(const Context& context) const {
    const ParticleBatch& batch = batchOf(context);
    if (std::ranges::any_of(batch.particles, [&](const Particle& particle) {
            return m_common.lifetime > 0 || particle.velocity != Vec3(0);
        })) {
        return Activity::Moving;
    }
    const Surroundings& surroundings = context.surroundings();
    const AccelerationField field =
        surroundings.fieldOn(batch.owner, batch.material.mass, batch.material.radius);
    const bool rests = std::ranges::all_of(batch.particles, [&](const Particle& particle) {
        return particle.hasLanded ||
               accelerationOf(particle, batch.material, field, surroundings) == Vec3(0);
    });
    return rests ? Activity::Idle : Activity::Moving;
}

void ParticleObject::hash(Hasher& hasher) const {
    hasher.add(m_common.lifetime);
    hasher.add(m_nextId);
}

ObjectType particleType(TypeSchema schema, TypeRuntime runtime) {
    schema.family = "particles";
    schema.gestures = {grabGesture(), releaseGesture(), setBodiesGesture()};
    runtime.hasMechanics = true;
    runtime.metrics = {"count", "kinetic_energy"};
    return {std::move(schema), std::move(runtime)};
}

} // namespace shoal
