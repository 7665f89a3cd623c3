#pragma once

#include "core/error.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace shoal {

/// A strip above the views that shows a scene's problems, or why an edit was refused.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    QString text() const { return m_label->text(); }

    /// Shows the problems of a scene that has just been opened. An empty list hides the banner.
    void showProblems(const Problems& problems);
    /// Shows the run's problems when they change, and hides them when they are gone.
    void showRunProblems(const Problems& problems, bool offersToFindFile);
    void showRefusal(const QString& reason);
    /// Says why the run has stopped. Like a refusal, that goes away with the next edit.
    void showRunFailure(const QString& reason);
    void showWarning(const QString& text);
    /// Hides the banner if it shows a refused edit.
    void dismissRefusal();

signals:
    void findFileRequested();

private:
    enum class Content { SceneProblems, RunProblems, Refusal };

    void present(Content content, const QStringList& lines);

    QLabel* m_label = new QLabel;
    QPushButton* m_findFile = new QPushButton(tr("Find the File…"));
    Content m_content = Content::SceneProblems;
    Problems m_runProblems;
};

} // namespace shoal
