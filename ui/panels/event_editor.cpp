#include "panels/event_editor.h"

#include "document/insertion_point.h"
#include "kit/actions.h"
#include "scene/object_text.h"
#include "scene/validation.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGridLayout>

namespace shoal {
namespace {

/// What an event does, in the order in which the first box lists it.
enum class Deed { SwitchOn, SwitchOff, Set, Add, Remove, Other };

Deed deedOf(const Value& event) {
    const std::string& verb = event["do"].text();
    if (verb == "set" && event["key"].text() == "enabled") {
        return event["value"].flag() ? Deed::SwitchOn : Deed::SwitchOff;
    }
    return verb == "set"      ? Deed::Set
           : verb == "add"    ? Deed::Add
           : verb == "remove" ? Deed::Remove
                              : Deed::Other;
}

Value setting(const std::string& object, const std::string& key, const Value& value) {
    return Value::record({{"do", "set"}, {"object", object}, {"key", key}, {"value", value}});
}

/// Fills in the defaults of a record's fields. Within an event, no table would supply them.
Value withAllFields(Value value, const Property& property) {
    for (const Property& field :
         value.is(Value::Kind::Record) ? property.shape.fields : Properties()) {
        const Value* written = value.find(field.key);
        value = value.with(field.key, withAllFields(written ? *written : field.fallback, field));
    }
    return value;
}

/// The objects that an event can act on, and the choices that lead to each event.
class EventChoices {
public:
    explicit EventChoices(const Binding& binding)
        : m_document(*binding.document), m_scene(m_document.scene()),
          m_owner(binding.targets.front()) {}

    /// Returns the keys of the named object, or of the world, that a run can change.
    std::vector<const Property*> settableKeysOf(const std::string& name) const {
        std::vector<const Property*> keys;
        const bool isWorld = name == worldName;
        const SceneObject* object = m_scene.find(name);
        for (const Property& property : propertiesOf(name)) {
            if ((!object || applies(property, propertiesOf(name), object->keys)) &&
                property.key != "enabled" && property.key != animateKey &&
                !(isWorld && property.restarts) &&
                property.shape.kind != PropertyKind::CharacterGrid &&
                !findEventList({&property, 1})) {
                keys.push_back(&property);
            }
        }
        return keys;
    }

    Properties propertiesOf(const std::string& name) const {
        const SceneObject* object = m_scene.find(name);
        return object              ? m_document.schema().propertiesOf(*object)
               : name == worldName ? worldTable().properties()
                                   : Properties();
    }

    /// Sets a key to the value that it has now. An object without a motion gets a path that leads
    /// up, as a door's would.
    Value settingOf(const std::string& name, const Property& property) const {
        const SceneObject* object = m_scene.find(name);
        const Value& keys = object ? object->keys : m_scene.world;
        Value value = valueAt(keys, propertiesOf(name), KeyPath(property.key));
        if (property.key == "motion" && value.is(Value::Kind::Null)) {
            const Vec3 raised = toVector(keys["position"]) + Vec3(0, 2, 0);
            value = Value::record(
                {{"kind", "path"}, {"points", Value::list({toValue(raised)})}, {"loop", false}});
        }
        return setting(name, property.key, withAllFields(value, property));
    }

    /// Returns the labels of the second box for a deed, each with the event that it stands for.
    std::vector<std::pair<QString, std::function<Value()>>> targetsOf(Deed deed) const {
        std::vector<std::pair<QString, std::function<Value()>>> targets;
        for (const TypeSchema& type :
             deed == Deed::Add ? m_document.schema().types() : std::span<const TypeSchema>()) {
            if (type.hasPlace && !type.holdsChildren) {
                targets.emplace_back(
                    Document::tr("a new %1").arg(QString::fromStdString(type.label).toLower()),
                    [this, &type] { return additionOf(type); });
            }
        }
        for (const SceneObject& object : m_scene.objects) {
            if (const QString name = QString::fromStdString(object.name); object.id != m_owner) {
                targets.emplace_back(deed == Deed::Add ? Document::tr("a copy of %1").arg(name)
                                                       : name,
                                     [this, deed, &object] { return eventOn(deed, object); });
            }
        }
        if (deed == Deed::Set) {
            targets.emplace_back(QString::fromUtf8(worldName),
                                 [this] { return firstSettingOf(std::string(worldName)); });
        }
        return targets;
    }

    /// Returns an event with that deed, on the object of this name if possible.
    std::optional<Value> eventFor(Deed deed, const std::string& name) const {
        const auto targets = targetsOf(deed);
        const auto same = std::ranges::find(targets, QString::fromStdString(name),
                                            [](const auto& each) { return each.first; });
        return targets.empty()
                   ? std::nullopt
                   : std::optional((same == targets.end() ? targets.front() : *same).second());
    }

private:
    Value firstSettingOf(const std::string& name) const {
        const std::vector<const Property*> keys = settableKeysOf(name);
        return keys.empty() ? setting(name, "enabled", true) : settingOf(name, *keys.front());
    }

    static Value addition(const Value& object) {
        return Value::record({{"do", "add"}, {"value", object}});
    }

    Value additionOf(const TypeSchema& type) const {
        const WorldSettings world = worldTable().read(m_scene.world);
        const auto& starterKeys = m_document.catalog().runtimeOf(type.name)->starterKeys;
        const Value keys =
            starterKeys(findInsertionPoint(m_scene, m_document.schema(), world, type.name, {}));
        return addition(keys.with("type", type.name));
    }

    Value eventOn(Deed deed, const SceneObject& object) const {
        switch (deed) {
        case Deed::Set:
            return firstSettingOf(object.name);
        case Deed::Add:
            return addition(writeObjects(m_scene.subtree(object.id), m_document.schema())
                                .items()
                                .front()
                                .without("name")
                                .without("enabled"));
        case Deed::Remove:
            return Value::record({{"do", "remove"}, {"object", object.name}});
        default:
            return setting(object.name, "enabled", deed == Deed::SwitchOn);
        }
    }

    const Document& m_document;
    const Scene& m_scene;
    ObjectId m_owner;
};

class EventEditor final : public QWidget {
public:
    explicit EventEditor(Binding binding) : m_binding(std::move(binding)) {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(3);
        grid->addWidget(m_deed, 0, 0);
        grid->addWidget(m_target, 0, 1);
        grid->addWidget(m_key, 1, 0, 1, 2);
        for (const auto& [box, part] :
             {std::pair(m_deed, "do"), {m_target, "object"}, {m_key, "key"}}) {
            box->setObjectName(QString::fromStdString(toText(m_binding.path / part)));
            box->setFocusPolicy(Qt::TabFocus);
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            box->view()->setTextElideMode(Qt::ElideNone);
        }
        m_deed->addItems({Document::tr("Switch on"), Document::tr("Switch off"),
                          Document::tr("Set"), Document::tr("Add"), Document::tr("Remove")});
        connect(m_deed, &QComboBox::activated, this, [this](int index) {
            choose(EventChoices(m_binding).eventFor(Deed(index), shownEvent()["object"].text()));
        });
        connect(m_target, &QComboBox::activated, this, [this](int index) {
            choose(EventChoices(m_binding)
                       .targetsOf(deedOf(shownEvent()))[std::size_t(index)]
                       .second());
        });
        connect(m_key, &QComboBox::activated, this, [this](int index) {
            const EventChoices choices(m_binding);
            const std::string name = shownEvent()["object"].text();
            choose(choices.settingOf(name, *choices.settableKeysOf(name)[std::size_t(index)]));
        });
    }

    void refresh() {
        const Value event = shownEvent();
        const Deed deed = deedOf(event);
        const EventChoices choices(m_binding);
        const auto fill = [](QComboBox* box, const QStringList& items, const QString& current) {
            box->clear();
            box->setPlaceholderText(current);
            box->addItems(items);
            box->setCurrentIndex(int(items.indexOf(current)));
        };
        m_deed->setPlaceholderText(QString::fromStdString(event["do"].text()));
        m_deed->setCurrentIndex(deed == Deed::Other ? -1 : int(deed));
        QStringList targets;
        for (const auto& [label, make] : choices.targetsOf(deed)) {
            targets << label;
        }
        const TypeSchema* added = m_binding.document->schema().find(event["value"]["type"].text());
        fill(m_target, targets,
             deed == Deed::Add && added
                 ? Document::tr("a new %1").arg(QString::fromStdString(added->label).toLower())
                 : QString::fromStdString(event["object"].text()));
        m_target->setEnabled(deed != Deed::Other);
        QStringList keys;
        QString key = QString::fromStdString(event["key"].text());
        for (const Property* property : choices.settableKeysOf(event["object"].text())) {
            keys << QString::fromStdString(property->label);
            key = property->key == event["key"].text() ? keys.back() : key;
        }
        fill(m_key, keys, key);
        m_key->setVisible(deed == Deed::Set);
    }

private:
    Value shownEvent() const { return m_binding.common().value_or(Value()); }

    void choose(const std::optional<Value>& event) {
        commitPendingInput();
        event ? m_binding.set(event)
              : m_binding.refuse(Document::tr("there is no other object yet"));
        refresh();
    }

    Binding m_binding;
    QComboBox* m_deed = new QComboBox;
    QComboBox* m_target = new QComboBox;
    QComboBox* m_key = new QComboBox;
};

} // namespace

ValueEditor eventEditor(const Binding& binding) {
    auto* editor = new EventEditor(binding);
    return {editor, [editor] { editor->refresh(); }};
}

std::vector<Binding> valuesOfEvent(const Binding& binding) {
    const Value event = binding.common().value_or(Value());
    std::vector<Binding> values;
    const auto add = [&](Binding part, const Property* property) {
        if (property && property->shape.kind != PropertyKind::CharacterGrid) {
            part.property = property;
            part.label = QString::fromStdString(property->label);
            values.push_back(std::move(part));
        }
    };
    if (deedOf(event) == Deed::Set) {
        add(binding / "value",
            findProperty(EventChoices(binding).propertiesOf(event["object"].text()),
                         event["key"].text()));
    } else if (const TypeSchema* type =
                   binding.document->schema().find(event["value"]["type"].text())) {
        for (const Property& property : type->properties) {
            if (event["value"].find(property.key) && property.key != animateKey) {
                add(binding / "value" / property.key, &property);
            }
        }
    }
    return values;
}

/// It prefers an object that is switched off, since that is probably waiting for this trigger.
Value starterEvent(const Binding& binding) {
    const EventChoices choices(binding);
    for (const SceneObject& object : binding.document->scene().objects) {
        if (object.keys["enabled"] == Value(false) && object.id != binding.targets.front()) {
            return setting(object.name, "enabled", true);
        }
    }
    return *choices.eventFor(Deed::Set, {});
}

} // namespace shoal
