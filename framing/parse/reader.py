"""From a Document to parsed sentences."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from framing.document.model import Block, BlockKind, Document, Span
from framing.parse.appositives import mend_appositives
from framing.parse.auxiliaries import mend_auxiliaries
from framing.parse.disguise import PLAIN_MARKS, Disguise, disguise
from framing.parse.joins import mend_joins
from framing.parse.parser import Parser, Word
from framing.parse.quotations import find_quotations, quotations_of
from framing.parse.sentences import MAX_SENTENCE_LENGTH, cut_to_length, in_title_case, party_tags, split_sentences
from framing.parse.tree import Role, Sentence, Token
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import lemma_of

T = TypeVar("T")
_CAPITAL_IN_PROSE = re.compile(r"(?<=[a-z,] )(?:[A-Z][\w.]* )*[A-Z]\w*")


class SpanSet:
    """Answers "does anything here touch that span?" in logarithmic time."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._starts: list[int] = []
        self._ends: list[int] = []
        for start, end in sorted(spans):
            if self._ends and start < self._ends[-1]:
                self._ends[-1] = max(end, self._ends[-1])
            else:
                self._starts.append(start)
                self._ends.append(end)

    def touches(self, start: int, end: int) -> bool:
        index = bisect_right(self._ends, start)
        return index < len(self._starts) and self._starts[index] < end

    def splits_at(self, offset: int) -> bool:
        return self.touches(offset, offset)


@dataclass
class Parses:
    """What the parser made of each sentence of one article, kept for reading its rewrites."""

    words: dict[str, list[Word]] = field(default_factory=dict)
    names: dict[str, list[tuple[int, int, str]]] = field(default_factory=dict)


class Reader:
    def __init__(self, parser: Parser, book: Rulebook) -> None:
        self.parser = parser
        self.book = book

    def read(self, document: Document, parses: Parses) -> tuple[list[Sentence], list[Span]]:
        """The sentences and the quotations. One article is one batch, so its parse never depends on another's."""
        text = document.text
        blocks = [block for block in document.blocks if block.kind is not BlockKind.VERBATIM]
        quotations = quotations_of(text, blocks)
        protected = [*document.protected, *(block.span for block in blocks if not block.editable)]
        sentences: list[Sentence] = []
        for block in blocks:
            for whole in split_sentences(text, block.span, self.book):
                if whole.end - whole.start > MAX_SENTENCE_LENGTH:
                    protected.append(whole)
                for span in cut_to_length(text, whole):
                    if text[span.start : span.end].strip():
                        sentences.append(Sentence(len(sentences), span, text[span.start : span.end], block))
        self._parse(sentences, parses)
        quoted, locked = SpanSet(quotations), SpanSet(protected)
        for sentence in sentences:
            _mark(sentence, quoted, locked)
        return sentences, quotations

    def read_sentences(self, texts: Sequence[str]) -> list[Sentence]:
        """Parse each text as one sentence, with offsets from its own start."""
        sentences = [Sentence(0, span := Span(0, len(text)), text, Block(span)) for text in texts]
        self._parse(sentences, Parses())
        for sentence in sentences:
            _mark(sentence, SpanSet(find_quotations(sentence.text, sentence.span)), SpanSet(()))
        return sentences

    def recognize(self, sentences: Sequence[Sentence], parses: Parses) -> Iterator[tuple[list[Token], str]]:
        """The names that the parser's recogniser finds, each with its OntoNotes label."""
        shown = [disguise(sentence, (), self.book) for sentence in sentences]
        found = _recalled(shown, parses.names, self.parser.recognize)
        for sentence, seen, names in zip(sentences, shown, found, strict=True):
            for start, end, label in names:
                yield sentence.tokens_in(seen.true_span(start, end)), label

    def _parse(self, sentences: list[Sentence], parses: Parses) -> None:
        for sentence in sentences:
            sentence.styled = in_title_case(sentence, self.book)
        names = _names_in_prose(sentences) if any(sentence.styled for sentence in sentences) else set()
        shown = [disguise(sentence, names, self.book) for sentence in sentences]
        found = _recalled(shown, parses.words, self.parser.parse)
        for sentence, seen, words in zip(sentences, shown, found, strict=True):
            self._grow_tree(sentence, seen, words)

    def _grow_tree(self, sentence: Sentence, seen: Disguise, words: list[Word]) -> None:
        fixed_lemmas = self.book.maps["lemmas"]
        tokens = sentence.tokens
        plain, base = sentence.text.translate(PLAIN_MARKS), sentence.span.start
        for index, word in enumerate(words):
            start, end = seen.starts[word.start], seen.ends[word.end - 1]
            lower = plain[start - base : end - base].lower()
            lemma = fixed_lemmas.get(f"{lower} {word.tag}") or lemma_of(lower, word.tag)
            text = sentence.text[start - base : end - base]
            tokens.append(Token(sentence, index, start, end, text, lower, lemma, word.tag, word.role))
        for token, word in zip(tokens, words, strict=True):
            if word.head is not None:
                token.head = tokens[word.head]
                token.head.children.append(token)
        for start, end in party_tags(plain, self.book):
            _add_party_tag(sentence, Span(base + start + (plain[start] == " "), base + end))
        mend_auxiliaries(sentence)
        mend_joins(sentence, self.book)
        mend_appositives(sentence, self.book)


def _recalled(shown: list[Disguise], known: dict[str, T], find: Callable[[list[str]], list[T]]) -> list[T]:
    if new := [each.text for each in shown if each.text not in known]:
        known.update(zip(new, find(new), strict=True))
    return [known[each.text] for each in shown]


def _names_in_prose(sentences: list[Sentence]) -> set[str]:
    prose = " ".join(sentence.text for sentence in sentences if not sentence.styled)
    words = set(prose.split())
    return {word for run in _CAPITAL_IN_PROSE.findall(prose) for word in run.split() if word.lower() not in words}


def _add_party_tag(sentence: Sentence, span: Span) -> None:
    """As one word, with its opening comma, that hangs on the name before it."""
    tokens, text = sentence.tokens, sentence.text_of(span)
    at = sum(token.start < span.start for token in tokens)
    name = tokens[at - 1]
    if name.end > span.start:
        return
    tag = Token(sentence, at, *span, text, text.lower(), text.lower(), "SYM", Role.PARTY_TAG, head=name)
    tokens.insert(at, tag)
    for later in tokens[at + 1 :]:
        later.index += 1
    name.children = sorted([*name.children, tag], key=lambda token: token.index)


def _mark(sentence: Sentence, quoted: SpanSet, locked: SpanSet) -> None:
    sentence.starts_in_quotation = quoted.splits_at(sentence.span.start)
    if quoted.touches(*sentence.span) or locked.touches(*sentence.span):
        for token in sentence.tokens:
            token.quoted = quoted.touches(token.start, token.end)
            token.protected = token.quoted or locked.touches(token.start, token.end)
