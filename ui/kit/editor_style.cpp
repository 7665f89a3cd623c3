#include "kit/editor_style.h"

#include "figures/colors.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolButton>

namespace shoal {

namespace {

class EditorStyle final : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        // A click on a slider's groove moves the handle straight there.
        return hint == SH_Slider_AbsoluteSetButtons
                   ? int(Qt::LeftButton)
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        const bool isLarge = (metric == PM_SliderThickness || metric == PM_SliderLength) &&
                             widget && widget->property(largeSliderProperty).toBool();
        return isLarge ? widget->fontMetrics().height() * 3 / 2
                       : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        // The menu arrow is left off buttons with text, which it would overlap.
        const auto* button = qobject_cast<const QToolButton*>(widget);
        if (element != PE_IndicatorArrowDown || !button || button->text().isEmpty()) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        // Fusion's outline is darker than the window, so an empty check box would be invisible in a
        // dark theme.
        if ((element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) &&
            isDark(option->palette)) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::PlaceholderText));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

} // namespace

QStyle* makeEditorStyle() {
    return new EditorStyle;
}

} // namespace shoal
