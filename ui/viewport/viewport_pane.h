#pragma once

#include "document/insertion_point.h"
#include "scene/description.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace shoal {

class Document;
class MeshModel;
class Runner;
class Viewport;
enum class ViewportTool;

/// The viewport under its toolbar or, without OpenGL 3.3, a note that says so.
class ViewportPane : public QWidget {
    Q_OBJECT

public:
    ViewportPane(Document& document, Runner& runner);

    void fill(QMenu& viewMenu) const;
    void fillTools(QMenu& menu) const;
    /// To its toolbar.
    void addCommands(const QList<QAction*>& commands);

    bool canDraw() const { return m_viewport != nullptr; }
    void frameSelection();
    /// Nothing without a viewport. It stands back until a picture of that width for its height
    /// shows all that the viewport does.
    std::optional<CameraSettings> camera(double aspect) const;
    QString hint() const;
    /// Where the user is looking or, given a place on the screen that is in the viewport, pointing.
    std::optional<Sight> sight(std::optional<QPointF> onScreen = {}) const;

signals:
    void hintChanged();
    void selectionOpened();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addTools();
    void addViewActions();
    void addFlockActions(Document& document, Runner& runner);
    void takeTool(ViewportTool tool);
    void takeFirstTool(const Document& document);
    void showView();
    void showFailure(const QString& reason);

    MeshModel* m_meshes;
    QWidget* m_buildPanel;
    QToolBar* m_toolBar = new QToolBar;
    QActionGroup* m_views = new QActionGroup(this);
    QActionGroup* m_tools = new QActionGroup(this);
    QAction* m_snap = nullptr;
    QAction* m_showForces = nullptr;
    QAction* m_newGoal = nullptr;
    QAction* m_follow = nullptr;
    QAction* m_saveCamera = nullptr;
    QLabel* m_note = new QLabel;
    Viewport* m_viewport = nullptr;
};

} // namespace shoal
