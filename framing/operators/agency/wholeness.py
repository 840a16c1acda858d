"""Whether the words that the tree calls a subject, an object or an agent make one whole noun phrase."""

from framing.grammar.noun_phrase import Phrase
from framing.operators.agency.layout import Layout
from framing.operators.agency.words import (
    BREAKS,
    FINITE_TAGS,
)
from framing.rulebook.morphology import is_common_word, is_noun, is_verb
from framing.syntax.tree import Role, Token

_HEAD_TAGS = ("NN", "PRP", "CD", "WP", "WDT")


_ADJECTIVE_ENDINGS = ("ic", "al", "ous", "ive", "ble", "ant", "ent", "ct", "ful", "less", "ed")


def is_noun_phrase(phrase: Phrase, layout: Layout) -> bool:
    head, lists = phrase.head, layout.article.book.lists
    words = [token for token in phrase.tokens if not token.quoted]
    if not (head.tag.startswith(_HEAD_TAGS) or head.quoted or head.lower in lists["voice.standalone_words"]):
        return False
    if not words:
        return True
    if head.tag == "NN" and not head.quoted and _is_no_noun(head, layout):
        return False
    if phrase.tokens[0].lower == "not" or (phrase is layout.subject and phrase.tokens[0].word_at(-1) == "not"):
        return False
    first, last = phrase.tokens[0], phrase.tokens[-1]
    # "whose blooms", "the first time signs", "said Sunday talks"
    before_head = [token for token in words if token.index < head.index]
    if any(token.tag == "WP$" or (token.lower == "time" and token.word_at(-1) != "-") for token in before_head):
        return False
    if first.tag != "DT" and any(t.lower.endswith("day") and t.is_proper and t.word_at(1) != "'s" for t in before_head):
        return False
    if (
        first.tag in ("IN", "CC", "TO") and first.role not in (Role.NUMBER_MODIFIER, Role.ADVERB, Role.CONJUNCTION)
    ) or (last.tag in ("IN", "CC", "TO", "POS", "PRP$") and not last.quoted):
        return False
    if any(_is_dash_or_stop(token) for token in words) or any(_is_loose_clause(t, words) for t in words):
        return False
    if any(
        token.tag in ("VBD", "VBN") and token.word_at(-1) == "and" and not _is_second_modifier(token) for token in words
    ):
        return False
    # In "a ruling finding that ..." the last word is a verb.
    if head.lower.endswith("ing") and not head.is_proper and _follows_document(head, layout):
        return False
    if _has_odd_ending(phrase) or (first.tag in ("DT", "PRP") and first.text.istitle() and first.word_at(-1) == ":"):
        return False
    commas = [token for token in words if token.text == ","]
    # A list that has no "and" was cut short, or is no list.
    lists_things = any(token.role is Role.CONJUNCT for token in words)
    if commas and lists_things and not any(token.tag == "CC" for token in words):
        return False
    # "his wife, Jonna, three sons and his sisters" is a list that was read as one person.
    if head.tag == "NN" and len(commas) > 2 and not head.child(Role.CONJUNCT) and any(t.tag == "CC" for t in words):
        return False
    return not any(token.role is Role.APPOSITIVE and _is_loose_appositive(token) for token in words)


def _is_no_noun(head: Token, layout: Layout) -> bool:
    """ "kept it sacrosanct", "that many fear", "did consent" """
    if is_common_word(head.lower) and not is_noun(head.lower) and not head.lower.endswith(("ing", "s")):
        return not head.child(Role.DETERMINER, Role.POSSESSOR) and head.lower.endswith(_ADJECTIVE_ENDINGS)
    after_helper = head.neighbor(-1) is layout.verb and layout.verb.lemma == "do"
    return is_verb(head.lower) and (after_helper or head.word_at(-1) in ("many", "several", "few"))


def _is_dash_or_stop(token: Token) -> bool:
    following = token.neighbor(1)
    spaced_hyphen = token.text == "-" and following is not None and following.start > token.end
    return spaced_hyphen or token.text in BREAKS - {",", "."}


def _follows_document(head: Token, layout: Layout) -> bool:
    before = head.word_at(-1)
    return before.endswith("ing") or before in layout.article.book.lists["voice.nouns_with_content"]


def _has_odd_ending(phrase: Phrase) -> bool:
    """A noun or adjective straight after the head, a second ", and", or a "which" with no verb."""
    after = [token for token in phrase.tokens if token.index > phrase.head.index and not token.quoted]
    if (
        after
        and after[-1].tag in ("JJ", "JJR", "RB", "RBR")
        and after[-1].lower not in ("ago", "old", "worldwide", "there")
    ):
        return True
    if any(
        token.tag == "IN" and token.word_at(-1) == "," and token.text.islower() and token.lower != "such"
        for token in after
    ):
        return True
    if after and after[0].tag in ("NN", "NNS", "JJ") and after[0].head is phrase.head and not after[0].children:
        return not phrase.head.is_proper
    if sum(token.lower == "and" and token.word_at(-1) == "," for token in after) > 1:
        return True
    return any(token.tag.startswith("W") for token in after) and not any(token.tag in FINITE_TAGS for token in after)


def _is_second_modifier(token: Token) -> bool:
    return token.role is Role.CONJUNCT and token.head is not None and not token.head.is_noun


def _is_loose_clause(token: Token, words: list[Token]) -> bool:
    """A tensed verb inside a noun phrase needs a "who" or a "that" before it."""
    if token.tag not in FINITE_TAGS:
        return False
    before = [word for word in words if word.index < token.index]
    return not any(word.tag.startswith("W") or word.lower == "that" for word in before)


def _is_loose_appositive(token: Token) -> bool:
    first = token.subtree()[0]
    # "a model, a robot and two birds" is a list.
    if token.child(Role.CONJUNCT) and token.head and token.head.tag == "NN":
        return True
    set_off = first.text in ("(", ",") or first.word_at(-1) in (",", "(")
    return not (set_off or token.is_proper or token.quoted or token.tag == "CD")
