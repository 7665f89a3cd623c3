#include "kit/notes_text.h"

#include <QRegularExpression>

namespace shoal {

QString notesAsRichText(const QString& title, const QString& notes) {
    constexpr int mostCharacters = 20'000;
    const QRegularExpression heading("^(\\w+( \\w+)?:) ",
                                     QRegularExpression::UseUnicodePropertiesOption);
    QString text = title.isEmpty() ? QString() : "<h3>" + title.left(200).toHtmlEscaped() + "</h3>";
    for (const QString& line : notes.left(mostCharacters).split('\n', Qt::SkipEmptyParts)) {
        text += "<p style='margin: 6px 0'>" + line.toHtmlEscaped().replace(heading, "<b>\\1</b> ") +
                "</p>";
    }
    return text;
}

} // namespace shoal
