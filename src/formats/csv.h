#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace shoal {

/// One line of a CSV file.
class CsvRow {
public:
    /// Quoted where it must be. Text that a spreadsheet would run as a formula gets a leading
    /// apostrophe.
    CsvRow& text(std::string_view cell);
    /// With enough digits to read back; nothing leaves the cell empty.
    CsvRow& number(std::optional<double> cell);

    std::string line() const { return m_cells.substr(m_cells.empty() ? 0 : 1) + '\n'; }

private:
    /// Each with a comma before it.
    std::string m_cells;
};

} // namespace shoal
