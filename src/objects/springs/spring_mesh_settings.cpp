#include "objects/springs/spring_mesh_settings.h"

#include "core/text.h"
#include "scene/property_check.h"

namespace shoal {
namespace {

constexpr Range amounts{0, limits::magnitude};
constexpr Range stiffnesses{0, 1e15};
constexpr Range frequencies{0, 100};

Codec<NodeSettings> nodeCodec() {
    using S = NodeSettings;
    return PropertyTable<S>()
        .add(&S::position, {.key = "position",
                            .label = "Position",
                            .unit = "m",
                            .help = "Relative to the object."})
        .add(&S::velocity,
             {.key = "velocity", .label = "Velocity", .unit = "m/s", .help = "At the start."})
        .add(&S::mass, {.key = "mass",
                        .label = "Mass",
                        .unit = "kg",
                        .range = {1e-9, limits::magnitude},
                        .help = "Of this node."})
        .add(&S::pinned,
             {.key = "pinned", .label = "Pinned", .help = "A pinned node stays where it is."})
        .codec();
}

Codec<SpringSettings> springCodec() {
    using S = SpringSettings;
    return PropertyTable<S>()
        .add(&S::a, {.key = "a", .label = "From node", .range = amounts, .help = "Counted from 0."})
        .add(&S::b, {.key = "b", .label = "To node", .range = amounts, .help = "Counted from 0."})
        .add(&S::restLength,
             {.key = "rest_length",
              .label = "Rest length",
              .unit = "m",
              .range = amounts,
              .help = "Without one, its length at the start."},
             optionalCodec<double>())
        .add(&S::stiffness,
             {.key = "stiffness",
              .label = "Stiffness",
              .unit = "N/m",
              .range = stiffnesses,
              .help = "Without one, the mesh's."},
             optionalCodec<double>())
        .add(&S::damping,
             {.key = "damping",
              .label = "Damping",
              .unit = "N·s/m",
              .range = stiffnesses,
              .help = "Without one, the mesh's."},
             optionalCodec<double>())
        .add(&S::amplitude,
             {.key = "amplitude",
              .label = "Amplitude",
              .range = {0, 1},
              .help = "Above 0 it is a muscle, whose rest length swings by this share."})
        .add(&S::frequency,
             {.key = "frequency",
              .label = "Frequency",
              .unit = "Hz",
              .range = frequencies,
              .help = "Of a muscle. Without one, the mesh's."},
             optionalCodec<double>())
        .add(&S::phase, {.key = "phase",
                         .label = "Phase",
                         .unit = "°",
                         .help = "How far ahead a muscle is in its beat."})
        .codec();
}

} // namespace

const PropertyTable<SpringMeshSettings>& springMeshTable() {
    using S = SpringMeshSettings;
    static const auto table =
        PropertyTable<S>()
            .add(&S::stiffness, {.key = "stiffness",
                                 .label = "Stiffness",
                                 .unit = "N/m",
                                 .range = stiffnesses,
                                 .help = "Of each spring that states none."})
            .add(&S::damping, {.key = "damping",
                               .label = "Damping",
                               .unit = "N·s/m",
                               .range = stiffnesses,
                               .help = "Of each spring that states none."})
            .add(&S::frequency, {.key = "frequency",
                                 .label = "Frequency",
                                 .unit = "Hz",
                                 .range = frequencies,
                                 .help = "Of each muscle that states none."})
            .add(&S::radius, {.key = "radius",
                              .label = "Radius",
                              .unit = "m",
                              .range = Range::positive(),
                              .help = "Of each node, and of each spring as a rod."})
            .add(&S::restitution, {.key = "restitution",
                                   .label = "Restitution",
                                   .range = {0, 1},
                                   .help = "Against another object the smaller counts."})
            .add(&S::friction, {.key = "friction",
                                .label = "Friction",
                                .range = amounts,
                                .help = "Coulomb's coefficient. Nothing walks without it.",
                                .usualMax = 1.5})
            .add(&S::collide, {.key = "collide",
                               .label = "Collide",
                               .help = "Two objects meet when both say so."})
            .add(&S::selfCollide,
                 {.key = "self_collide",
                  .label = "Self-collide",
                  .help = "Whether its nodes meet each other, where no spring joins them."})
            .add(&S::integrator,
                 {.key = "integrator",
                  .label = "Integrator",
                  .help = "Auto is accurate and never blows up. The others are as in a textbook, "
                          "flaws and all."},
                 choiceCodec<Integrator>(
                     {{Integrator::Auto, "auto", "Auto"},
                      {Integrator::Euler, "euler", "Explicit Euler"},
                      {Integrator::SemiImplicitEuler, "semi_implicit_euler", "Semi-implicit Euler"},
                      {Integrator::Verlet, "verlet", "Verlet"},
                      {Integrator::RungeKutta, "rk4", "Runge-Kutta 4"}}))
            .add(&S::substeps,
                 {.key = "substeps",
                  .label = "Sub-steps",
                  .range = {1, 10'000},
                  .help = "In each frame.",
                  .when = {"integrator", {"euler", "semi_implicit_euler", "verlet", "rk4"}}})
            .add(&S::fullStrain, {.key = "full_strain",
                                  .label = "Full colour at",
                                  .range = Range::positive(),
                                  .help = "The strain at which a spring is wholly red or blue."})
            .add(&S::draw,
                 {.key = "draw",
                  .label = "Springs as",
                  .help = "Auto draws a coil for each spring that stretches visibly, and a line "
                          "for a rod."},
                 choiceCodec<S::Draw>({{S::Draw::Auto, "auto", "Auto"},
                                       {S::Draw::Coils, "coils", "Coils"},
                                       {S::Draw::Lines, "lines", "Lines"}}))
            .add(&S::fill,
                 {.key = "fill",
                  .label = "Fill",
                  .help = "In 2D, whether the areas that its springs enclose are coloured."})
            .add(&S::nodes,
                 {.key = "nodes",
                  .label = "Nodes",
                  .help = "The Build tool edits them in the viewport."},
                 listCodec(nodeCodec(), {.label = "Node", .firstNumber = 0}))
            .add(&S::springs,
                 {.key = "springs",
                  .label = "Springs",
                  .help = "The Build tool edits them in the viewport."},
                 listCodec(springCodec(), {.label = "Spring", .firstNumber = 0}))
            .section({"Contact"}, {"radius", "restitution", "friction", "collide", "self_collide"})
            .section({"Look"}, {"full_strain", "draw", "fill"})
            .section({"Nodes and springs", true}, {"nodes", "springs"});
    return table;
}

void checkSpringMeshRules(const Value& keys, PropertyCheck& check) {
    const std::size_t nodes = keys["nodes"].items().size();
    const Value::Items& springs = keys["springs"].items();
    for (std::size_t i = 0; i < springs.size(); ++i) {
        const Value& spring = springs[i];
        for (const char* end : {"a", "b"}) {
            if (!spring.find(end) || spring[end].number() >= double(nodes)) {
                check.report(Severity::Error, spring, concat("springs[", i, "].", end),
                             concat("must be the index, from 0, of one of the ", nodes,
                                    " nodes, found ",
                                    spring.find(end) ? spring[end].digits() : "none"));
                return;
            }
        }
        if (spring["a"] == spring["b"]) {
            check.report(Severity::Error, spring, concat("springs[", i, "]"),
                         "joins a node to itself");
            return;
        }
    }
}

} // namespace shoal
