"""Find the parser's model, and fetch it on the first run. Never imports spaCy."""

import hashlib
import importlib.util
import json
import shutil
import sys
import tempfile
from pathlib import Path

from framing.errors import FramingError
from framing.parse import model_sources
from framing.parse.model_sources import DEFAULT, MODELS, TRANSFORMER, VERSION, PinnedModel, SourceError
from framing.paths import cache_folder

# The files that decide results, of which each model has some. meta.json is left out because packagers edit it.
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
    "transformer/cfg",
    "transformer/model",
    "vocab/key2row",
    "vocab/lookups.bin",
    "vocab/strings.json",
    "vocab/vectors",
    "vocab/vectors.cfg",
)


def find_model(model: str | None) -> Path:
    """The folder that holds config.cfg: one that `model` names, else an installed, cached or newly fetched model."""
    if model is not None and (model not in MODELS or Path(model).is_dir()):
        return _named_model(model)
    pinned = MODELS[model] if model else DEFAULT
    if package := _package_folder(pinned.name):
        # The default is of one version, as the figures are. A model that was asked for may be of any.
        if pinned is not DEFAULT:
            return _named_model(pinned.name)
        if (package / pinned.folder / "config.cfg").is_file():
            return package / pinned.folder
    if pinned is TRANSFORMER and not _package_folder("spacy_curated_transformers"):
        raise FramingError(f'{pinned.name} needs an extra: run pip install ".[trf]" in a clone of the project')
    cached = cache_folder().absolute() / "models" / pinned.folder
    if not _is_intact(cached, pinned):
        try:
            _fill_cache(cached, pinned)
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


def _is_intact(folder: Path, model: PinnedModel) -> bool:
    """Checked at every start, since damaged weights load without complaint and give another parse."""
    try:
        meta = json.loads((folder / "meta.json").read_bytes())
        return f"en_{meta['name']}-{meta['version']}" == model.folder and _hash_files(folder) == model.sha256
    except (OSError, ValueError, LookupError, TypeError):
        return False


def _hash_files(folder: Path) -> str:
    lines = hashlib.sha256()
    for name in PINNED_FILES:
        if (folder / name).is_file():
            with (folder / name).open("rb") as file:
                lines.update(f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {name}\n".encode())
    return lines.hexdigest()


def _fill_cache(cached: Path, model: PinnedModel) -> None:
    from filelock import FileLock

    cached.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(cached.parent / "fetch.lock"):
        if _is_intact(cached, model):  # Another process fetched it while this one waited.
            return
        if cached.exists():
            print(f"The model in {cached} is damaged.", file=sys.stderr)
        for leftover in cached.parent.glob("partial-*"):
            shutil.rmtree(leftover, ignore_errors=True)
        failures = []
        for origin, fetch in model_sources.available(model):
            what = f"{model.name} {VERSION} ({model.megabytes} MB)"
            print(f"Getting the parser's model, {what}, from {origin}. This happens once.", file=sys.stderr)
            try:
                _fetch_into(cached, model, fetch)
            except SourceError as error:
                failures.append(f"{origin}: {error}")
            else:
                print(f"The model is kept in {cached}", file=sys.stderr)
                return
    causes = "; ".join(failures) or "FRAMING_MODEL_URL is off"
    raise FramingError(
        f"could not get the parser's model ({causes}). Run this again with a network, or copy "
        f"{model.release} here and run: pip install --no-deps {model.folder}.tar.gz"
    )


def _fetch_into(cached: Path, model: PinnedModel, fetch: model_sources.Fetch) -> None:
    with tempfile.TemporaryDirectory(prefix="partial-", dir=cached.parent) as scratch:
        fetch(Path(scratch))
        arrived = next((config.parent for config in sorted(Path(scratch).rglob(f"{model.folder}/config.cfg"))), None)
        if arrived is None or not _is_intact(arrived, model):
            raise SourceError("the files do not match the pinned hash")
        shutil.rmtree(cached, ignore_errors=True)
        arrived.rename(cached)
