#pragma once

#include "document/run_worker.h"
#include "kit/mailbox.h"

#include <QThread>

namespace shoal {

class Document;

/// A run up to its current frame, in a form that can be saved.
struct Recording {
    /// A scene whose events reproduce the run.
    Scene scene;
    FrameIndex frame = 0;
    /// The state hash at `frame`, after that frame's events have been applied.
    std::uint64_t hash = 0;
};

/// The GUI thread's handle on the run of a Document. Its calls do not wait for the worker.
class Runner : public QObject {
    Q_OBJECT

public:
    explicit Runner(Document& document, QObject* parent = nullptr);
    ~Runner() override;

    /// Returns the newest snapshot. After a scene is opened, its frame is null until the first one
    /// arrives.
    const RunSnapshot& snapshot() const { return m_snapshot; }
    const Frame* frame() const { return m_snapshot.frame.get(); }
    /// This is also true during a long step or seek, which Pause would cancel.
    bool isPlaying() const { return m_playing; }
    /// Whether the run is paused and the snapshot reflects every command so far.
    bool isSettled() const { return !m_playing && m_snapshot.commands == m_commands; }

    void play();
    /// Pauses, and cancels a step in progress, as `reset` also does.
    void pause();
    void solve();
    void reset();
    void seek(FrameIndex frame);
    void stepBy(FrameIndex frames);
    void setSpeed(Speed speed);
    /// Applies a gesture, such as a grab or a cut, to the run at its current frame. The Document
    /// does not change.
    void gesture(Event event);
    void showIndex(bool shown);
    void showForces(bool shown);
    void showContacts(bool shown);
    /// Has the frames describe one body in detail, until the selection changes.
    void watch(std::optional<ObjectBody> body);
    const std::optional<ObjectBody>& watched() const { return m_describeOptions.watched; }
    void listBodies(bool listed);
    void report(bool RunReports::* part, bool wanted);
    /// Records a body's metrics; see Timeline::track. Only the eight most recently added bodies are
    /// tracked.
    void track(ObjectBody body);

    /// With a loop, playback jumps from the loop's last frame to its first.
    void setLoop(std::optional<FrameSpan> loop);
    const std::optional<FrameSpan>& loop() const { return m_loop; }
    void setBudget(std::size_t bytes);
    void moveMark(const EventMark& mark, FrameIndex first);
    /// Removes a mark's events, and calls `receive` on this thread with the document that results.
    void removeMark(const EventMark& mark, std::function<void(const Scene&)> receive);

    /// The run's marks, and a scene whose events reproduce them.
    struct MarkedRun {
        std::vector<EventMark> marks;
        Scene scene;
    };
    /// Unlike all other calls, this waits for the worker. It pauses a run that is slow to answer.
    MarkedRun markedRun();

    /// Each of these pauses the run, and calls `receive` on this thread.
    void record(std::function<void(const Recording&)> receive);
    void copyState(std::function<void(const WorldState&)> receive);

signals:
    /// The first frame of a newly opened scene has arrived. `updated` follows.
    void started();
    void updated();
    void progressed(double share);
    void failed(const QString& reason);

private:
    void send(RunWorker::Command command);
    template <class Answer>
    void ask(std::function<Answer(Timeline&)> question, std::function<void(const Answer&)> receive);
    void sendDescribeOptions();
    void interrupt();
    void setPlaying(bool playing);
    void receiveSnapshot(const RunSnapshot& snapshot);

    QThread m_thread;
    RunWorker* m_worker;
    Mailbox* m_workerMailbox;
    Mailbox m_mailbox;
    std::stop_source m_stop;
    RunSnapshot m_snapshot;
    DescribeOptions m_describeOptions;
    RunReports m_reports;
    std::vector<ObjectBody> m_tracked;
    std::optional<FrameSpan> m_loop;
    std::uint64_t m_commands = 0;
    /// The value of `m_commands` when the current scene was opened. Older snapshots are dropped.
    std::uint64_t m_commandsAtOpening = 0;
    bool m_playing = false;
    /// Whether the worker has reported progress since its last snapshot.
    bool m_isSlow = false;
};

} // namespace shoal
