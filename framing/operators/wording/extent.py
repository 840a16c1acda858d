"""How much text goes with a modifier when it is removed or replaced."""

from collections.abc import Sequence

from framing.analysis.article import Article
from framing.analysis.entities import Kind
from framing.analysis.senses import Use, noun_after, number_after
from framing.document.model import Span
from framing.parse.tree import Role, Token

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


def has_other_modifier(cluster: Sequence[Use], article: Article) -> bool:
    """In "an allegedly reckless plan" or "a reckless, if legal, plan", other words would be left hanging."""
    (first, last), lists = own_words(cluster, article), article.book.lists
    is_adjective, before = cluster[-1].entry.pos == "adjective", first.neighbor(-1)
    if is_adjective and last.word_at(1 + (last.word_at(1) in (",", "--", "—"))) in lists["lexical.second_thoughts"]:
        return True
    # "a modest *one*"
    if last.word_at(1) in ("one", "ones") and last.word_at(2) != "-" and not noun_after(last.neighbor(1) or last):
        return True
    is_comment = cluster[-1].shapes == {"sentence"} or (not is_adjective and first is first.sentence.first_word)
    if is_comment and last.word_at(1 + (last.word_at(1) == ",")) in lists["lexical.after_comments"]:
        return True
    if first.word_at(-1) in lists["lexical.qualifying"] and (is_adjective or not before or before.tag != "IN"):
        return True
    if is_adjective and (_is_in_series(first, last) or (first.word_at(-1), first.word_at(-2)) == ("and", '"')):
        return True
    if before is None or before.tag != "RB":
        return False
    inside_noun_phrase = is_adjective and before.word_at(-1) in ("a", "an", "the", ",", "and")
    return inside_noun_phrase or any(before.head in use.tokens for use in cluster)


def _is_in_series(first: Token, last: Token) -> bool:
    """One of "costly, complex, and bold" cannot go without the others' commas changing."""
    near = first.sentence.tokens[max(0, first.index - 2) : last.index + 5]
    return any(t.text == "," and t.word_at(1) == "and" and _is_modifier(t.neighbor(-1)) for t in near)


def article_of_number(first: Token, last: Token, article: Article) -> Token | None:
    """The "an" of "an impressive 601 products", which is there only for the adjective's sake."""
    number = number_after(last, article)
    if number is None or number.tag == "JJ" or first.word_at(-1) not in ("a", "an"):
        return None
    # "a whopping *million* dollars", "a hefty $500-*a*-head dinner"
    is_rate = "-" in [number.word_at(at) for at in (1, 2)] and any(number.word_at(at) in ("a", "per") for at in (2, 3))
    if number.lower in article.book.lists["lexical.round_numbers"] or is_rate:
        return None
    if number.lower == "one":
        return first.neighbor(-1) if number.word_at(1) != "-" or number.word_at(3) == "of" else None
    # "a solid 382-37 vote"
    nouns = noun_after(
        number.neighbor(2) or number if number.word_at(1) == "-" and number.word_at(2).isdigit() else number
    )
    singular = bool(nouns) and nouns[-1].tag in ("NN", "NNP")
    singular = singular and nouns[-1].word_at(-1) not in ("last", "this", "next")
    is_unit = singular and nouns[-1].lemma in article.book.lists["lexical.units"] and number.word_at(1) != "-"
    return None if singular and not is_unit else first.neighbor(-1)


def deletion_span(cluster: Sequence[Use], article: Article) -> Span:
    first, last = own_words(cluster, article)
    if cluster[-1].entry.pos == "adverb":
        first, last = _with_adverb_marks(first, last, cluster[-1].head)
    elif spare := article_of_number(first, last, article) or _article_of_name(first, last, article):
        first = spare
    else:
        first, last = _with_joiner(first, last)
    return Span(first.start, last.end)


def _article_of_name(first: Token, last: Token, article: Article) -> Token | None:
    """The "the" of "the embattled Holt"."""
    name = last.neighbor(1)
    actor, mention = article.actor_of(name), article.mentions.mention_of(name) if name else None
    is_person = actor and actor.kind is Kind.PERSON and mention and mention.name and mention.tokens[0] is name
    # "The embattled Holt campaign" keeps it.
    is_head = is_person and mention and mention.top is mention.head and mention.head.role is not Role.COMPOUND
    return first.neighbor(-1) if is_head and first.word_at(-1) == "the" else None


def _with_joiner(first: Token, last: Token) -> tuple[Token, Token]:
    """One of a list takes one joiner with it, a comma if it can: "large, impressive and modern"."""
    before, after = first.neighbor(-1), last.neighbor(1)
    joined_after = after is not None and after.lower in _JOINERS
    if before and before.lower in _JOINERS and _is_modifier(before.neighbor(-1)):
        return (first, after) if after and joined_after and before.text != "," else (before, last)
    return first, after if after and joined_after else last


def _is_modifier(token: Token | None) -> bool:
    if token is None:
        return False
    return token.role in (Role.ADJECTIVE, Role.COMPOUND) or (token.role is Role.CONJUNCT and token.tag == "JJ")


def _with_adverb_marks(first: Token, last: Token, head: Token | None) -> tuple[Token, Token]:
    before, after = first.neighbor(-1), last.neighbor(1)
    if before and after and before.lower + after.lower in ("()", "——", "––"):
        return before, after
    if before and after and before.text == after.text == ",":
        return (first if _comma_is_needed(before, head) else before), after
    if after and after.text == "," and (before is None or before.lower in (*_JOINERS, ";", "that", "(")):
        return first, after
    if after and after.lower in _JOINERS and last.child(Role.CONJUNCT):
        return first, after
    if before and before.lower in _JOINERS and first.role is Role.CONJUNCT:
        return before, last
    return first, last


def _comma_is_needed(comma: Token, verb: Token | None) -> bool:
    """It may also end a fronted phrase ("On Monday, sadly, the board met") or an aside about the subject."""
    subject = verb.child(Role.SUBJECT, Role.PASSIVE_SUBJECT) if verb else None
    if subject is None or comma.word_at(-1) in _JOINERS:
        return False
    since_subject = comma.sentence.tokens[subject.index : comma.index]
    return subject.index > comma.index or sum(token.text == "," for token in since_subject) % 2 == 1
