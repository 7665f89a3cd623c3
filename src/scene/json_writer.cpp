#include "core/text.h"
#include "scene/json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace shoal {
namespace {

constexpr std::size_t lineWidth = 100;
using Kind = Value::Kind;

std::string jsonText(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool isListOfTexts(const Value& value) {
    return !value.items().empty() && std::ranges::all_of(value.items(), [](const Value& item) {
        return item.is(Kind::Text);
    });
}

/// Calls `write(prefix, element)` for each item of a list or member of a record. Stops and returns
/// false as soon as a call does.
template <class Write>
bool allElements(const Value& value, Write write) {
    return std::ranges::all_of(value.items(), [&](const Value& item) { return write("", item); }) &&
           std::ranges::all_of(value.members(), [&](const Value::Member& member) {
               return write(jsonText(member.first) + ": ", member.second);
           });
}

/// Appends the value on one line. If a limit is given, this gives up and returns false once `out`
/// exceeds it, or on reaching a list of strings.
bool appendLine(std::string& out, const Value& value, std::size_t limit = std::string::npos) {
    switch (value.kind()) {
    case Kind::Null:
        out += "null";
        break;
    case Kind::Flag:
        out += value.flag() ? "true" : "false";
        break;
    case Kind::Number:
        out += value.digits();
        break;
    case Kind::Text:
        out += jsonText(value.text());
        break;
    default:
        if (limit != std::string::npos && isListOfTexts(value)) {
            return false;
        }
        out += value.is(Kind::List) ? '[' : '{';
        const char* separator = "";
        if (!allElements(value, [&](const std::string& prefix, const Value& element) {
                out += std::exchange(separator, ", ") + prefix;
                return appendLine(out, element, limit);
            })) {
            return false;
        }
        out += value.is(Kind::List) ? ']' : '}';
    }
    return out.size() <= limit;
}

void appendIndented(std::string& out, const Value& value, std::size_t depth) {
    if (value.items().empty() && value.members().empty()) {
        appendLine(out, value);
        return;
    }
    // The root and its lists always have one element per line, which keeps diffs small.
    if (depth > 1 || (depth == 1 && value.is(Kind::Record))) {
        const std::size_t before = out.size();
        if (appendLine(out, value, out.rfind('\n') + lineWidth)) {
            return;
        }
        out.resize(before);
    }
    out += value.is(Kind::List) ? '[' : '{';
    const char* separator = "\n";
    allElements(value, [&](const std::string& prefix, const Value& element) {
        out.append(std::exchange(separator, ",\n")).append(2 * depth + 2, ' ').append(prefix);
        appendIndented(out, element, depth + 1);
        return true;
    });
    out.append("\n").append(2 * depth, ' ').append(value.is(Kind::List) ? "]" : "}");
}

} // namespace

std::string writeJson(const Value& value) {
    std::string out;
    appendIndented(out, value, 0);
    return out + '\n';
}

std::string writeCompactJson(const Value& value) {
    std::string out;
    appendLine(out, value);
    return out;
}

std::string summary(const Value& value) {
    constexpr std::size_t longest = 60;
    if (value.is(Kind::Text)) {
        return inQuotes(value.text());
    }
    if (std::string out; appendLine(out, value, longest)) {
        return out;
    }
    return value.is(Kind::List)     ? concat("a list of ", value.items().size())
           : value.is(Kind::Record) ? "a record"
                                    : "a very long number";
}

} // namespace shoal
