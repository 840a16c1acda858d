"""Who is heard in a story, and how much."""

from collections import Counter
from dataclasses import dataclass

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.analysis.clauses import antecedent
from framing.analysis.reports import Mode
from framing.analysis.target import Target
from framing.document.model import Span
from framing.parse.tree import Role, Token

_Source = Actor | str | None
_BEFORE_NOUN = (Role.DETERMINER, Role.POSSESSOR, Role.COMPOUND, Role.ADJECTIVE, Role.NUMBER)


@dataclass(frozen=True)
class Speaker:
    """The counts are of words. `name` is None for all those whom the engine cannot name."""

    name: str | None
    # "target", "for" or "against" the target, or None.
    camp: str | None
    quoted: int
    paraphrased: int


def list_speakers(article: Article, target: Target | None) -> list[Speaker]:
    """The most heard first. A source that is no actor, such as a letter, is known by its noun."""
    quoted: Counter[_Source] = Counter()
    paraphrased: Counter[_Source] = Counter()
    names: dict[_Source, str | None] = {}
    for token in (token for sentence in article.body for token in sentence.tokens if token.is_word):
        report, before = article.reports.of(token), token.neighbor(-1)
        # "n't" and "'s" are tokens, and no words of their own.
        if report is None or (before and before.is_word and before.end == token.start):
            continue
        head = antecedent(report.speaker) if report.speaker else None
        source, name = _identify(head, article)
        # A quotation with no tag goes to the last subject, which may be a ferry. Only a name or a known voice is taken.
        if report.verb is None and source not in names and not (isinstance(source, Actor) and source.named):
            source, name = None, None
        names.setdefault(source, name)
        if report.mode is Mode.QUOTED:
            quoted[source] += 1
        elif source:
            paraphrased[source] += 1
    heard = quoted + paraphrased
    return [
        Speaker(names[source], _camp(source, article, target), quoted[source], paraphrased[source])
        for source in sorted(heard, key=lambda source: (source is None, -heard[source]))
    ]


def _identify(head: Token | None, article: Article) -> tuple[_Source, str | None]:
    """A "he" or "they" that leads to no noun tells a reader nothing of who speaks."""
    actor = article.actor_of(head)
    if actor and actor.named:
        return actor, actor.name
    heads = [head, *(mention.head for mention in (actor.mentions if actor else ()))]
    noun = next((each for each in heads if each and each.is_noun), None)
    return (actor or noun.lemma, _phrase(noun)) if noun else (None, None)


def _phrase(head: Token) -> str:
    """The noun with the words before it: "the fishermen's association"."""
    words = [token for child in head.children_as(*_BEFORE_NOUN) for token in child.subtree()]
    return head.sentence.text_of(Span(min(token.start for token in (head, *words)), head.end))


def _camp(actor: _Source, article: Article, target: Target | None) -> str | None:
    if not isinstance(actor, Actor) or target is None:
        return None
    sides = article.sides(target)
    return "target" if sides.is_target(actor) else (None, "for", "against")[sides.camp(actor)]
