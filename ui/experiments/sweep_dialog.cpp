#include "experiments/sweep_dialog.h"

#include "batch/sweep_runner.h"
#include "batch/sweep_table.h"
#include "core/text.h"
#include "document/document.h"
#include "document/numeric_keys.h"
#include "document/runner.h"
#include "experiments/plots_panel.h"
#include "figures/number_text.h"
#include "formats/output_file.h"
#include "kit/job_dialog.h"

#include <QFormLayout>

namespace shoal {

SweepDialog::SweepDialog(Document& document, Runner& runner, SuggestPath suggest, QWidget* parent)
    : QDialog(parent), m_document(document), m_runner(runner), m_suggest(std::move(suggest)) {
    setWindowTitle(tr("Sweep"));
    buildForm();
    resize(900, 430);
    connect(m_start, &QPushButton::clicked, this,
            [this] { m_job ? m_job->requestStop() : start(); });
    connect(m_export, &QPushButton::clicked, this, &SweepDialog::exportRows);
    connect(m_picture, &QPushButton::clicked, this,
            [this] { m_plot->exportPicture(m_suggest("-sweep.png")); });
    for (const QComboBox* box : {m_metric, m_summary}) {
        connect(box, &QComboBox::activated, this, &SweepDialog::showRows);
    }
    connect(m_plot, &Plot::pointChosen, this,
            [this](std::size_t curve, std::size_t point) { openRun(m_runsOfDots[curve][point]); });
    connect(&document, &Document::sceneReplaced, this, [this] {
        hide();
        m_plan.reset();
        m_rows.clear();
        m_message->clear();
    });
}

void SweepDialog::buildForm() {
    auto* form = new QFormLayout;
    const auto add = [&](const QString& label, const QString& name, QWidget* field) {
        field->setObjectName(name);
        field->setFixedWidth(210);
        form->addRow(label, field);
    };
    for (int number = 0; const auto& [key, values] : m_varied) {
        key->setEditable(true);
        key->setInsertPolicy(QComboBox::NoInsert);
        key->lineEdit()->setPlaceholderText(number == 0 ? "NAME.KEY" : tr("No second key"));
        values->setPlaceholderText(tr("1,2,5 or 0..1:0.25"));
        add(number == 0 ? tr("&Vary") : tr("&And"), QString("key %1").arg(number), key);
        add(tr("over"), QString("values %1").arg(number), values);
        ++number;
    }
    m_seeds->setPlaceholderText(tr("The scene's, or 1..10"));
    m_frames->setRange(0, 100'000'000);
    m_frames->setValue(300);
    m_summary->addItems({tr("At the end"), tr("Mean over the run"), tr("Least in the run"),
                         tr("Greatest in the run")});
    m_stopWhen->setPlaceholderText(tr("Never, or fish.arrived>0.9"));
    add(tr("See&ds"), "seeds", m_seeds);
    add(tr("&Frames"), "frames", m_frames);
    add(tr("S&top when"), "stop when", m_stopWhen);
    add(tr("&Plot"), "metric", m_metric);
    add(tr("its va&lue"), "summary", m_summary);
    m_start->setObjectName("start");
    m_start->setDefault(true);
    m_picture->setObjectName("picture");
    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    auto* layout = new QGridLayout(this);
    layout->addLayout(form, 0, 0, 1, 3);
    layout->addWidget(m_plot, 0, 3);
    layout->addWidget(m_message, 1, 0, 1, 4);
    layout->addWidget(m_start, 2, 0);
    layout->addWidget(m_export, 2, 1);
    layout->addWidget(m_picture, 2, 2);
    layout->addWidget(m_progress, 2, 3);
    layout->setColumnStretch(3, 1);
    layout->setRowStretch(0, 1);
}

void SweepDialog::showEvent(QShowEvent* /*event*/) {
    offerKeys();
    showRows();
}

void SweepDialog::hideEvent(QHideEvent* /*event*/) {
    if (m_job) {
        m_job->requestStop();
    }
}

void SweepDialog::offerKeys() {
    const auto offer = [](QComboBox* box, const QStringList& items, int otherwise) {
        const QString old = box->currentText();
        box->clear();
        box->addItems(items);
        box->setCurrentIndex(items.contains(old) ? int(items.indexOf(old)) : otherwise);
    };
    QStringList keys;
    for (const PinnedSlider& number : numericKeysOf(m_document)) {
        keys << QString::fromStdString(number.object + "." + number.key);
    }
    keys.removeAll("world.seed");
    offer(m_varied[0].key, keys, 0);
    offer(m_varied[1].key, keys, -1);
    QStringList metrics;
    for (const Measurement& metric : metricsOf(m_document.scene(), m_document.catalog())) {
        metrics << QString::fromStdString(metric.name());
    }
    offer(m_metric, metrics << "frames", 1);
}

SweepRequest SweepDialog::request() const {
    SweepRequest request{.frames = m_frames->value(),
                         .seeds = m_seeds->text().trimmed().toStdString(),
                         .stopWhen = m_stopWhen->text().trimmed().toStdString()};
    for (const auto& [key, values] : m_varied) {
        if (!key->currentText().isEmpty()) {
            if (values->text().trimmed().isEmpty()) {
                throw Error({.cause = tr("Type the values to try for %1, such as 1,2,5.")
                                          .arg(key->currentText())
                                          .toStdString()});
            }
            request.vary.push_back((key->currentText() + "=" + values->text()).toStdString());
        }
    }
    if (m_summary->currentIndex() > 0 && m_metric->currentText() != "frames") {
        request.means = request.minima = request.maxima = {m_metric->currentText().toStdString()};
    }
    return request;
}

QString SweepDialog::column() const {
    const QString metric = m_metric->currentText();
    const bool isVaried =
        std::ranges::count(m_plan->axes(), metric.toStdString(), &SweepPlan::Axis::key) > 0;
    return metric == "frames" ? metric
                              : metric + std::array{isVaried ? ".final" : "", ".mean", ".min",
                                                    ".max"}[m_summary->currentIndex()];
}

void SweepDialog::start() {
    try {
        m_plan = std::make_shared<SweepPlan>(m_document.scene(), m_document.catalog(), request());
    } catch (const Error& error) {
        m_message->setText(QString::fromUtf8(error.what()).remove("--"));
        return;
    }
    m_rows.clear();
    m_message->clear();
    m_start->setText(tr("&Stop"));
    m_progress->setMaximum(int(m_plan->runCount()));
    showRows();
    m_job.emplace([this, plan = m_plan](const std::stop_token& stop) {
        std::vector<std::int64_t> runs(plan->runCount());
        std::iota(runs.begin(), runs.end(), 1);
        QString failure;
        try {
            runSweep(
                *plan, runs, 0,
                [&](const SweepRow& row) {
                    m_mail.post([this, plan, row] {
                        if (plan == m_plan) {
                            m_rows.push_back(row);
                            m_progress->setValue(int(m_rows.size()));
                            if (m_rows.size() % (1 + m_rows.size() / 100) == 0) {
                                showRows();
                            }
                        }
                    });
                },
                Progress(stop));
        } catch (const std::exception& error) {
            failure = stop.stop_requested() ? tr("Stopped.") : QString::fromUtf8(error.what());
        }
        m_mail.post([this, failure] { finish(failure); });
    });
}

void SweepDialog::finish(const QString& failure) {
    m_job.reset();
    m_start->setText(tr("&Start"));
    const auto failed = [](const SweepRow& row) { return !row.error.empty(); };
    const auto first = std::ranges::find_if(m_rows, failed);
    m_message->setText(
        !failure.isEmpty() ? failure
        : first == m_rows.end()
            ? tr("%1. Click a dot to open its run.").arg(countedText(std::ssize(m_rows), tr("run")))
            : tr("%1 of the runs failed. Run %2: %3")
                  .arg(std::ranges::count_if(m_rows, failed))
                  .arg(first->run)
                  .arg(QString::fromStdString(first->error)));
    showRows();
}

/// Plots a dot for each run. For each value of the second key, a line joins the means over the
/// seeds, and two faint lines join their minima and maxima.
void SweepDialog::showRows() {
    m_export->setEnabled(!m_rows.empty());
    m_picture->setEnabled(!m_rows.empty());
    m_progress->setValue(int(m_rows.size()));
    if (!m_plan) {
        m_plot->present({}, {}, {}, tr("Choose a key and its values, and press Start."));
        return;
    }
    const std::span<const SweepPlan::Axis> axes = m_plan->axes();
    const std::size_t along = axes.size() > 1 ? 1 : 0;
    const auto place = std::size_t(std::ranges::find(m_plan->columns(), column().toStdString()) -
                                   m_plan->columns().begin());
    const std::vector<std::string>& values = axes[along].values;
    const bool areNumbers = std::ranges::all_of(
        values, [](const std::string& value) { return parseNumber(value).has_value(); });
    Plot::Axes names{
        QString::fromStdString(axes[along].key),
        QString::fromStdString(std::string(unitOfMetric(m_metric->currentText().toStdString())))};
    for (const std::string& value : std::span(values).first(areNumbers ? 0 : values.size())) {
        names.xNames << QString::fromStdString(value);
    }
    std::vector<Plot::Curve> curves;
    m_runsOfDots.clear();
    for (std::size_t group = 0; group < (axes.size() > 2 ? axes[2].values.size() : 1); ++group) {
        const QColor color = Plot::colorOf(group);
        Plot::Curve dots{axes.size() > 2
                             ? QString::fromStdString(axes[2].key + "=" + axes[2].values[group])
                             : column(),
                         color,
                         {},
                         Plot::Curve::Style::Dots};
        std::vector<std::int64_t> runs;
        std::map<double, std::vector<double>> spread;
        for (const SweepRow& row : m_rows) {
            const std::vector<std::size_t> choices = m_plan->choicesOf(row.run);
            const std::optional<double> value = place < row.values.size() ? row.values[place]
                                                : column() == "frames" && row.error.empty()
                                                    ? std::optional(double(row.frames))
                                                    : std::nullopt;
            if (value && (axes.size() <= 2 || choices[2] == group)) {
                dots.points.emplace_back(areNumbers ? *parseNumber(values[choices[along]])
                                                    : double(choices[along]),
                                         *value);
                runs.push_back(row.run);
                spread[dots.points.back().x()].push_back(*value);
            }
        }
        std::array<Plot::Curve, 3> lines{{{"", color, {}, Plot::Curve::Style::Faint},
                                          {"", color, {}, Plot::Curve::Style::Faint},
                                          {"", color}}};
        for (const auto& [x, all] : spread) {
            lines[0].points.emplace_back(x, std::ranges::min(all));
            lines[1].points.emplace_back(x, std::ranges::max(all));
            lines[2].points.emplace_back(x, std::accumulate(all.begin(), all.end(), 0.0) /
                                                double(all.size()));
        }
        curves.insert(curves.end(), {lines[0], lines[1], lines[2], dots});
        m_runsOfDots.insert(m_runsOfDots.end(), {{}, {}, {}, runs});
    }
    m_plot->present(std::move(curves), names, {},
                    m_job ? tr("Running…")
                          : tr("The runs have no such value. Press Start to measure it."));
}

void SweepDialog::openRun(std::int64_t run) {
    m_runner.reset();
    m_document.edit(tr("Open Run %1").arg(run), [&](Scene& scene) {
        const ObjectId nextId = scene.nextId;
        scene = m_plan->sceneOf(run);
        scene.nextId = nextId;
    });
    m_runner.play();
    m_message->setText(tr("Run %1 is playing in the editor. Undo takes its values back.").arg(run));
}

void SweepDialog::exportRows() {
    const QString path = askWhereToSave(this, tr("Export Sweep"), m_suggest("-sweep.csv"),
                                        {{tr("CSV table"), "csv"}});
    if (path.isEmpty()) {
        return;
    }
    runExport(this, path, [&, plan = m_plan, rows = m_rows](const Progress& /*progress*/) {
        std::map<std::int64_t, std::string> lines{{0, sweepHeader(*plan)}};
        for (const SweepRow& row : rows) {
            lines[row.run] = sweepLine(*plan, row);
        }
        OutputFile file(path.toStdString());
        for (const auto& [run, line] : lines) {
            file.write(line);
        }
        file.commit();
    });
}

} // namespace shoal
