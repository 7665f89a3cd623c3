#pragma once

#include "objects/maze/maze_settings.h"
#include "scene/scene.h"

namespace shoal {

/// What the maze editor edits of a maze: its cells and its two ends.
struct MazeLayout {
    Grid grid;
    Endpoints ends;

    /// The maze must be valid.
    static MazeLayout of(const SceneObject& maze);
    /// Changes only what differs. Bounds that fitted the maze go on fitting it.
    void store(Scene& scene, ObjectId maze) const;

    /// Clears any wall that has come to stand on an end.
    void keepEndsOpen();
    /// At another size. An end that would fall outside moves to the nearest open cell inside.
    MazeLayout resized(int width, int height) const;

    bool operator==(const MazeLayout&) const = default;
};

} // namespace shoal
