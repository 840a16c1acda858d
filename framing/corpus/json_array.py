"""A JSON array of records, read an item at a time."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from framing.corpus.json_text import DECODER, json_fault, parse_object
from framing.corpus.jsonl import JsonLine, JsonLines
from framing.corpus.records import MAX_RECORD_CHARACTERS
from framing.corpus.textfile import TextFile
from framing.errors import FramingError

_NOT_SPACE = re.compile(r"[^\s\x1a]")


def is_json_array(file: TextFile) -> bool:
    """Whether the file opens an array. JSON Lines whose first record is bad may do so too, and then has an object."""
    filled = (text for line in file.lines() if (text := line.text.strip()))
    if not (first := next(filled, "")).startswith("["):
        return False
    if not first.endswith("]"):
        return bool(re.match(r'\[\s*(?:$|[{"])', first))
    try:
        return not any(map(parse_object, islice(filled, 1)))
    except FramingError:
        return True


class JsonArray(JsonLines):
    """Past a fault of syntax the items cannot be told apart, so one refuses the file, before any work is done."""

    def _check_whole(self) -> None:
        objects = sum(not entry.error for entry in self._entries())
        if not objects:
            raise FramingError(f'{self.file.name} is a JSON array with no objects: write each as {{"text": "..."}}')
        super()._check_whole()

    def _entries(self) -> Iterator[JsonLine]:
        scanner = _ArrayScanner(self.file)
        scanner.expect("[")
        while scanner.peek() != "]":
            yield scanner.item()
            if scanner.peek() != "]":
                scanner.expect(",")
        scanner.expect("]")
        if scanner.peek():
            raise scanner.fault("more follows the array")


class _ArrayScanner:
    def __init__(self, file: TextFile) -> None:
        self._name, self._chunks = file.name, file.chunks()
        # The text in hand, where in the file it starts, and how far into it and the file's lines we are.
        self._text, self._start, self._at, self._line = "", 0, 0, 1

    def peek(self) -> str:
        """Move to the next character that is not a space, and give it."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            self._move(len(self._text))
            if not self._read_more():
                return ""
        self._move(found.start())
        return found[0]

    def expect(self, mark: str) -> None:
        if (found := self.peek()) != mark:
            raise self.fault(f"expecting '{mark}'" if found else "the array is not closed")
        self._at += 1

    def item(self) -> JsonLine:
        length = self._length_of_item()
        end = self._at + length
        entry = JsonLine.parse(self._line, self._start + self._at, self._text[self._at : end])
        self._move(end)
        return entry

    def fault(self, cause: str) -> FramingError:
        return FramingError(f"{self._name}:{self._line}: not a valid JSON array ({cause}): mend it there")

    def _length_of_item(self) -> int:
        # A number at the end of the text in hand would parse, and yet go on.
        if len(self._text) - self._at < 1000:
            self._read_more()
        while True:
            try:
                return DECODER.raw_decode(self._text, self._at)[1] - self._at
            except json.JSONDecodeError as error:
                is_full = len(self._text) - self._at > MAX_RECORD_CHARACTERS
                is_cut = error.msg.startswith("Unterminated") or len(self._text) - error.pos < 20
                if is_cut and is_full:
                    raise self.fault(f"an item is over the limit of {MAX_RECORD_CHARACTERS:,} characters") from None
                if not (is_cut and self._read_more()):
                    self._move(error.pos)
                    raise self.fault(json_fault(error)) from None
            except (ValueError, RecursionError):
                raise self.fault("an item has too long a number, or too many levels") from None

    def _move(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _read_more(self) -> bool:
        if chunk := next(self._chunks, ""):
            self._text, self._start, self._at = self._text[self._at :] + chunk, self._start + self._at, 0
        return bool(chunk)
