#include "formats/csv.h"

#include "core/text.h"

#include <boost/tokenizer.hpp>

namespace shoal {

CsvRow& CsvRow::text(std::string_view cell) {
    const bool needsQuotes = cell.find_first_of(",;\"\r\n\t") != std::string_view::npos;
    m_cells += needsQuotes ? ",\"" : ",";
    if (cell.find_first_of("=+-@\t\r") == 0) {
        m_cells += '\'';
    }
    for (const char c : cell) {
        m_cells.append(c == '"' ? 2 : 1, c);
    }
    m_cells += needsQuotes ? "\"" : "";
    return *this;
}

CsvRow& CsvRow::number(std::optional<double> cell) {
    m_cells += ',';
    m_cells += cell ? toText(*cell) : "";
    return *this;
}

void forEachCsvField(std::string_view line, char separator,
                     const std::function<void(std::string_view field)>& visit) {
    using Syntax = boost::escaped_list_separator<char>;
    const Syntax syntax(/*escape=*/"", std::string(1, separator), /*quote=*/"\"");
    for (const std::string& field :
         boost::tokenizer<Syntax, std::string_view::const_iterator>(line, syntax)) {
        visit(field);
    }
}

} // namespace shoal
