"""Words that tie events to the target's own doing. They show which way an article leans, and have no other telling."""

from collections.abc import Iterator

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of
from framing.analysis.sides import Sides
from framing.parse.tree import Role
from framing.patterns.cue import Cue


def hint_cues(article: Article, sides: Sides) -> Iterator[Cue]:
    """A rule's `words` are verbs that the target does, or nouns that it owns."""
    rules = {word: rule for rule in article.book.rules_under("agency.hint") for word in rule.words}
    evidence = article.book.settings["agency.hints"]["evidence"]
    for token in (token for sentence in article.body for token in sentence.tokens):
        if (rule := rules.get(token.lemma)) and not token.quoted:
            actor = article.actor_of(clause_of(token).doer if token.is_verb else token.child(Role.POSSESSOR))
            if actor and sides.is_target(actor):
                yield Cue("agency", rule.id, token.span, rule.reason, actor.name, rule.lean, 1, True, evidence=evidence)
