#include "experiments/data_panel.h"

#include "document/document.h"
#include "document/runner.h"
#include "figures/number_text.h"
#include "kit/table_view.h"

#include <QGridLayout>

namespace shoal {
namespace {

class CostTable final : public TableView {
public:
    explicit CostTable(Runner& runner)
        : TableView("step time", {DataPanel::tr("Object"), DataPanel::tr("ms a step"), "%"}),
          m_runner(runner) {
        setDecimals(3);
        setStatusTip(DataPanel::tr("Means over the latest steps. Obstacles and forces count with "
                                   "the bodies that they act on."));
        sortByColumn(1, Qt::DescendingOrder);
        connect(&runner, &Runner::updated, this, [this] {
            double all = 1e-300;
            for (const auto& [name, seconds] : m_runner.snapshot().costs) {
                all += seconds;
            }
            std::vector<QVariantList> rows;
            for (const auto& [name, seconds] : m_runner.snapshot().costs) {
                rows.push_back({name, 1e3 * seconds, std::round(100 * seconds / all)});
            }
            setRows(std::move(rows));
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { m_runner.report(&RunReports::costs, true); }
    void hideEvent(QHideEvent* /*event*/) override { m_runner.report(&RunReports::costs, false); }

private:
    Runner& m_runner;
};

} // namespace

TableView* makeCostTable(Runner& runner) {
    return new CostTable(runner);
}

DataPanel::DataPanel(Document& document, Runner& runner)
    : m_document(document), m_runner(runner),
      m_table(new TableView(
          "bodies", {"id", "x, m", "y", "z", "vx, m/s", "vy", "vz", tr("speed"), tr("mass, kg")})) {
    m_caption->setTextFormat(Qt::PlainText);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_plot->setObjectName("plot body");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 2, 4, 2);
    layout->setVerticalSpacing(2);
    layout->addWidget(m_caption, 0, 0);
    layout->addWidget(m_plot, 0, 1);
    layout->addWidget(m_table, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    connect(&runner, &Runner::updated, this, &DataPanel::refresh);
    connect(m_table, &TableView::rowChosen, this, [this](int row) {
        if (m_document.selection().size() == 1) {
            m_runner.watch(ObjectBody(m_document.selection().front(), m_ids[std::size_t(row)]));
        }
    });
    connect(m_plot, &QPushButton::clicked, this, [this] {
        if (const std::optional<ObjectBody> body = m_runner.watched()) {
            const QString name =
                QString::fromStdString(m_document.scene().find(body->first)->name) +
                QString(" #%1.").arg(body->second);
            m_runner.track(*body);
            emit plotRequested({name + "x", name + "y", name + "z", name + "speed"});
        }
    });
}

void DataPanel::showEvent(QShowEvent* /*event*/) {
    m_runner.listBodies(true);
}

void DataPanel::hideEvent(QHideEvent* /*event*/) {
    m_runner.listBodies(false);
}

void DataPanel::refresh() {
    const std::shared_ptr<const Frame> frame = isVisible() ? m_runner.snapshot().frame : nullptr;
    const Picture* picture = frame && m_document.selection().size() == 1
                                 ? frame->find(m_document.selection().front())
                                 : nullptr;
    const int count = picture ? int(picture->bodies.size()) : 0;
    m_ids.resize(std::size_t(count));
    for (std::size_t row = 0; row < m_ids.size(); ++row) {
        m_ids[row] = picture->idOfBody(row);
    }
    m_caption->setText(count == 0 ? tr("Select an object that has particles, nodes or boids.")
                                  : tr("%1 at frame %2: %3 in all")
                                        .arg(QString::fromStdString(picture->name),
                                             countText(frame->index), countText(count)));
    m_table->setRows(count, [frame, picture](int row, int column) -> QVariant {
        const auto& [position, velocity, mass] = picture->bodies[row];
        return column == 0   ? picture->idOfBody(std::size_t(row))
               : column < 4  ? position[column - 1]
               : column < 7  ? velocity[column - 4]
               : column == 7 ? glm::length(velocity)
                             : mass;
    });
    const std::optional<ObjectBody> body = m_runner.watched();
    const auto watched = body ? std::ranges::find(m_ids, body->second) : m_ids.end();
    m_table->showSelected(watched == m_ids.end() ? std::nullopt
                                                 : std::optional(int(watched - m_ids.begin())));
    m_plot->setEnabled(body && count > 0);
}

} // namespace shoal
