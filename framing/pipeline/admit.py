"""Which choices apply: each must leave protected text alone, keep the facts, and compose with those before it."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable

from framing.analysis.article import Article
from framing.document.edits import Edit, Ref
from framing.document.model import Span
from framing.facts.gate import Trial, check_trials
from framing.grammar.seams import rewrite_sentence, text_of
from framing.parse.reader import Reader
from framing.parse.tree import Sentence
from framing.pipeline.choose import Choice, Plan

# Of two groups that cross, the later operator's gives way. A reordering goes first because it is all or nothing.
_PRECEDENCE = ("salience", "lexical", "agency")


def admit(article: Article, plan: Plan, reader: Reader) -> tuple[list[Choice], list[tuple[Choice, str]]]:
    """The choices that apply, and the others with the reason why not."""
    choices = sorted(plan.choices, key=lambda choice: _PRECEDENCE.index(choice.cue.operator))
    choices = [choice for choice in choices if not {choice.rule, choice.cue.rule} & article.book.disabled]
    objections = _objections(article, choices, reader)
    applied: list[Choice] = []
    skipped: list[tuple[Choice, str]] = []
    used: Counter[str] = Counter()
    placed: dict[Sentence, list[Edit]] = defaultdict(list)
    for choice in choices:
        operator = choice.cue.operator
        if not choice.telling.refused and used[operator] >= plan.budgets.get(operator, len(choices)):
            continue
        edits = by_sentence(article, choice.telling.edits)
        crosses = any(
            new.conflicts_with(old) for sentence in edits for new in edits[sentence] for old in placed[sentence]
        )
        if objection := objections.get(choice) or (crosses and "it crosses another edit"):
            skipped.append((choice, objection))
            continue
        applied.append(choice)
        used[operator] += 1
        for sentence in edits:
            placed[sentence] += edits[sentence]
    return applied, skipped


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
        elif edits := by_sentence(article, telling.edits):
            rewrites = [text_of(rewrite_sentence(article, sentence, edits[sentence])) for sentence in edits]
            trials[choice] = Trial(
                list(edits), rewrites, telling.restructures, telling.dropped_agent, telling.loses, telling.writes
            )
    for choice, fault in zip(trials, check_trials(list(trials.values()), article, reader), strict=True):
        if fault:
            objections[choice] = f"the fact check refused it: {fault}"
    return objections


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
