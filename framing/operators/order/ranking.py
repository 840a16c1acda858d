"""The order by rank, for `neutralize --by-rank`."""

import heapq
from collections.abc import Mapping
from graphlib import TopologicalSorter

from framing.analysis.discourse import Discourse, stem_of
from framing.facts.rank import news_values, weigh
from framing.operators.order.cautions import cautions
from framing.operators.order.layout import Run, find_runs, leans_on_previous
from framing.operators.order.mends import first_mention_edits
from framing.operators.order.occasions import occasion_of
from framing.parse.tree import Sentence
from framing.patterns.cue import PLAIN, Cue, Telling

_RULE = "salience.by-rank"


def by_rank(discourse: Discourse) -> list[Cue]:
    """One permutation: of the paragraphs in every section, or of the sentences where there are none to move."""
    article, weights = discourse.article, discourse.article.book.settings["rank.weights"]
    scores = {sentence: weigh(values, weights) for sentence, values in news_values(discourse).items()}
    runs = list(find_runs(article, {s for s in article.body[1:] if leans_on_previous(s, discourse)}))
    runs = [run for run in runs if run.of_paragraphs] or runs
    reason = article.book.rules[_RULE].reason
    orders = [(run, _order(run, scores, discourse)) for run in runs]
    moves = tuple(move for run, order in orders for move in run.moves(order, {}, reason))
    sentences = [sentence for run, order in orders for sentence in run.sentences(order)]
    if not moves:
        return []
    edits = first_mention_edits(sentences, discourse)
    telling = Telling((PLAIN,), 0.0, reason, edits, moves, warnings=cautions(sentences, discourse))
    return [Cue("salience", _RULE, article.body[0].span, reason, None, 0.0, 0.0, True, (telling,))]


def _order(run: Run, scores: Mapping[Sentence, float], discourse: Discourse) -> list[int]:
    """The highest first, but none above the passage that brings in its "the X" or gives its date."""
    places = {sentence: index for index, passage in enumerate(run.passages) for sentence in passage}
    first_told: dict[str, int] = {}
    waiting = TopologicalSorter[int]()
    for index, passage in enumerate(run.passages):
        readings = [discourse.readings[sentence] for sentence in passage]
        needs = {first_told.get(stem_of(noun), index - 1) for reading in readings for noun in reading.known}
        needs |= {index - 1 for reading in readings if reading.ties}
        dating = occasion_of(passage[0], discourse).sentence
        needs |= {places.get(dating, -1)} if dating is not discourse.article.body[0] else set()
        waiting.add(index, *(need for need in needs if 0 <= need < index))
        for stem in (stem for reading in readings for stem in reading.stems):
            first_told.setdefault(stem, index)
    waiting.prepare()
    ready: list[tuple[float, int]] = []
    order = []
    while waiting.is_active():
        for index in waiting.get_ready():
            heapq.heappush(ready, (-scores[run.passages[index][0]], index))
        order.append(heapq.heappop(ready)[1])
        waiting.done(order[-1])
    return order
