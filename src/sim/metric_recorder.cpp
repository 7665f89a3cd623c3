#include "sim/metric_recorder.h"

#include "core/stopwatch.h"
#include "core/text.h"

#include <algorithm>
#include <array>

namespace shoal {
namespace {

/// Samples that take longer than this are limited to `samplingTimeFraction` of the stepping time.
constexpr double slowSampleSeconds = 3e-4;
constexpr double samplingTimeFraction = 0.04;

/// Appends a body's position and speed. They have no value if the body does not exist at present.
void measureBody(const WorldState& state, const ObjectBody& tracked,
                 std::vector<Measurement>& row) {
    const auto& [object, id] = tracked;
    const auto entity = std::ranges::find(state.entities, object, &Entity::id);
    const ParticleBatch* batch =
        entity == state.entities.end() ? nullptr : state.particles.find(entity->instance.serial);
    if (!batch) {
        return;
    }
    const Particle* body = batch->find(id);
    for (int i = 0; i < 4; ++i) {
        row.push_back({concat(entity->name, " #", id), std::array{"x", "y", "z", "speed"}[i],
                       body ? std::optional(i < 3 ? body->position[i] : glm::length(body->velocity))
                            : std::nullopt});
    }
}

} // namespace

void MetricRecorder::sample(const World& world, double stepSeconds, const Progress& progress) {
    if (!m_current.wants(world.frame())) {
        return;
    }
    m_secondsUntilSample -= stepSeconds;
    if (m_secondsUntilSample > 0) {
        return;
    }
    const Stopwatch stopwatch;
    std::vector<Measurement> row = world.measure(progress);
    for (const ObjectBody& body : m_tracked) {
        measureBody(world.state(), body, row);
    }
    m_current.frameRate = world.state().settings.frameRate;
    m_current.add(world.frame(), row);

    // Frames are skipped only after two slow samples in a row, so that a single stall of the
    // machine leaves no gap in the log.
    const double seconds = stopwatch.seconds();
    const bool wasSlow = std::exchange(m_lastSampleWasSlow, seconds > slowSampleSeconds);
    m_secondsUntilSample = wasSlow && m_lastSampleWasSlow ? seconds / samplingTimeFraction : 0;
}

void MetricRecorder::dropAfter(FrameIndex frame) {
    if (m_current.lastFrame() > std::max<FrameIndex>(frame, 0)) {
        m_previous = m_current;
    }
    if (frame <= 0) {
        m_current = MetricLog(m_budgetPerLog);
    }
    m_current.dropAfter(frame);
    m_secondsUntilSample = 0;
}

bool MetricRecorder::track(std::vector<ObjectBody> bodies) {
    if (bodies == m_tracked) {
        return false;
    }
    m_tracked = std::move(bodies);
    m_current = MetricLog(m_budgetPerLog);
    m_secondsUntilSample = 0;
    return true;
}

void MetricRecorder::setBudgetPerLog(std::size_t bytes) {
    m_budgetPerLog = bytes;
    m_current.setBudget(bytes);
    m_previous.setBudget(bytes);
}

} // namespace shoal
