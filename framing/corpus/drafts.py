"""Output that appears only when whole, and that an interrupted run takes up where it stopped.

Work under way is kept in a hidden folder by the output: the draft, and a checkpoint of how much of it is good.
"""

import contextlib
import errno
import hashlib
import json
import os
import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from framing.atomic import ChangedMeanwhile, file_digest, publish, write_atomically
from framing.errors import FramingError

CHECKPOINT_FORMAT = 2
ERROR_SUFFIX = ".error"


@dataclass
class Checkpoint:
    # Hashes of the command with all that decides its output, and of its input.
    job: str
    input: str
    # The length of the file that the draft adds to. Whatever lies beyond it was written after the checkpoint.
    size: int = 0
    counts: dict[str, int] = field(default_factory=dict)
    # All is written, and the draft is being moved into place.
    publishing: bool = False
    # The hash of a finished file, by which it is known once it has been moved.
    output: str | None = None
    format_version: int = CHECKPOINT_FORMAT


class Draft(ABC):
    def __init__(self, target: Path, work: Path, start: Checkpoint) -> None:
        self._target, self._work = target, work
        self._draft = work / "draft"
        saved = self._saved()
        is_same_job = saved and (saved.format_version, saved.job) == (start.format_version, start.job)
        self.resumed = bool(saved and is_same_job and self._continues(saved, start))
        self.discarded = None if self.resumed else saved
        self.checkpoint = saved if saved and self.resumed else start
        if not self.resumed:
            self._discard()
        elif self._log.is_file() and not self.checkpoint.publishing:
            os.truncate(self._log, self.checkpoint.size)

    def append(self, pieces: Iterable[bytes]) -> None:
        with self._log.open("ab") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
            self.checkpoint.size = file.tell()

    def save(self) -> None:
        write_atomically(self._work / "checkpoint.json", json.dumps(asdict(self.checkpoint)))

    def publish(self) -> list[str]:
        """Returns a message for each file that is left as it was."""
        self.checkpoint.publishing = True
        self.checkpoint.output = self.checkpoint.output or file_digest(self._draft)
        self.save()
        messages = self._move()
        # The checkpoint goes last: without it, a second run in place would rewrite the rewrite.
        self._remove_draft()
        (self._work / "checkpoint.json").unlink()
        return messages

    @abstractmethod
    def _move(self) -> list[str]: ...

    @property
    def _log(self) -> Path:
        """The file that `append` adds to."""
        return self._work / "listing"

    def _continues(self, saved: Checkpoint, start: Checkpoint) -> bool:
        size = self._log.stat().st_size if self._log.is_file() else 0
        return saved.input == start.input and self._draft.exists() and size >= saved.size

    def _saved(self) -> Checkpoint | None:
        try:
            return Checkpoint(**json.loads((self._work / "checkpoint.json").read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return None

    def _discard(self) -> None:
        (self._work / "checkpoint.json").unlink(missing_ok=True)
        self._remove_draft()
        self._log.unlink(missing_ok=True)

    def _remove_draft(self) -> None:
        if self._draft.is_dir():
            shutil.rmtree(self._draft)
        elif self._draft.exists():
            self._draft.unlink()


class FileDraft(Draft):
    """`is_unchanged` is given for a run in place, and says whether the file is still the one that was read."""

    def __init__(self, target: Path, work: Path, start: Checkpoint, is_unchanged: Callable[[], bool] | None) -> None:
        self._is_unchanged = is_unchanged
        super().__init__(target, work, start)

    @property
    def _log(self) -> Path:
        return self._draft

    def _continues(self, saved: Checkpoint, start: Checkpoint) -> bool:
        if saved.publishing and not self._draft.exists():
            is_same_input = self._is_unchanged is not None or saved.input == start.input
            return is_same_input and file_digest(self._target) == saved.output
        return super()._continues(saved, start)

    def _move(self) -> list[str]:
        try:
            if self._draft.exists():
                _move_file(self._draft, self._target, self._is_unchanged)
        except ChangedMeanwhile:
            self._discard()
            raise
        return []


class FolderDraft(Draft):
    def add_file(self, name: str, content: bytes) -> None:
        write_atomically(self._draft / name, content)

    def _move(self) -> list[str]:
        for parent, _, names in os.walk(self._draft):
            folder = self._target / Path(parent).relative_to(self._draft)
            folder.mkdir(parents=True, exist_ok=True)
            # A name with a leading dot is a write that a kill cut short.
            for name in (name for name in names if not name.startswith(".")):
                (folder / f"{name}{ERROR_SUFFIX}").unlink(missing_ok=True)
                _move_file(Path(parent, name), folder / name)
        return []


class InPlaceFolderDraft(Draft):
    """Lists each article with its hashes before and after, and replaces only one that still has the first."""

    def __init__(self, target: Path, work: Path, start: Checkpoint, articles: Callable[[], Iterable[Path]]) -> None:
        self._articles = articles
        super().__init__(target, work, start)

    def add_files(self, files: Iterable[tuple[str, bytes | None, bytes | None]]) -> None:
        """Each article's name, content and rewrite. One that failed has neither."""
        self._draft.mkdir(exist_ok=True)
        lines = []
        for name, old, new in files:
            if new is not None and new != old:
                write_atomically(self._draft / name, new)
            hashes = [None if content is None else hashlib.sha256(content).hexdigest() for content in (old, new)]
            lines.append(f"{json.dumps([name, *hashes])}\n".encode())
        self.append(lines)

    def _continues(self, saved: Checkpoint, start: Checkpoint) -> bool:
        # Some of the articles are rewrites by now, so starting again would rewrite those twice.
        return (saved.publishing and self._log.is_file()) or super()._continues(saved, start)

    def _move(self) -> list[str]:
        messages, listed = [], set()
        with self._log.open("rb") as listing:
            for name, old, new in map(json.loads, listing):
                listed.add(name)
                try:
                    if new:
                        self._replace(name, old, new)
                except ChangedMeanwhile as error:
                    messages.append(str(error))
        added = (self._target / name for name in self._articles() if name.as_posix() not in listed)
        return messages + [
            f"{path} came after the run began, so it is not rewritten: run the command on it" for path in added
        ]

    def _replace(self, name: str, old: str, new: str) -> None:
        # A link stays a link.
        draft, target = self._draft / name, (self._target / name).resolve()
        if file_digest(target) == new:
            return
        if not draft.exists():
            raise ChangedMeanwhile(target)
        _move_file(draft, target, lambda: file_digest(target) == old)


def _move_file(draft: Path, target: Path, is_unchanged: Callable[[], bool] | None = None) -> None:
    # An earlier try may have given the draft the permissions of a file that is read-only.
    if not os.access(draft, os.W_OK):
        draft.chmod(0o600)
    try:
        publish(draft, target, is_unchanged)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # A link or a mount point has led to another disk.
        write_atomically(target, draft.read_bytes(), is_unchanged)
        draft.unlink()


@contextlib.contextmanager
def work_folder(output: Path) -> Iterator[Path]:
    """The hidden folder for the draft of `output`. It is locked, and it stays only if it holds a checkpoint."""
    target = output.resolve()
    # Inside a folder that exists, since it may be a mount point or lie in one that the user cannot write to.
    inner = target / ".framing.partial"
    beside = target.with_name(f".{target.name[:200]}.partial")
    work = inner if target.is_dir() and not beside.exists() else beside
    # Private, as the input may be.
    work.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(work / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise FramingError(f"another run is writing {output}: wait for it, or choose another output") from None
    try:
        yield work
    finally:
        is_needed = (work / "checkpoint.json").exists()
        lock.release()
        if not is_needed:
            shutil.rmtree(work, ignore_errors=True)
