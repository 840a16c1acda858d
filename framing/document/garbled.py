"""Characters that were escaped or decoded wrongly before the article reached us, such as `&quot;` and `â€œ`."""

import html
import html.entities
import re
from functools import cache

from framing.document.conventions import pattern, words


@cache
def garbled_source() -> str:
    """A regular expression for what `restored` takes."""
    spellings = sorted(_spellings(), key=lambda spelling: (-len(spelling), spelling))
    guesses = (pattern(name).pattern for name in ("escaped", "lost_opening", "lost_closing", "lost_apostrophe"))
    return "|".join([*map(re.escape, spellings), *guesses])


def restored(garbled: re.Match[str]) -> str:
    """The character that was meant. What only looks like an escape, as in "R&D;", comes back as it is."""
    raw = garbled[0]
    if raw in _spellings():
        return _spellings()[raw]
    if raw.startswith("\\u"):
        return chr(int(raw[2:], 16))
    if raw.startswith("&"):
        name = re.sub(r"^&(?:amp;)*(?=.)", "", raw)
        return html.unescape(f"&{name}") if name[0] == "#" or name in html.entities.html5 else raw
    marks = {"lost_opening": "“", "lost_closing": "”", "lost_apostrophe": "’"}
    return next(mark for name, mark in marks.items() if pattern(name).match(garbled.string, garbled.start()))


@cache
def _spellings() -> dict[str, str]:
    """What becomes of each character's UTF-8 in the hands of a program that expects something else."""
    found: dict[str, str] = {}
    for character in sorted(words("garbled_marks") | words("garbled_letters") | {"\xa0"}):
        data = character.encode()
        once = _as_windows(data)
        spellings = [once, _as_windows(once.encode()), data.decode("latin-1")]
        if character in words("garbled_marks") and len(data) == 3:
            spellings += [data.decode(codec, "replace") for codec in ("mac-roman", "cp437", "cp850", "cp1251")]
            spellings += ["".join(map(form.format, data)) for form in ("\\x{:02x}", "={:02X}")]
            # Windows-1252 itself, read as Latin-1.
            spellings += [character.encode("cp1252").decode("latin-1")] * (character in "‘’“”–—")
        # Windows-1252 has no character for the last byte of a closing quotation mark.
        spellings += [lost.replace("\x9d", mark) for lost in spellings[:1] for mark in ("", "\ufffd", "?")]
        found |= dict.fromkeys(spellings, character)
    return found


def _as_windows(data: bytes) -> str:
    return "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in data)
