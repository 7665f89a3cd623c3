#include "maze/symbol_list.h"

#include "figures/number_text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QStyledItemDelegate>

#include <numeric>

namespace shoal {
namespace {

enum Column { SymbolColumn, CountColumn, MeaningColumn };

/// Each item holds the index of its symbol under this role, and that of its meaning in `meanings`.
constexpr int indexRole = Qt::UserRole;

std::vector<Meaning> meanings() {
    std::vector<Meaning> all{wallMeaning, openMeaning, startMeaning, goalMeaning};
    for (Terrain cost = 2; cost <= dearestTerrain; ++cost) {
        all.push_back({cost});
    }
    return all;
}

QString labelOf(const Meaning& meaning) {
    return meaning == wallMeaning    ? SymbolList::tr("Wall")
           : meaning == openMeaning  ? SymbolList::tr("Open")
           : meaning == startMeaning ? SymbolList::tr("Start")
           : meaning == goalMeaning  ? SymbolList::tr("Goal")
                                     : SymbolList::tr("Cost %1").arg(meaning.terrain);
}

/// Edits a meaning with a list that drops down at the first click.
class MeaningDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* box = new QComboBox(parent);
        for (const Meaning& meaning : meanings()) {
            box->addItem(labelOf(meaning));
        }
        box->setMaxVisibleItems(box->count());
        auto* self = const_cast<MeaningDelegate*>(this);
        connect(box, &QComboBox::activated, self, [self, box] {
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        QMetaObject::invokeMethod(box, &QComboBox::showPopup, Qt::QueuedConnection);
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(indexRole).toInt());
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override {
        model->setData(index, static_cast<QComboBox*>(editor)->currentIndex(), indexRole);
    }
};

} // namespace

SymbolList::SymbolList() {
    setObjectName("symbols");
    setHeaderLabels({tr("Wall?"), tr("Cells"), tr("Read as")});
    setStyleSheet("QTreeView::item { padding: 3px 6px }");
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setItemDelegateForColumn(MeaningColumn, new MeaningDelegate(this));
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == MeaningColumn) {
            editItem(item, column);
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        const std::size_t symbol = item->data(SymbolColumn, indexRole).toUInt();
        const std::optional<Meaning> usual = m_symbols[symbol].usualMeaning;
        if (column == MeaningColumn) {
            decide(symbol, meanings().at(item->data(column, indexRole).toUInt()));
        } else if (item->checkState(SymbolColumn) == Qt::Checked) {
            decide(symbol, wallMeaning);
        } else {
            decide(symbol, usual && usual != wallMeaning ? *usual : openMeaning);
        }
    });
}

void SymbolList::setSymbols(std::vector<Symbol> symbols) {
    const QSignalBlocker quiet(this);
    clear();
    m_symbols = std::move(symbols);
    std::vector<unsigned> commonestFirst(m_symbols.size());
    std::iota(commonestFirst.begin(), commonestFirst.end(), 0U);
    std::ranges::sort(commonestFirst, {},
                      [&](unsigned i) { return std::pair(~m_symbols[i].count, i); });
    QFont symbolFont = font();
    symbolFont.setBold(true);
    for (const unsigned index : commonestFirst) {
        const Symbol& symbol = m_symbols[index];
        auto* item = new QTreeWidgetItem(
            this, {symbol.text == " " ? tr("(space)") : QString::fromStdString(symbol.text),
                   countText(std::int64_t(symbol.count))});
        item->setFont(SymbolColumn, symbolFont);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(SymbolColumn, indexRole, index);
        item->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
    }
    setCurrentItem(topLevelItem(0));
    showMeanings();
}

MapLegend SymbolList::legend() const {
    MapLegend legend;
    for (const Symbol& symbol : m_symbols) {
        legend.push_back(meaningOf(symbol));
    }
    return legend;
}

std::optional<Meaning> SymbolList::meaningOf(const Symbol& symbol) const {
    const auto decision = m_decisions.find(symbol.text);
    return decision != m_decisions.end()                ? decision->second
           : symbol.usualMeaning || m_decisions.empty() ? symbol.usualMeaning
                                                        : openMeaning;
}

void SymbolList::decide(std::size_t symbol, Meaning meaning) {
    m_decisions[m_symbols[symbol].text] = meaning;
    showMeanings();
    emit legendChanged();
}

void SymbolList::showMeanings() {
    const QSignalBlocker quiet(this);
    const std::vector<Meaning> all = meanings();
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *topLevelItem(row);
        const std::optional<Meaning> meaning =
            meaningOf(m_symbols[item.data(SymbolColumn, indexRole).toUInt()]);
        item.setCheckState(SymbolColumn, meaning == wallMeaning ? Qt::Checked : Qt::Unchecked);
        item.setText(MeaningColumn, (meaning ? labelOf(*meaning) : "?") + " ▾");
        item.setData(MeaningColumn, indexRole,
                     meaning ? int(std::ranges::find(all, *meaning) - all.begin()) : -1);
    }
}

} // namespace shoal
