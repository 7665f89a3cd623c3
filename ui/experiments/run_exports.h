#pragma once

#include "kit/file_dialogs.h"
#include "scene/description.h"

#include <QAction>

namespace shoal {

class Document;
class Runner;

/// File > Export, for pictures, films, animations, tables and cloth.
class RunExports : public QObject {
    Q_OBJECT

public:
    /// See ViewportPane::camera.
    using CameraSource = std::function<std::optional<CameraSettings>(double aspect)>;

    RunExports(Document& document, Runner& runner, SuggestPath suggest, CameraSource camera,
               QWidget& window);

    const QList<QAction*>& actions() const { return m_actions; }
    QAction& metricsAction() const { return *m_actions[int(Kind::Metrics)]; }

private:
    enum class Kind { Picture, Film, Animation, Metrics, State, Obj };

    void start(Kind kind);
    bool askSettings(Kind kind);
    QString askPath(Kind kind);

    Document& m_document;
    Runner& m_runner;
    SuggestPath m_suggest;
    CameraSource m_camera;
    QWidget& m_window;
    QList<QAction*> m_actions;
    int m_width = 1280;
    int m_height = 720;
    int m_first = 0;
    int m_last = 0;
    int m_every = 1;
};

} // namespace shoal
