"""`nlp.add_pipe("framing")`: what `detect` finds, set on a spaCy Doc.

spaCy imports this module whenever it makes a pipeline, so the engine is imported only when it is needed.
"""

from dataclasses import asdict
from functools import cached_property
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc

from framing.errors import FramingError

if TYPE_CHECKING:
    from framing.pipeline.engine import Engine

_FIELDS = ("target_actor", "stance", "stance_score", "presentation_issue")


@Language.factory("framing", default_config={"rules": []})
class FramingComponent:
    def __init__(self, nlp: Language, name: str, rules: list[str]) -> None:
        self._nlp, self._rules = nlp, rules
        for field in (*_FIELDS, "cues", "framing_error"):
            if not Doc.has_extension(field):
                Doc.set_extension(field, default=None)

    @cached_property
    def _engine(self) -> "Engine":
        from framing.pipeline.engine import Engine

        engine = Engine(self._rules, model=self._nlp if "parser" in self._nlp.pipe_names else None)
        engine.signature()
        return engine

    def __call__(self, doc: Doc) -> Doc:
        # A fault in the rules or the model stops the pipeline, and one in a text does not.
        engine = self._engine
        doc.spans["framing"], doc._.cues = [], []
        try:
            found = engine.detect(doc.text, target=doc._.target_actor)
        except FramingError as error:
            doc._.framing_error = str(error)
            return doc
        for field in _FIELDS:
            doc._.set(field, getattr(found, field))
        places = _places(found.article.text, doc.text)
        for cue in found.cues:
            start, end = places[cue.start], places[cue.end - 1] + 1
            span: Any = doc.char_span(start, end, label=cue.operator, alignment_mode="expand", span_id=cue.rule)
            doc.spans["framing"].append(span)
            doc._.cues.append(asdict(cue) | {"start": start, "end": end})
        return doc


def _places(clean: str, text: str) -> list[int]:
    """Where each character of the engine's clean text, which is unwrapped, stands in the Doc's."""
    from rapidfuzz.distance import Levenshtein

    return [
        min(block.dest_start + step * (block.tag != "delete"), len(text) - 1)
        for block in Levenshtein.opcodes(clean, text, score_hint=64)
        for step in range(block.src_end - block.src_start)
    ]
