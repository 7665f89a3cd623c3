#pragma once

#include "formats/map_file.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace shoal {

/// Asks how to turn an image or a Tiled map into walls, and previews the result.
class MapDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the dialog if the file offers a choice. Returns nothing if the user cancels. Throws
    /// Error if the file cannot be read.
    static std::optional<MapOptions> ask(const QString& path, QWidget* parent);

private:
    MapDialog(const QString& path, QWidget* parent, std::function<Grid(const MapOptions&)> read);

    void addThreshold();
    void addLayers(const QStringList& layers, const QString& usual);
    void preview();

    std::function<Grid(const MapOptions&)> m_read;
    MapOptions m_options;
    QFormLayout* m_form = new QFormLayout;
    QLabel* m_picture = new QLabel;
    QLabel* m_summary = new QLabel;
    QDialogButtonBox* m_buttons =
        new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
};

} // namespace shoal
