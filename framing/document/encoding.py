"""Bytes to text and back. Articles and corpora are all decoded by way of `find_encoding`."""

import codecs
import re
from typing import NamedTuple

from charset_normalizer import from_bytes

from framing.document.checks import check_not_binary
from framing.errors import FramingError

# The UTF-32 mark begins like the UTF-16 one, so it comes first.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
# The library's measure of noise. Scripts in a page stay under it; UTF-16 read a byte at a time does not.
_MOST_NOISE = 2.0
# A byte order mark, curly mark or accented letter in UTF-8. Windows-1252 would accept and garble it.
_UTF_8_TEXT = re.compile(rb"\xef\xbb\xbf|\xe2\x80[\x90-\xbf]|\xc3[\xa0-\xbf]")
_DECLARATION = re.compile(rb"""<(?:meta\s[^<>]{0,300}?charset|\?xml\s[^<>]{0,60}?encoding)\s*=[\s"']*([\w-]+)""", re.I)
_DECLARED_WITHIN = 100_000
# Browsers read these labels as the larger encoding that grew out of each.
_AS_IN_BROWSERS = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
}


class Encoding(NamedTuple):
    codec: str = "utf-8"
    byte_order_mark: bytes = b""

    def encode(self, text: str, references: bool = False) -> bytes:
        """What the codec cannot hold becomes a character reference, or else the whole text becomes UTF-8."""
        try:
            return self.byte_order_mark + text.encode(self.codec, "xmlcharrefreplace" if references else "strict")
        except UnicodeEncodeError:
            return codecs.BOM_UTF8 + text.encode("utf-8", "surrogatepass")


UTF_8 = Encoding()


def decode(data: bytes, named: str | None = None, declared: str | None = None) -> tuple[str, Encoding]:
    """The text without its byte order mark, and the Encoding that gives the same bytes back."""
    encoding = find_encoding(data, named, declared)
    body = data[len(encoding.byte_order_mark) :]
    try:
        return body.decode(encoding.codec), encoding
    except UnicodeDecodeError as error:
        check_not_binary(body.decode(encoding.codec, "ignore"))
        line = body[: error.start].decode(encoding.codec).count("\n") + 1
        raise FramingError(
            f"line {line} has bytes that are not valid {encoding.codec}; "
            "save the file again as UTF-8, or name its encoding with --encoding"
        ) from None


def find_encoding(data: bytes, named: str | None = None, declared: str | None = None) -> Encoding:
    """A form of Unicode, else the encoding that the user `named`, else the one a page `declared`, else Windows-1252.

    `data` is a file, or whole lines from its start on. If it is damaged, this is the encoding to report that in.
    """
    others = [codec_named(named)] if named else [declared or "cp1252", "cp1252"]
    trusted = ["utf-8", *(codec for codec in others if named or codec != "cp1252" or not _UTF_8_TEXT.search(data))]
    # A short text with no zero byte would pass for Chinese in UTF-16.
    wide = ["utf-16", "utf-32", *(("utf-16-le", "utf-16-be") if b"\0" in data else ())]
    matches = from_bytes(data, threshold=_MOST_NOISE, cp_isolation=trusted + wide, preemptive_behaviour=False)
    fitting = [codec_named(name) for match in matches for name in match.could_be_from_charset]
    marked = [Encoding(codec, mark) for codec in _MARKED if data.startswith(mark := "\ufeff".encode(codec))]
    ranked = [*(codec for codec in trusted if codec in fitting), *fitting, others[0] if named else "utf-8"]
    return marked[0] if marked else Encoding(ranked[0])


def codec_named(name: str) -> str:
    """Python's name for an encoding of text."""
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise FramingError(f"unknown encoding '{name[:40]}'; give a name such as utf-8, cp1250 or gbk") from None
    return codecs.lookup(name).name.removesuffix("-sig")


def declared_encoding(page: bytes) -> str | None:
    """What a page's `<meta>` or XML declaration names, if that is an encoding that the declaration could be read in."""
    found = _DECLARATION.search(page, 0, _DECLARED_WITHIN)
    try:
        codec = codec_named(found[1].decode()) if found else None
    except FramingError:
        return None
    return _AS_IN_BROWSERS.get(codec, codec) if codec and "<meta".encode(codec) == b"<meta" else None
