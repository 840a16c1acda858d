"""Run a job over records, in this process or in several, and give the outcomes in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from framing.corpus.job import Job, Outcome, Readiness, Worker
from framing.corpus.records import Record
from framing.errors import FramingError

# A batch is about half a second of work: little to lose in an interruption, and much beside the cost of sending it.
_BATCH_SIZE = 10_000
_BATCH_RECORDS = 32
BATCHES_A_WORKER = 4

Wait = Callable[[], list[Outcome]]


@dataclass(frozen=True)
class Workers:
    readiness: Readiness
    submit: Callable[[list[Record]], Wait]
    # How many batches may be under way. This bound is what keeps memory flat.
    window: Callable[[], int]

    def run(self, records: Iterable[Record]) -> Iterator[list[tuple[Record, Outcome]]]:
        pending: deque[tuple[list[Record], Wait]] = deque()

        def finish_oldest() -> list[tuple[Record, Outcome]]:
            batch, wait = pending.popleft()
            return list(zip(batch, wait(), strict=True))

        for batch in _batches(records):
            pending.append((batch, self.submit([replace(record, fields={}, written=None) for record in batch])))
            while len(pending) >= self.window():
                yield finish_oldest()
        while pending:
            yield finish_oldest()


def _batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    batch: list[Record] = []
    size = 0
    for record in records:
        batch.append(record)
        size += sum(len(article.content) for article in record.articles)
        # A record's other fields cost no work, but they take memory.
        size += len(record.written.text) // 100 if record.written else 0
        if size >= _BATCH_SIZE or len(batch) == _BATCH_RECORDS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@contextmanager
def local_workers(job: Job, count: int) -> Iterator[Workers]:
    if count == 1:
        worker = Worker(job)
        yield Workers(worker.get_ready(), lambda batch: partial(worker.process, batch), lambda: 1)
        return
    # Spawned and not forked, which is unsafe beside threads and absent on Windows.
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=_start_child, initargs=(job,))
    try:
        # One trial each, so that all load the parser at once.
        trials = [pool.submit(_get_child_ready) for _ in range(count)]
        yield Workers(
            trials[0].result(),
            lambda batch: pool.submit(_process_in_child, batch).result,
            lambda: BATCHES_A_WORKER * count,
        )
    except BrokenProcessPool as error:
        raise FramingError("a worker process died, perhaps for lack of memory: run again with fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


_child_worker: Worker


def _start_child(job: Job) -> None:
    global _child_worker
    _child_worker = Worker(job)
    # Ctrl-C reaches every process of the terminal; the parent alone acts on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _get_child_ready() -> Readiness:
    return _child_worker.get_ready()


def _process_in_child(records: list[Record]) -> list[Outcome]:
    return _child_worker.process(records)
