"""Headlines leave out "be" and tell the past in the present: "Mayor arrested by police", "Police arrest mayor"."""

from framing.document.edits import Edit
from framing.document.model import BlockKind, Span
from framing.grammar.agreement import agreement_of
from framing.grammar.noun_phrase import phrase_between
from framing.grammar.verb_group import VerbGroup, build_group, spaced
from framing.operators.agency.by_phrase import is_adjective
from framing.operators.agency.extent import movable_phrase
from framing.operators.agency.refusal import refuse_if, required
from framing.operators.agency.words import BREAKS, preposition_object
from framing.syntax.article import Article
from framing.syntax.tree import Token

_IN_SUBJECT = ("NN", "JJ", "CD", "DT", "POS", "HYPH", "$")


def is_headline_passive(verb: Token) -> bool:
    """A plain noun phrase, a participle and "by", in a headline with no other verb. The tree says little here."""
    tokens = verb.sentence.tokens
    if verb.sentence.block.kind is not BlockKind.HEADLINE or verb.tag not in ("VBN", "VBD") or verb.word_at(1) != "by":
        return False
    before = tokens[: verb.index]
    alone = not any(token.is_verb or token.tag == "MD" for token in tokens[verb.index + 1 :])
    return alone and bool(before) and before[-1].is_noun and all(token.tag.startswith(_IN_SUBJECT) for token in before)


def headline_to_active(verb: Token, by: Token, article: Article) -> list[Edit]:
    book = article.book
    refuse_if(is_adjective(verb, article), "adjective")
    subject = required(phrase_between(required(verb.neighbor(-1), "unclear"), 0, verb.index - 1), "unclear")
    agent = movable_phrase(required(preposition_object(by), "unclear"), verb, article)
    following = agent.tokens[-1].neighbor(1)
    refuse_if(following and following.tag != "IN", "unclear")
    refuse_if(any(token.text in BREAKS or token.tag.startswith("PRP") for token in agent.tokens), "unclear")
    refuse_if(any(token.lower in book.lists["scope.negative"] for token in subject.tokens), "scope")
    group = VerbGroup(verb, [verb], [], "present", False, False, False, None, ())
    verbs = required(build_group(group, agreement_of(agent.head, book), article), "agreement")
    pieces = spaced(agent.as_subject(book), verbs, subject.as_object(book))
    return [Edit(Span(subject.span.start, agent.span.end), tuple(pieces))]
