#include "welcome/welcome_page.h"

#include "kit/actions.h"
#include "kit/notes_text.h"
#include "kit/recent_files.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTabBar>
#include <QTextBrowser>

namespace shoal {

namespace {

constexpr QSize thumbnailSize(208, 130);
constexpr QSize previewSize(304, 190);
constexpr int startsWidth = 210;

QLabel* headingOf(const QString& text) {
    return new QLabel("<b>" + text.toHtmlEscaped() + "</b>");
}

} // namespace

WelcomePage::WelcomePage(std::vector<Example> examples, const QList<QAction*>& starts)
    : m_examples(std::move(examples)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 10);
    layout->setSpacing(18);
    layout->addWidget(makeStarts(starts));
    layout->addLayout(makeGallery(), 1);
    layout->addWidget(makePreview());
    setFocusProxy(m_gallery);
    connect(m_topics, &QTabBar::currentChanged, this, &WelcomePage::showTopic);
    connect(m_gallery, &QListWidget::currentItemChanged, this, &WelcomePage::showExample);
    connect(m_gallery, &QListWidget::itemActivated, this, &WelcomePage::openExample);
}

QWidget* WelcomePage::makeStarts(const QList<QAction*>& starts) {
    auto* column = new QWidget;
    column->setFixedWidth(startsWidth);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addWidget(new QLabel(tr("<h1>Shoal</h1>A workbench for motion")));
    layout->addSpacing(12);
    for (QAction* action : starts) {
        auto* button = new QPushButton(action->icon(), " " + action->iconText());
        button->setObjectName(action->iconText());
        button->setStatusTip(action->statusTip());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        layout->addWidget(button);
    }
    layout->addSpacing(12);
    layout->addWidget(headingOf(tr("Recent files")));

    m_recent = new QListWidget;
    m_recent->setObjectName("recent");
    m_recent->setAccessibleName(tr("Recent files"));
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(2);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_recent, signal, this, [this](const QListWidgetItem* item) {
            if (isVisible() && item->flags().testFlag(Qt::ItemIsEnabled)) {
                emit fileChosen(item->data(Qt::UserRole).toString());
            }
        });
    }
    layout->addWidget(m_recent, 1);

    auto* back = new QPushButton(tr("Go to the Editor"));
    back->setObjectName("back");
    connect(back, &QPushButton::clicked, this, &WelcomePage::closed);
    layout->addWidget(back);
    return column;
}

QLayout* WelcomePage::makeGallery() {
    m_topics = new QTabBar;
    m_topics->setObjectName("topics");
    m_topics->setAccessibleName(tr("Topics"));
    m_topics->setExpanding(false);
    m_topics->setDrawBase(false);
    for (const Example& example : m_examples) {
        if (m_topics->tabText(m_topics->count() - 1) != example.topic) {
            m_topics->addTab(example.topic);
        }
    }
    m_gallery = new QListWidget;
    m_gallery->setObjectName("gallery");
    m_gallery->setAccessibleName(tr("Examples"));
    m_gallery->setViewMode(QListView::IconMode);
    m_gallery->setMovement(QListView::Static);
    m_gallery->setResizeMode(QListView::Adjust);
    m_gallery->setIconSize(thumbnailSize);
    m_gallery->setSpacing(9);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(0);
    layout->addWidget(m_topics);
    layout->addWidget(m_gallery, 1);
    return layout;
}

QWidget* WelcomePage::makePreview() {
    m_picture = new QLabel;
    m_picture->setFixedSize(previewSize);
    m_picture->setScaledContents(true);
    m_notes = new QTextBrowser;
    m_notes->setObjectName("example notes");
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setFrameShape(QFrame::NoFrame);
    m_notes->viewport()->setAutoFillBackground(false);
    auto* open = new QPushButton(tr("Open This Example"));
    open->setObjectName("open example");
    open->setMinimumHeight(34);
    connect(open, &QPushButton::clicked, this, &WelcomePage::openExample);

    auto* column = new QWidget;
    column->setFixedWidth(previewSize.width());
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addWidget(m_picture);
    layout->addWidget(open);
    layout->addWidget(m_notes, 1);
    return column;
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    if (m_gallery->count() == 0) {
        showTopic();
    }
    m_recent->clear();
    for (const QString& path : recentFiles()) {
        auto* item = new QListWidgetItem(QFileInfo(path).fileName(), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainToolTip(path));
    }
    if (m_recent->count() == 0) {
        (new QListWidgetItem(tr("None yet"), m_recent))->setFlags(Qt::NoItemFlags);
    }
}

void WelcomePage::showTopic() {
    m_gallery->clear();
    for (int number = 0; const Example& example : m_examples) {
        if (example.topic == m_topics->tabText(m_topics->currentIndex())) {
            const QPixmap picture(example.thumbnail());
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);
            (new QListWidgetItem(icon, example.title, m_gallery))->setData(Qt::UserRole, number);
        }
        ++number;
    }
    m_gallery->setCurrentRow(0);
}

void WelcomePage::showExample() {
    if (const QListWidgetItem* item = m_gallery->currentItem()) {
        const Example& example = m_examples[item->data(Qt::UserRole).toInt()];
        m_picture->setPixmap(QPixmap(example.thumbnail()));
        m_notes->setHtml(notesAsRichText(example.title, example.notes));
    }
}

void WelcomePage::openExample() {
    if (const QListWidgetItem* item = m_gallery->currentItem()) {
        emit exampleChosen(m_examples[item->data(Qt::UserRole).toInt()].source());
    }
}

} // namespace shoal
