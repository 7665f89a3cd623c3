#include "maze/random_fill_dialog.h"

#include "maze/maze_model.h"
#include "search/random_grid.h"
#include "ui_random_fill_dialog.h"

namespace shoal {

RandomFillDialog::RandomFillDialog(MazeModel& model, QWidget* parent)
    : QDialog(parent), m_model(model), m_form(std::make_unique<Ui::RandomFillDialog>()) {
    m_form->setupUi(this);
    connect(m_form->densitySlider, &QSlider::valueChanged, m_form->density, &QSpinBox::setValue);
    connect(m_form->density, &QSpinBox::valueChanged, m_form->densitySlider, &QSlider::setValue);
    connect(m_form->density, &QSpinBox::valueChanged, this, &RandomFillDialog::preview);
    connect(m_form->seed, &QSpinBox::valueChanged, this, &RandomFillDialog::preview);
    connect(m_form->another, &QPushButton::clicked, m_form->seed, &QSpinBox::stepUp);
    connect(m_form->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_form->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

RandomFillDialog::~RandomFillDialog() = default;

void RandomFillDialog::run() {
    Document& document = m_model.document();
    document.beginGesture(tr("Random Fill"));
    preview();
    m_form->density->setFocus();
    m_form->density->selectAll();
    exec() == Accepted ? document.endGesture() : document.cancelGesture();
}

void RandomFillDialog::preview() {
    const MazeSettings maze = *m_model.settings();
    MazeLayout layout{randomGrid(maze.width(), maze.height(), m_form->density->value() / 100.0,
                                 m_form->seed->value()),
                      maze.endpoints()};
    layout.keepEndsOpen();
    m_model.preview(layout);
}

} // namespace shoal
