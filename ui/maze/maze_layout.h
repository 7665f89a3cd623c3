#pragma once

#include "objects/maze/maze_settings.h"
#include "scene/scene.h"

namespace shoal {

/// The part of a maze that the maze editor changes: its cells, its start and its goal.
struct MazeLayout {
    Grid grid;
    Endpoints ends;

    /// The maze must be valid.
    static MazeLayout of(const SceneObject& maze);
    /// Writes only the keys that differ. If the world's bounds fitted the maze, they are refitted
    /// to it.
    void store(Scene& scene, ObjectId maze) const;

    /// Clears any wall on the start or the goal.
    void keepEndsOpen();
    /// Returns a resized copy. A start or goal that would fall outside moves to the nearest open
    /// cell inside.
    MazeLayout resized(int width, int height) const;

    bool operator==(const MazeLayout&) const = default;
};

} // namespace shoal
