"""Bytes to text and back."""

import codecs
from typing import NamedTuple

from framing.document.checks import check_not_binary
from framing.errors import FramingError

# The UTF-32 mark begins like the UTF-16 one, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le", "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32-be", "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16-le", "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16-be", "utf-16"),
    (codecs.BOM_UTF8, "utf-8", "utf-8-sig"),
)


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


def decode(data: bytes) -> tuple[str, str]:
    """The text without its byte order mark, and a name of its encoding that `open` takes."""
    text, encoding = decode_exactly(data)
    return text, next((name for mark, _, name in _MARKS if mark == encoding.byte_order_mark), encoding.codec)


def decode_exactly(data: bytes) -> tuple[str, Encoding]:
    """The text, and the Encoding that gives the same bytes back."""
    encoding = _find_encoding(data)
    body = data[len(encoding.byte_order_mark) :]
    try:
        return body.decode(encoding.codec), encoding
    except UnicodeDecodeError as error:
        check_not_binary(body.decode(encoding.codec, "replace"))
        line = body[: error.start].decode(encoding.codec).count("\n") + 1
        raise FramingError(
            f"line {line} has bytes that are not valid {encoding.codec}; save the file again as UTF-8"
        ) from None


def _find_encoding(data: bytes) -> Encoding:
    for mark, codec, _ in _MARKS:
        if data.startswith(mark):
            return Encoding(codec, mark)
    sample = data[:4096]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) * 0.3 and min(even, odd) < len(sample) * 0.05:
        return Encoding("utf-16-be" if even > odd else "utf-16-le")
    # UTF-8 with a few damaged bytes must not pass for Windows-1252: its quotation marks would be garbled.
    valid = data.decode("utf-8", "ignore")
    damaged = len(data) - len(valid.encode())
    return UTF_8 if damaged <= len(valid) - len(valid.encode("ascii", "ignore")) else Encoding("cp1252")
