#include "app/application.h"

#include "kit/editor_style.h"

#include <QApplication>
#include <QIcon>
#include <QSurfaceFormat>

namespace shoal {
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
    QApplication::setStyle(makeEditorStyle());
    QApplication::setWindowIcon(QIcon(":/shoal.svg"));
}

} // namespace shoal
