#include "scene/world_settings.h"

#include "core/text.h"
#include "scene/property_check.h"

namespace shoal {
namespace {

Option<spatial::IndexKind> indexOption(spatial::IndexKind kind, std::string label) {
    return {kind, std::string(toText(kind)), std::move(label)};
}

Codec<Water> waterCodec() {
    return PropertyTable<Water>()
        .add(
            &Water::color,
            {.key = "color", .label = "Colour", .help = "Near the surface. It darkens with depth."})
        .add(&Water::clarity,
             {.key = "clarity",
              .label = "Clarity",
              .unit = "m",
              .range = {1e-6, limits::magnitude},
              .help = "Through this much water a thing keeps about a third of its colour."})
        .codec();
}

} // namespace

PropertyTable<Box> boxTable(const Box& defaults) {
    return PropertyTable<Box>(defaults)
        .add(&Box::min, {.key = "min", .label = "Min", .unit = "m", .help = "The lowest corner."})
        .add(&Box::max, {.key = "max", .label = "Max", .unit = "m", .help = "The highest corner."});
}

const PropertyTable<WorldSettings>& worldTable() {
    using S = WorldSettings;
    static const auto table =
        PropertyTable<S>()
            .add(&S::dimensions,
                 {.key = "dimensions",
                  .label = "Dimensions",
                  .help = "A 2D world keeps everything in the plane z = 0, and ignores every z.",
                  .restarts = true},
                 choiceCodec<int>({{2, 2, "2D"}, {3, 3, "3D"}}))
            .add(&S::seed, {.key = "seed",
                            .label = "Seed",
                            .range = {-double(limits::wholeNumber), double(limits::wholeNumber)},
                            .help = "The source of all randomness in a run.",
                            .restarts = true})
            .add(&S::frameRate, {.key = "frame_rate",
                                 .label = "Frame rate",
                                 .unit = "Hz",
                                 .range = {0.01, 100'000},
                                 .help = "Frames per simulated second.",
                                 .restarts = true})
            .add(&S::gravity, {.key = "gravity",
                               .label = "Gravity",
                               .unit = "m/s²",
                               .help = "Acts on everything with mass; y is up."})
            .add(&S::boundary,
                 {.key = "boundary",
                  .label = "Boundary",
                  .help = "Whether bodies bounce off the bounds, come back in on the far side, "
                          "or leave."},
                 choiceCodec<Boundary>({{Boundary::Walls, "walls", "Walls"},
                                        {Boundary::Wrap, "wrap", "Wrap around"},
                                        {Boundary::Open, "open", "Open"}}))
            .add(&S::bounds,
                 {.key = "bounds", .label = "Bounds", .help = "The box that holds the world."},
                 boxTable(S().bounds).codec())
            .add(&S::water,
                 {.key = "water",
                  .label = "Water",
                  .help = "Draws the bounds as a tank. It changes only the picture."},
                 optionalCodec(waterCodec()))
            .add(&S::index,
                 {.key = "spatial_index",
                  .label = "Spatial index",
                  .help = "The structure that serves collisions and probes. It changes their "
                          "speed, and no result."},
                 choiceCodec<spatial::IndexKind>(
                     {indexOption(spatial::IndexKind::Auto, "Auto"),
                      indexOption(spatial::IndexKind::Array, "Array"),
                      indexOption(spatial::IndexKind::BinaryTree, "Binary tree"),
                      indexOption(spatial::IndexKind::PowerTree, "Quadtree or octree"),
                      indexOption(spatial::IndexKind::Grid, "Grid"),
                      indexOption(spatial::IndexKind::Sweep, "Sweep and prune")}))
            .add(&S::leafSize, {.key = "leaf_size",
                                .label = "Tree leaf size",
                                .range = {1, limits::particles},
                                .help = "A tree's leaf splits when it holds more bodies than this, "
                                        "and a node merges at half as many."})
            .add(
                &S::refreshThreshold,
                {.key = "refresh_threshold",
                 .label = "Tree delay",
                 .range = {0, limits::magnitude},
                 .help =
                     "How many refreshes in a row a tree's node waits before it splits or merges."})
            .add(&S::cellSize,
                 {.key = "cell_size",
                  .label = "Grid cell",
                  .unit = "m",
                  .range = {0, limits::magnitude},
                  .help = "The side of the grid's finest cells. 0 chooses it from the bodies.",
                  .zeroMeans = "Auto"})
            .add(&S::animate, animateProperty(), animationsCodec())
            .section({"Spatial index", true},
                     {"spatial_index", "leaf_size", "refresh_threshold", "cell_size"});
    return table;
}

double frameRateOf(const Value& keys) {
    const Property& property = *findProperty(worldTable().properties(), "frame_rate");
    const double written = keys[property.key].number();
    return property.range.contains(written) ? written : property.fallback.number();
}

void checkWorldRules(const Value& keys, PropertyCheck& check) {
    const WorldSettings world = worldTable().read(keys);
    for (int axis = 0; axis < world.dimensions; ++axis) {
        if (world.bounds.min[axis] >= world.bounds.max[axis]) {
            check.report(Severity::Error, keys["bounds"], "bounds",
                         concat("max must be above min along ", std::string(1, "xyz"[axis]),
                                ", found ", world.bounds.min, " to ", world.bounds.max));
            return;
        }
    }
}

} // namespace shoal
