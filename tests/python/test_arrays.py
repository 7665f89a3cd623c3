import os
import pickle
import signal
import threading

import numpy as np
import pytest

import shoal

RANDOM = np.random.default_rng(1)


def test_paths_agree_with_the_flow_field_on_weighted_terrain():
    walls = (RANDOM.random((30, 20)) < 0.3).T
    walls[0, 0] = False
    terrain = RANDOM.integers(1, 10, walls.shape)
    starts = np.argwhere(~walls)[:, ::-1]
    paths = shoal.find_paths(walls, starts, np.zeros_like(starts), terrain=terrain,
                             heuristic="landmarks")
    field = shoal.flow_field(walls, (0, 0), terrain=terrain)
    lengths = [path.length if path else np.inf for path in paths]
    assert lengths == pytest.approx(field.distances[~walls].tolist())
    assert np.isinf(lengths).any() and np.isfinite(lengths).any()


def test_cells_are_x_and_y_and_no_path_is_false():
    assert shoal.find_path([[0, 0, 0]], (0, 0), (2, 0)).cells.tolist() == [[0, 0], [1, 0], [2, 0]]
    assert shoal.flow_field([[0, 0, 0]], (2, 0)).steps.tolist() == [[[1, 0], [1, 0], [0, 0]]]
    none = shoal.find_path([[0, 1, 0]], (0, 0), (2, 0))
    assert not none and none.length is None and none.cells is None


def test_a_formula_is_the_heuristic_and_a_doubtful_option_warns():
    walls = np.zeros((9, 9))
    assert shoal.find_path(walls, (0, 0), (8, 8), formula="0").expanded == 81
    with pytest.warns(UserWarning, match="Manhattan"):
        shoal.find_path(walls, (0, 0), (8, 8), heuristic="manhattan")


def test_a_fleet_is_planned_or_says_why_not():
    ends = [(0, 1), (6, 1)]
    walls = np.array([[1, 1, 1, 1, 1, 0, 1], [0] * 7])
    plan = shoal.plan_fleet(walls, ends, ends[::-1], solver="cbs")
    assert (plan.sum_of_costs, plan.lower_bound, plan.makespan) == (17, 12, 11)
    walls[0] = 1
    assert "no plan exists" in shoal.plan_fleet(walls, ends, ends[::-1]).reason


def test_planning_can_be_interrupted():
    cells = np.argwhere(np.ones((20, 20)))
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        shoal.plan_fleet(np.zeros((20, 20)), cells[:200], cells[:199:-1], seconds=1000)


@pytest.mark.parametrize("dimensions", [2, 3])
def test_the_database_agrees_with_brute_force(dimensions):
    points = RANDOM.random((400, dimensions))
    radii = RANDOM.random(400) / 20
    database = pickle.loads(pickle.dumps(shoal.SpatialDatabase(points, radii)))
    apart = np.linalg.norm(points[:, None] - points, axis=2)
    indices, distances = database.nearest(points, k=5)
    assert (indices == apart.argsort()[:, :5]).all()
    assert distances == pytest.approx(np.sort(apart)[:, :5])
    assert (database.pairs() == np.argwhere(np.triu(apart <= radii[:, None] + radii, 1))).all()
    assert set(database.within(points[0], 0.2)) == set(np.flatnonzero(apart[0] <= 0.2 + radii))


def test_a_ray_reports_in_its_order():
    database = shoal.SpatialDatabase([[5, 0], [2, 0], [3, 9]], 0.5)
    assert database.along((0, 0), (10, 0)).tolist() == [1, 0]


@pytest.mark.parametrize("mistake, words", [
    (lambda: shoal.find_path([[0, 1]], (0, 0), (1, 0)), "the goal, 1,0, is in a wall"),
    (lambda: shoal.find_path([[0, 0]], (0.5, 0), (1, 0)), "whole numbers"),
    (lambda: shoal.find_path([[0, 5]], (0, 0), (1, 0)), "costs belong in terrain"),
    (lambda: shoal.find_path([[0, 0]], (0, 0), (1, 0), algorithm="jsp"), '"jps"'),
    (lambda: shoal.find_path([[0, 0]], (0, 0), (1, 0), wieght=2), "no option"),
    (lambda: shoal.find_path([0, 0], (0, 0), (1, 0)), "shape"),
    (lambda: shoal.plan_fleet([[0, 0]], [(0, 0), (1, 0)], [(1, 0), (1, 0)]), "also the goal"),
    (lambda: shoal.SpatialDatabase([[0, np.nan]]), "entity 0"),
    (lambda: shoal.SpatialDatabase([[0, 0]]).nearest([[0, 0]], k=2), "k must be"),
])
def test_a_mistake_raises(mistake, words):
    with pytest.raises(shoal.Error, match=words):
        mistake()
