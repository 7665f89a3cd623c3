#include "app/edit_commands.h"

#include "app/add_menu.h"
#include "document/document.h"
#include "document/operations.h"
#include "kit/actions.h"
#include "objects/group/group.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shoal {

EditCommands::EditCommands(Document& document, QWidget& window)
    : QObject(&window), m_document(document) {
    makeHistoryActions();
    makeSelectionActions();
    window.addAction(m_cancelDrag);
    connect(&document, &Document::selectionChanged, this, &EditCommands::updateActions);
    connect(&document, &Document::transactionChanged, this, &EditCommands::updateActions);
    connect(&document.history(), &QUndoStack::indexChanged, this, &EditCommands::updateActions);
    updateActions();
}

void EditCommands::makeHistoryActions() {
    m_undo = makeAction(this, {tr("&Undo"), "undo-2", QKeySequence::Undo},
                        [this] { m_document.undo(); });
    m_redo = makeAction(this, {tr("&Redo"), "redo-2", tr("Ctrl+Shift+Z")},
                        [this] { m_document.redo(); });
    m_redo->setShortcuts({m_redo->shortcut(), tr("Ctrl+Y")});
    m_cancelDrag = makeAction(this, {tr("Cancel Drag"), "", Qt::Key_Escape},
                              [this] { m_document.cancelTransaction(); });
}

void EditCommands::makeSelectionActions() {
    const auto add = [this](const ActionText& text, std::function<void()> trigger) {
        return m_selectionActions.emplace_back(makeAction(this, text, std::move(trigger)));
    };
    const auto onSelection = [this](const QString& label, auto operation) {
        return [this, label, operation] {
            m_document.edit(m_document.labelFor(label, m_document.selection()), [&](Scene& scene) {
                operation(scene, m_document.schema(), m_document.selection());
            });
        };
    };
    add({tr("Cu&t"), "scissors", QKeySequence::Cut}, [this] {
        copy();
        deleteSelection(tr("Cut"));
    });
    add({tr("&Copy"), "copy", QKeySequence::Copy}, [this] { copy(); });
    m_paste = add({tr("&Paste"), "clipboard-paste", QKeySequence::Paste}, [this] { paste(); });
    m_duplicate = add({tr("D&uplicate"), "copy-plus", tr("Ctrl+D")},
                      onSelection(tr("Duplicate"), duplicateObjects));
    m_delete =
        add({tr("&Delete"), "trash-2", Qt::Key_Delete}, [this] { deleteSelection(tr("Delete")); });
    m_selectionActions.emplace_back(new QAction(this))->setSeparator(true);
    add({tr("Re&name"), "", Qt::Key_F2}, [this] { emit renameRequested(); });
    add({tr("&Group"), "folder-plus", tr("Ctrl+G"), tr("Put the selection into a new group.")},
        onSelection(tr("Group"), [](Scene& scene, const Schema& schema, Objects objects) {
            groupObjects(scene, schema, objects);
        }));
    m_ungroup = add(
        {tr("Ungr&oup"), "ungroup", tr("Ctrl+Shift+G"), tr("Replace a group by what is in it.")},
        [this] { ungroup(); });
    add({tr("&Hide or Show"), "eye-off", Qt::Key_H,
         tr("A hidden object still takes part in the run.")},
        [this] { toggleVisible(); });
}

void EditCommands::fill(QMenu& editMenu, AddMenu& addMenu, QToolBar& toolBar,
                        const QList<QAction*>& arranging) {
    m_arranging = arranging;
    editMenu.addActions({m_undo, m_redo});
    editMenu.addSeparator();
    editMenu.addActions(m_selectionActions);
    editMenu.addSeparator();
    editMenu.addActions(m_arranging);
    editMenu.addSeparator();
    editMenu.addAction(makeAction(
        this,
        {tr("Copy All &Values"), "", tr("Ctrl+Shift+C"),
         tr("The selection or the world as JSON, with its defaults, for a game.")},
        [this] {
            QGuiApplication::clipboard()->setText(QString::fromStdString(
                copyAllValues(m_document.scene(), m_document.schema(), m_document.selection())));
            emit done(tr("Copied as JSON. Each key's tooltip says what a 0 stands for."));
        }));
    editMenu.addAction(makeAction(this, {tr("Select &All"), "", QKeySequence::SelectAll}, [this] {
        std::vector<ObjectId> all;
        std::ranges::transform(m_document.scene().objects, std::back_inserter(all),
                               &SceneObject::id);
        m_document.select(std::move(all));
    }));
    m_addMenu = &addMenu;

    toolBar.addActions({m_undo, m_redo});
    toolBar.addSeparator();
    toolBar.addWidget(addMenu.makeButton());
    toolBar.addActions({m_duplicate, m_delete});
}

void EditCommands::fillContextMenu(QMenu& menu) const {
    menu.addMenu(m_addMenu);
    menu.addSeparator();
    menu.addActions(m_selectionActions);
    menu.addSeparator();
    menu.addActions(m_arranging);
}

void EditCommands::updateActions() {
    const QUndoStack& history = m_document.history();
    m_undo->setEnabled(history.canUndo() || m_document.inTransaction());
    m_undo->setText(tr("&Undo %1").arg(withoutMnemonics(history.undoText())).trimmed());
    m_redo->setEnabled(history.canRedo());
    m_redo->setText(tr("&Redo %1").arg(withoutMnemonics(history.redoText())).trimmed());
    m_cancelDrag->setEnabled(m_document.inTransaction());
    for (QAction* action : m_selectionActions) {
        action->setEnabled(action == m_paste || !m_document.selection().empty());
    }
    m_ungroup->setEnabled(std::ranges::any_of(m_document.selection(), [this](ObjectId id) {
        return m_document.scene().find(id)->type == groupTypeName;
    }));
}

void EditCommands::ungroup() {
    std::vector<ObjectId> freed;
    if (m_document.edit(
            m_document.labelFor(tr("Ungroup"), m_document.selection()), [&](Scene& scene) {
                freed = ungroupObjects(scene, m_document.schema(), m_document.selection());
            })) {
        m_document.select(freed);
    }
}

void EditCommands::copy() {
    QGuiApplication::clipboard()->setText(QString::fromStdString(
        copyObjects(m_document.scene(), m_document.schema(), m_document.selection())));
}

void EditCommands::paste() {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const std::vector<ObjectId>& selection = m_document.selection();
    m_document.edit(tr("Paste"), [&](Scene& scene) {
        const ObjectId parent =
            selection.empty() ? ObjectId::World : scene.find(selection.front())->parent;
        pasteObjects(scene, m_document.schema(), text, {parent});
    });
}

void EditCommands::deleteSelection(const QString& label) {
    m_document.edit(m_document.labelFor(label, m_document.selection()), [this](Scene& scene) {
        deleteObjects(scene, m_document.schema(), m_document.selection());
    });
}

void EditCommands::toggleVisible() {
    const bool show = std::ranges::all_of(m_document.selection(), [this](ObjectId id) {
        return isObjectHidden(*m_document.scene().find(id));
    });
    m_document.edit(m_document.labelFor(show ? tr("Show") : tr("Hide"), m_document.selection()),
                    [&](Scene& scene) {
                        setObjectsHidden(scene, m_document.schema(), m_document.selection(), !show);
                    });
}

} // namespace shoal
