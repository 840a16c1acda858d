"""How long a warm workbench takes to answer a rewrite of an article, beside the parse of that article."""

import argparse
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from framing import Engine  # noqa: E402
from framing.web.library import load_pair  # noqa: E402

REQUESTS = {
    "invert": ("api/rewrite", {"command": "invert"}),
    "neutralize": ("api/rewrite", {"command": "neutralize"}),
    "frame, high": ("api/rewrite", {"command": "frame", "direction": "unfavorable", "strength": "high"}),
    "invert, with all panels": ("api/explain", {"command": "invert"}),
}


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def measure(client: httpx.Client, text: str, rounds: int) -> dict[str, list[float]]:
    """Each round times everything once, so that a busy machine slows all alike. The first only warms up."""
    engine = Engine()
    actions: dict[str, Callable[[], object]] = {"parse alone": lambda: engine.parse(text)}

    def post(route: str, body: dict[str, str]) -> None:
        client.post(route, json={"text": text, **body}).raise_for_status()

    actions |= {name: partial(post, *request) for name, request in REQUESTS.items()}
    timed = [{name: milliseconds(action) for name, action in actions.items()} for _ in range(rounds + 1)][1:]
    return {name: [times[name] for times in timed] for name in actions}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("article", type=Path, nargs="?", help="a text file (default: one of the bundled pair)")
    parser.add_argument("--rounds", type=int, default=30)
    args = parser.parse_args()
    text = args.article.read_text(encoding="utf-8") if args.article else load_pair()[1].text
    command = [sys.executable, str(ROOT / "cli.py"), "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = next(found[0] for line in server.stderr if (found := re.search(r"http://127\S+", line)))
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
                times = measure(client, text, args.rounds)
        finally:
            server.terminate()
    print(f"{len(text.split())} words, {args.rounds} rounds")
    parse = statistics.median(times["parse alone"])
    for name, own in times.items():
        median = statistics.median(own)
        print(f"{name:26} median {median:4.0f} ms ({min(own):.0f} to {max(own):.0f})  {median / parse:.1f} x the parse")


if __name__ == "__main__":
    main()
