#include "scene/description.h"

#include "core/text.h"
#include "scene/validation.h"

namespace shoal {
namespace {

Codec<CameraSettings> cameraCodec() {
    using S = CameraSettings;
    return PropertyTable<S>()
        .add(&S::view,
             {.key = "view", .label = "View", .help = "All but the perspective are orthographic."},
             choiceCodec<CameraView>({{CameraView::Perspective, "perspective", "Perspective"},
                                      {CameraView::Top, "top", "Top"},
                                      {CameraView::Front, "front", "Front"},
                                      {CameraView::Side, "side", "Side"}}))
        .add(&S::target, {.key = "target",
                          .label = "Target",
                          .unit = "m",
                          .help = "The point that it looks at."})
        .add(&S::distance,
             {.key = "distance",
              .label = "Distance",
              .unit = "m",
              .range = {1e-4, 1e10},
              .help = "The distance from the target. The view is two thirds of this in height."})
        .add(&S::yaw, {.key = "yaw",
                       .label = "Yaw",
                       .unit = "°",
                       .help = "Round the y axis, from the front."})
        .add(&S::pitch, {.key = "pitch",
                         .label = "Pitch",
                         .unit = "°",
                         .range = {-90, 90},
                         .help = "How steeply it looks down."})
        .codec();
}

Codec<PinnedSlider> sliderCodec() {
    using S = PinnedSlider;
    return PropertyTable<S>()
        .add(&S::object, {.key = "object", .label = "Object", .help = "Its name, or world."})
        .add(&S::key,
             {.key = "key", .label = "Key", .help = "A numeric key, such as mass or gravity[1]."})
        .add(&S::min, {.key = "min", .label = "Min", .help = "The value at the slider's left end."})
        .add(&S::max,
             {.key = "max", .label = "Max", .help = "The value at the slider's right end."})
        .codec();
}

Codec<std::string> toolCodec(std::span<const ToolName> tools) {
    std::vector<Option<std::string>> choices;
    for (const ToolName& tool : tools) {
        choices.push_back({choices.empty() ? "" : tool.word, tool.word, tool.label});
    }
    return choiceCodec<std::string>(choices);
}

} // namespace

PropertyTable<Description> makeDescriptionTable(std::span<const ToolName> tools) {
    using S = Description;
    return PropertyTable<S>()
        .add(&S::title, {.key = "title", .label = "Title", .help = "What the scene is called."})
        .add(&S::topic,
             {.key = "topic", .label = "Topic", .help = "The heading that it is listed under."})
        .add(&S::notes,
             {.key = "notes", .label = "Notes", .help = "What it shows, and what to try."},
             paragraphsCodec())
        .add(&S::tool,
             {.key = "tool",
              .label = "First tool",
              .help = "The viewport's tool that it opens with."},
             toolCodec(tools))
        .add(&S::camera,
             {.key = "camera",
              .label = "Own camera",
              .help = "The view that it opens and renders with. Without one, all of it is in "
                      "sight."},
             optionalCodec(cameraCodec()))
        .add(&S::sliders,
             {.key = "sliders",
              .label = "Sliders",
              .help = "Numbers that are pinned below the view."},
             listCodec(sliderCodec(), {.label = "Slider"}));
}

Description descriptionOf(const Scene& scene, const Schema& schema) {
    Value valid = scene.description;
    for (const Property& property : schema.descriptionTable().properties()) {
        if (hasErrors(checkKey(scene, schema, ObjectId::Description, property.key))) {
            valid = valid.without(property.key);
        }
    }
    return schema.descriptionTable().read(valid);
}

const Property& propertyOf(const PinnedSlider& slider, const Scene& scene, const Schema& schema) {
    const SceneObject* object = scene.find(slider.object);
    if (!object && slider.object != worldName) {
        throw Error({.cause = noSuchObject(scene, slider.object)});
    }
    const ObjectId id = object ? object->id : ObjectId::World;
    const Properties properties = schema.propertiesOf(scene, id);
    const KeyPath path = KeyPath::parse(slider.key);
    const Property* property = findProperty(properties, path);
    if (!property || !valueAt(scene.keysOf(id), properties, path).is(Value::Kind::Number)) {
        throw Error(
            {.cause = concat(inQuotes(slider.object), " has no number ", inQuotes(slider.key),
                             property ? "" : didYouMean(slider.key, keysOf(properties)))});
    }
    if (slider.min >= slider.max) {
        throw Error({.cause = "its \"min\" must be below its \"max\""});
    }
    return *property;
}

} // namespace shoal
