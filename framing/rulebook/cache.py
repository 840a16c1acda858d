"""Keep compiled data in the user's cache folder. A missing, broken or read-only cache only costs time."""

import contextlib
import gc
import pickle
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from framing.paths import cache_folder

T = TypeVar("T")
_FILES_KEPT = 24


def cached(key: str, build: Callable[[], T]) -> T:
    path = cache_folder() / "compiled" / f"{key}.pickle"
    with contextlib.suppress(Exception):
        return cast(T, _load(path))
    value = build()
    with contextlib.suppress(OSError):
        _store(path, value)
    return value


def _load(path: Path) -> object:
    # With spaCy in memory, the collections that so many new objects trigger cost more than the loading.
    collecting = gc.isenabled()
    gc.disable()
    try:
        value = pickle.loads(path.read_bytes())
    finally:
        if collecting:
            gc.enable()
    with contextlib.suppress(OSError):
        path.touch()
    return value


def _store(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        pickle.dump(value, file)
    Path(file.name).replace(path)
    for stale in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[:-_FILES_KEPT]:
        stale.unlink()
