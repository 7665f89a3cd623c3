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
    /// In pixels, whatever the distance.
    float width;
    Color color;
    /// Whether it ends in an arrowhead.
    bool arrow = false;
};

/// One end of a hairline, which costs far less to draw than a Line.
struct TracePoint {
    Point place;
    Color color;
};

struct MeshInstance {
    /// The same one from Frame to Frame for as long as it does not change.
    std::shared_ptr<const Skin> skin;
    Placement placement;
    /// Along its own axes.
    Vec3 scale{1};
    Color color;

    bool isOpaque() const { return color.alpha == 255; }
};

/// Many copies of one Skin, each with its nose along its heading.
struct MeshInstances {
    struct Pose {
        Point center;
        Point heading;
        /// Of the wave that runs down its body, in radians, and how strong that is; 1 is usual.
        float phase;
        float sway;
        Color color;
    };

    std::shared_ptr<const Skin> skin;
    /// `axes` × (corner − `middle`) is 1 long, with its nose along +x and its back along +y.
    Vec3 middle{0};
    Mat3 axes{1};
    double length = 1;
    std::vector<Pose> poses;
};

/// A point that can be dragged to change a key.
struct Handle {
    enum class Kind {
        /// Along `axis`. The number is (distance / `metresPerUnit`) to the `power`, but for an
        /// offset.
        Slide,
        /// The same for a face of a box round `origin`: the opposite face stays where it is.
        Face,
        /// Anywhere. The vector is along `axes`, at `metresPerUnit`.
        Free,
        /// The number is the angle in degrees, at `origin`, between `axis` and the handle.
        Angle,
    };

    Kind kind = Kind::Slide;
    /// A KeyPath's text.
    std::string key;
    /// What the key is while the handle is at `place`.
    Value value;
    Vec3 place{0};
    /// Of length 1.
    Vec3 axis{0};
    Vec3 origin{0};
    Mat3 axes{1};
    double metresPerUnit = 1;
    double power = 1;
};

/// A flat picture of one colour a cell, of which some cells stand up as blocks.
struct CellImage {
    struct Swatch {
        Color color;
        bool raised = false;

        bool operator==(const Swatch&) const = default;
    };
    using Palette = std::array<Swatch, 256>;
    using Row = std::vector<std::uint8_t>;

    /// Cell (x, y) spans local x and z from `cellSize` × (x, y); blocks rise along local y.
    Placement placement;
    double cellSize = 1;
    double blockHeight = 0;
    int width = 0;
    /// Indices into the palette. A row that did not change is the same one as in the last Frame.
    std::vector<std::shared_ptr<const Row>> rows;
    std::shared_ptr<const Palette> palette;

    int height() const { return static_cast<int>(rows.size()); }
    /// The size of its box along the local axes.
    Vec3 size() const { return {width * cellSize, blockHeight, height() * cellSize}; }
};

/// What a type tells a tool made for it, beyond the shapes that anyone can draw.
struct PictureDetail {
    virtual ~PictureDetail() = default;
};

/// A figure that the inspector shows as it changes. Its texts are literals.
struct Reading {
    std::string_view label;
    std::string_view unit;
    std::variant<double, Vec3> value;
};

/// What a scale of colours means at its two ends.
struct Legend {
    std::string low;
    std::string high;
    /// At even steps.
    std::vector<Color> colors;
};

struct BodyData {
    Vec3 position;
    Vec3 velocity;
    double mass;
};

/// One object at one frame.
struct Picture {
    enum class BodyLook { Spheres, Points, MeshInstances, Hidden };

    ObjectId object = ObjectId::World;
    std::string name;
    bool visible = true;
    /// Round the object itself, without its arrows and trails.
    std::optional<Box> extent;
    bool isObstacle = false;
    std::vector<Sphere> spheres;
    /// So many of the first spheres are its bodies, whose ids count up from `firstBodyId`.
    std::size_t bodyCount = 0;
    std::uint32_t firstBodyId = 0;
    BodyLook bodyLook = BodyLook::Spheres;
    /// One for each body, if they were asked for.
    std::vector<BodyData> bodies;
    /// With that look, a pose for each body.
    MeshInstances instances;
    /// Whether there is more to see of a body that is watched.
    bool hasBodyDetails = false;
    /// Round what is shown of the one that is, and what the colours of its arrows mean.
    std::optional<Box> watched;
    std::vector<std::pair<Reading, Color>> arrowLegend;
    /// A place that can be dragged, which sets the key `goal`.
    std::optional<Vec3> goal;
    std::vector<Line> lines;
    /// Two for each hairline.
    std::vector<TracePoint> traces;
    std::vector<MeshInstance> meshes;
    std::vector<CellImage> cellImages;
    /// Only if it is selected.
    std::vector<Handle> handles;
    std::vector<Reading> readings;
    std::optional<Legend> legend;
    /// See Behaviour::warning.
    std::string warning;
    std::shared_ptr<const PictureDetail> detail;

    /// Whether its bodies are the corners of its mesh, as a cloth's are.
    bool isSheet() const { return bodyLook == BodyLook::Hidden && !meshes.empty(); }
};

/// An immutable picture of a World, and all of it that other threads see.
struct Frame {
    std::int64_t index = 0;
    double time = 0;
    int dimensions = 3;
    Box bounds;
    std::optional<Water> water;
    /// One for each object that takes part in the run.
    std::vector<Picture> pictures;
    /// Why objects could not start.
    Problems problems;
    /// The object of each.
    std::vector<ObjectId> failed;
    /// The spatial index, if it was asked for, and a few words about it.
    std::vector<Line> overlay;
    std::string overlayCaption;
    /// The force field, if it was asked for.
    std::vector<Line> fieldArrows;
    std::string fieldCaption;

    /// Null unless the object could not start.
    const Problem* failureOf(ObjectId object) const {
        const auto found = std::ranges::find(failed, object);
        return found == failed.end() ? nullptr : &problems[std::size_t(found - failed.begin())];
    }

    /// The object of the body that is watched, if there is one.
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
