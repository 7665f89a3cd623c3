#include "document/run_worker.h"

#include <cmath>

namespace shoal {
namespace {

/// How long the worker steps before it checks for commands and offers a snapshot.
constexpr double sliceSeconds = 0.014;
/// Playback that lags real time by more than this does not try to catch up.
constexpr double maxLagSeconds = 0.1;
constexpr double secondsBetweenProgress = 0.2;

} // namespace

RunWorker::RunWorker(const Catalog& catalog) : m_catalog(catalog), m_timeline({}, catalog) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &RunWorker::work);
}

void RunWorker::execute(const Command& command, std::stop_token stop) {
    m_stop = std::move(stop);
    ++m_commands;
    m_hasChanges = true;
    m_nextProgressAt = m_clock.seconds() + secondsBetweenProgress;
    try {
        command(*this);
    } catch (const std::exception& error) {
        emit failed(QString::fromUtf8(error.what()));
    }
    m_timer.start(0);
}

void RunWorker::snapshotTaken() {
    m_snapshotWanted = true;
    if (m_hasChanges) {
        m_timer.start(0);
    }
}

Timeline& RunWorker::timeline() {
    // Of the edits that queued up during a slice, only the newest matters.
    if (m_editedDocument) {
        m_timeline.edit(*std::exchange(m_editedDocument, std::nullopt));
    }
    return m_timeline;
}

void RunWorker::load(Scene scene) {
    m_mode = Mode::Paused;
    m_editedDocument.reset();
    m_loop.reset();
    m_timeline = Timeline(std::move(scene), m_catalog, m_policy);
    setReports(m_reports);
}

void RunWorker::play() {
    m_mode = Mode::Starting;
}

void RunWorker::pause() {
    const bool wasRunning = std::exchange(m_mode, Mode::Paused) != Mode::Paused;
    if (wasRunning || m_wasSlow) {
        timeline().settle();
    }
}

void RunWorker::solve() {
    m_mode = Mode::Solving;
}

void RunWorker::reset() {
    m_mode = Mode::Paused;
    timeline().reset();
}

void RunWorker::seek(FrameIndex frame) {
    m_mode = Mode::Paused;
    timeline().seek(frame);
    ++m_seeks;
}

void RunWorker::stepBy(FrameIndex frames) {
    seek(timeline().frame() + frames);
}

void RunWorker::setSpeed(Speed speed) {
    m_speed = speed;
    m_nextStepAt = std::min(m_nextStepAt, m_clock.seconds() + periodSeconds());
}

void RunWorker::setBudget(std::size_t bytes) {
    m_policy.budgetBytes = bytes;
    m_timeline.setBudget(bytes);
}

void RunWorker::setReports(RunReports reports) {
    m_reports = reports;
    m_costs = {};
    m_meanCosts.clear();
    m_timeline.addCostsTo(reports.costs ? &m_costs : nullptr);
}

void RunWorker::averageCosts() {
    constexpr int stepsInMean = 30;
    if (m_costs.steps == 0 ||
        (m_costs.steps < stepsInMean && m_costs.seconds < secondsBetweenProgress &&
         m_mode != Mode::Paused)) {
        return;
    }
    const StepCosts costs = std::exchange(m_costs, {});
    const WorldState& state = m_timeline.world().state();
    m_meanCosts.clear();
    double rest = costs.seconds;
    const auto add = [&](const QString& name, double seconds) {
        m_meanCosts.emplace_back(name, seconds / double(costs.steps));
        rest -= seconds;
    };
    QStringList particles;
    for (const Entity& entity : state.entities) {
        const ParticleBatch* batch = state.particles.find(entity.instance.serial);
        if (const auto own = costs.ownerSeconds.find(entity.instance.serial);
            own != costs.ownerSeconds.end()) {
            add(QString::fromStdString(entity.name), own->second);
        }
        if (batch && batch->kind == BatchKind::Particles) {
            particles << QString::fromStdString(entity.name);
        }
    }
    if (!particles.isEmpty()) {
        add(tr("The particles of %1").arg(particles.join(", ")), costs.particleSeconds);
    }
    if (std::ranges::any_of(state.particles.batches(),
                            [](const ParticleBatch& batch) { return !batch.nodes.empty(); })) {
        add(tr("Contact"), costs.contactSeconds);
    }
    add(tr("Everything else"), rest);
}

double RunWorker::periodSeconds() {
    const double frameRate = timeline().world().state().settings.frameRate;
    return 1 / (m_speed.amount * (m_speed.relative ? frameRate : 1));
}

void RunWorker::work() {
    const Stopwatch slice;
    const Progress progress(m_stop, [this](double share) { reportProgress(share); });
    try {
        if (!timeline().catchUp(progress, sliceSeconds)) {
            // While the user keeps dragging the slider, the seek may never finish, so show the
            // frame reached so far.
            if (m_seeks > 2) {
                m_hasChanges = true;
                publish(progress, true);
                m_hasChanges = true;
            }
            reportProgress(double(timeline().world().frame()) / double(timeline().frame()));
            m_timer.start(0);
            return;
        }
        advance(progress, slice);
        publish(progress);
    } catch (const Cancelled&) {
        return; // The command that cancelled it is queued.
    } catch (const std::exception& error) {
        m_mode = Mode::Paused;
        timeline().settle();
        emit failed(QString::fromUtf8(error.what()));
        if (dynamic_cast<const Diverged*>(&error)) {
            m_hasChanges = true;
            m_timer.start(0); // Replay to the last good frame.
        }
        return;
    }
    if (m_mode != Mode::Paused) {
        const double wait = m_mode == Mode::Solving ? 0 : m_nextStepAt - m_clock.seconds();
        m_timer.start(int(std::ceil(1000 * std::max({wait, sliceSeconds - slice.seconds(), 0.0}))));
    }
}

void RunWorker::advance(const Progress& progress, const Stopwatch& slice) {
    Timeline& run = timeline();
    if (m_mode == Mode::Starting) {
        m_mode = Mode::Playing;
        m_nextStepAt = m_clock.seconds();
        if (isRunFinished(progress)) { // Play on a finished run starts it again.
            run.reset();
        }
    }
    m_nextStepAt = std::max(m_nextStepAt, m_clock.seconds() - maxLagSeconds);
    if (m_mode == Mode::Solving && isRunFinished(progress)) {
        m_mode = Mode::Paused;
    }
    while (m_mode == Mode::Solving ||
           (m_mode == Mode::Playing && m_clock.seconds() >= m_nextStepAt)) {
        m_hasChanges = true;
        run.seek(m_loop && m_mode == Mode::Playing && run.frame() >= m_loop->second
                     ? m_loop->first
                     : run.frame() + 1);
        run.catchUp(progress);
        m_nextStepAt += m_mode == Mode::Playing ? periodSeconds() : 0;
        if (isRunFinished(progress)) {
            m_mode = Mode::Paused;
        }
        if (slice.seconds() > sliceSeconds) {
            break;
        }
    }
}

bool RunWorker::isRunFinished(const Progress& progress) {
    const Activity activity = timeline().world().activity(progress);
    return !timeline().hasEditsAhead() && !(m_loop && m_mode == Mode::Playing) &&
           (m_mode == Mode::Solving ? activity != Activity::Searching
                                    : activity == Activity::Answered);
}

void RunWorker::publish(const Progress& progress, bool isMidSeek) {
    constexpr double solveTimePerSnapshotTime = 5;
    if (m_hasChanges && m_snapshotWanted &&
        (m_mode != Mode::Solving || m_clock.seconds() >= m_nextSnapshotAt)) {
        const Stopwatch drawing;
        const Timeline& run = timeline();
        const auto copyOf = [this](const MetricLog& log) {
            return m_reports.metrics ? std::make_shared<const MetricLog>(log) : nullptr;
        };
        averageCosts();
        emit published({.frame = run.world().describe(progress, m_describeOptions),
                        .lastFrame = run.lastFrame(),
                        .marks = run.marks(),
                        .stepSeconds = run.stepSeconds(),
                        .playing = m_mode != Mode::Paused,
                        .commands = m_commands - (isMidSeek ? 1 : 0),
                        .metrics = copyOf(run.metrics()),
                        .previousMetrics = copyOf(run.previousMetrics()),
                        .costs = m_meanCosts});
        m_hasChanges = m_snapshotWanted = m_wasSlow = false;
        m_seeks = 0;
        m_nextSnapshotAt = m_clock.seconds() + solveTimePerSnapshotTime * drawing.seconds();
    }
    m_nextProgressAt =
        m_clock.seconds() + secondsBetweenProgress +
        (m_mode == Mode::Playing ? std::max(0.0, m_nextStepAt - m_clock.seconds()) : 0);
}

void RunWorker::reportProgress(double share) {
    if (m_clock.seconds() >= m_nextProgressAt) {
        m_nextProgressAt = m_clock.seconds() + secondsBetweenProgress;
        m_hasChanges = m_wasSlow = true;
        emit progressed(share);
    }
}

} // namespace shoal
