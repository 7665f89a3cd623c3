#include "panels/binding.h"

#include "document/animation_edits.h"
#include "document/operations.h"
#include "scene/validation.h"

namespace shoal {
namespace {

bool exists(const Scene& scene, ObjectId id) {
    return id < ObjectId::FirstObject || scene.find(id);
}

/// A component can only be set in a vector or a pair. If the value is something else, such as null
/// or a mistake in the file, it is first replaced with zeros.
void ensureVector(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path) {
    const Properties properties = schema.propertiesOf(scene, id);
    const Property* property = findProperty(properties, path);
    const KeyPath parent = path.parent();
    if (property && parent != path && findProperty(properties, parent) == property &&
        valueAt(scene.keysOf(id), properties, parent).items().size() < 2) {
        setValue(scene, schema, id, parent, Value::list({0, 0}));
    }
}

/// Returns the animation with keyframes that gives the key, or the vector that it is part of, its
/// value.
std::optional<KeyPath> keyframedPathOf(const Scene& scene, const Schema& schema, ObjectId id,
                                       const KeyPath& path) {
    const Value& keys = scene.keysOf(id);
    for (const KeyPath& each : {path, path.parent()}) {
        const std::optional<std::size_t> index = animationIndexOf(keys, each);
        if (index && keys[animateKey].items()[*index].find("keyframes") &&
            !hasErrors(checkKeys(scene, schema, id))) {
            return each;
        }
    }
    return std::nullopt;
}

} // namespace

Binding Binding::operator/(const KeyPath::Step& step) const {
    return {document, targets, path / step, property, label};
}

std::vector<Value> Binding::values() const {
    const Scene& scene = document->scene();
    std::vector<Value> result;
    for (const ObjectId id : targets) {
        if (exists(scene, id)) {
            const Properties properties = document->schema().propertiesOf(scene, id);
            const Value keys =
                keyframedPathOf(scene, document->schema(), id, path)
                    ? withKeyframesApplied(scene.keysOf(id), properties, document->playhead())
                    : scene.keysOf(id);
            result.push_back(valueAt(keys, properties, path));
        }
    }
    return result;
}

std::optional<Value> Binding::common() const {
    const std::vector<Value> all = values();
    const bool alike = !all.empty() && std::ranges::count(all, all.front()) == std::ssize(all);
    return alike ? std::optional(all.front()) : std::nullopt;
}

bool Binding::isDefault() const {
    const Scene& scene = document->scene();
    return std::ranges::all_of(targets, [&](ObjectId id) {
        const Properties properties = document->schema().propertiesOf(scene, id);
        const Property* own = findProperty(properties, path);
        return !own || valueAt(scene.keysOf(id), properties, path) == own->fallback;
    });
}

void Binding::set(const std::optional<Value>& value) const {
    const auto* component = std::get_if<std::size_t>(&path.steps().back());
    const bool isVector = property->shape.kind == PropertyKind::Vector ||
                          property->shape.kind == PropertyKind::WholePair;
    document->edit(value ? historyLabel() : historyLabel(Document::tr("Reset")),
                   assigning(std::vector(targets.size(), value)),
                   component && isVector
                       ? Document::Series{QString::fromStdString(toText(path.parent())), *component}
                       : Document::Series());
}

void Binding::setEach(const std::function<Value(const Value& old)>& change, bool repeats) const {
    std::vector<std::optional<Value>> changed;
    std::ranges::transform(values(), std::back_inserter(changed), change);
    document->edit(historyLabel(), assigning(std::move(changed)),
                   {repeats ? QString::fromStdString(toText(path) + " in steps") : QString()});
}

Document::Change Binding::assigning(std::vector<std::optional<Value>> values) const {
    return [binding = *this, values = std::move(values),
            time = document->playhead()](Scene& scene) {
        const Schema& schema = binding.document->schema();
        for (std::size_t next = 0; const ObjectId id : binding.targets) {
            if (exists(scene, id)) {
                const std::optional<KeyPath> keyframed =
                    keyframedPathOf(scene, schema, id, binding.path);
                if (keyframed) {
                    // The other components of a vector keep the values that are shown.
                    const Properties properties = schema.propertiesOf(scene, id);
                    const Value shown = withKeyframesApplied(scene.keysOf(id), properties, time);
                    setValue(scene, schema, id, *keyframed, valueAt(shown, properties, *keyframed));
                }
                ensureVector(scene, schema, id, binding.path);
                setChecked(scene, schema, id, binding.path, values[next++]);
                if (keyframed) {
                    setKeyframe(scene, schema, id, *keyframed, time);
                }
            }
        }
    };
}

QString Binding::historyLabel(const QString& verb) const {
    const bool isOfObjects = !targets.empty() && targets.front() >= ObjectId::FirstObject;
    return isOfObjects ? document->labelFor(Document::tr("%1 %2 of").arg(verb, label), targets)
                       : verb + ' ' + label;
}

void Binding::refuse(const QString& cause) const {
    emit document->refused(label + ": " + cause);
}

} // namespace shoal
