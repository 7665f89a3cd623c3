#include "kit/theme.h"

#include "kit/actions.h"
#include "kit/desktop.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace shoal {

namespace {

constexpr auto themeKey = "view/theme";

QPalette themePalette(bool dark) {
    const auto either = [dark](QRgb light, QRgb darkColor) {
        return QColor(dark ? darkColor : light);
    };
    QPalette colors(either(0xefefef, 0x3a404a), either(0xefefef, 0x2b3038));
    const QColor text = either(0x000000, 0xe4e8ee);
    const QColor faint = either(0xa4a4a4, 0x7a828e);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        colors.setColor(role, text);
        colors.setColor(QPalette::Disabled, role, faint);
    }
    colors.setColor(QPalette::Base, either(0xffffff, 0x1e2228));
    colors.setColor(QPalette::AlternateBase, either(0xf7f7f7, 0x262b32));
    colors.setColor(QPalette::PlaceholderText, either(0x767676, 0x98a0ac));
    colors.setColor(QPalette::Highlight, QColor(0x2b7fb8));
    colors.setColor(QPalette::HighlightedText, Qt::white);
    colors.setColor(QPalette::Link, either(0x1459d9, 0x7fb8f0));
    colors.setColor(QPalette::Mid, either(0xb8b8b8, 0x525a66));
    return colors;
}

} // namespace

Theme::Theme(QObject* parent) : QObject(parent) {
    const QString chosen = QSettings().value(themeKey).toString();
    for (const auto& [text, word] :
         {std::pair(tr("&System Theme"), "system"), std::pair(tr("&Light Theme"), "light"),
          std::pair(tr("&Dark Theme"), "dark")}) {
        QAction* action = m_choices->addAction(makeAction(this, {text}, [this] {
            QSettings().setValue(themeKey, m_choices->checkedAction()->data());
            apply();
        }));
        action->setData(word);
        action->setCheckable(true);
        action->setChecked(chosen == word || actions().size() == 1);
    }
    watchColorScheme(this, [this](std::optional<bool> prefersDark) {
        m_desktopIsDark = prefersDark;
        apply();
    });
    apply();
}

void Theme::apply() const {
    const QVariant word = m_choices->checkedAction()->data();
    const std::optional<bool> dark = word == "system" ? m_desktopIsDark : word == "dark";
    // An empty palette stands for the platform's own.
    QApplication::setPalette(dark ? themePalette(*dark) : QPalette());
}

} // namespace shoal
