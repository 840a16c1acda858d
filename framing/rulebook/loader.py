"""Find the rule files, and compile them unless the cache has their hash."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from framing.errors import FramingError
from framing.paths import data_folder
from framing.rulebook.cache import cached
from framing.rulebook.model import Rulebook

MAX_FILE_BYTES = 5_000_000
_Files = dict[str, bytes]


def load_rulebook(folders: Sequence[str | os.PathLike[str]] = ()) -> Rulebook:
    """Our lexicons and rules, with each of the user's folders (or single files) laid over them in turn."""
    ours: _Files = {}
    for name in ("lexicons", "rules"):
        ours |= read_rule_files(data_folder(name), shown_from=data_folder(name).parent)
    layers = [ours, *(read_rule_files(Path(folder)) for folder in folders)]
    # Line ends and file names are left out, so that the same rules sign alike on every machine.
    digest = _hash(content.replace(b"\r\n", b"\n") for layer in layers for content in (*layer.values(), b""))
    code = (path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    key = _hash([digest.encode(), *code, *(os.fsencode(name) for layer in layers for name in layer)])
    return cached(f"rules-{key}", lambda: _compile(layers, digest))


def _compile(layers: list[_Files], digest: str) -> Rulebook:
    from framing.rulebook.compiler import compile_rulebook
    from framing.rulebook.nodes import parse

    return compile_rulebook([[parse(content, name) for name, content in layer.items()] for layer in layers], digest)


def _hash(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def read_rule_files(folder: Path, shown_from: Path | None = None) -> _Files:
    if not folder.exists():
        raise FramingError(f"{folder}: no such folder of rules; check the path given to --rules")
    paths = [folder] if folder.is_file() else [path for path in folder.rglob("*") if _is_rule_file(path)]
    if not paths:
        raise FramingError(f"{folder}: no .yaml files in this folder; check the path given to --rules")
    files = {}
    for path in sorted(paths, key=Path.as_posix):
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise FramingError(f"{path}: over the limit of {MAX_FILE_BYTES:,} bytes a rule file; split it")
            files[path.relative_to(shown_from).as_posix() if shown_from else str(path)] = path.read_bytes()
        except OSError as error:
            raise FramingError(f"{path}: cannot be read: {error.strerror}") from None
    return files


def _is_rule_file(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")
