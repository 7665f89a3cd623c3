#include "document/numeric_keys.h"

namespace shoal {

std::vector<PinnedSlider> numericKeysOf(const Document& document) {
    constexpr std::size_t mostObjects = 200;
    const Scene& scene = document.scene();
    std::vector<ObjectId> ids = document.selection();
    for (const SceneObject& object : scene.objects) {
        if (ids.size() < mostObjects && std::ranges::count(ids, object.id) == 0) {
            ids.push_back(object.id);
        }
    }
    ids.push_back(ObjectId::World);
    const std::vector<PinnedSlider> pinned = descriptionOf(scene, document.schema()).sliders;
    std::vector<PinnedSlider> keys = pinned;
    for (const ObjectId id : ids) {
        const Properties properties = document.schema().propertiesOf(scene, id);
        const std::string name =
            id == ObjectId::World ? std::string(worldName) : scene.find(id)->name;
        const auto add = [&](const KeyPath& path, const Range& range) {
            if (std::ranges::none_of(pinned, [&](const PinnedSlider& slider) {
                    return slider.object == name && slider.key == toText(path);
                })) {
                keys.push_back({name, toText(path), range.min, range.max});
            }
        };
        for (const Property& property : properties) {
            // Of a list, only the weights of items such as a flock's rules are offered.
            const KeyPath list(property.key);
            const Property* weight =
                property.shape.kind == PropertyKind::List
                    ? findProperty(properties, list / std::size_t{0} / "weight")
                    : nullptr;
            for (std::size_t i = 0; weight && i < scene.keysOf(id)[property.key].items().size();
                 ++i) {
                add(list / i / "weight", weight->range);
            }
            if ((property.shape.kind == PropertyKind::Number ||
                 property.shape.kind == PropertyKind::Whole) &&
                applies(property, properties, scene.keysOf(id))) {
                add(KeyPath(property.key), property.range);
            }
        }
    }
    return keys;
}

} // namespace shoal
