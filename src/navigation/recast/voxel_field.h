#pragma once

#include "navigation/navmesh.h"

#include <Recast.h>

namespace shoal {

/// Recast works in floats, so it is given coordinates relative to `origin`.
struct VoxelFrame {
    Vec3 origin;
    /// The sizes of a voxel, in metres.
    double width;
    double height;
    /// The agent's sizes, in voxels.
    int agentHeight;
    int agentClimb;
    int agentRadius;
};

/// Throws Error unless a step of Recast or Detour has succeeded.
void requireBuilt(bool succeeded);

/// The first half of Recast's pipeline: it samples the obstacles in voxels, and keeps the floors on
/// which the agent fits.
class VoxelField {
public:
    /// `extent` is that of the layout. What is not walkable is noted in `navmesh.hindered`.
    VoxelField(const NavmeshLayout& layout, const Box& extent, Navmesh& navmesh,
               const Progress& progress);

    const VoxelFrame& frame() const { return m_frame; }
    rcCompactHeightfield& floors() { return m_floors; }

private:
    VoxelFrame m_frame;
    rcCompactHeightfield m_floors;
};

} // namespace shoal
