"""Cut a clause down to a headline by deleting constituents: Hedge Trimmer (Dorr, Zajic and Schwartz, 2003)."""

from collections.abc import Collection, Container
from enum import Enum, auto

from framing.analysis.article import Article
from framing.analysis.clauses import is_ruled_out
from framing.analysis.dates import is_time
from framing.analysis.entities import Kind
from framing.analysis.phrases import selects
from framing.operators.order.stumps import is_whole
from framing.parse.tree import AUXILIARIES, BREAKS, FINITE_TAGS, SUBJECTS, Role, Token, preposition_object

_ASIDES = (Role.APPOSITIVE, Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE, Role.ADVERBIAL_CLAUSE, Role.PREPOSITION)
_UTMOST = ("JJS", "RBS")
COMPLETING = (Role.OBJECT, Role.PREDICATE, Role.OPEN_CLAUSE, Role.COMPLEMENT_CLAUSE, Role.OBJECT_PREDICATE)


class _Fate(Enum):
    KEEP = auto()
    # It goes if the line is too long.
    SPARE = auto()
    DROP = auto()
    # The clause would say something else without it, and is no headline with it.
    FAIL = auto()


def trim(top: Token, room: int, article: Article, without: Container[Token] = ()) -> list[Token] | None:
    """The words of the clause or phrase that are left, or None if no true and whole cut fits into `room` words."""
    kept: set[Token] = set()
    spare: list[Token] = []
    waiting = [top]
    for word in waiting:
        kept.add(word)
        for child in word.children:
            fate = _Fate.DROP if child in without else _fate(child, word, top, article)
            if child.quoted and word.quoted and child not in without and child.role is not Role.PUNCTUATION:
                # A quotation may lose only its end, at a comma or an "and": "the worst I have seen" stays whole.
                is_end = child.index > word.index and child.role in (*_ASIDES, Role.CONJUNCT)
                is_joint = fate is _Fate.DROP or (fate is _Fate.SPARE and child.role is Role.CONJUNCT)
                fate = _Fate.SPARE if is_end and is_joint and child.role is not Role.APPOSITIVE else _Fate.KEEP
            if fate is _Fate.FAIL:
                return None
            waiting += [child] if fate is not _Fate.DROP else []
            spare += [child] if fate is _Fate.SPARE else []
    limits, best = article.book.settings["headline.words"], None
    while True:
        tokens = sorted(kept, key=lambda token: token.index)
        if length_of(kept, article) <= room and is_whole(tokens, top, article):
            best = best if best and length_of(kept, article) < limits["stump"] else tokens
        ends = (set(child.subtree()) for child in spare if child in kept)
        end = min((end for end in ends if tokens[-1] in end), key=len, default=set())
        is_binding = any(token.lower in article.book.lists["excerpt.binding"] for token in end)
        if not end or is_binding or (best and length_of(best, article) <= limits["ideal"]):
            return best
        kept -= end
        last = max(kept, key=lambda token: token.index)
        kept -= {last} if last.role is Role.CONJUNCTION else set()


def count_words(tokens: Collection[Token]) -> int:
    return sum(token.is_word and token.word_at(-1) != "-" and token.lower[0] != "'" for token in tokens)


def length_of(tokens: Collection[Token], article: Article) -> int:
    """In words, once "Orby Mayor Ida Holt" is "Holt"."""
    people = (t for t in tokens if not t.quoted and (actor := article.actor_of(t)) and actor.kind is Kind.PERSON)
    spare = [t for t in people if (m := article.mentions.mention_of(t)) and m.name and t in m.tokens[:-1]]
    return count_words(tokens) - count_words(spare)


def _fate(child: Token, head: Token, top: Token, article: Article) -> _Fate:
    lists, role = article.book.lists, child.role
    if role is Role.PUNCTUATION or not (
        child.is_word or child.children or child.tag in ("$", "POS", "CC") or child.text == "%"
    ):
        return _Fate.DROP
    if child.quoted and not head.quoted and role not in _ASIDES:
        return _Fate.KEEP
    first = next((word for word in child.subtree() if word.text not in BREAKS), child)
    # "Declined to say whether she knew"
    if first.lower == "whether" and (head.role if child is first else role) is Role.COMPLEMENT_CLAUSE:
        return _Fate.KEEP
    set_off = first.word_at(-1) in BREAKS | {"("} or first.text == "("
    if any(word.lower in lists["headline.conditions"] for word in (first, *child.children_as(Role.SUBORDINATOR))):
        # The "if" itself, or the "than" of "more than 40", stays with its phrase.
        is_inside = head is not top and not (child.children and role in _ASIDES)
        return _Fate.KEEP if is_inside or (child.index > head.index and not set_off) else _Fate.FAIL
    if role is Role.DETERMINER:
        # "Pay the town a visit" would become a pile of nouns.
        before = child.neighbor(-1)
        parts_nouns = before is not None and before.tag in ("NN", "NNS") and before.role is not Role.ADVERBIAL_NOUN
        # "Much of a difference"
        parts_nouns = parts_nouns or (child.word_at(-1) == "of" and child.word_at(-2) in lists["headline.of_a"])
        # "$40 a week", "a year and a half"
        parts_nouns = parts_nouns or (child.lower != "the" and getattr(before, "tag", "") in ("CD", "-RRB-"))
        parts_nouns = parts_nouns or (head.lower == "half" or head.word_at(3) == "half")
        # "The two countries", "is not a mistake"
        parts_nouns = parts_nouns or (child.lower == "the" and child.word_at(1) == "two") or child.word_at(-1) == "not"
        # "One of the best", "all of the fares"
        parts_nouns = parts_nouns or (child.word_at(-1) == "of" and child.word_at(-2) in lists["headline.shares"])
        parts_nouns = parts_nouns or (child.word_at(-1) == "of" and getattr(child.neighbor(1), "tag", "") in _UTMOST)
        is_spare = child.lower in ("a", "an", "the") and head.lower not in lists["headline.keeps_article"]
        return _Fate.DROP if is_spare and not parts_nouns else _Fate.KEEP
    if role in (Role.PARTY_TAG, Role.ASIDE) or (role is Role.SUBORDINATOR and head is top):
        return _Fate.DROP
    if role in (Role.CONJUNCT, Role.CONJUNCTION):
        return _fate_of_conjunct(child, head, top, article)
    if first.lower in ("which", "who") and set_off and child.index > head.index:
        return _Fate.DROP
    if role is Role.OTHER or (role is Role.CLAUSAL_SUBJECT and child.tag != "VBG"):
        return _Fate.FAIL
    if role is Role.ADVERB and (child.lower in lists["headline.idle_adverbs"] or (set_off and child.word_at(1) == ",")):
        # "Too early" is not "early".
        is_degree = child.lower in lists["headline.degrees"] and not head.is_verb and child.index < head.index
        # Nor is "even if" "if".
        is_degree = is_degree or child.word_at(1) in lists["headline.after_even"]
        return _Fate.KEEP if is_degree or child.lower in lists["fact.hedges"] else _Fate.DROP
    if first.lower == "that" and first.word_at(-1) in ("and", "but") and child.index > head.index:
        return _Fate.DROP
    if role is Role.COMPLEMENT_CLAUSE and child.index < head.index:
        return _Fate.FAIL
    if role not in (*_ASIDES, Role.ADVERBIAL_NOUN) or child.word_at(1) == "-" or child.word_at(-1) == "-":
        return _Fate.KEEP
    # With the title of "Mayor Holt of Orby" goes its place.
    if child.lower == "of" and _is_titled(head, article) and (place := preposition_object(child)) and place.is_proper:
        return _Fate.KEEP if any(word.tag == "CC" for word in child.subtree()) else _Fate.DROP
    subject = head.child(*SUBJECTS)
    if head is not top and any(word.tag.startswith("W") for word in (first, *child.children)) and not set_off:
        return _Fate.KEEP
    if set_off or (head.is_verb and subject and child.index < subject.index):
        # "As Lund said, ..." gives the source of all that follows.
        is_cited = first.lower == "as" and child.lemma in lists["report.verbs"] and not child.child(Role.OBJECT)
        is_source = child.lower == "according" or is_cited
        return _Fate.FAIL if is_source or _sets_scope(child, head, article) else _Fate.DROP
    return _fate_of_adjunct(child, head, top, article)


def _sets_scope(phrase: Token, verb: Token, article: Article) -> bool:
    """ "*In Orby*, dogs are not banned" and "*Under her plan*, fares would fall" hold only there."""
    noun = preposition_object(phrase) if phrase.role is Role.PREPOSITION and phrase.index < verb.index else None
    if noun is None or is_time(noun, article.book) or phrase.lower not in article.book.lists["headline.scopes"]:
        return False
    first = verb.child(*AUXILIARIES) or verb
    is_general = (
        first.tag in ("VBZ", "VBP", "MD")
        and first.lemma != "have"
        and noun.lemma not in article.book.lists["headline.occasions"]
    )
    return is_general or phrase.lower != "in"


def _is_titled(word: Token, article: Article) -> bool:
    mention, actor = article.mentions.mention_of(word), article.actor_of(word)
    return bool(mention and mention.name and mention.name.title and actor and actor.kind is Kind.PERSON)


def _fate_of_conjunct(child: Token, head: Token, top: Token, article: Article) -> _Fate:
    if child.index < head.index:
        is_partner = child.lower in article.book.maps["headline.partners"]
        return _Fate.DROP if head is top and not is_partner else _Fate.KEEP
    reported = article.reports.of(head) is not None
    if not head.is_verb:
        # To work with A and B is to work with A. To choose between them is not.
        is_pair = any(word.lower in article.book.lists["headline.pairing"] for word in head.sentence.tokens)
        is_whole = child.role is Role.CONJUNCTION or is_pair or not head.is_noun or is_ruled_out(child, article.book)
        is_listed = head.role is Role.CONJUNCT or child.child(Role.CONJUNCT) or not child.child(Role.DETERMINER)
        return _Fate.KEEP if is_whole or is_listed or child.subtree()[0].word_at(-1) != "and" else _Fate.SPARE
    # What follows a speaker's "but" or "or" takes something back.
    links = head.children_as(Role.CONJUNCTION)
    if head is top and any(link.word_at(1) == "that" for link in links):
        return _Fate.DROP
    if reported and any(link.lower != "and" for link in links):
        return _Fate.KEEP
    # "Bought and sold the pier"
    is_pair = head.word_at(1) in ("and", "or") or (head.word_at(1) == "," and head.neighbor(2) is child)
    if is_pair and not head.child(Role.PASSIVE_AUXILIARY):
        return _Fate.KEEP
    is_clause = child.role is Role.CONJUNCTION or head is top or head.tag in FINITE_TAGS
    if is_clause and head is not top and head.tag not in FINITE_TAGS:
        return _Fate.KEEP
    # One "not" may cover both verbs.
    return (
        _Fate.DROP if is_clause and not (head.child(Role.NEGATION) or is_ruled_out(head, article.book)) else _Fate.KEEP
    )


def _fate_of_adjunct(child: Token, head: Token, top: Token, article: Article) -> _Fate:
    book, lists = article.book, article.book.lists
    noun = preposition_object(child) if child.role is Role.PREPOSITION else child
    # Under a negation, whatever narrows the claim must stay.
    narrows = is_ruled_out(child, book) or any(
        word.tag in _UTMOST or word.lower in lists["headline.narrowing"] for word in head.children
    )
    # "Will publish it *after the audit*" sets a condition.
    is_promise = any(word.tag == "MD" for word in head.children) or head.role is Role.OPEN_CLAUSE
    # The parser may hang the end of "the highest in years" on the verb.
    narrows = narrows or any(word.tag == "JJS" for word in child.sentence.tokens[head.index : child.index])
    narrows = narrows or (is_promise and child.subtree()[0].lower in lists["headline.not_until"])
    is_when = is_time(noun, book) and child.lower not in lists["headline.spans_of_time"]
    is_when = is_when and not (noun and (noun.child(Role.POSSESSOR) or noun.word_at(-1) in ("no", "little")))
    is_where_said = (
        noun is not None and noun.lemma in lists["headline.occasions"] and child.lower in lists["headline.at_occasions"]
    )
    # "Holt fires back" is too little.
    is_where_said = is_where_said and (len(head.children_as(*COMPLETING, Role.PREPOSITION)) > 1)
    # "Takes office in May" is yet to come.
    if head.tag in ("VBZ", "VBP") and is_time(noun, book):
        return _Fate.KEEP
    # The parser may hang the day of the news on a later verb or noun.
    is_day = is_when and noun is not None and noun.lower in lists["news.recent"] and top.tag == "VBD"
    is_day = is_day and not any(word.tag in FINITE_TAGS for word in child.ancestors() if top in word.ancestors())
    is_day = is_day and head.role is not Role.OPEN_CLAUSE and child.subtree()[-1].word_at(1) in BREAKS
    # "gave them *30 days* to pay"
    if is_when and head.lemma in lists["verb.giving"] and child.child(Role.NUMBER):
        return _Fate.KEEP
    if (is_when or is_where_said) and (head is top or is_day) and article.reports.of(head) is None:
        return _Fate.DROP
    if (
        narrows
        or child.word_at(-1) == "no"
        or child.role is Role.APPOSITIVE
        or head.lemma in lists["headline.empty_nouns"]
    ):
        return _Fate.KEEP
    if child.role is Role.PREPOSITION:
        is_first = not any(
            other.index < child.index
            for other in head.children_as(*COMPLETING, Role.PREPOSITION)
            if other.index > head.index
        )
        completes = not head.is_noun and is_first and not is_when
        is_owned = head.is_noun and head.child(Role.POSSESSOR) and head.child(Role.ADJECTIVE, Role.COMPOUND)
        if is_owned and child.lower != "of" and head.lemma not in lists["headline.needs_content"]:
            return _Fate.SPARE
        needed = (
            completes
            or child.lower in lists["headline.binding"]
            or selects(head, child, "verb" if head.is_verb else "noun", book)
        )
        return _Fate.KEEP if needed else _Fate.SPARE
    # "Calls to resign" and "the man who lied" are nothing without their clause, unless something else says which.
    is_specified = head.is_proper or bool(head.child(Role.COMPOUND, Role.POSSESSOR, Role.ADJECTIVE))
    is_content = head.is_noun and (not is_specified or head.lemma in lists["headline.needs_content"])
    return _Fate.KEEP if is_content or (head.is_verb and not head.child(*COMPLETING, Role.PREPOSITION)) else _Fate.SPARE
