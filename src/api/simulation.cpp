#include "api/simulation.h"

#include "core/input_file.h"
#include "core/parallel.h"
#include "core/text.h"
#include "core/text_encoding.h"
#include "objects/builtin_types.h"
#include "objects/bundled.h"
#include "scene/json.h"
#include "scene/scene_text.h"
#include "scene/validation.h"
#include "sim/world.h"

#include <algorithm>

namespace shoal {

namespace {

Value parseArgument(const std::string& json) {
    Problems comments;
    return readJson(json, comments);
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

struct Simulation::Run {
    Run(const std::string& text, const std::string& folder)
        : scene(readScene(text, builtinTypes().schema(), warnings)) {
        scene.folder = folder;
        std::ranges::move(checkScene(scene, builtinTypes().schema()), std::back_inserter(warnings));
        throwIfErrors(warnings);
        restart();
    }

    void restart() {
        running.emplace(scene, builtinTypes());
        throwIfErrors(running->problems());
    }

    World& world() {
        if (!running) {
            throw Error({.cause = "the run has blown up, and must be reset"});
        }
        return *running;
    }

    /// Runs `work` on the world. Throws Error if that leaves an object unable to run.
    void change(const std::function<void(World&)>& work) {
        const Problems before = world().problems();
        try {
            withThreads(threads, [&] { work(*running); });
        } catch (const Diverged&) {
            running.reset();
            throw;
        }
        Problems problems = running->problems();
        std::erase_if(problems,
                      [&](const Problem& each) { return std::ranges::count(before, each) > 0; });
        throwIfErrors(problems);
    }

    void apply(const Value& event) {
        change([&](World& present) {
            present.applyDueEvents();
            Scene trial = present.state().scene;
            const Value record =
                event.is(Value::Kind::Record) ? event.with("frame", present.frame()) : event;
            trial.events = Value::list({record});
            Problems problems = checkEvents(std::move(trial), builtinTypes().schema()).problems;
            // In a file an unknown key is only a warning. In a call it is an error, because it must
            // be a misspelling.
            for (Problem& problem : problems) {
                problem.severity = Severity::Error;
                problem.line = 0;
            }
            throwIfErrors(problems);
            present.apply(readEvent(record, builtinTypes().schema(), problems));
        });
    }

    Problems warnings;
    Scene scene;
    std::optional<World> running;
    int threads = 0;
};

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
    return Simulation(
        std::make_unique<Run>(decodeText(text), folderOf(toUtf8(pathFromUtf8(folder) / "scene"))));
}

void Simulation::step(std::int64_t frames) {
    if (frames < 0) {
        throw Error({.cause = concat("a run steps only forwards, not by ", frames, " frames")});
    }
    m_run->change([frames](World& world) {
        for (std::int64_t done = 0; done < frames; ++done) {
            world.step();
        }
    });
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
