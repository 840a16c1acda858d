"""Measure `invert` on a corpus through the real command: what a second job gains, and whether memory stays flat.

python benchmarks/corpus.py jobs ARTICLES.csv --articles 500
python benchmarks/corpus.py memory ARTICLES.csv --articles 10000

The file's articles are used in turn, each with a sentence of made-up names, so that the vocabulary keeps growing.
The memory figures need Linux.
"""

import argparse
import json
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from articles import read_articles

CLI = Path(__file__).resolve().parent.parent / "cli.py"


def write_corpus(source: Path, target: Path, articles: int, characters: int | None) -> None:
    texts = [text[:characters] for text in read_articles(source)]
    rng = random.Random(0)
    with target.open("w", encoding="utf-8") as file:
        for text in islice(cycle(texts), articles):
            names = ["".join(rng.choices("aeioubdklmnrst", k=8)).title() for _ in range(6)]
            added = "{} {} of {} met {} {} in {}.".format(*names)
            file.write(json.dumps({"text": f"{text}\n\n{added}"}) + "\n")


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compare_jobs(corpus: Path) -> None:
    seconds, outputs = {}, set()
    for jobs in (1, 2):
        start, used = time.perf_counter(), processor_seconds()
        command = [sys.executable, str(CLI), "invert", str(corpus), "--jobs", str(jobs)]
        outputs.add(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        seconds[jobs] = time.perf_counter() - start
        print(f"--jobs {jobs}: {seconds[jobs]:.1f} s, with {processor_seconds() - used:.1f} s of processor time")
    print(f"throughput ratio, start-up included: {seconds[1] / seconds[2]:.2f}; same bytes: {len(outputs) == 1}")


def watch_memory(corpus: Path, articles: int) -> None:
    with subprocess.Popen([sys.executable, CLI, "invert", corpus], stdout=subprocess.PIPE) as process:
        assert process.stdout
        for done, _ in enumerate(process.stdout, 1):
            if done % max(1, articles // 10) == 0:
                status = Path(f"/proc/{process.pid}/status").read_text()
                for peak in re.findall(r"VmHWM:\s*(\d+)", status):
                    print(f"peak after {done:,} articles: {int(peak) / 1024:.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("figure", choices=("jobs", "memory"))
    parser.add_argument(
        "source", type=Path, help="a folder of .txt files, or a .csv or .jsonl file with a `text` field"
    )
    parser.add_argument("--articles", type=int, default=500)
    parser.add_argument("--characters", type=int, help="cut each article to this length")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        corpus = Path(scratch, "corpus.jsonl")
        write_corpus(args.source, corpus, args.articles, args.characters)
        if args.figure == "jobs":
            compare_jobs(corpus)
        else:
            watch_memory(corpus, args.articles)


if __name__ == "__main__":
    main()
