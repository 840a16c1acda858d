"""What a file's first bytes say of it, where its name says nothing or misleads."""

import re
from pathlib import PurePath

from framing.corpus.records import plain_name
from framing.errors import FramingError

HEAD_BYTES = 65_536
SPREADSHEET_SUFFIXES = frozenset({".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers"})
DATA_SUFFIXES = frozenset({".parquet", ".feather", ".arrow", ".sqlite"})
ARCHIVE_SUFFIXES = frozenset({".zip", ".bz2", ".xz", ".zst", ".7z", ".rar", ".tar", ".tgz"})

_IN_A_WORKBOOK = re.compile(rb"xl/work(?:book|sheets/)|opendocument\.spreadsheet")
_JSON_RECORD = re.compile(r'\s*(?:\[\s*\{\s*|\{[ \t]*)"[^"\n]*"[ \t]*:')
_COLUMN_NAME = re.compile(r'"?(?:\w[\w.:-]*(?: [\w.:-]+){0,2})?"?')
# These may open with a block of JSON, or with anything else.
_MARKUP_SUFFIXES = (".md", ".markdown", ".mdown", ".html", ".htm", ".xhtml", ".docx")


def check_can_be_read(head: bytes, name: str, suffix: str) -> None:
    """Refuse the files that often hold a corpus and that we do not read, each with its own remedy."""
    is_workbook = suffix != ".docx" and head.startswith(b"PK\x03\x04") and _IN_A_WORKBOOK.search(head)
    if is_workbook or suffix in SPREADSHEET_SUFFIXES:
        raise FramingError(f'{name} is a workbook: in Excel or its like, save the sheet as "CSV UTF-8", and give that')
    if suffix in DATA_SUFFIXES:
        raise FramingError(f"{name} is a {suffix} file, which is not read: export its records as CSV or JSON Lines")
    if suffix in ARCHIVE_SUFFIXES:
        raise FramingError(f"{name} is a {suffix} archive: unpack it, and give the file or folder that it holds")


def starts_as_json(head: bytes, is_expected: bool) -> bool:
    text = _ascii(head)
    return text.lstrip().startswith(("{", "[")) if is_expected else bool(_JSON_RECORD.match(text))


def check_not_records(content: bytes, name: str) -> None:
    """Refuse to take a file of records for one article, which would mix them up and edit their other fields."""
    head = content[:HEAD_BYTES]
    if PurePath(name).suffix.lower() in _MARKUP_SUFFIXES:
        return
    if kind := "jsonl" if starts_as_json(head, is_expected=False) else _kind_of_table(_ascii(head)):
        raise FramingError(
            f"{name} seems to hold records, and not one article: "
            f"give it with --input-format {kind}, or with --input-format text if it is an article"
        )


def _kind_of_table(text: str) -> str | None:
    header, _, rest = text.lstrip("\r\n").replace("\r", "\n").partition("\n")
    for separator in "\t,;":
        names = header.split(separator)
        is_header = len(names) > 1 and all(map(_COLUMN_NAME.fullmatch, names))
        if is_header and separator in rest and "text" in (plain_name(name.strip('"')) for name in names):
            return "tsv" if separator == "\t" else "csv"
    return None


def _ascii(head: bytes) -> str:
    """Enough of the text to see its syntax, whatever its encoding."""
    return head.replace(b"\0", b"").decode("ascii", "ignore")
