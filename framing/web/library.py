"""The bundled example articles."""

from pathlib import Path
from typing import NamedTuple


class ExampleArticle(NamedTuple):
    subject: str
    title: str
    text: str


def load_examples() -> list[ExampleArticle]:
    """A file's name is its subject, and its first line its title."""
    files = sorted(Path(__file__).with_name("examples").glob("*.txt"))
    texts = {file.stem.capitalize(): file.read_text(encoding="utf-8") for file in files}
    return [ExampleArticle(subject, text.partition("\n")[0], text) for subject, text in texts.items()]
