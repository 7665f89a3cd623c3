#include "benchmarks/roadmap_race.h"

#include "benchmarks/verdict.h"
#include "core/stopwatch.h"
#include "core/text.h"
#include "navigation/goal_field.h"
#include "objects/builtin_types.h"
#include "objects/flock/static_free_space.h"
#include "sim/world.h"

#include <ompl/base/spaces/RealVectorStateSpace.h>
#include <ompl/geometric/planners/prm/ConnectionStrategy.h>
#include <ompl/geometric/planners/prm/PRM.h>

#include <filesystem>

namespace shoal::bench {

namespace {

namespace base = ompl::base;
using ompl::geometric::PRM;

constexpr double clearance = 0.5;
constexpr Box tank{{-9.5, 0.5, -9.5}, {9.5, 19.5, 9.5}};
const char* const duck = "/usr/share/assimp/models/Collada/duck.dae";

std::shared_ptr<const FreeSpace> spaceOf(bool withDuck) {
    Scene scene;
    const auto add = [&](const Vec3& position, Value::Members keys) {
        keys.emplace_back("position", toValue(position));
        scene.objects.push_back({.id = scene.takeId(),
                                 .type = "obstacle",
                                 .name = concat("obstacle", scene.objects.size()),
                                 .keys = Value::record(std::move(keys))});
    };
    add({-5, 5, -4}, {{"shape", "sphere"}, {"radius", 3}});
    add({5, 14, 4}, {{"shape", "sphere"}, {"radius", 2.5}});
    add({-4, 15, 5}, {{"shape", "sphere"}, {"radius", 2}});
    add({5, 4, -4}, {{"shape", "box"}, {"size", toValue(Vec3(4, 8, 5))}});
    add({3, 14, -5}, {{"shape", "capsule"}, {"radius", 1.5}, {"height", 6}});
    if (withDuck) {
        add({0, 2, 4}, {{"shape", "mesh"}, {"file", duck}, {"scale", 5}});
    }
    const World world(scene, builtinTypes());
    return std::make_shared<StaticFreeSpace>(world.presentSurroundings().obstacles(),
                                             Environment());
}

Vec3 pointOf(const base::State* state) {
    const auto& values = *state->as<base::RealVectorStateSpace::StateType>();
    return {values[0], values[1], values[2]};
}

/// Gives OMPL our exact test of an edge, which is faster than its own sampling.
class ExactMotions final : public base::MotionValidator {
public:
    ExactMotions(const base::SpaceInformationPtr& information, const FreeSpace& space)
        : MotionValidator(information), m_space(space) {}

    bool checkMotion(const base::State* from, const base::State* to) const override {
        return m_space.clears(pointOf(from), pointOf(to), clearance);
    }
    bool checkMotion(const base::State* from, const base::State* to,
                     std::pair<base::State*, double>& /*lastValid*/) const override {
        return checkMotion(from, to);
    }

private:
    const FreeSpace& m_space;
};

struct Result {
    double milliseconds = std::numeric_limits<double>::infinity();
    std::size_t edges = 0;
};

/// It joins each new node to so many of the nearest.
Result runOmpl(const FreeSpace& space, int nodes, unsigned neighbours) {
    const auto states = std::make_shared<base::RealVectorStateSpace>();
    for (int axis = 0; axis < 3; ++axis) {
        states->addDimension(tank.min[axis], tank.max[axis]);
    }
    const auto information = std::make_shared<base::SpaceInformation>(states);
    information->setStateValidityChecker([&](const base::State* state) {
        return space.clearanceAt(pointOf(state), clearance, 0) >= 0;
    });
    information->setMotionValidator(std::make_shared<ExactMotions>(information, space));
    information->setup();
    PRM planner(information);
    planner.setProblemDefinition(std::make_shared<base::ProblemDefinition>(information));
    planner.setMaxNearestNeighbors(neighbours);
    planner.setup();
    const Stopwatch stopwatch;
    planner.growRoadmap(base::PlannerTerminationCondition(
        [&] { return planner.milestoneCount() >= std::size_t(nodes); }));
    return {1e3 * stopwatch.seconds(), planner.edgeCount()};
}

std::shared_ptr<const Roadmap> build(const std::shared_ptr<const FreeSpace>& space, int nodes) {
    return std::make_shared<Roadmap>(RoadmapRules{nodes, 5, 0, clearance}, tank, space, Random(1),
                                     Progress());
}

template <class Run>
Result bestOf(int rounds, Run run) {
    Result best;
    for (int round = 0; round < rounds; ++round) {
        const Result result = run();
        best = result.milliseconds < best.milliseconds ? result : best;
    }
    return best;
}

void race(const std::string& name, const std::shared_ptr<const FreeSpace>& space) {
    constexpr int nodes = 10'000;
    const auto timeBuild = [&](int count) {
        return bestOf(5, [&] {
            const Stopwatch stopwatch;
            const std::size_t edges = build(space, count)->edgeCount();
            return Result{1e3 * stopwatch.seconds(), edges};
        });
    };
    const Result shoal = timeBuild(nodes);
    const Result peer = bestOf(5, [&] {
        return runOmpl(*space, nodes, unsigned(std::ceil(double(shoal.edges) / nodes)));
    });
    if (std::abs(double(peer.edges) / double(shoal.edges) - 1) > 0.1) {
        throw Error({.cause = concat("OMPL made ", peer.edges, " edges, and Shoal ", shoal.edges)});
    }
    const auto small = build(space, 1000);
    const Result search = bestOf(20, [&] {
        const Stopwatch stopwatch;
        const GoalField field(small, Vec3(8, 18, 8), {});
        return Result{1e3 * stopwatch.seconds(), field.reachingCount()};
    });
    std::printf("\nroadmap, %-29s %9s %9s\n", name.c_str(), "ms", "edges");
    std::printf("  %-36s %9.1f %9zu\n", "OMPL, 10,000 nodes", peer.milliseconds, peer.edges);
    std::printf("  %-36s %9.1f %9zu\n", "Shoal, 10,000 nodes", shoal.milliseconds, shoal.edges);
    std::printf("  %-36s %9.1f %9zu\n", "Shoal, 1,000 nodes", timeBuild(1000).milliseconds,
                small->edgeCount());
    std::printf("  %-36s %9.2f\n", "its search", search.milliseconds);
    printVerdict("roadmap, " + name + ", to OMPL", peer.milliseconds / shoal.milliseconds, 8);
}

} // namespace

void raceRoadmaps() {
    ompl::msg::setLogLevel(ompl::msg::LOG_ERROR);
    race("simple shapes", spaceOf(false));
    if (std::filesystem::exists(duck)) {
        race("with a duck", spaceOf(true));
    } else {
        std::printf("\nroadmap with a duck: left out, because there is no %s\n", duck);
    }
}

} // namespace shoal::bench
