"""Stream a corpus through its workers to an output."""

import hashlib
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import BinaryIO, TypeVar

from tqdm import tqdm

from framing.atomic import file_digest
from framing.corpus.drafts import (
    ERROR_SUFFIX,
    Checkpoint,
    Draft,
    FileDraft,
    FolderDraft,
    InPlaceFolderDraft,
    work_folder,
)
from framing.corpus.encoders import Encoder
from framing.corpus.job import Outcome
from framing.corpus.records import Corpus, File, Record
from framing.corpus.textfile import packed
from framing.corpus.workers import Workers
from framing.report.terminal import one_line

Batch = list[tuple[Record, Outcome]]
AnyDraft = TypeVar("AnyDraft", bound=Draft)


class Fingerprint:
    """What an input was like before any of it was read."""

    def __init__(self, take: Callable[[], str]) -> None:
        self._take, self.value = take, take()

    @classmethod
    def of_file(cls, path: Path, with_time: bool) -> "Fingerprint":
        """The time shows a change that was made and undone while the file was being read."""
        return cls(lambda: f"{file_digest(path)} {path.stat().st_mtime_ns if with_time and path.exists() else ''}")

    def holds(self) -> bool:
        return self._take() == self.value


@dataclass(frozen=True)
class CorpusRun:
    """Each way of writing returns the counts of the whole corpus, `records` and `failed` among them."""

    corpus: Corpus
    workers: Workers
    # All that decides the output besides the input and the engine. A run resumes only if it is the same.
    description: str
    fingerprint: Fingerprint
    in_place: bool
    # Whether notes go to standard error, because the output has no place for them.
    prints_notes: bool

    def to_stream(self, stream: BinaryIO, encoder: Encoder) -> Counter[str]:
        counts: Counter[str] = Counter()
        stream.writelines(encoder.head())
        for batch in self._batches(counts):
            with tqdm.external_write_mode():
                for record, outcome in batch:
                    stream.writelines(encoder.encode(record, outcome))
                stream.flush()
        stream.writelines(encoder.tail())
        return counts

    def to_file(self, path: Path, encoder: Encoder, is_packed: bool) -> Counter[str]:
        pack: Callable[[Iterable[bytes]], Iterable[bytes]] = packed if is_packed else iter
        is_unchanged = self.fingerprint.holds if self.in_place else None
        with self._drafting(path, partial(FileDraft, is_unchanged=is_unchanged)) as (draft, counts):
            if not draft.resumed:
                draft.append(pack(encoder.head()))
            for batch in self._unwritten(draft, counts, encoder.pass_over):
                draft.append(pack(piece for record, outcome in batch for piece in encoder.encode(record, outcome)))
            if not draft.checkpoint.publishing:
                draft.append(pack(encoder.tail()))
        return counts

    def to_folder(self, path: Path, added_suffix: str) -> Counter[str]:
        with self._drafting(path, FolderDraft) as (draft, counts):
            for batch in self._unwritten(draft, counts):
                for record, outcome in batch:
                    name = record.fields["file"] + added_suffix
                    if outcome.error:
                        draft.add_file(name + ERROR_SUFFIX, f"{one_line(outcome.error)}\n".encode())
                    else:
                        draft.add_file(name, outcome.content)
        return counts

    def over_folder(self, path: Path, articles: Callable[[], Iterable[Path]]) -> Counter[str]:
        with self._drafting(path, partial(InPlaceFolderDraft, articles=articles)) as (draft, counts):
            for batch in self._unwritten(draft, counts):
                draft.add_files(_before_and_after(record, outcome) for record, outcome in batch)
        return counts

    @contextmanager
    def _drafting(
        self, path: Path, make: Callable[[Path, Path, Checkpoint], AnyDraft]
    ) -> Iterator[tuple[AnyDraft, Counter[str]]]:
        """A new or resumed draft, and the counts of what it holds. It is published if the block ends well."""
        job = hashlib.sha256(ascii((self.description, self.in_place, self.workers.readiness)).encode()).hexdigest()
        with work_folder(path) as work:
            draft = make(path.resolve(), work, Checkpoint(job, self.fingerprint.value))
            counts = Counter(draft.checkpoint.counts)
            if draft.resumed:
                say(f"resuming after record {counts['records']:,}")
            elif draft.discarded:
                say("starting again, as the input, options or rules are not those of the interrupted run")
                if draft.discarded.publishing and self.in_place and path.is_dir():
                    say("warning: that run may have rewritten some of the articles already")
            try:
                yield draft, counts
                if not self.in_place and not self.fingerprint.holds():
                    say("warning: the input changed during the run, so the output may mix old and new: run it again")
                for message in draft.publish():
                    say(message)
                    counts.update(failed=1)
            except KeyboardInterrupt:
                raise KeyboardInterrupt("interrupted; run the same command again to resume") from None

    def _unwritten(
        self, draft: Draft, counts: Counter[str], pass_over: Callable[[Record], None] | None = None
    ) -> Iterator[Batch]:
        """The batches that the draft lacks. When the caller has added one, a checkpoint is saved."""
        for batch in () if draft.checkpoint.publishing else self._batches(counts, pass_over):
            yield batch
            draft.checkpoint.counts = dict(counts)
            draft.save()

    def _batches(self, counts: Counter[str], pass_over: Callable[[Record], None] | None = None) -> Iterator[Batch]:
        """The records that `counts` does not cover yet, which it then does."""
        done, shown = counts["records"], sys.stderr.isatty()
        total = sum(1 for _ in self.corpus.records()) if shown else None
        records = self.corpus.records()
        for record in islice(records, done):
            if pass_over:
                pass_over(record)
        with tqdm(total=total, initial=done, unit=" records", disable=not shown, leave=False) as progress:
            for batch in self.workers.run(records):
                for record, outcome in batch:
                    counts.update(outcome.counts)
                    counts.update(records=1, failed=bool(outcome.error), noted=bool(outcome.notes or record.warning))
                    self._report(record, outcome)
                yield batch
                progress.update(len(batch))

    def _report(self, record: Record, outcome: Outcome) -> None:
        notes = outcome.notes if self.prints_notes else ()
        for message in filter(None, (record.warning and f"warning: {record.warning}", outcome.error, *notes)):
            say(message if message.startswith(record.place) else f"{record.place}: {message}")


def say(message: str) -> None:
    """One line on standard error, clear of the progress bar."""
    tqdm.write(one_line(message), file=sys.stderr)


def _before_and_after(record: Record, outcome: Outcome) -> tuple[str, bytes | None, bytes | None]:
    if outcome.error or not isinstance(article := record.articles[0], File):
        return record.fields["file"], None, None
    return record.fields["file"], article.content, outcome.content
