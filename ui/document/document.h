#pragma once

#include "sim/catalog.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <optional>

namespace shoal {

class Revision;

/// The scene that is open, its history and its selection. Every change goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    /// May throw Error to refuse, and then changes nothing.
    using Change = std::function<void(Scene&)>;

    explicit Document(const Catalog& catalog, QObject* parent = nullptr);
    ~Document() override;

    const Catalog& catalog() const { return m_catalog; }
    const Schema& schema() const { return m_catalog.schema(); }
    const Scene& scene() const { return m_scene; }
    /// What is wrong with an object. It is switched off if any of it is an error.
    const Problems& problemsOf(const SceneObject& object) const;

    /// Starts over with another scene, and no history.
    void replace(Scene scene);

    /// One undo step, or none if nothing changes. Returns false if the change was refused.
    bool edit(const QString& label, const Change& change);

    /// A drag: any number of changes that show at once and become one undo step. It may be
    /// cancelled from elsewhere, after which its updates do nothing.
    void beginTransaction(const QString& label);
    void updateTransaction(const Change& change);
    void commitTransaction();
    void cancelTransaction();
    bool inTransaction() const { return m_transaction.has_value(); }

    /// In the middle of a gesture, either one only cancels it.
    void undo();
    void redo();
    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Empty while the world is selected.
    const std::vector<ObjectId>& selection() const { return m_selection; }
    void select(std::vector<ObjectId> objects);

signals:
    void sceneReplaced();
    void sceneChanged();
    void selectionChanged();
    void transactionChanged();
    /// The user brought new objects into the scene. They are now the selection.
    void objectsAdded();
    void refused(const QString& reason);

private:
    class Step;
    struct Transaction {
        QString label;
        Scene before;
    };
    struct Verdict {
        SceneObject object;
        Problems problems;
    };

    void show(Scene scene);
    void remember(const QString& label, const Scene& before);
    void revise(const Revision& revision);
    bool selectNewcomers(const Scene& before);

    const Catalog& m_catalog;
    Scene m_scene;
    QUndoStack m_history;
    std::optional<Transaction> m_transaction;
    std::vector<ObjectId> m_selection;
    mutable std::unordered_map<ObjectId, Verdict> m_verdicts;
};

} // namespace shoal
