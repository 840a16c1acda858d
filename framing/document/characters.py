"""One spelling for characters that look alike: line ends, spaces, accents and invisible marks."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from framing.document.garbled import garbled_source, restored

LINE_END = r"\r\r\n|\r\n|[\n\r\v\f\x85\u2028\u2029]"
# What a terminal leaves in text that was copied or piped from it.
_COLOUR_CODE = r"\x1b\[[\d;]{0,20}m"

_INVISIBLE = r"\x01-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
_UNUSUAL = (
    rf"(?P<line>(?!\n)(?:{LINE_END}))"
    r"|(?P<space>[\xa0\u2000-\u200a\u202f\u205f\u3000])"
    # A space after a soft hyphen is where a line of a PDF ended.
    rf"|(?P<invisible>{_COLOUR_CODE}|(?<=\w)\xad (?=[a-z])|[{_INVISIBLE}\xad]"
    # Joiners mean something within an emoji or another script, and nothing beside ASCII.
    r"|(?<![^\0-\x7f])[\u200c\u200d]+|[\u200c\u200d](?![^\0-\x7f]))"
    r"|(?P<accented>\w[\u0300-\u036f]{1,8})"
    r"|(?P<ligature>[\ufb00-\ufb06])"
    r"|(?P<hyphen>[\u2010\u2011])"
    r"|(?P<surrogate>[\ud800-\udfff])"
)
# Nothing unusual starts with an ordinary character, unless an accent follows it. Looking first saves most of the time.
_WORTH_A_LOOK = r"(?=[^\n -%'-<>-\[\]-~]|.[\u0300-\u036f])"
_CLEAN = {"line": "\n", "space": " ", "invisible": "", "hyphen": "-", "surrogate": "\ufffd"}


@cache
def _unusual() -> re.Pattern[str]:
    return re.compile(f"{_WORTH_A_LOOK}(?:(?P<garbled>{garbled_source()})|{_UNUSUAL})")


def clean_pieces(raw: str) -> Iterator[tuple[str, str]]:
    """Cut `raw` into (clean, raw) pairs. Where the two differ, the pair is one character as a reader sees it."""
    done = 0
    for match in _unusual().finditer(raw):
        if done < match.start():
            yield (usual := raw[done : match.start()]), usual
        yield _cleaned(match), match[0]
        done = match.end()
    if done < len(raw):
        yield (usual := raw[done:]), usual


def _cleaned(match: re.Match[str]) -> str:
    if match.lastgroup == "garbled":
        meant = restored(match)
        return meant if meant == match[0] else clean(meant).replace("\n", " ")
    form = "NFKC" if match.lastgroup == "ligature" else "NFC"
    return _CLEAN.get(match.lastgroup or "", unicodedata.normalize(form, match[0]))  # type: ignore[arg-type]


def clean(raw: str) -> str:
    return "".join(text for text, _ in clean_pieces(raw))
