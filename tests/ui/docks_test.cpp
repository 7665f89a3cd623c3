#include "support/suite.h"
#include "window/editor_fixture.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QScreen>

namespace shoal::test {
namespace {

void clickTitleButton(const QDockWidget* dock, const QString& name) {
    click(centerOf(dock->findChild<QAbstractButton*>("qt_dockwidget_" + name)));
}

bool isOnScreen(const QWidget* dock) {
    return dock->isVisible() &&
           QGuiApplication::primaryScreen()->geometry().contains(dock->geometry());
}

} // namespace

class DocksTest : public EditorFixture {
    Q_OBJECT

private slots:
    void theLayoutIsRememberedAndCanBeReset() {
        const QRect home = find<QDockWidget>("inspector")->geometry();
        clickTitleButton(find<QDockWidget>("history"), "closebutton");
        clickTitleButton(find<QDockWidget>("inspector"), "floatbutton");
        activate(&window());
        keys("ctrl+q");
        restart();
        QVERIFY(!find<QDockWidget>("history")->isVisible() &&
                find<QDockWidget>("inspector")->isFloating());
        choose({"View", "Reset Layout"});
        QVERIFY(find<QDockWidget>("history")->isVisible() &&
                !find<QDockWidget>("inspector")->isFloating());
        EVENTUALLY_COMPARE(find<QDockWidget>("inspector")->geometry(), home);
    }

    void aDockComesBackOnScreen() {
        auto* dock = find<QDockWidget>("history");
        clickTitleButton(dock, "floatbutton");
        activate(&window());
        choose({"View", "History"});
        dock->move(-5000, 9000); // As if its monitor had been unplugged.
        choose({"View", "History"});
        EVENTUALLY_VERIFY(isOnScreen(dock));

        dock->move(9000, -4000);
        activate(&window());
        keys("ctrl+q");
        restart();
        EVENTUALLY_VERIFY(isOnScreen(find<QDockWidget>("history")));
    }

    void theTransportsKeysWorkFromAFloatingDock() {
        auto* dock = find<QDockWidget>("scene");
        clickTitleButton(dock, "floatbutton");
        activate(dock);
        keys("period");
        QCOMPARE(settled().index, 1);
    }
};

SHOAL_TEST(DocksTest)

} // namespace shoal::test

#include "docks_test.moc"
