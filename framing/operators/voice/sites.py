"""The places where an act is told, each with the ways in which it could be told instead."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial

from framing.analysis.article import Article
from framing.analysis.clauses import Clause, understood_subject
from framing.document.edits import Edit
from framing.document.model import Span
from framing.grammar.verb_group import read_group
from framing.operators.voice.active import read_passive, to_active
from framing.operators.voice.by_phrase import agent_marker, by_phrases, is_adjective, other_sense
from framing.operators.voice.headline import (
    follows_true_verb,
    headline_to_active,
    headline_to_passive,
    hidden_verb,
    is_headline_passive,
)
from framing.operators.voice.ladder import nominal_group, to_agentless, to_nominal
from framing.operators.voice.layout import Layout, first_of_pair, group_of, subject_and_middle
from framing.operators.voice.nominals import Nominal, nominal_to_clause, read_nominal
from framing.operators.voice.passive import to_passive
from framing.operators.voice.reduced import is_reduced, reduced_to_active
from framing.operators.voice.transitive import object_of, read_active
from framing.parse.tree import Role, Sentence, Token, preposition_object
from framing.patterns.cue import RefusalError, refuse_if, required


@dataclass(eq=False)
class Site:
    article: Article = field(repr=False)
    # "active", "passive", "reduced", "headline", "agentless" or "nominal"
    form: str
    # The verb, or the noun that stands for it.
    act: Token
    doer: Token | None
    undergoer: Token | None
    clause: Clause | None = None
    by: Token | None = None
    nominal: Nominal | None = None

    @property
    def lemma(self) -> str:
        return self.nominal.verb if self.nominal else self.act.lemma

    @property
    def span(self) -> Span:
        if self.nominal:
            return Span(self.nominal.first.start, self.nominal.last.end)
        auxiliaries = self.clause.auxiliaries if self.clause else []
        words = [self.act, *auxiliaries, *filter(None, (self.by, self.by and self.doer))]
        return Span(min(word.start for word in words), max(word.end for word in words))

    @cached_property
    def layout(self) -> Layout:
        """Raises a RefusalError for a clause that must stay."""
        clause = required(self.clause, "unclear")
        if self.by:
            return read_passive(clause, self.by, self.article)
        return read_active(clause, required(self.undergoer, "unclear"), self.article)

    @property
    def rungs(self) -> dict[str, Callable[[], list[Edit]]]:
        """For each other form, what builds it or raises a RefusalError."""
        if nominal := self.nominal:
            forms = ("active", "passive") if nominal.doer else ("active", "passive", "agentless")
            return {form: partial(nominal_to_clause, nominal, form != "active", self.article) for form in forms}
        if self.form in ("reduced", "headline"):
            expand = reduced_to_active if self.form == "reduced" else headline_to_active
            return {"active": lambda: expand(self.act, required(self.by, "unclear"), self.article)}
        if self.clause is None:
            return {"passive": lambda: headline_to_passive(self.act, self.article)}
        if self.form == "agentless":
            return {"active": self._report_missing_agent, "nominal": self._agentless_to_nominal}
        other, turn = ("active", to_active) if self.form == "passive" else ("passive", to_passive)
        return {
            other: lambda: turn(self.layout),
            "agentless": lambda: to_agentless(self.layout),
            "nominal": lambda: to_nominal(self.layout),
        }

    def _report_missing_agent(self) -> list[Edit]:
        senses = (other_sense(by, self.act, self.article) for by in by_phrases(self.act, self.article))
        raise RefusalError(next(filter(None, senses), "no-agent"))

    def _agentless_to_nominal(self) -> list[Edit]:
        verb, group = self.act, group_of(self.act)
        subject, _ = subject_and_middle(required(self.clause, "unclear"), group, self.article)
        refuse_if(verb.child(Role.CONJUNCT) or by_phrases(verb, self.article) or group.negation, "no-noun")
        particles = [token for token in verb.children_as(Role.PARTICLE) if token.index == verb.index + 1]
        last = (particles or [verb])[-1]
        pieces = nominal_group(group, particles, subject, verb.sentence.tokens[last.index + 1 :], self.article)
        return [Edit(Span(group.span.start, last.end), tuple(pieces))]


def find_sites(sentence: Sentence, article: Article) -> Iterator[Site]:
    nominals = list(_nominals(sentence, article))
    yield from nominals
    if (hidden := hidden_verb(sentence, article)) and not hidden.protected:
        yield Site(article, "active", hidden, hidden.neighbor(-1), hidden.neighbor(1))
    taken = {site.nominal.light.verb for site in nominals if site.nominal and site.nominal.light}
    for clause in article.clauses[sentence]:
        verb = clause.verb
        if follows_true_verb(verb, article):
            continue
        if not verb.protected and verb not in taken and first_of_pair(verb, article) is verb:
            yield from filter(None, [_site_of(clause, article)])


def _nominals(sentence: Sentence, article: Article) -> Iterator[Site]:
    nouns = article.book.maps["nominal.verbs"]
    for token in (token for token in sentence.tokens if token.lower in nouns):
        try:
            nominal = read_nominal(token, article)
        except RefusalError:
            continue
        if nominal:
            doer = nominal.doer.head if nominal.doer else None
            yield Site(article, "nominal", token, doer, nominal.undergoer.head, nominal=nominal)


def _site_of(clause: Clause, article: Article) -> Site | None:
    verb = clause.verb
    headline = is_headline_passive(verb)
    if clause.passive or headline:
        by = agent_marker(verb, article)
        doer = preposition_object(by) if by else None
        if by and headline:
            return Site(article, "headline", verb, doer, verb.neighbor(-1), clause, by)
        if by and is_reduced(verb):
            return Site(article, "reduced", verb, doer, verb.head, clause, by)
        if by and clause.finite:
            return Site(article, "passive", verb, doer, understood_subject(verb), clause, by)
        group = read_group(verb) if clause.finite and not is_adjective(verb, article) else None
        return Site(article, "agentless", verb, None, clause.subject, clause) if group and group.passive else None
    thing = object_of(verb, article) if clause.finite else None
    return Site(article, "active", verb, understood_subject(verb), thing, clause) if thing else None
