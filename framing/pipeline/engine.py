"""The pipeline: read -> parse -> find cues -> choose -> check facts -> render."""

import os
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from framing.analysis.article import Article
from framing.analysis.target import Target, find_target, infer_target
from framing.document.model import Document
from framing.document.plain import read_text
from framing.errors import FramingError
from framing.facts.listing import FactList, list_facts
from framing.facts.verify import Verdict, verify_rewrite
from framing.operators import OPERATORS
from framing.parse.parser import load_parser
from framing.parse.reader import Reader
from framing.patterns.compile import patterns_of
from framing.patterns.cue import Command, Cue, Direction, Request, Strength, Voice
from framing.pipeline.admit import admit
from framing.pipeline.choose import choose
from framing.pipeline.detection import Detection, decide
from framing.pipeline.notes import notes_on_result, notes_on_target
from framing.pipeline.options import check_options, operator_names
from framing.pipeline.result import Result, make_result
from framing.rulebook.loader import load_rulebook
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import inflector_version
from framing.version import __version__

Text = str | Document
Folder = str | os.PathLike[str]
Only = str | Iterable[str] | None


class Engine:
    """Holds the rules and the parser, which load on first use. `rules` are folders laid over the bundled ones."""

    def __init__(self, rules: Folder | Iterable[Folder] = (), parser: str = "spacy", model: Folder | None = None):
        self._folders = [rules] if isinstance(rules, str | os.PathLike) else list(rules)
        self._parser = parser
        self._model = None if model is None else os.fspath(model)

    def invert(
        self,
        article: Text,
        *,
        target: str | None = None,
        only: Only = None,
        strength: Strength = "high",
        drop_agents: bool = False,
    ) -> Result:
        """Turn the article's lean toward the target the other way."""
        return self._rewrite("invert", article, target, only, strength=strength, drop_agents=drop_agents)

    def neutralize(
        self, article: Text, *, target: str | None = None, only: Only = None, by_rank: bool = False
    ) -> Result:
        """Give each marked cue its plain telling. `by_rank` orders the whole article by fact rank, evidence or not."""
        return self._rewrite("neutralize", article, target, only, by_rank=by_rank)

    def frame(
        self,
        article: Text,
        direction: Direction,
        *,
        target: str | None = None,
        only: Only = None,
        strength: Strength = "medium",
        drop_agents: bool = False,
    ) -> Result:
        """Make the article lean toward or against the target."""
        return self._rewrite(
            "frame", article, target, only, direction=direction, strength=strength, drop_agents=drop_agents
        )

    def voice(self, article: Text, to: Voice, *, target: str | None = None) -> Result:
        """Put every clause that allows it into one form."""
        return self._rewrite("voice", article, target, "agency", to=to)

    def detect(self, article: Text, *, target: str | None = None, only: Only = None) -> Detection:
        """Say how the article is framed, with the evidence."""
        operators = operator_names(only)
        parsed, actor = self._read(article, target)
        request = Request("detect", actor)
        signature = self.signature(command="detect", target=target, only=",".join(operators))
        return decide(parsed, actor, _find_cues(parsed, request, operators), notes_on_target(request), signature)

    def facts(self, article: Text, *, target: str | None = None) -> FactList:
        """List the article's facts by rank."""
        return list_facts(*self._read(article, target), self.signature(command="facts", target=target))

    def verify(self, original: Text, rewrite: Text) -> Verdict:
        """Say whether a rewrite, whoever made it, kept the facts."""
        return verify_rewrite(self.parse(original), self.parse(rewrite), self.signature(command="verify"))

    def signature(self, **options: object) -> str:
        """Names all that decides a result."""
        parts = [f"framing:{__version__}", f"rules:{self.rulebook.digest}", self._reader.parser.signature]
        parts.append(f"inflector:lemminflect-{inflector_version()}")
        return "|".join(parts + [f"{name}:{value}" for name, value in options.items() if value])

    @cached_property
    def rulebook(self) -> Rulebook:
        book = load_rulebook(self._folders)
        patterns_of(book)  # A faulty rule is an error at once, and not only when a sentence meets it.
        return book

    def parse(self, article: Text) -> Article:
        """The parsed article, for the project's own tools; its shape may change between releases."""
        if not isinstance(article, str | Document):
            raise FramingError(f"an article must be text, not {type(article).__name__}; read or decode it first")
        return Article(read_text(article) if isinstance(article, str) else article, self._reader)

    @cached_property
    def _reader(self) -> Reader:
        return Reader(book=self.rulebook, parser=load_parser(self._parser, self._model))

    def _read(self, article: Text, target: str | None) -> tuple[Article, Target | None]:
        parsed = self.parse(article)
        return parsed, find_target(parsed, target) if target and target.strip() else infer_target(parsed)

    def _rewrite(self, command: Command, article: Text, target: str | None, only: Only, **options: Any) -> Result:
        check_options(options)
        operators = operator_names(only)
        parsed, actor = self._read(article, target)
        request = Request(command, actor, **options)
        cues = _find_cues(parsed, request, operators)
        plan = choose(parsed, cues, request)
        applied, refused = admit(parsed, plan, self._reader)
        notes = [*notes_on_target(request), *plan.notes, *notes_on_result(parsed, request, operators, cues, applied)]
        signature = self.signature(command=command, target=target, only=",".join(operators), **options)
        return make_result(parsed, request, applied, refused, notes, signature)


def _find_cues(article: Article, request: Request, operators: Iterable[str]) -> list[Cue]:
    cues = (cue for name in operators for cue in OPERATORS[name].find(article, request))
    return [cue for cue in cues if cue.rule not in article.book.disabled]
