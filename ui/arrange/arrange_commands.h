#pragma once

#include "document/document.h"

#include <QMenu>

namespace shoal {

/// The commands that place the selection: Drop to Surface, Align, Distribute and Array.
class ArrangeCommands : public QObject {
    Q_OBJECT

public:
    ArrangeCommands(Document& document, QWidget& window);

    /// Returns the command and the submenus, in menu order.
    QList<QAction*> actions() const;

private:
    void addAxisCommands(int axis);
    void makeLattice(bool isRow);
    void makeRing();
    /// Returns the box round the selection, or nothing after telling the user that it has none.
    std::optional<Box> extentOfSelection();
    void updateActions();

    Document& m_document;
    QWidget& m_window;
    QAction* m_drop;
    QMenu* m_align;
    QMenu* m_distribute;
    QMenu* m_array;
    /// The commands that mean nothing in 2D.
    QList<QAction*> m_alongZ;
};

} // namespace shoal
