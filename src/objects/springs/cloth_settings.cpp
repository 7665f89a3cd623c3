#include "objects/springs/cloth_settings.h"

#include "core/text.h"
#include "scene/property_check.h"

#include <numeric>
#include <set>

namespace shoal {
namespace {

Codec<Value> pinsCodec() {
    const Property id{
        .label = "Pin", .range = {0, limits::magnitude}, .shape = {PropertyKind::Whole}};
    return {{.kind = PropertyKind::Choice,
             .choices = {{"top_edge", "Top edge"},
                         {"top_corners", "Top corners"},
                         {"corners", "Four corners"},
                         {"none", "None"}},
             .fields = {id}},
            std::identity(),
            std::identity()};
}

/// Notes the resolution in which the pins were listed, so that they keep their places on the sheet.
Value withPinsInPlace(const KeyEdit& edit) {
    if (edit.after["pins"].items().empty() || !edit.after["pin_resolution"].is(Value::Kind::Null)) {
        return edit.after;
    }
    const Value* old = edit.before.find("resolution");
    return edit.after.with("pin_resolution", old ? *old : toValue(ClothSettings().resolution));
}

} // namespace

std::vector<int> ClothSettings::pinnedIds() const {
    std::vector<int> ids;
    if (pins.text() == "top_edge") {
        ids.resize(std::size_t(resolution.x));
        std::iota(ids.begin(), ids.end(), 0);
    } else if (pins.text() == "top_corners") {
        ids = {0, resolution.x - 1};
    } else if (pins.text() == "corners") {
        ids = {0, resolution.x - 1, resolution.x * (resolution.y - 1),
               resolution.x * resolution.y - 1};
    }
    std::set<int> listed;
    for (const Value& id : pins.items()) {
        listed.insert(int(id.number()));
    }
    // Each pin goes to the nearest node. Neighbouring pins stay joined by pins.
    const Cell old = pinResolution.value_or(resolution);
    const auto nearest = [](int index, int from, int to) {
        return int(std::lround(double(index) * (to - 1) / (from - 1)));
    };
    for (const int id : listed) {
        const Cell cell{id % old.x, id / old.x};
        const bool joinsRight = cell.x + 1 < old.x && listed.contains(id + 1);
        const bool joinsDown = listed.contains(id + old.x);
        const Cell first{nearest(cell.x, old.x, resolution.x),
                         nearest(cell.y, old.y, resolution.y)};
        const Cell last{nearest(cell.x + int(joinsRight), old.x, resolution.x),
                        nearest(cell.y + int(joinsDown), old.y, resolution.y)};
        const bool joinsAll = listed.contains(id + old.x + 1);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= (y == first.y || joinsAll ? last.x : first.x); ++x) {
                ids.push_back(y * resolution.x + x);
            }
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

const PropertyTable<ClothSettings>& clothTable() {
    using S = ClothSettings;
    const Range amounts{0, limits::magnitude};
    static const auto table =
        PropertyTable<S>()
            .add(&S::size, {.key = "size",
                            .label = "Size",
                            .unit = "m",
                            .range = amounts,
                            .help = "Its width along its x axis, and its height down its y axis.",
                            .restarts = true,
                            .follows = Follows::Size})
            .add(&S::resolution, {.key = "resolution",
                                  .label = "Resolution",
                                  .range = {2, limits::clothSide},
                                  .help = "Its columns and rows of nodes.",
                                  .restarts = true,
                                  .completeEdit = withPinsInPlace})
            .add(&S::mass, {.key = "mass",
                            .label = "Mass",
                            .unit = "kg",
                            .range = {1e-9, limits::magnitude},
                            .help = "Of the whole cloth."})
            .add(&S::pins,
                 {.key = "pins",
                  .label = "Pins",
                  .help = "The nodes that stay where they are. The Pin tool sets and frees them "
                          "one by one."},
                 pinsCodec())
            .add(&S::pinResolution,
                 {.key = "pin_resolution",
                  .label = "Pins count in",
                  .range = {2, limits::clothSide},
                  .help = "The resolution in which the ids in pins count, if it is not the cloth's "
                          "own. Each pin then goes to the nearest node."},
                 optionalCodec<Cell>())
            .add(&S::stiffness, {.key = "stiffness",
                                 .label = "Stiffness",
                                 .unit = "N/m",
                                 .range = {1e-9, 1e15},
                                 .help = "Of each thread. Threads pull, but never push."})
            .add(&S::shearStiffness, {.key = "shear_stiffness",
                                      .label = "Shear stiffness",
                                      .unit = "N/m",
                                      .range = {0, 1e15},
                                      .help = "Across each cell's diagonals. With 0 it is a net."})
            .add(&S::bendStiffness,
                 {.key = "bend_stiffness",
                  .label = "Bend stiffness",
                  .unit = "N·m",
                  .range = amounts,
                  .help =
                      "The bending rigidity of the sheet, at any resolution. With 0 it is limp."})
            .add(&S::tearStrain,
                 {.key = "tear_strain",
                  .label = "Tear strain",
                  .range = amounts,
                  .help = "A thread that is stretched by more than this share tears. 0 is never.",
                  .zeroMeans = "Never"})
            .add(&S::thickness, {.key = "thickness",
                                 .label = "Thickness",
                                 .unit = "m",
                                 .range = amounts,
                                 .help = "How far it keeps from other things, on each side."})
            .add(&S::friction,
                 {.key = "friction",
                  .label = "Friction",
                  .range = amounts,
                  .help = "Coulomb's coefficient. Against another object the smaller counts.",
                  .usualMax = 1.5})
            .add(&S::collide, {.key = "collide",
                               .label = "Collide",
                               .help = "Two objects meet when both say so."})
            .add(&S::selfCollide, {.key = "self_collide",
                                   .label = "Self-collide",
                                   .help = "Whether it meets itself."})
            .add(&S::exposure,
                 {.key = "exposure",
                  .label = "Exposure",
                  .range = {1e-9, limits::magnitude},
                  .help = "How many times in all a force in newtons acts on it, such as a wind's. "
                          "The force is shared among its nodes."})
            .add(&S::substeps,
                 {.key = "substeps",
                  .label = "Sub-steps",
                  .range = {0, 10'000},
                  .help = "In 1/60 s. With 0, enough that its own weight hardly stretches it.",
                  .zeroMeans = "Auto"})
            .add(&S::draw,
                 {.key = "draw", .label = "Draw", .help = "Either is coloured by stress."},
                 choiceCodec<S::Draw>({{S::Draw::Surface, "surface", "Surface"},
                                       {S::Draw::Threads, "threads", "Threads"}}))
            .section({"Fabric"},
                     {"mass", "stiffness", "shear_stiffness", "bend_stiffness", "tear_strain"})
            .section({"Contact"}, {"thickness", "friction", "collide", "self_collide"})
            .section({"Fine tuning", true}, {"pin_resolution", "exposure", "substeps"});
    return table;
}

void checkClothRules(const Value& keys, PropertyCheck& check) {
    const ClothSettings cloth = clothTable().read(keys);
    if (cloth.size.x == 0 || cloth.size.y == 0) {
        check.report(Severity::Error, keys["size"], "size",
                     "its width and its height must be above 0");
    }
    const Cell counted = cloth.pinResolution.value_or(cloth.resolution);
    const int nodes = counted.x * counted.y;
    for (const Value& id : cloth.pins.items()) {
        if (id.number() >= nodes) {
            check.report(Severity::Error, keys["pins"], "pins",
                         concat("ids go from 0 to ", nodes - 1, ", found ", id.digits()));
            return;
        }
    }
}

Value::Members clothKeysForVersion1(const Value& keys) {
    const Cell usual = ClothSettings().resolution;
    const Value::Items& sides = keys["resolution"].items();
    const double nodes =
        sides.size() == 2 ? sides[0].number() * sides[1].number() : usual.x * usual.y;
    return {{"exposure", std::clamp(nodes, 1.0, limits::magnitude)}};
}

} // namespace shoal
