#pragma once

#include "document/insertion_point.h"
#include "geometry/triangle_mesh.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace shoal {

/// Asks how a model is to stand in the scene.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// A model that is fitted goes to the landing. It stands on the floor if that is near.
    ImportDialog(const QString& path, const TriangleMesh& mesh, const InsertionPoint& insertion,
                 QWidget* parent);

    /// An obstacle's `position`, `rotation`, `scale`, `solid` and `opacity`.
    Value keys() const;
    /// For a level, the world's new `bounds`.
    std::optional<Value> worldBounds() const;

private:
    Placement turn() const;
    double scale() const;
    void showSize();

    Box m_bounds;
    const InsertionPoint& m_landing;
    QCheckBox* m_level;
    QCheckBox* m_fit;
    QCheckBox* m_upright;
    QCheckBox* m_solid;
    QLabel* m_size;
};

} // namespace shoal
