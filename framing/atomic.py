"""Files that appear whole or not at all."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from framing.errors import FramingError


class ChangedMeanwhile(FramingError):
    """The file to be replaced is no longer the one that was read."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} changed after it was read, so it is left as it is: run the command on it again")


@contextmanager
def atomic_file(path: Path, is_unchanged: Callable[[], bool] | None = None) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` if the block ends well. Missing folders are made."""
    with writing(path):
        if is_stream(path):
            with path.open("wb") as file:
                yield file
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                yield file
            publish(draft, target, is_unchanged)
        finally:
            draft.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes | str, is_unchanged: Callable[[], bool] | None = None) -> None:
    """Text is written as UTF-8."""
    with atomic_file(path, is_unchanged) as file:
        file.write(content.encode(errors="backslashreplace") if isinstance(content, str) else content)


def publish(draft: Path, target: Path, is_unchanged: Callable[[], bool] | None = None) -> None:
    """Put a finished file in the place of `target`, whose permissions, owner and extended attributes it keeps.

    `is_unchanged` is asked last of all, after the slow steps, so that a file saved in the meantime is not lost.
    """
    with draft.open("ab") as file:
        os.fsync(file.fileno())
    if target.exists():
        if hasattr(os, "chown"):
            with suppress(OSError):  # Only root may give a file away.
                os.chown(draft, target.stat().st_uid, target.stat().st_gid)
        shutil.copystat(target, draft)
        os.utime(draft)
    if is_unchanged and not is_unchanged():
        raise ChangedMeanwhile(target)
    draft.replace(target)


def file_digest(path: Path) -> str | None:
    """The SHA-256 of a file; None if there is no such file."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_stream(path: Path) -> bool:
    """Whether `path` is a device or a pipe, which must be written to and never replaced."""
    return path.exists() and not path.is_file() and not path.is_dir()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into a message for the user."""
    if path.is_dir():
        raise FramingError(f"cannot write {path}, as it is a folder: name a file")
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise FramingError(f"cannot write {path} ({cause}): choose another place for the output") from error
