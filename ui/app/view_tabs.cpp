#include "app/view_tabs.h"

#include "document/document.h"
#include "kit/actions.h"
#include "kit/icons.h"
#include "maze/maze_pane.h"
#include "viewport/viewport_pane.h"

#include <QTabBar>

namespace shoal {

ViewTabs::ViewTabs(Document& document, Runner& runner)
    : m_maze(new MazePane(document, runner)), m_viewport(new ViewportPane(document, runner)),
      m_showMaze(makeAction(this, {tr("&Maze Editor"), "grid-3x3", tr("Ctrl+1")},
                            [this] { bringForward(m_maze); })),
      m_frameSelection(makeAction(
          this,
          {tr("&Frame"), "scan", Qt::Key_F, tr("Fit the selection, or everything, into the view.")},
          [this] { currentWidget() == m_maze ? m_maze->fit() : m_viewport->frameSelection(); })) {
    setDocumentMode(true);
    setFocusPolicy(Qt::NoFocus);
    addTab(m_maze, lineIcon("grid-3x3"), tr("Maze"));
    addTab(m_viewport, lineIcon("box"), tr("Viewport"));
    m_maze->addFrameAction(m_frameSelection);
    setCornerWidget(m_maze->searchBar());
    m_viewport->addCommands({m_frameSelection});

    const auto followMaze = [this] {
        setTabVisible(indexOf(m_maze), m_maze->hasMaze());
        tabBar()->setVisible(m_maze->hasMaze());
        cornerWidget()->setVisible(m_maze->hasMaze());
        m_showMaze->setEnabled(m_maze->hasMaze());
    };
    connect(&document, &Document::sceneChanged, this, followMaze);
    connect(&document, &Document::sceneReplaced, this, [this, followMaze] {
        followMaze();
        bringForward(m_maze->hasMaze() ? static_cast<QWidget*>(m_maze) : m_viewport);
    });
    connect(&document, &Document::objectsAdded, this, [this] {
        if (m_maze->showsSelection()) {
            setCurrentWidget(m_maze);
        } else if (m_viewport->canDraw()) {
            setCurrentWidget(m_viewport);
        }
    });
    connect(m_viewport, &ViewportPane::selectionOpened, this, [this] {
        if (m_maze->showsSelection()) {
            bringForward(m_maze);
        }
    });
    connect(this, &QTabWidget::currentChanged, this, &ViewTabs::hintChanged);
    connect(m_maze, &MazePane::hintChanged, this, &ViewTabs::hintChanged);
    connect(m_viewport, &ViewportPane::hintChanged, this, &ViewTabs::hintChanged);
}

void ViewTabs::fill(QMenu& viewMenu) {
    viewMenu.addAction(m_showMaze);
    viewMenu.addAction(makeAction(this, {tr("&Viewport"), "box", tr("Ctrl+2")},
                                  [this] { bringForward(m_viewport); }));
    viewMenu.addSeparator();
    viewMenu.addAction(m_frameSelection);
    m_viewport->fillViewMenu(viewMenu);
}

QString ViewTabs::hint() const {
    return currentWidget() == m_maze ? m_maze->hint() : m_viewport->hint();
}

void ViewTabs::bringForward(QWidget* view) {
    setCurrentWidget(view);
    view->setFocus();
}

} // namespace shoal
