#pragma once

#include "document/runner.h"

#include <QAction>

namespace shoal {

/// Decides whether a saved scene keeps the marks on the timeline: the edits and gestures that the
/// user made during the run. It asks once for each document, and remembers the answer with its
/// path.
class MarkKeeper : public QObject {
    Q_OBJECT

public:
    MarkKeeper(Document& document, Runner& runner, QWidget& window);

    /// The checkable command that shows and changes the answer.
    QAction* action() const { return m_action; }

    /// Takes up the answer for a document that was opened from this file, or from none.
    void open(const QString& path);
    /// Returns the scene to write, or nothing if the user cancels.
    std::optional<Scene> sceneToSave();
    /// Takes note that the latest `sceneToSave` has been written to the document's file.
    void noteSaved(const QString& path);
    /// Whether the latest `sceneToSave` left some marks out.
    bool hasLeftMarksOut() const { return !m_marks.empty() && !m_action->isChecked(); }

private:
    bool ask();
    void noticeUnsavedMarks();

    Document& m_document;
    Runner& m_runner;
    QWidget& m_window;
    QAction* m_action;
    bool m_isAnswered = false;
    /// The user's own marks at the latest `sceneToSave`.
    std::vector<EventMark> m_marks;
};

} // namespace shoal
