#include "maze/maze_exports.h"

#include "formats/maps/map_file.h"
#include "formats/output_file.h"
#include "formats/search_tables.h"
#include "kit/actions.h"
#include "kit/job_dialog.h"
#include "maze/maze_canvas.h"
#include "maze/maze_model.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace shoal {
namespace {

/// Images are exported at twice the screen's resolution, which is enough for a slide.
constexpr double pixelRatio = 2;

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

void exportPicture(MazeModel& model, MazeCanvas& canvas, const QString& suggestion) {
    const QString path = askWhereToSave(
        &canvas, MazeCanvas::tr("Export Maze Picture"), suggestion,
        {{MazeCanvas::tr("PNG image"), "png"}, {MazeCanvas::tr("SVG drawing"), "svg"}});
    if (path.isEmpty() || !model.search()) {
        return;
    }
    QBuffer bytes;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setResolution(canvas.logicalDpiX());
        drawing.setSize(canvas.exportSize());
        drawing.setViewBox(QRect({0, 0}, drawing.size()));
        canvas.paintForExport(drawing);
    } else {
        QImage image(canvas.exportSize() * pixelRatio, QImage::Format_RGB32);
        image.setDevicePixelRatio(pixelRatio);
        canvas.paintForExport(image);
        image.save(&bytes, "png");
    }
    runExport(&canvas, path, [&](const Progress& /*progress*/) {
        writeFile(path.toStdString(), bytes.data().toStdString());
    });
}

void exportTable(MazeModel& model, QWidget& parent, const QString& suggestion,
                 decltype(&writePathTable) write) {
    const QString path = askWhereToSave(&parent, MazeCanvas::tr("Export Table"), suggestion,
                                        {{MazeCanvas::tr("CSV table"), "csv"}});
    if (!path.isEmpty()) {
        runExport(&parent, path, [&, maze = *model.settings()](const Progress& progress) {
            Search search(gridOf(maze.rows), maze);
            search.start(maze.endpoints().start, maze.endpoints().goal);
            write(path.toStdString(), search, progress);
        });
    }
}

} // namespace

QList<QAction*> makeMazeExports(MazeModel& model, MazeCanvas& canvas, const SuggestPath& suggest) {
    return {makeAction(&canvas,
                       {MazeCanvas::tr("Maze &View as Picture…"),
                        "",
                        {},
                        MazeCanvas::tr("Write what the maze editor shows as PNG or SVG.")},
                       [&, suggest] { exportPicture(model, canvas, suggest("-view.png")); }),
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
