#include "panels/banner.h"

#include "kit/actions.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QToolButton>

namespace shoal {

Banner::Banner() {
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* close = new QToolButton;
    close->setDefaultAction(makeAction(this, {tr("Dismiss")}, [this] { hide(); }));

    close->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 4, 6);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_findFile, 0, Qt::AlignTop);
    layout->addWidget(close, 0, Qt::AlignTop);
    m_findFile->setObjectName("find file");
    m_findFile->setFocusPolicy(Qt::TabFocus);
    connect(m_findFile, &QPushButton::clicked, this, &Banner::findFileRequested);
    setAutoFillBackground(true);
    QPalette colors;
    colors.setColor(QPalette::Window, QColor(0xfdeec5));
    colors.setColor(QPalette::WindowText, QColor(0x1c2430));
    setPalette(colors);
    hide();
}

void Banner::showProblems(const Problems& problems) {
    m_runProblems.clear();
    QStringList lines;
    if (hasErrors(problems)) {
        lines << tr("Objects and events with errors are switched off, and kept as they are.");
    }
    Problems errorsFirst = problems;
    std::ranges::stable_sort(errorsFirst, {}, &Problem::severity);
    for (Problem& problem : errorsFirst) {
        problem.file = QFileInfo(QString::fromStdString(problem.file)).fileName().toStdString();
        lines << QString::fromStdString(toText(problem));
    }
    present(Content::SceneProblems, lines);
}

void Banner::showRunProblems(const Problems& problems, bool offersToFindFile) {
    if (std::exchange(m_runProblems, problems) == problems ||
        (problems.empty() && m_content != Content::RunProblems)) {
        return;
    }
    QStringList lines;
    for (Problem problem : problems) {
        problem.line = 0;
        lines << tr("Left out of the run: %1").arg(QString::fromStdString(toText(problem)));
    }
    present(Content::RunProblems, lines);
    m_findFile->setVisible(offersToFindFile);
}

void Banner::showRefusal(const QString& reason) {
    present(Content::Refusal, {tr("Not changed: %1").arg(reason)});
}

void Banner::showRunFailure(const QString& reason) {
    present(Content::Refusal, tr("The run has stopped: %1").arg(reason).split('\n'));
}

void Banner::showWarning(const QString& text) {
    present(Content::SceneProblems, text.split('\n'));
}

void Banner::dismissRefusal() {
    if (m_content == Content::Refusal) {
        hide();
    }
}

void Banner::present(Content content, const QStringList& lines) {
    constexpr int mostLines = 4;
    constexpr int mostToolTipLines = 30;
    constexpr int mostCharacters = 1000;
    m_content = content;
    m_findFile->hide();
    const bool cut = lines.size() > mostLines;
    QString text = lines.mid(0, mostLines).join('\n').left(mostCharacters);
    if (cut) {
        text += '\n' + tr("… and %1 more; point here to see them.").arg(lines.size() - mostLines);
    }
    m_label->setText(text);
    setToolTip(cut ? plainToolTip(lines.mid(0, mostToolTipLines).join('\n')) : QString());

    setVisible(!lines.isEmpty());
}

} // namespace shoal
