#include "benchmarks/cloth_race.h"

#include "benchmarks/verdict.h"
#include "core/parallel.h"
#include "core/stopwatch.h"
#include "objects/builtin_types.h"
#include "sim/world.h"

#include <BulletSoftBody/btSoftBodyHelpers.h>
#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

namespace shoal::bench {
namespace {

constexpr int swingFrames = 120;
constexpr int drapeFrames = 180;
constexpr double tiltDegrees = 30;

struct Result {
    /// The median and the mean time of a frame.
    double milliseconds = 0;
    double meanMilliseconds = 0;
    /// Each frame's greatest strain, averaged.
    double stretch = 0;
};

template <class Step, class Strain>
Result measure(int frames, Step step, Strain strain) {
    std::vector<double> times;
    Result result;
    for (int frame = 0; frame < frames; ++frame) {
        const Stopwatch stopwatch;
        step();
        times.push_back(1e3 * stopwatch.seconds());
        result.meanMilliseconds += times.back() / frames;
        result.stretch += strain() / frames;
    }
    std::ranges::sort(times);
    result.milliseconds = times[frames / 2];
    return result;
}

Result measure(const Scene& scene, int frames) {
    World world(scene, builtinTypes());
    return measure(
        frames, [&] { world.step(); },
        [&] {
            const std::vector<Measurement> all = world.measure();
            return std::ranges::find(all, "max_strain", &Measurement::metric)->value.value();
        });
}

/// A default cloth falls flat over a sphere that lies on the floor.
Result runDrape(int side) {
    Scene scene;
    scene.objects.push_back({.id = scene.takeId(),
                             .type = "cloth",
                             .name = "cloth",
                             .keys = Value::record({{"position", toValue(Vec3(-1, 1.5, -1))},
                                                    {"rotation", toValue(Vec3(-90, 0, 0))},
                                                    {"size", Value::list({2, 2})},
                                                    {"resolution", Value::list({side, side})},
                                                    {"pins", "none"},
                                                    {"thickness", 0.01},
                                                    {"friction", 0.5}})});
    scene.objects.push_back(
        {.id = scene.takeId(),
         .type = "obstacle",
         .name = "sphere",
         .keys = Value::record(
             {{"position", toValue(Vec3(0, 0.5, 0))}, {"shape", "sphere"}, {"radius", 0.5}})});
    return measure(scene, drapeFrames);
}

/// A sheet of threads alone swings from its top edge.
Result runShoal(int side, int substeps) {
    Scene scene;
    scene.objects.push_back({.id = scene.takeId(),
                             .type = "cloth",
                             .name = "cloth",
                             .keys = Value::record({{"position", toValue(Vec3(0, 5, 0))},
                                                    {"rotation", toValue(Vec3(tiltDegrees, 0, 0))},
                                                    {"size", Value::list({1, 1})},
                                                    {"resolution", Value::list({side, side})},
                                                    {"stiffness", 1e9},
                                                    {"shear_stiffness", 0},
                                                    {"bend_stiffness", 0},
                                                    {"self_collide", false},
                                                    {"substeps", substeps}})});
    return measure(scene, swingFrames);
}

/// With the same threads, 20 sub-steps of 2 iterations, and no collisions.
Result runBullet(int side) {
    constexpr int substeps = 20;
    btSoftBodyRigidBodyCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btSoftRigidDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    world.getWorldInfo().m_gravity = {0, -9.81F, 0};
    const Vec3 down = Placement::from(Vec3(0), {tiltDegrees, 0, 0}).axes * Vec3(0, -1, 0);
    const btVector3 hem(0, btScalar(down.y), btScalar(down.z));
    const btVector3 right(1, 0, 0);
    const std::unique_ptr<btSoftBody> cloth(btSoftBodyHelpers::CreatePatch(
        world.getWorldInfo(), {0, 0, 0}, right, hem, hem + right, side, side, 0, false));
    cloth->setTotalMass(1);
    for (int column = 0; column < side; ++column) {
        cloth->setMass(column, 0);
    }
    cloth->m_cfg.piterations = 2;
    cloth->m_cfg.collisions = 0;
    world.addSoftBody(cloth.get());
    const Result result = measure(
        swingFrames,
        [&] {
            for (int substep = 0; substep < substeps; ++substep) {
                world.stepSimulation(1.0F / 60 / substeps, 0);
            }
        },
        [&] {
            double greatest = 0;
            for (int i = 0; i < cloth->m_links.size(); ++i) {
                const btSoftBody::Link& link = cloth->m_links[i];
                greatest = std::max<double>(
                    greatest, link.m_n[0]->m_x.distance(link.m_n[1]->m_x) / link.m_rl - 1);
            }
            return greatest;
        });
    world.removeSoftBody(cloth.get());
    return result;
}

void print(const std::string& name, const Result& result) {
    std::printf("  %-36s %9.2f %9.2f %%\n", name.c_str(), result.milliseconds,
                100 * result.stretch);
}

} // namespace

void raceCloth() {
    withThreads(1, [] {
        std::printf("\n%-38s %9s %11s\n", "cloth", "ms", "stretch");
        const Result bullet = runBullet(64);
        print("Bullet, 64 x 64", bullet);
        int substeps = 20;
        Result matched = runShoal(64, substeps);
        while (matched.stretch > bullet.stretch && substeps < 200) {
            matched = runShoal(64, substeps += 2);
        }
        print("Shoal, 64 x 64, " + std::to_string(substeps) + " sub-steps", matched);
        print("Shoal, 64 x 64, its own choice", runShoal(64, 0));
        print("Shoal, 256 x 256, its own choice", runShoal(256, 0));
        printVerdict("cloth, to Bullet", bullet.milliseconds / matched.milliseconds, 11);
        const Result drape = runDrape(40);
        print("Shoal, 40 x 40 drape", drape);
        printLimit("drape, mean ms a frame", drape.meanMilliseconds, 1000.0 / 60);
        printLimit("drape, stretch in %", 100 * drape.stretch, 2);
        printLimit("drape, in times the 64 x 64 sheet",
                   drape.meanMilliseconds / matched.milliseconds, 20);
    });
}

} // namespace shoal::bench
