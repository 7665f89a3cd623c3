#pragma once

#include "physics/particles.h"
#include "scene/property_table.h"

namespace shoal {

/// The keys that all particle types share.
struct ParticleSettings : ParticleMaterial {
    enum class Draw { Spheres, Points };
    enum class ColorBy { Object, Speed, Age };

    /// The lifetime in seconds. With 0, particles live for ever.
    double lifetime = 0;
    Draw draw = Draw::Spheres;
    ColorBy colorBy = ColorBy::Object;
    /// The speed at the top of the colour scale, in m/s.
    double topSpeed = 10;
    Color endColor = Color::fromHex(0x4a3f6b);
    /// The drawn radius at the end of a particle's life, as a multiple of its radius.
    double endSize = 1;
    /// The length of the trails, in seconds.
    double trail = 0;
};

/// `radiusRestarts` says whether a change of the radius restarts the object.
PropertyTable<ParticleSettings> particleTable(const ParticleSettings& defaults,
                                              bool radiusRestarts);

/// Adds the keys of `particleTable` to the table of a struct that derives from ParticleSettings.
template <class Settings>
PropertyTable<Settings> withParticleKeys(PropertyTable<Settings> table,
                                         bool radiusRestarts = false) {
    return table.include(particleTable(Settings(), radiusRestarts));
}

/// The keys of the types that launch particles, such as emitters and explosions.
struct LaunchSettings : ParticleSettings {
    double speed = 5;
    /// The greatest random deviation from `speed`, as a fraction of it.
    double speedNoise = 0;

    LaunchSettings() {
        collide = false;
        lifetime = 5;
    }
};

PropertyTable<LaunchSettings> launchTable(bool restarts);

} // namespace shoal
