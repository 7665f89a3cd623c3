#pragma once

#include "app/main_window.h"
#include "support/scenes.h"
#include "window/patience.h"
#include "window/real_input.h"

#include <QLabel>
#include <QMessageBox>
#include <QTemporaryDir>

namespace shoal::test {

/// Gives each test a new editor window, with new settings and a scratch folder.
class EditorFixture : public QObject {
    Q_OBJECT

protected slots:
    void init();
    void cleanup();

protected:
    /// Starts the editor again, with the settings as they are.
    void restart();
    /// Opens a file of these parts; see `sceneText`.
    void open(const std::string& parts);
    /// Opens an empty maze of 20 × 12 cells, with its start at 0,0 and its goal at 19,11.
    void openMaze(const std::string& moreObjects = {});

    MainWindow& window() { return *m_window; }
    Document& document() { return m_window->document(); }
    Runner& runner() { return m_window->runner(); }
    int undoSteps() { return document().history().index(); }
    Value keysOf(const std::string& object);

    /// The frame that is shown, once the run has come to rest.
    const Frame& settled();
    /// The present run, as a scene that would repeat it.
    Recording record();

    /// The widget of that name that is on show, or else any.
    template <class Widget>
    Widget* find(const QString& name = {}) {
        const QList<Widget*> all = m_window->findChildren<Widget*>(name);
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown != all.end() ? *shown : all.value(0);
    }
    QString labelText(const QString& name);
    /// Where the viewport shows a point of the world.
    QPoint screenPoint(const Vec3& point);
    QPoint cellPoint(int x, int y);
    QPoint treePoint(const QString& name, int column = 0);

    /// Clicks through the menus, by the beginnings of their texts.
    void choose(const QStringList& path);
    /// Opens all the sections of the Inspector.
    void unfoldInspector();
    /// Clicks into a field, types over its text and presses Enter.
    void enter(const QString& field, const QString& text);
    /// Presses on a combo box and lets go on an item.
    void pick(const QString& box, const QString& item);
    /// Does `action`, and calls each of `answers` on the next dialog that comes up.
    void withDialogs(const std::function<void()>& action,
                     std::vector<std::function<void(QWidget*)>> answers);
    static std::function<void(QWidget*)> clicking(QMessageBox::StandardButton button,
                                                  QString* text = nullptr);
    /// For a file dialog.
    std::function<void(QWidget*)> naming(const QString& file);

    QString pathOf(const QString& file) const { return m_folder->filePath(file); }
    std::string read(const QString& file) const;
    void write(const QString& file, const std::string& text) const;

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace shoal::test
