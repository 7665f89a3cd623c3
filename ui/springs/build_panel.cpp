#include "springs/build_panel.h"

#include "document/runner.h"
#include "kit/number_field.h"
#include "springs/spring_mesh_model.h"
#include "springs/wave_panel.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace shoal {
namespace {

constexpr int fieldRows = 4;
constexpr double firstAmplitude = 0.2;
/// Each new muscle's phase is this far from the previous one's, so that a wave runs along them.
constexpr int phaseStepDegrees = 90;

/// Returns a node's or a spring's effective value for a key, including inherited defaults.
double valueOf(const SpringMeshModel& model, int index, const std::string& key) {
    const SpringMeshSettings& mesh = model.settings();
    if (key == "mass") {
        return mesh.nodes[std::size_t(index)].mass;
    }
    const SpringSettings& spring = mesh.springs[std::size_t(index)];
    return key == "amplitude"   ? spring.amplitude
           : key == "phase"     ? spring.phase
           : key == "stiffness" ? spring.stiffness.value_or(mesh.stiffness)
           : key == "damping"
               ? spring.damping.value_or(mesh.damping)
               : spring.restLength.value_or(roundedTo(
                     glm::distance(model.placeOf(spring.a), model.placeOf(spring.b)), 1e-4));
}

} // namespace

BuildPanel::BuildPanel(SpringMeshModel& model, Runner& runner)
    : m_model(model), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(8, 6, 6, 6);
    m_grid->setVerticalSpacing(3);
    m_muscle = addButton(tr("Muscle"), tr("Make the selected springs beat, or stop them."),
                         [this](bool on) { makeMuscles(on); });
    m_pin =
        addButton(tr("Pin"), tr("Hold the selected nodes still, or free them."), [this](bool on) {
            m_model.edit(on ? tr("Pin") : tr("Free"), [&](SpringMeshEditor& editor) {
                editor.set("nodes", m_model.parts().nodes, "pinned",
                           on ? std::optional<Value>(true) : std::nullopt);
            });
        });
    m_delete = addButton(tr("Delete"), tr("Remove the selected nodes and springs."),
                         [this](bool) { m_model.deleteParts(); });
    m_muscle->setCheckable(true);
    m_pin->setCheckable(true);
    addField(tr("Stiffness, N/m"), "springs", "stiffness");
    addField(tr("Damping, N·s/m"), "springs", "damping");
    addField(tr("Rest length, m"), "springs", "rest_length");
    addField(tr("Node mass, kg"), "nodes", "mass");
    addField(tr("Amplitude"), "springs", "amplitude");
    addField(tr("Phase, °"), "springs", "phase");

    auto* waves = new WavePanel(model);
    m_grid->addWidget(waves, 0, m_grid->columnCount(), fieldRows + 1, 1);
    m_grid->setRowStretch(fieldRows, 1);
    m_grid->setColumnStretch(m_grid->columnCount() - 1, 1);
    connect(&runner, &Runner::updated, waves,
            [&runner, waves] { waves->setTime(runner.frame() ? runner.frame()->time : 0); });
    connect(&model, &SpringMeshModel::changed, this, &BuildPanel::refresh);
    refresh();
}

QPushButton* BuildPanel::addButton(const QString& text, const QString& hint,
                                   const std::function<void(bool)>& act) {
    auto* button = new QPushButton(text);
    button->setObjectName(text);
    button->setToolTip(hint);
    button->setFocusPolicy(Qt::TabFocus); // After a click, Space should still play.
    connect(button, &QPushButton::clicked, this, act);
    m_grid->addWidget(button, m_buttons++, 0);
    return button;
}

void BuildPanel::addField(const QString& label, const std::string& list, const std::string& key) {
    auto* field = new NumberField;
    field->setObjectName(QString::fromStdString("part " + key));
    field->setAccessibleName(label);
    field->setFixedWidth(fontMetrics().horizontalAdvance("00000000"));
    connect(field, &NumberField::numberEntered, this, [this, label, list, key](double number) {
        if (m_model.mesh()) {
            m_model.edit(tr("Set %1").arg(label.section(',', 0, 0)), [&](SpringMeshEditor& editor) {
                editor.set(list, list == "nodes" ? m_model.parts().nodes : m_model.parts().springs,
                           key, number);
            });
        }
    });
    const int row = int(m_fields.size()) % fieldRows;
    const int column = 1 + int(m_fields.size()) / fieldRows * 2;
    m_grid->addWidget(new QLabel(label), row, column);
    m_grid->addWidget(field, row, column + 1);
    m_fields.push_back({field, list, key});
}

void BuildPanel::makeMuscles(bool wanted) {
    const std::vector<SpringSettings>& springs = m_model.settings().springs;
    auto earlier = int(std::ranges::count_if(
        springs, [](const SpringSettings& spring) { return spring.amplitude > 0; }));
    m_model.edit(wanted ? tr("Make Muscle") : tr("Stop Muscle"), [&](SpringMeshEditor& editor) {
        for (const int index : m_model.parts().springs) {
            if (!wanted) {
                editor.set("springs", {index}, "amplitude", std::nullopt);
                editor.set("springs", {index}, "phase", std::nullopt);
            } else if (springs[std::size_t(index)].amplitude == 0) {
                editor.set("springs", {index}, "amplitude", firstAmplitude);
                editor.set("springs", {index}, "phase", earlier++ * phaseStepDegrees % 360);
            }
        }
    });
}

void BuildPanel::refresh() {
    const SpringMeshParts& parts = m_model.parts();
    const SpringMeshSettings& mesh = m_model.settings();
    m_muscle->setEnabled(!parts.springs.empty());
    m_muscle->setChecked(m_muscle->isEnabled() &&
                         std::ranges::all_of(parts.springs, [&](int index) {
                             return mesh.springs[std::size_t(index)].amplitude > 0;
                         }));
    m_pin->setEnabled(!parts.nodes.empty());
    m_pin->setChecked(m_pin->isEnabled() && std::ranges::all_of(parts.nodes, [&](int index) {
                          return mesh.nodes[std::size_t(index)].pinned;
                      }));
    m_delete->setEnabled(!parts.empty());
    for (const auto& [widget, list, key] : m_fields) {
        std::set<double> numbers;
        for (const int index : list == "nodes" ? parts.nodes : parts.springs) {
            numbers.insert(valueOf(m_model, index, key));
        }
        widget->setEnabled(!numbers.empty());
        widget->setNumber(numbers.size() == 1 ? std::optional(*numbers.begin()) : std::nullopt,
                          numbers.empty() ? QString() : tr("mixed"));
    }
}

} // namespace shoal
