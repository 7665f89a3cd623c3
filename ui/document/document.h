#pragma once

#include "sim/catalog.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <optional>
#include <set>

namespace shoal {

class Revision;

/// The open scene with its undo history and selection. Every change to the scene goes through this
/// class.
class Document : public QObject {
    Q_OBJECT

public:
    /// A change may throw Error to refuse, in which case the scene stays as it was.
    using Change = std::function<void(Scene&)>;

    explicit Document(const Catalog& catalog, QObject* parent = nullptr);
    ~Document() override;

    const Catalog& catalog() const { return m_catalog; }
    const Schema& schema() const { return m_catalog.schema(); }
    const Scene& scene() const { return m_scene; }
    /// Returns the scene with the keys that have keyframes at their values for the playhead. This
    /// is what a Change is given.
    Scene posedScene() const;
    /// Returns an object's errors and warnings. An object with an error is left out of the run.
    const Problems& problemsOf(const SceneObject& object) const;

    /// Switches to another scene and clears the history.
    void replace(Scene scene);

    /// Lets edits that follow each other share one undo step, such as those of a vector's
    /// components.
    struct Series {
        /// An edit joins the previous one if their series have the same name, which is not empty.
        QString name;
        /// If the series has had an edit of this part already, a new one begins.
        std::optional<std::size_t> part;
    };

    /// Applies a change as one undo step, or as none if nothing changes. Returns false if the
    /// change was refused.
    bool edit(const QString& label, const Change& change, const Series& series = {});

    /// A transaction is a series of updates, such as a drag, that show at once and become one undo
    /// step when committed. Other code may cancel it, after which its updates do nothing.
    void beginTransaction(const QString& label);
    void updateTransaction(const Change& change);
    void commitTransaction();
    void cancelTransaction();
    bool inTransaction() const { return m_transaction.has_value(); }

    /// During a transaction, `undo` and `redo` only cancel it.
    void undo();
    void redo();
    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Returns a label for the history that names what it acts on, such as "Move door" or "Move 3
    /// objects".
    QString labelFor(const QString& verb, std::span<const ObjectId> objects) const;

    /// The time that the run shows, in seconds. An edit of a key with keyframes sets one there.
    double playhead() const { return m_playhead; }
    void setPlayhead(double seconds);

    /// An empty selection stands for the world.
    const std::vector<ObjectId>& selection() const { return m_selection; }
    void select(std::vector<ObjectId> objects);

signals:
    void sceneReplaced();
    void sceneChanged();
    void selectionChanged();
    void transactionChanged();
    void playheadMoved();
    /// An edit has added objects, which are now the selection.
    void objectsAdded();
    void refused(const QString& reason);

private:
    class UndoStep;
    struct Transaction {
        QString label;
        Scene before;
        double playhead;
    };
    struct OpenSeries {
        QString name;
        std::set<std::size_t> parts;
        Scene before;
    };
    struct CheckedObject {
        SceneObject object;
        Problems problems;
    };

    void setScene(Scene scene);
    void pushUndoStep(const QString& label, const Scene& before, const Series& series = {});
    void applyRevision(const Revision& revision);
    bool selectAddedObjects(const Scene& before);

    const Catalog& m_catalog;
    Scene m_scene;
    QUndoStack m_history;
    std::optional<Transaction> m_transaction;
    /// The series that made the latest undo step, while another edit may still join it.
    std::optional<OpenSeries> m_series;
    std::vector<ObjectId> m_selection;
    double m_playhead = 0;
    mutable std::unordered_map<ObjectId, CheckedObject> m_problemCache;
};

} // namespace shoal
