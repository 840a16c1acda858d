"""Names that one sentence introduces and others take as known. Nothing here depends on the order of the sentences."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from framing.analysis.actors import Mention, Naming
from framing.analysis.entities import Name
from framing.analysis.mentions import Mentions
from framing.parse.tree import Role, Sentence

# The ways to rely on an introduction. Besides the short names, there is the bare "Norvik" for "Norvik, a ferry firm".
SHORTENINGS = (Naming.SURNAME, Naming.ACRONYM, Naming.CLIPPED, "bare")


@dataclass(frozen=True, eq=False)
class Introduction:
    """The mentions that say who or what is meant, and those that rely on one of them."""

    shortening: str
    full: list[Name]
    short: list[Name]


def find_introductions(mentions: Mentions, sentences: Container[Sentence]) -> Iterator[Introduction]:
    for actor in mentions.actors:
        named = [(m, m.name) for m in actor.mentions if m.name and m.head.sentence in sentences]
        full = [name for mention, name in named if mention.naming is Naming.FULL]
        for way in (Naming.SURNAME, Naming.ACRONYM, Naming.CLIPPED):
            short = [name for mention, name in named if mention.naming is way and not is_bracketed(name)]
            sources = [name for _, name in named if way is Naming.ACRONYM and is_bracketed(name)] or full
            if short and sources:
                yield Introduction(way, sources, short)
        described = [name for mention, name in named if mention.naming is Naming.FULL and is_described(mention)]
        if 0 < len(described) < len(full):
            yield Introduction("bare", described, [name for name in full if name not in described])


def is_described(mention: Mention | None) -> bool:
    """Whether the mention says what its bearer is: "Mayor Ida Holt", "ferry operator Norvik", "Norvik, a firm"."""
    if mention is None or mention.name is None or mention.naming is not Naming.FULL:
        return False
    appositive = mention.head.child(Role.APPOSITIVE)
    has_aside = (
        appositive is not None and appositive.tag in ("NN", "NNS") and mention.name.last.word_at(1) in (",", "—", "(")
    )
    return has_aside or bool(mention.roles)


def is_bracketed(name: Name) -> bool:
    return name.tokens[0].word_at(-1) == "(" and name.last.word_at(1) == ")"
