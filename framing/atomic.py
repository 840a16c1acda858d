"""Files that appear whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from framing.errors import FramingError


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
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
            publish(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes | str) -> None:
    """Text is written as UTF-8."""
    with atomic_file(path) as file:
        file.write(content.encode(errors="backslashreplace") if isinstance(content, str) else content)


def publish(draft: Path, target: Path) -> None:
    """Put a finished file in the place of `target`, whose permissions it keeps."""
    with draft.open("ab") as file:
        os.fsync(file.fileno())
    if target.exists():
        shutil.copymode(target, draft)
    draft.replace(target)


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
