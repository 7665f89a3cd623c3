#include "panels/parameter_dialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace shoal {
namespace {

QWidget* fieldFor(const Property& parameter, const std::function<void(const Value&)>& set) {
    if (parameter.shape.kind == PropertyKind::Flag) {
        auto* box = new QCheckBox;
        box->setChecked(parameter.fallback.flag());
        QObject::connect(box, &QCheckBox::toggled, set);
        return box;
    }
    const bool isWhole = parameter.shape.kind == PropertyKind::Whole;
    const double usual = parameter.fallback.number();
    const int magnitude = usual == 0 ? 0 : int(std::floor(std::log10(std::abs(usual))));
    auto* box = new QDoubleSpinBox;
    box->setDecimals(isWhole ? 0 : std::max(2 - magnitude, 1));
    box->setSingleStep(isWhole ? 1 : std::pow(10, magnitude - 1));
    box->setRange(parameter.range.min, parameter.range.max);
    box->setValue(usual);
    box->setSuffix(parameter.unit.empty() ? QString()
                                          : ' ' + QString::fromStdString(parameter.unit));
    QObject::connect(box, &QDoubleSpinBox::valueChanged, set);
    return box;
}

} // namespace

std::optional<Value> askForParameters(QWidget* parent, const QString& title, Properties parameters,
                                      const std::function<void(const Value&)>& changed) {
    Value values = Value::record();
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    for (const Property& parameter : parameters) {
        values = values.with(parameter.key, parameter.fallback);
        QWidget* field = fieldFor(parameter, [&, key = parameter.key](const Value& value) {
            values = values.with(key, value);
            if (changed) {
                changed(values);
            }
        });
        field->setObjectName(QString::fromStdString(parameter.key));
        field->setToolTip(QString::fromStdString(parameter.help));
        form->addRow(QString::fromStdString(parameter.label), field);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (auto* first = dialog.findChild<QDoubleSpinBox*>()) {
        first->setFocus();
        first->selectAll();
    }
    if (changed) {
        changed(values);
        // In the middle of the window it would hide the preview.
        dialog.adjustSize();
        const QRect window = parent->window()->geometry();
        dialog.move(window.right() - dialog.width() - 24, window.top() + window.height() / 5);
    }
    return dialog.exec() == QDialog::Accepted ? std::optional(values) : std::nullopt;
}

void editWithParameters(Document& document, QWidget* parent, const QString& label,
                        Properties parameters,
                        const std::function<void(Scene&, const Value&)>& change) {
    document.beginTransaction(label);
    const std::optional<Value> chosen = askForParameters(
        parent, label, parameters, [&, before = document.scene()](const Value& values) {
            document.updateTransaction([&](Scene& scene) {
                scene = before;
                change(scene, values);
            });
        });
    document.cancelTransaction();
    if (chosen) {
        document.edit(label, [&](Scene& scene) { change(scene, *chosen); });
    }
}

} // namespace shoal
