#include "core/limits.h"
#include "core/text.h"
#include "scene/json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <istream>
#include <streambuf>

namespace shoal {
namespace {

int lineAt(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// Replaces comments and trailing commas with spaces, which preserves line numbers. Returns the
/// line of the first comment, or 0 if there is none.
int blankCommentsAndTrailingCommas(std::string& text) {
    int firstComment = 0;
    std::size_t comma = std::string::npos;
    char previous = ',';
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
            const bool block = text[at + 1] == '*';
            const std::size_t close =
                block ? text.find("*/", at + 2) : text.find_first_of("\r\n", at);
            if (block && close == std::string::npos) {
                throw Error({.line = lineAt(text, at), .cause = "this comment is never closed"});
            }
            firstComment = firstComment > 0 ? firstComment : lineAt(text, at);
            const std::size_t end = block ? close + 2 : std::min(close, text.size());
            std::replace_if(&text[at], &text[end], [](char d) { return d != '\n'; }, ' ');
            at = end - 1;
        } else if (c != ' ' && c != '\t' && c != '\r' && c != '\n') {
            if ((c == ']' || c == '}') && comma != std::string::npos) {
                text[comma] = ' ';
            }
            const bool afterValue = previous != ',' && previous != '[' && previous != '{';
            comma = c == ',' && afterValue ? at : std::string::npos;
            previous = c;
            if (c == '"') {
                for (++at; at < text.size() && text[at] != '"'; ++at) {
                    at += text[at] == '\\' ? 1 : 0;
                }
            }
        }
    }
    return firstComment;
}

/// A stream buffer that feeds the parser and tracks the current line number.
class LineCounter : public std::streambuf {
public:
    explicit LineCounter(std::string& text) : m_counted(text.data()) {
        setg(text.data(), text.data(), text.data() + text.size());
    }

    int line() {
        // The last character read is not counted: it may be a newline that merely ended a number.
        const char* end = std::max<const char*>(m_counted, gptr() - (gptr() > eback() ? 1 : 0));
        m_line += static_cast<int>(std::count(m_counted, end, '\n'));
        m_counted = end;
        return m_line;
    }

private:
    const char* m_counted;
    int m_line = 1;
};

class ValueBuilder final : public nlohmann::json::json_sax_t {
public:
    /// If `counter` is null, the values get no line numbers.
    explicit ValueBuilder(LineCounter* counter) : m_counter(counter) {}

    const Value& result() const { return m_result; }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t number) override {
        return add(number < -limits::wholeNumber ? Value::longNumber(toText(number)) : number);
    }
    bool number_unsigned(number_unsigned_t number) override {
        return add(number > limits::wholeNumber ? Value::longNumber(toText(number)) : number);
    }
    bool number_float(number_float_t number, const string_t& digits) override {
        const bool whole = digits.find_first_not_of("-0123456789") == std::string::npos;
        return add(whole ? Value::longNumber(digits) : number);
    }
    bool string(string_t& text) override { return add(std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }

    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool key(string_t& name) override {
        m_open.back().members.emplace_back(std::move(name), Value());
        return true;
    }
    bool end_object() override {
        rejectDuplicateKeys(m_open.back().members);
        return close(Value::record(std::move(m_open.back().members)));
    }
    bool end_array() override { return close(Value::list(std::move(m_open.back().items))); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        std::string_view cause = error.what();
        for (const std::string_view lead : {"] ", " - "}) {
            if (const std::size_t at = cause.find(lead); at != std::string_view::npos) {
                cause.remove_prefix(at + lead.size());
            }
        }
        constexpr std::size_t longestCause = 160;
        cause = cause.substr(0, std::min(cause.find("; last read"), longestCause));
        const bool mayLackComma =
            (cause.ends_with("expected '}'") || cause.ends_with("expected ']'")) &&
            cause.find("end of input") == std::string_view::npos;
        throw Error({.line = line(),
                     .cause = concat("not valid JSON: ", cause,
                                     mayLackComma ? "; is a comma missing before it?" : "")});
    }

private:
    struct Container {
        bool isRecord;
        int line;
        Value::Items items;
        Value::Members members;
    };

    static void rejectDuplicateKeys(const Value::Members& members) {
        std::vector<std::pair<std::string_view, int>> keys;
        for (const auto& [name, value] : members) {
            keys.emplace_back(name, value.line());
        }
        std::ranges::sort(keys);
        const auto twin = std::ranges::adjacent_find(keys, {}, [](auto key) { return key.first; });
        if (twin != keys.end()) {
            throw Error({.line = twin[1].second,
                         .cause = concat("the key ", inQuotes(twin->first),
                                         " is given twice, first on line ", twin->second)});
        }
    }

    int line() { return m_counter ? m_counter->line() : 0; }

    bool open(bool isRecord) {
        if (m_open.size() >= limits::nesting) {
            throw Error({.line = line(),
                         .cause = concat("lists and records are nested more than ", limits::nesting,
                                         " deep")});
        }
        m_open.push_back({isRecord, line()});
        return true;
    }

    bool close(const Value& container) {
        const int firstLine = m_open.back().line;
        m_open.pop_back();
        return store(container.atLine(firstLine));
    }

    bool add(const Value& scalar) { return store(scalar.atLine(line())); }

    bool store(Value value) {
        if (m_open.empty()) {
            m_result = std::move(value);
        } else if (m_open.back().isRecord) {
            m_open.back().members.back().second = std::move(value);
        } else {
            m_open.back().items.push_back(std::move(value));
        }
        return true;
    }

    LineCounter* m_counter;
    std::vector<Container> m_open;
    Value m_result;
};

Value parse(std::string& text, bool withLines) {
    LineCounter counter(text);
    std::istream stream(&counter);
    ValueBuilder builder(withLines ? &counter : nullptr);
    nlohmann::json::sax_parse(stream, &builder);
    return builder.result();
}

} // namespace

Value readJson(std::string text, Problems& warnings) {
    if (const int line = blankCommentsAndTrailingCommas(text); line > 0) {
        warnings.push_back(
            {.severity = Severity::Warning, .line = line, .cause = std::string(commentsWarning)});
    }
    return parse(text, true);
}

std::optional<Value> parseJsonWord(std::string text) {
    try {
        return parse(text, false);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace shoal
