#include "document/document.h"

#include "core/text.h"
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
    UndoStep(Document& document, const QString& label, const Scene& before)
        : QUndoCommand(label), m_document(document),
          m_forwards(before, document.scene(), document.schema()),
          m_backwards(document.scene(), before, document.schema()) {}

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
    bool m_pushed = false;
};

Document::Document(const Catalog& catalog, QObject* parent) : QObject(parent), m_catalog(catalog) {}

Document::~Document() {
    // QUndoStack clears itself when it is destroyed, and would signal half-destroyed widgets.
    m_history.blockSignals(true);
}

const Problems& Document::problemsOf(const SceneObject& object) const {
    CheckedObject& checked = m_problemCache[object.id];
    if (checked.object != object || holdsReferences(schema().propertiesOf(object))) {
        checked = {object, checkObject(m_scene, schema(), object)};
    }
    return checked.problems;
}

void Document::replace(Scene scene) {
    cancelTransaction();
    m_scene = std::move(scene);
    m_problemCache.clear();
    m_selection.clear();
    if (m_scene.objects.size() == 1) {
        m_selection = {m_scene.objects.front().id};
    }
    m_history.clear();
    emit sceneReplaced();
    emit selectionChanged();
}

bool Document::edit(const QString& label, const Change& change) {
    cancelTransaction();
    const Scene before = m_scene;
    Scene after = m_scene;
    try {
        change(after);
    } catch (const Error& error) {
        Problem problem = error.problem();
        problem.line = 0;
        emit refused(QString::fromStdString(toText(problem)));
        return false;
    }
    setScene(std::move(after));
    pushUndoStep(label, before);
    if (selectAddedObjects(before)) {
        emit objectsAdded();
    }
    return true;
}

void Document::beginTransaction(const QString& label) {
    cancelTransaction();
    m_transaction = {label, m_scene};
    emit transactionChanged();
}

void Document::updateTransaction(const Change& change) {
    if (!m_transaction) {
        return;
    }
    Scene after = m_scene;
    try {
        change(after);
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

void Document::select(std::vector<ObjectId> objects) {
    const std::unordered_set<ObjectId> present = idsOf(m_scene);
    std::erase_if(objects, [&](ObjectId id) { return !present.contains(id); });
    if (objects != m_selection) {
        m_selection = std::move(objects);
        emit selectionChanged();
    }
}

void Document::setScene(Scene scene) {
    if (scene != m_scene) {
        m_scene = std::move(scene);
        select(m_selection);
        emit sceneChanged();
    }
}

void Document::pushUndoStep(const QString& label, const Scene& before) {
    if (before != m_scene) {
        m_history.push(new UndoStep(*this, label, before));
    }
}

void Document::applyRevision(const Revision& revision) {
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
