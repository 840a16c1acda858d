"""The zip of XML parts that a .docx file is."""

import copy
import io
import posixpath
import zipfile
import zlib
from collections.abc import Mapping
from typing import Any

from lxml import etree

from framing.errors import FramingError

MAX_UNPACKED_BYTES = 100_000_000
MAX_XML_BYTES = 25_000_000
MAX_XML_TAGS = 1_000_000
MAX_PARAGRAPHS = 100_000

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

Element = Any

_BLOCKS = tuple(W + tag for tag in ("p", "tbl", "sdt", "customXml", "altChunk"))
_DAMAGED = "the file is not a readable .docx; open it in Word and save it again as a Word Document"


class Package:
    def __init__(self, data: bytes) -> None:
        self.data = data
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                self._entries = archive.infolist()
                _check_size(sum(entry.file_size for entry in self._entries), MAX_UNPACKED_BYTES, "the .docx")
                self._parts = {entry.filename: _unpack(archive, entry) for entry in self._entries}
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
            raise FramingError(_DAMAGED) from None
        self.main = self.related("", "officeDocument") or ""

    def xml(self, name: str) -> Element:
        """A fresh tree of one part."""
        _check_size(len(self._parts.get(name, b"")), MAX_XML_BYTES, "the text of the .docx")
        _check_count(self._parts.get(name, b"").count(b"<"), MAX_XML_TAGS, "tags")
        try:
            root = etree.fromstring(self._parts[name], etree.XMLParser(resolve_entities=False, no_network=True))
        except (KeyError, etree.XMLSyntaxError):
            raise FramingError(_DAMAGED) from None
        if root.getroottree().docinfo.doctype:
            raise FramingError(_DAMAGED)
        return root

    def body(self) -> Element:
        body = self.xml(self.main).find(W + "body")
        if body is None:
            raise FramingError(_DAMAGED)
        _check_count(sum(1 for _ in body.iter(W + "p")), MAX_PARAGRAPHS, "paragraphs")
        return body

    def related(self, part: str, kind: str) -> str | None:
        """The name of the part, such as `styles`, that another refers to."""
        folder, name = posixpath.split(part)
        relations = posixpath.join(folder, "_rels", name + ".rels")
        for relation in self.xml(relations) if relations in self._parts else ():
            target = posixpath.normpath(posixpath.join(folder, relation.get("Target", ""))).lstrip("/")
            if relation.get("Type", "").endswith("/" + kind) and target in self._parts:
                return str(target)
        return None

    def saved_with(self, trees: Mapping[str, Element]) -> bytes:
        """The file with some parts replaced. The others, their order and their dates stay."""
        parts = self._parts | {
            name: etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True, standalone=True)
            for name, root in trees.items()
        }
        saved = io.BytesIO()
        with zipfile.ZipFile(saved, "w") as archive:
            for name, entry in {entry.filename: entry for entry in self._entries}.items():
                archive.writestr(copy.copy(entry), parts[name])
        return saved.getvalue()


def block_beside(element: Element, before: bool = False) -> Element | None:
    """The next paragraph or table in the same container, past bookmarks and the like."""
    return next(element.itersiblings(*_BLOCKS, preceding=before), None)


def is_paragraph(element: Element | None) -> bool:
    return element is not None and element.tag == W + "p"


def _check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise FramingError(f"{what} unpacks past the limit of {limit // 10**6} MB; save the article's text alone")


def _check_count(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise FramingError(f"the .docx is over the limit of {limit:,} {what}; save the article's text alone")


def _unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or not entry.filename:
        raise FramingError(_DAMAGED)
    with archive.open(entry) as part:
        # A bounded read, because an entry may hold more than it declares.
        return part.read(entry.file_size + 1)
