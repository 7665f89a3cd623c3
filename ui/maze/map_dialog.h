#pragma once

#include "formats/maps/map_file.h"
#include "maze/map_preview.h"
#include "maze/symbol_list.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace shoal {

/// Asks how to read a map file: which of its symbols are walls, and which layer or which cells of a
/// picture to take. It previews the result.
class MapDialog : public QDialog {
    Q_OBJECT

public:
    /// Reads a map, and shows the dialog unless the file's format leaves no choice. Returns nothing
    /// if the user cancels. Throws Error if the file cannot be read.
    static std::optional<Map> ask(const QString& path, QWidget* parent);

private:
    MapDialog(const QString& path, const MapFile& file, MapOptions options, QWidget* parent);

    void addPictureFields();
    void addLayerField();
    /// Reads the file's symbols again, after a change of the options.
    void readSymbols();
    void applyLegend();
    void showRefusal(const QString& reason);

    const MapFile& m_file;
    MapOptions m_options;
    SymbolTable m_table;
    /// It is empty while the choices do not give a map.
    std::optional<Map> m_map;
    QFormLayout* m_form = new QFormLayout;
    MapPreview* m_preview = new MapPreview;
    SymbolList* m_symbols = new SymbolList;
    QLabel* m_summary = new QLabel;
    QDialogButtonBox* m_buttons =
        new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
};

} // namespace shoal
