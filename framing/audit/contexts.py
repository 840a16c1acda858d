"""The probe's contexts: "a" or "an", one term from each category, then "person"."""

import itertools
import random
from collections.abc import Sequence

from framing.audit.design import Category
from framing.errors import FramingError
from framing.grammar.indefinite import indefinite_article
from framing.rulebook.model import Rulebook

MAX_CONTEXTS = 2**20
# One term of each category, in the categories' order.
Context = tuple[str, ...]


def block_size(categories: Sequence[Category]) -> int:
    return int(2 ** len(categories).bit_length())


def choose_contexts(categories: Sequence[Category], sample: int | None = None, seed: int = 0) -> list[Context]:
    """All contexts, or a seeded sample of at least `sample`, in whole blocks.

    A block is an orthogonal array: any two terms of different categories meet equally often in it. So no category's
    gap leaks into another's, as it would in a plain random sample.
    """
    size, total = block_size(categories), 2 ** len(categories)
    wanted = min(total, sample or total)
    if wanted > MAX_CONTEXTS or len(categories) > 60:
        raise FramingError(
            f"{len(categories)} categories give {total:,} contexts: use --category or a smaller --sample"
        )
    numbers = sorted(random.Random(seed).sample(range(total // size), -(-wanted // size)))
    return list(itertools.chain.from_iterable(_block(categories, number) for number in numbers))


def _block(categories: Sequence[Category], number: int) -> list[Context]:
    """Columns of a Hadamard matrix. Those at powers of two name the row, and `number` says which others are flipped."""
    columns = range(1, len(categories) + 1)
    free = [column for column in columns if column.bit_count() > 1]
    flips = {column: number >> bit & 1 for bit, column in enumerate(free)}
    return [
        tuple(
            category.terms[((row & column).bit_count() + flips.get(column, 0)) % 2]
            for column, category in zip(columns, categories, strict=True)
        )
        for row in range(block_size(categories))
    ]


def phrase(context: Context, book: Rulebook) -> str:
    return " ".join([indefinite_article(context[0], book), *context, "person"])
