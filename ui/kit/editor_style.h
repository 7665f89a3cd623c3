#pragma once

class QStyle;

namespace shoal {

/// A QSlider with this dynamic property set to true is drawn large.
inline constexpr auto largeSliderProperty = "large";

/// Returns Qt's Fusion style with the editor's adjustments. The caller owns it.
QStyle* makeEditorStyle();

} // namespace shoal
