"""The last pass over a rewritten sentence: spaces, commas, a/an and capitals, wherever two pieces meet."""

import re
from collections.abc import Sequence
from itertools import pairwise

from framing.analysis.article import Article
from framing.document.edits import Edit
from framing.document.render import Cell, render
from framing.grammar.indefinite import indefinite_article
from framing.parse.tree import DASHES, Sentence
from framing.rulebook.morphology import is_common_word

_OPENERS = frozenset("([")
_CLOSERS = frozenset(".;:!?)]")
_CELLS_HEARD = 4


def rewrite_sentence(article: Article, sentence: Sentence, edits: Sequence[Edit]) -> list[Cell]:
    cells = render(article.text, sentence.span, edits)
    _mend_gaps(_visible(cells), sentence)
    _mend_articles(_visible(cells), sentence, article)
    _mend_capitals([cell for cell in cells if cell.text[:1].isalnum()], sentence, article)
    return cells


def text_of(cells: Sequence[Cell]) -> str:
    return "".join(cell.text for cell in cells)


def _visible(cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.text]


def _is_unbroken(cells: Sequence[Cell]) -> bool:
    return all(cell.copied for cell in cells) and all(a.span.end == b.span.start for a, b in pairwise(cells))


def _mend_gaps(cells: list[Cell], sentence: Sentence) -> None:
    """A gap is the spaces and commas between two other cells. One that the source had just so is left alone."""
    start, end = sentence.span
    left = Cell("", sentence.span._replace(end=start), True, ())
    gap: list[Cell] = []
    for right in (*cells, Cell("", sentence.span._replace(start=end), True, ())):
        if right.text == "," or right.text.isspace():
            gap.append(right)
            continue
        if not _is_unbroken([left, *gap, right]):
            _mend_gap(left, gap, right)
        left, gap = right, []


def _mend_gap(left: Cell, gap: list[Cell], right: Cell) -> None:
    kept: list[Cell] = []
    if left.text and right.text and left.text not in _OPENERS and right.text not in _CLOSERS:
        commas = [index for index, cell in enumerate(gap) if cell.text == ","]
        takes_comma = commas and not {left.text, right.text} & DASHES and left.text not in (";", ":")
        after = gap[commas[0] :] if takes_comma else gap
        kept = (after[:1] if takes_comma else []) + [cell for cell in after if cell.text != ","][:1]
    for cell in gap:
        if not any(cell is keeper for keeper in kept):
            cell.text = ""
    # An abbreviation's stop also ends the sentence.
    if left.text == right.text == ".":
        right.text = ""


def _mend_articles(cells: list[Cell], sentence: Sentence, article: Article) -> None:
    first, shouted = sentence.first_word, sentence.text.isupper()
    for index, cell in enumerate(cells[:-2]):
        # A capital tells the article from the letter in "Plan A" only inside a sentence.
        opens = sentence.styled or (first is not None and first.start == cell.span.start)
        is_article = cell.text in ("a", "an") or (cell.text in ("A", "An", "AN") and opens)
        if is_article and cells[index + 1].text.isspace() and not _is_unbroken(cells[index : index + 3]):
            heard = text_of(cells[index + 2 : index + 2 + _CELLS_HEARD])
            # Among capitals, an acronym is a word that the dictionary lacks.
            is_word = shouted and is_common_word(re.split(r"\W", heard.lower())[0])
            word = indefinite_article(heard.lower() if is_word else heard, article.book)
            cell.text = word.upper() if shouted else word.capitalize() if cell.text[0] == "A" else word


def _mend_capitals(words: list[Cell], sentence: Sentence, article: Article) -> None:
    old_first = sentence.first_word
    if not words or old_first is None:
        return
    styled = sentence.styled
    small = article.book.lists["title_case.small_words"]
    for cell in words:
        was_first = cell.copied and cell.span.start == old_first.start
        if styled and not cell.copied:
            shouted = sentence.text.isupper()
            cell.text = cell.text.upper() if shouted else cell.text if cell.text in small else _capitalized(cell.text)
        elif was_first and cell is not words[0] and not old_first.quoted and not article.entities.is_name(old_first):
            keeps_style = styled and (old_first.lower not in small or sentence.text.isupper())
            cell.text = cell.text if keeps_style else cell.text[0].lower() + cell.text[1:]
    first = words[0]
    quoted = first.copied and any(token.protected and token.start == first.span.start for token in sentence.tokens)
    if not old_first.text.islower() and not quoted:
        first.text = _capitalized(first.text)


def _capitalized(word: str) -> str:
    """Leaves "iPhone" as it is."""
    return word[0].upper() + word[1:] if word.islower() else word
