"""Rewrite corpora in place that are at or past the limits, through the real command, under caps on memory and time.

python benchmarks/corpus_limits.py [CASE ...]

Each file has one good article after its awkward part. The article must be rewritten and the awkward part must be kept,
or else the file must be refused and left whole. Time and peak memory are given as ratios to a run on the article
alone. Needs Linux.
"""

import argparse
import gzip
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

CLI = Path(__file__).resolve().parent.parent / "cli.py"
MEMORY_CAP, SECONDS_CAP = 1 << 30, 60
MILLION = 10**6
ARTICLE, REWRITE = b"The council slashed the budget.", b"The council cut the budget."
# What stands before and after the awkward part, for each ending.
FRAMES = {
    ".jsonl": (b"", b'{"text": "%s"}\n' % ARTICLE),
    ".json": (b"[", b'{"text": "%s"}]' % ARTICLE),
    ".csv": (b"id,text\n", b"2,%s\n" % ARTICLE),
    ".tsv": (b"id\ttext\n", b"2\t%s\n" % ARTICLE),
}


class LimitCase(NamedTuple):
    name: str
    awkward: Callable[[], bytes]
    status: int
    # The end of a readable record, before which its results go.
    close: bytes = b""


CASES = {
    "alone": LimitCase("in.jsonl", lambda: b"", 0),
    "line-200MB": LimitCase("in.jsonl", lambda: b'{"text": "%s"}\n' % (b"word " * 40 * MILLION), 1),
    "gzip-200MB": LimitCase("in.jsonl.gz", lambda: b'{"text": "%s"}\n' % (b"word " * 40 * MILLION), 1),
    "field-19MB": LimitCase(
        "in.jsonl", lambda: b'{"page": "%s", "text": "It rained."' % (b"x" * 19 * MILLION), 0, b"}\n"
    ),
    "lists-19MB": LimitCase("in.jsonl", lambda: b'{"page": [%s[]]}\n' % (b"[]," * 6 * MILLION), 1),
    "nested": LimitCase("in.jsonl", lambda: b"[" * MILLION + b"\n", 1),
    "item-200MB": LimitCase("in.json", lambda: b'{"text": "%s"},' % (b"word " * 40 * MILLION), 2),
    "row-200MB": LimitCase("in.csv", lambda: b'1,"%s"\n' % (b"word " * 40 * MILLION), 1),
    "cell-of-lines": LimitCase("in.csv", lambda: b'1,"%s"\n' % (b"A line, and some more of it.\n" * MILLION), 1),
    "cells-19MB": LimitCase("in.tsv", lambda: b"1\tx" + b"\t" * 19 * MILLION + b"x\n", 1),
    "stray-quotes": LimitCase("in.csv", lambda: b'a","\n' * 20_000, 1),
}


def write_case(case: LimitCase, path: Path) -> None:
    before, after = FRAMES[Path(case.name.removesuffix(".gz")).suffix]
    with gzip.open(path, "wb", 1) if path.suffix == ".gz" else path.open("wb") as file:
        file.writelines([before, case.awkward(), case.close, after])


def is_kept(case: LimitCase, path: Path) -> bool:
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return case.awkward() in content and (REWRITE in content) == (case.status != 2)


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_CAP, SECONDS_CAP))


def run_capped(path: Path) -> tuple[int, float, int]:
    """The exit status, processor seconds and peak memory."""
    command = [sys.executable, CLI, "neutralize", path, "--in-place"]
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, preexec_fn=cap)
    _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"some of {', '.join(CASES)}")
    names = dict.fromkeys(["alone", *(parser.parse_args().cases or CASES)])
    alone, failures = None, 0
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            case, path = CASES[name], Path(scratch, CASES[name].name)
            write_case(case, path)
            status, seconds, memory = run_capped(path)
            is_right = status == case.status and is_kept(case, path)
        alone, failures = alone or (seconds, memory), failures + (not is_right)
        ratios = f"time x{seconds / alone[0]:.1f}, memory x{memory / alone[1]:.1f}"
        print(f"{name:14} status {status}, {ratios}: {'right' if is_right else 'WRONG'}", flush=True)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
