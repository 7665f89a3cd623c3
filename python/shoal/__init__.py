"""Pathfinding, flocks, crowds, particles and cloth that run alike everywhere.

`load`, `loads` and `build` start a `Simulation` of a scene. `find_path`, `find_paths`, `flow_field`
and `plan_fleet` work on NumPy grids, and `SpatialDatabase` on arrays of points. A mistake raises
`Error`.
"""

from . import _core
from ._core import Error
from ._grids import FlowField, Path, Plan, find_path, find_paths, flow_field, plan_fleet
from ._points import Neighbours, SpatialDatabase
from ._simulation import Bodies, Impact, Placement, Simulation, build, load, loads

__version__ = _core.version

__all__ = [
    "Bodies", "Error", "FlowField", "Impact", "Neighbours", "Path", "Placement", "Plan",
    "Simulation", "SpatialDatabase", "build", "find_path", "find_paths", "flow_field", "load",
    "loads", "plan_fleet",
]
