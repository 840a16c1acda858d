"""Stream a corpus through its workers to an output."""

import hashlib
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from tqdm import tqdm

from framing.corpus.drafts import ERROR_SUFFIX, Checkpoint, Draft, open_draft
from framing.corpus.encoders import Encoder
from framing.corpus.job import Outcome
from framing.corpus.records import Corpus, Record
from framing.corpus.workers import Workers
from framing.report.terminal import one_line

Batch = list[tuple[Record, Outcome]]


@dataclass(frozen=True)
class CorpusRun:
    """Each way of writing returns the counts of the whole corpus, `records` and `failed` among them."""

    corpus: Corpus
    workers: Workers
    # All that decides the output besides the input and the engine. A run resumes only if it is the same.
    description: str
    # Whether notes go to standard error, because the output has no place for them.
    prints_notes: bool

    def to_stream(self, stream: BinaryIO, encoder: Encoder) -> Counter[str]:
        counts: Counter[str] = Counter()
        stream.write(encoder.head)
        for batch in self._batches(counts):
            with tqdm.external_write_mode():
                stream.write(_encode(batch, encoder))
                stream.flush()
        return counts

    def to_file(self, path: Path, encoder: Encoder) -> Counter[str]:
        return self._resumably(path, encoder.head, lambda draft, batch: draft.append(_encode(batch, encoder)))

    def to_folder(self, path: Path, added_suffix: str) -> Counter[str]:
        def write(draft: Draft, batch: Batch) -> None:
            for record, outcome in batch:
                name = record.fields["file"] + added_suffix
                if outcome.error:
                    draft.add_file(name + ERROR_SUFFIX, f"{one_line(outcome.error)}\n".encode())
                else:
                    draft.add_file(name, outcome.content)

        return self._resumably(path, None, write)

    def _resumably(self, path: Path, head: bytes | None, write: Callable[[Draft, Batch], None]) -> Counter[str]:
        job = hashlib.sha256(ascii((self.description, self.workers.readiness, head)).encode()).hexdigest()
        with open_draft(path, Checkpoint(job, self.corpus.fingerprint())) as draft:
            counts = Counter(draft.checkpoint.counts)
            if draft.resumed:
                _say(f"resuming after record {counts['records']:,}")
            elif draft.discarded:
                _say("starting again, as the input, options or rules are not those of the interrupted run")
            if not draft.resumed and head is not None:
                draft.append(head)
            try:
                for batch in () if draft.checkpoint.publishing else self._batches(counts):
                    write(draft, batch)
                    draft.checkpoint.counts = dict(counts)
                    draft.save()
                draft.publish()
            except KeyboardInterrupt:
                raise KeyboardInterrupt("interrupted; run the same command again to resume") from None
        return counts

    def _batches(self, counts: Counter[str]) -> Iterator[Batch]:
        """The records that `counts` does not cover yet, which it then does."""
        done, shown = counts["records"], sys.stderr.isatty()
        total = sum(1 for _ in self.corpus.records()) if shown else None
        with tqdm(total=total, initial=done, unit=" records", disable=not shown, leave=False) as progress:
            for batch in self.workers.run(islice(self.corpus.records(), done, None)):
                for record, outcome in batch:
                    counts.update(outcome.counts)
                    counts.update(records=1, failed=bool(outcome.error), noted=bool(outcome.notes))
                    self._report(record, outcome)
                yield batch
                progress.update(len(batch))

    def _report(self, record: Record, outcome: Outcome) -> None:
        for message in [outcome.error] if outcome.error else outcome.notes if self.prints_notes else ():
            _say(message if message.startswith(record.place) else f"{record.place}: {message}")


def _encode(batch: Batch, encoder: Encoder) -> bytes:
    return b"".join(encoder.encode(record, outcome) for record, outcome in batch)


def _say(message: str) -> None:
    tqdm.write(one_line(message), file=sys.stderr)
