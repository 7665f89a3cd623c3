#pragma once

#include "welcome/gallery.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;
class QTabBar;
class QTextBrowser;

namespace shoal {

/// The page that offers ways to begin: a new scene, a recent file or an example.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// The page gets a button for each action in `starts`.
    WelcomePage(std::vector<Example> examples, const QList<QAction*>& starts);

signals:
    void fileChosen(const QString& path);
    void exampleChosen(const QString& source);
    void closed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeStarts(const QList<QAction*>& starts);
    QLayout* makeGallery();
    QWidget* makePreview();
    void showTopic();
    void showExample();
    void openExample();

    std::vector<Example> m_examples;
    QListWidget* m_recent = nullptr;
    QTabBar* m_topics = nullptr;
    QListWidget* m_gallery = nullptr;
    QLabel* m_picture = nullptr;
    QTextBrowser* m_notes = nullptr;
};

} // namespace shoal
