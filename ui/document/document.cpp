#include "document/document.h"

#include "core/text.h"
#include "document/animation_edits.h"
#include "scene/diff.h"
#include "scene/references.h"
#include "scene/validation.h"

#include <unordered_set>

namespace shoal {
namespace {

std::unordered_set<ObjectId> idsOf(const Scene& scene) {
    std::unordered_set<ObjectId> ids;
    for (const SceneObject& object : scene.objects) {
        ids.insert(object.id);
    }
    return ids;
}

} // namespace

/// An undo step. It stores only the differences between the two scenes, once for each direction.
class Document::UndoStep final : public QUndoCommand {
public:
    UndoStep(Document& document, const QString& label, const Scene& before, bool replacesPrevious)
        : QUndoCommand(label), m_document(document),
          m_forwards(before, document.scene(), document.schema()),
          m_backwards(document.scene(), before, document.schema()),
          m_replacesPrevious(replacesPrevious) {}

    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* next) override {
        const auto& step = static_cast<const UndoStep&>(*next);
        if (step.m_replacesPrevious) {
            m_forwards = step.m_forwards;
            m_backwards = step.m_backwards;
        }
        return step.m_replacesPrevious;
    }

    void undo() override { m_document.applyRevision(m_backwards); }
    void redo() override {
        // QUndoStack also calls this on a push, when the change has already been made.
        if (std::exchange(m_pushed, true)) {
            m_document.applyRevision(m_forwards);
        }
    }

private:
    Document& m_document;
    Revision m_forwards;
    Revision m_backwards;
    bool m_replacesPrevious;
    bool m_pushed = false;
};

Document::Document(const Catalog& catalog, QObject* parent) : QObject(parent), m_catalog(catalog) {}

Document::~Document() {
    // QUndoStack clears itself when it is destroyed, and would signal half-destroyed widgets.
    m_history.blockSignals(true);
}

const Problems& Document::problemsOf(const SceneObject& object) const {
    CheckedObject& checked = m_problemCache[object.id];
    if (checked.object != object || mayReferToOthers(object.keys, schema().propertiesOf(object)) ||
        findEventList(schema().propertiesOf(object))) {
        checked = {object, checkObject(m_scene, schema(), object)};
    }
    return checked.problems;
}

Scene Document::posedScene() const {
    return posedAt(m_scene, schema(), m_playhead);
}

void Document::replace(Scene scene) {
    cancelTransaction();
    m_scene = std::move(scene);
    m_series.reset();
    m_problemCache.clear();
    m_selection.clear();
    if (m_scene.objects.size() == 1) {
        m_selection = {m_scene.objects.front().id};
    }
    m_history.clear();
    emit sceneReplaced();
    emit selectionChanged();
}

bool Document::edit(const QString& label, const Change& change, const Series& series) {
    cancelTransaction();
    const Scene before = m_scene;
    Scene after = posedScene();
    try {
        change(after);
        keyChangedValues(before, after, schema(), m_playhead);
    } catch (const Error& error) {
        Problem problem = error.problem();
        problem.line = 0;
        emit refused(QString::fromStdString(toText(problem)));
        return false;
    }
    setScene(std::move(after));
    pushUndoStep(label, before, series);
    if (selectAddedObjects(before)) {
        emit objectsAdded();
    }
    return true;
}

void Document::beginTransaction(const QString& label) {
    cancelTransaction();
    m_transaction = {label, m_scene, m_playhead};
    emit transactionChanged();
}

void Document::updateTransaction(const Change& change) {
    if (!m_transaction) {
        return;
    }
    Scene after = posedAt(m_scene, schema(), m_transaction->playhead);
    try {
        change(after);
        keyChangedValues(m_transaction->before, after, schema(), m_transaction->playhead);
    } catch (const Error&) {
        return; // The scene keeps the last update that was valid.
    }
    setScene(std::move(after));
}

void Document::commitTransaction() {
    if (const std::optional<Transaction> transaction = std::exchange(m_transaction, std::nullopt)) {
        pushUndoStep(transaction->label, transaction->before);
        emit transactionChanged();
    }
}

void Document::cancelTransaction() {
    if (std::optional<Transaction> transaction = std::exchange(m_transaction, std::nullopt)) {
        setScene(std::move(transaction->before));
        emit transactionChanged();
    }
}

void Document::undo() {
    inTransaction() ? cancelTransaction() : m_history.undo();
}

void Document::redo() {
    inTransaction() ? cancelTransaction() : m_history.redo();
}

QString Document::labelFor(const QString& verb, std::span<const ObjectId> objects) const {
    if (objects.size() > 1) {
        return tr("%1 %2 objects").arg(verb).arg(objects.size());
    }
    const SceneObject* object = objects.empty() ? nullptr : m_scene.find(objects.front());
    return object ? verb + ' ' + QString::fromStdString(object->name) : verb;
}

void Document::select(std::vector<ObjectId> objects) {
    const std::unordered_set<ObjectId> present = idsOf(m_scene);
    std::erase_if(objects, [&](ObjectId id) { return !present.contains(id); });
    if (objects != m_selection) {
        m_selection = std::move(objects);
        m_series.reset();
        emit selectionChanged();
    }
}

void Document::setPlayhead(double seconds) {
    if (std::exchange(m_playhead, seconds) != seconds) {
        emit playheadMoved();
    }
}

void Document::setScene(Scene scene) {
    if (scene != m_scene) {
        m_scene = std::move(scene);
        select(m_selection);
        emit sceneChanged();
    }
}

void Document::pushUndoStep(const QString& label, const Scene& before, const Series& series) {
    if (before == m_scene) {
        return;
    }
    // The step that was saved must stay as it is, so that undo can return to it.
    const bool joins = m_series && m_series->name == series.name && !m_history.isClean() &&
                       !(series.part && m_series->parts.contains(*series.part));
    if (!joins) {
        m_series = series.name.isEmpty() ? std::nullopt
                                         : std::optional(OpenSeries{series.name, {}, before});
    }
    if (m_series && series.part) {
        m_series->parts.insert(*series.part);
    }
    m_history.push(new UndoStep(*this, label, joins ? m_series->before : before, joins));
}

void Document::applyRevision(const Revision& revision) {
    m_series.reset();
    cancelTransaction();
    const Scene before = m_scene;
    Scene after = m_scene;
    revision.apply(after, schema());
    setScene(std::move(after));
    selectAddedObjects(before);
}

bool Document::selectAddedObjects(const Scene& before) {
    const std::unordered_set<ObjectId> old = idsOf(before);
    std::vector<ObjectId> added;
    for (const SceneObject& object : m_scene.objects) {
        if (!old.contains(object.id) &&
            (object.parent == ObjectId::World || old.contains(object.parent))) {
            added.push_back(object.id);
        }
    }
    if (!added.empty()) {
        select(added);
    }
    return !added.empty();
}

} // namespace shoal
