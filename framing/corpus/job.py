"""The work done on one article. It is the same here, in a local worker and on a cluster."""

import threading
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from framing.corpus.records import File, Record, Text
from framing.document.files import read_bytes
from framing.document.model import Document
from framing.document.plain import read_text, split_title
from framing.errors import FramingError
from framing.facts.listing import FactList
from framing.facts.verify import Verdict
from framing.pipeline.detection import Detection
from framing.pipeline.engine import Engine
from framing.pipeline.result import Result
from framing.report.views import Answer, render_view

_TRIAL = "The council approved the plan."


class Setup(NamedTuple):
    """The arguments of an Engine."""

    rules: tuple[str, ...] = ()
    parser: str = "spacy"
    model: str | None = None


@dataclass(frozen=True)
class Job:
    # The name of a method of Engine, and its keyword arguments other than the target.
    command: str
    options: Mapping[str, Any] = field(default_factory=dict)
    # "fields" for a record, "file" for a rewrite in its source's format, or a format of `render_view`.
    view: str = "fields"
    colour: bool = False
    setup: Setup = field(default_factory=Setup)
    # Of the files that are not Unicode, if the user named it.
    encoding: str | None = None

    @property
    def rewrites(self) -> bool:
        return self.command not in ("detect", "facts", "verify", "compare")


@dataclass(frozen=True)
class Outcome:
    fields: Mapping[str, Any] = field(default_factory=dict)
    # The rewritten headline, where the record gave one.
    title: str | None = None
    content: bytes = b""
    notes: tuple[str, ...] = ()
    counts: Mapping[str, int] = field(default_factory=dict)
    error: str | None = None


class Readiness(NamedTuple):
    """What a worker knows once its engine has run."""

    signature: str
    fields: tuple[str, ...]


class Worker:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._engine = Engine(*job.setup)
        self._lock = threading.Lock()

    def get_ready(self) -> Readiness:
        """A trial run, so that a bad rule or a missing model stops the run, and does not fail each record in turn."""
        trial = Record("", articles=(Text(_TRIAL),) * (2 if self._job.command == "verify" else 1))
        fields = self.answer(trial).to_dict()
        return Readiness(fields["signature"], tuple(fields))

    def answer(self, record: Record) -> Answer:
        documents = [_read(article, self._job.encoding) for article in record.articles]
        target = {} if self._job.command == "verify" else {"target": record.target}
        answer: Answer = getattr(self._engine, self._job.command)(*documents, **self._job.options, **target)
        return answer

    def outcome(self, record: Record, answer: Answer) -> Outcome:
        outcome = Outcome(notes=tuple(getattr(answer, "notes", ())), counts=_count(answer))
        article = record.articles[0]
        if self._job.view == "file" and isinstance(answer, Result):
            return replace(outcome, content=answer.to_bytes())
        if self._job.view != "fields":
            view = render_view(answer, self._job.view, record.place, isinstance(article, File), self._job.colour)
            return replace(outcome, content=view.encode(errors="backslashreplace"))
        fields, title = answer.to_dict(), None
        if isinstance(answer, Result) and isinstance(article, Text):
            title, fields["text"] = split_title(answer.text, article.title)
        return replace(outcome, fields=fields, title=title)

    def process(self, records: list[Record]) -> list[Outcome]:
        with self._lock:
            return [self._attempt(record) for record in records]

    def _attempt(self, record: Record) -> Outcome:
        try:
            return Outcome(error=record.error) if record.error else self.outcome(record, self.answer(record))
        except FramingError as error:
            return Outcome(error=str(error))
        except MemoryError:
            raise
        except Exception as error:  # One article's fault must not cost the rest.
            return Outcome(error=f"internal error ({type(error).__name__}: {error}); please report it")


def _read(article: Text | File, encoding: str | None) -> Document:
    if isinstance(article, Text):
        return read_text(article.content, article.title)
    return read_bytes(article.content, article.name, encoding)


def _count(answer: Answer) -> dict[str, int]:
    if isinstance(answer, Result):
        groups = {edit.group: edit.operator for edit in answer.edits}
        return {**Counter(groups.values()), "refused": len(answer.skipped)}
    if isinstance(answer, Detection):
        return {answer.presentation_issue: 1, "findings": len(answer.cues)}
    if isinstance(answer, Verdict):
        return {"preserved" if answer.preserved else "not preserved": 1}
    return {"facts": len(answer.facts)} if isinstance(answer, FactList) else {}
