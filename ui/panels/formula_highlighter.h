#pragma once

#include "formula/tokens.h"

#include <QSyntaxHighlighter>

namespace shoal {

/// Colours a formula's numbers, quoted names, functions and built-in variables.
class FormulaHighlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

/// Converts a position in UTF-8 text to one in the same text as a QString.
int characterIndexOf(std::string_view text, std::size_t byte);

} // namespace shoal
