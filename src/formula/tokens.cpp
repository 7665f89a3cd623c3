#include "formula/tokens.h"

#include <algorithm>
#include <array>

namespace shoal::formula {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

/// Returns the first position from `first` whose character does not satisfy the predicate.
template <class Predicate>
std::size_t skipWhile(std::string_view text, std::size_t first, Predicate predicate) {
    return std::size_t(std::find_if_not(text.begin() + first, text.end(), predicate) -
                       text.begin());
}

std::size_t lengthOfNumber(std::string_view text) {
    std::size_t end = skipWhile(text, 0, isDigit);
    if (text.substr(end).starts_with('.')) {
        end = skipWhile(text, end + 1, isDigit);
    }
    if (end + 1 < text.size() && (text[end] == 'e' || text[end] == 'E')) {
        const std::size_t digits = end + (text[end + 1] == '-' || text[end + 1] == '+' ? 2 : 1);
        if (const std::size_t last = skipWhile(text, digits, isDigit); last > digits) {
            end = last;
        }
    }
    return end;
}

/// Returns the kind and the length of the token with which the text begins.
std::pair<Token::Kind, std::size_t> firstTokenOf(std::string_view text) {
    const char first = text.front();
    if (isDigit(first) || (first == '.' && text.size() > 1 && isDigit(text[1]))) {
        return {Token::Kind::Number, lengthOfNumber(text)};
    }
    if (isLetter(first)) {
        return {Token::Kind::Name,
                skipWhile(text, 0, [](char c) { return isLetter(c) || isDigit(c); })};
    }
    if (first == '\'' || first == '"') {
        for (std::size_t end = text.find(first, 1); end != std::string_view::npos;
             end = text.find(first, end + 2)) {
            if (!text.substr(end + 1).starts_with(first)) {
                return {Token::Kind::Quoted, end + 1};
            }
        }
        return {Token::Kind::Invalid, text.size()};
    }
    constexpr std::array<std::string_view, 6> pairs{"<=", ">=", "==", "!=", "&&", "||"};
    if (std::ranges::count(pairs, text.substr(0, 2)) > 0) {
        return {Token::Kind::Symbol, 2};
    }
    if (std::string_view("+-*/^<>!?:.,;=()").find(first) != std::string_view::npos) {
        return {Token::Kind::Symbol, 1};
    }
    // The continuation bytes of UTF-8 belong to the same character.
    return {Token::Kind::Invalid,
            skipWhile(text, 1, [](unsigned char byte) { return (byte & 0xC0) == 0x80; })};
}

} // namespace

std::vector<Token> tokenize(std::string_view text) {
    std::vector<Token> tokens;
    for (std::size_t begin = text.find_first_not_of(" \t\r\n"); begin != std::string_view::npos;
         begin = text.find_first_not_of(" \t\r\n", tokens.back().range.end)) {
        const auto [kind, length] = firstTokenOf(text.substr(begin));
        tokens.push_back({kind, text.substr(begin, length), {begin, begin + length}});
    }
    tokens.push_back({Token::Kind::End, {}, {text.size(), text.size()}});
    return tokens;
}

std::string unquoted(const Token& token) {
    std::string text;
    for (std::size_t i = 1; i + 1 < token.text.size(); ++i) {
        text += token.text[i];
        i += token.text[i] == token.text.front() ? 1 : 0;
    }
    return text;
}

std::string quoted(std::string_view text) {
    std::string token = "'";
    for (const char c : text) {
        token.append(c == '\'' ? 2 : 1, c);
    }
    return token + "'";
}

bool isIdentifier(std::string_view text) {
    return !text.empty() && firstTokenOf(text) == std::pair(Token::Kind::Name, text.size());
}

} // namespace shoal::formula
