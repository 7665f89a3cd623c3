#pragma once

#include <QMenu>
#include <QToolBar>

namespace shoal {

class AddMenu;
class Document;

/// The Edit menu.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(Document& document, QWidget& window);

    /// `arranging` are further commands for the selection.
    void fill(QMenu& editMenu, AddMenu& addMenu, QToolBar& toolBar,
              const QList<QAction*>& arranging);
    /// Adds the commands for the selection to a context menu.
    void fillContextMenu(QMenu& menu) const;

signals:
    void renameRequested();
    /// Gives a status message for a command that has no visible effect.
    void done(const QString& what);

private:
    void makeHistoryActions();
    void makeSelectionActions();

    void updateActions();
    void copy();
    void paste();
    void deleteSelection(const QString& label);
    void toggleVisible();
    void ungroup();

    Document& m_document;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QAction* m_cancelDrag = nullptr;
    QAction* m_paste = nullptr;
    QAction* m_duplicate = nullptr;
    QAction* m_delete = nullptr;
    QAction* m_ungroup = nullptr;
    /// The commands for the selection in menu order, including Paste and the separators.
    QList<QAction*> m_selectionActions;
    QList<QAction*> m_arranging;
    QMenu* m_addMenu = nullptr;
};

} // namespace shoal
