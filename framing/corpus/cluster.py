"""Run a job on a Dask cluster, whose workers need not see the user's files."""

import asyncio
import logging
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from framing.corpus.job import Job, Outcome, Worker
from framing.corpus.records import Record
from framing.corpus.workers import BATCHES_A_WORKER, Workers
from framing.errors import FramingError
from framing.rulebook.loader import read_rule_files

_CONNECT_SECONDS = 10
_FIRST_WORKER_SECONDS = 120


@dataclass(frozen=True)
class _Parcel:
    """All that a worker needs to give the bytes that this machine would."""

    job: Job
    # The contents of the rule files, for each of the user's folders, in the order that they load.
    rules: tuple[tuple[bytes, ...], ...]
    signature: str


@contextmanager
def cluster_workers(job: Job, address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError as error:
        raise FramingError('--cluster needs Dask: in the project\'s folder, run pip install ".[cluster]"') from error
    readiness = Worker(job).get_ready()
    rules = tuple(tuple(read_rule_files(Path(folder)).values()) for folder in job.setup.rules)
    parcel = _Parcel(job, rules, readiness.signature)
    _silence_dask()
    with _connect(distributed, address) as client:
        guarded = _explaining_faults(distributed, address)
        # A task's result, and not scattered data, so that Dask makes it again if its worker is lost.
        shipped = guarded(client.submit)(_deliver, parcel, pure=False)
        yield Workers(
            readiness,
            guarded(lambda batch: guarded(client.submit(_process, shipped, batch, pure=False).result)),
            guarded(lambda: BATCHES_A_WORKER * max(2, len(client.nthreads()))),
        )


def _silence_dask() -> None:
    """Dask and its event loop log tracebacks, even at exit, for faults that end here as one line."""
    parts = ("distributed", "tornado", "asyncio")
    for name in (*parts, *logging.root.manager.loggerDict):
        if name.partition(".")[0] in parts:
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)


@contextmanager
def _connect(distributed: Any, address: str) -> Iterator[Any]:
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise FramingError(
            f"no Dask scheduler answers at {address}: start one, or give its address as tcp://HOST:PORT"
        ) from error
    try:
        with _explaining_faults(distributed, address):
            try:
                client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
            except TimeoutError as error:
                raise FramingError(f"the cluster has no workers: start one with `dask worker {address}`") from error
        yield client
    finally:
        with suppress(OSError, CancelledError, asyncio.CancelledError):  # Taking leave of a lost scheduler.
            client.close()


@contextmanager
def _explaining_faults(distributed: Any, address: str) -> Iterator[None]:
    """For each call to the client. Further out, a closed connection would pass for a failure to write the output."""
    try:
        yield
    except distributed.KilledWorker as error:
        raise FramingError("workers keep dying on the same records: see their logs, and run again") from error
    except (OSError, CancelledError, asyncio.CancelledError, distributed.client.ClosedClientError) as error:
        raise FramingError(f"lost the scheduler at {address}: start it, and run the command again") from error
    except (ImportError, RuntimeError) as error:
        raise FramingError(
            f"the cluster cannot run the job ({error}): install this version of framing on its scheduler and workers"
        ) from error


def _deliver(parcel: _Parcel) -> _Parcel:
    return parcel


_loaded: tuple[_Parcel, Worker] | None = None
_loading = threading.Lock()


def _process(parcel: _Parcel, records: list[Record]) -> list[Outcome]:
    global _loaded
    with _loading:
        if _loaded is None or _loaded[0] != parcel:
            _loaded = parcel, _unpack(parcel)
        worker = _loaded[1]
    return worker.process(records)


def _unpack(parcel: _Parcel) -> Worker:
    with tempfile.TemporaryDirectory(prefix="framing-rules-") as scratch:
        folders = [Path(scratch, str(layer)) for layer in range(len(parcel.rules))]
        for folder, files in zip(folders, parcel.rules, strict=True):
            folder.mkdir()
            for number, content in enumerate(files):
                (folder / f"{number:06}.yaml").write_bytes(content)
        worker = Worker(replace(parcel.job, setup=parcel.job.setup._replace(rules=tuple(map(str, folders)))))
        signature = worker.get_ready().signature
    if signature != parcel.signature:
        differences = ", ".join(sorted(set(signature.split("|")) - set(parcel.signature.split("|"))))
        raise FramingError(f"a worker has {differences}, unlike this machine: install the same versions on both")
    return worker
