"""spaCy. Its recogniser costs as much as its parser, so it runs apart, and only on the sentences that need it."""

import gc
import threading
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from framing.errors import FramingError
from framing.parse.model_store import find_model
from framing.parse.parser import Word
from framing.parse.tree import Role

_UNUSED = ("lemmatizer", "attribute_ruler", "senter", "lookups")
# Only these run: a user's other components may merge words, or call the engine.
_PARSING = ("tok2vec", "transformer", "curated_transformer", "tagger", "parser")
_BATCH_SENTENCES = 64
_WORDS_REMEMBERED = 20_000
_ROLES = {
    "ROOT": Role.ROOT,
    "nsubj": Role.SUBJECT,
    "nsubjpass": Role.PASSIVE_SUBJECT,
    "csubj": Role.CLAUSAL_SUBJECT,
    "csubjpass": Role.CLAUSAL_SUBJECT,
    "expl": Role.EXPLETIVE,
    "dobj": Role.OBJECT,
    "dative": Role.INDIRECT_OBJECT,
    "attr": Role.PREDICATE,
    "acomp": Role.PREDICATE,
    "oprd": Role.OBJECT_PREDICATE,
    "agent": Role.AGENT,
    "prep": Role.PREPOSITION,
    "pobj": Role.PREPOSITION_OBJECT,
    "pcomp": Role.PREPOSITION_CLAUSE,
    "ccomp": Role.COMPLEMENT_CLAUSE,
    "xcomp": Role.OPEN_CLAUSE,
    "advcl": Role.ADVERBIAL_CLAUSE,
    "relcl": Role.RELATIVE_CLAUSE,
    "acl": Role.NOUN_CLAUSE,
    "parataxis": Role.ASIDE,
    "aux": Role.AUXILIARY,
    "auxpass": Role.PASSIVE_AUXILIARY,
    "neg": Role.NEGATION,
    "prt": Role.PARTICLE,
    "mark": Role.SUBORDINATOR,
    "advmod": Role.ADVERB,
    "npadvmod": Role.ADVERBIAL_NOUN,
    "amod": Role.ADJECTIVE,
    "compound": Role.COMPOUND,
    "nmod": Role.COMPOUND,
    "det": Role.DETERMINER,
    "predet": Role.DETERMINER,
    "nummod": Role.NUMBER,
    "quantmod": Role.NUMBER_MODIFIER,
    "poss": Role.POSSESSOR,
    "case": Role.POSSESSIVE_MARK,
    "appos": Role.APPOSITIVE,
    "conj": Role.CONJUNCT,
    "cc": Role.CONJUNCTION,
    "preconj": Role.CONJUNCTION,
    "punct": Role.PUNCTUATION,
}


class SpacyParser:
    def __init__(self, model: Any) -> None:
        """`model` is None, a folder or a name; or a user's own pipeline, which is neither changed nor loaded anew."""
        self._folder = folder = None if hasattr(model, "pipe_names") else find_model(model)
        self._nlp = self._load() if folder else model
        meta = self._nlp.meta
        if meta["lang"] != "en" or not {"tagger", "parser"} <= set(self._nlp.pipe_names):
            which, remedy = (f"in {folder}", "check --model") if folder else ("given", "load one with both enabled")
            raise FramingError(f"the model {which} is not an English tagger and parser; {remedy}")
        self.signature = f"parser:spacy-{version('spacy')}|model:en_{meta['name']}-{meta['version']}"
        self.trusted = "transformer" in self._nlp.pipe_names
        self._lock = threading.Lock()

    def parse(self, sentences: Sequence[str]) -> list[list[Word]]:
        with self._lock:
            # spaCy remembers every word that it meets. Its memory zones would forget them, but slow it down.
            if self._folder and len(self._nlp.vocab) > _WORDS_REMEMBERED:
                self._nlp = None
                gc.collect()
                self._nlp = self._load()
            unused = [name for name in self._nlp.pipe_names if self._nlp.get_pipe_meta(name).factory not in _PARSING]
            docs = self._nlp.pipe(map(self._one_sentence, sentences), batch_size=_BATCH_SENTENCES, disable=unused)
            return [_words(doc) for doc in docs]

    def recognize(self, sentences: Sequence[str]) -> list[list[tuple[int, int, str]]]:
        if "ner" not in self._nlp.pipe_names:
            return [[] for _ in sentences]
        with self._lock:
            # The small models' recogniser has an encoder of its own; a transformer is shared.
            unused = [name for name in self._nlp.pipe_names if name not in ("ner", "transformer")]
            docs = self._nlp.pipe(sentences, batch_size=_BATCH_SENTENCES, disable=unused)
            return [[(name.start_char, name.end_char, name.label_) for name in doc.ents] for doc in docs]

    def _load(self) -> Any:
        import spacy

        try:
            return spacy.load(str(self._folder), exclude=_UNUSED)
        except (OSError, ValueError, ImportError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise FramingError(f"spaCy cannot load the model in {self._folder} ({cause}); check --model") from None

    def _one_sentence(self, text: str) -> Any:
        import numpy

        doc: Any = self._nlp.make_doc(text)
        starts = numpy.full(len(doc), -1, dtype="int64")
        starts[:1] = 1
        return doc.from_array(["SENT_START"], starts.view("uint64"))


def _words(doc: Any) -> list[Word]:
    words = []
    root = None
    for token in doc:
        head, role = token.head.i, _ROLES.get(token.dep_, Role.OTHER)
        if head == token.i:
            head, role = root, Role.ROOT if root is None else Role.OTHER
            root = token.i if root is None else root
        elif role is Role.INDIRECT_OBJECT and token.tag_ == "IN":
            role = Role.PREPOSITION
        words.append(Word(token.idx, token.idx + len(token), token.tag_, role, head))
    return words
