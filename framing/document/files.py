"""Reading an article from a file or an upload, in whichever format it has."""

import os
import re
from dataclasses import replace
from pathlib import Path, PurePath

from framing.document.encoding import declared_encoding, decode
from framing.document.model import Document
from framing.document.plain import read_plain
from framing.errors import FramingError

MAX_FILE_BYTES = 50_000_000

_PLAIN = frozenset({".txt", ".text"})
_MARKDOWN = frozenset({".md", ".markdown", ".mdown"})
_HTML = frozenset({".html", ".htm", ".xhtml"})
ARTICLE_SUFFIXES = _PLAIN | _MARKDOWN | _HTML | {".docx"}

_REMEDY = "save it as plain text, Markdown, HTML or .docx"
_UNREAD_SIGNATURES = {
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
    b"\xd0\xcf\x11\xe0": "old or password-protected Office",
    b"\x1f\x8b": "gzip",
    b"bplist00": "web archive",
}
_UNREAD_SUFFIXES = {
    ".pdf": "PDF",
    ".rtf": "RTF",
    ".doc": "old Word (.doc)",
    ".odt": "OpenDocument",
    ".pages": "Pages",
    ".epub": "EPUB",
    ".xls": "Excel",
    ".xlsx": "Excel",
    ".pptx": "PowerPoint",
    ".mht": "web archive",
    ".mhtml": "web archive",
    ".eml": "e-mail",
    ".xml": "XML",
    ".tex": "LaTeX",
    ".zip": "zip",
}
_LOOKS_LIKE_HTML = re.compile(
    r"\s*<(?:!doctype html|!--|\?xml|(?:html|head|body|meta|title|article|main|section|div|p|h[1-6])[\s>])",
    re.IGNORECASE,
)
_LOOKS_LIKE_MARKDOWN = re.compile(
    r"\A(?:---|\+\+\+)\r?\n\w+ ?[:=]|^(?:#{1,6} \S|```|~~~|\[[^\]\n]{1,80}\]: )|\]\([^\s()]{1,500}[ )]"
    r"|(?<![\w*])(\*\*?|__?|`)\w[^*_`\n]{0,200}(?<! )\1(?![\w*])",
    re.MULTILINE,
)


def read_file(path: str | os.PathLike[str], encoding: str | None = None) -> Document:
    """Read a plain text, Markdown, HTML or Word file. `encoding` is for one that is not Unicode or Windows-1252."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise FramingError(f"{path}: no such file; check the path") from None
    except OSError as error:
        raise FramingError(f"{path}: cannot be read ({error.strerror}); give a file that you can open") from None
    return read_bytes(data, os.fspath(path), encoding)


def read_bytes(data: bytes, name: str, encoding: str | None = None) -> Document:
    """Read a file's content. The suffix of `name` tells the format; without a known one, the content does."""
    try:
        return _read(data, PurePath(name).suffix.lower(), encoding)
    except FramingError as error:
        raise FramingError(f"{'standard input' if name in ('', '-') else name}: {error}") from None


def _read(data: bytes, suffix: str, named_encoding: str | None) -> Document:
    if len(data) > MAX_FILE_BYTES:
        raise FramingError(f"the file is over the limit of {MAX_FILE_BYTES // 10**6} MB; save the article's text alone")
    unread = next((name for start, name in _UNREAD_SIGNATURES.items() if data.startswith(start)), None)
    if unread := unread or _UNREAD_SUFFIXES.get(suffix):
        raise FramingError(f"{unread} files are not read; {_REMEDY}")
    if data.startswith(b"PK\x03\x04") or (data and suffix == ".docx"):
        from framing.document.docx import read_docx

        return replace(read_docx(data), format="docx")
    sniff = suffix not in ARTICLE_SUFFIXES
    text, encoding = decode(data, named_encoding, declared_encoding(data) if sniff or suffix in _HTML else None)
    if text.strip() and (suffix in _HTML or (sniff and _LOOKS_LIKE_HTML.match(text))):
        from framing.document.html import read_html

        return replace(read_html(text, encoding), format="html")
    if suffix in _MARKDOWN or (sniff and _LOOKS_LIKE_MARKDOWN.search(text)):
        from framing.document.markdown import read_markdown

        return replace(read_markdown(text, encoding), format="markdown")
    return read_plain(text, encoding)
