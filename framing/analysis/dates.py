"""Dates: the words that say when."""

import re
from collections.abc import Sequence

from framing.parse.tree import Role, Sentence, Token
from framing.rulebook.model import Rulebook

YEAR = re.compile(r"(1[5-9]|20)\d\ds?")
_INSIDE_NOUN = (Role.COMPOUND, Role.NUMBER)


def is_time(noun: Token | None, book: Rulebook) -> bool:
    if noun is None:
        return False
    # "Doris Day", "the Times"
    if noun.is_proper and noun.text.istitle() and noun.lower not in book.lists["time.names"]:
        return False
    is_year = noun.text.isdigit() and len(noun.text) == 4
    is_clock = noun.tag == "CD" and ":" in noun.text
    is_day = noun.tag == "CD" and not book.lists["calendar"].isdisjoint((noun.word_at(-1), noun.word_at(1)))
    return is_year or is_clock or is_day or not book.lists["time.words"].isdisjoint((noun.lemma, noun.lower))


def is_date(tokens: list[Token], book: Rulebook) -> bool:
    """Whether the words say only when: "on Friday", "last year"."""
    nouns = [token for token in tokens if (token.is_noun or token.tag == "CD") and token.role not in _INSIDE_NOUN]
    if not nouns or tokens[0].tag in ("RB", "RBR", "RP") or tokens[0].lower in ("by", "to", "for", "from"):
        return False
    return all(is_time(noun, book) for noun in nouns)


def read_date(words: Sequence[str], at: int, book: Rulebook) -> tuple[int, str] | None:
    """Where the day, month or "last year" that starts at this word ends, and its one spelling. It needs no parse."""
    lists, maps, word = book.lists, book.maps, words[at].lower().rstrip(".")
    if word in lists["fact.weekdays"] or word in lists["fact.days"]:
        return at + 1, word
    month = maps["fact.short_dates"].get(word, word)
    if month not in lists["fact.months"] and word not in lists["fact.period_pointers"]:
        return None
    before, after = words[at - 1] if at else "", words[at + 1].lower() if at + 1 < len(words) else ""
    if word in lists["fact.period_pointers"]:
        pointer = maps["fact.same_pointers"].get(word, word)
        return (at + 2, f"{pointer} {after}") if after in lists["fact.periods"] else None
    # "May", "march" and "Jan" are also verbs and names.
    is_plain, capital = month == word and month not in ("may", "march"), words[at].istitle()
    dated = after[:1].isdigit() or (capital and before[:1].isdigit()) or before.lower() in lists["fact.before_months"]
    alone = capital and at > 0 and month == word and not before.istitle()
    return (at + 1, month) if is_plain or dated or alone else None


def dates_in(sentence: Sentence, book: Rulebook) -> list[list[Token]]:
    """The words of each date: "Monday", "May 3, 2020", "last year", "1998"."""
    tokens, words = sentence.tokens, [token.text for token in sentence.tokens]
    named = {t for at in range(len(words)) if (found := read_date(words, at, book)) for t in tokens[at : found[0]]}
    dates: list[list[Token]] = []
    for token in (token for token in tokens if token in named or _is_dating_number(token, named, book)):
        gap = token.index - dates[-1][-1].index if dates else 0
        if gap == 1 or (gap == 2 and token.word_at(-1) == ","):
            dates[-1].append(token)
        else:
            dates.append([token])
    return dates


def _is_dating_number(token: Token, named: set[Token], book: Rulebook) -> bool:
    if not token.text[0].isdigit():
        return False
    beside = (near for near in map(token.neighbor, (-1, 1)) if near and near in named)
    if any(near.lower in book.lists["fact.months"] or near.lower.endswith(".") for near in beside):
        return True
    counts = token.head is token.neighbor(1) and token.head is not None and token.head.tag == "NNS"
    return bool(YEAR.fullmatch(token.text)) and not counts
