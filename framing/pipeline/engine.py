"""The pipeline: read -> parse -> find cues -> choose -> check facts -> render."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any, cast

from framing.analysis.article import Article
from framing.analysis.target import Target, find_target, infer_target
from framing.comparison.stories import Comparison, compare_stories
from framing.document.model import Document
from framing.document.plain import read_text
from framing.errors import FramingError, naming
from framing.facts.listing import FactList, list_facts
from framing.facts.verify import Verdict, verify_rewrite
from framing.operators import OPERATORS
from framing.parse.parser import Model, load_parser
from framing.parse.reader import Reader
from framing.patterns.compile import patterns_of
from framing.patterns.cue import Command, Cue, Direction, Request, Strength, Voice
from framing.pipeline.admit import admit
from framing.pipeline.batches import COMMANDS, run_each
from framing.pipeline.choose import choose, opposite_direction, turnable_direction
from framing.pipeline.detection import Detection, decide
from framing.pipeline.options import check_min_lean, check_options, operator_names, story_names
from framing.pipeline.result import Result, make_result
from framing.pipeline.steps import can_climb, climb
from framing.rulebook.loader import load_rulebook
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import inflector_version
from framing.version import __version__

Text = str | Document
Folder = str | os.PathLike[str]
Only = str | Iterable[str] | None


class Engine:
    """Holds the rules and the parser, which load on first use. `rules` are folders laid over the bundled ones."""

    def __init__(self, rules: Folder | Iterable[Folder] = (), parser: str = "spacy", model: Model = None):
        self._folders = [rules] if isinstance(rules, str | os.PathLike) else list(rules)
        self._parser = parser
        self._model = model

    def invert(
        self,
        article: Text,
        *,
        target: str | None = None,
        only: Only = None,
        strength: Strength = "high",
        drop_agents: bool = False,
        direction: Direction | None = None,
        insertions: bool = True,
    ) -> Result:
        """Turn the story's stance toward the target the other way, or to `direction` if you read it otherwise."""
        options = {"strength": strength, "drop_agents": drop_agents} | (
            {"direction": direction} if direction is not None else {}
        )
        return self._rewrite("invert", article, target, only, insertions, **options)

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
        insertions: bool = True,
    ) -> Result:
        """Make the article lean toward or against the target."""
        options = {"direction": direction, "strength": strength, "drop_agents": drop_agents}
        return self._rewrite("frame", article, target, only, insertions, **options)

    def voice(self, article: Text, to: Voice, *, target: str | None = None) -> Result:
        """Put every clause that allows it into one form."""
        return self._rewrite("voice", article, target, "agency", to=to)

    def detect(self, article: Text, *, target: str | None = None, only: Only = None, min_lean: float = 0) -> Detection:
        """Say how the article is framed, with the evidence. Cues weaker than `min_lean` count, but are not listed."""
        check_min_lean(min_lean)
        operators = operator_names(only)
        parsed, actor = self._read(article, target)
        request = Request("detect", actor)
        signature = self.signature(command="detect", target=target, only=",".join(operators), min_lean=float(min_lean))
        found = decide(parsed, actor, _find_cues(parsed, request, operators), _notes_on_target(request), signature)
        return replace(found, cues=[cue for cue in found.cues if abs(cue.lean) >= min_lean])

    def compare(
        self, *articles: Text | Sequence[Text], target: str | None = None, names: Sequence[str] | None = None
    ) -> Comparison:
        """Set two or more stories of one event side by side. They may come one by one, or as a list."""
        texts = [text for each in articles for text in (each if isinstance(each, list | tuple) else [each])]
        labels = story_names(len(texts), names)
        parsed = []
        for label, text in zip(labels, texts, strict=True):
            with naming(label):
                parsed.append(self.parse(cast(Text, text)))
        return compare_stories(parsed, labels, target, self.signature(command="compare", target=target))

    def facts(self, article: Text, *, target: str | None = None) -> FactList:
        """List the article's facts by rank."""
        return list_facts(*self._read(article, target), self.signature(command="facts", target=target))

    def verify(self, original: Text, rewrite: Text) -> Verdict:
        """Say whether a rewrite, whoever made it, kept the facts."""
        return verify_rewrite(self.parse(original), self.parse(rewrite), self.signature(command="verify"))

    def pipe(
        self,
        articles: Iterable[Text],
        command: str = "invert",
        *,
        targets: Iterable[str | None] | None = None,
        keep_going: bool = False,
        **options: Any,
    ) -> Iterator[Any]:
        """The command's result for each article, lazily. With `keep_going`, a bad article yields its FramingError."""
        if command not in COMMANDS:
            raise FramingError(f"the command cannot be {command!r}; choose from {', '.join(COMMANDS)}")
        self.signature()  # A fault in the rules or the model is no article's.
        return run_each(getattr(self, command), articles, targets, keep_going, options)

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

    def _rewrite(
        self, command: Command, article: Text, target: str | None, only: Only, insertions: bool = True, **options: Any
    ) -> Result:
        check_options(options)
        operators = operator_names(only)
        parsed, actor = self._read(article, target)
        request = Request(command, actor, insertions=insertions, **options)
        find = cache(lambda step, name: _find_cues(parsed, step, [name]))
        if command == "invert" and not request.direction:
            found = partial(_find_cues, parsed, Request("detect", actor), OPERATORS)
            request = replace(request, direction=opposite_direction(parsed, actor, found))
            if "salience" in operators:
                request = turnable_direction(parsed, request, lambda step: find(step, "salience"))
        signature = self.signature(
            command=command, target=target, only=",".join(operators), **options, no_insertions=not insertions
        )

        def rewrite(step: Request, may_move: bool = True) -> Result:
            # Of the cues, only the order's and an agent that may be dropped depend on the strength.
            alike = step if step.drop_agents else replace(step, strength=request.strength)
            cues = [cue for name in operators for cue in find(step if name == "salience" else alike, name)]
            offered = [cue for cue in cues if may_move or not any(telling.moves for telling in cue.tellings)]
            plan = choose(parsed, offered, step)
            notes = [*_notes_on_target(step), *plan.notes]
            return make_result(parsed, step, *admit(parsed, plan, self._reader), notes, signature)

        return climb(request, rewrite) if can_climb(parsed, request, operators) else rewrite(request)


def _find_cues(article: Article, request: Request, operators: Iterable[str]) -> list[Cue]:
    cues = (cue for name in operators for cue in OPERATORS[name].find(article, request))
    return [cue for cue in cues if cue.rule not in article.book.disabled]


def _notes_on_target(request: Request) -> list[str]:
    if request.target or request.command in ("voice", "neutralize"):
        return []
    return ["no clear main actor; name one with --target"]
