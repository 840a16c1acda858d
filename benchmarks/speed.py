"""Speed, as ratios within one run. The baseline is stock en_core_web_sm parsing the same text. Use an idle machine.

python benchmarks/speed.py ARTICLES [cold help throughput frame length]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"
ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from articles import read_articles  # noqa: E402

from framing import Engine  # noqa: E402
from framing.parse.model_store import find_model  # noqa: E402

CLI = [sys.executable, str(ROOT / "cli.py")]


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def command_seconds(*command):
    return seconds(lambda: subprocess.run(command, check=True, capture_output=True))


def usual(articles):
    return sorted(articles, key=len)[len(articles) // 2]


def throughput(articles, _):
    import spacy

    texts = list(islice(cycle(articles), 200))
    nlp, engine = spacy.load(find_model(None)), Engine()
    nlp(texts[0]), engine.invert(texts[0])
    ours = one_by_one = batched = 0
    # In turns, so that a busy moment weighs on all alike.
    for start in range(0, len(texts), 20):
        part = texts[start : start + 20]
        ours += seconds(lambda part=part: [engine.invert(text).to_dict() for text in part])
        one_by_one += seconds(lambda part=part: [nlp(text) for text in part])
        batched += seconds(lambda part=part: list(nlp.pipe(part)))
    return f"{ours / one_by_one:.2f} x nlp(text), {ours / batched:.2f} x nlp.pipe ({ours:.1f} s for 200 articles)"


def frame(articles, _):
    import spacy

    texts, nlp, engine = articles[:60], spacy.load(find_model(None)), Engine()
    nlp(texts[0]), engine.invert(texts[0])
    stock = seconds(lambda: list(nlp.pipe(texts)))
    times = {
        strength: seconds(lambda s=strength: [engine.frame(text, "favorable", strength=s).to_dict() for text in texts])
        for strength in ("low", "medium", "high")
    }
    return ", ".join(f"{strength} {taken / stock:.2f}" for strength, taken in times.items()) + " x nlp.pipe"


def cold(articles, folder):
    path = folder / "article.txt"
    path.write_text(usual(articles), encoding="utf-8")
    stock = "import sys, spacy; spacy.load(sys.argv[1])(open(sys.argv[2], encoding='utf-8').read())"
    runs = [
        (command_seconds(*CLI, "invert", path), command_seconds(sys.executable, "-c", stock, find_model(None), path))
        for _ in range(7)
    ]
    ours, theirs = (statistics.median(column) for column in zip(*runs, strict=True))
    return f"{ours / theirs:.2f} x loading spaCy and parsing ({ours:.2f} s)"


def help_page(_articles, _folder):
    return f"{statistics.median(command_seconds(*CLI, 'invert', '--help') for _ in range(7)):.2f} s"


def length(articles, _):
    """Long articles are different ones joined, against the mean time of their parts."""
    engine = Engine()
    parts = list(islice(cycle(articles), 100))
    engine.invert(parts[0])
    times = [seconds(lambda text=text: engine.invert(text).to_dict()) for text in parts]
    whole = {n: seconds(lambda n=n: engine.invert("\n\n".join(parts[:n])).to_dict()) for n in (10, 100)}
    return ", ".join(f"{n} times the length: {whole[n] / statistics.mean(times[:n]):.0f} x" for n in whole)


MEASURES = {"cold": cold, "help": help_page, "throughput": throughput, "frame": frame, "length": length}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("articles", type=Path)
    parser.add_argument("measures", nargs="*", default=list(MEASURES))
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in (name for name in MEASURES if name in args.measures):
            print(f"{name}: {MEASURES[name](read_articles(args.articles), Path(scratch))}", flush=True)
