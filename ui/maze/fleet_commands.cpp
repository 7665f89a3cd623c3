#include "maze/fleet_commands.h"

#include "core/input_file.h"
#include "core/text.h"
#include "document/operations.h"
#include "document/runner.h"
#include "fleet/plan_text.h"
#include "fleet/scatter.h"
#include "formats/output_file.h"
#include "formats/scenario.h"
#include "formats/search_traces.h"
#include "kit/actions.h"
#include "kit/job_dialog.h"
#include "maze/maze_model.h"
#include "panels/parameter_dialog.h"

#include <QFileDialog>

namespace shoal {
namespace {

/// Asks for a file, and calls `read` with it in the background. Returns whether that succeeded.
bool openWith(const MazeModel& model, QWidget& parent, const QString& title, const QString& filter,
              const std::function<void(const FilePath&)>& read) {
    const QString path = QFileDialog::getOpenFileName(
        &parent, title, QString::fromStdString(model.document().scene().folder),
        filter + MazeModel::tr(";;All files (*)"));
    return !path.isEmpty() &&
           runJob(&parent, MazeModel::tr("Reading…"), MazeModel::tr("The file was not opened."),
                  [&](const Progress& /*progress*/) {
                      inFile(path.toStdString(), [&] { read(pathFromUtf8(path.toStdString())); });
                  }) &&
           model.settings();
}

Property countParameter(const char* help, int usual, int most) {
    return {.key = "count",
            .label = "Agents",
            .range = {1, double(std::max(most, 1))},
            .help = help,
            .shape = {PropertyKind::Whole},
            .fallback = std::clamp(usual, 1, std::max(most, 1))};
}

void scatterAgents(MazeModel& model, QWidget& parent) {
    const Grid grid = model.layout().grid;
    const std::vector<FleetAgent> earlier = model.fleet().agents();
    const int room = std::min(scatterRoomOf(grid), int(maxFleetAgents)) - int(earlier.size());
    const std::vector parameters{countParameter("How many to add, with random starts and goals.",
                                                std::min(10, room / 8), room),
                                 Property{.key = "seed",
                                          .label = "Seed",
                                          .range = {0, limits::magnitude},
                                          .help = "The same seed gives the same agents.",
                                          .shape = {PropertyKind::Whole},
                                          .fallback = 1}};
    if (const std::optional<Value> chosen =
            askForParameters(&parent, MazeModel::tr("Scatter Agents"), parameters);
        chosen && model.settings()) {
        model.document().edit(MazeModel::tr("Scatter Agents"), [&](Scene& scene) {
            model.fleet().store(scene,
                                withScatteredAgents(grid, earlier, int((*chosen)["count"].number()),
                                                    std::uint64_t((*chosen)["seed"].number())));
        });
    }
}

void takeScenarioAgents(MazeModel& model, QWidget& parent) {
    FilePath file;
    int available = 0;
    const QString title = MazeModel::tr("Agents from Scenario");
    if (!openWith(model, parent, title, MazeModel::tr("Moving AI scenarios (*.scen)"),
                  [&](const FilePath& path) {
                      available = int(readMovingAiScenario(readTextFile(file = path)).size());
                  })) {
        return;
    }
    const std::vector parameters{
        countParameter("How many of the file's first queries become the agents.", 20,
                       std::min(available, int(maxFleetAgents)))};
    if (const std::optional<Value> chosen = askForParameters(&parent, title, parameters);
        chosen && model.settings()) {
        model.document().edit(title, [&](Scene& scene) {
            model.fleet().store(scene, readFleetAgents(file, int((*chosen)["count"].number()),
                                                       model.layout().grid));
        });
    }
}

void openPlan(MazeModel& model, QWidget& parent) {
    std::vector<FleetPath> paths;
    if (!openWith(model, parent, MazeModel::tr("Open Plan"),
                  MazeModel::tr("Plans (*.txt *.paths *.plan)"),
                  [&](const FilePath& path) { paths = readPlan(readTextFile(path)); })) {
        return;
    }
    const std::vector<FleetAgent> agents = model.fleet().agents();
    if (!agents.empty() && agents.size() != paths.size()) {
        showFailure(&parent, MazeModel::tr("The plan is not for this fleet."),
                    MazeModel::tr("It has paths for %1 agents, but there are %2.")
                        .arg(paths.size())
                        .arg(agents.size()));
        return;
    }
    model.runner().reset();
    model.document().edit(MazeModel::tr("Open Plan"), [&](Scene& scene) {
        const ObjectId fleet = model.fleet().store(scene, agents);
        setChecked(scene, model.document().schema(), fleet, KeyPath("plan"),
                   Value(writePlan(paths)));
    });
}

void exportPlan(const MazeModel& model, QWidget& parent, const QString& suggestion) {
    const FleetDetail* fleet = model.fleet().detail();
    if (!fleet || !fleet->course().plan->isSolved()) {
        emit model.document().refused(MazeModel::tr("the maze has no fleet with a plan."));
        return;
    }
    const SharedCourse course = fleet->courses.front();
    if (const QString path = askWhereToSave(&parent, MazeModel::tr("Export Plan"), suggestion,
                                            {{MazeModel::tr("A line for each step"), "txt"}});
        !path.isEmpty()) {
        runExport(&parent, path, [&](const Progress& /*progress*/) {
            writeFile(pathFromUtf8(path.toStdString()), writePlan(course->paths));
        });
    }
}

/// The steps replace any that were opened earlier.
void openSteps(MazeModel& model, QWidget& parent) {
    constexpr std::size_t mostSteps = 200'000;
    Value::Items cells;
    QString name;
    if (!openWith(model, parent, MazeModel::tr("Check Steps"),
                  MazeModel::tr("Tables and Posthoc traces (*.csv *.json *.yaml *.yml)"),
                  [&](const FilePath& path) {
                      name = QString::fromStdString(toUtf8(path.filename()));
                      const std::vector<Cell> steps = readExpansions(path);
                      if (steps.size() > mostSteps) {
                          throw Error({.cause = concat(
                                           "the editor opens at most ", mostSteps, " steps, found ",
                                           steps.size(),
                                           "; shoal-cli path --verify-steps checks any number")});
                      }
                      std::ranges::transform(steps, std::back_inserter(cells),
                                             [](Cell cell) { return toValue(cell); });
                  })) {
        return;
    }
    Value::Items rivals = model.object()->keys["compare"].items();
    std::erase_if(rivals, [](const Value& rival) { return rival.find("steps") != nullptr; });
    rivals.resize(std::min(rivals.size(), mostRivals - 1));
    rivals.push_back(Value::record({{"steps", Value::list(std::move(cells))}}));
    model.runner().reset();
    model.set(MazeModel::tr("Check %1").arg(name), "compare", Value::list(std::move(rivals)));
}

} // namespace

QList<QAction*> makeFleetCommands(MazeModel& model, QWidget& parent) {
    return {
        makeAction(&parent,
                   {MazeModel::tr("&Scatter Agents…"),
                    "dices",
                    {},
                    MazeModel::tr("Add agents with random starts and goals."),
                    "fleet mapf robots"},
                   [&] { scatterAgents(model, parent); }),
        makeAction(&parent,
                   {MazeModel::tr("Agents from S&cenario…"),
                    "",
                    {},
                    MazeModel::tr("Take the agents from the first queries of a .scen file."),
                    "fleet mapf"},
                   [&] { takeScenarioAgents(model, parent); }),
        makeAction(&parent,
                   {MazeModel::tr("Open &Plan…"),
                    "",
                    {},
                    MazeModel::tr("Play another solver's plan, with its faults marked."),
                    "fleet mapf verify"},
                   [&] { openPlan(model, parent); }),
        makeAction(&parent,
                   {MazeModel::tr("&Drop Opened Plan"),
                    "",
                    {},
                    MazeModel::tr("Let the fleet's own solver plan again.")},
                   [&] { model.fleet().set(MazeModel::tr("Drop Plan"), "plan", std::nullopt); })};
}

QAction* makePlanExport(MazeModel& model, QWidget& parent, const SuggestPath& suggest) {
    return makeAction(&parent,
                      {MazeModel::tr("Fleet's P&lan…"),
                       "",
                       {},
                       MazeModel::tr("Write the agents' cells, with a line for each step.")},
                      [&, suggest] { exportPlan(model, parent, suggest("-plan.txt")); });
}

QAction* makeOpenStepsCommand(MazeModel& model, QWidget& parent) {
    return makeAction(
        &parent,
        {MazeModel::tr("Chec&k Steps…"),
         "",
         {},
         MazeModel::tr("Step through another program's expansions, up to the first wrong one."),
         "student verify posthoc trace csv mark"},
        [&] { openSteps(model, parent); });
}

} // namespace shoal
