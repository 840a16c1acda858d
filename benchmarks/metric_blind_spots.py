"""Score outputs that no one would accept, to show what each metric misses.

python benchmarks/metric_blind_spots.py DATASET
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from framing.commands import main
from framing.evaluation.dataset import load_dataset
from framing.evaluation.lines import write_lines
from framing.evaluation.words import sentences

SPOILERS = {
    "sentences backwards": lambda text: " ".join(reversed(sentences(text))),
    "auxiliaries negated": lambda text: re.sub(r"\b(is|are|was|were|has|have|had|will|would)\b", r"\1 not", text),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `bench score`.")
    parser.add_argument("dataset", type=Path)
    args, options = parser.parse_known_args()
    variants = load_dataset(args.dataset).variants
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{name}.jsonl") for name in SPOILERS]
        for path, spoil in zip(paths, SPOILERS.values(), strict=True):
            write_lines(path, ({"sample_id": item.id, "reconstructed_article": spoil(item.text)} for item in variants))
        sys.exit(main(["bench", "score", str(args.dataset), *map(str, paths), *options]))
