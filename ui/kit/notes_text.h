#pragma once

#include <QString>

namespace shoal {

/// Formats a scene's title and notes as rich text, escaping any markup in them. Each line becomes a
/// paragraph. If a line starts with one or two words and a colon, those words are bold.
QString notesAsRichText(const QString& title, const QString& notes);

} // namespace shoal
