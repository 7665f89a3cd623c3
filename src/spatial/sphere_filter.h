#pragma once

#include "spatial/index.h"
#include "spatial/sorted_cells.h"

#include <array>
#include <span>

namespace shoal::spatial {

/// A conservative SIMD overlap test between one sphere and ranges of stored spheres. The spheres
/// are kept in single precision, as a structure of arrays. Each is enlarged by more than its
/// rounding error, so the filter may pass a pair that does not touch, but never rejects one that
/// does. An exact test follows it, so no result depends on it.
template <int D>
class SphereFilter {
public:
    /// The number of spheres that are tested at once. Ranges are usually too short for more.
    static constexpr std::size_t width = 4;

    /// A sphere in the filter's own coordinates: the centre, and then the radius.
    using Sphere = std::array<float, D + 1>;

    /// Makes room for `count` spheres. Precision is best for spheres that are near `origin`, and
    /// whose size is about 1 after it is multiplied by `scale`.
    void resize(std::size_t count, const Vector<D>& origin, double scale) {
        m_origin = origin;
        m_scale = scale;
        for (std::vector<float>& column : m_columns) {
            column.resize(count + width); // The padding lets a whole vector be loaded at the end.
        }
    }

    /// Converts a sphere to the filter's coordinates, and enlarges it.
    Sphere convert(const Vector<D>& center, double radius) const {
        constexpr double relativeError = 1e-6;
        constexpr double maxCoordinate = 1e18;
        const Vector<D> scaled =
            glm::clamp((center - m_origin) * m_scale, -maxCoordinate, maxCoordinate);
        const double size = std::min(radius * m_scale, 4 * maxCoordinate);
        Sphere sphere{};
        for (int axis = 0; axis < D; ++axis) {
            sphere[axis] = float(scaled[axis]);
        }
        sphere[D] = float(size + (size + largestOf(glm::abs(scaled))) * relativeError);
        return sphere;
    }

    void set(std::size_t index, const Sphere& sphere) {
        for (int column = 0; column <= D; ++column) {
            m_columns[column][index] = sphere[column];
        }
    }

    Sphere get(std::size_t index) const {
        Sphere sphere{};
        for (int column = 0; column <= D; ++column) {
            sphere[column] = m_columns[column][index];
        }
        return sphere;
    }

    /// Writes the index of each sphere in `runs` that may touch `probe` to `out`, and returns how
    /// many there are. `out` needs room for all the spheres in the runs, plus `width`.
    std::size_t findNear(const Sphere& probe, std::span<const Run> runs, std::uint32_t* out) const;

    /// The scalar reference implementation of `findNear`, which gives the same results.
    std::size_t findNearScalar(const Sphere& probe, std::span<const Run> runs,
                               std::uint32_t* out) const {
        std::size_t found = 0;
        for (const Run run : runs) {
            for (std::uint32_t index = run.begin; index < run.end; ++index) {
                float squared = 0;
                for (int axis = 0; axis < D; ++axis) {
                    const float gap = m_columns[axis][index] - probe[axis];
                    squared += gap * gap;
                }
                if (const float reach = m_columns[D][index] + probe[D]; squared <= reach * reach) {
                    out[found++] = index;
                }
            }
        }
        return found;
    }

    /// Returns one coordinate of all the spheres or, for column D, their radii.
    const float* column(int index) const { return m_columns[index].data(); }

    std::size_t bytes() const { return m_columns.size() * bytesOf(m_columns.front()); }

private:
    Vector<D> m_origin{0};
    double m_scale = 1;
    std::array<std::vector<float>, D + 1> m_columns;
};

template <>
std::size_t SphereFilter<2>::findNear(const Sphere& probe, std::span<const Run> runs,
                                      std::uint32_t* out) const;
template <>
std::size_t SphereFilter<3>::findNear(const Sphere& probe, std::span<const Run> runs,
                                      std::uint32_t* out) const;

} // namespace shoal::spatial
