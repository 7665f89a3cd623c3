#include "sim/event_marks.h"

#include "core/text.h"
#include "scene/gestures.h"
#include "scene/world_settings.h"

namespace shoal {
namespace {

/// Similar events that are at most this many frames apart count as one drag.
constexpr FrameIndex maxGapInDrag = 8;

std::string markTextOf(const Event& event) {
    const std::string& object =
        event.kind == Event::Kind::Add ? event.value["name"].text() : event.object;
    return concat(writeEvent(event, 0)["do"].text(), " ", object, event.key.empty() ? "" : ".",
                  event.key);
}

} // namespace

void appendScriptMarks(const Value& script, std::vector<EventMark>& marks) {
    for (const Value& record : script.items()) {
        if (const FrameIndex frame = frameOf(record);
            marks.empty() || marks.back().first != frame) {
            marks.push_back({EventMark::Source::Scene, frame, frame,
                             concat(record["do"].text(), " ", record["object"].text(),
                                    record.find("key") ? "." : "", record["key"].text())});
        }
    }
}

void appendKeyframeMarks(const Scene& scene, std::vector<EventMark>& marks) {
    const double rate = frameRateOf(scene.world);
    const auto append = [&](ObjectId id, std::string_view name, const Value& keys) {
        for (const Value& animation : keys[animateKey].items()) {
            const std::string& key = animation["key"].text();
            for (const Value& keyframe : animation["keyframes"].items()) {
                const auto frame = FrameIndex(std::llround(
                    std::clamp(keyframe["time"].number(), 0.0, limits::magnitude) * rate));
                marks.push_back({EventMark::Source::Keyframe, frame, frame,
                                 concat("keyframe of ", name, ".", key), id, key});
            }
        }
    };
    append(ObjectId::World, worldName, scene.world);
    for (const SceneObject& object : scene.objects) {
        append(object.id, object.name, object.keys);
    }
}

void appendDragMarks(const EventsByFrame& log, EventMark::Source source, const Schema& schema,
                     std::vector<EventMark>& marks) {
    const Event* latest = nullptr;
    for (const auto& [frame, events] : log) {
        if (events.empty()) {
            continue;
        }
        const bool isHolding = latest && heldBy(*latest, schema);
        if (isHolding ||
            (latest && frame - marks.back().last <= maxGapInDrag &&
             latest->kind == events.front().kind && latest->verb == events.front().verb &&
             latest->key == events.back().key)) {
            marks.back().last = frame;
        } else {
            marks.push_back({source, frame, frame, markTextOf(events.front())});
        }
        latest = &events.back();
    }
}

} // namespace shoal
