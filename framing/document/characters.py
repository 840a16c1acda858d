"""One spelling for characters that look alike: line ends, spaces, accents and invisible marks."""

import re
import unicodedata
from collections.abc import Iterator

LINE_END = r"\r\r\n|\r\n|[\n\r\v\f\x85\u2028\u2029]"
# What a terminal leaves in text that was copied or piped from it.
_COLOUR_CODE = r"\x1b\[[\d;]{0,20}m"

_INVISIBLE = r"\x01-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
_UNUSUAL = re.compile(
    rf"(?P<line>(?!\n)(?:{LINE_END}))"
    r"|(?P<space>[\xa0\u2000-\u200a\u202f\u205f\u3000])"
    # Joiners mean something within an emoji or another script, and nothing beside ASCII.
    rf"|(?P<invisible>{_COLOUR_CODE}|[{_INVISIBLE}\xad]|(?<![^\0-\x7f])[\u200c\u200d]+|[\u200c\u200d](?![^\0-\x7f]))"
    r"|(?P<accented>\w[\u0300-\u036f]{1,8})"
    r"|(?P<hyphen>[\u2010\u2011])"
    r"|(?P<surrogate>[\ud800-\udfff])"
)
_CLEAN = {"line": "\n", "space": " ", "invisible": "", "hyphen": "-", "surrogate": "\ufffd"}


def clean_pieces(raw: str) -> Iterator[tuple[str, str]]:
    """Cut `raw` into (clean, raw) pairs. Where the two differ, the pair is one character as a reader sees it."""
    done = 0
    for match in _UNUSUAL.finditer(raw):
        if done < match.start():
            yield (usual := raw[done : match.start()]), usual
        yield _CLEAN.get(match.lastgroup or "", unicodedata.normalize("NFC", match[0])), match[0]
        done = match.end()
    if done < len(raw):
        yield (usual := raw[done:]), usual


def clean(raw: str) -> str:
    return "".join(text for text, _ in clean_pieces(raw))
