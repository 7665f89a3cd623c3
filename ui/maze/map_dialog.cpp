#include "maze/map_dialog.h"

#include "formats/image_map.h"
#include "formats/tiled_map.h"
#include "kit/job_dialog.h"
#include "maze/cell_glyphs.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

namespace shoal {

std::optional<MapOptions> MapDialog::ask(const QString& path, QWidget* parent) {
    const std::string file = path.toStdString();
    if (!isImageMap(file) && !isTiledMap(file)) {
        return MapOptions();
    }
    const auto image = std::make_shared<GreyImage>();
    const auto tiled = std::make_shared<TiledMap>();
    if (!runInBackground(parent, tr("Opening %1…").arg(path), [=] {
            isImageMap(file) ? void(*image = readGreyImage(file))
                             : void(*tiled = readTiledMap(file));
        })) {
        return std::nullopt;
    }
    MapDialog dialog(path, parent, [&](const MapOptions& options) {
        return isImageMap(file) ? thresholded(*image, options.threshold)
                                : wallsOf(*tiled, options).grid;
    });
    QStringList layers;
    for (const TiledMap::Layer& layer : tiled->layers) {
        if (layer.kind == "tile") {
            layers << QString::fromStdString(layer.path);
        }
    }
    if (isImageMap(file)) {
        dialog.addThreshold();
    } else if (layers.isEmpty()) {
        return MapOptions(); // Loading the map then reports the problem.
    } else {
        dialog.addLayers(layers, usualLayerOf(*tiled)
                                     ? QString::fromStdString(usualLayerOf(*tiled)->path)
                                     : layers.back());
    }
    dialog.preview();
    return dialog.exec() == Accepted ? std::optional(dialog.m_options) : std::nullopt;
}

MapDialog::MapDialog(const QString& path, QWidget* parent,
                     std::function<Grid(const MapOptions&)> read)
    : QDialog(parent), m_read(std::move(read)) {
    setWindowTitle(tr("Open %1 as a Maze").arg(QFileInfo(path).fileName()));
    m_picture->setFixedSize(480, 340);
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setStyleSheet("background: #8b939f");
    m_summary->setObjectName("summary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_summary->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_picture);
    layout->addLayout(m_form);
    layout->addWidget(m_summary);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void MapDialog::addThreshold() {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, 256);
    slider->setValue(m_options.threshold);
    m_form->addRow(tr("&Threshold"), slider);
    slider->setFocus();
    connect(slider, &QSlider::valueChanged, this, [this](int threshold) {
        m_options.threshold = threshold;
        preview();
    });
}

void MapDialog::addLayers(const QStringList& layers, const QString& usual) {
    auto* layer = new QComboBox;
    layer->addItems(layers);
    layer->setCurrentText(usual);
    m_options.layer = usual.toStdString();
    auto* tiles = new QLineEdit;
    tiles->setPlaceholderText(tr("All of them, or ids such as 1,5-9"));
    m_form->addRow(tr("&Layer"), layer);
    m_form->addRow(tr("&Wall tiles"), tiles);
    layer->setFocus();
    const auto follow = [=, this] {
        m_options = {layer->currentText().toStdString(), tiles->text().toStdString()};
        preview();
    };
    connect(layer, &QComboBox::currentTextChanged, this, follow);
    connect(tiles, &QLineEdit::textChanged, this, follow);
}

void MapDialog::preview() {
    try {
        const Grid grid = m_read(m_options);
        QImage image(grid.cells().data(), grid.width(), grid.height(), grid.width(),
                     QImage::Format_Indexed8);
        image = image.scaled(m_picture->size(), Qt::KeepAspectRatio).copy();
        image.setColorTable({toQColor(defaultWallColor).rgb(), qRgb(247, 245, 240)});
        m_picture->setPixmap(QPixmap::fromImage(image));
        const double walls =
            double(std::ranges::count(grid.cells(), wallTerrain)) / double(grid.cells().size());
        m_summary->setText(tr("%1 × %2 cells, %3 % of them walls")
                               .arg(grid.width())
                               .arg(grid.height())
                               .arg(qRound(100 * walls)) +
                           (m_options.layer.empty()
                                ? tr(": those darker than %1 of 255.").arg(m_options.threshold)
                                : "."));
    } catch (const Error& error) {
        m_picture->clear();
        m_summary->setText(QString::fromStdString(error.problem().cause)
                               .replace("--wall-tiles", tr("Wall tiles")));
    }
    m_buttons->button(QDialogButtonBox::Open)->setEnabled(!m_picture->pixmap().isNull());
}

} // namespace shoal
