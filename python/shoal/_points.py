"""The spatial database on arrays of points."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._core import Circles, Error, Spheres
from ._values import Floats, Indices, array_of, floats_of


class Neighbours(NamedTuple):
    """Both arrays have a row for each query, with the nearest point first."""

    indices: Indices
    distances: Floats


class SpatialDatabase:
    """Answers queries about points, circles or spheres. It never changes, so threads may share it.

    `points` is n x 2 or n x 3, and `radii` is one number or one for each point. Results are indices
    into `points`. Shapes that merely touch count as overlapping.
    """

    def __init__(self, points: ArrayLike, radii: ArrayLike = 0) -> None:
        self._points = floats_of(points, "points", (None, None))
        count, self._dimensions = self._points.shape
        if self._dimensions not in (2, 3):
            raise Error(f"points must have 2 or 3 columns, found {self._dimensions}")
        sizes = floats_of(radii, "radii")
        self._radii = floats_of(sizes if sizes.ndim else np.full(count, sizes), "radii", (count,))
        self._spheres = (Circles if self._dimensions == 2 else Spheres)(self._points, self._radii)

    def __len__(self) -> int:
        return len(self._points)

    def __reduce__(self) -> tuple[object, tuple[Floats, Floats]]:
        return SpatialDatabase, (self._points, self._radii)

    def nearest(self, queries: ArrayLike, k: int = 1) -> Neighbours:
        """Finds the k nearest centres to each row of `queries`. Ties go to the lower index."""
        if not 1 <= k <= len(self):
            raise Error(f"k must be from 1 to the number of points, {len(self)}, found {k}")
        indices, distances = self._spheres.nearest(
            floats_of(queries, "queries", (None, self._dimensions)), k)
        return Neighbours(array_of(indices, np.int64, (-1, k)),
                          array_of(distances, np.float64, (-1, k)))

    def within(self, center: ArrayLike, radius: float) -> Indices:
        """Finds what overlaps a circle or a sphere."""
        found = self._spheres.within(self._point(center, "center"), radius)
        return array_of(found, np.int64, (-1,))

    def along(self, start: ArrayLike, end: ArrayLike, radius: float = 0) -> Indices:
        """Finds what a ray of that radius touches between two points, in the order of touching."""
        found = self._spheres.along(self._point(start, "start"), self._point(end, "end"), radius)
        return array_of(found, np.int64, (-1,))

    def pairs(self) -> Indices:
        """Returns a row (i, j) with i < j for each pair that overlaps, in ascending order."""
        return array_of(self._spheres.pairs(), np.int64, (-1, 2))

    def _point(self, point: ArrayLike, name: str) -> list[float]:
        return list(floats_of(point, name, (self._dimensions,)))
