"""The promise of --in-place, on seeded random corpora, with a fault at each write in turn."""

import errno
import functools
import os
import random
import shutil
from dataclasses import replace
from itertools import count

import pytest

from framing.corpus import job, workers

LOADED = "The council slashed the budget."
PLAIN = "The council cut the budget."
WRITES = ("fsync", "replace", "unlink", "mkdir", "rmdir", "chmod", "utime", "truncate")
FAULTS = ("full disk", "interrupt", "interrupt just after", "kill", "save")
OWN_NAMES = ["text", "notes", "edits", "error", "signature", "format_version", "original_text", "framing_edits"]


class Killed(BaseException):
    """Ends the run, and fails each write after it, so that nothing is tidied up."""


@pytest.fixture(autouse=True)
def quick_runs(monkeypatch):
    """Batches of two records, and each distinct record's real outcome worked out once."""
    monkeypatch.setattr(workers, "_BATCH_RECORDS", 2)
    known = {}

    def once(method, key):
        def call(worker, *arguments):
            if (mark := (worker._job.command, *map(key, arguments))) not in known:
                known[mark] = method(worker, *arguments)
            return known[mark]

        return call

    def marked(worker, record, attempt=job.Worker._attempt):
        """Each rewrite of a file adds a line end, so that a second one shows."""
        outcome = attempt(worker, record)
        return replace(outcome, content=outcome.content + b"\n" * (b"budget" in outcome.content))

    monkeypatch.setattr(job.Worker, "get_ready", once(job.Worker.get_ready, repr))
    monkeypatch.setattr(job.Worker, "_attempt", once(marked, lambda it: (it.articles, it.error)))


def random_records(rng, suffix):
    """A file's pieces. LOADED stands only where it is to be rewritten."""
    names = rng.sample(OWN_NAMES, 3)
    if suffix == ".jsonl":
        values = ["1.10", "1e400", '"caf\\u00e9 é"', "[ {},null ]", '"=1"']
        own = [[f'"{name}":{rng.choice(values)}' for name in names] for _ in range(4)]
        good = ["{" + ",".join([*members, f'"story":"{LOADED}"']) for members in own]
        good, head = [(start, "}") for start in good], []
        bad = ["", "  ", "{oops", "[1]", '{"story": 5}', '{"story": "%s"}' % ("x" * 400)]
    else:
        values = ["+1 555", "007", '"a ""b"", c"', '"two\nlines"', "é", "", '"quoted"']
        good = [(",".join([*rng.choices(values, k=3), LOADED]), "") for _ in range(4)]
        head = [("Spring", ""), (",".join([*names, "story"]), "")]
        bad = ["", ",,,", "1,2,3,Too, many", '1,2,3,"A "stray" one."', "1,2,3,", "1,2,3," + "x" * 400]
    body = [*good, *((line, None) for line in rng.sample(bad, 3))]
    rng.shuffle(body)
    return head + body


def make_corpus(rng, home, kind):
    """Writes a corpus, and gives the path to run on with a check of what an unbroken run leaves."""
    home.mkdir()
    if kind == "folder":
        (home / "sub").mkdir()
        files = {
            "a.txt": LOADED,
            "sub/b.md": f"# News\n\n{LOADED}\n",
            "c.txt": "The ferry left.",
            "d.txt": "",
            "d.txt.error": "mine",
        }
        for name, text in files.items():
            (home / name).write_text(text)
        return home, lambda: all((home / name).read_text() == files[name] for name in ("d.txt", "d.txt.error"))
    if kind == "article":
        (path := home / "a.txt").write_text(LOADED)
        return path, lambda: path.read_text() == PLAIN
    pieces, end = random_records(rng, kind), rng.choice(["\n", "\r\n"])
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    (path := home / f"in{kind}").write_bytes(
        "".join(f"{line}{close or ''}{end}" for line, close in pieces).encode(encoding)
    )

    def keeps_all():
        rest = path.read_bytes().decode(encoding)
        for line, close in pieces:
            kept = line.replace(LOADED, PLAIN) + (end if close is None else "")
            if not rest.startswith(kept):
                return False
            rest = rest[len(kept) :] if close is None else rest[len(kept) :].partition(close + end)[2]
        return not rest

    return path, keeps_all


def contents(home):
    visible = (path for path in home.rglob("*") if not any(part[0] == "." for part in path.relative_to(home).parts))
    return {path: path.read_bytes() for path in visible if path.is_file()}


def run_with_fault(run, command, at, fault, save):
    """The outcome, or None if killed; and the write at which the fault came, or None if there were too few."""
    calls, reached = count(), []

    def write(name, real, *arguments, **options):
        if reached and fault == "kill":
            raise Killed
        if next(calls) == at:
            reached.append(name)
            # No program can see a save that falls between its last look and the rename itself.
            if fault == "interrupt just after" or (fault, name) == ("save", "replace"):
                real(*arguments, **options)
                real = lambda *arguments, **options: None  # noqa: E731
            if fault == "save":
                save()
            else:
                raise {"full disk": OSError(errno.ENOSPC, "No space"), "kill": Killed()}.get(fault, KeyboardInterrupt())
        return real(*arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        for name in WRITES:
            patch.setattr(os, name, functools.partial(write, name, getattr(os, name)))
        try:
            done = run(*command)
        except Killed:
            done = None
    return done, reached


@pytest.mark.parametrize("kind", [".csv", ".jsonl"])
def test_an_unbroken_run_changes_only_the_text(run, tmp_path, low_limit, kind):
    for seed in range(40):
        path, keeps_all = make_corpus(random.Random(seed), tmp_path / str(seed), kind)
        done = run("neutralize", path, "--in-place", "--text-field", "story")
        assert done.code < 2 and keeps_all(), seed


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("kind", [".csv", ".jsonl", "folder", "article"])
def test_a_fault_at_any_write_loses_nothing(run, tmp_path, low_limit, kind, fault):
    home, rng = tmp_path / "home", random.Random(kind + fault)
    path, keeps_all = make_corpus(rng, home, kind)
    command = ["neutralize", path, "--in-place"]
    command += ["--text-field", "story"] * kind.startswith(".")
    before = contents(home)
    run(*command)
    after = contents(home)
    assert keeps_all() and after != before
    for at in count():
        shutil.rmtree(home)
        for file, content in before.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        victim = rng.choice(sorted(file for file in before if before[file] != after[file]))
        saved = newer(before[victim])
        done, reached = run_with_fault(run, command, at, fault, functools.partial(victim.write_bytes, saved))
        if not reached:
            break
        now, where = contents(home), (at, reached)
        assert now.keys() == before.keys() and (not done or "internal error" not in done.err), where
        assert all(now[file] in (before[file], after[file]) for file in now if (file, fault) != (victim, "save")), where
        # A run that had nothing left to do but tidy up is over.
        if fault != "save" and now == after and not list(home.rglob("checkpoint.json")):
            continue
        is_saved = fault == "save" or rng.random() < 0.4
        if fault != "save":
            if is_saved:
                victim.write_bytes(saved)
            done = run(*command)
        now = contents(home)
        if is_saved:
            # It is there as saved, or rewritten, and never replaced by the older article's rewrite.
            assert b"senator" in now.pop(victim).replace(b"\0", b""), where
        assert now == {file: after[file] for file in now}, where
    assert at > 4


def newer(content):
    """The same file with another actor."""
    codec = "utf-16-le" if b"\0" in content else "ascii"
    return content.replace("council".encode(codec), "senator".encode(codec))
