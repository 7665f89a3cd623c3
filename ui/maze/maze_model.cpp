#include "maze/maze_model.h"

#include "document/operations.h"
#include "document/runner.h"
#include "kit/job_dialog.h"
#include "objects/maze/maze_scene.h"

namespace shoal {

MazeModel::MazeModel(Document& document, Runner& runner, QObject* parent)
    : QObject(parent), m_document(document), m_runner(runner) {
    connect(&document, &Document::sceneReplaced, this, [this] {
        m_id = ObjectId::World;
        updateCurrentMaze();
    });
    connect(&document, &Document::sceneChanged, this, &MazeModel::updateCurrentMaze);
    connect(&document, &Document::selectionChanged, this, &MazeModel::updateCurrentMaze);
    connect(&runner, &Runner::updated, this, &MazeModel::changed);
}

void MazeModel::updateCurrentMaze() {
    const Scene& scene = m_document.scene();
    const SceneObject* maze = object() ? object() : firstMaze(scene);
    if (m_document.selection().size() == 1) {
        const SceneObject* selected = scene.find(m_document.selection().front());
        const std::string& name =
            selected->type == fleetTypeName ? selected->keys["follow"].text() : selected->name;
        const auto named = std::ranges::find(scene.objects, name, &SceneObject::name);
        maze = named != scene.objects.end() && named->type == mazeTypeName ? &*named : maze;
    }
    const ObjectId id = maze ? maze->id : ObjectId::World;
    if (std::exchange(m_id, id) != id) {
        m_uncropped.reset();
        m_lastComparison.reset();
        emit switched();
    }
    emit changed();
}

std::optional<MazeSettings> MazeModel::settings() const {
    const SceneObject* maze = object();
    if (!maze || hasErrors(m_document.problemsOf(*maze))) {
        return std::nullopt;
    }
    return mazeTable().read(maze->keys);
}

const Frame* MazeModel::frame() const {
    return m_runner.frame();
}

bool MazeModel::hasFrame() const {
    return m_runner.frame() != nullptr;
}

bool MazeModel::isPlaying() const {
    return m_runner.isPlaying();
}

const Picture* MazeModel::picture() const {
    return hasFrame() ? m_runner.frame()->find(m_id) : nullptr;
}

const CellImage* MazeModel::cells() const {
    return search() ? &picture()->cellImages.front() : nullptr;
}

const MazeDetail* MazeModel::search() const {
    return picture() ? dynamic_cast<const MazeDetail*>(picture()->detail.get()) : nullptr;
}

void MazeModel::edit(const QString& label, const MazeLayout& layout) {
    m_document.edit(label, [&](Scene& scene) { layout.store(scene, m_id); });
}

void MazeModel::preview(const MazeLayout& layout) {
    m_document.updateTransaction([&](Scene& scene) { layout.store(scene, m_id); });
}

void MazeModel::resize(int width, int height) {
    m_document.cancelTransaction();
    const MazeLayout now = MazeLayout::of(*object());
    if (!m_uncropped || m_uncropped->resized(now.grid.width(), now.grid.height()) != now) {
        m_uncropped = now;
    }
    edit(tr("Resize Maze"), m_uncropped->resized(std::clamp(width, 1, limits::gridSide),
                                                 std::clamp(height, 1, limits::gridSide)));
}

void MazeModel::set(const QString& label, const std::string& key,
                    const std::optional<Value>& value) {
    m_document.edit(label, [&](Scene& scene) {
        setChecked(scene, m_document.schema(), m_id, KeyPath(key), value);
    });
}

void MazeModel::toggleComparison() {
    if (m_fleet->isInFront()) {
        const bool wasOn = m_fleet->isComparing();
        m_fleet->set(wasOn ? tr("End Comparison") : tr("Compare Solvers"), "compare",
                     wasOn ? std::nullopt : std::optional<Value>(true));
    } else if (!settings()->compare.empty()) {
        m_lastComparison = object()->keys["compare"];
        set(tr("End Comparison"), "compare", std::nullopt);
    } else if (m_lastComparison) {
        set(tr("Resume Comparison"), "compare", m_lastComparison);
    } else {
        addComparedSearch();
    }
}

void MazeModel::addComparedSearch() {
    if (!settings() || settings()->compare.size() >= mostRivals) {
        return;
    }
    const Value& keys = object()->keys;
    Value::Items rivals = keys["compare"].items();
    const Value own = mazeTable().write(*settings())["algorithm"];
    const std::array<Value, 5> candidates{"astar", "bfs", "greedy", "jps", "dijkstra"};
    rivals.push_back(Value::record(
        {{"algorithm", *std::ranges::find_if(candidates, [&](const Value& algorithm) {
              return algorithm != own && std::ranges::none_of(rivals, [&](const Value& rival) {
                         return rival["algorithm"] == algorithm;
                     });
          })}}));
    set(tr("Add Search"), "compare", Value::list(std::move(rivals)));
}

void MazeModel::removeComparedSearch(std::size_t index) {
    if (!settings() || index >= settings()->compare.size()) {
        return;
    }
    Value::Items rivals = object()->keys["compare"].items();
    rivals.erase(rivals.begin() + std::ptrdiff_t(index));
    set(tr("Remove Search"), "compare",
        rivals.empty() ? std::nullopt : std::optional(Value::list(rivals)));
}

void MazeModel::watch(Endpoints ends, std::optional<Algorithm> algorithm,
                      std::optional<std::int64_t> expansions) {
    constexpr double secondsToWatch = 4;
    std::optional<MazeSettings> maze = settings();
    if (!maze) {
        return;
    }
    maze->start = ends.start;
    maze->goal = ends.goal;
    maze->algorithm = algorithm.value_or(maze->algorithm);
    if (expansions) {
        maze->expansionsPerFrame = 1 + int(double(*expansions) / secondsToWatch /
                                           worldTable().read(m_document.scene().world).frameRate);
    }
    const bool wasModified = m_document.isModified();
    m_runner.reset();
    m_document.edit(tr("Watch Query"), [&, keys = mazeTable().write(*maze)](Scene& scene) {
        for (const char* key : {"start", "goal", "algorithm", "expansions_per_frame"}) {
            setChecked(scene, m_document.schema(), m_id, KeyPath(key), keys[key]);
        }
    });
    if (!wasModified) {
        m_document.history().setClean(); // Watching a query is not worth a prompt to save.
    }
    m_runner.play();
}

void MazeModel::rewind() {
    m_runner.pause();
    m_runner.seek(0);
}

void MazeModel::runUntil(const MazeDetail& search, Cell cell, QWidget* parent) {
    struct Counter final : SearchObserver {
        void expanded(Cell each) override {
            count += reached ? 0 : 1;
            reached = reached || each == wanted;
        }
        Cell wanted;
        std::int64_t count = 0;
        bool reached = false;
    } counter;
    counter.wanted = cell;
    if (settings()->live) {
        emit m_document.refused(tr("Live keeps the search at its answer. Switch it off first."));
        return;
    }
    const double perFrame = settings()->expansionsPerFrame;
    const FrameIndex from = frame()->index;
    const std::int64_t allowed = search.allowed;
    if (!runJob(parent, tr("Searching…"), tr("The search failed."),
                [&, inputs = search.inputs](const Progress& progress) {
                    Search ahead(*inputs.grid, inputs.settings);
                    ahead.start(inputs.ends.start, inputs.ends.goal);
                    while (!counter.reached &&
                           ahead.advance(expansionsPerSlice, counter) == SearchStatus::Searching) {
                        progress.checkCancelled();
                    }
                })) {
        return;
    }
    if (counter.reached) {
        m_runner.seek(from + FrameIndex(std::ceil(double(counter.count - allowed) / perFrame)));
    } else {
        emit m_document.refused(tr("this search never expands %1,%2.").arg(cell.x).arg(cell.y));
    }
}

void MazeModel::setExplaining(bool explaining) {
    m_explaining = explaining;
    emit changed();
}

} // namespace shoal
