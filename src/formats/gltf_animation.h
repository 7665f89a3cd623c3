#pragma once

#include "formats/gltf_sheet.h"
#include "sim/frame.h"

#include <glm/gtc/quaternion.hpp>

namespace shoal {

/// Writes a run as an animated .glb file, with a glTF node for each particle, boid, node of a
/// spring mesh, cloth and obstacle. Before a body is born and after it dies, its scale is 0. Every
/// failure throws Error.
class GltfAnimation {
public:
    /// `keyframes` is the number of frames that will be added. With it, `add` can refuse a file
    /// that would grow too large as soon as it knows which bodies move.
    GltfAnimation(const FilePath& path, std::size_t keyframes)
        : m_path(path), m_keyframes(keyframes), m_glb(path) {}

    /// Adds a keyframe. Frames must be added in the order of their times.
    void add(const Frame& frame);
    void commit(const Progress& progress = {});

private:
    struct Pose {
        glm::vec3 position{0};
        glm::quat rotation{1, 0, 0, 0};
    };
    /// The spool's list of a value's keyframes. It is started only when the value first changes.
    using Channel = std::optional<std::size_t>;
    /// One glTF node: a body or a mesh over a range of consecutive keyframes.
    struct Track {
        ObjectId object;
        std::string name;
        std::size_t mesh;
        glm::vec3 scale;
        /// The index of the track's first keyframe in `m_times`.
        std::size_t first;
        std::size_t count;
        Pose start;
        Pose latest;
        Channel positions;
        Channel rotations;
        /// The times of `positions`. They are listed only once the body has crossed the edge of a
        /// wrapped world, which takes two keyframes of its own.
        Channel positionTimes;
        /// How long the body lives, in seconds, or 0.
        double lifetime = 0;
        /// A cloth has this. Its `mesh` is written only at the end.
        std::unique_ptr<GltfSheet> sheet;
    };

    void addBodies(const Picture& picture);
    void addSheet(const Picture& picture);
    /// Records a pose at the latest keyframe. It starts a new track if the old one cannot continue.
    void addPose(const Picture& picture, std::int64_t id, std::optional<std::size_t> mesh,
                 glm::vec3 scale, Pose pose);
    /// Adds the keyframes with which a body leaves the world on one side, and enters on the other.
    void addEdgeCrossings(Track& track, const Vec3& position);
    void requireWithinLimits() const;
    /// Returns the index of the glTF mesh for `source` in a colour, or nothing if its skin is
    /// empty. `make` is called only the first time, and `source` is kept alive so that its address
    /// stays unique.
    std::optional<std::size_t> meshOf(const std::shared_ptr<const void>& source, Color color,
                                      const std::function<Skin()>& make);
    std::size_t addTimeAccessor(const std::vector<float>& times);
    std::size_t addNode(const Track& track, const Progress& progress);

    FilePath m_path;
    std::size_t m_keyframes;
    GlbWriter m_glb;
    Box m_bounds;
    std::size_t m_meshBytes = 0;
    double m_begin = 0;
    std::vector<float> m_times;
    std::vector<Track> m_tracks;
    /// The latest track of each body, by object and body id. An object's meshes have ids from −1
    /// down, and a cloth has the id 0.
    std::map<std::pair<ObjectId, std::int64_t>, std::size_t> m_liveTracks;
    std::map<ObjectId, std::pair<std::string, Color>> m_objects;
    std::map<std::pair<std::shared_ptr<const void>, std::string>, std::optional<std::size_t>>
        m_meshes;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> m_timeAccessors;
};

} // namespace shoal
