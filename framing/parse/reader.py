"""From a Document to parsed sentences."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from framing.analysis.entities import in_title_case
from framing.document.model import Block, BlockKind, Document, Span
from framing.parse.auxiliaries import mend_auxiliaries
from framing.parse.group_blind import parse_group_blind
from framing.parse.parser import Parser, Word
from framing.parse.quotations import find_quotations, quotations_of
from framing.parse.sentences import MAX_SENTENCE_LENGTH, cut_to_length, split_sentences
from framing.parse.tree import Sentence, Token
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import is_common_word, lemma_of

# One character for one, so that curly and straight marks parse alike at the same offsets.
_PLAIN_MARKS = str.maketrans("“”„«»‘’‑", '"""""' + "''-")
_LATER_CAPITALIZED = re.compile(r"(?<=[ -])[A-Z][a-z]+\b")
_RUN = re.compile(r"\S+")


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


class Reader:
    def __init__(self, parser: Parser, book: Rulebook) -> None:
        self.parser = parser
        self.book = book

    def read(self, document: Document) -> tuple[list[Sentence], list[Span]]:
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
        self._parse(sentences)
        quoted, locked = SpanSet(quotations), SpanSet(protected)
        for sentence in sentences:
            _mark(sentence, quoted, locked)
        return sentences, quotations

    def read_sentences(self, texts: Sequence[str]) -> list[Sentence]:
        """Parse each text as one sentence, with offsets from its own start."""
        sentences = [Sentence(0, span := Span(0, len(text)), text, Block(span)) for text in texts]
        self._parse(sentences)
        for sentence in sentences:
            _mark(sentence, SpanSet(find_quotations(sentence.text, sentence.span)), SpanSet(()))
        return sentences

    def _parse(self, sentences: list[Sentence]) -> None:
        plain = list(map(_as_parsed, sentences))
        trees = parse_group_blind(self.parser, plain, self.book)
        for sentence, text, words in zip(sentences, plain, trees, strict=True):
            self._grow_tree(sentence, text, words)

    def _grow_tree(self, sentence: Sentence, plain: str, words: list[Word]) -> None:
        offsets = _offsets(sentence, plain)
        fixed_lemmas = self.book.maps["lemmas"]
        tokens = sentence.tokens
        for index, word in enumerate(words):
            start, end = offsets[word.start], offsets[word.end - 1] + 1
            lower = plain[word.start : word.end].lower()
            lemma = fixed_lemmas.get(f"{lower} {word.tag}") or lemma_of(lower, word.tag)
            text = sentence.text_of(Span(start, end))
            tokens.append(Token(sentence, index, start, end, text, lower, lemma, word.tag, word.role))
        for token, word in zip(tokens, words, strict=True):
            if word.head is not None:
                token.head = tokens[word.head]
                token.head.children.append(token)
        mend_auxiliaries(sentence)


def _as_parsed(sentence: Sentence) -> str:
    """A line in Title Case would be taken for one long name, so the parser sees its common words in lower case."""
    text = " ".join(sentence.text.translate(_PLAIN_MARKS).split())
    if not in_title_case(sentence):
        return text
    return _LATER_CAPITALIZED.sub(lambda word: word[0].lower() if is_common_word(word[0].lower()) else word[0], text)


def _offsets(sentence: Sentence, plain: str) -> Sequence[int]:
    """Where each character that the parser saw stands in the document."""
    if len(plain) == len(sentence.text):
        return range(*sentence.span)
    base = sentence.span.start
    return [base + offset for run in _RUN.finditer(sentence.text) for offset in range(run.start(), run.end() + 1)]


def _mark(sentence: Sentence, quoted: SpanSet, locked: SpanSet) -> None:
    sentence.starts_in_quotation = quoted.splits_at(sentence.span.start)
    if quoted.touches(*sentence.span) or locked.touches(*sentence.span):
        for token in sentence.tokens:
            token.quoted = quoted.touches(token.start, token.end)
            token.protected = token.quoted or locked.touches(token.start, token.end)
