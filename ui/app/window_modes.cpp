#include "app/window_modes.h"

#include "kit/actions.h"
#include "kit/dock_layout.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

namespace shoal {

WindowModes::WindowModes(QMainWindow& window, QStackedWidget& pages, DockLayout& docks)
    : QObject(&window), m_window(window), m_pages(pages), m_docks(docks),
      m_welcome(
          makeAction(this,
                     {tr("&Welcome Page"), "house", tr("Ctrl+E"),
                      tr("The gallery of examples, and your recent files.")},
                     [this] { enter(m_mode == Mode::Welcome ? Mode::Editing : Mode::Welcome); })),
      m_present(makeAction(
          this,
          {tr("Prese&nt"), "presentation", Qt::Key_F11,
           tr("Fill the screen, with large text. Explain and Plots stay. F11 or Esc ends it.")},
          [this] { enter(m_mode == Mode::Presenting ? Mode::Editing : Mode::Presenting); })),
      m_usualFont(QApplication::font()) {
    m_welcome->setIconText(tr("Examples"));
}

WindowModes::~WindowModes() {
    if (m_mode == Mode::Presenting) {
        QApplication::setFont(m_usualFont);
    }
}

void WindowModes::enter(Mode mode) {
    const Mode before = std::exchange(m_mode, mode);
    if (before == mode) {
        return;
    }
    m_docks.restoreHidden();
    if (mode != Mode::Editing) {
        mode == Mode::Presenting ? m_docks.present() : m_docks.hideAll();
        for (QToolBar* bar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
            bar->setVisible(mode == Mode::Presenting &&
                            m_window.toolBarArea(bar) == Qt::BottomToolBarArea);
        }
    }
    if (before == Mode::Presenting || mode == Mode::Presenting) {
        setPresenting(mode == Mode::Presenting);
    }
    const QList<QAction*> menus = m_window.menuBar()->actions();
    for (QAction* menu : menus.mid(1, menus.size() - 2)) {
        menu->setEnabled(mode != Mode::Welcome);
    }
    m_pages.setCurrentIndex(mode == Mode::Welcome ? 1 : 0);
    emit changed();
}

void WindowModes::setPresenting(bool presenting) {
    // On a projector of 720 lines, larger text would leave too little room for the view.
    const double enlargement = m_window.screen()->size().height() < 900 ? 1.3 : 1.5;
    QFont font = m_usualFont;
    font.setPointSizeF(QFontInfo(font).pointSizeF() * enlargement);
    QApplication::setFont(presenting ? font : m_usualFont);
    // The menu bar is collapsed, not hidden, because hiding it would disable its shortcuts.
    m_window.menuBar()->setMaximumHeight(presenting ? 0 : QWIDGETSIZE_MAX);
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, presenting));
}

} // namespace shoal
