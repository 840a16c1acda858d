import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from framing.corpus import cluster, drafts
from framing.corpus.job import Job
from framing.errors import FramingError

distributed = pytest.importorskip("distributed")

ROOT = Path(__file__).resolve().parents[2]
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
OWN_RULES = """\
version: 1
pos: adjective
scales:
  - {id: own.zany, unfavorable: [zany], neutral: [unusual], favorable: [inventive], with: [plan]}
"""
# Runs the command, and ends the scheduler after the first checkpoint, when most batches are still to be sent.
LOSE_SCHEDULER = """
import os, signal, sys
from framing.commands import main
from framing.corpus import drafts, workers

def save_and_stop_scheduler(draft, save=drafts.Draft.save):
    save(draft)
    os.kill(int(sys.argv[1]), signal.SIGKILL)

workers._BATCH_RECORDS = 4
drafts.Draft.save = save_and_stop_scheduler
sys.exit(main(sys.argv[2:]))
"""


@pytest.fixture
def dask(tmp_path):
    """A scheduler and two workers, each a process, in a folder from which the user's files cannot be seen."""
    (home := tmp_path / "elsewhere").mkdir()
    with ExitStack() as stack:

        def start(module, *arguments):
            command = [sys.executable, "-m", f"distributed.cli.{module}", *LOOPBACK, *arguments]
            environment = {**os.environ, "PYTHONPATH": str(ROOT), "DASK_TEMPORARY_DIRECTORY": str(home)}
            process = stack.enter_context(subprocess.Popen(command, cwd=home, env=environment))
            stack.callback(process.kill)
            return process

        scheduler = start("dask_scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        address = None
        while not address:
            assert scheduler.poll() is None
            time.sleep(0.05)
            with suppress(OSError, ValueError):
                address = json.loads((home / "scheduler.json").read_text())["address"]
        workers = [start("dask_worker", address, "--nthreads", "1", "--no-nanny") for _ in range(2)]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, scheduler, workers


def test_a_cluster_that_loses_a_worker_and_then_its_scheduler(run, dask, corpus, tmp_path, monkeypatch):
    address, scheduler, workers = dask
    monkeypatch.chdir(tmp_path)
    Path("rules").mkdir()
    Path("rules/own.yaml").write_text(OWN_RULES)
    monkeypatch.setattr("framing.corpus.workers._BATCH_RECORDS", 4)
    command = ("neutralize", corpus, "--only", "lexical", "--rules", "rules")
    save = drafts.Draft.save

    def kill_halfway(draft):
        save(draft)
        if draft.checkpoint.counts["records"] >= 64:
            workers[0].kill()

    monkeypatch.setattr(drafts.Draft, "save", kill_halfway)
    done = run(*command, "--cluster", address, "-o", "out.jsonl")
    alone = run(*command)
    assert workers[0].wait(60) != 0 and workers[1].poll() is None
    assert (done.code, Path("out.jsonl").read_bytes()) == (alone.code, alone.out.encode())
    assert alone.out.count('"rule": "own.zany"') >= 129

    # In a process of its own, whose standard error has all that Dask logs, up to its exit.
    arguments = [*command, "--cluster", address, "-o", "lost.jsonl"]
    lost = subprocess.run(
        [sys.executable, "-c", LOSE_SCHEDULER, str(scheduler.pid), *arguments],
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert lost.returncode == 2 and lost.stderr.count("\n") == 1 and "lost the scheduler" in lost.stderr
    assert "resuming" in run(*command, "-o", "lost.jsonl").err
    assert Path("lost.jsonl").read_bytes() == alone.out.encode()


def test_a_worker_with_other_versions_refuses():
    with pytest.raises(FramingError, match="install the same versions"):
        cluster._process(cluster._Parcel(Job("detect"), (), "framing:0.0.0"), [])


def test_no_scheduler_is_one_line(run, corpus, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        done = run("detect", corpus, "--cluster", f"tcp://127.0.0.1:{unused.getsockname()[1]}")
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1) and "no Dask scheduler" in done.err


def test_without_dask_the_error_names_the_extra(run, corpus, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert '".[cluster]"' in run("detect", corpus, "--cluster", "unused").err
