#pragma once

namespace shoal {

/// Whether the unit and the axes that an FBX file states are converted to metres with y up, or its
/// numbers are taken as they are. Other formats are read alike in both cases.
enum class ModelUnits { FromFile, Raw };

} // namespace shoal
