"""Articles in their published order, for the scripts that fit and measure rank and order."""

import argparse
import csv
import json
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from framing.document.model import BlockKind
from framing.engine import Engine
from framing.errors import FramingError

HELD_OUT = 0.33


class Story(NamedTuple):
    title: str | None
    text: str


def read_stories(path: Path) -> list[Story]:
    """A folder of .txt and .md files, or a .csv or .jsonl file with `text` and perhaps `title`."""
    try:
        if path.is_dir():
            files = sorted(file for file in path.rglob("*") if file.suffix in (".txt", ".md"))
            stories = [Story(None, file.read_text(encoding="utf-8-sig")) for file in files]
        else:
            with path.open(encoding="utf-8-sig", newline="") as lines:
                rows = csv.DictReader(lines) if path.suffix == ".csv" else map(json.loads, filter(str.strip, lines))
                stories = [Story(row.get("title"), row["text"]) for row in rows]
        stories = [story for story in stories if story.text.strip()]
    except (OSError, ValueError, KeyError, AttributeError, csv.Error) as error:
        hint = "give a folder of UTF-8 .txt files, or a .csv or .jsonl file with a `text` field"
        raise FramingError(f"cannot read articles from {path} ({error!r}); {hint}") from error
    if not stories:
        raise FramingError(f"{path} holds no articles; give a folder of .txt files, or a .csv or .jsonl file")
    return stories


def split_stories(stories: list[Story], held_out: float, seed: int) -> tuple[list[Story], list[Story]]:
    """The stories to fit on, and those held out."""
    shuffled = random.Random(seed).sample(stories, len(stories))
    count = round(len(stories) * held_out)
    return shuffled[count:], shuffled[:count]


def sentences_of(story: Story, engine: Engine) -> list[str]:
    """The running text's whole sentences. A quotation of several stays in one piece."""
    pieces: list[str] = []
    for sentence in engine.parse(story.text).body:
        if sentence.starts_in_quotation and pieces:
            pieces[-1] += " " + sentence.text
        elif sentence.block.kind is BlockKind.PARAGRAPH:
            pieces.append(sentence.text)
    return [piece for piece in pieces if piece.rstrip("\"”’')").endswith((".", "!", "?"))]


def fitting_options(description: str | None) -> tuple[argparse.Namespace, dict[Path, tuple[list[Story], list[Story]]]]:
    """The command line of a fitting script, and each corpus that it names, split."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("articles", type=Path, nargs="+", help="folders of .txt files, or .csv or .jsonl with `text`")
    parser.add_argument("-o", "--output", type=Path, help="the file to write (default: standard output)")
    parser.add_argument("--held-out", type=float, default=HELD_OUT, help="the share of articles kept for tests")
    parser.add_argument("--rules", action="append", default=[], help="a folder of rules to lay over the bundled ones")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not 0 <= options.held_out <= 1:
        parser.error("--held-out must lie between 0 and 1")
    return options, {
        path: split_stories(read_stories(path), options.held_out, options.seed) for path in options.articles
    }


def write_weights(text: str, output: Path | None) -> None:
    if output:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(text, encoding="utf-8")
    else:
        print(text, end="")


def run_script(main: Callable[[], None]) -> None:
    try:
        main()
    except (FramingError, OSError) as error:
        print(f"{Path(sys.argv[0]).name}: {error}", file=sys.stderr)
        sys.exit(2)
