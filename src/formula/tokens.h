#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shoal::formula {

/// A range of bytes in a formula's text.
struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct Token {
    enum class Kind { Number, Name, Quoted, Symbol, Invalid, End };

    Kind kind = Kind::End;
    /// The token as it is written, with its quotes if it has any.
    std::string_view text;
    TextRange range;

    bool is(std::string_view symbol) const { return kind == Kind::Symbol && text == symbol; }
};

/// Splits any text into tokens, which view it. The last token is of the kind End.
std::vector<Token> tokenize(std::string_view text);

/// Returns the contents of a Quoted token, in which a doubled quote stands for one quote.
std::string unquoted(const Token& token);
/// Returns the Quoted token that stands for this text.
std::string quoted(std::string_view text);

/// Returns whether the text is one Name token.
bool isIdentifier(std::string_view text);

} // namespace shoal::formula
