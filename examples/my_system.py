"""A system for `bench pairs` to score: it drops each adverb in -ly."""

import re


def rewrite(text: str) -> str:
    return re.sub(r" [a-z]{3,}ly\b", "", text)
