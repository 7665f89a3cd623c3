#include "maze/generate_dialog.h"

#include "maze/maze_model.h"
#include "search/maze_generators.h"
#include "ui_generate_dialog.h"

namespace shoal {

GenerateDialog::GenerateDialog(MazeModel& model, QWidget* parent)
    : QDialog(parent), m_model(model), m_form(std::make_unique<Ui::GenerateDialog>()) {
    m_form->setupUi(this);
    // The items are in the order of `Generator`.
    m_form->generator->addItems({tr("Backtracker: long, winding passages"),
                                 tr("Prim: many short dead ends"), tr("Kruskal: an even tangle"),
                                 tr("Wilson: any maze equally likely"),
                                 tr("Division: long, straight walls"), tr("Caves"),
                                 tr("Rooms and corridors"), tr("Random walls")});
    connect(m_form->generator, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_form->density->setValue(qRound(100 * usualDensity(Generator(index))));
        showSettings();
        preview();
    });
    for (const QSpinBox* box : findChildren<QSpinBox*>()) {
        connect(box, &QSpinBox::valueChanged, this, &GenerateDialog::preview);
    }
    connect(m_form->another, &QPushButton::clicked, m_form->seed, &QSpinBox::stepUp);
    connect(m_form->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_form->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showSettings();
}

GenerateDialog::~GenerateDialog() = default;

void GenerateDialog::run() {
    Document& document = m_model.document();
    document.beginTransaction(tr("Generate Maze"));
    preview();
    m_form->generator->setFocus();
    // The dialog goes into the window's corner, where it hides the least of the maze.
    adjustSize();
    const QWidget* window = parentWidget()->window();
    move(window->mapToGlobal(QPoint(window->width() - width() - 8, 110)));
    exec() == Accepted ? document.commitTransaction() : document.cancelTransaction();
}

void GenerateDialog::showSettings() {
    const auto generator = Generator(m_form->generator->currentIndex());
    m_form->form->setRowVisible(m_form->corridor, generator < Generator::Caves);
    m_form->form->setRowVisible(m_form->loops, generator < Generator::Caves);
    m_form->form->setRowVisible(m_form->density,
                                generator == Generator::Caves || generator == Generator::Random);
    m_form->form->setRowVisible(m_form->roomSize, generator == Generator::Rooms);
}

void GenerateDialog::preview() {
    const MazeSettings maze = *m_model.settings();
    const MazeRecipe recipe{Generator(m_form->generator->currentIndex()),
                            std::uint64_t(m_form->seed->value()),
                            m_form->corridor->value(),
                            m_form->loops->value() / 100.0,
                            m_form->density->value() / 100.0,
                            m_form->roomSize->value()};
    try {
        MazeLayout layout{generateMaze(maze.width(), maze.height(), recipe), maze.endpoints()};
        layout.ends = farApartCells(layout.grid).value_or(layout.ends);
        layout.keepEndsOpen();
        m_model.preview(layout);
        m_form->fault->clear();
    } catch (const Error& error) {
        m_form->fault->setText(QString::fromUtf8(error.what()));
    }
    m_form->buttons->button(QDialogButtonBox::Ok)->setEnabled(m_form->fault->text().isEmpty());
}

} // namespace shoal
