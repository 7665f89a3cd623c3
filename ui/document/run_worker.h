#pragma once

#include "core/stopwatch.h"
#include "sim/timeline.h"

#include <QObject>
#include <QTimer>

namespace shoal {

/// How fast a run plays.
struct Speed {
    /// Steps per second of wall time, or a multiple of the frame rate. It may be infinite.
    double amount = 1;
    /// Whether `amount` multiplies the scene's frame rate.
    bool relative = true;
};

/// The first and last frame of a range, inclusive.
using FrameSpan = std::pair<FrameIndex, FrameIndex>;

/// The parts of a snapshot that are made only while a dock shows them.
struct RunReports {
    bool metrics = false;
    bool costs = false;
};

/// All that the GUI thread sees of a run.
struct RunSnapshot {
    std::shared_ptr<const Frame> frame;
    FrameIndex lastFrame = 0;
    std::vector<EventMark> marks;
    double stepSeconds = 0;
    bool playing = false;
    /// How many of the Runner's commands this snapshot reflects.
    std::uint64_t commands = 0;
    std::shared_ptr<const MetricLog> metrics;
    std::shared_ptr<const MetricLog> previousMetrics;
    /// The mean seconds per step of each object or part of the step, by name.
    std::vector<std::pair<QString, double>> costs;
};

/// Owns the Timeline, on a thread of its own. Commands only record what is wanted, and the work is
/// done in short slices between them. A snapshot is sent only after the previous one has been
/// taken, so frames never pile up.
class RunWorker : public QObject {
    Q_OBJECT

public:
    using Command = std::function<void(RunWorker&)>;

    explicit RunWorker(const Catalog& catalog);

    /// Runs a command. `stop` cancels the work that follows from it.
    void execute(const Command& command, std::stop_token stop);
    void snapshotTaken();

    void load(Scene scene);
    void edit(Scene document) { m_editedDocument = std::move(document); }
    void play();
    void pause();
    /// Steps as fast as possible until every search has finished.
    void solve();
    void reset();
    void seek(FrameIndex frame);
    void stepBy(FrameIndex frames);
    void setSpeed(Speed speed);
    void setLoop(std::optional<FrameSpan> loop) { m_loop = loop; }
    void setBudget(std::size_t bytes);
    void setReports(RunReports reports);
    void setDescribeOptions(DescribeOptions options) { m_describeOptions = std::move(options); }
    /// Returns the timeline, after applying any pending edit to it.
    Timeline& timeline();

signals:
    void published(const shoal::RunSnapshot& snapshot);
    /// Reports the fraction done, at intervals, while a step or a seek takes long.
    void progressed(double share);
    void failed(const QString& reason);

private:
    enum class Mode { Paused, Starting, Playing, Solving };

    void work();
    void advance(const Progress& progress, const Stopwatch& slice);
    bool isRunFinished(const Progress& progress);
    /// Sends a snapshot if one is due. With `isMidSeek`, it shows the frame that an unfinished seek
    /// has reached.
    void publish(const Progress& progress, bool isMidSeek = false);
    void averageCosts();
    void reportProgress(double share);
    double periodSeconds();

    const Catalog& m_catalog;
    Timeline m_timeline;
    std::optional<Scene> m_editedDocument;
    Mode m_mode = Mode::Paused;
    Speed m_speed;
    std::optional<FrameSpan> m_loop;
    CheckpointPolicy m_policy;
    RunReports m_reports;
    StepCosts m_costs;
    std::vector<std::pair<QString, double>> m_meanCosts;
    /// The number of seeks since the last snapshot.
    int m_seeks = 0;
    DescribeOptions m_describeOptions;
    std::stop_token m_stop;
    std::uint64_t m_commands = 0;
    bool m_hasChanges = false;
    bool m_snapshotWanted = true;
    /// Whether progress has been reported since the last snapshot.
    bool m_wasSlow = false;

    QTimer m_timer{this};
    Stopwatch m_clock;
    double m_nextStepAt = 0;
    /// No progress is reported before this time of `m_clock`, because the GUI has had a recent
    /// update.
    double m_nextProgressAt = 0;
    /// While solving, no snapshot is made before this time of `m_clock`, which limits the time that
    /// snapshots take.
    double m_nextSnapshotAt = 0;
};

} // namespace shoal
