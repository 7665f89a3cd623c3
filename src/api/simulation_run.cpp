#include "api/simulation_run.h"

#include "core/parallel.h"
#include "core/text.h"
#include "objects/builtin_types.h"
#include "scene/gestures.h"
#include "scene/property_check.h"
#include "scene/scene_text.h"
#include "scene/validation.h"

#include <algorithm>

namespace shoal {
namespace {

constexpr std::size_t maxJournalVectors = 4'000'000;

} // namespace

Simulation::Run::Run(const std::string& text, const std::string& folder)
    : scene(readScene(text, builtinTypes().schema(), warnings)) {
    scene.folder = folder;
    std::ranges::move(checkScene(scene, builtinTypes().schema()), std::back_inserter(warnings));
    throwIfErrors(warnings);
    restart();
}

Simulation::Run::Run(const Run& other)
    : warnings(other.warnings), scene(other.scene), threads(other.threads), impacts(other.impacts),
      m_journal(other.m_journal), m_writtenVectors(other.m_writtenVectors) {
    if (other.running) {
        running.emplace(Scene(), builtinTypes()).restore(other.running->state());
    }
}

void Simulation::Run::restart() {
    m_journal.clear();
    m_writtenVectors = 0;
    impacts.emplace();
    throwIfErrors(running.emplace(scene, builtinTypes()).problems());
}

World& Simulation::Run::world() {
    if (!running) {
        throw Error({.cause = "the run has blown up, and must be reset"});
    }
    return *running;
}

/// Runs `work` on the world. Throws Error if that leaves an object unable to run.
void Simulation::Run::change(const std::function<void(World&)>& work) {
    const Problems before = world().problems();
    try {
        withThreads(threads, [&] { work(world()); });
    } catch (const Diverged&) {
        running.reset();
        throw;
    }
    Problems problems = world().problems();
    std::erase_if(problems,
                  [&](const Problem& each) { return std::ranges::count(before, each) > 0; });
    throwIfErrors(problems);
}

void Simulation::Run::step(std::int64_t frames) {
    change([&](World& present) {
        for (std::int64_t done = 1; done < frames; ++done) {
            present.step();
        }
        if (frames > 0) {
            stepAndListImpacts(present);
        }
    });
}

void Simulation::Run::stepAndListImpacts(World& present) {
    // A trigger may remove an object at the end of the step, so the names are taken first.
    present.applyDueEvents();
    std::map<Serial, std::string> names;
    for (const Entity& entity : present.state().entities) {
        names.emplace(entity.instance.serial, entity.name);
    }
    ImpactLog log;
    present.step({}, nullptr, &log);
    impacts.reset();
    if (const auto records = log.sorted()) {
        std::vector<Impact>& listed = impacts.emplace();
        for (const ImpactRecord& each : *records) {
            listed.push_back({each.time, names[each.owner], each.id,
                              each.otherOwner ? names[*each.otherOwner] : std::string(worldName),
                              each.otherId, toArray(each.point), toArray(each.normal), each.speed});
        }
    }
}

void Simulation::Run::applyAndNote(World& present, const Value& record) {
    Problems reportedAlready;
    m_writtenVectors +=
        (record["positions"].items().size() + record["velocities"].items().size()) / 3;
    if (m_writtenVectors > maxJournalVectors) {
        m_journal = {};
    } else {
        m_journal.push_back(record);
    }
    present.applyDueEvents();
    present.apply(readEvent(record, builtinTypes().schema(), reportedAlready));
}

void Simulation::Run::apply(const Value& event) {
    change([&](World& present) {
        present.applyDueEvents();
        Scene trial = present.state().scene;
        const Value record =
            event.is(Value::Kind::Record) ? event.with("frame", present.frame()) : event;
        trial.events = Value::list({record});
        Problems problems = checkEvents(std::move(trial), builtinTypes().schema()).problems;
        throwAsMistakesOfCall(problems);
        applyAndNote(present, record);
    });
}

void Simulation::Run::setBodies(const std::string& object, const char* key,
                                std::span<const double> numbers) {
    change([&](World& present) {
        present.applyDueEvents();
        const Entity* entity = present.state().find(object);
        if (!entity || std::ranges::count(entity->type->gestures, setBodiesGesture().verb,
                                          &GestureSchema::verb) == 0) {
            throw Error(
                {.cause = entity || object == worldName
                              ? concat(inQuotes(object), " has no bodies that can be written")
                              : noSuchObject(present.state().scene, object)});
        }
        const ParticleBatch* batch = present.state().particles.find(entity->instance.serial);
        if (const std::size_t count = batch ? batch->particles.size() : 0;
            numbers.size() != 3 * count) {
            throw Error(
                {.cause = concat(inQuotes(object), " has ", count, " bodies, so its ", key,
                                 " must be ", 3 * count, " numbers, found ", numbers.size())});
        }
        if (const auto bad = std::ranges::find_if_not(
                numbers, [](double number) { return Range().contains(number); });
            bad != numbers.end()) {
            throw Error(
                {.cause = concat("the ", key, " of ", inQuotes(object), " must be ", Range(),
                                 ", found ", *bad, " for body ", (bad - numbers.begin()) / 3)});
        }
        applyAndNote(
            present,
            writeEvent(
                gestureEvent(object, setBodiesGesture(),
                             Value::record({{key, Value::list({numbers.begin(), numbers.end()})}})),
                present.frame()));
    });
}

Value Simulation::Run::journalEvents() const {
    if (m_writtenVectors > maxJournalVectors) {
        throw Error(
            {.cause = concat(
                 "the run can no longer be saved, since more than ", maxJournalVectors,
                 " positions and velocities have been written to it; it can still be copied")});
    }
    return Value::list(m_journal);
}

void Simulation::Run::replay(const Value& events, FrameIndex frame) {
    World& present = world();
    const auto stepTo = [&](FrameIndex wanted) {
        while (present.frame() < wanted) {
            present.frame() + 1 == frame ? stepAndListImpacts(present) : present.step();
        }
    };
    for (const Value& record : events.items()) {
        stepTo(frameOf(record));
        applyAndNote(present, record);
    }
    stepTo(frame);
}

} // namespace shoal
