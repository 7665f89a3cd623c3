#include "api/simulation.h"

#include "api/simulation_run.h"
#include "core/input_file.h"
#include "core/parallel.h"
#include "core/text.h"
#include "core/text_encoding.h"
#include "objects/builtin_types.h"
#include "objects/bundled.h"
#include "scene/json.h"
#include "scene/scene_text.h"
#include "scene/validation.h"

#include <algorithm>

namespace shoal {

namespace {

Value parseArgument(const std::string& json) {
    Problems comments;
    return readJson(json, comments);
}

std::string absoluteFolder(const std::string& folder) {
    return folderOf(toUtf8(pathFromUtf8(folder) / "scene"));
}

Value setEvent(const std::string& object, const std::string& key, const Value& value) {
    return writeEvent({Event::Kind::Set, object, key, value}, 0);
}

ObjectId idOf(const Scene& scene, const std::string& name) {
    const SceneObject* object = scene.find(name);
    if (!object && name != worldName) {
        throw Error({.cause = noSuchObject(scene, name)});
    }
    return object ? object->id : ObjectId::World;
}

} // namespace

Simulation::Simulation(std::unique_ptr<Run> run) : m_run(std::move(run)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

Simulation Simulation::fromFile(const std::string& path) {
    return inFile(path, [&] {
        return Simulation(
            path.starts_with(examplePrefix)
                ? std::make_unique<Run>(exampleText(path.substr(examplePrefix.size())), "")
                : std::make_unique<Run>(readTextFile(pathFromUtf8(path)), folderOf(path)));
    });
}

Simulation Simulation::fromText(const std::string& text, const std::string& folder) {
    return Simulation(std::make_unique<Run>(decodeText(text), absoluteFolder(folder)));
}

Simulation Simulation::fromSnapshot(const std::string& snapshot) {
    const Value saved = parseArgument(snapshot);
    auto run = std::make_unique<Run>(saved["scene"].text(), saved["folder"].text());
    run->threads = int(std::clamp<double>(saved["threads"].number(), 0, limits::threads));
    withThreads(run->threads, [&] {
        run->replay(saved["journal"], frameOf(saved));
        if (saved["events_applied"].number() > double(run->world().state().scriptDone)) {
            run->world().applyDueEvents();
        }
    });
    if (hexadecimal(run->world().hash()) != saved["hash"].text()) {
        throw Error({.cause = "the run does not repeat here, so a mesh file or the version of "
                              "Shoal must differ"});
    }
    return Simulation(std::move(run));
}

Simulation Simulation::copy() const {
    return Simulation(std::make_unique<Run>(*m_run));
}

std::string Simulation::snapshot() const {
    return writeCompactJson(
        Value::record({{"scene", writeScene(m_run->scene, builtinTypes().schema())},
                       {"folder", m_run->scene.folder},
                       {"journal", m_run->journalEvents()},
                       {"frame", frame()},
                       {"events_applied", m_run->world().state().scriptDone},
                       {"threads", m_run->threads},
                       {"hash", hexadecimal(hash())}}));
}

std::string Simulation::sceneText(const std::string& folder) const {
    Scene scene = m_run->scene;
    const Value journal = m_run->journalEvents();
    Value::Items events = scene.events.items();
    events.insert(events.end(), journal.items().begin(), journal.items().end());
    scene.events = inFrameOrder(std::move(events));
    const Schema& schema = builtinTypes().schema();
    return writeScene(movedTo(absoluteFolder(folder), std::move(scene), schema), schema);
}

void Simulation::step(std::int64_t frames) {
    if (frames < 0) {
        throw Error({.cause = concat("a run steps only forwards, not by ", frames, " frames")});
    }
    m_run->step(frames);
}

void Simulation::reset() {
    withThreads(m_run->threads, [this] { m_run->restart(); });
}

void Simulation::setThreads(int threads) {
    if (threads < 0 || threads > limits::threads) {
        throw Error({.cause = concat("the threads must be from 0 to ", limits::threads, ", found ",
                                     threads)});
    }
    m_run->threads = threads;
}

void Simulation::setNumber(const std::string& object, const std::string& key, double number) {
    m_run->apply(setEvent(object, key, number));
}

void Simulation::setVector(const std::string& object, const std::string& key,
                           const std::array<double, 3>& vector) {
    m_run->apply(setEvent(object, key, Value::list({vector[0], vector[1], vector[2]})));
}

void Simulation::setJson(const std::string& object, const std::string& key,
                         const std::string& json) {
    m_run->apply(setEvent(object, key, parseArgument(json)));
}

void Simulation::apply(const std::string& eventJson) {
    m_run->apply(parseArgument(eventJson));
}

void Simulation::setPositions(const std::string& object, std::span<const double> coordinates) {
    m_run->setBodies(object, "positions", coordinates);
}

void Simulation::setVelocities(const std::string& object, std::span<const double> coordinates) {
    m_run->setBodies(object, "velocities", coordinates);
}

std::int64_t Simulation::frame() const {
    return m_run->world().frame();
}

double Simulation::time() const {
    return m_run->world().time();
}

std::vector<std::string> Simulation::objects() const {
    std::vector<std::string> names;
    std::ranges::transform(m_run->world().state().scene.objects, std::back_inserter(names),
                           &SceneObject::name);
    return names;
}

std::string Simulation::json(const std::string& object, const std::string& key) const {
    const Scene& scene = m_run->world().state().scene;
    const ObjectId id = idOf(scene, object);
    const Properties properties = builtinTypes().schema().propertiesOf(scene, id);
    const KeyPath path = KeyPath::parse(key);
    if (!findProperty(properties, path)) {
        throw Error({.cause = concat(inQuotes(object), " has no key ", inQuotes(key),
                                     didYouMean(key, keysOf(properties)))});
    }
    return writeCompactJson(valueAt(scene.keysOf(id), properties, path));
}

std::vector<BodyState> Simulation::bodies(const std::string& object) const {
    const WorldState& state = m_run->world().state();
    const ParticleBatch* batch = idOf(state.scene, object) == ObjectId::World
                                     ? nullptr
                                     : state.particles.find(state.find(object)->instance.serial);
    std::vector<BodyState> bodies(batch ? batch->particles.size() : 0);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const auto& [place, velocity, id, hasLanded, born] = batch->particles[i];
        bodies[i] = {id,
                     {place.x, place.y, place.z},
                     {velocity.x, velocity.y, velocity.z},
                     batch->material.radius,
                     batch->massOf(i)};
    }
    return bodies;
}

ObjectPlacement Simulation::placement(const std::string& object) const {
    const WorldState& state = m_run->world().state();
    const Placement placement = idOf(state.scene, object) == ObjectId::World
                                    ? Placement()
                                    : state.find(object)->instance.placement;
    return {toArray(placement.origin),
            {toArray(placement.axes[0]), toArray(placement.axes[1]), toArray(placement.axes[2])}};
}

std::vector<Impact> Simulation::impacts() const {
    const std::optional<std::vector<Impact>>& impacts = m_run->impacts;
    if (!impacts) {
        throw Error(
            {.cause = concat("the last step had more than ", ImpactLog::capacity, " impacts")});
    }
    return *impacts;
}

std::optional<double> Simulation::metric(const std::string& object, const std::string& name) const {
    const WorldState& state = m_run->world().state();
    std::vector<std::string> known;
    if (idOf(state.scene, object) != ObjectId::World) {
        known = state.find(object)->runtime->allMetrics();
    }
    for (const Measurement& each : m_run->world().measure()) {
        if (each.object == object && known.emplace_back(each.metric) == name) {
            return each.value;
        }
    }
    if (std::ranges::count(known, name) == 0) {
        throw Error({.cause = concat(inQuotes(object), " has no metric ", inQuotes(name),
                                     didYouMean(name, known))});
    }
    return std::nullopt;
}

std::string Simulation::inspect(const std::string& object) const {
    return writeCompactJson(m_run->world().inspect(object));
}

Problems Simulation::warnings() const {
    Problems all = m_run->warnings;
    std::ranges::move(m_run->world().warnings(), std::back_inserter(all));
    return all;
}

std::uint64_t Simulation::hash() const {
    return m_run->world().hash();
}

} // namespace shoal
