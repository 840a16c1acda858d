"""Agency edits undone on a benchmark's tuning sources: changes of voice, and the rest, apart.

python benchmarks/agency_kinds.py DATASET

An edit changes voice if its two sides differ in how many passives they have.
"""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from framing import Engine
from framing.evaluation.dataset import load_dataset
from framing.evaluation.metrics import is_undone
from framing.evaluation.splits import select_sources

PASSIVE = re.compile(r"\b(?:is|are|was|were|be|been|being) (?:\w+ly )?(?:\w+ed|made|held|kept|given|taken|built)\b")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dataset", type=Path)
    whole, engine = load_dataset(parser.parse_args().dataset), Engine()
    undone, edits = Counter(), Counter()
    for item in whole.subset(select_sources(whole, "tuning"), ["agency"]).variants:
        output = engine.neutralize(item.text).text
        for edit in item.edits:
            kind = "voice" if len(PASSIVE.findall(edit.before)) != len(PASSIVE.findall(edit.after)) else "the rest"
            undone[kind] += is_undone(edit, output)
            edits[kind] += 1
    for kind in sorted(edits):
        print(f"{kind}: {undone[kind]} of {edits[kind]} undone")
