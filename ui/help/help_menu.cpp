#include "help/help_menu.h"

#include "document/document.h"
#include "document/operations.h"
#include "help/command_palette.h"
#include "help/menu_commands.h"
#include "kit/actions.h"
#include "kit/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMainWindow>
#include <QMessageBox>
#include <QScreen>
#include <QTextBrowser>

namespace shoal {

namespace {

struct Shortcut {
    QString heading;
    QString name;
    QString keys;
};

/// Lays the shortcuts out as an HTML table in columns, which break only at headings.
QString inColumns(const std::vector<Shortcut>& shortcuts) {
    constexpr std::size_t columns = 4;
    QString text = "<table width='100%' cellspacing='10'><tr><td><table>";
    for (std::size_t i = 0, column = 1; i < shortcuts.size(); ++i) {
        const auto& [heading, name, keys] = shortcuts[i];
        if (i == 0 || heading != shortcuts[i - 1].heading) {
            const auto rows =
                std::size_t(std::ranges::count(shortcuts, heading, &Shortcut::heading));
            if (i + rows / 2 >= column * shortcuts.size() / columns && column < columns) {
                text += "</table></td><td><table>";
                ++column;
            }
            text += "<tr><td colspan='2' style='padding-top: 8px'><big><b>" +
                    heading.toHtmlEscaped() + "</b></big></td></tr>";
        }
        text += QString("<tr><td style='padding-right: 10px'>%1</td><td><b>%2</b></td></tr>")
                    .arg(name.toHtmlEscaped(), keys.toHtmlEscaped());
    }
    return text + "</table></td></tr></table>";
}

} // namespace

HelpMenu::HelpMenu(Document& document, QMainWindow& window)
    : QMenu(tr("&Help"), &window), m_document(document), m_window(window),
      m_find(makeAction(this,
                        {tr("&Find Anything…"), "search", tr("Ctrl+K"),
                         tr("Find a command, an object or an example by its name or its subject.")},
                        [this] { findAnything(); })) {
    addAction(m_find);
    addAction(makeAction(this, {tr("&Keyboard Shortcuts"), "keyboard", Qt::Key_F1},
                         [this] { showShortcuts(); }));
    addAction(makeAction(this, {tr("&About Shoal")}, [this] { showAbout(); }));
}

void HelpMenu::findAnything() {
    std::vector<CommandPalette::Entry> entries;
    for (const SceneObject& object : m_document.scene().objects) {
        entries.push_back(
            {.icon = lineIcon(QString::fromStdString(iconOf(m_document.catalog(), object))),
             .name = QString::fromStdString(object.name),
             .place = tr("Select this %1").arg(QString::fromStdString(object.type)),
             .choose = [this, id = object.id] {
                 m_document.select({id});
                 emit objectFound();
             }});
    }
    for (const MenuCommand& command : commandsOf(*m_window.menuBar())) {
        QAction* action = command.action;
        if (action != m_find) {
            entries.push_back(
                {action->icon(), command.name(), command.path.join(" › "), command.keys(),
                 action->statusTip() + ' ' + action->property(searchTextProperty).toString()});
            if (command.isAvailable) {
                entries.back().choose = [action] { action->trigger(); };
            }
        }
    }
    CommandPalette::run(entries, m_window);
}

void HelpMenu::showShortcuts() {
    std::vector<Shortcut> shortcuts;
    for (const MenuCommand& command : commandsOf(*m_window.menuBar())) {
        if (!command.keys().isEmpty()) {
            shortcuts.push_back({command.path.front(), command.name().remove("…"), command.keys()});
        }
    }
    for (const auto& [name, keys] :
         {std::pair(tr("Move the pointer"), tr("Shift+arrows")),
          std::pair(tr("By one pixel"), tr("With Ctrl")),
          std::pair(tr("Click, or let go"), tr("Enter")),
          std::pair(tr("Hold the button"), tr("Shift+Enter")), std::pair(tr("Zoom"), tr("+ and −")),
          std::pair(tr("Cancel a drag"), tr("Esc")),
          std::pair(tr("Nudge"), tr("Arrows, PgUp, PgDn")),
          std::pair(tr("Fly"), tr("Right button + WASD, Q, E"))}) {
        shortcuts.push_back({tr("In a view"), name, keys});
    }
    QDialog sheet(&m_window);
    sheet.setWindowTitle(tr("Keyboard Shortcuts"));
    auto* text = new QTextBrowser;
    text->setAccessibleName(sheet.windowTitle());
    text->setHtml(inColumns(shortcuts));
    (new QVBoxLayout(&sheet))->addWidget(text);
    sheet.resize(
        (QSize(70, 38) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));
    sheet.exec();
}

void HelpMenu::showAbout() {
    QMessageBox::about(&m_window, tr("About Shoal"),
                       tr("<h3>Shoal %1</h3><p>A workbench for motion, under the MIT licence.</p>"
                          "<p>Built with Qt %2. The icons are Lucide's, under the ISC licence.</p>")
                           .arg(QApplication::applicationVersion(), qVersion()));
}

} // namespace shoal
