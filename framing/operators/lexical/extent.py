"""How much text goes with a modifier when it is removed or replaced."""

from collections.abc import Sequence

from framing.cues.senses import Use, noun_after, number_after
from framing.document.model import Span
from framing.syntax.article import Article
from framing.syntax.tree import Role, Token

_JOINERS = (",", "and", "but", "yet")


def clusters(uses: Sequence[Use]) -> list[list[Use]]:
    """Modifiers in a row ("deeply regrettable", "bold and ambitious") stand or fall together."""
    found: list[list[Use]] = []
    for use in uses:
        if found and _continues(found[-1][-1], use):
            found[-1].append(use)
        else:
            found.append([use])
    return found


def _continues(earlier: Use, later: Use) -> bool:
    last, first = earlier.tokens[-1], later.tokens[0]
    if last.sentence is not first.sentence or {earlier.entry.pos, later.entry.pos} - {"adjective", "adverb"}:
        return False
    between = [token.lower for token in last.sentence.tokens[last.index + 1 : first.index]]
    if earlier.entry.pos == "adverb" and not between:
        return earlier.head in later.tokens and not later.predicative
    return earlier.entry.pos == later.entry.pos and earlier.head is later.head and set(between) <= set(_JOINERS)


def own_words(cluster: Sequence[Use], article: Article) -> tuple[Token, Token]:
    """The first and last tokens, taking in a degree word: "very bold", "quite rightly"."""
    first, last = cluster[0].tokens[0], cluster[-1].tokens[-1]
    while (
        (before := first.neighbor(-1)) and before.tag == "RB" and before.lower in article.book.lists["lexical.degree"]
    ):
        first = before
    return first, last


def has_other_modifier(first: Token, cluster: Sequence[Use]) -> bool:
    """ "environmentally responsible", "allegedly reckless": the adverb would be left with nothing to modify."""
    before = first.neighbor(-1)
    if before is None or before.tag != "RB":
        return False
    return (
        any(before.head in use.tokens for use in cluster)
        or cluster[-1].entry.pos == "adjective"
        and not before.is_verb
        and before.word_at(-1) in ("a", "an", "the")
    )


def article_of_number(first: Token, last: Token, article: Article) -> Token | None:
    """The "an" of "an impressive 601 products", which is there only for the adjective's sake."""
    number = number_after(last, article)
    if number is None or first.word_at(-1) not in ("a", "an") or number.text[-1].isalpha() != number.text[0].isalpha():
        return None
    nouns = noun_after(number)
    hyphenated = number.word_at(1) == "-" and bool(nouns) and nouns[-1].tag == "NN"
    singular = (
        bool(nouns) and nouns[-1].tag in ("NN", "NNP") and nouns[-1].lemma not in article.book.lists["lexical.units"]
    )
    return None if hyphenated or singular else first.neighbor(-1)


def deletion_span(cluster: Sequence[Use], article: Article) -> Span:
    first, last = own_words(cluster, article)
    before, after = first.neighbor(-1), last.neighbor(1)
    if cluster[-1].entry.pos == "adverb":
        first, last = _with_adverb_marks(first, last, cluster)
    elif indefinite := article_of_number(first, last, article):
        first = indefinite
    elif (
        before
        and before.lower in _JOINERS
        and _is_modifier(before.neighbor(-1))
        and (before.text == "," or last.word_at(1) not in _JOINERS)
    ):
        first = before
    elif after and after.lower in _JOINERS:
        last = after
    return Span(first.start, last.end)


def _is_modifier(token: Token | None) -> bool:
    if token is None:
        return False
    return token.role in (Role.ADJECTIVE, Role.COMPOUND) or (token.role is Role.CONJUNCT and token.tag == "JJ")


def _with_adverb_marks(first: Token, last: Token, cluster: Sequence[Use]) -> tuple[Token, Token]:
    before, after = first.neighbor(-1), last.neighbor(1)
    if before and after and (before.text, after.text) in (("(", ")"), ("—", "—"), ("–", "–")):
        return before, after
    if after and after.text == "," and (before is None or before.lower in (*_JOINERS, ";", "that", "(")):
        # After a fronted phrase one comma stays: "On Monday, sadly, the board met".
        head = cluster[-1].head
        subject = head.child(Role.SUBJECT, Role.PASSIVE_SUBJECT) if head else None
        fronted = subject is not None and subject.index > last.index
        closes_aside = (
            before is not None
            and subject is not None
            and any(t.text == "," for t in first.sentence.tokens[subject.index : before.index])
        )
        pair = (
            before is not None
            and before.text == ","
            and (before.word_at(-1) in _JOINERS or not (fronted or closes_aside))
        )
        return (before if before and pair else first), after
    if after and after.lower in _JOINERS[1:] and _is_adverb(after.neighbor(1)):
        return first, after
    if (
        before
        and before.lower in _JOINERS[1:]
        and _is_adverb(before.neighbor(-1))
        and cluster[0].word.role is Role.CONJUNCT
    ):
        return before, last
    return first, last


def _is_adverb(token: Token | None) -> bool:
    return (
        token is not None
        and token.tag == "RB"
        and token.role is Role.CONJUNCT
        or (token is not None and token.tag == "RB" and token.child(Role.CONJUNCT) is not None)
    )
