#pragma once

#include <QIcon>

namespace shoal {

/// Loads an SVG from resources/icons as an icon that is drawn in the palette's text colour at any
/// size.
QIcon lineIcon(const QString& name);

} // namespace shoal
