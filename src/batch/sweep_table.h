#pragma once

#include "batch/sweep_plan.h"
#include "core/paths.h"

#include <set>

class QFile;

namespace shoal {

std::string sweepHeader(const SweepPlan& plan);
std::string sweepLine(const SweepPlan& plan, const SweepRow& row);

/// Writes a sweep's CSV file, and flushes each row as soon as it is added. A hidden file beside it
/// holds the fingerprint of the sweep's inputs. Every failure throws Error.
class SweepTable {
public:
    /// If `resumes` is set, the existing rows of successful runs are kept. That throws if the
    /// inputs have changed.
    SweepTable(const FilePath& path, const SweepPlan& plan, const std::string& shard, bool resumes);
    ~SweepTable();

    bool has(std::int64_t run) const { return m_kept.contains(run); }
    void add(const SweepRow& row) { write(sweepLine(m_plan, row)); }

private:
    void write(const std::string& text);
    std::string keptRows();

    FilePath m_path;
    const SweepPlan& m_plan;
    std::set<std::int64_t> m_kept;
    std::unique_ptr<QFile> m_file;
};

} // namespace shoal
