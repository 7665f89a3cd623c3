#include "objects/obstacle/obstacle_settings.h"

namespace shoal {

const PropertyTable<ObstacleSettings>& obstacleTable() {
    using S = ObstacleSettings;
    const Range lengths{0, limits::magnitude};
    const Condition isMesh{"shape", {"mesh"}};
    static const auto table =
        PropertyTable<S>()
            .add(&S::shape,
                 {.key = "shape",
                  .label = "Shape",
                  .help = "Centred on its position. A mesh keeps its file's origin."},
                 choiceCodec<S::Form>({{S::Form::Box, "box", "Box"},
                                       {S::Form::Sphere, "sphere", "Sphere"},
                                       {S::Form::Capsule, "capsule", "Capsule"},
                                       {S::Form::Cylinder, "cylinder", "Cylinder"},
                                       {S::Form::Wedge, "wedge", "Wedge"},
                                       {S::Form::Mesh, "mesh", "Mesh"}}))
            .add(&S::size,
                 {.key = "size",
                  .label = "Size",
                  .unit = "m",
                  .range = lengths,
                  .help = "The full lengths of the edges. A wedge rises along its x axis.",
                  .when = {"shape", {"box", "wedge"}},
                  .follows = Follows::Size})
            .add(&S::radius, {.key = "radius",
                              .label = "Radius",
                              .unit = "m",
                              .range = Range::positive(),
                              .help = "From its centre, or from its axis.",
                              .when = {"shape", {"sphere", "capsule", "cylinder"}},
                              .follows = Follows::Size})
            .add(&S::height, {.key = "height",
                              .label = "Height",
                              .unit = "m",
                              .range = lengths,
                              .help = "Of the straight part, along its y axis.",
                              .when = {"shape", {"capsule", "cylinder"}},
                              .follows = Follows::Height})
            .add(&S::file, meshFileProperty(isMesh), fileCodec())
            .add(&S::fileUnits, fileUnitsProperty(isMesh))
            .add(&S::scale, {.key = "scale",
                             .label = "Scale",
                             .range = {1e-9, limits::magnitude},
                             .help = "Multiplies the size that the file gives it.",
                             .when = isMesh,
                             .follows = Follows::Size})
            .add(&S::solid,
                 {.key = "solid",
                  .label = "Solid",
                  .help =
                      "Whether nothing may start inside it. By itself a mesh is solid unless its "
                      "faces look inwards, which makes it a level.",
                  .when = isMesh},
                 choiceCodec<std::optional<bool>>({{std::nullopt, "auto", "Unless it is a level"},
                                                   {true, true, "Yes"},
                                                   {false, false, "No"}}))
            .add(&S::flipFaces, {.key = "flip_faces",
                                 .label = "Flip faces",
                                 .help = "Makes a level of a room whose faces look outwards.",
                                 .when = isMesh})
            .add(&S::cutHeight,
                 {.key = "cut_height",
                  .label = "Cut away above",
                  .unit = "m",
                  .help =
                      "What is above this height in the world is not drawn, so that you can see "
                      "into a building. Bodies still meet it.",
                  .when = isMesh},
                 optionalCodec<double>())
            .add(&S::opacity, {.key = "opacity",
                               .label = "Opacity",
                               .range = {0, 1},
                               .help = "Below 1 it is see-through."});
    return table;
}

} // namespace shoal
