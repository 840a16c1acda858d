"""Which sources to score, and which of the paper's the engine was tuned on."""

import hashlib
import re
from collections.abc import Sequence

from framing.errors import FramingError
from framing.evaluation.dataset import Dataset, SourceArticle
from framing.evaluation.words import settings, words

SPLITS = ("unseen", "development", "tuning")


def fingerprint(text: str) -> str:
    """Blind to case, punctuation and spacing, in which copies differ."""
    return hashlib.sha256(" ".join(words(text)).encode()).hexdigest()[:10]


def is_papers(dataset: Dataset) -> bool:
    """Whether this is the paper's data, whole or in part. Ids alone do not decide: anyone may use them."""
    paper = settings("paper")
    if dataset.label:
        return False
    known = {key: prints for split in paper["splits"].values() for key, prints in split.items()}
    matches = [_matches(source, known[key]) for key, source in dataset.sources.items() if key in known]
    if matches:
        return 2 * sum(matches) > len(matches)
    return all(
        re.fullmatch(paper["source_id"], key) and paper["provenance"] in source.provenance
        for key, source in dataset.sources.items()
    )


def _matches(source: SourceArticle, fingerprints: Sequence[str]) -> bool:
    return fingerprint(source.text) in fingerprints or fingerprint(source.title) in fingerprints


def split_sources(dataset: Dataset) -> dict[str, list[str]]:
    """The ids in each split, the unseen first. It is empty unless this is the paper's data."""
    if not is_papers(dataset):
        return {}
    split_of = {key: name for name, split in settings("paper")["splits"].items() for key in split}
    return {name: [key for key in dataset.sources if split_of.get(key, "unseen") == name] for name in SPLITS}


def select_sources(dataset: Dataset, choice: str) -> set[str]:
    """The ids that `choice` names: ids, ranges such as S011-S048, and splits, with commas between."""
    chosen: set[str] = set()
    for part in map(str.strip, choice.split(",")):
        found = _named(dataset, part)
        if not found:
            ids = list(dataset.sources)
            raise FramingError(
                f"--sources: this data set has no source in {part!r}; "
                f"give ids ({ids[0]}), ranges ({ids[0]}-{ids[-1]}) or splits, with commas between"
            )
        chosen.update(found)
    return chosen


def _named(dataset: Dataset, part: str) -> list[str]:
    if part in dataset.sources:
        return [part]
    if part in SPLITS:
        if not is_papers(dataset):
            raise FramingError(f"--sources {part}: only the paper's data has splits; give ids or ranges")
        return split_sources(dataset)[part]
    if not (ends := re.fullmatch(r"(.*?)([0-9]+)(?:-|\.\.)(?:\1)?([0-9]+)", part)):
        return []
    numbered = (re.fullmatch(re.escape(ends[1]) + "([0-9]+)", key) for key in dataset.sources)
    return [match[0] for match in numbered if match and int(ends[2]) <= int(match[1]) <= int(ends[3])]
