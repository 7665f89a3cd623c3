#include "experiments/plots_panel.h"

#include "document/document.h"
#include "document/runner.h"
#include "figures/colors.h"
#include "scene/codecs.h"
#include "scene/key_path.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPushButton>

namespace shoal {
namespace {

QString unitOf(const QString& metric) {
    return QString::fromStdString(std::string(unitOfMetric(metric.toStdString())));
}

} // namespace

QString withUnit(const QString& metric) {
    return unitOf(metric).isEmpty() ? metric : metric + ", " + unitOf(metric);
}

PlotsPanel::PlotsPanel(Document& document, Runner& runner, const SuggestPath& suggest)
    : m_document(document), m_runner(runner) {
    m_list->setObjectName("metrics");
    m_list->setAccessibleName(tr("Metrics to plot"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(60);
    m_against->setObjectName("against");
    m_against->setAccessibleName(tr("Horizontal axis"));
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_filter->setObjectName("filter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the metrics"));
    connect(m_filter, &QLineEdit::textChanged, this, &PlotsPanel::filter);
    auto* table = new QPushButton(tr("All as CSV…"));
    connect(table, &QPushButton::clicked, this, &PlotsPanel::exportRequested);
    auto* picture = new QPushButton(tr("Picture…"));
    picture->setObjectName("export plot");
    connect(picture, &QPushButton::clicked, this,
            [this, suggest] { m_plot->exportPicture(suggest("-plot.png")); });

    m_choices->setFixedWidth(fontMetrics().horizontalAdvance("penalty.potential_energy") + 70);
    auto* choices = new QGridLayout(m_choices);
    choices->setContentsMargins({});
    choices->setSpacing(3);
    choices->addWidget(m_filter, 0, 0);
    choices->addWidget(m_against, 0, 1);
    choices->addWidget(m_list, 1, 0, 1, 2);
    choices->addWidget(table, 2, 0);
    choices->addWidget(picture, 2, 1);
    m_against->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_filter->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addWidget(m_choices);
    layout->addWidget(m_plot, 1);

    connect(&document, &Document::sceneReplaced, this, [this] {
        m_chosen.clear();
        m_filter->clear();
        m_names.clear();
    });
    connect(&runner, &Runner::updated, this, &PlotsPanel::refresh);
    connect(m_against, &QComboBox::activated, this, &PlotsPanel::refresh);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        item->checkState() == Qt::Checked ? void(m_chosen << item->text())
                                          : void(m_chosen.removeAll(item->text()));
        refresh();
    });
    connect(m_plot, &Plot::pointChosen, this, [this](std::size_t /*curve*/, std::size_t point) {
        m_runner.seek(m_rows[point].frame);
    });
}

void PlotsPanel::choose(const QStringList& metrics) {
    m_chosen = metrics;
    m_names.clear();
    refresh();
}

void PlotsPanel::showEvent(QShowEvent* /*event*/) {
    m_runner.report(&RunReports::metrics, true);
}

void PlotsPanel::hideEvent(QHideEvent* /*event*/) {
    m_runner.report(&RunReports::metrics, false);
}

void PlotsPanel::listMetrics(const std::vector<std::string>& names) {
    const auto isInformative = [](const std::string& name) {
        return !name.starts_with("world.") && !name.ends_with(".count");
    };
    if (const auto first = std::ranges::find_if(names, isInformative);
        m_names.empty() && m_chosen.isEmpty() && first != names.end()) {
        m_chosen << QString::fromStdString(*first);
    }
    m_names = names;
    const QString against = m_against->currentData().toString();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_against->clear();
    m_against->view()->setMinimumWidth(m_list->width());
    m_against->addItem(tr("Against time"), "");
    for (const std::string& name : names) {
        auto* item = new QListWidgetItem(QString::fromStdString(name), m_list);
        item->setCheckState(m_chosen.contains(item->text()) ? Qt::Checked : Qt::Unchecked);
        m_against->addItem(item->text(), item->text());
    }
    filter();
    m_list->scrollToItem(m_list->findItems(m_chosen.value(0), Qt::MatchExactly).value(0),
                         QAbstractItemView::PositionAtCenter);
    m_against->setCurrentIndex(std::max(m_against->findData(against), 0));
}

std::vector<QPointF> PlotsPanel::pointsOf(const MetricLog& log, const QString& metric) const {
    const std::vector<MetricLog::Sample> values = log.series(metric.toStdString());
    const std::vector<MetricLog::Sample> others =
        m_against->currentIndex() > 0 ? log.series(m_against->currentText().toStdString())
                                      : std::vector<MetricLog::Sample>();
    std::vector<QPointF> points(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        points[i] = {others.empty() ? double(values[i].frame) / log.frameRate : others[i].value,
                     values[i].value};
    }
    return points;
}

void PlotsPanel::filter() {
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        item->setHidden(item->checkState() != Qt::Checked &&
                        !item->text().contains(m_filter->text().trimmed(), Qt::CaseInsensitive));
    }
}

/// Each metric takes its object's colour. If two would be the same, all take the plot's palette
/// instead.
std::vector<QColor> PlotsPanel::colors() const {
    std::vector<QColor> own;
    std::vector<QColor> fromPalette;
    for (const QString& metric : m_chosen) {
        fromPalette.push_back(Plot::colorOf(fromPalette.size()));
        const SceneObject* object =
            m_document.scene().find(metric.section('.', 0, -2).toStdString());
        const Color color =
            toColor(object ? valueAt(object->keys, m_document.schema().propertiesOf(*object),
                                     KeyPath("color"))
                           : Value())
                .value_or(Color::fromHex(0x808890));
        const QColor seen = toQColor(color);
        const QColor legible = QColor::fromHsl(seen.hslHue(), seen.hslSaturation(),
                                               isDark(palette()) ? std::max(seen.lightness(), 130)
                                                                 : std::min(seen.lightness(), 125));
        if (std::ranges::count(own, legible) == 0) {
            own.push_back(legible);
        }
    }
    return own.size() == fromPalette.size() ? own : fromPalette;
}

void PlotsPanel::refresh() {
    const RunSnapshot& run = m_runner.snapshot();
    if (!isVisible() || !run.metrics) {
        return;
    }
    if (const std::vector<std::string> names = run.metrics->names(); names != m_names) {
        listMetrics(names);
    }
    std::vector<Plot::Curve> curves;
    QStringList units;
    const std::vector<QColor> curveColors = colors();
    for (const QString& metric : m_chosen) {
        if (std::ranges::count(m_names, metric.toStdString()) > 0) {
            const QColor color = curveColors[std::size_t(m_chosen.indexOf(metric))];
            curves.push_back(
                {"", color, pointsOf(*run.previousMetrics, metric), Plot::Curve::Style::Faint});
            curves.push_back({metric, color, pointsOf(*run.metrics, metric)});
            units << unitOf(metric);
        }
    }
    units.removeDuplicates();
    units.removeAll("");
    m_rows = run.metrics->series({});
    const bool isTime = m_against->currentIndex() <= 0;
    m_plot->present(std::move(curves),
                    {isTime ? tr("time, s") : withUnit(m_against->currentText()), units.join(", ")},
                    isTime ? std::optional(run.frame->time) : std::nullopt,
                    tr("Tick a metric, and play."));
}

} // namespace shoal
