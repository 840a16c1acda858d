"""The word lists and patterns of conventions.yaml."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def _conventions() -> Any:
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _expand(source: str) -> str:
    return re.sub(r"(?<!\?P)<([a-z]+)>", lambda piece: _expand(_conventions()["pieces"][piece[1]]), source)


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(_expand(_conventions()["patterns"][name]))


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(_conventions()["words"][name].split())
