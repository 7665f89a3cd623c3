#include "arrange/arrange_commands.h"

#include "document/arrangement.h"
#include "document/scene_layout.h"
#include "kit/actions.h"
#include "kit/icons.h"
#include "panels/parameter_dialog.h"

namespace shoal {
namespace {

Property countParameter(const char* key, const std::string& label, int usual) {
    constexpr int mostCopies = 200;
    return {.key = key,
            .label = label,
            .range = {1, mostCopies},
            .shape = {PropertyKind::Whole},
            .fallback = usual};
}

/// The usual value is rounded to two significant digits.
Property lengthParameter(const char* key, const std::string& label, double usual) {
    return {.key = key,
            .label = label,
            .unit = "m",
            .range = {-1e6, 1e6},
            .fallback =
                roundedTo(usual, std::pow(10, std::floor(std::log10(std::abs(usual))) - 2))};
}

} // namespace

ArrangeCommands::ArrangeCommands(Document& document, QWidget& window)
    : QObject(&window), m_document(document), m_window(window),
      m_drop(makeAction(
          this,
          {tr("Drop to Sur&face"), "arrow-down-to-line", Qt::Key_End,
           tr("Lower the selection onto what is below it."), tr("floor ground snap settle")},
          [this] {
              m_document.edit(m_document.labelFor(tr("Drop"), m_document.selection()),
                              [this](Scene& scene) {
                                  dropObjects(scene, m_document.catalog(), m_document.selection());
                              });
          })),
      m_align(new QMenu(tr("A&lign"), &window)),
      m_distribute(new QMenu(tr("Distri&bute"), &window)),
      m_array(new QMenu(tr("Arra&y"), &window)) {
    m_align->setIcon(lineIcon("align-start-vertical"));
    m_distribute->setIcon(lineIcon("align-horizontal-space-around"));
    m_array->setIcon(lineIcon("layout-grid"));
    for (int axis = 0; axis < 3; ++axis) {
        addAxisCommands(axis);
    }
    const QString synonyms = tr("repeat copies pattern clone");
    m_array->addAction(
        makeAction(this, {tr("&Row…"), "", {}, tr("Repeat the selection along an axis."), synonyms},
                   [this] { makeLattice(true); }));
    m_array->addAction(makeAction(
        this, {tr("&Grid…"), "", {}, tr("Repeat the selection in rows and columns."), synonyms},
        [this] { makeLattice(false); }));
    m_array->addAction(makeAction(
        this, {tr("Ri&ng…"), "", {}, tr("Repeat the selection round a circle."), synonyms},
        [this] { makeRing(); }));
    for (const auto signal : {&Document::selectionChanged, &Document::sceneChanged}) {
        connect(&document, signal, this, &ArrangeCommands::updateActions);
    }
    updateActions();
}

QList<QAction*> ArrangeCommands::actions() const {
    return {m_drop, m_align->menuAction(), m_distribute->menuAction(), m_array->menuAction()};
}

void ArrangeCommands::addAxisCommands(int axis) {
    const std::array<QStringList, 3> sides{
        {{tr("Left Sides (−x)"), tr("Centres along x"), tr("Right Sides (+x)")},
         {tr("Bottoms"), tr("Centres along y"), tr("Tops")},
         {tr("Backs (−z)"), tr("Centres along z"), tr("Fronts (+z)")}}};
    QList<QAction*> commands;
    m_align->addSeparator();
    for (const Side side : {Side::Low, Side::Middle, Side::High}) {
        commands << makeAction(this, {sides[std::size_t(axis)][int(side)]}, [=, this] {
            m_document.edit(
                m_document.labelFor(tr("Align"), m_document.selection()), [&](Scene& scene) {
                    alignObjects(scene, m_document.catalog(), m_document.selection(), axis, side);
                });
        });
    }
    m_align->addActions(commands);
    commands << makeAction(
        this,
        {tr("Along &%1").arg("xyz"[axis]), "", {}, tr("Make the gaps between the objects equal.")},
        [=, this] {
            m_document.edit(
                m_document.labelFor(tr("Distribute"), m_document.selection()), [&](Scene& scene) {
                    distributeObjects(scene, m_document.catalog(), m_document.selection(), axis);
                });
        });
    m_distribute->addAction(commands.back());
    m_alongZ = commands;
}

std::optional<Box> ArrangeCommands::extentOfSelection() {
    std::optional<Box> all;
    m_document.edit({}, [&](const Scene& scene) {
        const SceneLayout layout(scene, m_document.catalog(), m_document.selection());
        for (const ObjectId id : m_document.selection()) {
            if (const std::optional<Box> extent = layout.extentOf(id)) {
                all = all.value_or(*extent).merged(*extent);
            }
        }
        if (!all || glm::length(all->size()) == 0) {
            all.reset();
            throw Error({.cause = "the selection has no shape to repeat"});
        }
    });
    return all;
}

void ArrangeCommands::makeLattice(bool isRow) {
    const std::optional<Box> extent = extentOfSelection();
    if (!extent) {
        return;
    }
    const WorldSettings world = worldTable().read(m_document.scene().world);
    const int across = world.dimensions == 2 ? 1 : 2;
    // The copies go towards the middle of the world, where there is room.
    const auto usualStep = [&](int axis) {
        const double step = std::max(1.5 * extent->size()[axis], glm::length(extent->size()) / 4);
        return extent->center()[axis] > world.bounds.center()[axis] ? -step : step;
    };
    const std::string second(1, "xyz"[across]);
    std::vector<Property> parameters{
        countParameter("columns", "Count along x", isRow ? 5 : 3),
        lengthParameter("x", "Step along x", usualStep(0)),
        countParameter("rows", "Count along " + second, isRow ? 1 : 3),
        lengthParameter("across", "Step along " + second, usualStep(across))};
    if (isRow && std::abs(world.bounds.center().x - extent->center().x) >
                     2 * std::abs(world.bounds.center()[across] - extent->center()[across]) +
                         extent->size().x) {
        parameters[0].fallback = 1; // Beside a wall of the world, a row runs along that wall.
        parameters[2].fallback = 5;
    }
    editWithParameters(
        m_document, &m_window,
        m_document.labelFor(isRow ? tr("Row of") : tr("Grid of"), m_document.selection()),
        parameters, [&, objects = m_document.selection()](Scene& scene, const Value& values) {
            glm::ivec3 counts(values["columns"].number(), 1, 1);
            Vec3 steps(values["x"].number(), 0, 0);
            counts[across] = int(values["rows"].number());
            steps[across] = values["across"].number();
            repeatOnLattice(scene, m_document.schema(), objects, counts, steps);
        });
}

void ArrangeCommands::makeRing() {
    const std::optional<Box> extent = extentOfSelection();
    if (!extent) {
        return;
    }
    const WorldSettings world = worldTable().read(m_document.scene().world);
    const auto level = [&](Vec3 vector) {
        vector[world.dimensions == 2 ? 2 : 1] = 0;
        return glm::length(vector);
    };
    const double radius =
        std::max(level(extent->center() - world.bounds.center()), 1.5 * level(extent->size()));
    const std::vector<Property> parameters{
        countParameter("count", "Count", 8),
        lengthParameter("radius", "Radius", radius),
        {.key = "centered",
         .label = "Round the world's centre",
         .help = "Otherwise the ring goes round the place where the selection is now.",
         .shape = {PropertyKind::Flag},
         .fallback = true}};
    editWithParameters(
        m_document, &m_window, m_document.labelFor(tr("Ring of"), m_document.selection()),
        parameters, [&, objects = m_document.selection()](Scene& scene, const Value& values) {
            repeatOnRing(scene, m_document.schema(), objects, int(values["count"].number()),
                         values["centered"].flag() ? world.bounds.center() : extent->center(),
                         values["radius"].number());
        });
}

void ArrangeCommands::updateActions() {
    const std::size_t selected = m_document.selection().size();
    m_drop->setEnabled(selected > 0);
    m_array->setEnabled(selected > 0);
    m_align->setEnabled(selected > 1);
    m_distribute->setEnabled(selected > 2);
    for (QAction* action : m_alongZ) {
        action->setVisible(m_document.scene().world["dimensions"] != Value(2));
    }
}

} // namespace shoal
