#include "core/limits.h"
#include "core/text.h"
#include "formats/maps/text_rows.h"

#include <algorithm>
#include <utility>

namespace shoal {
namespace {

constexpr std::string_view openingBrackets = "[{(";
constexpr std::string_view closingBrackets = "]})";

bool isComment(std::string_view text) {
    return text.starts_with("# ") || text.starts_with("//");
}

/// Returns where the list begins in a line such as "maze = np.array([", or npos if none does.
std::size_t beginningOfList(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals != std::string_view::npos && !isComment(trimmed(line))) {
        const std::size_t bracket = line.find_first_of("[{", equals);
        return bracket != std::string_view::npos ? bracket : line.find('(', equals);
    }
    const std::size_t first = line.find_first_not_of(" \t");
    const bool isBracket =
        first != std::string_view::npos && line.find_first_of("[{", first) == first;
    return isBracket                              ? first
           : trimmed(line).starts_with("array([") ? line.find('[')
                                                  : std::string_view::npos;
}

/// Collects the innermost lists as rows. A string of several characters is a whole row.
class ListParser {
public:
    /// Parses a line from `position` on, up to its end or to that of the outermost list.
    void parse(int line, std::string_view content, std::size_t position) {
        while (position < content.size() && !isComment(content.substr(position))) {
            const char next = content[position];
            if (openingBrackets.find(next) != std::string_view::npos) {
                ++m_depth;
                m_row = {line, content};
                ++position;
            } else if (closingBrackets.find(next) != std::string_view::npos && m_depth > 0) {
                endRow();
                --m_depth;
                ++position;
            } else if (std::string_view(" \t,;").find(next) != std::string_view::npos) {
                // MATLAB parts its rows with semicolons.
                if (next == ';') {
                    endRow();
                }
                ++position;
            } else if (m_depth > 0) {
                position = parseItem(line, content, position);
            } else {
                return;
            }
        }
    }

    bool isInsideList() const { return m_depth > 0; }
    TextRows& text() { return m_text; }

private:
    std::size_t parseItem(int line, std::string_view content, std::size_t begin) {
        const bool isQuoted = content[begin] == '"' || content[begin] == '\'';
        const std::size_t end = isQuoted ? content.find(content[begin], begin + 1)
                                         : content.find_first_of(" \t,;]})[{(", begin);
        if (isQuoted && end == std::string_view::npos) {
            throw Error({.line = line, .cause = "a string in the list has no closing quote"});
        }
        const std::string_view item = isQuoted ? content.substr(begin + 1, end - begin - 1)
                                               : content.substr(begin, end - begin);
        if (isQuoted && item.size() > 1 && m_depth == 1) {
            m_text.addCharacters(line, item);
            m_text.isRunTogether = true;
        } else {
            m_row.line = m_row.cells.empty() ? line : m_row.line;
            m_row.cells.push_back(m_text.idOfField(item));
        }
        requireMapSize(std::max<std::int64_t>(std::ssize(m_row.cells), 1),
                       std::max<std::int64_t>(std::ssize(m_text.rows), 1), line);
        return isQuoted ? end + 1 : std::min(end, content.size());
    }

    void endRow() {
        if (!m_row.cells.empty()) {
            m_text.rows.push_back(std::exchange(m_row, {}));
        }
    }

    TextRows m_text{.isRunTogether = false};
    TextRow m_row;
    int m_depth = 0;
};

} // namespace

std::optional<TextRows> splitNestedLists(std::span<const std::string_view> lines) {
    const auto first = std::ranges::find_if(lines, [](std::string_view line) {
        return beginningOfList(line) != std::string_view::npos;
    });
    if (first == lines.end()) {
        return std::nullopt;
    }
    ListParser parser;
    bool hasEnded = false;
    std::vector<TextRow> skipped;
    for (int line = 0; const std::string_view& content : lines) {
        ++line;
        // Rows may also follow each other without an outer list.
        const bool isFirst = &content == &*first;
        const bool continues = &content > &*first && !hasEnded &&
                               (parser.isInsideList() || trimmed(content).find_first_of("[{") == 0);
        if (isFirst || continues) {
            parser.parse(line, content, isFirst ? beginningOfList(content) : 0);
        } else if (content.find_first_not_of(" \t);") != std::string_view::npos) {
            skipped.push_back({line, content});
            hasEnded = &content > &*first;
        }
    }
    TextRows& text = parser.text();
    // One short list among more lines of another kind is only a title in brackets.
    if (text.rows.size() <= 1 && skipped.size() > text.rows.size() && !parser.isInsideList()) {
        return std::nullopt;
    }
    if (parser.isInsideList()) {
        throw Error(
            {.line = int(lines.size()), .cause = "the file ends before its list is closed"});
    }
    text.skipped = std::move(skipped);
    return std::move(text);
}

} // namespace shoal
