#include "window/editor_fixture.h"

#include "core/input_file.h"
#include "formats/output_file.h"
#include "maze/maze_canvas.h"
#include "objects/maze/maze_settings.h"
#include "panels/inspector.h"
#include "scene/json.h"
#include "viewport/viewport.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QSettings>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>

namespace shoal::test {
namespace {

QAction* actionOf(const QWidget& menu, const QString& text) {
    for (QAction* action : menu.actions()) {
        if (action->text().remove('&').startsWith(text)) {
            return action;
        }
    }
    qFatal("There is no menu item %s", qPrintable(text));
}

} // namespace

void EditorFixture::init() {
    QSettings().clear();
    m_folder = std::make_unique<QTemporaryDir>();
    restart();
}

void EditorFixture::cleanup() {
    releaseMouse();
    m_window.reset();
}

void EditorFixture::restart() {
    m_window.reset();
    m_window = std::make_unique<MainWindow>(testTypes());
    m_window->newMaze();
    m_window->show();
    activate(m_window.get());
    settled();
}

void EditorFixture::open(const std::string& parts) {
    write("scene.shoal", sceneText(parts));
    QVERIFY(m_window->open(pathOf("scene.shoal")));
    settled();
}

void EditorFixture::openMaze(const std::string& moreObjects) {
    open("'objects': [{'type': 'maze', 'start': [0, 0], 'goal': [19, 11], 'rows': " +
         writeCompactJson(rowsOf(Grid(20, 12))) + "}" + moreObjects + "]");
    document().select({document().scene().objects.front().id});
    settled();
}

Value EditorFixture::keysOf(const std::string& object) {
    const SceneObject* found = document().scene().find(object);
    return found ? found->keys : Value();
}

const Frame& EditorFixture::settled() {
    if (!QTest::qWaitFor([this] { return runner().isSettled(); }, patienceMilliseconds)) {
        qFatal("The run does not come to rest");
    }
    QGuiApplication::sync();
    return *runner().frame();
}

Recording EditorFixture::record() {
    std::optional<Recording> result;
    runner().record([&](const Recording& recording) { result = recording; });
    if (!QTest::qWaitFor([&] { return result.has_value(); }, patienceMilliseconds)) {
        qFatal("No recording comes");
    }
    return *result;
}

QString EditorFixture::labelText(const QString& name) {
    const QLabel* label = find<QLabel>(name);
    return label->isVisible() ? label->text() : QString();
}

QPoint EditorFixture::screenPoint(const Vec3& point) {
    const auto* viewport = find<Viewport>();
    const Vec2 pixel = viewport->camera().pixelOf(point).value();
    return viewport->mapToGlobal(QPointF(pixel.x, pixel.y).toPoint());
}

QPoint EditorFixture::cellPoint(int x, int y) {
    const auto* canvas = find<MazeCanvas>();
    return canvas->mapToGlobal(canvas->view().centerOf({x, y}).toPoint());
}

QPoint EditorFixture::treePoint(const QString& name, int column) {
    const auto* tree = find<QTreeWidget>();
    const QTreeWidgetItem* item =
        tree->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0);
    return tree->viewport()->mapToGlobal(
        tree->visualRect(tree->indexFromItem(item, column)).center());
}

void EditorFixture::choose(const QStringList& path) {
    QMenuBar* bar = m_window->menuBar();
    QAction* action = actionOf(*bar, path.front());
    click(bar->mapToGlobal(bar->actionGeometry(action).center()));
    for (const QString& text : path.mid(1)) {
        QMenu* menu = action->menu();
        QVERIFY(QTest::qWaitForWindowExposed(menu, patienceMilliseconds));
        action = actionOf(*menu, text);
        const QPoint point = menu->mapToGlobal(menu->actionGeometry(action).center());
        moveMouse(point - QPoint(20, 0));
        moveMouse(point);
        EVENTUALLY_COMPARE(menu->activeAction(), action);
        click(point);
    }
}

void EditorFixture::unfoldInspector() {
    const auto* inspector = find<Inspector>();
    for (QToolButton* heading :
         inspector->findChildren<QToolButton*>(QRegularExpression(" section$"))) {
        if (!heading->property("isOpen").toBool()) {
            heading->click();
        }
    }
    QCoreApplication::processEvents();
}

void EditorFixture::enter(const QString& field, const QString& text) {
    click(centerOf(find<QLineEdit>(field)));
    keys("ctrl+a");
    type(text);
    keys("Return");
}

void EditorFixture::pick(const QString& box, const QString& item) {
    const auto* combo = find<QComboBox>(box);
    pressMouse(centerOf(combo));
    QAbstractItemView* list = combo->view();
    QVERIFY(QTest::qWaitForWindowExposed(list->window(), patienceMilliseconds));
    const QModelIndex index = combo->model()->index(combo->findText(item), 0);
    list->scrollTo(index);
    const QPoint point = list->viewport()->mapToGlobal(list->visualRect(index).center());
    moveMouse(point - QPoint(30, 0));
    moveMouse(point);
    releaseMouse();
    // A choice may rebuild its form, so the box is looked up again.
    QCOMPARE(find<QComboBox>(box)->currentText(), item);
}

void EditorFixture::withDialogs(const std::function<void()>& action,
                                std::vector<std::function<void(QWidget*)>> answers) {
    std::size_t next = 0;
    QPointer<QWidget> answered;
    QTimer poll;
    connect(&poll, &QTimer::timeout, [&] {
        QWidget* dialog = QApplication::activeModalWidget();
        // On a slow machine, any job may show its progress.
        if (!dialog || dialog == answered || dialog->inherits("QProgressDialog")) {
            return;
        }
        answered = dialog;
        if (next == answers.size()) {
            qFatal("A dialog came up that the test did not expect");
        }
        // From a call of its own, so that this timer goes on while the answer waits.
        QTimer::singleShot(0, dialog, [dialog, answer = answers.at(next++)] {
            activate(dialog);
            answer(dialog);
        });
    });
    poll.start(10);
    action();
    EVENTUALLY_VERIFY(next == answers.size() && !QApplication::activeModalWidget());
    if (m_window->isVisible()) {
        activate(m_window.get());
    }
}

std::function<void(QWidget*)> EditorFixture::clicking(QMessageBox::StandardButton button,
                                                      QString* text) {
    return [button, text](QWidget* dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(*dialog);
        if (text) {
            *text = box.text();
        }
        click(centerOf(box.button(button)));
    };
}

std::function<void(QWidget*)> EditorFixture::naming(const QString& file) {
    return [path = pathOf(file)](QWidget* dialog) {
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        keys("Return");
    };
}

std::string EditorFixture::read(const QString& file) const {
    return readTextFile(pathOf(file).toStdString());
}

void EditorFixture::write(const QString& file, const std::string& text) const {
    writeFile(pathOf(file).toStdString(), text);
}

} // namespace shoal::test
