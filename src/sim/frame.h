#pragma once

#include "core/color.h"
#include "core/error.h"
#include "core/vectors.h"
#include "scene/scene.h"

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

/// One object at one frame.
struct Picture {
    ObjectId object = ObjectId::World;
    bool visible = true;
    /// Round the object itself, without its arrows and trails.
    std::optional<Box> extent;
    std::vector<Sphere> spheres;
    std::vector<Line> lines;
    std::vector<CellImage> cellImages;
    std::vector<Reading> readings;
    std::shared_ptr<const PictureDetail> detail;
};

/// An immutable picture of a World, and all of it that other threads see.
struct Frame {
    std::int64_t index = 0;
    double time = 0;
    int dimensions = 3;
    Box bounds;
    /// One for each object that takes part in the run.
    std::vector<Picture> pictures;
    /// Why objects could not start.
    Problems problems;
    /// The spatial index, if it was asked for, and a few words about it.
    std::vector<Line> overlay;
    std::string overlayCaption;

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
