#include "api/shoal.h"
#include "api/simulation.h"
#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <tbb/global_control.h>

#include <fstream>
#include <future>

namespace shoal::test {

class SimulationTest : public QObject {
    Q_OBJECT

    static constexpr auto tank =
        "'objects': [{'type': 'flock', 'count': 30, 'max_speed': 3, 'follow': 'roadmap'}, {'type': "
        "'roadmap', "
        "'nodes': 200}, {'type': 'obstacle', 'position': [0, 5, 0]}, {'type': 'maze', 'enabled': "
        "false}]";

private slots:
    void callsGiveTheRunThatAFilesEventsGive() {
        Simulation run = Simulation::fromText(sceneText(tank));
        run.setThreads(3);
        run.step(5);
        run.setVector("roadmap", "goal", {4, 4, 4});
        run.setNumber("obstacle", "position[0]", 2);
        run.apply(R"({"do": "lure", "object": "flock", "to": [0, 1, 0]})");
        run.step(40);
        World world(
            sceneOf(concat(
                tank,
                ", 'events': ["
                "{'frame': 5, 'do': 'set', 'object': 'roadmap', 'key': 'goal', 'value': [4, 4, 4]},"
                "{'frame': 5, 'do': 'set', 'object': 'obstacle', 'key': 'position', 'value': [2, "
                "5, 0]},"
                "{'frame': 5, 'do': 'lure', 'object': 'flock', 'to': [0, 1, 0]}]")),
            builtinTypes());
        const std::uint64_t atStart = world.hash();
        stepTo(world, 45);
        QCOMPARE(run.hash(), world.hash());
        QCOMPARE(run.bodies("flock").front().position[1], particleOf(world, "flock").position.y);
        QCOMPARE(run.metric("flock", "mean_speed"), metricOf(world, "flock", "mean_speed"));
        QCOMPARE(run.json("obstacle", "position"), "[2, 5, 0]");
        QVERIFY(!run.metric("maze", "length") && run.bodies("obstacle").empty());
        run.reset();
        QCOMPARE(run.hash(), atStart);
    }

    void setThreadsDoesNotLimitTheRestOfTheProcess() {
        using Control = tbb::global_control;
        const std::size_t before = Control::active_value(Control::max_allowed_parallelism);
        Simulation run = Simulation::fromText(sceneText(tank));
        run.setThreads(1);
        auto stepping = std::async(std::launch::async, [&] { run.step(200); });
        std::size_t lowest = before;
        while (stepping.wait_for(std::chrono::microseconds(100)) != std::future_status::ready) {
            lowest = std::min(lowest, Control::active_value(Control::max_allowed_parallelism));
        }
        stepping.get();
        QCOMPARE(lowest, before);
    }

    void aSceneFileMayHaveAByteOrderMarkAndBeGivenAsAPath() {
        const QTemporaryDir folder;
        const std::filesystem::path path =
            std::filesystem::path(folder.path().toStdU16String()) / u8"Fische ß.shoal";
        const std::string text = sceneText(tank);
        QStringEncoder utf16(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
        std::ofstream(path, std::ios::binary)
            << QByteArray(utf16(QString::fromStdString(text))).toStdString();
        QCOMPARE(Simulation::fromFile(path).hash(),
                 Simulation::fromText("\xEF\xBB\xBF" + text).hash());
    }

    void aMistakeIsNamedAndChangesNothing() {
        Simulation run = Simulation::fromText(sceneText(tank));
        const std::uint64_t before = run.hash();
        VERIFY_CONTAINS(errorOf([&] { run.setNumber("flock", "cohesoin", 1); }), "\"cohesion\"?");
        VERIFY_CONTAINS(errorOf([&] { run.setNumber("flock", "min_speed", 99); }), "speed");
        VERIFY_CONTAINS(errorOf([&] { run.setNumber("flock", "mass", std::nan("")); }),
                        "must be a number");
        VERIFY_CONTAINS(errorOf([&] { run.setNumber("world", "seed", 2); }), "cannot change");
        VERIFY_CONTAINS(errorOf([&] { run.apply("7"); }), "must be a record");
        VERIFY_CONTAINS(errorOf([&] { run.metric("flock", "arived"); }), "\"arrived\"?");
        VERIFY_CONTAINS(errorOf([&] { run.bodies("flok"); }), "\"flock\"?");
        QCOMPARE(run.hash(), before);
        VERIFY_CONTAINS(errorOf([] { Simulation::fromFile("absent.shoal"); }), "absent.shoal");
        VERIFY_CONTAINS(errorOf([&] { run.setJson("obstacle", "shape", "\"mesh\""); }), "file");
    }

    void aRunThatBlowsUpCanBeReset() {
        Simulation run = Simulation::fromText(
            sceneText("'world': {'boundary': 'open'}, 'objects': [{'type': 'spring_mesh', "
                      "'integrator': 'euler', 'stiffness': 1e9, "
                      "'nodes': [{}, {'position': [2, 0]}], 'springs': [{'a': 0, 'b': 1, "
                      "'rest_length': 1}]}]"));
        VERIFY_CONTAINS(errorOf([&] { run.step(1000); }), "blew up");
        VERIFY_CONTAINS(errorOf([&] { run.bodies("spring_mesh"); }), "reset");
        run.reset();
        QCOMPARE(run.bodies("spring_mesh").back().position[0], 2.0);
    }

    void theCInterfaceCopiesARunWritesItsBodiesAndListsItsImpacts() {
        using Owner = std::unique_ptr<ShoalSimulation, decltype(&shoalDestroy)>;
        const Owner run(shoalCreate(), shoalDestroy);
        const std::string scene =
            sceneText("'objects': [{'type': 'ball', 'radius': 0.5, 'position': [1, 5, 0]}]");
        QCOMPARE(shoalLoadText(run.get(), scene.c_str(), "."), 0);
        const Owner twin(shoalCopy(run.get()), shoalDestroy);
        const std::array low{0.0, 0.51, 0.0};
        const std::array down{0.0, -3.0, 0.0};
        QCOMPARE(shoalSetPositions(twin.get(), "ball", low.data(), 1), 0);
        QCOMPARE(shoalSetVelocities(twin.get(), "ball", down.data(), 1), 0);
        QCOMPARE(shoalSetVelocities(twin.get(), "ball", nullptr, 0), -1);
        QVERIFY(shoalStep(run.get(), 1) == 0 && shoalStep(twin.get(), 1) == 0);
        ShoalImpact impact{};
        QCOMPARE(shoalImpacts(run.get(), &impact, 1), 0);
        QCOMPARE(shoalImpacts(twin.get(), &impact, 1), 1);
        QCOMPARE(impact.other, "world");
        VERIFY_NEAR(impact.speed, std::sqrt(9 + 2 * 9.81 * 0.01), 1e-9);
        std::array<double, 3> position{};
        std::array<double, 9> axes{};
        QCOMPARE(shoalPlacement(run.get(), "ball", position.data(), axes.data()), 0);
        QVERIFY(position[1] == 5 && axes[4] == 1);
    }

    void theCInterfaceAnswersAndNeverThrows() {
        const std::unique_ptr<ShoalSimulation, decltype(&shoalDestroy)> owner(shoalCreate(),
                                                                              shoalDestroy);
        ShoalSimulation* run = owner.get();
        QCOMPARE(shoalStep(nullptr, 1), -1);
        QCOMPARE(shoalFrame(run), -1);
        QCOMPARE(shoalError(run), "no scene has been loaded");
        QCOMPARE(shoalLoadText(run, sceneText(tank).c_str(), "."), 0);
        QCOMPARE(shoalError(run), "");
        QCOMPARE(shoalLoad(run, nullptr), -1);
        QCOMPARE(shoalSetVector(run, "roadmap", "goal", 1, 2, 3), 0);
        QCOMPARE(shoalStep(run, 30), 0);

        Simulation twin = Simulation::fromText(sceneText(tank));
        twin.setVector("roadmap", "goal", {1, 2, 3});
        twin.step(30);
        QCOMPARE(shoalHash(run), hexadecimal(twin.hash()));
        QCOMPARE(shoalTime(run), 0.5);
        QCOMPARE(json(shoalObjects(run)), json("['flock', 'roadmap', 'obstacle', 'maze']"));
        std::array<ShoalBody, 3> bodies{};
        QCOMPARE(shoalBodies(run, "flock", bodies.data(), 2), 30);
        QCOMPARE(bodies[1].velocity[2], twin.bodies("flock")[1].velocity[2]);
        QCOMPARE(bodies[2].mass, 0.0);
        double length = 0;
        QVERIFY(shoalMetric(run, "maze", "length", &length) == 0 && std::isnan(length));

        QCOMPARE(shoalSetThreads(run, -2), -1);
        QCOMPARE(
            shoalApply(run,
                       R"({"do": "set", "object": "roadmap", "key": "goal", "value": [0, 5, 0]})"),
            0);
        VERIFY_CONTAINS(shoalWarnings(run), "inside an obstacle");
        QCOMPARE(json(shoalInspect(run, "flock"))["count"], Value(30));
        QCOMPARE(shoalReset(run), 0);
        QCOMPARE(shoalJson(run, "roadmap", "goal"), "null");
    }
};

SHOAL_TEST(SimulationTest)

} // namespace shoal::test

#include "simulation_test.moc"
