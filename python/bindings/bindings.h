#pragma once

#include "core/error.h"
#include "core/job.h"

#include <pybind11/pybind11.h>

#include <span>

/// The module shoal._core. It trades in JSON and in flat buffers, so it works with any version of
/// NumPy. The typed Python code beside it is what users see.
namespace shoal::python {

namespace py = pybind11;

void bindRuns(py::module_& module);
void bindGrids(py::module_& module);
void bindPoints(py::module_& module);

/// Copies a contiguous buffer, whose items must be of type T.
template <class T>
std::vector<T> vectorOf(const py::buffer& buffer) {
    const py::buffer_info info = buffer.request();
    if (info.itemsize != sizeof(T) || PyBuffer_IsContiguous(info.view(), 'C') == 0) {
        throw Error({.cause = "an array is not contiguous, or has items of the wrong size"});
    }
    const auto* first = static_cast<const T*>(info.ptr);
    return {first, first + info.size};
}

template <class T>
py::bytes bytesOf(const std::vector<T>& items) {
    return {static_cast<const char*>(static_cast<const void*>(items.data())),
            items.size() * sizeof(T)};
}

/// Runs Python's signal handlers, and throws what they raise, such as KeyboardInterrupt. The caller
/// must not hold the GIL.
inline void checkSignals() {
    const py::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) {
        throw py::error_already_set();
    }
}

/// Runs `work` on a thread of its own, without the GIL. Ctrl+C cancels it.
template <class Result>
Result interruptibly(std::function<Result(const Progress&)> work) {
    constexpr std::chrono::milliseconds pollInterval(50);
    const py::gil_scoped_release released;
    Job<Result> job(std::move(work));
    while (!job.finishesWithin(pollInterval)) {
        checkSignals();
    }
    return job.result({});
}

} // namespace shoal::python
