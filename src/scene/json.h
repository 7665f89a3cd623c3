#pragma once

#include "core/error.h"
#include "scene/value.h"

#include <optional>
#include <string>
#include <string_view>

namespace shoal {

inline constexpr std::string_view commentsWarning =
    "saving drops comments; text under \"notes\" is kept";

/// Parses UTF-8 JSON, and records each value's line. Trailing commas are allowed. So are comments,
/// with a warning that saving drops them. Throws Error for a syntax error or a duplicate key.
Value readJson(std::string text, Problems& warnings);

/// Parses a value that was typed on a command line, without recording lines. Returns nothing if the
/// text is not JSON.
std::optional<Value> parseJsonWord(std::string text);

/// Writes indented JSON. Short values stay on one line, but each string in a list of strings gets
/// its own line.
std::string writeJson(const Value& value);

/// Writes JSON on one line.
std::string writeCompactJson(const Value& value);

/// Describes a value briefly for a message, such as `-1`, `"big"` or `a list of 400`.
std::string summary(const Value& value);

} // namespace shoal
