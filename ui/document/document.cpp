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

/// Holds only what changed, once for each direction.
class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, const QString& label, const Scene& before)
        : QUndoCommand(label), m_document(document),
          m_forwards(before, document.scene(), document.schema()),
          m_backwards(document.scene(), before, document.schema()) {}

    void undo() override { m_document.revise(m_backwards); }
    void redo() override {
        // The stack also calls this on a push, when the change has been made already.
        if (std::exchange(m_pushed, true)) {
            m_document.revise(m_forwards);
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
    // A stack clears itself as it goes, and would tell widgets that are half destroyed.
    m_history.blockSignals(true);
}

const Problems& Document::problemsOf(const SceneObject& object) const {
    Verdict& verdict = m_verdicts[object.id];
    if (verdict.object != object || holdsReferences(schema().propertiesOf(object))) {
        verdict = {object, checkObject(m_scene, schema(), object)};
    }
    return verdict.problems;
}

void Document::replace(Scene scene) {
    cancelTransaction();
    m_scene = std::move(scene);
    m_verdicts.clear();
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
    show(std::move(after));
    remember(label, before);
    if (selectNewcomers(before)) {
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
        return; // The drag stays at the last place that was allowed.
    }
    show(std::move(after));
}

void Document::commitTransaction() {
    if (const std::optional<Transaction> transaction = std::exchange(m_transaction, std::nullopt)) {
        remember(transaction->label, transaction->before);
        emit transactionChanged();
    }
}

void Document::cancelTransaction() {
    if (std::optional<Transaction> transaction = std::exchange(m_transaction, std::nullopt)) {
        show(std::move(transaction->before));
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

void Document::show(Scene scene) {
    if (scene != m_scene) {
        m_scene = std::move(scene);
        select(m_selection);
        emit sceneChanged();
    }
}

void Document::remember(const QString& label, const Scene& before) {
    if (before != m_scene) {
        m_history.push(new Step(*this, label, before));
    }
}

void Document::revise(const Revision& revision) {
    cancelTransaction();
    const Scene before = m_scene;
    Scene after = m_scene;
    revision.apply(after, schema());
    show(std::move(after));
    selectNewcomers(before);
}

bool Document::selectNewcomers(const Scene& before) {
    const std::unordered_set<ObjectId> old = idsOf(before);
    std::vector<ObjectId> newcomers;
    for (const SceneObject& object : m_scene.objects) {
        if (!old.contains(object.id) &&
            (object.parent == ObjectId::World || old.contains(object.parent))) {
            newcomers.push_back(object.id);
        }
    }
    if (!newcomers.empty()) {
        select(newcomers);
    }
    return !newcomers.empty();
}

} // namespace shoal
