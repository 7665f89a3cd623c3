#include "panels/formula_highlighter.h"

#include "formula/builtins.h"

#include <QGuiApplication>
#include <QPalette>

namespace shoal {

int characterIndexOf(std::string_view text, std::size_t byte) {
    return int(QString::fromUtf8(text.substr(0, byte)).size());
}

void FormulaHighlighter::highlightBlock(const QString& text) {
    using formula::Token;
    const bool isDark = QGuiApplication::palette().base().color().lightness() < 128;
    const std::string line = text.toStdString();
    const std::vector<Token> tokens = formula::tokenize(line);
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const Token& token = tokens[i];
        QRgb color = 0;
        if (token.kind == Token::Kind::Number) {
            color = isDark ? 0xf0b46e : 0xa84f00;
        } else if (token.kind == Token::Kind::Quoted) {
            color = isDark ? 0x8fd694 : 0x1d7a2f;
        } else if (token.kind == Token::Kind::Name && tokens[i + 1].is("(")) {
            color = isDark ? 0x7db8ff : 0x0b5cc4;
        } else if (token.kind == Token::Kind::Name && !formula::isFreeName(token.text)) {
            color = isDark ? 0xd49bff : 0x8a2bb8;
        } else {
            continue;
        }
        const int first = characterIndexOf(line, token.range.begin);
        setFormat(first, characterIndexOf(line, token.range.end) - first, QColor(color));
    }
}

} // namespace shoal
