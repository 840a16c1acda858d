import subprocess
import sys
import time
from pathlib import Path

import pytest

from framing.corpus import drafts
from framing.corpus.drafts import work_folder

CLI = Path(__file__).resolve().parents[2] / "cli.py"
INVERT = ("invert", "--only", "lexical")


@pytest.fixture
def interrupt(monkeypatch):
    """Ctrl-C, once, just before the given call of a function."""

    def arm(owner, name, call):
        real, calls = getattr(owner, name), iter(range(1, 10**6))

        def interrupted(*arguments):
            if next(calls) == call:
                raise KeyboardInterrupt
            return real(*arguments)

        monkeypatch.setattr(owner, name, interrupted)

    return arm


def test_an_interrupted_run_resumes_with_nothing_lost_or_doubled(run, corpus, tmp_path, interrupt):
    whole = run(*INVERT, corpus)
    (output := tmp_path / "out.jsonl").write_text("earlier work")
    # The third batch is written and its checkpoint is not.
    interrupt(drafts.Draft, "save", 3)
    stopped = run(*INVERT, corpus, "-o", output)
    assert stopped.code == 130 and "again to resume" in stopped.err
    assert output.read_text() == "earlier work"
    resumed = run(*INVERT, corpus, "-o", output)
    assert resumed.err.splitlines() == ["resuming after record 64", whole.err.splitlines()[-1]]
    assert (resumed.code, output.read_text(encoding="utf-8")) == (1, whole.out)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.jsonl", "out.jsonl"]


@pytest.mark.parametrize("change", ["input", "options", "draft"])
def test_a_run_starts_again_if_anything_changed(run, tmp_path, interrupt, change):
    (source := tmp_path / "in.csv").write_text("text\n" + "The council approved the reckless plan.\n" * 40)
    interrupt(drafts.Draft, "save", 2)
    run(*INVERT, source, "-o", tmp_path / "out.csv")
    if change == "input":
        source.write_text(source.read_text().replace("council", "cabinet"))
    elif change == "draft":
        (tmp_path / ".out.csv.partial/draft").write_text("cut")
    command = (*INVERT, source, "--strength", "low" if change == "options" else "high")
    assert "starting again" in run(*command, "-o", tmp_path / "out.csv").err
    assert (tmp_path / "out.csv").read_text(encoding="utf-8") == run(*command).out


@pytest.mark.parametrize("stage", [(drafts.Draft, "save", 2), (drafts, "publish", 10)], ids=["working", "publishing"])
def test_a_folder_rewritten_in_place_is_inverted_once(run, engine, tmp_path, interrupt, stage):
    text = "The council approved the reckless plan."
    for number in range(40):
        (tmp_path / f"{number}.txt").write_text(text)
    interrupt(*stage)
    assert run(*INVERT, tmp_path, "--in-place").code == 130
    assert "resuming" in run(*INVERT, tmp_path, "--in-place").err
    assert [path.read_text() for path in tmp_path.iterdir()] == [engine.invert(text, only="lexical").text] * 40


def test_two_runs_cannot_write_one_output(run, corpus, tmp_path):
    with work_folder(tmp_path / "out.jsonl"):
        done = run(*INVERT, corpus, "-o", tmp_path / "out.jsonl")
    assert done.code == 2 and "another run" in done.err


def test_two_jobs_killed_and_resumed_give_the_bytes_of_one(run, corpus, tmp_path):
    corpus.write_text(corpus.read_text() * 2)
    output = tmp_path / "out.jsonl"
    command = [sys.executable, CLI, *INVERT, corpus, "--jobs", "2", "-o", output]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        while process.poll() is None and not (tmp_path / ".out.jsonl.partial/checkpoint.json").exists():
            time.sleep(0.002)
        process.kill()
        # The workers hold the other end of this pipe, so it closes only if they end with their parent.
        process.communicate(timeout=120)
    assert not output.exists()
    assert "resuming" in run(*INVERT, corpus, "--jobs", "2", "-o", output).err
    assert output.read_text(encoding="utf-8") == run(*INVERT, corpus).out
