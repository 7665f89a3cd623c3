#pragma once

#include "document/run_worker.h"
#include "kit/mailbox.h"

#include <QThread>

namespace shoal {

class Document;

/// A run up to its present frame, as something that can be saved.
struct Recording {
    /// Its own events repeat the run.
    Scene scene;
    FrameIndex frame = 0;
    /// Of the present frame, with that frame's events applied.
    std::uint64_t hash = 0;
};

/// The GUI thread's handle on the run of a Document. No call waits for the worker.
class Runner : public QObject {
    Q_OBJECT

public:
    explicit Runner(Document& document, QObject* parent = nullptr);
    ~Runner() override;

    /// The newest. Its frame is null from the opening of a scene until its first picture.
    const RunSnapshot& snapshot() const { return m_snapshot; }
    const Frame* frame() const { return m_snapshot.frame.get(); }
    /// Also while it is long at work on a step or a seek, which Pause would break off.
    bool isPlaying() const { return m_playing; }
    /// Whether it is paused, and the snapshot shows every command so far.
    bool isSettled() const { return !m_playing && m_snapshot.commands == m_commands; }

    void play();
    /// Breaks off a step that is under way, as `reset` does.
    void pause();
    void solve();
    void reset();
    void seek(FrameIndex frame);
    void stepBy(FrameIndex frames);
    void setSpeed(Speed speed);
    /// Enters only the run, at its present frame.
    void gesture(Event event);
    void showIndex(bool shown);
    void showForces(bool shown);
    /// Has one body explained, for as long as its object stays selected.
    void watch(std::optional<ObjectBody> body);
    const std::optional<ObjectBody>& watched() const { return m_describeOptions.watched; }
    void listBodies(bool listed);
    void report(bool RunReports::* part, bool wanted);
    /// See Timeline::track. It keeps the latest few.
    void track(ObjectBody body);

    /// Playing goes back to its first frame from its last.
    void setLoop(std::optional<FrameSpan> loop);
    const std::optional<FrameSpan>& loop() const { return m_loop; }
    void setBudget(std::size_t bytes);
    void moveMark(const EventMark& mark, FrameIndex first);
    /// Calls back on this thread with what is left of the document.
    void removeMark(const EventMark& mark, std::function<void(const Scene&)> receive);

    /// Each of these pauses, and calls back on this thread.
    void record(std::function<void(const Recording&)> receive);
    void copyState(std::function<void(const WorldState&)> receive);

signals:
    /// The first picture of a scene that was opened has come. `updated` follows.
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
    void take(const RunSnapshot& snapshot);

    QThread m_thread;
    RunWorker* m_worker;
    Mailbox* m_workersMail;
    Mailbox m_mail;
    std::stop_source m_stop;
    RunSnapshot m_snapshot;
    DescribeOptions m_describeOptions;
    RunReports m_reports;
    std::vector<ObjectBody> m_tracked;
    std::optional<FrameSpan> m_loop;
    std::uint64_t m_commands = 0;
    /// The count of commands when the present scene was opened.
    std::uint64_t m_opening = 0;
    bool m_playing = false;
};

} // namespace shoal
