#pragma once

#include "formula/tokens.h"

#include <QPlainTextEdit>

#include <functional>
#include <optional>

class QCompleter;

namespace shoal {

/// A text box for a formula, which grows with its text. It has syntax colours and completion. Enter
/// ends the editing, Shift+Enter begins a new line, and Esc reverts the typing.
class FormulaEdit final : public QPlainTextEdit {
    Q_OBJECT

public:
    /// `words` lists what can be completed.
    explicit FormulaEdit(std::function<QStringList()> words);

    /// Underlines a part of the text, or nothing.
    void underline(std::optional<formula::TextRange> range);

signals:
    /// The user has pressed Enter, or gone elsewhere.
    void editingFinished();
    void reverted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString wordBeforeCursor() const;
    void offerCompletions(bool isAskedFor);
    void complete(const QString& word);

    std::function<QStringList()> m_words;
    QCompleter* m_completer;
};

} // namespace shoal
