import copy
import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import threading
from pathlib import Path

import numpy as np
import pytest

import shoal
from manual import run_page

ROOT = Path(__file__).parents[2]


def cli_hash(scene, frames):
    words = [os.environ["SHOAL_CLI"], "run", scene, "--frames", str(frames), "--json"]
    return json.loads(subprocess.run(words, capture_output=True, check=True).stdout)["state_hash"]


def ball(name, position, velocity=(0, 0, 0), **keys):
    return {"type": "ball", "name": name, "position": position, "velocity": velocity, **keys}


def impacts_within(sim, frames):
    found = []
    for _ in range(frames):
        sim.step()
        found += sim.impacts()
    return found


def steered_aquarium():
    sim = shoal.load("example:aquarium")
    sim.step(5)
    sim.set("sardines", "cohesion", np.float32(0.5))
    sim.set_velocities("sardines", -sim.velocities("sardines"))
    sim.step(5)
    sim.set_positions("sardines", sim.positions("sardines") + [0, 0.01, 0])
    sim.step(5)
    return sim


def hash_after_ten(sim):
    sim.step(10)
    return sim.hash


def test_the_tutorial_prints_what_its_page_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run_page(ROOT / "docs/python.md") == 4
    assert (tmp_path / "python.png").stat().st_size > 0


def test_a_run_has_the_hash_of_the_command_line():
    sim = shoal.load("example:aquarium")
    sim.step(60)
    assert (sim.frame, sim.time, sim.hash) == (60, 1, cli_hash("example:aquarium", 60))


def test_a_saved_run_repeats_with_all_its_changes(tmp_path):
    sim = steered_aquarium()
    sim.save(tmp_path / "run.shoal")
    assert cli_hash(tmp_path / "run.shoal", 15) == sim.hash != cli_hash("example:aquarium", 15)


def test_copies_and_pickles_go_on_alike_and_apart():
    sim = steered_aquarium()
    twins = [sim.copy(), copy.deepcopy(sim), pickle.loads(pickle.dumps(sim))]
    assert [hash_after_ten(twin) for twin in twins] == [hash_after_ten(sim)] * 3
    twins[0].set("sardines", "cohesion", 2)
    assert sim.get("sardines", "cohesion") == 0.5
    twins[2].reset()
    assert twins[2].hash == shoal.load("example:aquarium").hash


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_other_processes_take_over_a_run(method):
    sim = steered_aquarium()
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply_async(hash_after_ten, [sim]).get(120) == hash_after_ten(sim)


def test_arrays_own_their_data():
    sim = shoal.build({"objects": [ball("a", [0, 5, 0], mass=2)]})
    positions = sim.positions("a")
    sim.step(30)
    assert positions.flags.owndata and positions.tolist() == [[0, 5, 0]]
    assert sim.bodies("a").masses.tolist() == [2]
    assert sim.positions("world").shape == (0, 3)


def test_another_thread_runs_during_a_step_and_can_interrupt_it():
    sim = shoal.load("example:aquarium")
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        sim.step(10**9)
    fresh = shoal.load("example:aquarium")
    fresh.step(sim.frame)
    assert sim.frame > 0 and hash_after_ten(sim) == hash_after_ten(fresh)


def test_a_placement_follows_groups():
    sim = shoal.build({"objects": [{
        "type": "group", "position": [1, 2, 3], "rotation": [0, 90, 0],
        "children": [{"type": "obstacle", "name": "box", "position": [1, 0, 0]}]}]})
    position, rotation = sim.placement("box")
    assert position == pytest.approx([1, 2, 2])
    assert rotation @ [1, 0, 0] == pytest.approx([0, 0, -1])


def test_impacts_name_both_sides_and_have_their_exact_times():
    sim = shoal.build({"world": {"gravity": [0, 0, 0]}, "objects": [
        ball("a", [0, 5, 0], [2, 0, 0], radius=0.25, restitution=1),
        ball("b", [1.55, 5, 0], radius=0.25, restitution=1),
        {"type": "obstacle", "name": "box", "shape": "box", "size": [1, 1, 1],
         "position": [3, 5, 0]}]})
    first, second = impacts_within(sim, 60)
    assert first[:5] == (pytest.approx(0.525), "a", 0, "b", 0)
    assert second[:5] == (pytest.approx(0.875), "b", 0, "box", None)
    assert second.point + second.normal + (second.speed,) == pytest.approx((2.5, 5, 0, -1, 0, 0, 2))


def test_a_ball_strikes_a_cloth_once_and_one_at_rest_strikes_nothing():
    sim = shoal.build({"objects": [
        ball("a", [0, 2.5, 0], friction=0.5), {"type": "medium", "drag": 3},
        {"type": "cloth", "position": [-1, 2, -1], "rotation": [-90, 0, 0], "pins": "corners",
         "resolution": [11, 11], "friction": 0.5}]})
    assert [impact.other for impact in impacts_within(sim, 30)] == ["cloth"]
    sim.step(300)
    assert impacts_within(sim, 60) == []
    resting = shoal.build({"objects": [ball("a", [0, 0.25, 0], [1, 0, 0], radius=0.25)]})
    assert impacts_within(resting, 60) == []


def test_a_misspelt_key_of_a_scene_warns():
    with pytest.warns(UserWarning, match='did you mean "count"'):
        shoal.build({"objects": [{"type": "flock", "cout": 5}]})


def test_a_mesh_file_is_read_beside_its_scene(tmp_path):
    (tmp_path / "ramp.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n")
    sim = shoal.build({"objects": [{"type": "obstacle", "shape": "mesh", "file": "ramp.obj"}]},
                      folder=tmp_path)
    (tmp_path / "saved").mkdir()
    sim.save(tmp_path / "saved/run.shoal")
    assert shoal.load(tmp_path / "saved/run.shoal").get("obstacle", "file") == "../ramp.obj"


@pytest.mark.parametrize("mistake, words", [
    (lambda sim: sim.set("sardine", "cohesion", 1), 'did you mean "sardines"'),
    (lambda sim: sim.set("sardines", "cohesion", float("nan")), "not JSON compliant"),
    (lambda sim: sim.metric("sardines", "arived"), 'did you mean "arrived"'),
    (lambda sim: sim.set_positions("sardines", [[0, 0, 0]]), "numbers, found 3"),
    (lambda sim: sim.set_positions("sardines", np.zeros((4, 2))), "the shape n x 3, found 4 x 2"),
    (lambda sim: sim.set_velocities("sardines", sim.velocities("sardines") * np.nan), "body 0"),
    (lambda sim: sim.set_positions("world", []), "no bodies that can be written"),
    (lambda sim: sim.step(-1), "only forwards"),
    (lambda sim: sim.save("/no/such/folder/a.shoal"), "cannot be written"),
    (lambda sim: shoal.load("missing.shoal"), "missing.shoal"),
])
def test_a_mistake_raises_and_changes_nothing(mistake, words):
    sim = shoal.load("example:aquarium")
    before = sim.hash
    with pytest.raises(shoal.Error, match=words):
        mistake(sim)
    assert sim.hash == before
