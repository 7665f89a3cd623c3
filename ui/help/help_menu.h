#pragma once

#include <QMenu>

class QMainWindow;

namespace shoal {

class Document;

/// The Help menu: the command palette, the list of shortcuts and the About box. The first two are
/// built from the window's menus.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    HelpMenu(Document& document, QMainWindow& window);

    QAction* findAction() const { return m_find; }

signals:
    /// The user chose an object in the command palette, and it is now selected.
    void objectFound();

private:
    void findAnything();
    void showShortcuts();
    void showAbout();

    Document& m_document;
    QMainWindow& m_window;
    QAction* m_find;
};

} // namespace shoal
