"""Which choices apply: each must leave protected text alone, keep the facts, and compose with those before it."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable

from framing.analysis.article import Article
from framing.document.edits import Edit, Placement, Ref, Retitle
from framing.document.model import Span
from framing.facts.compare import Trial
from framing.facts.gate import check_trials, headline_fault
from framing.grammar.seams import rewrite_sentence, text_of
from framing.parse.reader import Reader
from framing.parse.tree import Sentence
from framing.patterns.cue import Choice
from framing.pipeline.choose import Plan
from framing.pipeline.gauge import Gauge

# Of two groups that cross, the later operator's gives way. A reordering goes first because it is all or nothing.
_PRECEDENCE = ("salience", "lexical", "agency")


def admit(article: Article, plan: Plan, reader: Reader) -> tuple[list[Choice], list[tuple[Choice, str]]]:
    """The choices that apply, and the others with the reason why not."""
    admission = _Admission(article, reader)
    # A construction that goes takes its loaded words with it.
    whole = [c for c in plan.choices if c.cue.operator == "agency" and c.cue.marked and c.telling.loses]
    for operator in _PRECEDENCE:
        admission.put(whole if operator == "lexical" else ())
        admission.put(choice for choice in plan.choices if choice.cue.operator == operator and choice not in whole)
    if goal := plan.goal:
        gauge, used = Gauge(article, goal.target, admission.applied), Counter[str]()
        for choice in plan.additions:
            operator = choice.cue.operator
            if goal.side * (gauge.score - goal.score) >= 0 and admission.applied:
                break
            if used[operator] < plan.budgets[operator] and admission.put([choice]):
                gauge.add(choice)
                used[operator] += 1
    return admission.applied, admission.skipped


class _Admission:
    def __init__(self, article: Article, reader: Reader) -> None:
        self._article, self._reader = article, reader
        self.applied: list[Choice] = []
        self.skipped: list[tuple[Choice, str]] = []
        self._placed: dict[Sentence, list[Edit]] = defaultdict(list)
        self._replaced: list[Span] = []

    def put(self, choices: Iterable[Choice]) -> bool:
        """Whether any of them applies."""
        article, count = self._article, len(self.applied)
        enabled = [choice for choice in choices if not {choice.rule, choice.cue.rule} & article.book.disabled]
        shown = [choice for choice in enabled if not any(span.contains(choice.cue.span) for span in self._replaced)]
        objections = _objections(article, shown, self._reader)
        for choice in shown:
            edits = by_sentence(article, choice.telling.edits)
            crosses = any(
                new.conflicts_with(old) for each in edits for new in edits[each] for old in self._placed[each]
            )
            if objection := objections.get(choice) or (crosses and "it crosses another edit"):
                self.skipped.append((choice, objection))
                continue
            self.applied.append(choice)
            self._replaced += [
                each.span for each in choice.telling.moves if isinstance(each, Retitle) and not each.keeps_old
            ]
            for sentence in edits:
                self._placed[sentence] += edits[sentence]
        return len(self.applied) > count


def by_sentence(article: Article, edits: Iterable[Edit]) -> dict[Sentence, list[Edit]]:
    grouped: dict[Sentence, list[Edit]] = defaultdict(list)
    for edit in edits:
        grouped[article.sentence_at(edit.span.start)].append(edit)
    return grouped


def _objections(article: Article, choices: list[Choice], reader: Reader) -> dict[Choice, str]:
    objections = {}
    trials = {}
    inline = sorted(article.document.inline)
    for choice in choices:
        telling = choice.telling
        if telling.refused:
            objections[choice] = telling.reason
        elif any(_changes_protected_text(article, edit) for edit in telling.edits):
            objections[choice] = "it would change a quotation or protected text"
        elif any(_splits_markup(article, edit, inline) for edit in telling.edits):
            objections[choice] = "it would split a link or other markup"
        elif fault := _title_fault(article, telling.moves):
            objections[choice] = f"the fact check refused it: {fault}"
        elif edits := by_sentence(article, telling.edits):
            rewrites = [text_of(rewrite_sentence(article, sentence, edits[sentence])) for sentence in edits]
            trials[choice] = Trial(
                list(edits), rewrites, telling.restructures, telling.dropped_agent, telling.loses, telling.writes
            )
    for choice, fault in zip(trials, check_trials(list(trials.values()), article, reader), strict=True):
        if fault:
            objections[choice] = f"the fact check refused it: {fault}"
    return objections


def _title_fault(article: Article, moves: Iterable[Placement]) -> str | None:
    return next(filter(None, (headline_fault(move, article) for move in moves if isinstance(move, Retitle))), None)


def _kept_spans(edit: Edit) -> list[Span]:
    return [piece.span for piece in edit.pieces if isinstance(piece, Ref)]


def _changes_protected_text(article: Article, edit: Edit) -> bool:
    """Protected words may only be carried along, inside a reference."""
    kept = _kept_spans(edit)
    return any(
        token.protected and token.span.overlaps(edit.span) and not any(span.contains(token.span) for span in kept)
        for token in article.sentence_at(edit.span.start).tokens
    )


def _splits_markup(article: Article, edit: Edit, inline: list[Span]) -> bool:
    block = article.sentence_at(edit.span.start).block.span
    nearby = inline[bisect_left(inline, (block.start, 0)) : bisect_left(inline, (edit.span.end, 0))]
    return any(
        span.overlaps(markup) and not span.contains(markup) and not markup.contains(span)
        for markup in nearby
        for span in (edit.span, *_kept_spans(edit))
    )
