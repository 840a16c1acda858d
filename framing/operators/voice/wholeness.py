"""Whether the words that the tree calls a subject, an object or an agent make one whole noun phrase."""

from framing.analysis.phrases import Phrase
from framing.operators.voice.layout import Layout
from framing.parse.tree import BREAKS, FINITE_TAGS, Role, Token, has_verb
from framing.rulebook.morphology import is_common_word, is_noun, is_verb

_HEAD_TAGS = ("NN", "PRP", "CD", "WP", "WDT")
_ADJECTIVE_ENDINGS = ("ic", "al", "ous", "ive", "ble", "ant", "ent", "ct", "ful", "less", "ed")


def is_noun_phrase(phrase: Phrase, layout: Layout) -> bool:
    words = [token for token in phrase.tokens if not token.quoted]
    if not words:
        return True
    faults = (
        _has_no_noun(phrase.head, layout)
        or _has_odd_start(phrase, layout)
        or _has_odd_ending(phrase, layout)
        or _is_broken_list(phrase.head, words)
        or any(
            _is_dash_or_stop(token) or _is_loose_verb(token, words) or _is_loose_appositive(token) for token in words
        )
    )
    return not faults


def _has_no_noun(head: Token, layout: Layout) -> bool:
    lists, before = layout.article.book.lists, head.word_at(-1)
    if head.quoted or head.lower in lists["voice.standalone_words"]:
        return False
    # "Amyntas I"
    if head.lower == "i" and head.children_as(Role.COMPOUND):
        return True
    if head.tag != "NN":
        return not head.tag.startswith(_HEAD_TAGS)
    # "a ruling finding that ..."
    if head.lower.endswith("ing"):
        return before.endswith("ing") or before in lists["voice.nouns_with_content"]
    # "kept abortion sacrosanct"
    if is_common_word(head.lower) and not is_noun(head.lower) and not head.lower.endswith("ment"):
        return not head.child(Role.DETERMINER, Role.POSSESSOR) and head.lower.endswith(_ADJECTIVE_ENDINGS)
    # "did consent", "that many fear"
    after_helper = head.neighbor(-1) is layout.verb and layout.verb.lemma == "do"
    return is_verb(head.lower) and (after_helper or before in ("many", "several", "few"))


def _has_odd_start(phrase: Phrase, layout: Layout) -> bool:
    first = phrase.tokens[0]
    if first.lower == "not" or (phrase is layout.subject and first.word_at(-1) == "not"):
        return True
    if first.tag in ("IN", "CC", "TO") and first.role not in (Role.NUMBER_MODIFIER, Role.ADVERB, Role.CONJUNCTION):
        return True
    if first.lower in ("following", "including", "according") and first is not phrase.head:
        return True
    # A capital after a colon would move into the middle of the sentence.
    if first.tag in ("DT", "PRP") and first.text.istitle() and first.word_at(-1) == ":":
        return True
    # "whose blooms", "the first time signs ...", "said Sunday talks ..."
    before_head = [token for token in phrase.tokens if token.index < phrase.head.index and not token.quoted]
    if any(token.tag == "WP$" or (token.lower == "time" and token.word_at(-1) != "-") for token in before_head):
        return True
    days = (token for token in before_head if token.lower.endswith("day") and token.is_proper)
    return first.tag != "DT" and any(day.word_at(1) != "'s" for day in days)


def _is_broken_list(head: Token, words: list[Token]) -> bool:
    commas = sum(token.text == "," for token in words)
    if not any(token.tag == "CC" for token in words):
        return commas > 0 and any(token.role is Role.CONJUNCT for token in words)
    # "his wife, Jonna, three sons and his sisters", read as one person
    read_as_one = head.tag == "NN" and commas > 2 and not head.child(Role.CONJUNCT)
    return read_as_one or sum(token.lower == "and" and token.word_at(-1) == "," for token in words) > 1


def _is_dash_or_stop(token: Token) -> bool:
    following = token.neighbor(1)
    spaced_hyphen = token.text == "-" and following is not None and following.start > token.end
    return spaced_hyphen or token.text in BREAKS - {",", "."}


def _has_odd_ending(phrase: Phrase, layout: Layout) -> bool:
    head, last = phrase.head, phrase.tokens[-1]
    after = [token for token in phrase.tokens if token.index > head.index and not token.quoted]
    if last.tag in ("IN", "CC", "TO", "POS", "PRP$") and not last.quoted:
        return True
    # "killed by gunfire, other than the gunman"
    if any((t.word_at(-1), t.lower, t.word_at(1)) == (",", "other", "than") for t in after):
        return True
    if not after:
        return False
    if after[-1].tag in ("JJ", "JJR", "RB", "RBR"):
        return after[-1].lower not in layout.article.book.lists["voice.after_nouns"]
    if any(t.tag == "IN" and t.word_at(-1) == "," and t.text.islower() and t.lower != "such" for t in after):
        return True
    if after[0].tag in ("NN", "NNS", "JJ") and after[0].head is head and not after[0].children:
        return not head.is_proper
    # A "which" whose verb is missing.
    return any(token.tag.startswith("W") for token in after) and not any(token.tag in FINITE_TAGS for token in after)


def _is_loose_verb(token: Token, words: list[Token]) -> bool:
    """A second predicate ("data and contacted experts"), or a tensed verb with no "who" or "that" before it."""
    if token.tag in ("VBD", "VBN") and token.word_at(-1) == "and":
        return token.role is not Role.CONJUNCT or token.head is None or token.head.is_noun or token.head not in words
    if token.lower == "being" and token.neighbor(-1) in words and not any(word.tag in FINITE_TAGS for word in words):
        return token.head is not None and token.head.role is not Role.PREPOSITION_CLAUSE
    # ", worried about ..." far from the phrase's noun may describe the clause's subject.
    if token.tag == "VBN" and token.word_at(-1) == "," and token.role is not Role.CONJUNCT:
        return token in words[1:] and has_verb(words[: words.index(token)])
    before = (word for word in words if word.index < token.index)
    return token.tag in FINITE_TAGS and not any(word.tag.startswith("W") or word.lower == "that" for word in before)


def _is_loose_appositive(token: Token) -> bool:
    if token.role is not Role.APPOSITIVE:
        return False
    first = token.subtree()[0]
    # "a model, a robot and two birds" is a list.
    if token.child(Role.CONJUNCT) and token.head and token.head.tag == "NN":
        return True
    set_off = first.text in ("(", ",") or first.word_at(-1) in (",", "(")
    return not (set_off or token.is_proper or token.quoted or token.tag == "CD")
