"""A sentence as a row of terms: the units that two tellings are compared by."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.analysis.dates import read_date
from framing.document.model import Span
from framing.facts.numbers import Quantity, read_quantity
from framing.facts.vocabulary import Vocabulary, vocabulary_of
from framing.facts.words import FactWord
from framing.parse.quotations import find_quotations
from framing.parse.reader import SpanSet
from framing.parse.tree import Role, Sentence, Token
from framing.rulebook.morphology import is_common_word


class Sort(StrEnum):
    WORD = auto()
    NAME = auto()
    NUMBER = auto()
    DATE = auto()
    NEGATION = auto()
    MODAL = auto()
    HEDGE = auto()
    CAUSE = auto()
    ORDER = auto()
    PRONOUN = auto()
    FILLER = auto()


CONTENT = (Sort.WORD, Sort.NAME, Sort.NUMBER, Sort.DATE)


@dataclass(eq=False)
class Term:
    line: "Line" = field(repr=False)
    index: int
    words: Sequence[FactWord]
    sort: Sort
    # Equal for terms that say the same: a lemma, a number's value, a modal's class.
    key: str
    quantity: Quantity | None = None
    quoted: bool = False
    # The same term in the other telling.
    partner: "Term | None" = field(default=None, repr=False)
    # A check has accounted for it, though it may have no partner.
    settled: bool = False

    @property
    def span(self) -> Span:
        return Span(self.words[0].start, self.words[-1].end)

    @property
    def lower(self) -> str:
        return " ".join(word.lower for word in self.words)

    @property
    def lemma(self) -> str:
        return self.words[0].lemma

    @property
    def is_open(self) -> bool:
        return self.partner is None and not self.settled

    @cached_property
    def tokens(self) -> list[Token]:
        """None where the sentence was not parsed."""
        return self.line.sentence.tokens_in(self.span) if self.line.sentence else []

    @cached_property
    def token(self) -> Token | None:
        """Its head in the parse."""
        return next((token for token in reversed(self.tokens) if token.head not in self.tokens), None)

    @property
    def is_idle(self) -> bool:
        return self.line.vocabulary.is_idle(self.words[0])

    @property
    def judges(self) -> bool:
        return self.line.vocabulary.judges(self.words[0])

    @property
    def is_verb(self) -> bool:
        return self.token is not None and self.token.is_verb

    @property
    def is_actor_noun(self) -> bool:
        """A noun for a person or a body."""
        return any(self.key in self.line.article.book.lists[name] for name in ("noun.person", "noun.organization"))

    @property
    def actor(self) -> Actor | None:
        return self.line.article.actor_of(self.token)

    @property
    def names(self) -> set[str]:
        """The words of each name that its actor goes by."""
        return self.line.vocabulary.names_of(actor) if (actor := self.actor) else set()

    def neighbor(self, offset: int) -> "Term | None":
        index = self.index + offset
        return self.line.terms[index] if 0 <= index < len(self.line.terms) else None


@dataclass(eq=False, slots=True)
class Line:
    text: str
    start: int
    # None for a rewrite that was not parsed.
    sentence: Sentence | None
    article: Article = field(repr=False)
    # The sentence of the article that it is, or would replace.
    place: Sentence = field(repr=False)
    terms: list[Term] = field(default_factory=list, repr=False)

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.article.book)

    def unpaired(self) -> "Line":
        line = replace(self)
        line.terms = [replace(term, line=line, partner=None, settled=False) for term in self.terms]
        return line

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.text))

    @property
    def is_question(self) -> bool:
        return self.text.endswith("?")

    def term_of(self, token: Token | None) -> Term | None:
        if token is None:
            return None
        index = bisect_right(self.terms, token.end - 1, key=lambda term: term.words[0].start) - 1
        while index > 0 and self.terms[index].key == "s":
            index -= 1
        return self.terms[index] if index >= 0 and self.terms[index].span.overlaps(token.span) else None


def read_line(
    source: Sentence | str,
    article: Article,
    place: Sentence | None = None,
    quotations: SpanSet | None = None,
    start: int = 0,
) -> Line:
    """A sentence of the article, or a rewrite for its `place`. With no `quotations`, they are sought in the line."""
    if isinstance(source, str):
        assert place
        line = Line(source, start, None, article, place)
    else:
        line = Line(source.text, source.span.start, source, article, place or source)
    vocabulary = line.vocabulary
    if quotations is None:
        found = find_quotations(line.text, Span(0, len(line.text)))
        quotations = SpanSet(Span(line.start + start, line.start + end) for start, end in found)
    has_quotation = quotations.touches(*line.span)
    words = vocabulary.words(line.text, line.start)
    written = [word.text for word in words]
    index = 0
    while index < len(words):
        date = read_date(written, index, article.book)
        end, sort, key, quantity = (date[0], Sort.DATE, date[1], None) if date else _read_term(words, index, vocabulary)
        term = Term(line, len(line.terms), words[index:end], sort, key, quantity)
        term.quoted = has_quotation and quotations.touches(words[index].start, words[index].end)
        line.terms.append(term)
        if sort is Sort.WORD and _is_name(term):
            term.sort = Sort.NAME
        index = end
    return line


def _read_term(words: Sequence[FactWord], index: int, vocabulary: Vocabulary) -> tuple[int, Sort, str, Quantity | None]:
    word = words[index]
    mark = _read_mark(words, index, vocabulary)
    number = read_quantity(words, index, vocabulary)
    if number and (mark is None or number[0] >= index + mark[0]):
        return number[0], Sort.NUMBER, number[1].value, number[1]
    if mark:
        sort = mark[1].partition(".")[0]
        phrase = " ".join(word.lemma for word in words[index : index + mark[0]])
        return index + mark[0], Sort(sort), phrase if sort == Sort.FILLER else mark[1], None
    lists, maps = vocabulary.lists, vocabulary.book.maps
    if word.text.isupper() and word.lower in lists["fact.words_like_acronyms"]:
        return index + 1, Sort.WORD, word.lemma, None
    if pronoun := maps["fact.pronouns"].get(word.lower):
        return index + 1, Sort.PRONOUN, pronoun, None
    if word.lower in lists["fact.function_words"] or word.lemma in lists["fact.helping_verbs"]:
        return index + 1, Sort.FILLER, maps["fact.same_function_words"].get(word.lower, word.lemma), None
    return index + 1, Sort.WORD, word.lemma, None


def _read_mark(words: Sequence[FactWord], index: int, vocabulary: Vocabulary) -> tuple[int, str] | None:
    mark = vocabulary.marks.longest_at(words, index)
    if mark is None:
        return None
    word, lists = words[index], vocabulary.lists
    before = words[index - 1].text if index else ""
    after = words[index + 1] if index + 1 < len(words) else None
    if any(inner.after_pause for inner in words[index + 1 : index + mark[0]]):
        return None
    if mark[0] > 1:
        # "Going to the mill" is no future.
        place = words[index + mark[0] : index + mark[0] + 1] if words[index + mark[0] - 1].lower == "to" else ()
        return (
            None if mark[1].startswith(Sort.MODAL) and place and place[0].lower in lists["fact.determiners"] else mark
        )
    openers = (lists["fact.determiners"], vocabulary.book.maps["fact.pronouns"])
    opens_clause = after is None or after.after_pause or any(after.lower in known for known in openers)
    is_verb = word.lower.endswith("ed") and word.lemma in vocabulary.speech and opens_clause
    follows_article = (
        word.lemma in lists["fact.marks_like_nouns"] and before.lower().lstrip("'’") in lists["fact.before_nouns"]
    )
    is_noun = follows_article or word.lower in lists["fact.not_modals"]
    is_name = word.text.istitle() and before.istitle() and word.lower in lists["fact.marks_like_names"]
    is_label = word.lower == "no" and after is not None and after.text[0].isdigit() and word.text == "No"
    return None if is_verb or is_noun or is_name or is_label else mark


def _is_name(term: Term) -> bool:
    """A rewrite has no layers of its own, so its words are what they were in the article."""
    word, line, article = term.words[0], term.line, term.line.article
    if word.text.islower():
        return (
            line.text.islower() and term.token is not None and term.token.is_proper and not is_common_word(word.lower)
        )
    twins = (token for token in line.place.tokens if token.lower.replace(".", "") == word.lower)
    if twin := term.token if line.sentence is line.place else next(twins, None):
        return twin.role is Role.PARTY_TAG or (article.entities.is_name(twin) and not article.entities.is_title(twin))
    if term.index and not line.place.styled:
        return word.lemma not in article.book.lists["noun.person"]
    return any(word.text in actor.name.split() for actor in article.actors if actor.named)
