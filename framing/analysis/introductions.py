"""Names that one sentence introduces and others take as known. Nothing here depends on the order of the sentences."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from framing.analysis.article import Article
from framing.analysis.entities import find_names
from framing.analysis.mentions import Kind, initials
from framing.analysis.ties import SUBJECTS
from framing.parse.tree import Role, Sentence, Token
from framing.rulebook.morphology import is_common_word

_LONGEST_PERSONAL_NAME = 4


class Shortening(StrEnum):
    SURNAME = auto()  # "Holt" for "Ida Holt"
    ACRONYM = auto()  # "RWB" for "Rural Water Board"
    CLIPPED = auto()  # "Norvik" for "Norvik Shipping"
    BARE = auto()  # "Norvik" for "Norvik, a ferry operator"


@dataclass(frozen=True, eq=False)
class Name:
    """One mention. `tokens` include a capitalised title, and `words` do not."""

    tokens: list[Token]
    words: tuple[str, ...]

    @property
    def last(self) -> Token:
        return self.tokens[-1]

    @property
    def sentence(self) -> Sentence:
        return self.last.sentence

    @property
    def titled(self) -> bool:
        return len(self.words) < len(self.tokens)


@dataclass(frozen=True, eq=False)
class Introduction:
    """The mentions that say who or what is meant, and those that rely on one of them."""

    shortening: Shortening
    full: list[Name]
    short: list[Name]


def names_in(sentence: Sentence, article: Article) -> list[Name]:
    lists = article.book.lists
    names = []
    for run in find_names(sentence, article.capitals, article.book):
        words = [token.lower.replace(".", "") for token in run]
        titles = [
            index
            for index, word in enumerate(words[:-1])
            if (word in lists["noun.person"] or word in lists["abbreviation.titles"])
            and (word not in lists["name.not_titles"] and not _is_body(words[-1], article))
        ]
        names.append(Name(run, tuple(words[titles[-1] + 1 :] if titles else words)))
    return names


def find_introductions(names: Sequence[Name], article: Article) -> list[Introduction]:
    by_words: dict[tuple[str, ...], list[Name]] = defaultdict(list)
    for name in names:
        by_words[name.words].append(name)
    longer: dict[tuple[Shortening, tuple[str, ...]], list[Name]] = defaultdict(list)
    for name in names:
        for key in _short_forms(name, article):
            longer[key].append(name)
    found = []
    for words, mentions in by_words.items():
        fitting = (way for way in Shortening if (way, words) in longer and _is_used_as(way, mentions))
        if way := next(fitting, None):
            found.append(Introduction(way, longer[way, words], mentions))
        described = [name for name in mentions if is_described(name, article)]
        if 0 < len(described) < len(mentions) and way is not Shortening.SURNAME:
            found.append(Introduction(Shortening.BARE, described, [name for name in mentions if name not in described]))
    return found


def is_described(name: Name, article: Article) -> bool:
    """Whether the mention says what its bearer is: "Mayor Ida Holt", "ferry operator Norvik", "Norvik, a firm"."""
    lists = article.book.lists
    last, before = name.last, name.tokens[0].neighbor(-1)
    appositive = last.child(Role.APPOSITIVE)
    if appositive and appositive.tag in ("NN", "NNS") and last.word_at(1) in (",", "—", "("):
        return True
    if last.role is Role.APPOSITIVE and last.head and last.head.tag == "NN":
        return True
    if before and before.tag == "NN" and (before.lemma in lists["noun.person"] or _is_body(before.lemma, article)):
        return True
    return name.titled and len(name.words) > 1


def is_bracketed(name: Name) -> bool:
    return name.tokens[0].word_at(-1) == "(" and name.last.word_at(1) == ")"


def _is_body(word: str, article: Article) -> bool:
    return word in article.book.lists["noun.organization"] or word in article.book.lists["name.organization_words"]


def _short_forms(name: Name, article: Article) -> Iterator[tuple[Shortening, tuple[str, ...]]]:
    words = name.words
    if len(words) == 1:
        if is_bracketed(name) and name.last.text.isupper():
            yield Shortening.ACRONYM, words
        return
    actor = article.actor_of(name.last)
    is_body = _is_body(words[-1], article) or (actor is not None and actor.kind is Kind.ORGANIZATION)
    personal = not is_body and not any(
        token.text.isupper() and len(token.text) > 2 for token in name.tokens[-len(words) :]
    )
    is_person = name.titled or (actor is not None and actor.kind is Kind.PERSON)
    personal = personal and "&" not in words and (is_person or not is_common_word(words[-1]))
    if personal and len(words) <= _LONGEST_PERSONAL_NAME and words[-1] not in article.book.lists["noun.person"]:
        surnames = [
            words[-1:],
            *(
                words[at:]
                for at in range(1, len(words) - 1)
                if not name.tokens[at - len(words)].text.istitle() or words[at + 1] == "-"
            ),
        ]
        yield from ((Shortening.SURNAME, surname) for surname in dict.fromkeys(surnames))
    if len(words) > 2 and name.last.word_at(1) != "(":
        yield Shortening.ACRONYM, (initials([token.text for token in name.tokens]),)
    if is_body:
        yield Shortening.CLIPPED, words[-1:]
    if not name.titled:
        yield from ((Shortening.CLIPPED, words[:end]) for end in range(1, len(words)))


def _is_used_as(way: Shortening, mentions: list[Name]) -> bool:
    """Tells "Holt" after "Ida Holt" from "Wales" after "New South Wales"."""
    if way is Shortening.ACRONYM:
        return mentions[0].last.text.isupper() and len(mentions[0].words[0]) > 2
    placed = any(
        name.tokens[0].word_at(-1) in ("in", "near", "across") and name.last.word_at(1) != "'s" for name in mentions
    )
    acts = any(name.last.role in (*SUBJECTS, Role.POSSESSOR, Role.OBJECT) or name.titled for name in mentions)
    if way is Shortening.SURNAME:
        cited = any(name.tokens[0].word_at(-1) in ("to", "by", "and", "with", "said") for name in mentions)
        return (acts or cited) and not placed and not all(name.tokens[0].word_at(-1) == "the" for name in mentions)
    return acts and not placed
