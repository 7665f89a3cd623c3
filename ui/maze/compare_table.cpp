#include "maze/compare_table.h"

#include "figures/comparison_table.h"
#include "figures/maze_panels.h"
#include "kit/actions.h"
#include "maze/maze_model.h"

#include <QToolButton>

namespace shoal {
namespace {

constexpr std::array<const char*, 3> editedKeys{"algorithm", "heuristic", "weight"};

} // namespace

CompareTable::CompareTable(MazeModel& model) : m_model(model) {
    (new QVBoxLayout(this))->setContentsMargins(8, 4, 8, 0);
    connect(&model, &MazeModel::switched, this, [this] { m_figures.clear(); });
    // The connection is queued, because a refresh may delete the button that is being clicked.
    connect(&model, &MazeModel::changed, this, &CompareTable::refresh, Qt::QueuedConnection);
    hide();
}

void CompareTable::refresh() {
    const std::optional<MazeSettings> maze = m_model.settings();
    setVisible(maze && !maze->compare.empty());
    if (isHidden()) {
        delete std::exchange(m_body, nullptr);
        m_figures.clear();
        return;
    }
    std::vector<bool> areListed;
    for (const SearchSettings& each : maze->searches()) {
        areListed.push_back(each.listed.cells != nullptr);
    }
    if (std::exchange(m_areListed, areListed) != areListed || m_figures.empty()) {
        rebuild(areListed.size());
    }
    if (std::exchange(m_keys, m_model.object()->keys) != m_keys) {
        for (const ValueEditor& editor : m_editors) {
            editor.refresh();
        }
    }
    const MazeDetail* search = m_model.search();
    for (std::size_t number = 0;
         search && number < std::min(m_figures.size(), 1 + search->rivals.size()); ++number) {
        for (std::size_t column = 0; const QString& text : figuresOf(searchOf(*search, number))) {
            m_figures[number][column++]->setText(text);
        }
    }
}

void CompareTable::rebuild(std::size_t count) {
    delete std::exchange(m_body, new QWidget);
    m_editors.clear();
    m_figures.clear();
    m_keys = {};
    layout()->addWidget(m_body);
    auto* grid = new QGridLayout(m_body);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    std::vector<FigureHeading> headings{
        {tr("Algorithm"), tr("The Inspector has more keys for each search.")},
        {tr("Heuristic"), ""},
        {tr("Weight"), ""}};
    std::ranges::copy(figureHeadings(), std::back_inserter(headings));
    for (int column = 0; const auto& [text, help] : headings) {
        auto* label = new QLabel(text);
        label->setToolTip(help);
        label->setForegroundRole(QPalette::PlaceholderText);
        grid->setColumnStretch(column, column == 0 ? 3 : column == 2 ? 1 : 2);
        grid->addWidget(label, 0, column,
                        column < int(editedKeys.size()) ? Qt::AlignLeft : Qt::AlignRight);
        ++column;
    }
    for (std::size_t number = 0; number < count; ++number) {
        addRow(number, *grid);
    }
    grid->itemAtPosition(1, grid->columnCount() - 1)->widget()->setEnabled(count <= mostRivals);
}

void CompareTable::addEditors(std::size_t number, int row, QGridLayout& grid) {
    int column = 0;
    for (const char* key : editedKeys) {
        const KeyPath path = number == 0 ? KeyPath(key) : KeyPath("compare") / (number - 1) / key;
        const Property* property = findProperty(mazeTable().properties(), path);
        m_editors.push_back(makeValueEditor({&m_model.document(),
                                             {m_model.object()->id},
                                             path,
                                             property,
                                             QString::fromStdString(property->label)}));
        m_editors.back().widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(m_editors.back().widget, row, column++);
    }
    // The formula has a row of its own below, which shows only while it is the heuristic.
    const KeyPath formula =
        number == 0 ? KeyPath("formula") : KeyPath("compare") / (number - 1) / "formula";
    const ValueEditor editor = makeValueEditor({&m_model.document(),
                                                {m_model.object()->id},
                                                formula,
                                                findProperty(mazeTable().properties(), formula),
                                                tr("Formula")});
    grid.addWidget(editor.widget, row + 1, 1, 1, 5);
    m_editors.push_back({editor.widget, [this, editor, number] {
                             editor.refresh();
                             editor.widget->setVisible(
                                 effectiveHeuristic(m_model.settings()->searches()[number]) ==
                                 Heuristic::Custom);
                         }});
}

void CompareTable::addRow(std::size_t number, QGridLayout& grid) {
    const int row = 2 * int(number) + 1;
    int column = int(editedKeys.size());
    if (m_areListed[number]) {
        grid.addWidget(new QLabel(tr("Opened steps, by the first row's rules")), row, 0, 1, column);
    } else {
        addEditors(number, row, grid);
    }
    m_figures.emplace_back();
    for (std::size_t figure = 0; figure < figureHeadings().size(); ++figure) {
        auto* label = m_figures.back().emplace_back(new QLabel);
        label->setObjectName(QString("figure %1 %2").arg(number).arg(figure));
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(label, row, column++);
    }
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setDefaultAction(
        number == 0 ? makeAction(button, {tr("Add a Search"), "plus"},
                                 [this] { m_model.addComparedSearch(); })
                    : makeAction(button, {tr("Remove This Search"), "x"},
                                 [this, number] { m_model.removeComparedSearch(number - 1); }));
    grid.addWidget(button, row, column);
}

} // namespace shoal
