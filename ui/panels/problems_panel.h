#pragma once

#include "core/error.h"
#include "scene/scene.h"

#include <QListWidget>
#include <QTimer>

namespace shoal {

class Document;
class Runner;

/// The Problems dock: all errors and warnings of the scene and its run. A click selects the cause.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, Runner& runner);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Entry {
        Problem problem;
        ObjectId object;

        bool operator==(const Entry&) const = default;
    };

    void refresh();
    std::vector<Entry> entriesOfScene() const;

    Document& m_document;
    Runner& m_runner;
    QTimer m_timer;
    std::optional<std::vector<Entry>> m_sceneEntries;
    std::optional<Entry> m_runFailure;
    std::optional<std::vector<Entry>> m_shown;
};

} // namespace shoal
