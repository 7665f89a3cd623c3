#include "maze/fleet_model.h"

#include "document/operations.h"
#include "document/runner.h"
#include "maze/maze_model.h"

namespace shoal {
namespace {

const SceneObject* fleetOn(const Scene& scene, const SceneObject* maze, Objects selection) {
    const SceneObject* found = nullptr;
    for (const SceneObject& object : scene.objects) {
        if (maze && object.type == fleetTypeName && object.keys["follow"].text() == maze->name &&
            (!found || std::ranges::count(selection, object.id) > 0)) {
            found = &object;
        }
    }
    return found;
}

} // namespace

FleetModel::FleetModel(MazeModel& maze) : QObject(&maze), m_maze(maze) {}

const SceneObject* FleetModel::object() const {
    return fleetOn(m_maze.document().scene(), m_maze.object(), m_maze.document().selection());
}

const FleetDetail* FleetModel::detail() const {
    const Picture* picture =
        object() && m_maze.hasFrame() ? m_maze.frame()->find(object()->id) : nullptr;
    return picture ? dynamic_cast<const FleetDetail*>(picture->detail.get()) : nullptr;
}

bool FleetModel::isInFront() const {
    return object() && (m_maze.object()->keys["search"] == Value(false) ||
                        m_maze.document().selection() == std::vector{object()->id});
}

std::vector<FleetAgent> FleetModel::agents() const {
    const SceneObject* fleet = object();
    return fleet && !hasErrors(m_maze.document().problemsOf(*fleet))
               ? fleetTable().read(fleet->keys).agents
               : std::vector<FleetAgent>();
}

ObjectId FleetModel::store(Scene& scene, const std::vector<FleetAgent>& agents) const {
    const Schema& schema = m_maze.document().schema();
    const SceneObject maze = *m_maze.object();
    const SceneObject* fleet = fleetOn(scene, &maze, m_maze.document().selection());
    if (fleet && hasErrors(m_maze.document().problemsOf(*fleet))) {
        throw Error({.cause = "the fleet has an error, which View > Problems shows"});
    }
    if (!fleet) {
        setChecked(scene, schema, maze.id, KeyPath("search"), Value(false));
        setChecked(scene, schema, maze.id, KeyPath("compare"), std::nullopt);
    }
    const ObjectId id = fleet ? fleet->id
                              : insertObject(scene, schema,
                                             Value::record({{"type", std::string(fleetTypeName)},
                                                            {"follow", maze.name}}));
    if (const Value listed = toValue(agents);
        listed.items() != scene.keysOf(id)["agents"].items()) {
        setChecked(scene, schema, id, KeyPath("plan"), std::nullopt);
        setChecked(scene, schema, id, KeyPath("agents"), listed);
    }
    return id;
}

void FleetModel::set(const QString& label, const std::string& key,
                     const std::optional<Value>& value) {
    if (const SceneObject* fleet = object()) {
        m_maze.document().edit(label, [&, id = fleet->id](Scene& scene) {
            setChecked(scene, m_maze.document().schema(), id, KeyPath(key), value);
        });
    }
}

void FleetModel::watch(std::optional<int> agent) {
    if (const SceneObject* fleet = object()) {
        const ObjectId id = fleet->id;
        m_maze.document().select({id});
        m_maze.runner().watch(agent ? std::optional(ObjectBody(id, std::uint32_t(*agent)))
                                    : std::nullopt);
    }
}

void FleetModel::goToStep(int step) {
    if (const FleetDetail* fleet = detail(); fleet && fleet->speed > 0) {
        const double framesPerStep =
            worldTable().read(m_maze.document().scene().world).frameRate / fleet->speed;
        // The steps stand still once all have arrived, so an earlier one is counted from frame 0.
        const double frame = step < fleet->step ? step * framesPerStep
                                                : double(m_maze.frame()->index) +
                                                      (step - fleet->step) * framesPerStep;
        m_maze.runner().pause();
        m_maze.runner().seek(FrameIndex(std::ceil(std::min(frame, limits::magnitude) - 1e-6)));
    }
}

std::span<const CbsExpansion> FleetModel::expansions() const {
    return detail() ? detail()->course().plan->expansions : std::span<const CbsExpansion>();
}

const CbsExpansion* FleetModel::explained() const {
    const std::span<const CbsExpansion> all = expansions();
    return m_explained && *m_explained < all.size() && !m_maze.isPlaying() ? &all[*m_explained]
                                                                           : nullptr;
}

void FleetModel::explain(std::optional<std::size_t> expansion) {
    if (std::exchange(m_explained, expansion) != expansion) {
        emit explainedChanged();
    }
}

} // namespace shoal
