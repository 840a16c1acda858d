"""What each sentence is about and what it takes as known, read without regard to where it stands."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from framing.analysis.article import Article
from framing.analysis.dates import YEAR
from framing.analysis.entities import Name
from framing.analysis.introductions import Introduction, find_introductions
from framing.analysis.ties import Tie, find_ties
from framing.parse.lookup import find_phrases
from framing.parse.tree import SUBJECTS, Role, Sentence, Token

_ENDING = re.compile(r"(?<=\w{4})(ations?|ments?|ions?|ings?|ance|ers?|ors?|ure|al|ed|ate|e|y|s)$")
_STEM_LENGTH = 7
_DESCRIBING = (Role.COMPOUND, Role.ADJECTIVE, Role.NUMBER, Role.PREPOSITION, Role.NOUN_CLAUSE, Role.RELATIVE_CLAUSE)
_IDENTIFYING = (Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE, Role.APPOSITIVE, Role.COMPLEMENT_CLAUSE)


def stem_of(token: Token) -> str:
    """Rough, but enough to join "approval" to "approved"."""
    return _ENDING.sub("", token.lemma)[:_STEM_LENGTH]


def fullness(noun: Token) -> int:
    """How many things are said of a noun in its own phrase."""
    return len(noun.children_as(*_DESCRIBING)) if noun.tag in ("NN", "NNS") else 0


@dataclass(frozen=True, eq=False)
class Reading:
    sentence: Sentence
    # Of its nouns, verbs and adjectives, in order.
    stems: dict[str, Token]
    names: list[Name]
    ties: list[Tie]
    # Nouns told as known, with nothing to say which is meant: "the plan".
    known: list[Token]
    # Nouns told as new: "a plan", "40 homes".
    new: list[Token]
    subject: Token | None
    # Whose words it reports.
    speaker: Token | None
    years: list[int]
    recent: bool
    # It names a year, or otherwise reaches back before the news.
    background: bool
    dated: bool
    past: bool


class Discourse:
    """A reading of some of an article's sentences: as a rule, its body."""

    def __init__(self, article: Article, sentences: Sequence[Sentence]) -> None:
        self.article = article
        self.readings = {sentence: _read(sentence, article) for sentence in sentences}

    @cached_property
    def introductions(self) -> list[Introduction]:
        return list(find_introductions(self.article.mentions, self.readings))

    @cached_property
    def spread(self) -> Counter[str]:
        """In how many sentences each stem occurs."""
        return Counter(stem for reading in self.readings.values() for stem in reading.stems)

    @cached_property
    def headline_stems(self) -> set[str]:
        return {stem_of(token) for sentence in self.article.headline for token in sentence.tokens if token.is_word}

    def similarity(self, one: Reading, other: Reading) -> float:
        """The stems that two sentences share, the rarer counting for more, relative to their lengths."""
        shared = math.fsum(1 / math.sqrt(self.spread[stem] - 1) for stem in one.stems if stem in other.stems)
        return shared / math.sqrt(max(1, len(one.stems) * len(other.stems)))


def _read(sentence: Sentence, article: Article) -> Reading:
    lists = article.book.lists
    tokens = sentence.tokens
    content = [token for token in tokens if _is_content(token, article)]
    nouns = [token for token in content if token.tag in ("NN", "NNS") and token.role is not Role.COMPOUND]
    root = sentence.root
    recent = any(not phrase[0].quoted for phrase in find_phrases(sentence, lists["news.recent"]))
    years = [int(token.lower[:4]) for token in tokens if token.tag in ("CD", "NNS") and YEAR.fullmatch(token.lower)]
    reaches_back = bool(years or find_phrases(sentence, lists["news.background"]))
    has_month = any(token.lower in lists["news.months"] and token.is_proper for token in tokens)
    return Reading(
        sentence=sentence,
        stems={stem_of(token): token for token in content},
        names=article.entities.names_in(sentence),
        ties=find_ties(sentence, article),
        known=[noun for noun in nouns if _is_told_as_known(noun, article)] + _known_in_titles(content, article),
        new=[noun for noun in nouns if _is_told_as_new(noun)],
        subject=root.child(*SUBJECTS),
        speaker=report.speaker if (report := article.reports.told(sentence)) else None,
        years=years,
        recent=recent,
        background=reaches_back and not recent,
        dated=recent or bool(years) or has_month,
        past=root.tag == "VBD"
        or any(child.tag == "VBD" for child in root.children_as(Role.AUXILIARY, Role.PASSIVE_AUXILIARY)),
    )


def _is_content(token: Token, article: Article) -> bool:
    if not token.is_content or not token.is_word:
        return False
    return (
        token.lemma not in ("be", "have", "do") and token.lemma not in article.book.lists["verb.plain_speech"]
    ) or token.is_noun


def _is_told_as_known(noun: Token, article: Article) -> bool:
    lists = article.book.lists
    if not any(child.lower == "the" for child in noun.children) or noun.lemma in lists["definite.unique"]:
        return False
    if (
        noun.text[0].isupper()
        or noun.role in (Role.APPOSITIVE, Role.PREDICATE)
        or _is_identified(noun)
        or noun.word_at(1) == "of"
    ):
        return False
    modifiers = noun.children_as(Role.COMPOUND, Role.ADJECTIVE)
    if (noun.lemma in lists["noun.time"] and modifiers) or (noun.tag == "NNS" and noun.word_at(1) == "from"):
        return False
    following = noun.neighbor(1)
    names_follow = following is not None and following.is_proper
    return not names_follow and not any(word.text != word.lower or word.tag == "JJS" for word in modifiers)


def _known_in_titles(words: list[Token], article: Article) -> list[Token]:
    """ "Company spokesman Arne Holt" takes the company as known."""
    lists = article.book.lists
    return [
        word
        for word in words
        if word.lower in lists["definite.shifting"]
        and word.lower not in lists["definite.fleeting"]
        and word is word.sentence.first_word
        and word.word_at(1) in lists["noun.person"]
    ]


def _is_identified(noun: Token) -> bool:
    """ "The ship that sank" and "the ship, the Aurora" say which; "the ship, which sank" does not."""
    if noun.word_at(1) == ",":
        return any(child.is_proper for child in noun.children_as(Role.APPOSITIVE))
    return noun.child(*_IDENTIFYING) is not None


def _is_told_as_new(noun: Token) -> bool:
    determiner = noun.child(Role.DETERMINER, Role.POSSESSOR)
    if determiner:
        return determiner.lower in ("a", "an")
    return noun.tag == "NNS"
