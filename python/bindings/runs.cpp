#include "api/simulation.h"
#include "bindings/bindings.h"
#include "core/stopwatch.h"
#include "core/text.h"

#include <pybind11/stl.h>

namespace shoal::python {
namespace {

/// Steps in batches that grow while they are quick, and looks for Ctrl+C between them.
void stepInterruptibly(Simulation& run, std::int64_t frames) {
    constexpr double quickSeconds = 0.02;
    constexpr std::int64_t largestBatch = 16;
    const py::gil_scoped_release released;
    std::int64_t batch = 1;
    for (Stopwatch sinceCheck; frames > batch;) {
        const Stopwatch stopwatch;
        run.step(batch);
        frames -= batch;
        batch = stopwatch.seconds() < quickSeconds ? std::min(2 * batch, largestBatch) : 1;
        if (sinceCheck.seconds() > quickSeconds) {
            checkSignals();
            sinceCheck = {};
        }
    }
    run.step(frames);
}

/// Returns nine numbers for each body: its id, position, velocity, radius and mass.
py::bytes tableOfBodies(const Simulation& run, const std::string& object) {
    std::vector<double> table;
    for (const auto& [id, position, velocity, radius, mass] : run.bodies(object)) {
        table.insert(table.end(), {double(id), position[0], position[1], position[2], velocity[0],
                                   velocity[1], velocity[2], radius, mass});
    }
    return bytesOf(table);
}

py::list listOfImpacts(const Simulation& run) {
    py::list impacts;
    for (const auto& [time, object, id, other, otherId, point, normal, speed] : run.impacts()) {
        impacts.append(py::make_tuple(time, object, id, other, otherId, py::tuple(py::cast(point)),
                                      py::tuple(py::cast(normal)), speed));
    }
    return impacts;
}

std::vector<std::string> warningTexts(const Simulation& run) {
    std::vector<std::string> texts;
    for (const Problem& warning : run.warnings()) {
        texts.push_back(toText(warning));
    }
    return texts;
}

} // namespace

void bindRuns(py::module_& module) {
    const py::call_guard<py::gil_scoped_release> unlocked;
    py::class_<Simulation>(module, "Run")
        .def_static(
            "from_file", [](const std::string& path) { return Simulation::fromFile(path); },
            unlocked)
        .def_static("from_text", &Simulation::fromText, unlocked)
        .def_static("from_snapshot", &Simulation::fromSnapshot, unlocked)
        .def("copy", &Simulation::copy, unlocked)
        .def("snapshot", &Simulation::snapshot, unlocked)
        .def("scene_text", &Simulation::sceneText, unlocked)
        .def("step", &stepInterruptibly)
        .def("reset", &Simulation::reset, unlocked)
        .def("set_threads", &Simulation::setThreads)
        .def("set", &Simulation::setJson, unlocked)
        .def("get", &Simulation::json)
        .def("apply", &Simulation::apply, unlocked)
        .def("set_positions",
             [](Simulation& run, const std::string& object, const py::buffer& numbers) {
                 run.setPositions(object, vectorOf<double>(numbers));
             })
        .def("set_velocities",
             [](Simulation& run, const std::string& object, const py::buffer& numbers) {
                 run.setVelocities(object, vectorOf<double>(numbers));
             })
        .def("frame", &Simulation::frame)
        .def("time", &Simulation::time)
        .def("hash", [](const Simulation& run) { return hexadecimal(run.hash()); })
        .def("objects", &Simulation::objects)
        .def("bodies", &tableOfBodies)
        .def("placement",
             [](const Simulation& run, const std::string& object) {
                 const ObjectPlacement placement = run.placement(object);
                 return std::pair(placement.position, placement.axes);
             })
        .def("impacts", &listOfImpacts)
        .def("metric", &Simulation::metric, unlocked)
        .def("inspect", &Simulation::inspect, unlocked)
        .def("warnings", &warningTexts, unlocked);
}

} // namespace shoal::python
