"""The word and the voice in which each of some aligned sentences tells the same act."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from framing.analysis.clauses import Clause, antecedent
from framing.analysis.discourse import stem_of
from framing.analysis.wording import find_uses
from framing.comparison.content import Content
from framing.document.model import Span
from framing.facts.vocabulary import vocabulary_of
from framing.parse.tree import Role, Token

_MOST = 3


@dataclass(frozen=True)
class ActTold:
    """`voice` is active, passive, agentless or nominal. `lean` is the word's in the lexicons, and 0 for a plain one."""

    article: int
    word: str
    start: int
    end: int
    voice: str
    lean: int


class _Act(NamedTuple):
    token: Token
    told: ActTold
    # Two acts that have one of these in common are the same: a stem, a set of synonyms, or who did it to what.
    marks: set[object]


def shared_acts(row: Sequence[Content]) -> list[list[ActTold]]:
    """The acts that the sentences tell differently or, if there is none, the first that they tell alike."""
    free = [list(_acts(content)) for content in row]
    groups = []
    for index, acts in enumerate(free):
        for act in acts:
            group = [act]
            for others in free[index + 1 :]:
                twin = max(others, key=lambda other: len(other.marks & act.marks), default=None)
                if twin and twin.marks & act.marks and (twin.token.is_verb or act.token.is_verb):
                    others.remove(twin)
                    group.append(twin)
            if len(group) > 1:
                groups.append(group)
    differing = [group for group in groups if len({(stem_of(act.token), act.told.voice) for act in group}) > 1]
    return [[act.told for act in group] for group in differing[:_MOST] or groups[:1]]


def _acts(content: Content) -> Iterator[_Act]:
    """Words inside quotation marks are not the outlet's."""
    article, sentence = content.article, content.sentence
    vocabulary, report = vocabulary_of(article.book), article.reports.told(sentence)
    uses = {use.word: use for use in find_uses(sentence, article) if use.entry.pos in ("verb", "speech", "noun")}

    def act(token: Token, voice: str, marks: set[object]) -> _Act:
        use, particle = uses.get(token), token.child(Role.PARTICLE)
        last = particle if particle and particle.index == token.index + 1 else token
        span = use.span if use and use.tokens[-1].index - use.tokens[0].index < len(use.tokens) else None
        span = span or Span(token.start, last.end)
        told = ActTold(content.story, sentence.text_of(span), *span, voice, use.entry.lean if use else 0)
        return _Act(token, told, marks)

    for clause in article.clauses[sentence]:
        verb = clause.verb
        says = (report is not None and verb is report.verb) or (verb in uses and uses[verb].entry.pos == "speech")
        if not verb.quoted and (says or verb in content.keys):
            marks: set[object] = {stem_of(verb), *vocabulary.meanings(verb.lemma), *_parts(clause, content)}
            marks |= {uses[verb].entry.scale} if verb in uses and not says else set()
            marks |= {("says", _key(clause.doer, content))} if says else set()
            yield act(verb, "active" if not clause.passive else "passive" if clause.agent else "agentless", marks)
    for noun in sentence.tokens:
        deed = vocabulary.verb_of_noun.get(noun.lemma)
        if deed and noun.is_noun and not (noun.quoted or noun.is_proper or noun.role is Role.COMPOUND):
            yield act(noun, "nominal", set(vocabulary.meanings(deed)))


def _parts(clause: Clause, content: Content) -> list[object]:
    parts = _key(clause.doer, content), _key(clause.undergoer, content)
    return [parts] if all(parts) else []


def _key(head: Token | None, content: Content) -> str | None:
    return content.keys.get(antecedent(head)) if head else None
