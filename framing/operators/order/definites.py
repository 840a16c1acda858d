"""Noun phrases that take something as known."""

from framing.analysis.discourse import Reading
from framing.parse.tree import Role, Token
from framing.rulebook.model import Words


def nouns_after(determiners: Words, reading: Reading) -> list[Token]:
    nouns = (token for token in reading.sentence.tokens if token.tag in ("NN", "NNS") and not token.quoted)
    return [noun for noun in nouns if any(child.lower in determiners for child in noun.children_as(Role.DETERMINER))]


def unexplained(reading: Reading) -> list[Token]:
    """Its "the X" phrases, but for those whose X it has told itself."""
    tokens, known = reading.sentence.tokens, reading.known
    return [noun for noun in known if not any(t.lemma == noun.lemma and t not in known for t in tokens[: noun.index])]


def is_vague(noun: Token, pointing: Words) -> bool:
    """ "The plan" and "the new plan" do not say which; "the harbour plan" does."""
    return all(word.lower in pointing for word in noun.children_as(Role.COMPOUND, Role.ADJECTIVE, Role.PREPOSITION))
