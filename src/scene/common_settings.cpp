#include "scene/common_settings.h"

namespace shoal {

PropertyTable<CommonSettings> commonTable(Color color, bool restartsWhenMoved) {
    using S = CommonSettings;
    return PropertyTable<S>({.color = color})
        .add(&S::position, {.key = "position",
                            .label = "Position",
                            .unit = "m",
                            .help = "Relative to its group, if it is in one.",
                            .restarts = restartsWhenMoved})
        .add(&S::rotation, {.key = "rotation",
                            .label = "Rotation",
                            .unit = "°",
                            .help = "Right-handed, about the fixed x, then y, then z axis.",
                            .restarts = restartsWhenMoved})
        .add(&S::color, {.key = "color", .label = "Colour", .help = "How it is drawn."})
        .add(&S::visible, {.key = "visible",
                           .label = "Visible",
                           .help = "A hidden object still takes part in the run."})
        .add(&S::enabled, {.key = "enabled",
                           .label = "Enabled",
                           .help = "An object that is switched off takes no part in the run."})
        .add(&S::animate, animateProperty(), animationsCodec());
}

} // namespace shoal
