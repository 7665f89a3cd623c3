#include "benchmarks/cloth_race.h"

#include "benchmarks/cloth_workloads.h"
#include "benchmarks/verdict.h"
#include "core/parallel.h"
#include "objects/builtin_types.h"
#include "sim/world.h"

namespace shoal::bench {
namespace {

ClothResult measure(const Scene& scene, int frames) {
    World world(scene, builtinTypes());
    return measureCloth(
        frames, [&] { world.step(); },
        [&] {
            const std::vector<Measurement> all = world.measure();
            return std::ranges::find(all, "max_strain", &Measurement::metric)->value.value();
        });
}

/// A default cloth falls flat over a sphere that lies on the floor.
ClothResult runDrape(int side) {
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
ClothResult runShoal(int side, int substeps) {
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

void print(const std::string& name, const ClothResult& result) {
    std::printf("  %-36s %9.2f %9.2f %%\n", name.c_str(), result.milliseconds,
                100 * result.stretch);
}

/// Finds the fewest sub-steps with which Shoal's swing stretches no more than a peer's, and prints
/// both. Returns Shoal's result.
ClothResult raceSwing(const std::string& peer, const ClothResult& theirs, double target) {
    constexpr int mostSubsteps = 200;
    print(peer + ", 64 x 64", theirs);
    int substeps = 20;
    ClothResult matched = runShoal(64, substeps);
    while (matched.stretch > theirs.stretch && substeps < mostSubsteps) {
        matched = runShoal(64, substeps += 2);
    }
    print("Shoal, 64 x 64, " + std::to_string(substeps) + " sub-steps", matched);
    printVerdict("cloth, to " + peer, theirs.milliseconds / matched.milliseconds, target);
    return matched;
}

} // namespace

void raceCloth() {
    withThreads(1, [] {
        std::printf("\n%-38s %9s %11s\n", "cloth", "ms", "stretch");
        const ClothResult sheet = raceSwing("Bullet", swingInBullet(64), 11);
#ifdef SHOAL_HAS_JOLT
        raceSwing("Jolt", swingInJolt(64, 20), 1.4);
#endif
        print("Shoal, 64 x 64, its own choice", runShoal(64, 0));
        print("Shoal, 256 x 256, its own choice", runShoal(256, 0));
        const ClothResult drape = runDrape(40);
        print("Shoal, 40 x 40 drape", drape);
        printLimit("drape, mean ms a frame", drape.meanMilliseconds, 1000.0 / 60);
        printLimit("drape, stretch in %", 100 * drape.stretch, 2);
        printLimit("drape, in times the 64 x 64 sheet", drape.meanMilliseconds / sheet.milliseconds,
                   20);
#ifdef SHOAL_HAS_MUJOCO
        const ClothResult mujoco = drapeInMujoco(40);
        print("MuJoCo, 40 x 40 drape", mujoco);
        printVerdict("drape, to MuJoCo", mujoco.meanMilliseconds / drape.meanMilliseconds, 15);
#endif
    });
}

} // namespace shoal::bench
