#include "sim/metric_log.h"

#include <limits>

namespace shoal {
namespace {

constexpr std::size_t valuesPerChunk = 4096;
/// The plot could not redraw more rows than this at the frame rate.
constexpr std::size_t maxRows = 100'000;
constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

bool isNamed(const std::string& name, const Measurement& measurement) {
    return name.size() == measurement.object.size() + 1 + measurement.metric.size() &&
           name.starts_with(measurement.object) && name.ends_with(measurement.metric);
}

} // namespace

std::string_view unitOfMetric(std::string_view metric) {
    metric = metric.substr(metric.rfind('.') + 1);
    return metric.ends_with("energy")                            ? "J"
           : metric.starts_with("momentum")                      ? "kg·m/s"
           : metric.ends_with("speed")                           ? "m/s"
           : metric.starts_with("center_") || metric.size() == 1 ? "m"
                                                                 : "";
}

void MetricLog::add(FrameIndex frame, const std::vector<Measurement>& row) {
    std::shared_ptr<const std::vector<std::string>> columns = m_openChunk.names;
    if (!columns || !std::ranges::equal(*columns, row, isNamed)) {
        std::vector<std::string> fresh;
        fresh.reserve(row.size());
        for (const Measurement& measurement : row) {
            fresh.push_back(measurement.name());
        }
        columns = std::make_shared<const std::vector<std::string>>(std::move(fresh));
    }
    std::vector<double> values(row.size());
    std::ranges::transform(row, values.begin(),
                           [](const Measurement& each) { return each.value.value_or(noValue); });
    append(columns, frame, values);
    downsample();
}

void MetricLog::append(const std::shared_ptr<const std::vector<std::string>>& names,
                       FrameIndex frame, std::span<const double> values) {
    const bool isNew = m_openChunk.names != names;
    if (!m_openChunk.frames.empty() && (isNew || m_openChunk.values.size() >= valuesPerChunk)) {
        m_openChunk.frames.shrink_to_fit();
        m_openChunk.values.shrink_to_fit();
        m_closedChunks.push_back(std::make_shared<const Chunk>(std::exchange(m_openChunk, {})));
    }
    m_openChunk.names = names;
    m_openChunk.frames.push_back(frame);
    m_openChunk.values.insert(m_openChunk.values.end(), values.begin(), values.end());
    ++m_rows;
    m_bytes +=
        sizeof frame + values.size_bytes() + (isNew ? values.size() * 2 * sizeof(std::string) : 0);
}

template <class Predicate>
void MetricLog::keepOnly(Predicate keeps) {
    auto chunks = std::exchange(m_closedChunks, {});
    chunks.push_back(std::make_shared<const Chunk>(std::exchange(m_openChunk, {})));
    m_rows = m_bytes = 0;
    for (auto& chunk : chunks) {
        for (std::size_t row = 0; row < chunk->frames.size(); ++row) {
            if (keeps(chunk->frames[row])) {
                append(chunk->names, chunk->frames[row],
                       std::span(chunk->values)
                           .subspan(row * chunk->names->size(), chunk->names->size()));
            }
        }
        chunk.reset();
    }
}

void MetricLog::downsample() {
    while ((m_bytes > m_budgetBytes || m_rows > maxRows) && m_rows > 1) {
        keepOnly([kept = false](FrameIndex /*frame*/) mutable { return kept = !kept; });
        m_stride = std::max(2 * m_stride, lastFrame() / FrameIndex(m_rows));
    }
}

void MetricLog::dropAfter(FrameIndex frame) {
    if (lastFrame() > frame) {
        keepOnly([frame](FrameIndex each) { return each <= frame; });
    }
}

void MetricLog::setBudget(std::size_t bytes) {
    m_budgetBytes = bytes;
    downsample();
}

std::vector<MetricLog::Sample> MetricLog::series(const std::string& name) const {
    std::vector<Sample> samples;
    samples.reserve(m_rows);
    for (std::size_t i = 0; m_rows > 0 && i <= m_closedChunks.size(); ++i) {
        const Chunk& chunk = i < m_closedChunks.size() ? *m_closedChunks[i] : m_openChunk;
        const std::size_t width = chunk.names->size();
        const auto column =
            std::size_t(std::ranges::find(*chunk.names, name) - chunk.names->begin());
        for (std::size_t row = 0; row < chunk.frames.size(); ++row) {
            samples.push_back(
                {chunk.frames[row], column < width ? chunk.values[row * width + column] : noValue});
        }
    }
    return samples;
}

} // namespace shoal
