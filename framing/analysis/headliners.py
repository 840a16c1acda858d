"""Whom a headline's "Orby Mayor" or "Senate Hopeful" means. Its tree is seldom right, so this goes by word order."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from framing.analysis.actors import Actor
from framing.analysis.entities import Kind
from framing.parse.tree import SUBJECTS, Token
from framing.rulebook.morphology import is_third_person

if TYPE_CHECKING:
    from framing.analysis.article import Article


def find_headliners(article: "Article") -> dict[Token, Actor]:
    """Each word that describes one of the people with whom the story opens, and the pronouns that follow it."""
    words = [token for sentence in article.headline for token in sentence.tokens if not token.quoted]
    named = {article.actor_of(word) for word in words if _is_name(word, article)}
    opening = [t for s in article.body[: int(article.book.settings["actor.coverage"]["opening"])] for t in s.tokens]
    actors = (article.actor_of(token) for token in opening if not token.quoted)
    people = [a for a in dict.fromkeys(actors) if a and a.named and a.kind is Kind.PERSON and a not in named]
    people.sort(key=lambda person: -len(person.mentions))
    nouns = [word for word in words if _describes(word, article) and not _is_aside(word, article)]
    found: dict[Token, Actor] = {}
    for noun in nouns:
        if person := next((each for each in people if _fits(noun, each, article)), None):
            found[noun] = person
            people.remove(person)
    # One that fits nobody, and comes before any name, is the first person to act in the story.
    first = next((word for word in words if word in nouns or _is_name(word, article)), None)
    acting = (article.actor_of(token) for token in opening if token.role in SUBJECTS)
    if (
        first
        and first in nouns
        and first not in found
        and (person := next((each for each in acting if each in people), None))
    ):
        found[first] = person
    return found | dict(_pronouns(words, found, article))


def _is_name(word: Token, article: "Article") -> bool:
    mention, actor = article.mentions.mention_of(word), article.actor_of(word)
    return bool(mention and mention.name and actor and actor.kind is Kind.PERSON and len(actor.mentions) > 1)


def _describes(word: Token, article: "Article") -> bool:
    """Whether it ends a description of one person: not in "Mayor Holt", "the mayor's race" or "runs for mayor"."""
    lists, following = article.book.lists, word.neighbor(1)
    is_contest = word.word_at(1) == "'s" and word.word_at(2) in lists["headline.contests"]
    if not _is_person(word, article) or _is_name(word, article) or is_contest or word.word_at(-1) in ("for", "as"):
        return False
    if following is None:
        return True
    # "Republican Bill" and "Student Loan" only say what kind, but "Mayor Vetoes" may be taken for the like.
    may_act = is_third_person(following.lower)
    is_kind = (following.is_noun and not may_act) or (word.tag == "JJ" and following.tag == "JJ")
    return not (is_kind or _is_name(following, article) or _is_person(following, article))


def _is_aside(word: Token, article: "Article") -> bool:
    """ "Holt, 12-Term Democrat, Loses" """
    comma = next((token for token in reversed(word.sentence.tokens[: word.index]) if token.text == ","), None)
    name = comma.neighbor(-1) if comma else None
    return name is not None and _is_name(name, article) and word.word_at(1) in (",", "who")


def _is_person(word: Token, article: "Article") -> bool:
    return any(_posts(word, article) & article.book.lists[name] for name in ("noun.person", "headline.people"))


def _posts(word: Token, article: "Article") -> set[str]:
    short = word.lower.rstrip(".")
    maps = article.book.maps
    return {short, *maps["title.spelled_out"].get(short, "").split(), *maps["headline.posts"].get(short, "").split()}


def _fits(noun: Token, person: Actor, article: "Article") -> bool:
    party = article.book.maps["sides.parties"].get(noun.lower)
    return (
        article.holders.party(person) == party if party else not person.descriptions.isdisjoint(_posts(noun, article))
    )


def _pronouns(words: list[Token], found: dict[Token, Actor], article: "Article") -> Iterator[tuple[Token, Actor]]:
    """Those before which only one person is described, and nobody named."""
    before: set[Actor | None] = set()
    for word in words:
        if word in found or _is_name(word, article):
            before.add(found.get(word))
        elif word.lower in article.book.lists["pronoun.person"] and len(before) == 1:
            yield from ((word, person) for person in before if person)
