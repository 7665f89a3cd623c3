#pragma once

#include "document/insertion_point.h"
#include "scene/description.h"
#include "viewport/tool_box.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace shoal {

class Viewport;

/// The viewport with its toolbar or, without OpenGL 3.3, a note in its place. It has the tools that
/// work on any object, and features add theirs.
class ViewportPane : public QWidget {
    Q_OBJECT

public:
    ViewportPane(Document& document, Runner& runner);
    ~ViewportPane() override;

    const ToolContext& toolContext() const { return m_tools.context(); }
    /// Adds a tool to the toolbar and the Tools menu. `panel`, if given, is shown under the
    /// viewport while the tool is active.
    void addTool(std::unique_ptr<Tool> tool, QWidget* panel = nullptr);
    /// Adds a feature's command to the toolbar and the Tools menu.
    void addToolCommand(QAction* command);
    /// Adds a feature's command to the toolbar and the View menu.
    void addViewCommand(QAction* command);
    /// Appends a group of commands to the toolbar only.
    void addCommands(const QList<QAction*>& commands);

    /// Call these two after the features have added their tools and commands.
    void fillViewMenu(QMenu& menu) const;
    void fillToolsMenu(QMenu& menu) const;

    bool canDraw() const { return m_viewport != nullptr; }
    void redraw();
    void frameSelection();
    /// Sets whether the camera follows the watched body.
    void setFollowing(bool following);
    /// Returns the camera for an image of that aspect ratio (width over height), moved back until
    /// the image shows all that the viewport does. Returns nothing without OpenGL.
    std::optional<CameraSettings> camera(double aspect) const;
    /// The status bar's description of what the mouse does with the active tool.
    QString hint() const;
    /// Returns where the user is looking or, given a global position inside the viewport, pointing.
    std::optional<ViewFocus> viewFocus(std::optional<QPointF> onScreen = {}) const;

signals:
    void hintChanged();
    /// The selection was double-clicked.
    void selectionOpened();
    /// The user has asked for the context menu, at this global position.
    void menuRequested(QPoint position);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct ToolEntry {
        ToolInfo info;
        QAction* action;
        QWidget* panel;
    };

    void addViewActions();
    void saveCamera();
    void activateTool(std::string_view id);
    void updateActions();
    void showFailure(const QString& reason);

    Camera m_camera;
    ToolBox m_tools;
    std::vector<ToolEntry> m_toolEntries;
    QList<QAction*> m_toolCommands;
    QList<QAction*> m_viewCommands;
    QToolBar* m_toolBar = new QToolBar;
    QActionGroup* m_viewGroup = new QActionGroup(this);
    QActionGroup* m_toolGroup = new QActionGroup(this);
    QAction* m_snap = nullptr;
    /// The separator in the toolbar before which the features' commands go.
    QAction* m_endOfFeatureCommands = nullptr;
    QAction* m_showForces = nullptr;
    QAction* m_showContacts = nullptr;
    QAction* m_saveCamera = nullptr;
    QLabel* m_note = new QLabel;
    /// Null without OpenGL 3.3.
    Viewport* m_viewport = nullptr;
};

} // namespace shoal
