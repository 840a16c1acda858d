"""Give the real command articles that are at or past the limits, under caps on memory and time.

python benchmarks/article_limits.py [CASE ...]

A file must be refused, or else its one good sentence must be rewritten. Time and peak memory are given as ratios to a
run on that sentence alone. Needs Linux.
"""

import argparse
import io
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from corpus_limits import ARTICLE, CLI, MILLION, REWRITE, run_capped

STORY = b"<p>%s</p>" % ARTICLE
SIZE = 20 * MILLION


class ArticleCase(NamedTuple):
    name: str
    content: Callable[[], bytes]
    status: int = 2


def filled(piece: bytes) -> bytes:
    return piece * (SIZE // len(piece))


def word_file(filling: bytes) -> bytes:
    """The example, with more at the start of its body."""
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(CLI.parent / "examples" / "article.docx") as example,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name in example.namelist():
            archive.writestr(name, example.read(name).replace(b"<w:body>", b"<w:body>" + filling))
    return packed.getvalue()


CASES = {
    "alone": ArticleCase("in.html", lambda: STORY, 0),
    "page-of-paragraphs": ArticleCase("in.html", lambda: filled(STORY)),
    "page-of-tags": ArticleCase("in.html", lambda: STORY + filled(b"<i></i>")),
    "page-of-one-paragraph": ArticleCase("in.html", lambda: b"<p>" + filled(b"word &amp; ")),
    "page-of-attributes": ArticleCase("in.html", lambda: STORY + b"<i %s>" % filled(b"a=b ")),
    "page-nested": ArticleCase("in.html", lambda: b"<div>" * 100_000 + STORY),
    "page-with-script": ArticleCase("in.html", lambda: STORY + b"<script>%s</script>" % filled(b"if (a<b) c(); "), 0),
    "page-with-picture": ArticleCase("in.html", lambda: STORY + b'<img src="data:,%s">' % filled(b"QUJD"), 0),
    "page-with-menu": ArticleCase("in.html", lambda: b"<nav>%s</nav>" % (b"<a href=/>A</a>" * 99_000) + STORY, 0),
    "text": ArticleCase("in.txt", lambda: filled(ARTICLE + b"\n")),
    "text-of-entities": ArticleCase("in.txt", lambda: filled(b"&quot;")),
    "markdown": ArticleCase("in.md", lambda: filled(b"*a* [b](c) ")),
    "word-of-paragraphs": ArticleCase(
        "in.docx", lambda: word_file(filled(b"<w:p><w:r><w:t>It met.</w:t></w:r></w:p>"))
    ),
    "word-of-empty-paragraphs": ArticleCase("in.docx", lambda: word_file(filled(b"<w:p/>"))),
    "word-unpacking": ArticleCase("in.docx", lambda: word_file(b" " * 10 * SIZE)),
    "file-60MB": ArticleCase("in.txt", lambda: filled(b"word ") * 3),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"some of {', '.join(CASES)}")
    alone, failures = None, 0
    for name in dict.fromkeys(["alone", *(parser.parse_args().cases or CASES)]):
        with tempfile.TemporaryDirectory() as scratch:
            case, path = CASES[name], Path(scratch, CASES[name].name)
            path.write_bytes(content := case.content())
            status, seconds, memory = run_capped(path)
            is_right = status == case.status and path.read_bytes() == (
                content if status else content.replace(ARTICLE, REWRITE)
            )
        alone, failures = alone or (seconds, memory), failures + (not is_right)
        ratios = f"time x{seconds / alone[0]:.1f} ({seconds:.1f} s), memory x{memory / alone[1]:.1f}"
        print(f"{name:24} status {status}, {ratios}: {'right' if is_right else 'WRONG'}", flush=True)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
