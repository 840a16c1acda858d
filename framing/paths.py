"""Where the bundled YAML and the user's cache live."""

import os
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).resolve().parent


def data_folder(name: str) -> Path:
    """`lexicons` or `rules`: inside the package in a wheel, beside it in a clone."""
    packaged = _PACKAGE / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name


def cache_folder() -> Path:
    """The folder for the parser's model and compiled rules. It may not exist yet."""
    return Path(os.environ.get("FRAMING_CACHE") or user_cache_path("framing"))
