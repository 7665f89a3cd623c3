#include "panels/readings_panel.h"

#include "figures/number_text.h"

#include <QLabel>

namespace shoal {
namespace {

QString textOf(const Reading& reading) {
    constexpr int decimals = 3;
    QString text;
    if (const auto* vector = std::get_if<Vec3>(&reading.value)) {
        text = QString("%1,  %2,  %3")
                   .arg(roundedText(vector->x, decimals), roundedText(vector->y, decimals),
                        roundedText(vector->z, decimals));
    } else {
        text = roundedText(std::get<double>(reading.value), decimals);
    }
    return text + " " + QString::fromUtf8(reading.unit);
}

} // namespace

ReadingsPanel::ReadingsPanel() {
    m_form->setContentsMargins(8, 5, 0, 4);
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    m_form->setVerticalSpacing(2);
    m_form->setHorizontalSpacing(16);
    m_form->addRow(new QLabel(tr("<b>At this frame</b>")));
}

void ReadingsPanel::present(std::span<const Reading> readings) {
    while (m_form->rowCount() > 1 + std::ssize(readings)) {
        m_form->removeRow(m_form->rowCount() - 1);
    }
    for (int row = 1; const Reading& reading : readings) {
        if (row == m_form->rowCount()) {
            auto* value = new QLabel;
            value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            auto* name = new QLabel;
            name->setTextFormat(Qt::PlainText);
            m_form->addRow(name, value);
            // The layout would show the labels only later, and until then leave them out of its
            // size hint.
            name->show();
            value->show();
        }
        const auto labelAt = [&](QFormLayout::ItemRole role) {
            return static_cast<QLabel*>(m_form->itemAt(row, role)->widget());
        };
        const QString label = QString::fromStdString(reading.label);
        labelAt(QFormLayout::LabelRole)->setText(label);
        labelAt(QFormLayout::FieldRole)->setText(textOf(reading));
        labelAt(QFormLayout::FieldRole)->setObjectName(label + " now");
        ++row;
    }
    setVisible(!readings.empty());
}

} // namespace shoal
