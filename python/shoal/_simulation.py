"""Runs of scenes."""

from __future__ import annotations

import json
import operator
import os
import shutil
import subprocess
import tempfile
import threading
import warnings
from pathlib import Path
from typing import Any, Mapping, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._core import Error, Run
from ._values import Floats, Indices, floats_of, to_json

FileName = str | os.PathLike[str]


class Bodies(NamedTuple):
    """The bodies of one object, in metres, seconds and kilograms. The y axis points up.

    Each array has a row for each body. An id stays the same for as long as its body lives.
    """

    ids: Indices
    positions: Floats
    velocities: Floats
    radii: Floats
    masses: Floats


class Placement(NamedTuple):
    """Where an object is now. Its own point `p` is at `position + rotation @ p` in the world."""

    position: Floats
    rotation: Floats


class Impact(NamedTuple):
    """The particle `id` of `object` has struck `other`, which is "world" for a wall.

    Only another particle has an `other_id`. `normal` points towards the particle, and `speed` is
    how fast the two were closing along it.
    """

    time: float
    object: str
    id: int
    other: str
    other_id: int | None
    point: tuple[float, float, float]
    normal: tuple[float, float, float]
    speed: float


class Simulation:
    """A scene that runs as it does in the editor. `load`, `loads` and `build` make one.

    The same scene and the same calls give the same `hash`. Calls from several threads take turns.
    """

    def __init__(self, run: Run) -> None:
        if not isinstance(run, Run):
            raise TypeError("a Simulation is made by shoal.load, shoal.loads or shoal.build")
        self._run = run
        self._lock = threading.RLock()

    def __repr__(self) -> str:
        return f"<shoal.Simulation of {len(self.objects)} objects, at frame {self.frame}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        with self._lock:
            return _from_snapshot, (self._run.snapshot(),)

    def __copy__(self) -> Simulation:
        return self.copy()

    def __deepcopy__(self, _memo: object) -> Simulation:
        return self.copy()

    @property
    def frame(self) -> int:
        """The number of frames that have been stepped."""
        with self._lock:
            return self._run.frame()

    @property
    def time(self) -> float:
        """The time since frame 0, in seconds."""
        with self._lock:
            return self._run.time()

    @property
    def hash(self) -> str:
        """The `state_hash` of `shoal-cli run`, as sixteen hexadecimal digits."""
        with self._lock:
            return self._run.hash()

    @property
    def objects(self) -> list[str]:
        """The names of the objects, in the scene's order."""
        with self._lock:
            return self._run.objects()

    def step(self, frames: int = 1) -> None:
        """Advances the run. It releases the GIL, and Ctrl+C stops it between two frames."""
        with self._lock:
            self._run.step(operator.index(frames))

    def reset(self) -> None:
        """Returns to frame 0 of the scene as it was loaded, and forgets all changes."""
        with self._lock:
            self._run.reset()

    def copy(self) -> Simulation:
        """Returns a run that goes on exactly as this one would, and apart from it."""
        with self._lock:
            return Simulation(self._run.copy())

    def set_threads(self, threads: int) -> None:
        """Sets how many threads the run may use. With 0 it uses one per core. No result changes."""
        with self._lock:
            self._run.set_threads(threads)

    def get(self, name: str, key: str) -> Any:
        """Returns a key of an object or of "world". The key may be a path such as "gravity[1]"."""
        with self._lock:
            return json.loads(self._run.get(name, key))

    def set(self, name: str, key: str, value: object) -> None:
        """Changes a key from the current frame on. An invalid value changes nothing."""
        with self._lock:
            self._run.set(name, key, to_json(value))

    def apply(self, event: Mapping[str, object]) -> None:
        """Applies any event that a scene file can hold, given without its "frame"."""
        with self._lock:
            self._run.apply(to_json(event))

    def bodies(self, name: str) -> Bodies:
        """Returns copies of an object's bodies, in the order of their ids."""
        table = self._table(name)
        return Bodies(table[:, 0].astype(np.int64), table[:, 1:4].copy(), table[:, 4:7].copy(),
                      table[:, 7].copy(), table[:, 8].copy())

    def positions(self, name: str) -> Floats:
        """Returns a copy of the positions of an object's bodies, as an array of n x 3."""
        return self._table(name)[:, 1:4].copy()

    def velocities(self, name: str) -> Floats:
        """Returns a copy of the velocities of an object's bodies, as an array of n x 3."""
        return self._table(name)[:, 4:7].copy()

    def set_positions(self, name: str, positions: ArrayLike) -> None:
        """Moves the bodies of particles, a spring mesh, a cloth or a flock. It takes n x 3.

        Pinned nodes move too, and stay where they are put.
        """
        with self._lock:
            self._run.set_positions(name, floats_of(positions, "positions", (None, 3)))

    def set_velocities(self, name: str, velocities: ArrayLike) -> None:
        """Does the same for their velocities."""
        with self._lock:
            self._run.set_velocities(name, floats_of(velocities, "velocities", (None, 3)))

    def placement(self, name: str) -> Placement:
        """Returns where an object's groups, motion and animation have taken it."""
        with self._lock:
            position, axes = self._run.placement(name)
        return Placement(np.array(position), np.array(axes).T.copy())

    def impacts(self) -> list[Impact]:
        """Returns the impacts of the last frame that was stepped, in the order of their times."""
        with self._lock:
            return [Impact(*fields) for fields in self._run.impacts()]

    def metric(self, name: str, metric: str) -> float | None:
        """Returns a metric, such as a flock's "arrived", or None while it has no value."""
        with self._lock:
            return self._run.metric(name, metric)

    def inspect(self, name: str) -> dict[str, Any]:
        """Returns what `shoal-cli inspect` prints: an object's metrics, or a probe's results."""
        with self._lock:
            return dict(json.loads(self._run.inspect(name)))

    def warnings(self) -> list[str]:
        """Returns the warnings about the scene, and about objects that cannot work as intended."""
        with self._lock:
            return self._run.warnings()

    def save(self, path: FileName) -> None:
        """Writes a .shoal file that plays this run from frame 0, with every change as an event.

        An existing file is replaced only once the new one is whole.
        """
        target = Path(path).resolve()
        with self._lock:
            text = self._run.scene_text(str(target.parent))
        try:
            with tempfile.TemporaryDirectory(dir=target.parent) as folder:
                draft = Path(folder, target.name)
                draft.write_bytes(text.encode())
                draft.replace(target)
        except OSError as error:
            raise Error(f"{os.fspath(path)}: cannot be written: {error.strerror}") from None

    def open_in_editor(self, path: FileName | None = None) -> subprocess.Popen[bytes]:
        """Saves the run, by default in a temporary folder, and starts the editor on that file."""
        editor = shutil.which("shoal")
        if editor is None:
            raise Error('the editor, "shoal", is not on the PATH')
        target = Path(path or Path(tempfile.mkdtemp(prefix="shoal-"), "run.shoal")).resolve()
        self.save(target)
        return subprocess.Popen([editor, target], start_new_session=True)

    def _table(self, name: str) -> Floats:
        with self._lock:
            return np.frombuffer(self._run.bodies(name), np.float64).reshape(-1, 9)


def _from_snapshot(snapshot: str) -> Simulation:
    return Simulation(Run.from_snapshot(snapshot))


def _started(run: Run) -> Simulation:
    for warning in run.warnings():
        warnings.warn(warning, stacklevel=3)
    return Simulation(run)


def load(path: FileName) -> Simulation:
    """Starts a .shoal file, or "example:NAME"."""
    return _started(Run.from_file(os.fspath(path)))


def loads(text: str, folder: FileName = ".") -> Simulation:
    """Starts the text of a .shoal file. Relative names of mesh files start from `folder`."""
    return _started(Run.from_text(text, os.fspath(folder)))


def build(scene: Mapping[str, object], folder: FileName = ".") -> Simulation:
    """Starts a scene with the keys of a .shoal file, which needs no "format" and "version"."""
    text = to_json({"format": "shoal-scene", "version": 2, **scene})
    return _started(Run.from_text(text, os.fspath(folder)))
