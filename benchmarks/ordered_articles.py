"""Articles in their published order, for the scripts that fit and measure rank and order."""

import argparse
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from framing.corpus.folder import Folder
from framing.corpus.inputs import open_input
from framing.corpus.records import Field, Record, Schema, Text
from framing.document.files import read_bytes
from framing.document.model import BlockKind
from framing.errors import FramingError
from framing.pipeline.engine import Engine

HELD_OUT = 0.33


class Story(NamedTuple):
    title: str | None
    text: str


def read_stories(path: Path) -> list[Story]:
    """A folder of articles, or a .csv or .jsonl file with `text` and perhaps `title`."""
    schema = Schema((Field("text", "a field called `text`"),))
    with open_input(str(path)) as source:
        if source.kind == "folder":
            records = Folder([source.path], None, None).records()
        else:
            records = source.as_records(schema).records()
        stories = [_story(record) for record in records]
    if not stories:
        raise FramingError(f"{path} holds no articles; give a folder of articles, or a .csv or .jsonl file")
    return stories


def _story(record: Record) -> Story:
    if record.error:
        raise FramingError(f"{record.place}: {record.error}")
    article = record.articles[0]
    if not isinstance(article, Text):
        return Story(None, read_bytes(*article).text)
    titles = [record.fields[name] for name in Field("title", "").find(record.fields)]
    return Story(next((title for title in titles if isinstance(title, str)), None), article.content)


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
