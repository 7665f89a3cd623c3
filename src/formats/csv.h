#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace shoal {

/// Builds one line of a CSV file, cell by cell.
class CsvRow {
public:
    /// Appends a text cell, in quotes if it needs them. Text that a spreadsheet would run as a
    /// formula gets a leading apostrophe.
    CsvRow& text(std::string_view cell);
    /// Appends a number with enough digits to read back exactly. Without a value, the cell is
    /// empty.
    CsvRow& number(std::optional<double> cell);

    std::string line() const { return m_cells.substr(m_cells.empty() ? 0 : 1) + '\n'; }

private:
    /// The cells so far, each with a comma before it.
    std::string m_cells;
};

/// Calls `visit` with each field of one line of a CSV file, without the field's quotes.
void forEachCsvField(std::string_view line, char separator,
                     const std::function<void(std::string_view field)>& visit);

} // namespace shoal
