#include "bindings/bindings.h"

// NOLINTNEXTLINE: the macro's own code is not ours to check.
PYBIND11_MODULE(_core, module) {
    using namespace shoal::python;
    const py::object error = py::register_exception<shoal::Error>(module, "Error");
    error.attr("__module__") = "shoal";
    error.attr("__doc__") =
        "A mistake in a scene, a file or a call. The message names its place and its cause.";
    module.attr("version") = SHOAL_VERSION;
    bindRuns(module);
    bindGrids(module);
    bindPoints(module);
}
