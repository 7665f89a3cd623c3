#include "maze/scenario_panel.h"

#include "figures/explanation.h"
#include "figures/number_text.h"
#include "kit/job_dialog.h"
#include "kit/table_view.h"
#include "maze/maze_model.h"
#include "objects/maze/formula_heuristic.h"

#include <QBoxLayout>

namespace shoal {

ScenarioPanel::ScenarioPanel(MazeModel& model, const SuggestPath& suggest)
    : m_model(model),
      m_table(new TableView("queries",
                            {tr("Query"), tr("Algorithm"), tr("Start"), tr("Goal"), tr("Published"),
                             tr("Length"), tr("Mismatch"), tr("Expanded"), tr("Time, µs")})) {
    auto* choices = new QHBoxLayout;
    for (int number = 0; number <= int(Algorithm::Theta); ++number) {
        m_algorithms.push_back(new QCheckBox(QString::fromStdString(toText(Algorithm(number)))));
        m_algorithms.back()->setObjectName(m_algorithms.back()->text());
        m_algorithms.back()->setMinimumWidth(40);
        choices->addWidget(m_algorithms.back());
    }
    m_algorithms.front()->setChecked(true);
    m_run->setObjectName("run all");
    choices->addStretch();
    choices->addWidget(m_run);
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 2);
    layout->setSpacing(3);
    layout->addLayout(choices);
    auto* save = new QPushButton(tr("Export CSV…"));
    save->setObjectName("export queries");
    connect(save, &QPushButton::clicked, this,
            [this, suggest] { m_table->exportCsv(suggest("-queries.csv")); });
    auto* outcome = new QHBoxLayout;
    outcome->addWidget(m_summary, 1);
    outcome->addWidget(save);
    layout->addLayout(outcome);
    layout->addWidget(m_table, 1);
    connect(m_run, &QPushButton::clicked, this, &ScenarioPanel::run);
    connect(m_table, &TableView::rowChosen, this, [this](int row) { watch(m_rows[row]); });
    connect(&model.document(), &Document::sceneReplaced, this, [this] { setQueries({}); });
    setQueries({});
}

void ScenarioPanel::setQueries(std::vector<Query> queries) {
    m_queries = std::move(queries);
    m_rows.clear();
    for (std::size_t query = 0; query < m_queries.size(); ++query) {
        m_rows.push_back({query, Algorithm::AStar});
    }
    m_run->setEnabled(!m_queries.empty());
    m_summary->setText(
        m_queries.empty()
            ? tr("Open a Moving AI .scen file to run its queries.")
            : tr("%1 queries. Tick the algorithms and run them all, or click a query to watch it.")
                  .arg(countText(std::ssize(m_queries))));
    showRows();
}

void ScenarioPanel::run() {
    const std::optional<MazeSettings> maze = m_model.settings();
    if (!maze) {
        return;
    }
    std::vector<Algorithm> chosen;
    for (std::size_t number = 0; number < m_algorithms.size(); ++number) {
        if (m_algorithms[number]->isChecked()) {
            chosen.push_back(Algorithm(number));
        }
    }
    // Results from before a cancellation are kept.
    std::vector<Row> rows;
    QStringList summaries;
    const Scene scene = m_model.document().scene();
    runJob(this, tr("Running the queries…"), tr("The queries were not run."),
           [&](const Progress& progress) {
               const Grid grid = gridOf(maze->rows);
               for (const Algorithm algorithm : chosen) {
                   SearchSettings settings = maze->searches().front();
                   settings.algorithm = algorithm;
                   Search search(grid,
                                 withFormulaBound(settings, scene, m_model.document().catalog()));
                   double microseconds = 0;
                   int mismatches = 0;
                   std::int64_t skipped = 0;
                   for (std::size_t query = 0; query < m_queries.size(); ++query) {
                       progress.report(double(rows.size()) /
                                       double(chosen.size() * m_queries.size()));
                       // A fast query is timed twice, so that one scheduling delay does not make it
                       // look slow.
                       QueryAnswer answer = answerQuery(search, m_queries[query]);
                       if (answer.microseconds < 5000) {
                           answer.microseconds =
                               std::min(answer.microseconds,
                                        answerQuery(search, m_queries[query]).microseconds);
                       }
                       rows.push_back({query, search.settings().algorithm, answer});
                       skipped += answer.isSkipped ? 1 : 0;
                       microseconds += answer.isSkipped ? 0 : answer.microseconds;
                       mismatches += answer.differs ? 1 : 0;
                   }
                   summaries
                       << tr("%1: %2 a query, %3 mismatched")
                                  .arg(QString::fromStdString(toText(search.settings().algorithm)),
                                       durationText(microseconds / 1e6 /
                                                    double(std::max(std::ssize(m_queries) - skipped,
                                                                    std::int64_t{1}))),
                                       countText(mismatches)) +
                              (skipped > 0 ? tr(", %1 skipped").arg(countText(skipped)) : "");
               }
           });
    m_summary->setText(chosen.empty() ? tr("Tick an algorithm first.")
                       : summaries.size() < std::ssize(chosen)
                           ? tr("Cancelled after %1 answers.").arg(rows.size())
                           : summaries.join("   ·   "));
    if (!rows.empty()) {
        m_rows = std::move(rows);
        showRows();
    }
}

void ScenarioPanel::showRows() {
    m_table->showSelected(std::nullopt);
    m_table->setRows(int(m_rows.size()),
                     [this](int row, int column) { return cellOf(m_rows[row], column); });
}

QVariant ScenarioPanel::cellOf(const Row& row, int column) const {
    const Query& query = m_queries[row.query];
    const std::optional<QueryAnswer>& answer = row.answer;
    switch (column) {
    case 0:
        return int(row.query);
    case 1:
        return answer ? QString::fromStdString("  " + toText(row.algorithm)) : QVariant();
    case 2:
        return cellText(query.start);
    case 3:
        return cellText(query.goal);
    case 4:
        return query.published;
    case 5:
        return !answer          ? QVariant()
               : answer->length ? QVariant(*answer->length)
                                : "  " + (answer->isSkipped ? tr("skipped") : tr("no path"));
    case 6:
        return answer && answer->differs ? answer->length.value_or(0) - query.published
                                         : QVariant();
    case 7:
        return answer ? double(answer->expanded) : QVariant();
    default:
        return answer ? answer->microseconds : QVariant();
    }
}

void ScenarioPanel::watch(const Row& row) {
    const Query& query = m_queries[row.query];
    m_model.watch({query.start, query.goal},
                  row.answer ? std::optional(row.algorithm) : std::nullopt,
                  row.answer ? std::optional(row.answer->expanded) : std::nullopt);
}

} // namespace shoal
