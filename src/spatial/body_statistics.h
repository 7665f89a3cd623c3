#pragma once

#include "spatial/index.h"

/// Statistics of a set of bodies, estimated from a sample. There must be at least one body.
namespace shoal::spatial {

/// Returns a box around most of the centres, ignoring outliers.
template <int D>
Bounds<D> trimmedBoundsOf(const Members<D>& members);

/// Returns the size of a cell that would typically contain one centre, or 0 if most centres
/// coincide.
template <int D>
double spacingOf(const Members<D>& members);

/// Returns the given quantile (0 to 1) of the bodies' bounding radii.
template <int D>
double radiusQuantile(const Members<D>& members, double share);

/// Returns the index that IndexKind::Auto selects for these bodies.
template <int D>
IndexKind chooseIndex(const Members<D>& members);

template <int D>
int longestAxis(const Bounds<D>& bounds) {
    const Vector<D> size = bounds.size();
    return size[0] == largestOf(size) ? 0 : size[1] == largestOf(size) ? 1 : D - 1;
}

} // namespace shoal::spatial
