#include "document/runner.h"

#include "document/document.h"

#include <future>

namespace shoal {

Runner::Runner(Document& document, QObject* parent)
    : QObject(parent), m_worker(new RunWorker(document.catalog())),
      m_workerMailbox(new Mailbox(m_worker)) {
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    connect(m_worker, &RunWorker::published, [this](const RunSnapshot& snapshot) {
        m_mailbox.post([this, snapshot] { receiveSnapshot(snapshot); });
    });
    connect(m_worker, &RunWorker::progressed, [this](double share) {
        m_mailbox.post([this, share] {
            m_isSlow = true;
            setPlaying(true);
            emit progressed(share);
        });
    });
    connect(m_worker, &RunWorker::failed, [this](const QString& reason) {
        m_mailbox.post([this, reason] {
            setPlaying(false);
            emit failed(reason);
        });
    });
    m_thread.setObjectName("run");
    m_thread.start();

    connect(this, &Runner::updated, &document,
            [this, &document] { document.setPlayhead(frame() ? frame()->time : 0); });
    connect(&document, &Document::sceneReplaced, this, [this, &document] {
        interrupt();
        send([scene = document.scene()](RunWorker& worker) { worker.load(scene); });
        m_commandsAtOpening = m_commands;
        m_snapshot = {};
        m_tracked.clear();
        m_loop.reset();
        m_playing = false;
        emit updated();
    });
    connect(&document, &Document::sceneChanged, this, [this, &document] {
        // Long work for the old scene is cancelled. A drag lets it finish, or no frame might ever
        // show.
        if (!document.inTransaction() && std::exchange(m_isSlow, false)) {
            interrupt();
        }
        send([scene = document.scene()](RunWorker& worker) { worker.edit(scene); });
    });
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        m_describeOptions.selected = document.selection();
        m_describeOptions.watched.reset();
        sendDescribeOptions();
    });
}

Runner::~Runner() {
    m_stop.request_stop();
    m_thread.quit();
    m_thread.wait();
}

void Runner::play() {
    send(&RunWorker::play);
    setPlaying(true);
}

void Runner::pause() {
    interrupt();
    send(&RunWorker::pause);
    setPlaying(false);
}

void Runner::solve() {
    send(&RunWorker::solve);
    setPlaying(true);
}

void Runner::reset() {
    interrupt();
    send(&RunWorker::reset);
    setPlaying(false);
}

void Runner::seek(FrameIndex frame) {
    send([frame](RunWorker& worker) { worker.seek(frame); });
    setPlaying(false);
}

void Runner::stepBy(FrameIndex frames) {
    send([frames](RunWorker& worker) { worker.stepBy(frames); });
    setPlaying(false);
}

void Runner::setSpeed(Speed speed) {
    send([speed](RunWorker& worker) { worker.setSpeed(speed); });
}

void Runner::gesture(Event event) {
    send([event = std::move(event)](RunWorker& worker) { worker.timeline().gesture(event); });
}

void Runner::showIndex(bool shown) {
    m_describeOptions.showIndex = shown;
    sendDescribeOptions();
}

void Runner::showForces(bool shown) {
    m_describeOptions.showForces = shown;
    sendDescribeOptions();
}

void Runner::showContacts(bool shown) {
    m_describeOptions.showContacts = shown;
    sendDescribeOptions();
}

void Runner::watch(std::optional<ObjectBody> body) {
    m_describeOptions.watched = body;
    sendDescribeOptions();
}

void Runner::listBodies(bool listed) {
    m_describeOptions.listsBodies = listed;
    sendDescribeOptions();
}

void Runner::report(bool RunReports::* part, bool wanted) {
    m_reports.*part = wanted;
    send([reports = m_reports](RunWorker& worker) { worker.setReports(reports); });
}

void Runner::track(ObjectBody body) {
    constexpr std::ptrdiff_t mostTracked = 8;
    if (std::ranges::count(m_tracked, body) == 0) {
        m_tracked.push_back(body);
        m_tracked.erase(m_tracked.begin(),
                        m_tracked.end() - std::min(std::ssize(m_tracked), mostTracked));
    }
    send([bodies = m_tracked](RunWorker& worker) { worker.timeline().track(bodies); });
}

void Runner::setLoop(std::optional<FrameSpan> loop) {
    m_loop = loop;
    send([loop](RunWorker& worker) { worker.setLoop(loop); });
}

void Runner::setBudget(std::size_t bytes) {
    send([bytes](RunWorker& worker) { worker.setBudget(bytes); });
}

void Runner::moveMark(const EventMark& mark, FrameIndex first) {
    send([=](RunWorker& worker) { worker.timeline().move(mark, first); });
}

void Runner::sendDescribeOptions() {
    send([options = m_describeOptions](RunWorker& worker) { worker.setDescribeOptions(options); });
}

template <class Answer>
void Runner::ask(std::function<Answer(Timeline&)> question,
                 std::function<void(const Answer&)> receive) {
    pause();
    // The worker's thread ends before this object is destroyed, so the command may use `this`.
    send([this, question = std::move(question), receive = std::move(receive),
          stop = m_stop.get_token()](RunWorker& worker) {
        worker.timeline().catchUp(Progress(stop));
        m_mailbox.post([receive, answer = question(worker.timeline())] { receive(answer); });
    });
}

void Runner::record(std::function<void(const Recording&)> receive) {
    ask<Recording>(
        [](const Timeline& run) {
            return Recording{run.recording(), run.frame(), run.world().hash()};
        },
        std::move(receive));
}

Runner::MarkedRun Runner::markedRun() {
    constexpr std::chrono::milliseconds patience(300);
    const auto question =
        std::make_shared<std::packaged_task<MarkedRun(RunWorker&)>>([](RunWorker& worker) {
            return MarkedRun{worker.timeline().marks(), worker.timeline().recording()};
        });
    std::future<MarkedRun> answer = question->get_future();
    send([question](RunWorker& worker) { (*question)(worker); });
    if (answer.wait_for(patience) == std::future_status::timeout) {
        pause();
    }
    return answer.get();
}

void Runner::removeMark(const EventMark& mark, std::function<void(const Scene&)> receive) {
    ask<Scene>([mark](Timeline& run) { return run.remove(mark); }, std::move(receive));
}

void Runner::copyState(std::function<void(const WorldState&)> receive) {
    ask<WorldState>([](const Timeline& run) { return run.world().state(); }, std::move(receive));
}

void Runner::send(RunWorker::Command command) {
    ++m_commands;
    m_workerMailbox->post([worker = m_worker, command = std::move(command),
                           stop = m_stop.get_token()] { worker->execute(command, stop); });
}

void Runner::interrupt() {
    std::exchange(m_stop, {}).request_stop();
}

void Runner::setPlaying(bool playing) {
    if (std::exchange(m_playing, playing) != playing) {
        emit updated();
    }
}

void Runner::receiveSnapshot(const RunSnapshot& snapshot) {
    m_workerMailbox->post([worker = m_worker] { worker->snapshotTaken(); });
    if (snapshot.commands < m_commandsAtOpening) {
        return;
    }
    const bool first = !m_snapshot.frame;
    m_snapshot = snapshot;
    m_isSlow = false;
    // The timeline reaches to the last keyframe, even before the run does.
    for (const EventMark& mark : snapshot.marks) {
        if (mark.source == EventMark::Source::Keyframe) {
            m_snapshot.lastFrame = std::max(m_snapshot.lastFrame, mark.last);
        }
    }
    // An older snapshot does not reflect the latest Play or Pause.
    if (snapshot.commands == m_commands) {
        m_playing = snapshot.playing;
    }
    if (first) {
        emit started();
    }
    emit updated();
}

} // namespace shoal
