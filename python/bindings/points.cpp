#include "bindings/bindings.h"
#include "core/parallel.h"
#include "spatial/database.h"

#include <pybind11/stl.h>

namespace shoal::python {
namespace {

/// A spatial database of spheres, whose entities are their numbers. It never changes.
template <int D>
class Spheres {
public:
    using Vector = spatial::Vector<D>;

    Spheres(const py::buffer& centers, const py::buffer& radii)
        : m_centers(vectorOf<double>(centers)), m_radii(vectorOf<double>(radii)) {
        if (m_centers.size() != D * m_radii.size()) {
            throw Error({.cause = "there must be one radius for each point"});
        }
        const py::gil_scoped_release released;
        for (std::int64_t number = 0; number < std::ssize(m_radii); ++number) {
            m_database.add(number);
        }
        m_database.refresh();
    }
    Spheres(const Spheres&) = delete;
    Spheres& operator=(const Spheres&) = delete;

    /// Returns `count` numbers and distances for each point. There must be that many spheres.
    py::tuple nearest(const py::buffer& points, std::size_t count) const {
        constexpr std::size_t queriesPerTask = 256;
        const std::vector<double> coordinates = vectorOf<double>(points);
        std::vector<std::int64_t> numbers(coordinates.size() / D * count);
        std::vector<double> distances(numbers.size());
        {
            const py::gil_scoped_release released;
            parallelFor(coordinates.size() / D, queriesPerTask,
                        [&](std::size_t begin, std::size_t end) {
                            for (std::size_t query = begin; query < end; ++query) {
                                std::size_t next = query * count;
                                m_database.knn(vectorAt(coordinates, query), count,
                                               [&](std::int64_t number, double distance) {
                                                   numbers[next] = number;
                                                   distances[next++] = distance;
                                               });
                            }
                        });
        }
        return py::make_tuple(bytesOf(numbers), bytesOf(distances));
    }

    py::bytes within(const std::array<double, D>& center, double radius) const {
        return numbersFoundBy(
            spatial::Intersects<D>{vectorAt(center, 0), spatial::Shape<D>::sphere(radius)});
    }

    py::bytes along(const std::array<double, D>& from, const std::array<double, D>& to,
                    double radius) const {
        return numbersFoundBy(spatial::Raytrace<D>{{vectorAt(from, 0), vectorAt(to, 0), radius}});
    }

    py::bytes pairs() const {
        std::vector<std::array<std::int64_t, 2>> found;
        {
            const py::gil_scoped_release released;
            m_database.collisions(
                [&](std::int64_t a, std::int64_t b, const spatial::Contact& /*contact*/) {
                    if (a < b) {
                        found.push_back({a, b});
                    }
                });
            std::ranges::sort(found);
        }
        return bytesOf(found);
    }

private:
    struct Producer {
        const Spheres* spheres;

        Vector position(std::int64_t number) const {
            return vectorAt(spheres->m_centers, std::size_t(number));
        }
        spatial::Shape<D> shape(std::int64_t number) const {
            return spatial::Shape<D>::sphere(spheres->m_radii[number]);
        }
    };

    static Vector vectorAt(std::span<const double> coordinates, std::size_t number) {
        Vector vector(0);
        for (int axis = 0; axis < D; ++axis) {
            vector[axis] = coordinates[number * D + axis];
        }
        return vector;
    }

    py::bytes numbersFoundBy(const spatial::Query<D>& query) const {
        std::vector<std::int64_t> numbers;
        m_database.find(query, [&](std::int64_t number) { numbers.push_back(number); });
        return bytesOf(numbers);
    }

    std::vector<double> m_centers;
    std::vector<double> m_radii;
    spatial::Database<D, std::int64_t, Producer> m_database{Producer{this}};
};

template <int D>
void bindSpheres(py::module_& module, const char* name) {
    py::class_<Spheres<D>>(module, name)
        .def(py::init<const py::buffer&, const py::buffer&>())
        .def("nearest", &Spheres<D>::nearest)
        .def("within", &Spheres<D>::within)
        .def("along", &Spheres<D>::along)
        .def("pairs", &Spheres<D>::pairs);
}

} // namespace

void bindPoints(py::module_& module) {
    bindSpheres<2>(module, "Circles");
    bindSpheres<3>(module, "Spheres");
}

} // namespace shoal::python
