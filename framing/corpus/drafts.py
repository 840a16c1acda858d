"""Output that appears only when whole, and that an interrupted run takes up where it stopped.

Work under way is kept in a hidden folder by the output: the draft, and a checkpoint of how much of it is good.
"""

import contextlib
import json
import os
import shutil
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from framing.atomic import publish, write_atomically
from framing.errors import FramingError

CHECKPOINT_FORMAT = 1
ERROR_SUFFIX = ".error"


@dataclass
class Checkpoint:
    # Hashes of the command with all that decides its output, and of its input.
    job: str
    input: str
    # The length of a draft file. Whatever lies beyond it was written after the checkpoint.
    size: int = 0
    counts: dict[str, int] = field(default_factory=dict)
    # All is written, and the draft is being moved into place; in place, the input no longer has its hash.
    publishing: bool = False
    format_version: int = CHECKPOINT_FORMAT


class Draft:
    def __init__(self, target: Path, work: Path, start: Checkpoint) -> None:
        self._target, self._work = target, work
        self._draft = work / "draft"
        saved = self._saved()
        self.resumed = saved is not None and self._continues(saved, start)
        self.discarded = saved is not None and not self.resumed
        self.checkpoint = saved if saved and self.resumed else start
        if not self.resumed:
            self._clear()
        elif self._draft.is_file():
            os.truncate(self._draft, self.checkpoint.size)

    def append(self, content: bytes) -> None:
        with self._draft.open("ab") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            self.checkpoint.size = file.tell()

    def add_file(self, name: str, content: bytes) -> None:
        write_atomically(self._draft / name, content)

    def save(self) -> None:
        write_atomically(self._work / "checkpoint.json", json.dumps(asdict(self.checkpoint)))

    def publish(self) -> None:
        self.checkpoint.publishing = True
        self.save()
        if self._draft.is_file():
            publish(self._draft, self._target)
        for parent, _, names in os.walk(self._draft):
            folder = self._target / Path(parent).relative_to(self._draft)
            folder.mkdir(parents=True, exist_ok=True)
            # A name with a leading dot is a write that a kill cut short.
            for name in (name for name in names if not name.startswith(".")):
                (folder / f"{name}{ERROR_SUFFIX}").unlink(missing_ok=True)
                publish(Path(parent, name), folder / name)
        self._clear()

    def _saved(self) -> Checkpoint | None:
        try:
            return Checkpoint(**json.loads((self._work / "checkpoint.json").read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def _continues(self, saved: Checkpoint, start: Checkpoint) -> bool:
        if (saved.format_version, saved.job) != (start.format_version, start.job):
            return False
        is_whole = self._draft.exists() and self._draft.stat().st_size >= saved.size
        return saved.publishing or (saved.input == start.input and is_whole)

    def _clear(self) -> None:
        (self._work / "checkpoint.json").unlink(missing_ok=True)
        if self._draft.is_dir():
            shutil.rmtree(self._draft)
        self._draft.unlink(missing_ok=True)


@contextlib.contextmanager
def open_draft(output: Path, start: Checkpoint) -> Iterator[Draft]:
    target = output.resolve()
    # Inside a folder that exists, since it may be a mount point or lie in one that the user cannot write to.
    inner = target / ".framing.partial"
    beside = target.with_name(f".{target.name[:200]}.partial")
    work = inner if target.is_dir() and not beside.exists() else beside
    work.mkdir(parents=True, exist_ok=True)
    lock = FileLock(work / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise FramingError(f"another run is writing {output}: wait for it, or choose another output") from None
    try:
        yield Draft(target, work, start)
    finally:
        is_needed = (work / "checkpoint.json").exists()
        lock.release()
        if not is_needed:
            shutil.rmtree(work, ignore_errors=True)
