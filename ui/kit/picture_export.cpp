#include "kit/picture_export.h"

#include "formats/output_file.h"
#include "kit/file_dialogs.h"
#include "kit/job_dialog.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace shoal {

void exportDrawing(QWidget* parent, const QString& title, const QString& suggestion, QSize size,
                   const std::function<void(QPainter&)>& paint) {
    constexpr int pixelRatio = 2;
    const QString path =
        askWhereToSave(parent, title, suggestion,
                       {{QWidget::tr("PNG image"), "png"}, {QWidget::tr("SVG drawing"), "svg"}});
    if (path.isEmpty()) {
        return;
    }
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        paint(painter);
    };
    QBuffer bytes;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setResolution(parent->logicalDpiX());
        drawing.setSize(size);
        drawing.setViewBox(QRect({0, 0}, size));
        paintOn(drawing);
    } else {
        QImage image(size * pixelRatio, QImage::Format_RGB32);
        image.setDevicePixelRatio(pixelRatio);
        paintOn(image);
        image.save(&bytes, "png");
    }
    runExport(parent, path, [&](const Progress& /*progress*/) {
        writeFile(path.toStdString(), bytes.data().toStdString());
    });
}

} // namespace shoal
