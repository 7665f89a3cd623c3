#pragma once

#include "scene/property_table.h"

namespace shoal {

/// Every view except Perspective is orthographic.
enum class CameraView { Perspective, Top, Front, Side };

/// An orbit camera that looks at `target` from `distance` metres away.
struct CameraSettings {
    CameraView view = CameraView::Perspective;
    Vec3 target{0};
    double distance = 30;
    /// Both angles are in degrees.
    double yaw = 22;
    double pitch = 28;
};

/// A numeric key of the scene that the editor shows as a large slider.
struct PinnedSlider {
    std::string object;
    std::string key;
    double min = 0;
    double max = 1;
};

/// The top-level keys of a scene file, such as its title. None of them affects a run.
struct Description {
    std::string title;
    std::string topic;
    std::string notes;
    /// The word of a ToolName, or empty for the default tool.
    std::string tool;
    std::optional<CameraSettings> camera;
    std::vector<PinnedSlider> sliders;
};

/// One of the editor's viewport tools, as the key `tool` names it.
struct ToolName {
    std::string word;
    std::string label;
};

/// Returns the table of the top-level keys. The first of `tools` is the default of the key `tool`.
PropertyTable<Description> makeDescriptionTable(std::span<const ToolName> tools);

struct Scene;
class Schema;

/// Reads the scene's description. Invalid keys get their defaults.
Description descriptionOf(const Scene& scene, const Schema& schema);
/// Returns the property that a slider controls. Throws Error if the scene has no such numeric key,
/// or if the slider's range is empty.
const Property& propertyOf(const PinnedSlider& slider, const Scene& scene, const Schema& schema);

} // namespace shoal
