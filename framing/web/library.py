"""The bundled example articles."""

from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).with_name("examples")


class ExampleArticle(NamedTuple):
    subject: str
    title: str
    text: str


def load_examples() -> list[ExampleArticle]:
    """A file's name is its subject, and its first line its title."""
    return _load(_FOLDER)


def load_pair() -> list[ExampleArticle]:
    """Two stories of one event. A file's name is that of its outlet."""
    return _load(_FOLDER / "pair")


def _load(folder: Path) -> list[ExampleArticle]:
    files = sorted(folder.glob("*.txt"))
    texts = {file.stem.capitalize(): file.read_text(encoding="utf-8") for file in files}
    return [ExampleArticle(subject, text.partition("\n")[0], text) for subject, text in texts.items()]
