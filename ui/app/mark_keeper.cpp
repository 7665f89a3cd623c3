#include "app/mark_keeper.h"

#include "document/document.h"
#include "figures/number_text.h"
#include "kit/actions.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace shoal {
namespace {

constexpr auto markAnswersKey = "files/keeps_marks";

/// The other marks follow from what is in the scene already.
std::vector<EventMark> madeByUser(std::vector<EventMark> marks) {
    std::erase_if(marks, [](const EventMark& mark) {
        return mark.source != EventMark::Source::Edit && mark.source != EventMark::Source::Gesture;
    });
    return marks;
}

} // namespace

MarkKeeper::MarkKeeper(Document& document, Runner& runner, QWidget& window)
    : QObject(&window), m_document(document), m_runner(runner), m_window(window),
      m_action(makeAction(this,
                          {tr("Sa&ve Keeps the Timeline's Marks"),
                           "",
                           {},
                           tr("The file then repeats this run, with each change at its frame.")},
                          [this] { m_isAnswered = true; })) {
    m_action->setCheckable(true);
    connect(&runner, &Runner::updated, this, &MarkKeeper::noticeUnsavedMarks);
}

void MarkKeeper::open(const QString& path) {
    const QVariant answer = QSettings().value(markAnswersKey).toMap().value(path);
    m_isAnswered = answer.isValid();
    m_action->setChecked(answer.toBool());
    m_marks.clear();
}

std::optional<Scene> MarkKeeper::sceneToSave() {
    const Runner::MarkedRun run = m_runner.markedRun();
    m_marks = madeByUser(run.marks);
    if (!m_marks.empty() && !m_isAnswered && !ask()) {
        return std::nullopt;
    }
    return m_marks.empty() || !m_action->isChecked() ? m_document.scene() : run.scene;
}

bool MarkKeeper::ask() {
    QMessageBox question(
        QMessageBox::Question, "Shoal",
        tr("The timeline has %1 for what you changed during the run. Keep that in the file?")
            .arg(countedText(std::ssize(m_marks), tr("mark"))),
        QMessageBox::Cancel, &m_window);
    question.setInformativeText(
        tr("Keep Marks: the file starts as this run did, and each change happens at its frame.\n\n"
           "Present Values Only: the file starts with the values that the scene has now.\n\n"
           "The File menu can change the answer for this scene."));
    QPushButton* keep = question.addButton(tr("&Keep Marks"), QMessageBox::YesRole);
    const QPushButton* drop = question.addButton(tr("&Present Values Only"), QMessageBox::NoRole);
    question.setDefaultButton(keep);
    question.exec();
    m_isAnswered = question.clickedButton() == keep || question.clickedButton() == drop;
    m_action->setChecked(question.clickedButton() == keep);
    return m_isAnswered;
}

void MarkKeeper::noteSaved(const QString& path) {
    if (m_isAnswered) {
        QVariantMap answers = QSettings().value(markAnswersKey).toMap();
        answers[path] = m_action->isChecked();
        QSettings().setValue(markAnswersKey, answers);
    }
}

/// A gesture is no edit of the document, but a scene that keeps its marks has changed by it.
void MarkKeeper::noticeUnsavedMarks() {
    if (m_action->isChecked() && m_runner.isSettled() && m_runner.frame() &&
        madeByUser(m_runner.snapshot().marks) != m_marks) {
        m_document.history().resetClean();
    }
}

} // namespace shoal
