"""Searches, flow fields and fleets on arrays of cells."""

from __future__ import annotations

import warnings
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._core import Error
from ._values import Cells, Floats, Terrain, array_of, floats_of, to_json

Algorithm = Literal[
    "astar", "dijkstra", "bfs", "greedy", "bidirectional", "jps", "jps_plus", "theta"]
Diagonal = Literal["no_corners", "one_corner", "always", "never"]
Costs = Literal["exact", "10-14"]

_SEARCH_OPTIONS = ("algorithm", "diagonal", "costs", "heuristic", "formula", "weight", "agent_size",
                   "nearest", "smooth")


@dataclass(frozen=True, eq=False)
class Path:
    """The result of a search. If there is no path it is false, and `length` and `cells` are None.

    `cells` has a row (x, y) for every cell from the start to the goal. With the algorithm "theta"
    or the option `smooth`, it has only the corners. `expanded` counts the search's steps.
    """

    length: float | None
    cells: Cells | None
    expanded: int

    def __bool__(self) -> bool:
        return self.length is not None


class FlowField(NamedTuple):
    """The way to one goal from every cell.

    `distances[y, x]` is the cost, which is infinite without a path. `steps[y, x]` is the first
    step (dx, dy), which is (0, 0) there and at the goal.
    """

    distances: Floats
    steps: Cells


@dataclass(frozen=True, eq=False)
class Plan:
    """Paths that never collide. If there are none it is false, and `reason` says why.

    Each path has a row (x, y) for each step, up to the agent's last arrival. `lower_bound` sums the
    agents' own shortest paths.
    """

    solved: bool
    reason: str
    paths: list[Cells]
    lower_bound: int
    sum_of_costs: int | None
    makespan: int | None

    def __bool__(self) -> bool:
        return self.solved


def _terrain_of(walls: ArrayLike, terrain: ArrayLike | None) -> Terrain:
    blocked = floats_of(walls, "walls", (None, None))
    if not np.isin(blocked, (0, 1)).all():
        raise Error("walls must hold only true and false; costs belong in terrain")
    costs = np.ones(blocked.shape)
    if terrain is not None:
        costs = floats_of(terrain, "terrain", blocked.shape)
    if not np.isin(costs[blocked == 0], range(1, 10)).all():
        raise Error("terrain must hold a whole number from 1 to 9 for each open cell")
    return np.where(blocked == 0, costs, 0).astype(np.uint8)


def _cells_of(cells: ArrayLike, name: str, shape: tuple[int | None, ...]) -> Cells:
    numbers = floats_of(cells, name, shape)
    if not ((numbers == np.floor(numbers)) & (np.abs(numbers) <= 1e9)).all():
        raise Error(f"{name} must hold whole numbers of cells")
    return numbers.astype(np.int32)


def _ends_of(starts: ArrayLike, goals: ArrayLike) -> Cells:
    first = _cells_of(starts, "starts", (None, 2))
    return np.hstack([first, _cells_of(goals, "goals, one for each start,", first.shape)])


def find_paths(
    walls: ArrayLike, starts: ArrayLike, goals: ArrayLike, *, terrain: ArrayLike | None = None,
    algorithm: Algorithm = "astar", diagonal: Diagonal = "no_corners", **options: object,
) -> list[Path]:
    """Answers many queries, and prepares the grid only once. `starts` and `goals` are n x 2.

    The other arguments are those of `find_path`.
    """
    keys = dict(options, algorithm=algorithm, diagonal=diagonal)
    return _search(_terrain_of(walls, terrain), _ends_of(starts, goals), keys)


def _search(grid: Terrain, ends: Cells, options: dict[str, object]) -> list[Path]:
    if not isinstance(options.get("costs", ""), str):
        raise Error('costs must be "exact" or "10-14"; an array of costs belongs in terrain')
    for name in options:
        if name not in _SEARCH_OPTIONS:
            raise Error(f'"{name}" is no option of a search; they are {", ".join(_SEARCH_OPTIONS)}')
    if "formula" in options:
        options.setdefault("heuristic", "formula")
    found, doubts = _core.find_paths(grid, ends, to_json(options))
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=3)
    return [Path(length, None if length is None else array_of(cells, np.int32, (-1, 2)), expanded)
            for length, cells, expanded in found]


def find_path(
    walls: ArrayLike, start: ArrayLike, goal: ArrayLike, *, terrain: ArrayLike | None = None,
    algorithm: Algorithm = "astar", diagonal: Diagonal = "no_corners", **options: object,
) -> Path:
    """Searches from one cell (x, y) to another. `walls[y, x]` is true for a wall.

    `terrain[y, x]`, from 1 to 9, multiplies the cost of entering a cell. The options are keys of a
    maze: `costs`, `heuristic`, `formula`, `weight`, `agent_size`, `nearest` and `smooth`. An end in
    a wall raises Error.
    """
    ends = np.hstack([_cells_of(start, "start", (2,)), _cells_of(goal, "goal", (2,))])
    keys = dict(options, algorithm=algorithm, diagonal=diagonal)
    return _search(_terrain_of(walls, terrain), ends, keys)[0]


def flow_field(
    walls: ArrayLike, goal: ArrayLike, *, terrain: ArrayLike | None = None,
    diagonal: Diagonal = "no_corners", costs: Costs = "exact", agent_size: int = 1,
) -> FlowField:
    """Finds the cost and the first step to a goal from every cell, by the rules of `find_path`."""
    grid = _terrain_of(walls, terrain)
    x, y = _cells_of(goal, "goal", (2,)).tolist()
    keys = to_json({"diagonal": diagonal, "costs": costs, "agent_size": agent_size})
    distances, steps = _core.flow_field(grid, x, y, keys)
    return FlowField(array_of(distances, np.float64, grid.shape),
                     array_of(steps, np.int32, (*grid.shape, 2)))


def plan_fleet(
    walls: ArrayLike, starts: ArrayLike, goals: ArrayLike, *,
    solver: Literal["lacam", "cbs", "prioritized"] = "lacam", seconds: float | None = None,
    max_effort: float = 100, improvement_effort: float = 1,
) -> Plan:
    """Plans for agents that must not collide, as a fleet does. `starts` and `goals` are n x 2.

    The efforts are in millions of search steps, and give the same plan each time. `seconds`
    replaces them, and "lacam" then uses all of that time to improve its plan.
    """
    if seconds is not None and not seconds > 0:
        raise Error(f"seconds must be above 0, found {seconds}")
    keys = {"solver": solver, "max_effort": max_effort, "improvement_effort": improvement_effort}
    reason, lower_bound, found = _core.plan_fleet(
        _terrain_of(walls, None), _ends_of(starts, goals), to_json(keys), seconds)
    if reason:
        return Plan(False, reason, [], lower_bound, None, None)
    paths = [array_of(path, np.int32, (-1, 2)) for path in found]
    costs = [len(path) - 1 for path in paths]
    return Plan(True, "", paths, lower_bound, sum(costs), max(costs, default=0))
