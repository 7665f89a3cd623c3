#pragma once

#include "physics/environment.h"
#include "physics/particles.h"
#include "spatial/sorted_cells.h"

namespace shoal {

/// What the boids of a flock perceive of other boids. The radii are in metres.
struct BoidSight {
    double viewRadius = 1.2;
    /// The full angle, in degrees.
    double fieldOfView = 270;
    /// The most neighbours that a boid responds to, or 0 for no limit.
    int maxNeighbors = 0;
    double separationRadius = 0.4;
};

/// The boids of one flock, and what they perceive. A boid's index in the batch is its id.
struct FlockBoids {
    const ParticleBatch* batch;
    BoidSight sight;
};

/// Prefetches a boid, which may straddle two cache lines. Boids are visited in the order of their
/// cells, which the hardware prefetcher cannot predict.
void prefetch(const Particle& boid);

/// A single-precision snapshot of the boids of all flocks, sorted by grid cell. A boid's slot is
/// its index in that order. Every flock steers by the snapshot, so no flock sees another's move
/// before it has made its own.
class BoidGrid {
public:
    /// One array for each axis.
    using Columns = std::array<std::vector<float>, 3>;

    /// The number of extra floats after the last position, so that a whole SIMD vector can be
    /// loaded there.
    static constexpr std::size_t padding = 16;

    /// Replaces the snapshot with the boids of these flocks. Flocks without boids are skipped.
    void rebuild(std::span<const FlockBoids> flocks, const Environment& environment);

    std::uint32_t size() const { return std::uint32_t(m_owners.size()); }
    /// Returns the slots of one flock's boids, in ascending order.
    std::span<const std::uint32_t> slotsOf(std::uint32_t owner) const;

    /// These arrays are indexed by slot. Positions are relative to an origin near the boids.
    const Columns& positions() const { return m_positions; }
    const Columns& velocities() const { return m_velocities; }
    glm::vec3 velocityOf(std::uint32_t slot) const {
        return {m_velocities[0][slot], m_velocities[1][slot], m_velocities[2][slot]};
    }
    /// Returns the shortest way from one boid to another.
    glm::vec3 offset(std::uint32_t from, std::uint32_t to) const {
        glm::vec3 way(0);
        for (int axis = 0; axis < 3; ++axis) {
            way[axis] = m_positions[axis][to] - m_positions[axis][from];
            if (const float period = m_period[axis]; period > 0) {
                way[axis] -= period * std::nearbyint(way[axis] * (1 / period));
            }
        }
        return way;
    }
    const std::vector<std::uint32_t>& owners() const { return m_owners; }
    const std::vector<std::uint32_t>& ids() const { return m_ids; }
    const std::vector<std::uint32_t>& cells() const { return m_cells; }

    /// Returns the number of pairs of boids that share a cell, which estimates the cost of a step.
    std::uint64_t crowdedPairs() const { return m_crowdedPairs; }
    /// Returns the size of a wrapped world, or zero if the world does not wrap.
    const glm::vec3& period() const { return m_period; }
    /// Returns the width of a row of cells. A search within this distance visits only adjacent
    /// rows.
    double rowWidth() const { return m_rowWidth; }
    /// Returns the first cell after the row that contains `cell`.
    std::uint32_t endOfRow(std::uint32_t cell) const {
        return (cell / m_table.rowLength() + 1) * m_table.rowLength();
    }

    /// Lists, in ascending order, ranges that include every slot within `reach` of the slots from
    /// `first` to `last`. Those two must be in the same row.
    void findNear(std::uint32_t first, std::uint32_t last, double reach,
                  std::vector<spatial::Run>& slots) const;

private:
    struct Flock {
        const ParticleBatch* batch;
        std::uint32_t owner;
        /// The range of this flock's boids in the numbering of all boids.
        spatial::Run boids;
    };

    glm::vec3 relativePositionOf(const Particle& boid) const { return boid.position - m_origin; }
    void assignCells(double rowWidth, const Environment& environment);
    double widthForCap(const BoidSight& sight, int dimensions) const;
    void copyInOrder();

    /// The `batch` pointers are valid only while the snapshot is being built.
    std::vector<Flock> m_flocks;
    Vec3 m_origin{0};
    glm::vec3 m_period{0};
    double m_rowWidth = 1;
    std::uint64_t m_crowdedPairs = 0;
    spatial::CellTable m_table;
    spatial::SortedCells m_sorted;
    std::vector<std::uint32_t> m_cellOfBoid;

    Columns m_positions;
    Columns m_velocities;
    std::vector<std::uint32_t> m_owners;
    std::vector<std::uint32_t> m_ids;
    std::vector<std::uint32_t> m_cells;
    /// The slots, grouped by flock.
    std::vector<std::uint32_t> m_slots;
};

} // namespace shoal
