"""Colour, and users' text made safe for a terminal."""

import json
import os
import re
from enum import StrEnum
from typing import TextIO

# C0 and C1 controls but tab and line feed, the marks that reorder text on screen, and undecodable bytes.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Style(StrEnum):
    BOLD = "1"
    DIM = "2"
    RED = "31"
    GREEN = "32"
    YELLOW = "33"
    CYAN = "36"


def wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def printable(text: str) -> str:
    """`text` with each control character spelled out, as in \\x1b."""
    return _CONTROLS.sub(lambda control: control[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    return printable(" ".join(text.splitlines()))


def paint(text: str, style: Style, colour: bool) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if colour and text else text


def as_json(value: object) -> str:
    """Readable JSON that no terminal obeys, and in which no reader finds a stray line end."""
    text = json.dumps(value, ensure_ascii=False)
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def excerpt(text: str, width: int = 70) -> str:
    """`text` on one line, in quotation marks, with its middle left out if it is long."""
    text = " ".join(text.split())
    return printable(f'"{text}"' if len(text) <= width else f'"{text[: width - 25]} ... {text[-20:]}"')
