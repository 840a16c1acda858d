"""How the time to read and write back a file grows with its length: python benchmarks/readers.py"""

import io
import re
import sys
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from framing.document.files import read_bytes  # noqa: E402
from framing.document.model import Segment, Span  # noqa: E402

SENTENCE = "The board {} the budget of the ferry on Monday, and the residents objected. "
WORD_RUNS = '<w:r><w:t xml:space="preserve">{}</w:t></w:r>'
SMALL, LARGE = 500, 5000


def word_file(paragraphs: list[str]) -> bytes:
    body = "".join(f"<w:p>{WORD_RUNS.format(text)}</w:p>" for text in paragraphs)
    data = io.BytesIO()
    with zipfile.ZipFile(ROOT / "examples/article.docx") as example, zipfile.ZipFile(data, "w") as made:
        for name in example.namelist():
            made.writestr(name, re.sub("(?<=<w:body>).*(?=</w:body>)", body, example.read(name).decode()))
    return data.getvalue()


def article(suffix: str, sentences: int, per_paragraph: int) -> bytes:
    verb = {"md": "*slashed*", "html": "<em>slashed</em>"}.get(suffix, "slashed")
    paragraphs = [SENTENCE.format(verb) * per_paragraph] * (sentences // per_paragraph)
    if suffix == "docx":
        return word_file(paragraphs)
    return "\n\n".join(f"<p>{text}</p>" if suffix == "html" else text for text in paragraphs).encode()


def seconds(data: bytes, suffix: str) -> float:
    """The best of three times to read the file, replace a word in every sentence and write it."""
    times = []
    for _ in range(3):
        start = time.process_time()
        document = read_bytes(data, f"article.{suffix}")
        segments = []
        for match in re.finditer("slashed|(?:(?!slashed).)+", document.text, re.DOTALL):
            is_copy = match[0] != "slashed"
            segments.append(Segment(match[0] if is_copy else "cut", Span(*match.span()), is_copy))
        document.source.as_bytes(segments)
        times.append(time.process_time() - start)
    return min(times)


if __name__ == "__main__":
    print(f"time for {LARGE} sentences / time for {SMALL}")
    for suffix in ("txt", "md", "html", "docx"):
        for shape, whole in (("a paragraph a sentence", False), ("one paragraph", True)):
            small, large = (seconds(article(suffix, n, n if whole else 1), suffix) for n in (SMALL, LARGE))
            print(f"{suffix:5}{shape:24}{large / small:5.1f}   ({large:.2f} s)")
