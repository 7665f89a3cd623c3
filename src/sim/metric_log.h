#pragma once

#include "sim/world.h"

namespace shoal {

/// Returns a metric's unit, such as "J" for "kinetic_energy". Counts and ratios have an empty unit.
std::string_view unitOfMetric(std::string_view metric);

/// The time series of a run's metrics, with one row per recorded frame. When the log exceeds its
/// memory budget, every second row is dropped. Copying is cheap, because copies share all but the
/// latest rows.
class MetricLog {
public:
    struct Sample {
        FrameIndex frame;
        /// NaN if the metric had no value at this frame.
        double value;
    };

    explicit MetricLog(std::size_t budgetBytes = 0) : m_budgetBytes(budgetBytes) {}

    /// Returns whether a row should be recorded at this frame. Rows get sparser as the log fills.
    bool wants(FrameIndex frame) const { return m_rows == 0 || frame >= lastFrame() + m_stride; }
    void add(FrameIndex frame, const std::vector<Measurement>& row);
    void dropAfter(FrameIndex frame);
    void setBudget(std::size_t bytes);

    std::size_t rows() const { return m_rows; }
    FrameIndex lastFrame() const {
        return m_rows == 0 ? 0
                           : (m_openChunk.frames.empty() ? *m_closedChunks.back() : m_openChunk)
                                 .frames.back();
    }
    std::size_t bytes() const { return m_bytes; }
    /// Returns the column names of the latest row, each in the form "NAME.METRIC".
    std::vector<std::string> names() const {
        return m_openChunk.names ? *m_openChunk.names : std::vector<std::string>();
    }
    /// Returns one column of the log, with a sample for each row.
    std::vector<Sample> series(const std::string& name) const;

    /// The frame rate of the recorded run, in frames per second.
    double frameRate = 60;

private:
    /// Consecutive rows that have the same columns. `values` is in row-major order.
    struct Chunk {
        std::shared_ptr<const std::vector<std::string>> names;
        std::vector<FrameIndex> frames;
        std::vector<double> values;
    };

    void append(const std::shared_ptr<const std::vector<std::string>>& names, FrameIndex frame,
                std::span<const double> values);
    template <class Predicate>
    void keepOnly(Predicate keeps);
    void downsample();

    std::size_t m_budgetBytes;
    std::vector<std::shared_ptr<const Chunk>> m_closedChunks;
    Chunk m_openChunk;
    std::size_t m_rows = 0;
    std::size_t m_bytes = 0;
    /// The minimum number of frames between rows.
    FrameIndex m_stride = 1;
};

} // namespace shoal
