"""The clauses that tell of an act, each with the ways in which it could be told instead."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from framing.analysis.article import Article
from framing.analysis.by_phrases import by_phrases, is_adjective, other_sense
from framing.analysis.clauses import Clause, first_of_pair, understood_subject
from framing.document.edits import Edit
from framing.document.model import Span
from framing.grammar.verb_group import read_group
from framing.operators.voice.active import read_passive, to_active
from framing.operators.voice.ladder import agentless_to_nominal, to_agentless, to_nominal
from framing.operators.voice.layout import Layout
from framing.operators.voice.passive import to_passive
from framing.operators.voice.transitive import object_of, read_active
from framing.parse.tree import Sentence, Token
from framing.patterns.cue import RefusalError, required
from framing.rulebook.morphology import known_lemma


@dataclass(eq=False)
class Site:
    article: Article = field(repr=False)
    # "active", "passive" or "agentless"
    form: str
    clause: Clause
    doer: Token | None
    undergoer: Token | None

    @property
    def act(self) -> Token:
        return self.clause.verb

    @property
    def span(self) -> Span:
        agent = self.clause.agent
        words = [self.act, *self.clause.auxiliaries, *filter(None, (agent, agent and agent.head))]
        return Span(min(word.start for word in words), max(word.end for word in words))

    @cached_property
    def layout(self) -> Layout:
        """Raises a RefusalError for a clause that must stay."""
        if self.form == "passive":
            return read_passive(self.clause, self.article)
        return read_active(self.clause, required(self.undergoer, "unclear"), self.article)

    @property
    def rungs(self) -> dict[str, Callable[[], list[Edit]]]:
        """For each other form, what builds it or raises a RefusalError."""
        if self.form == "agentless":
            return {
                "active": self._report_missing_agent,
                "nominal": lambda: agentless_to_nominal(self.clause, self.article),
            }
        other, turn = ("active", to_active) if self.form == "passive" else ("passive", to_passive)
        return {
            other: lambda: turn(self.layout),
            "agentless": lambda: to_agentless(self.layout),
            "nominal": lambda: to_nominal(self.layout),
        }

    def _report_missing_agent(self) -> list[Edit]:
        book = self.article.book
        senses = (other_sense(by, self.act, book) for by in by_phrases(self.act, book))
        raise RefusalError(next(filter(None, senses), "no-agent"))


def find_sites(sentence: Sentence, article: Article) -> Iterator[Site]:
    for clause in article.clauses[sentence]:
        verb = clause.verb
        # In "Mayor Signs Landmark Deal", the parser may take "Signs" for the subject and "Landmark" for the verb.
        is_misread = (
            sentence.styled and not clause.auxiliaries and verb.tag != "VBZ" and known_lemma(verb.word_at(-1), "VBZ")
        )
        if verb.protected or is_misread or not clause.finite or first_of_pair(verb, article.book) is not verb:
            continue
        if not clause.passive:
            if thing := object_of(verb, article):
                yield Site(article, "active", clause, understood_subject(verb), thing)
        elif clause.agent and clause.auxiliaries:
            yield Site(article, "passive", clause, clause.agent, understood_subject(verb))
        elif not is_adjective(verb, article.book) and (group := read_group(verb)) and group.passive:
            yield Site(article, "agentless", clause, None, clause.subject)
