#pragma once

#include "spatial/index.h"

/// What a sample of the bodies says about all of them. There must be at least one.
namespace shoal::spatial {

/// Round most of the centres: a few strays do not stretch it.
template <int D>
Bounds<D> bulkOf(const Members<D>& members);

/// The side of a cell that would hold about one centre, where most of them are. 0 if most coincide.
template <int D>
double spacingOf(const Members<D>& members);

/// The reach that this share of the bodies does not exceed.
template <int D>
double reachAtShare(const Members<D>& members, double share);

/// What IndexKind::Auto stands for.
template <int D>
IndexKind chooseIndex(const Members<D>& members);

template <int D>
int longestAxis(const Bounds<D>& bounds) {
    const Vector<D> size = bounds.size();
    return size[0] == largestOf(size) ? 0 : size[1] == largestOf(size) ? 1 : D - 1;
}

} // namespace shoal::spatial
