#include "experiments/run_exports.h"

#include "batch/run_export.h"
#include "document/document.h"
#include "document/runner.h"
#include "formats/export_meshes.h"
#include "kit/actions.h"
#include "kit/job_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace shoal {

RunExports::RunExports(Document& document, Runner& runner, SuggestPath suggest, CameraSource camera,
                       QWidget& window)
    : QObject(&window), m_document(document), m_runner(runner), m_suggest(std::move(suggest)),
      m_camera(std::move(camera)), m_window(window) {
    // The actions are in the order of `Kind`.
    for (const ActionText& text :
         {ActionText{tr("&Picture of the Viewport…"),
                     "",
                     {},
                     tr("This frame as a PNG of any size, from the viewport's camera.")},
          {tr("&Film of the Viewport…"),
           "video",
           {},
           tr("MP4, GIF or numbered PNGs, from the viewport's camera.")},
          {tr("Animation as &glTF…"),
           "",
           {},
           tr("Bodies and obstacles, for Blender or a game engine.")},
          {tr("Met&rics as CSV…"),
           "chart-line",
           {},
           tr("A row for each frame, with all that can be plotted.")},
          {tr("&State as CSV…"), "", {}, tr("A row for each body at each frame.")},
          {tr("&Cloth or Navmesh as OBJ…"), "", {}, tr("As they are at this frame.")}}) {
        m_actions << makeAction(this, text, [this, kind = Kind(m_actions.size())] { start(kind); });
    }
    connect(&runner, &Runner::updated, this, [this] {
        m_actions.back()->setEnabled(
            m_runner.frame() &&
            std::ranges::any_of(m_runner.frame()->pictures, [](const Picture& picture) {
                return picture.sheet || picture.walkable;
            }));
    });
}

bool RunExports::askSettings(Kind kind) {
    constexpr int usualFrames = 300;
    constexpr int mostFrames = std::numeric_limits<int>::max();
    const auto [first, last] =
        m_runner.loop().value_or(FrameSpan(0, m_runner.snapshot().lastFrame));
    m_first = int(first);
    m_last = last > 0 ? int(last) : usualFrames;
    QDialog dialog(&m_window);
    dialog.setWindowTitle(tr("Export %1").arg(m_actions[int(kind)]->iconText().remove("…")));
    dialog.setMinimumWidth(24 * dialog.fontMetrics().height());
    auto* form = new QFormLayout(&dialog);
    const auto add = [&](const QString& label, int& number, int least, int most) {
        auto* box = new QSpinBox;
        box->setRange(least, most);
        box->setValue(number);
        form->addRow(label, box);
        connect(box, &QSpinBox::valueChanged, &dialog, [&number](int value) { number = value; });
    };
    if (kind != Kind::Picture) {
        add(tr("&From frame"), m_first, 0, mostFrames);
        add(tr("&To frame"), m_last, 0, mostFrames);
        add(tr("&Every"), m_every, 1, mostFrames);
    }
    if (kind <= Kind::Film) {
        add(tr("&Width in pixels"), m_width, 1, limits::pictureSide);
        add(tr("&Height"), m_height, 1, limits::pictureSide);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted;
}

QString RunExports::askPath(Kind kind) {
    if (kind == Kind::Film) {
        return askWhereToSaveFilm(&m_window, m_suggest);
    }
    const FileType table{tr("CSV table"), "csv"};
    const QList<FileType> types = QList<QList<FileType>>{
        {{tr("PNG image"), "png"}},    {}, {{tr("Binary glTF"), "glb"}}, {table}, {table},
        {{tr("Wavefront OBJ"), "obj"}}}[int(kind)];
    return askWhereToSave(&m_window, tr("Export"),
                          m_suggest((kind == Kind::Metrics ? "-metrics."
                                     : kind == Kind::State ? "-state."
                                                           : ".") +
                                    types.front().suffix),
                          types);
}

void RunExports::start(Kind kind) {
    m_runner.record([this, kind](const Recording& recording) {
        const QString path = m_runner.frame() && (kind == Kind::Obj || askSettings(kind))
                                 ? askPath(kind)
                                 : QString();
        if (path.isEmpty()) {
            return;
        }
        const Shot shot{m_width, m_height, m_camera(double(m_width) / m_height)};
        const FrameRange range{std::min(m_first, m_last), std::max(m_first, m_last), m_every};
        runExport(&m_window, path,
                  [&, file = path.toStdString(),
                   frame = m_runner.snapshot().frame](const Progress& progress) {
                      if (kind == Kind::Picture || kind == Kind::Obj) {
                          kind == Kind::Picture ? exportPicture(*frame, shot, file)
                                                : writeObj(file, *frame);
                          return;
                      }
                      World world(recording.scene, m_document.catalog(), progress.silent());
                      if (kind == Kind::Film) {
                          exportFilm(world, range, shot, file, progress);
                      } else {
                          exportRun(world, metricsOf(recording.scene, m_document.catalog()), range,
                                    {kind == Kind::State ? file : "",
                                     kind == Kind::Metrics ? file : "",
                                     kind == Kind::Animation ? file : ""},
                                    progress);
                      }
                  });
    });
}

} // namespace shoal
