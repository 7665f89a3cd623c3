#include "help/command_palette.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTreeWidget>

namespace shoal {

namespace {

constexpr std::size_t mostFound = 200;

/// Ranks an entry against the typed text; lower is better. Returns nothing unless the entry
/// contains every typed word.
std::optional<int> rankOf(const CommandPalette::Entry& entry, const QString& typed) {
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const auto beginsWords = [&](const QString& text) {
        return std::ranges::all_of(words, [&](const QString& word) {
            return text.contains(QRegularExpression("\\b" + QRegularExpression::escape(word),
                                                    QRegularExpression::CaseInsensitiveOption));
        });
    };
    const QString placed = entry.place + ' ' + entry.name;
    const std::array fits{entry.name.compare(typed, Qt::CaseInsensitive) == 0 ||
                              placed.compare(typed, Qt::CaseInsensitive) == 0,
                          entry.name.startsWith(typed, Qt::CaseInsensitive), holdsAll(entry.name),
                          holdsAll(placed), beginsWords(placed + ' ' + entry.searchText)};
    const auto best = std::size_t(std::ranges::find(fits, true) - fits.begin());
    return best == fits.size() ? std::nullopt
                               : std::optional(int(best + (entry.choose ? 0 : fits.size())));
}

} // namespace

void CommandPalette::run(const std::vector<Entry>& entries, QWidget& window) {
    std::function<void()> choose;
    if (CommandPalette finder(entries, window); finder.exec() == Accepted && finder.chosen()) {
        choose = finder.chosen()->choose;
    }
    if (choose) {
        choose();
    }
}

CommandPalette::CommandPalette(const std::vector<Entry>& entries, QWidget& window)
    : QDialog(&window), m_entries(entries), m_field(new QLineEdit), m_list(new QTreeWidget) {
    setWindowTitle(tr("Find"));
    m_field->setPlaceholderText(tr("A command, an object or an example"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->installEventFilter(this);
    m_list->setAccessibleName(tr("What was found"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_field);
    layout->addWidget(m_list);
    resize(38 * fontMetrics().height(), 22 * fontMetrics().height());

    const auto take = [this] { chosen() ? accept() : void(); };
    connect(m_field, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_field, &QLineEdit::returnPressed, this, take);
    connect(m_list, &QTreeWidget::itemClicked, this,
            [take](const QTreeWidgetItem* item) { item->isDisabled() ? void() : take(); });
    filter();
}

bool CommandPalette::eventFilter(QObject* /*field*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isForList = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
                           key == Qt::Key_PageDown;
    return isForList && QApplication::sendEvent(m_list, event);
}

void CommandPalette::filter() {
    std::vector<std::pair<int, int>> found;
    for (int number = 0; number < std::ssize(m_entries); ++number) {
        if (const std::optional<int> rank = rankOf(m_entries[number], m_field->text().trimmed())) {
            found.emplace_back(*rank, number);
        }
    }
    std::ranges::sort(found);
    found.resize(std::min(found.size(), mostFound));
    m_list->clear();
    for (const auto& [rank, number] : found) {
        const Entry& entry = m_entries[number];
        auto* item = new QTreeWidgetItem(m_list, {entry.name, entry.place, entry.keys});
        item->setIcon(0, entry.icon);
        item->setData(0, Qt::UserRole, number);
        item->setDisabled(!entry.choose);
    }
    if (found.empty()) {
        (new QTreeWidgetItem(m_list, {tr("Nothing is called that.")}))->setDisabled(true);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

const CommandPalette::Entry* CommandPalette::chosen() const {
    const QTreeWidgetItem* item = m_list->currentItem();
    return item && !item->isDisabled() ? &m_entries[item->data(0, Qt::UserRole).toInt()] : nullptr;
}

} // namespace shoal
