#include "app/application.h"

#include <QApplication>
#include <QIcon>
#include <QProxyStyle>
#include <QSurfaceFormat>

namespace shoal {
namespace {

class EditorStyle final : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        // A click on a slider goes straight to that place.
        return hint == SH_Slider_AbsoluteSetButtons
                   ? int(Qt::LeftButton)
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

void prepareApplication() {
    QCoreApplication::setOrganizationName("shoal");
    QCoreApplication::setApplicationName("shoal");
    QCoreApplication::setApplicationVersion(SHOAL_VERSION);
    QGuiApplication::setDesktopFileName("shoal");
    // Without this, a GL widget loses its context when its window changes.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

void styleApplication() {
    QApplication::setStyle(new EditorStyle);
    QApplication::setWindowIcon(QIcon(":/shoal.svg"));
}

} // namespace shoal
