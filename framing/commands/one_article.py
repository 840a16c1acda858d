"""Run a command on one article."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from framing.atomic import write_atomically
from framing.commands.streams import note
from framing.corpus.inputs import NamedInput
from framing.corpus.job import Job, Worker
from framing.corpus.records import Record
from framing.errors import FramingError
from framing.pipeline.result import Result
from framing.report.terminal import printable, wants_colour

_PAGES = (".html", ".htm", ".xhtml")
_TEXTS = (".txt", ".text", ".md", ".markdown", ".mdown")


def run_article(
    args: argparse.Namespace, job: Job, inputs: Sequence[NamedInput], output: Path | None
) -> Mapping[str, int]:
    view = "file" if args.in_place else _view(args.format, job, inputs[0], output)
    worker = Worker(replace(job, view=view, colour=output is None and wants_colour(sys.stdout)))
    record = Record(inputs[0].name, articles=tuple(source.as_file() for source in inputs), target=args.target)
    answer = worker.answer(record)
    outcome = worker.outcome(record, answer)
    content = outcome.content
    if isinstance(answer, Result) and view == "text":
        content = _rewrite(answer, output)
    if output:
        is_unchanged = (lambda: inputs[0].as_file() == record.articles[0]) if args.in_place else None
        write_atomically(output, content, is_unchanged)
    else:
        _print(content, is_raw=job.rewrites and view in ("text", "html"))
    summary = answer.summary() if isinstance(answer, Result) else ""
    for line in filter(None, [summary, *(line for line in outcome.notes if line not in summary)]):
        note(line)
    return outcome.counts


def _view(asked: str | None, job: Job, source: NamedInput, output: Path | None) -> str:
    """The format asked for, or else the one that the output's name calls for."""
    suffix = output.suffix.lower() if output else ""
    if suffix == ".docx" and not (job.rewrites and asked in (None, "text") and source.suffix == ".docx"):
        raise FramingError("only the rewrite of a Word file can be saved as .docx: choose another ending for -o")
    if asked is None and suffix in (".json", ".jsonl"):
        return "json"
    is_page_itself = job.rewrites and source.suffix in (*_PAGES, "")
    if asked is None and suffix in _PAGES and job.command not in ("facts", "verify") and not is_page_itself:
        return "html"
    return asked or "text"


def _rewrite(result: Result, output: Path | None) -> bytes:
    """The rewrite in its source's format, unless that is a page or a Word file and the output is named as text."""
    source = result.article.document.format
    if output and source in ("html", "docx") and output.suffix.lower() in _TEXTS:
        return result.clean_text.encode()
    # A page declares its encoding, so a redirected one must keep it.
    if output or (source == "html" and not sys.stdout.isatty()):
        return result.to_bytes()
    return result.text.encode(errors="backslashreplace")


def _print(content: bytes, is_raw: bool) -> None:
    """A pipe gets the exact text. A terminal gets no control characters of the user's, and a last line end."""
    if is_raw and sys.stdout.isatty():
        content = (printable(content.decode().replace("\r\n", "\n")).removesuffix("\n") + "\n").encode()
    sys.stdout.buffer.write(content)
    sys.stdout.buffer.flush()
