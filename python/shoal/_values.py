"""Converts between Python's values and the JSON and buffers of the compiled module."""

from __future__ import annotations

import json
import os
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._core import Error

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Cells = NDArray[np.int32]
Terrain = NDArray[np.uint8]

_Item = TypeVar("_Item", bound=np.generic)


def _plain(value: object) -> object:
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(f"a value of type {type(value).__name__} cannot be given; only numbers, "
                    "text, lists and dicts can, and a formula is text")


def to_json(value: object) -> str:
    """Returns JSON in which NumPy's arrays and numbers stand as plain ones."""
    try:
        return json.dumps(value, default=_plain, allow_nan=False, ensure_ascii=False)
    except (TypeError, ValueError) as error:
        raise Error(str(error)) from None


def array_of(buffer: bytes, kind: type[_Item], shape: tuple[int, ...]) -> NDArray[_Item]:
    """Returns an array that owns its data."""
    return np.frombuffer(buffer, kind).reshape(shape).copy()


def floats_of(values: ArrayLike, name: str, shape: tuple[int | None, ...] | None = None) -> Floats:
    """Returns a contiguous array. In `shape`, None stands for any length."""
    try:
        array = np.array(values, dtype=np.float64, order="C")
    except (TypeError, ValueError):
        raise Error(f"{name} must be an array of numbers") from None
    if shape is None:
        return array
    if array.shape == (0,) and not shape[0]:
        array = array.reshape([length or 0 for length in shape])
    if len(shape) != array.ndim or any(a not in (None, b) for a, b in zip(shape, array.shape)):
        wanted = " x ".join("nm"[axis] if size is None else str(size)
                            for axis, size in enumerate(shape))
        found = " x ".join(map(str, array.shape)) or "one number"
        raise Error(f"{name} must have the shape {wanted}, found {found}")
    return array
