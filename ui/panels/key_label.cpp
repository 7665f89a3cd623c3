#include "panels/key_label.h"

#include "document/animation_edits.h"
#include "kit/actions.h"
#include "panels/slider_strip.h"
#include "scene/edits.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace shoal {
namespace {

void addAnimationCommands(QMenu& menu, const Binding& binding) {
    Document& document = *binding.document;
    const ObjectId id = binding.targets.front();
    const auto add = [&](const ActionText& text, const QString& verb,
                         const Document::Change& change) {
        menu.addAction(
            makeAction(&menu, text, [&document, label = binding.historyLabel(verb), change] {
                document.edit(label, change);
            }));
    };
    add({KeyLabel::tr("Set a &Keyframe at This Frame"), "diamond-plus"}, KeyLabel::tr("Keyframe"),
        [&document, id, path = binding.path, shown = binding.common()](Scene& scene) {
            if (animationIndexOf(scene.keysOf(id), path)) {
                setValue(scene, document.schema(), id, path, shown);
            }
            setKeyframe(scene, document.schema(), id, path, document.playhead());
        });
    const Value& keys = document.scene().keysOf(id);
    const std::optional<std::size_t> index = animationIndexOf(keys, binding.path);
    if (!index || !keys[animateKey].items()[*index].find("formula")) {
        add({KeyLabel::tr("Animate by a &Formula"), "square-function"}, KeyLabel::tr("Animate"),
            [&document, id, path = binding.path](Scene& scene) {
                animateByFormula(scene, document.schema(), id, path);
            });
    }
    if (index) {
        add({KeyLabel::tr("&Remove the Animation"), "x"}, KeyLabel::tr("Stop Animating"),
            [&document, id, path = binding.path](Scene& scene) {
                removeAnimation(scene, document.schema(), id, path);
            });
    }
}

} // namespace

bool canAnimate(const Binding& binding) {
    const Document& document = *binding.document;
    return binding.targets.size() == 1 && binding.targets.front() != ObjectId::Description &&
           animatedTypeOf(document.schema().propertiesOf(document.scene(), binding.targets.front()),
                          binding.path);
}

KeyLabel::KeyLabel(const QString& text, Binding binding)
    : QLabel(text), m_binding(std::move(binding)) {}

void KeyLabel::contextMenuEvent(QContextMenuEvent* event) {
    commitPendingInput();
    const Binding key = m_binding; // The menu may outlive this label.
    QMenu menu;
    if (const std::optional<bool> pinned = isPinned(key);
        pinned && key.common().value_or(Value()).is(Value::Kind::Number)) {
        menu.addAction(makeAction(
            &menu,
            {*pinned ? tr("Unpin the &Slider") : tr("Pin as a &Slider"), "sliders-horizontal"},
            [&key] { togglePinned(key); }));
    }
    if (canAnimate(key)) {
        addAnimationCommands(menu, key);
    }
    if (!menu.isEmpty()) {
        menu.exec(event->globalPos());
    }
}

} // namespace shoal
