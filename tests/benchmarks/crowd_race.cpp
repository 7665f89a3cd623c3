#include "benchmarks/crowd_race.h"

#include "benchmarks/timing.h"
#include "benchmarks/verdict.h"
#include "core/parallel.h"
#include "core/text.h"
#include "objects/builtin_types.h"
#include "scene/scene_text.h"
#include "sim/world.h"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <glm/gtc/type_ptr.hpp>

namespace shoal::bench {
namespace {

constexpr int frames = 300;
constexpr int columns = 50;
constexpr double radius = 0.25;
constexpr double speed = 1.34;
constexpr double goalDistance = 500;
/// The floor spans this many metres from the origin, each way.
constexpr unsigned short halfSide = 600;

/// Two blocks face each other across x = 0. Each has a goal far beyond the other.
std::vector<Vec3> startsOf(int rows) {
    std::vector<Vec3> starts;
    for (const double side : {-1, 1}) {
        for (int index = 0; index < columns * rows; ++index) {
            const int row = index / columns;
            starts.emplace_back(side * (0.5 + index % columns), 0, row - rows / 2.0 + side / 10);
        }
    }
    return starts;
}

Vec3 goalOf(const Vec3& start) {
    return {start.x < 0 ? goalDistance : -goalDistance, 0, 0};
}

struct Outcome {
    double milliseconds = 0;
    /// As a share of a diameter, at every tenth frame.
    double deepestOverlap = 0;
    double meanProgress = 0;
};

double deepestOverlapOf(std::vector<Vec3> places) {
    std::ranges::sort(places, {}, [](const Vec3& place) { return place.z; });
    double deepest = 0;
    for (auto first = places.begin(); first != places.end(); ++first) {
        for (auto second = first + 1; second != places.end() && second->z - first->z < 2 * radius;
             ++second) {
            deepest = std::max(deepest, 1 - glm::distance(*first, *second) / (2 * radius));
        }
    }
    return deepest;
}

template <class Step, class PlaceOf>
Outcome walk(const std::vector<Vec3>& starts, Step step, PlaceOf placeOf) {
    Outcome outcome;
    std::vector<Vec3> places(starts.size());
    for (int frame = 1; frame <= frames; ++frame) {
        outcome.milliseconds += millisecondsOf(step) / frames;
        if (frame % 10 == 0) {
            std::ranges::generate(places, [&, index = 0]() mutable { return placeOf(index++); });
            outcome.deepestOverlap = std::max(outcome.deepestOverlap, deepestOverlapOf(places));
        }
    }
    for (std::size_t i = 0; i < starts.size(); ++i) {
        outcome.meanProgress += (glm::distance(starts[i], goalOf(starts[i])) -
                                 glm::distance(places[i], goalOf(starts[i]))) /
                                double(starts.size());
    }
    return outcome;
}

struct Setup {
    bool usesNavmesh = false;
    int threads = 1;
    /// DetourCrowd keeps no time gap. With this one, Shoal's agents walk as fast a metre apart.
    double timeGap = 0.35;
};

Outcome walkInShoal(const std::vector<Vec3>& starts, const Setup& setup) {
    const std::size_t half = starts.size() / 2;
    std::string objects = setup.usesNavmesh ? R"({"type": "navmesh", "cell_size": 2})" : "";
    for (const std::span<const Vec3> block :
         {std::span(starts).first(half), std::span(starts).last(half)}) {
        objects += concat(objects.empty() ? "" : ",", R"({"type": "crowd", "time_gap": )",
                          setup.timeGap, setup.usesNavmesh ? R"(, "follow": "navmesh")" : "",
                          R"(, "goal": )", toText(goalOf(block.front())), R"(, "agents": [)");
        for (const Vec3& start : block) {
            objects +=
                concat(R"({"position": )", toText(start), &start == &block.back() ? "}]}" : "},");
        }
    }
    const std::string text =
        concat(R"({"format": "shoal-scene", "version": 2, "world": {"bounds": {"min": )",
               toText(Vec3(-halfSide, 0, -halfSide)), R"(, "max": )",
               toText(Vec3(halfSide, 5, halfSide)), R"(}}, "objects": [)", objects, "]}");
    Problems problems;
    World world(readScene(text, builtinTypes().schema(), problems), builtinTypes());
    throwIfErrors(world.problems());
    Outcome outcome;
    withThreads(setup.threads, [&] {
        outcome = walk(
            starts, [&] { world.step(); },
            [&](int index) {
                const auto at = std::size_t(index);
                return world.state().particles.batches()[at / half].particles[at % half].position;
            });
    });
    return outcome;
}

/// The peer walks on a navigation mesh of one square, which is its fastest.
Outcome walkInDetour(const std::vector<Vec3>& starts) {
    constexpr unsigned short side = 2 * halfSide;
    constexpr unsigned short none = 0xffff;
    const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0};
    const std::array<unsigned short, 8> square{0, 1, 2, 3, none, none, none, none};
    const unsigned short flags = 1;
    const unsigned char area = 0;
    dtNavMeshCreateParams parameters{.verts = corners.data(),
                                     .vertCount = 4,
                                     .polys = square.data(),
                                     .polyFlags = &flags,
                                     .polyAreas = &area,
                                     .polyCount = 1,
                                     .nvp = 4,
                                     .bmin = {-halfSide, 0, -halfSide},
                                     .bmax = {halfSide, 1, halfSide},
                                     .walkableHeight = 1.8F,
                                     .walkableRadius = radius,
                                     .walkableClimb = 0.3F,
                                     .cs = 1,
                                     .ch = 1};
    unsigned char* data = nullptr;
    int size = 0;
    dtNavMesh mesh;
    dtCrowd crowd;
    if (!dtCreateNavMeshData(&parameters, &data, &size) ||
        dtStatusFailed(mesh.init(data, size, DT_TILE_FREE_DATA)) ||
        !crowd.init(int(starts.size()), radius, &mesh)) {
        throw Error({.cause = "DetourCrowd could not start"});
    }
    const dtCrowdAgentParams agent{.radius = radius,
                                   .height = 1.8F,
                                   .maxAcceleration = 8,
                                   .maxSpeed = float(speed),
                                   .collisionQueryRange = 1.5F,
                                   .updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE};
    for (const Vec3& start : starts) {
        const int index = crowd.addAgent(glm::value_ptr(glm::vec3(start)), &agent);
        crowd.requestMoveTarget(index, crowd.getAgent(index)->corridor.getFirstPoly(),
                                glm::value_ptr(glm::vec3(goalOf(start))));
    }
    return walk(
        starts, [&] { crowd.update(1.0F / 60, nullptr); },
        [&](int index) { return Vec3(glm::make_vec3(crowd.getAgent(index)->npos)); });
}

Outcome shown(const char* label, const Outcome& outcome) {
    std::printf("  %-28s %7.2f ms a frame, deepest overlap %4.1f %%, %.2f m gained\n", label,
                outcome.milliseconds, 100 * outcome.deepestOverlap, outcome.meanProgress);
    return outcome;
}

/// This ratio varies much from run to run, so it is the median of several turns.
double gainOfSecondThread(const std::vector<Vec3>& starts) {
    constexpr int turns = 7;
    std::vector<double> gains;
    for (int turn = 0; turn < turns; ++turn) {
        const double one = walkInShoal(starts, {}).milliseconds;
        gains.push_back(one / walkInShoal(starts, {.threads = 2}).milliseconds);
    }
    std::printf("  Two threads are from %.2f to %.2f times as fast as one.\n",
                std::ranges::min(gains), std::ranges::max(gains));
    return medianOf(gains);
}

} // namespace

void raceCrowds() {
    const std::vector<Vec3> starts = startsOf(100);
    std::printf("\n%zu walking agents\n", starts.size());
    const Outcome peer = shown("DetourCrowd", walkInDetour(starts));
    const Outcome floor = shown("Shoal", walkInShoal(starts, {}));
    const Outcome navmesh =
        shown("Shoal, on a navmesh", walkInShoal(starts, {.usesNavmesh = true}));
    shown("Shoal, its default time gap", walkInShoal(starts, {.timeGap = 0}));
    const Outcome many = shown("Shoal, ten times as many", walkInShoal(startsOf(1000), {}));
    if (floor.deepestOverlap > 0.05 || floor.meanProgress < 0.8 * peer.meanProgress) {
        throw Error({.cause = "Shoal's agents overlap, or fall behind DetourCrowd's"});
    }
    printVerdict("crowd, to DetourCrowd", peer.milliseconds / floor.milliseconds, 15);
    printVerdict("crowd on a navmesh, to DetourCrowd", peer.milliseconds / navmesh.milliseconds,
                 15);
    printVerdict("crowd, two threads to one", gainOfSecondThread(starts), 1.6);
    printLimit("crowd, time an agent at ten times as many",
               many.milliseconds / floor.milliseconds / 10, 1.5);
}

} // namespace shoal::bench
