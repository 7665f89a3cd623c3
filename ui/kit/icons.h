#pragma once

#include <QIcon>

namespace shoal {

/// An icon of resources/icons, in the palette's text colour and sharp at any size.
QIcon lineIcon(const QString& name);

} // namespace shoal
