#pragma once

#include "document/insertion_point.h"
#include "geometry/triangle_mesh.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace shoal {

/// Asks how to scale, orient and place an imported model.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// A fitted model is placed at `insertion`, or on the floor if that is close.
    ImportDialog(const QString& path, const TriangleMesh& mesh, bool facesInwards,
                 const InsertionPoint& insertion, QWidget* parent);

    /// Returns the new obstacle's keys, apart from its file.
    Value keys() const;
    /// Returns the world's new `bounds` if the model is imported as a level.
    std::optional<Value> worldBounds() const;

private:
    Placement turn() const;
    double scale() const;
    void showSize();

    Box m_bounds;
    const InsertionPoint& m_insertion;
    QCheckBox* m_level;
    QCheckBox* m_fit;
    QCheckBox* m_upright;
    QLabel* m_size;
    bool m_facesInwards;
    bool m_isThinShell;
};

} // namespace shoal
