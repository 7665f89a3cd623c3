#include "maze/maze_exports.h"

#include "batch/maze_film.h"
#include "document/runner.h"
#include "formats/maps/map_file.h"
#include "formats/search_tables.h"
#include "formats/search_traces.h"
#include "kit/actions.h"
#include "kit/job_dialog.h"
#include "kit/picture_export.h"
#include "maze/maze_canvas.h"
#include "maze/maze_model.h"
#include "objects/maze/formula_heuristic.h"
#include "panels/parameter_dialog.h"

namespace shoal {
namespace {

void exportMap(MazeModel& model, MazeCanvas& canvas, const QString& suggestion) {
    const QString path =
        askWhereToSave(&canvas, MazeCanvas::tr("Export Map"), suggestion,
                       {{MazeCanvas::tr("Moving AI map"), "map"},
                        {MazeCanvas::tr("Text, with terrain costs and ends"), "txt"},
                        {MazeCanvas::tr("Matrix"), "csv"},
                        {MazeCanvas::tr("A pixel a cell"), "png"}});
    Problems losses;
    if (!path.isEmpty()) {
        const Endpoints both = model.settings()->endpoints();
        const MarkedEnds ends = path.endsWith(".txt", Qt::CaseInsensitive)
                                    ? MarkedEnds{both.start, both.goal}
                                    : MarkedEnds();
        runExport(&canvas, path, [&, grid = model.layout().grid](const Progress& /*progress*/) {
            losses = writeMap(path.toStdString(), grid, ends);
        });
    }
    for (const Problem& loss : losses) {
        showFailure(&canvas,
                    MazeCanvas::tr("The map was written, but not all of the maze is in it."),
                    QString::fromStdString(toText(loss)));
    }
}

void exportSlide(MazeModel& model, MazeCanvas& canvas, const QString& suggestion) {
    if (!model.search()) {
        return;
    }
    // The run may go on while the dialog is open, so the frame is held.
    const std::shared_ptr<const Frame> frame = model.runner().snapshot().frame;
    const MazeDetail& search = *model.search();
    MazeSlide slide({.explains = model.isExplaining(), .cells = canvas.zoomedCells()});
    slide.trimTo(search);
    exportDrawing(&canvas, MazeCanvas::tr("Export Maze Picture"), suggestion, slide.size(),
                  [&](QPainter& painter) { slide.paint(painter, *frame, search); });
}

/// Returns the expansions a second at which an explanation can be read, or else the scene's own.
double usualPace(const MazeModel& model) {
    return model.isExplaining() ? 1
                                : model.settings()->expansionsPerFrame *
                                      worldTable().read(model.document().scene().world).frameRate;
}

void exportSearchFilm(MazeModel& model, MazeCanvas& canvas, const SuggestPath& suggest) {
    const auto pixels = [](const char* key, const char* label, int usual) {
        return Property{.key = key,
                        .label = label,
                        .range = {64, limits::pictureSide},
                        .shape = {PropertyKind::Whole},
                        .fallback = usual};
    };
    const std::vector<Property> parameters{{.key = "pace",
                                            .label = "Steps a second",
                                            .range = {0.1, 1e9},
                                            .help = "The film runs until the search has ended.",
                                            .fallback = usualPace(model)},
                                           {.key = "explains",
                                            .label = "Explain each step",
                                            .shape = {PropertyKind::Flag},
                                            .fallback = model.isExplaining()},
                                           pixels("width", "Width in pixels", 1280),
                                           pixels("height", "Height", 720)};
    const std::optional<Value> chosen =
        askForParameters(&canvas, MazeCanvas::tr("Film of the Maze View"), parameters);
    const QString path = chosen ? askWhereToSaveFilm(&canvas, suggest) : QString();
    if (path.isEmpty() || !model.settings()) {
        return;
    }
    const Value& values = *chosen;
    const MazeFilmPlan plan{
        model.object()->name,
        {.size = {int(values["width"].number()), int(values["height"].number())},
         .explains = values["explains"].flag(),
         .cells = canvas.zoomedCells()},
        values["pace"].number()};
    runExport(&canvas, path, [&, scene = model.document().scene()](const Progress& progress) {
        exportMazeFilm(scene, model.document().catalog(), plan, path.toStdString(), progress);
    });
}

void exportTable(MazeModel& model, QWidget& parent, const QString& suggestion,
                 decltype(&writePathTable) write) {
    QList<FileType> types{{MazeCanvas::tr("CSV table"), "csv"}};
    if (write == writeStepTable) {
        types << FileType{MazeCanvas::tr("Posthoc trace"), "json"};
    }
    const QString path = askWhereToSave(&parent, MazeCanvas::tr("Export Table"), suggestion, types);
    if (!path.isEmpty()) {
        runExport(&parent, path,
                  [&, maze = *model.settings(),
                   scene = model.document().scene()](const Progress& progress) {
                      Search search(gridOf(maze.rows),
                                    withFormulaBound(maze.searches().front(), scene,
                                                     model.document().catalog()));
                      search.start(maze.endpoints().start, maze.endpoints().goal);
                      (path.endsWith(".json", Qt::CaseInsensitive) ? writePosthocTrace : write)(
                          path.toStdString(), search, progress);
                  });
    }
}

} // namespace

QList<QAction*> makeMazeExports(MazeModel& model, MazeCanvas& canvas, const SuggestPath& suggest) {
    return {
        makeAction(&canvas,
                   {MazeCanvas::tr("Maze &View as Picture…"),
                    "",
                    {},
                    MazeCanvas::tr("Write what the maze editor shows as a slide, in PNG or SVG.")},
                   [&, suggest] { exportSlide(model, canvas, suggest("-view.png")); }),
        makeAction(
            &canvas,
            {MazeCanvas::tr("Maze Vie&w as Film…"),
             "",
             {},
             MazeCanvas::tr("Film the whole search, with Compare and Explain, at any pace.")},
            [&, suggest] { exportSearchFilm(model, canvas, suggest); }),
        makeAction(&canvas,
                   {MazeCanvas::tr("Maze as &Map…"),
                    "",
                    {},
                    MazeCanvas::tr("Write its cells as .map, .txt, .csv or .png.")},
                   [&, suggest] { exportMap(model, canvas, suggest(".map")); }),
        makeAction(
            &canvas, {MazeCanvas::tr("P&ath as CSV…")},
            [&, suggest] { exportTable(model, canvas, suggest("-path.csv"), writePathTable); }),
        makeAction(&canvas, {MazeCanvas::tr("Search St&eps as CSV…")}, [&, suggest] {
            exportTable(model, canvas, suggest("-steps.csv"), writeStepTable);
        })};
}

} // namespace shoal
