#include "obstacles/import_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace shoal {
namespace {

/// The length of a fitted model's longest side, as a fraction of `InsertionPoint::room`.
constexpr double fittedShare = 0.45;

/// A building with thick walls is cut open at this share of its height.
constexpr double cutShare = 0.7;

/// Whether the mesh encloses much of its bounding box. That holds for a room whose walls have no
/// thickness, but not for a model of thick walls.
bool isThinShell(const TriangleMesh& mesh) {
    const Box box = mesh.bounds();
    double volume = 0;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const auto [a, b, c] = mesh.triangle(i);
        volume += glm::dot(a - box.center(), glm::cross(b - a, c - a)) / 6;
    }
    return std::abs(volume) > 0.45 * box.size().x * box.size().y * box.size().z;
}

QString sizeText(const Vec3& size) {
    return QString("%1 × %2 × %3")
        .arg(size.x, 0, 'g', 4)
        .arg(size.y, 0, 'g', 4)
        .arg(size.z, 0, 'g', 4);
}

} // namespace

ImportDialog::ImportDialog(const QString& path, const TriangleMesh& mesh, bool facesInwards,
                           const InsertionPoint& insertion, QWidget* parent)
    : QDialog(parent), m_bounds(mesh.bounds()), m_insertion(insertion),
      m_level(new QCheckBox(tr("It is a &level: see into it, and fit the world round it"))),
      m_fit(new QCheckBox(tr("&Fit it to the scene"))),
      m_upright(new QCheckBox(tr("Its &z axis is up: turn it upright"))), m_size(new QLabel),
      m_facesInwards(facesInwards), m_isThinShell(isThinShell(mesh)) {
    setWindowTitle(tr("Import Mesh"));
    auto* summary = new QLabel(
        tr("%1\n%L2 triangles, %3 m as the file has it%4")
            .arg(QFileInfo(path).fileName())
            .arg(mesh.triangles.size())
            .arg(sizeText(m_bounds.size()),
                 facesInwards ? tr("\nIts faces look inwards, as those of a level do.") : ""));
    summary->setTextFormat(Qt::PlainText);
    m_level->setObjectName("level");
    connect(m_level, &QCheckBox::toggled, this, [this](bool isLevel) {
        m_fit->setChecked(!isLevel);
        m_fit->setEnabled(!isLevel);
    });
    m_fit->setObjectName("fit");
    m_fit->setToolTip(tr("Otherwise it keeps the size and the place that its file gives it."));
    m_fit->setChecked(true);
    m_upright->setObjectName("upright");
    m_upright->setToolTip(tr("Models from CAD programs and 3D printing usually need this."));
    m_level->setChecked(facesInwards);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(summary);
    for (QCheckBox* box : {m_level, m_fit, m_upright}) {
        layout->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &ImportDialog::showSize);
    }
    layout->addWidget(m_size);
    layout->addWidget(buttons);
    showSize();
}

Placement ImportDialog::turn() const {
    return Placement::from(Vec3(0), {m_upright->isChecked() ? -90 : 0, 0, 0});
}

double ImportDialog::scale() const {
    const Vec3 size = m_bounds.size();
    const double headroom = m_insertion.world.bounds.size().y / m_insertion.room;
    const double tallness = m_upright->isChecked() ? size.z : size.y;
    return m_fit->isChecked()
               ? m_insertion.length(fittedShare /
                                    std::max({size.x, size.y, size.z, 0.8 * tallness / headroom}))
               : 1;
}

void ImportDialog::showSize() {
    m_size->setText(
        tr("In the scene: %1 m").arg(sizeText(turn().toWorld(m_bounds).size() * scale())));
}

Value ImportDialog::keys() const {
    Value keys = Value::record({{"scale", scale()}});
    if (const Box box = turn().toWorld(m_bounds); m_level->isChecked() && !m_facesInwards) {
        keys = m_isThinShell
                   ? keys.with("flip_faces", true)
                   : keys.with("cut_height", roundedTo(box.min.y + cutShare * box.size().y, 1e-3));
    } else if (!m_level->isChecked() && m_facesInwards) {
        keys = keys.with("solid", true);
    }
    if (m_upright->isChecked()) {
        keys = keys.with("rotation", toValue(Vec3(-90, 0, 0)));
    }
    if (m_fit->isChecked()) {
        const Box box = turn().toWorld(Box{m_bounds.min * scale(), m_bounds.max * scale()});
        Vec3 offset = -box.center();
        const double height = m_insertion.place.y - m_insertion.world.bounds.min.y;
        if (height < std::max(box.size().y, m_insertion.room / 5)) {
            offset.y = -height - box.min.y;
        }
        keys = keys.with("position", m_insertion.point(offset));
    }
    return keys;
}

std::optional<Value> ImportDialog::worldBounds() const {
    const Box box = turn().toWorld(m_bounds);
    const Vec3 least(glm::length(box.size()) / 100);
    return m_level->isChecked()
               ? std::optional(boxTable({}).write({box.min, glm::max(box.max, box.min + least)}))
               : std::nullopt;
}

} // namespace shoal
