#include "viewport/viewport_pane.h"

#include "app/actions.h"
#include "viewport/viewport.h"

#include <QVBoxLayout>

namespace shoal {

ViewportPane::ViewportPane(Document& document, Runner& runner) {
    m_toolBar->setIconSize({18, 18});
    m_note->setObjectName("no OpenGL");
    m_note->setTextFormat(Qt::PlainText);
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolBar);
    layout->addWidget(m_note, 1);
    m_note->hide();
    addViewActions();

    if (!Viewport::isSupported()) {
        showFailure(tr("This system does not offer it."));
        return;
    }
    m_viewport = new Viewport(document, runner);
    layout->addWidget(m_viewport, 1);
    setFocusProxy(m_viewport);
    connect(m_viewport, &Viewport::viewChanged, this, &ViewportPane::showView);
    connect(m_viewport, &Viewport::selectionOpened, this, &ViewportPane::selectionOpened);
    connect(m_viewport, &Viewport::failed, this, &ViewportPane::showFailure, Qt::QueuedConnection);
}

void ViewportPane::addViewActions() {
    const auto add = [this](Camera::View view, const QString& text, Qt::Key key,
                            const QString& hint) {
        QAction* action =
            makeAction(this, {text, "", key, hint}, [this, view] { m_viewport->setView(view); });
        action->setCheckable(true);
        action->setData(int(view));
        m_toolBar->addAction(m_views->addAction(action));
    };
    add(Camera::View::Perspective, tr("&Perspective"), Qt::Key_5, {});
    add(Camera::View::Top, tr("&Top"), Qt::Key_7, tr("An orthographic view down the y axis."));
    add(Camera::View::Front, tr("Fr&ont"), Qt::Key_1, tr("An orthographic view down the z axis."));
    add(Camera::View::Side, tr("Si&de"), Qt::Key_3, tr("An orthographic view down the x axis."));
}

void ViewportPane::addCommands(const QList<QAction*>& commands) {
    m_toolBar->addSeparator();
    m_toolBar->addActions(commands);
}

void ViewportPane::frameSelection() {
    if (m_viewport) {
        m_viewport->frameSelection();
    }
}

QString ViewportPane::hint() const {
    if (!m_viewport) {
        return {};
    }
    return m_viewport->isFlat()
               ? tr("Click selects  ·  Ctrl+click adds  ·  Drag pans  ·  Wheel zooms  ·  F frames")
               : tr("Click selects  ·  Ctrl+click adds  ·  Drag orbits  ·  Right-drag pans  ·  "
                    "Wheel zooms  ·  F frames");
}

void ViewportPane::showView() {
    for (QAction* action : m_views->actions()) {
        const bool current = action->data() == int(m_viewport->camera().view());
        action->setChecked(current);
        action->setEnabled(current || !m_viewport->isFlat());
    }
    emit hintChanged();
}

void ViewportPane::showFailure(const QString& reason) {
    delete std::exchange(m_viewport, nullptr);
    m_views->setEnabled(false);
    m_toolBar->hide();
    m_note->setText(tr("The viewport needs OpenGL 3.3.\n%1\n\n"
                       "The maze editor, the inspector and the transport work without it.")
                        .arg(reason));
    m_note->show();
}

} // namespace shoal
