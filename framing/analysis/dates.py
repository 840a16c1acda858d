"""Dates: the words that say when."""

from framing.parse.tree import Role, Token
from framing.rulebook.model import Rulebook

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
