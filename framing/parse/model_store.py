"""Find the parser's model, and fetch it on the first run. Never imports spaCy."""

import hashlib
import importlib.util
import shutil
import sys
import tempfile
from pathlib import Path

from framing.errors import FramingError
from framing.parse import model_sources
from framing.parse.model_sources import FOLDER, NAME, VERSION, SourceError
from framing.paths import cache_folder

# The files that decide results. meta.json is left out because packagers edit it.
PINNED_FILES = (
    "attribute_ruler/patterns",
    "config.cfg",
    "lemmatizer/lookups/lookups.bin",
    "ner/cfg",
    "ner/model",
    "ner/moves",
    "parser/cfg",
    "parser/model",
    "parser/moves",
    "senter/cfg",
    "senter/model",
    "tagger/cfg",
    "tagger/model",
    "tok2vec/cfg",
    "tok2vec/model",
    "tokenizer",
    "vocab/key2row",
    "vocab/lookups.bin",
    "vocab/strings.json",
    "vocab/vectors",
    "vocab/vectors.cfg",
)
PINNED_HASH = "231e00aadcffcfbd420368ec90824fee875a766099e3d582e324041380ab5a95"


def find_model(model: str | None) -> Path:
    """The folder that holds config.cfg: of `model` if given, else of an installed, cached or newly fetched default."""
    if model is not None and (model != NAME or Path(model).is_dir()):
        return _named_model(model)
    package = _package_folder(NAME)
    if package and _is_complete(package / FOLDER):
        return package / FOLDER
    cached = cache_folder().absolute() / "models" / FOLDER
    if not _is_complete(cached):
        try:
            _fill_cache(cached)
        except OSError as error:
            raise FramingError(
                f"cannot keep the parser's model in {cached.parent} ({error.strerror or error}): "
                "set FRAMING_CACHE to a folder that you can write to"
            ) from error
    return cached


def _named_model(model: str) -> Path:
    path = Path(model).expanduser()
    folder = path if path.is_dir() else _package_folder(model)
    if folder is None:
        raise FramingError(f"the model {model} is neither a folder nor an installed package: check --model")
    # A model's package keeps the model itself one folder down.
    for config in (folder / "config.cfg", *sorted(folder.glob("*/config.cfg"))):
        if config.is_file():
            return config.parent.absolute()
    raise FramingError(f"{model} is not a spaCy model, as it has no config.cfg: check --model")


def _package_folder(name: str) -> Path | None:
    spec = importlib.util.find_spec(name) if name.isidentifier() else None
    return Path(spec.origin).parent if spec and spec.origin and spec.submodule_search_locations else None


def _is_complete(folder: Path) -> bool:
    return all((folder / name).is_file() for name in (*PINNED_FILES, "meta.json"))


def _hash_files(folder: Path) -> str:
    lines = (f"{hashlib.sha256((folder / name).read_bytes()).hexdigest()}  {name}\n" for name in PINNED_FILES)
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def _fill_cache(cached: Path) -> None:
    from filelock import FileLock

    cached.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(cached.parent / "fetch.lock"):
        if _is_complete(cached):  # Another process fetched it while this one waited.
            return
        for leftover in cached.parent.glob("partial-*"):
            shutil.rmtree(leftover, ignore_errors=True)
        failures = []
        for origin, fetch in model_sources.available():
            print(f"Getting the parser's model, {NAME} {VERSION}, from {origin}. This happens once.", file=sys.stderr)
            try:
                _fetch_into(cached, fetch)
            except SourceError as error:
                failures.append(f"{origin}: {error}")
            else:
                print(f"The model is kept in {cached}", file=sys.stderr)
                return
    causes = "; ".join(failures) or "FRAMING_MODEL_URL is off"
    raise FramingError(
        f"could not get the parser's model ({causes}). Run this again with a network, or copy "
        f"{model_sources.RELEASE} here and run: pip install --no-deps {FOLDER}.tar.gz"
    )


def _fetch_into(cached: Path, fetch: model_sources.Fetch) -> None:
    with tempfile.TemporaryDirectory(prefix="partial-", dir=cached.parent) as scratch:
        fetch(Path(scratch))
        arrived = next((config.parent for config in sorted(Path(scratch).rglob(f"{FOLDER}/config.cfg"))), None)
        if arrived is None or not _is_complete(arrived) or _hash_files(arrived) != PINNED_HASH:
            raise SourceError("the files do not match the pinned hash")
        shutil.rmtree(cached, ignore_errors=True)
        arrived.rename(cached)
