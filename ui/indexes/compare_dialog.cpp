#include "indexes/compare_dialog.h"

#include "document/runner.h"
#include "figures/number_text.h"
#include "indexes/bar_charts.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QHideEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace shoal {
namespace {

/// Returns the inspector's label for a kind of index.
QString indexLabelOf(spatial::IndexKind kind) {
    const std::vector<Choice>& choices =
        findProperty(worldTable().properties(), "spatial_index")->shape.choices;
    return QString::fromStdString(
        std::ranges::find(choices, Value(std::string(toText(kind))), &Choice::value)->label);
}

QString bytesText(std::size_t bytes) {
    return QLocale::c().formattedDataSize(qint64(bytes), 1);
}

} // namespace

CompareDialog::CompareDialog(Runner& runner, QWidget* parent)
    : QDialog(parent), m_runner(runner), m_status(new QLabel), m_progress(new QProgressBar),
      m_charts(new BarCharts), m_table(new QTableWidget(int(spatial::realIndexKinds.size()), 6)) {
    setWindowTitle(tr("Compare Indexes"));
    m_status->setObjectName("comparison");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setAlignment(Qt::AlignTop);
    m_status->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_table->setHorizontalHeaderLabels({tr("Refresh time"), tr("Pair query"), tr("Nearest query"),
                                        tr("Pair tests"), tr("Overlaps"), tr("Memory")});
    m_table->horizontalHeaderItem(4)->setToolTip(
        tr("Particles that collide do not overlap, so for them this is 0."));
    QStringList names;
    std::ranges::transform(spatial::realIndexKinds, std::back_inserter(names), indexLabelOf);
    m_table->setVerticalHeaderLabels(names);
    m_table->setAccessibleName(windowTitle());
    m_table->setEditTriggers(QTableWidget::NoEditTriggers);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setFixedHeight(m_table->verticalHeader()->length() +
                            m_table->horizontalHeader()->sizeHint().height() +
                            2 * m_table->frameWidth());
    m_charts->present(names, {});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("Compare &Again"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this, &CompareDialog::compare);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_progress, 1);
    footer->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_status);
    layout->addWidget(m_charts, 1);
    layout->addWidget(m_table);
    layout->addLayout(footer);
    setMinimumSize(layout->minimumSize());
}

void CompareDialog::compare() {
    show();
    raise();
    if (m_job) {
        m_job->requestStop();
    }
    m_table->clearContents();
    m_status->setText(tr("Measuring…"));
    m_progress->setValue(0);
    m_progress->show();
    m_runner.copyState([this, comparison = ++m_comparison](const WorldState& state) {
        if (comparison == m_comparison) {
            start(state);
        }
    });
}

void CompareDialog::start(const WorldState& state) {
    const std::size_t count = state.particles.count();
    if (count == 0) {
        finish(tr("There are no particles at this frame. Add a cloud, and compare again."));
        return;
    }
    const WorldSettings& settings = state.settings;
    const QString summary =
        tr("%1 particles at frame %2, with a leaf size of %3 and a grid cell of %4. The queries "
           "find all overlapping pairs, and the %5 nearest to each of %6 particles.")
            .arg(countText(qint64(count)), countText(state.frame))
            .arg(settings.leafSize)
            .arg(settings.cellSize > 0 ? tr("%1 m").arg(settings.cellSize) : tr("its own choice"))
            .arg(comparedNeighbors)
            .arg(std::min(count, comparedQueries));
    const auto later = [this, comparison = m_comparison](const std::function<void()>& work) {
        m_mail.post([=, this] {
            if (comparison == m_comparison) {
                work();
            }
        });
    };
    m_job.emplace([=, this, particles = state.particles,
                   world = state.settings](const std::stop_token& stop) {
        try {
            const Progress progress(stop, [&](double share) {
                later([=, this] { m_progress->setValue(qRound(100 * share)); });
            });
            later([=, this, results = compareIndexes(particles, world, progress)] {
                present(results);
                const auto total = [](const IndexFigures& f) {
                    return f.refreshSeconds + f.pairSeconds;
                };
                finish(summary + " " +
                       tr("Quickest for collisions, by refresh plus pair query: %1.")
                           .arg(indexLabelOf(std::ranges::min(results, {}, total).index)));
            });
        } catch (const std::exception& error) {
            later([this, reason = QString::fromUtf8(error.what())] { finish(reason); });
        }
    });
}

void CompareDialog::present(const std::vector<IndexFigures>& results) {
    QStringList names;
    std::vector<BarCharts::Chart> charts{{tr("Refresh time")},
                                         {tr("Pair query")},
                                         {tr("Nearest query")},
                                         {tr("Pair tests")},
                                         {tr("Memory")}};
    for (int row = 0; const IndexFigures& figures : results) {

        const QStringList cells{
            durationText(figures.refreshSeconds), durationText(figures.pairSeconds),
            durationText(figures.nearestSeconds), countText(qint64(figures.pairTests)),
            countText(qint64(figures.pairs)),     bytesText(figures.bytes)};
        names << indexLabelOf(figures.index);
        charts[0].bars.push_back({figures.refreshSeconds, cells[0]});
        charts[1].bars.push_back({figures.pairSeconds, cells[1]});
        charts[2].bars.push_back({figures.nearestSeconds, cells[2]});
        charts[3].bars.push_back({double(figures.pairTests), cells[3]});
        charts[4].bars.push_back({double(figures.bytes), cells[5]});
        for (int column = 0; column < cells.size(); ++column) {
            m_table->setItem(row, column, new QTableWidgetItem(cells[column]));
            m_table->item(row, column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        ++row;
    }
    m_charts->present(names, std::move(charts));
}

void CompareDialog::finish(const QString& message) {
    m_status->setText(message);
    m_progress->hide();
}

void CompareDialog::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        ++m_comparison;
        if (m_job) {
            m_job->requestStop();
        }
    }
    QDialog::hideEvent(event);
}

} // namespace shoal
