#pragma once

#include "core/color.h"
#include "core/error.h"
#include "core/vectors.h"
#include "geometry/skin.h"
#include "scene/scene.h"
#include "scene/world_settings.h"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace shoal {

using Point = glm::vec3;

struct Sphere {
    Point center;
    float radius;
    Color color;
};

struct Line {
    Point from;
    Point to;
    /// The width in pixels, which does not depend on the distance from the camera.
    float width;
    Color color;
    /// Whether the line ends in an arrowhead.
    bool arrow = false;
};

/// One end of a one-pixel line segment, which is much cheaper to draw than a Line.
struct TracePoint {
    Point place;
    Color color;
};

/// One placed and coloured copy of a mesh.
struct MeshInstance {
    /// The render mesh. The pointer stays the same from Frame to Frame until the mesh changes.
    std::shared_ptr<const Skin> skin;
    Placement placement;
    /// The scale along the mesh's local axes.
    Vec3 scale{1};
    Color color;
    /// Whether it is a level, which is lit to show its floors. Its faces are seen only from the
    /// front, so that its ceilings and its near walls do not hide the rooms.
    bool isLevel = false;
    /// What is above this height in the world is cut away.
    std::optional<double> cutHeight;

    bool isOpaque() const { return color.alpha == 255; }
};

/// Instanced copies of one mesh, each oriented along its own heading.
struct MeshInstances {
    struct Pose {
        Point center;
        Point heading;
        /// The phase in radians, and the relative amplitude (normally 1), of the swimming wave that
        /// runs along the body.
        float phase;
        float sway;
        Color color;
    };

    std::shared_ptr<const Skin> skin;
    /// `axes` × (vertex − `middle`) normalises the mesh: its length becomes 1, with forward along
    /// +x and up along +y.
    Vec3 middle{0};
    Mat3 axes{1};
    double length = 1;
    /// Whether the mesh is a figure that stands, and swings its legs in place of swimming.
    bool walks = false;
    std::vector<Pose> poses;
};

/// A point in the viewport that the user can drag to change one key of an object.
struct Handle {
    enum class Kind {
        /// Moves along `axis`. The key's value is (distance / `metresPerUnit`) raised to `power`,
        /// plus a constant offset.
        Slide,
        /// Like Slide, but moves one face of a box centred on `origin`. The opposite face stays in
        /// place.
        Face,
        /// Moves freely. The key is a vector in the frame `axes`, scaled by `metresPerUnit`.
        Free,
        /// The key is the angle in degrees, measured at `origin`, between `axis` and the handle.
        Angle,
    };

    Kind kind = Kind::Slide;
    /// The key that the handle changes, as the text of a KeyPath.
    std::string key;
    /// The value that the key has while the handle is at `place`.
    Value value;
    Vec3 place{0};
    /// A unit vector.
    Vec3 axis{0};
    Vec3 origin{0};
    Mat3 axes{1};
    double metresPerUnit = 1;
    double power = 1;
    /// Whether it marks a point of the object's group, and so does not ride with the object.
    bool isInGroup = false;
};

/// A grid with one colour per cell, such as a maze. Some cells are extruded into blocks.
struct CellImage {
    struct Swatch {
        Color color;
        bool raised = false;

        bool operator==(const Swatch&) const = default;
    };
    using Palette = std::array<Swatch, 256>;
    using Row = std::vector<std::uint8_t>;

    /// Cell (x, y) starts at `cellSize` × (x, y) in the local x–z plane. Blocks rise along local y.
    Placement placement;
    double cellSize = 1;
    double blockHeight = 0;
    int width = 0;
    /// Each cell holds an index into the palette. Unchanged rows are shared with the previous
    /// Frame.
    std::vector<std::shared_ptr<const Row>> rows;
    std::shared_ptr<const Palette> palette;

    int height() const { return static_cast<int>(rows.size()); }
    /// Returns the size of the image's bounding box along its local axes.
    Vec3 size() const { return {width * cellSize, blockHeight, height() * cellSize}; }
};

/// The base class for extra data that an object type passes to its own editor tool.
struct PictureDetail {
    virtual ~PictureDetail() = default;
};

/// A live value that the inspector displays. `unit` must outlive it.
struct Reading {
    std::string label;
    std::string_view unit;
    std::variant<double, Vec3> value;
};

/// A colour scale, with labels for its two ends.
struct Legend {
    std::string low;
    std::string high;
    /// The colours from low to high, evenly spaced.
    std::vector<Color> colors;
};

/// A goal that the editor's tools can drag.
struct GoalMarker {
    Vec3 place;
    double radius;
    /// Whether it slides over the ground, and does not float. One that floats is the first sphere.
    bool isOnGround = false;
};

/// One colour of an overlay, and what it means.
struct ColorKey {
    std::string label;
    Color color;
};

/// The exact state of one body, for tables and exports.
struct BodyData {
    Vec3 position;
    Vec3 velocity;
    double mass;
};

/// The surface of a cloth. Its nodes are the object's bodies, row by row.
struct Sheet {
    using Corners = std::array<std::uint32_t, 3>;

    int columns = 2;
    Color color;
    /// The triangles that are intact, in ascending order.
    std::vector<Corners> triangles;
};

/// Everything that is needed to draw and inspect one object at one frame.
struct Picture {
    enum class BodyLook { Spheres, Points, MeshInstances, Hidden };

    ObjectId object = ObjectId::World;
    std::string name;
    bool visible = true;
    /// The bounding box of the object itself, without its arrows and trails.
    std::optional<Box> extent;
    bool isObstacle = false;
    std::vector<Sphere> spheres;
    /// The first `bodyCount` spheres are the object's bodies. Their ids count up from
    /// `firstBodyId`, unless there are gaps between them and `bodyIds` lists them.
    std::size_t bodyCount = 0;
    std::uint32_t firstBodyId = 0;
    std::vector<std::uint32_t> bodyIds;
    BodyLook bodyLook = BodyLook::Spheres;
    /// How long each body lives, in seconds. With 0 they live for ever.
    double bodyLifetime = 0;
    /// Whether a body that leaves the world's bounds comes back in at the opposite side.
    bool bodiesWrap = false;
    /// Only an object whose bodies are the nodes of a surface has this.
    std::optional<Sheet> sheet;
    /// One entry for each body, filled only if DescribeOptions asked for them.
    std::vector<BodyData> bodies;
    /// One pose for each body, if `bodyLook` is MeshInstances.
    MeshInstances instances;
    /// Whether the object draws extra detail for a body that the user watches.
    bool hasBodyDetails = false;
    /// The bounding box of the detail drawn for the watched body, and the legend for its arrows.
    std::optional<Box> watched;
    std::vector<std::pair<Reading, Color>> arrowLegend;
    std::optional<GoalMarker> marker;
    std::vector<Line> lines;
    /// One-pixel line segments, as consecutive pairs of points.
    std::vector<TracePoint> traces;
    std::vector<MeshInstance> meshes;
    /// Shadows that lie on a floor of their own. Each is a disc, with the centre and the radius of
    /// a sphere. If this is set, the picture's spheres cast no shadows on the world's floor.
    std::optional<std::vector<Sphere>> shadows;
    /// The triangles of the ground that agents can walk on, if the object makes that.
    std::shared_ptr<const TriangleMesh> walkable;
    std::vector<CellImage> cellImages;
    /// Handles are filled in only while the object is selected.
    std::vector<Handle> handles;
    std::vector<Reading> readings;
    /// For keys whose 0 leaves the choice to the object, the value that it would choose.
    std::vector<std::pair<std::string_view, double>> automaticValues;
    /// Only an object that the user can steer has this.
    std::optional<Vec3> playerPosition;
    std::optional<Legend> legend;
    std::vector<ColorKey> colorKeys;
    /// See Behaviour::warning.
    std::string warning;
    std::shared_ptr<const PictureDetail> detail;

    std::uint32_t idOfBody(std::size_t index) const {
        return bodyIds.empty() ? firstBodyId + std::uint32_t(index) : bodyIds[index];
    }
};

/// An immutable snapshot of a World for display. It is all that other threads see of a run.
struct Frame {
    std::int64_t index = 0;
    double time = 0;
    int dimensions = 3;
    Box bounds;
    std::optional<Water> water;
    /// One picture for each active object.
    std::vector<Picture> pictures;
    /// The errors of the objects that failed to start.
    Problems problems;
    /// The object that each entry of `problems` belongs to.
    std::vector<ObjectId> failed;
    /// The outline of the spatial index and its caption, if they were requested.
    std::vector<Line> overlay;
    std::string overlayCaption;
    /// The arrows of the force field and their caption, if they were requested.
    std::vector<Line> fieldArrows;
    std::string fieldCaption;
    /// The marks of the contacts and their caption, if they were requested. Nothing hides them.
    std::vector<Line> contactLines;
    std::string contactCaption;

    /// Returns the error that kept the object from starting, or null.
    const Problem* failureOf(ObjectId object) const {
        const auto found = std::ranges::find(failed, object);
        return found == failed.end() ? nullptr : &problems[std::size_t(found - failed.begin())];
    }

    /// Returns the picture of the object that owns the watched body, or null.
    const Picture* watched() const {
        const auto found = std::ranges::find_if(
            pictures, [](const Picture& picture) { return picture.watched.has_value(); });
        return found == pictures.end() ? nullptr : &*found;
    }

    const Picture* find(ObjectId object) const {
        for (const Picture& picture : pictures) {
            if (picture.object == object) {
                return &picture;
            }
        }
        return nullptr;
    }
};

} // namespace shoal
