import io
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

import framing
from framing.commands import main
from framing.corpus import job
from framing.parse.model_sources import CONDA_TOOLS
from framing.parse.model_store import find_model
from framing.parse.reader import Reader

ROOT = Path(__file__).resolve().parent.parent

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ.setdefault(variable, "1")


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture(scope="session", autouse=True)
def model_folder():
    """The default model's folder. Once it is here, or micromamba can bring it, no test can reach the release."""
    with pytest.MonkeyPatch.context() as patch:
        if any(map(shutil.which, CONDA_TOOLS)):
            patch.setenv("FRAMING_MODEL_URL", "off")
        folder = find_model(None)
        patch.setenv("FRAMING_MODEL_URL", "off")
        yield folder


@pytest.fixture(scope="session")
def engine():
    return framing.Engine()


@pytest.fixture(scope="session")
def engine_with(engine):
    """`engine_with(folder)` lays rules over ours, and borrows the parser that is already loaded."""

    def make(*folders):
        made = framing.Engine(rules=folders)
        made._reader = Reader(book=made.rulebook, parser=engine._reader.parser)
        return made

    return make


@pytest.fixture
def run(capsys, monkeypatch, engine):
    """`run("invert", path, stdin="...")` calls the command in this process, and gives `.code`, `.out` and `.err`."""
    # With the default rules and model, the command borrows the parser that is already loaded.
    monkeypatch.setattr(job, "Engine", lambda *setup: engine if setup == job.Setup() else framing.Engine(*setup))

    def call(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        capsys.readouterr()
        code = main([str(argument) for argument in arguments])
        return Outcome(code, *capsys.readouterr())

    return call


@pytest.fixture(scope="session")
def cli():
    """Like `run`, but starts the real `python cli.py`, which costs seconds. `env` is laid over the environment."""

    def call(*arguments, stdin=b"", env=None, cwd=ROOT):
        done = subprocess.run(
            [sys.executable, ROOT / "cli.py", *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            env={**os.environ, **(env or {})},
            cwd=cwd,
            capture_output=True,
            timeout=300,
        )
        return Outcome(done.returncode, done.stdout.decode(), done.stderr.decode())

    return call
