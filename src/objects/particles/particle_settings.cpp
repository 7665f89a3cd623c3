#include "objects/particles/particle_settings.h"

namespace shoal {

PropertyTable<ParticleSettings> particleTable(const ParticleSettings& defaults,
                                              bool radiusRestarts) {
    using S = ParticleSettings;
    const Range amounts{0, limits::magnitude};
    return PropertyTable<S>(defaults)
        .add(&S::radius, {.key = "radius",
                          .label = "Radius",
                          .unit = "m",
                          .range = Range::positive(),
                          .help = "A particle bounces when its surface meets a wall or another.",
                          .restarts = radiusRestarts})
        .add(&S::mass, {.key = "mass",
                        .label = "Mass",
                        .unit = "kg",
                        .range = Range::positive(),
                        .help = "Of each particle. Every mass falls alike."})
        .add(&S::restitution, {.key = "restitution",
                               .label = "Restitution",
                               .range = {0, 1},
                               .help = "The share of the closing speed that a bounce gives back. "
                                       "Between two particles, the smaller counts."})
        .add(&S::friction, {.key = "friction",
                            .label = "Friction",
                            .range = amounts,
                            .help = "Coulomb's coefficient. Between two bodies the smaller counts.",
                            .usualMax = 1.5})
        .add(&S::collide,
             {.key = "collide",
              .label = "Collide",
              .help = "Two objects meet when both say so. Its own particles then meet too."})
        .add(&S::contact,
             {.key = "contact",
              .label = "Contact",
              .help = "Whether a wall or an obstacle changes the velocity at once, or pushes back "
                      "like a spring."},
             choiceCodec<ContactModel>({{ContactModel::Impulse, "impulse", "Impulse"},
                                        {ContactModel::Penalty, "penalty", "Penalty"}}))
        .add(&S::contactStiffness, {.key = "contact_stiffness",
                                    .label = "Stiffness",
                                    .unit = "N/m",
                                    .range = {0, 1e15, true},
                                    .help = "The push is this times the depth.",
                                    .when = {"contact", {"penalty"}}})
        .add(&S::onImpact,
             {.key = "on_impact",
              .label = "On impact",
              .help = "What a particle does at a wall or an obstacle. One that is stuck rides with "
                      "its surface, and no longer meets other bodies."},
             choiceCodec<OnImpact>({{OnImpact::Bounce, "bounce", "Bounce"},
                                    {OnImpact::Die, "die", "Die"},
                                    {OnImpact::Stick, "stick", "Stick"}}))
        .add(&S::lifetime, {.key = "lifetime",
                            .label = "Lifetime",
                            .unit = "s",
                            .range = amounts,
                            .help = "When a particle is removed. 0 is never.",
                            .zeroMeans = "For ever"})
        .add(&S::draw, {.key = "draw", .label = "Draw", .help = "Points are much quicker to draw."},
             choiceCodec<S::Draw>(
                 {{S::Draw::Spheres, "spheres", "Spheres"}, {S::Draw::Points, "points", "Points"}}))
        .add(&S::colorBy,
             {.key = "color_by",
              .label = "Colour by",
              .help = "The object's colour, blue to red by speed, or a change over the lifetime."},
             choiceCodec<S::ColorBy>({{S::ColorBy::Object, "object", "Object"},
                                      {S::ColorBy::Speed, "speed", "Speed"},
                                      {S::ColorBy::Age, "age", "Age"}}))
        .add(&S::topSpeed, {.key = "top_speed",
                            .label = "Red at",
                            .unit = "m/s",
                            .range = Range::positive(),
                            .help = "A particle at rest is blue, and one this fast is red.",
                            .when = {"color_by", {"speed"}}})
        .add(&S::endColor, {.key = "end_color",
                            .label = "End colour",
                            .help = "At the end of its lifetime, or after 10 s if it has none.",
                            .when = {"color_by", {"age"}}})
        .add(&S::endSize, {.key = "end_size",
                           .label = "End size",
                           .range = {0, 1000},
                           .help = "How many times its radius it is drawn at the end of its "
                                   "lifetime. It collides at its own radius throughout."})
        .add(&S::trail, {.key = "trail",
                         .label = "Trail",
                         .unit = "s",
                         .range = {0, 600},
                         .help = "How much of its past is traced."})
        .section({"Body"},
                 {"radius", "mass", "restitution", "friction", "collide", "on_impact", "lifetime"})
        .section({"Contact model", true}, {"contact", "contact_stiffness"})
        .section({"Look"}, {"draw", "color_by", "top_speed", "end_color", "end_size", "trail"});
}

PropertyTable<LaunchSettings> launchTable(bool restarts) {
    using S = LaunchSettings;
    return PropertyTable<S>()
        .add(&S::speed, {.key = "speed",
                         .label = "Speed",
                         .unit = "m/s",
                         .range = {0, limits::magnitude},
                         .help = "At which particles start.",
                         .restarts = restarts})
        .add(&S::speedNoise, {.key = "speed_noise",
                              .label = "Speed noise",
                              .range = {0, 1},
                              .help = "Each starts up to this share faster or slower.",
                              .restarts = restarts});
}

} // namespace shoal
