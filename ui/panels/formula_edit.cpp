#include "panels/formula_edit.h"

#include "panels/formula_highlighter.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QCompleter>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStringListModel>

namespace shoal {

FormulaEdit::FormulaEdit(std::function<QStringList()> words)
    : m_words(std::move(words)), m_completer(new QCompleter(this)) {
    static constexpr int mostLines = 12;
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(QFontInfo(font()).pointSizeF());
    setFont(fixed);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    document()->setDocumentMargin(3);
    document()->setModified(false); // A new margin counts as a change.
    new FormulaHighlighter(document());
    // The height of this kind of document is its number of lines.
    const auto fitHeight = [this] {
        const int lines = std::clamp(int(document()->size().height()), 1, mostLines);
        setVerticalScrollBarPolicy(lines == mostLines ? Qt::ScrollBarAsNeeded
                                                      : Qt::ScrollBarAlwaysOff);
        setFixedHeight(lines * fontMetrics().lineSpacing() + 2 * frameWidth() + 8);
    };
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            fitHeight);
    fitHeight();
    m_completer->setModel(new QStringListModel(m_completer));
    m_completer->setWidget(this);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            &FormulaEdit::complete);
}

void FormulaEdit::underline(std::optional<formula::TextRange> range) {
    QList<QTextEdit::ExtraSelection> selections;
    if (range) {
        const std::string text = toPlainText().toStdString();
        const int last = characterIndexOf(text, range->end);
        QTextEdit::ExtraSelection selection{QTextCursor(document()), {}};
        // What is missing at the end is marked on the last character.
        selection.cursor.setPosition(std::clamp(last - 1, 0, characterIndexOf(text, range->begin)));
        selection.cursor.setPosition(last, QTextCursor::KeepAnchor);
        selection.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        selection.format.setUnderlineColor(QColor(0xe0352b));
        selection.format.setBackground(QColor(0xe0, 0x35, 0x2b, 36));
        selections << selection;
    }
    setExtraSelections(selections);
}

/// Within the brackets of a function of names, the whole call so far counts as the word.
QString FormulaEdit::wordBeforeCursor() const {
    static const QRegularExpression word(
        R"(((position|velocity|metric)\(('[^)]*)?|(?<![\w.])(other\.\w*|[A-Za-z_]\w*))$)");
    return word.match(toPlainText().left(textCursor().position())).captured();
}

void FormulaEdit::offerCompletions(bool isAskedFor) {
    const QString word = wordBeforeCursor();
    QStringList words = m_words();
    // A word that is whole already gets no list, so that Enter ends the editing.
    const bool isWhole = words.removeAll(word) > 0 && !word.endsWith('(');
    static_cast<QStringListModel*>(m_completer->model())->setStringList(words);
    m_completer->setCompletionPrefix(word);
    if (m_completer->completionCount() == 0 || (!isAskedFor && (word.size() < 2 || isWhole))) {
        m_completer->popup()->hide();
        return;
    }
    QAbstractItemView* list = m_completer->popup();
    QRect place = cursorRect();
    place.setWidth(list->sizeHintForColumn(0) + list->verticalScrollBar()->sizeHint().width() + 12);
    m_completer->complete(place);
    list->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void FormulaEdit::complete(const QString& word) {
    insertPlainText(word.mid(wordBeforeCursor().size()));
    if (word.endsWith('(')) {
        offerCompletions(false);
    }
}

void FormulaEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_completer->popup()->isVisible() &&
        (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore(); // The completer takes these.
    } else if (key == Qt::Key_Escape) {
        emit reverted();
        clearFocus();
    } else if (isEnter && event->modifiers().testFlag(Qt::ShiftModifier)) {
        insertPlainText("\n");
    } else if (isEnter) {
        emit editingFinished();
        if (extraSelections().isEmpty()) {
            clearFocus();
        }
    } else if (key == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier)) {
        offerCompletions(true);
    } else {
        QPlainTextEdit::keyPressEvent(event);
        if (!event->text().isEmpty()) {
            offerCompletions(false);
        } else if (key != Qt::Key_Shift) {
            m_completer->popup()->hide();
        }
    }
}

void FormulaEdit::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        emit editingFinished();
    }
    QPlainTextEdit::focusOutEvent(event);
}

} // namespace shoal
