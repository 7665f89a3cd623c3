#pragma once

#include "formats/output_file.h"
#include "sim/world.h"

#include <map>

namespace shoal {

/// Writes the state CSV, which has a row for each body at each frame that is added.
class StateTable {
public:
    explicit StateTable(const FilePath& path);

    void add(const World& world);
    void commit() { m_file.commit(); }

private:
    OutputFile m_file;
};

/// Writes the metrics CSV, which has a row for each frame that is added. An object's cells are
/// empty at frames where it takes no part in the run.
class MetricsTable {
public:
    MetricsTable(const FilePath& path, const std::vector<Measurement>& columns);

    void add(const World& world);
    void commit() { m_file.commit(); }

private:
    OutputFile m_file;
    std::map<std::pair<std::string, std::string>, std::size_t> m_columns;
};

} // namespace shoal
