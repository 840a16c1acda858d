"""A new headline: the line that gains most on the old one for the side to land on, in the article's own style."""

from collections.abc import Container, Iterator
from functools import cached_property
from itertools import islice

from framing.document.edits import Retitle
from framing.facts.gate import headline_fault, holds_own_fact
from framing.operators.order.angles import Angles
from framing.operators.order.cuts import Cutter
from framing.operators.order.joining import joined
from framing.operators.order.style import styled
from framing.operators.order.weighing import Line, Scales
from framing.parse.tree import Sentence
from framing.patterns.cue import Cue, Telling, news_for

RULE = "salience.headline"


class Headlines:
    def __init__(self, angles: Angles, doubts_old: bool = False) -> None:
        """If it `doubts_old`, a line may replace a headline whose own words seem to take the side already."""
        self._angles, self._article, self._doubts_old = angles, angles.article, doubts_old
        self._weights, self._old = self._article.book.settings["headline.merit"], self._article.headline
        cutter = Cutter(self._article, angles.sides)
        self._cuts = [cut for sentence in (angles.promising if self._old else ()) for cut in cutter.cuts(sentence)]
        self._scales = Scales(angles)

    @cached_property
    def _angled(self) -> list[Line]:
        """The best last."""
        return sorted(filter(None, map(self._scales.angle, self._cuts)), key=lambda line: line.merit)

    @property
    def merits(self) -> dict[Sentence, float]:
        """That of the best, for each sentence that yields a headline by itself."""
        strong = (line for line in self._angled if line.lean >= self._weights["least_of_lifted"])
        return {line.cut.verb.sentence: line.merit for line in strong if self._scales.alone(line, True)}

    def cue(self, lifted: Container[Sentence]) -> Cue | None:
        """A headline from the `lifted` sentences is preferred."""
        article, side, target = self._article, self._angles.side, self._angles.target
        if not self._old or any(token.protected and not token.quoted for token in self._scales.old_tokens):
            return None
        old, blocks = self._scales.old_stance, list(dict.fromkeys(sentence.block for sentence in self._old))
        telling = Telling((), old, "no sentence of the body can be cut to a true headline for that side", refused=True)
        titles = islice(self._titles(lifted), int(self._weights["tries"]))
        if best := next(((line, title) for line, title in titles if not headline_fault(title, article)), None):
            line, title = best
            source = "alone" if line.cut.kind == "half" else "from the body"
            reason = f"{news_for(side, target)} {source} is now the headline"
            moves = tuple(Retitle(b.span, title.text, title.keeps_old and b is blocks[0], reason) for b in blocks)
            gain = max(self._step(line), self._weights["least_step"])
            gain *= 1 - self._weights["second_line"] * title.keeps_old
            telling = Telling((), old + side * gain, reason, moves=moves)
        return Cue("salience", RULE, blocks[0].span, "the headline", target.name, old, 1.0, False, (telling,), 2.0)

    def _step(self, line: Line) -> float:
        """The story's own sum has its say too, so that the gain is not overstated and no step goes back."""
        side, stance = self._angles.side, self._article.stance(self._angles.target)
        return (line.lean + side * stance.of_tokens(line.cut.tokens)) / 2 - side * self._scales.old_stance

    def _titles(self, lifted: Container[Sentence]) -> Iterator[tuple[Line, Retitle]]:
        """The best first. Above an old headline that has to stay, only a strong line of its own is worth printing."""
        span, old = self._old[0].block.span, set(self._scales.old_tokens)
        for line in sorted(self._lines(lifted), key=lambda each: -each.merit):
            if self._doubts_old or self._step(line) >= self._weights["least_step"]:
                text = styled(line.cut, self._old[0], self._article)
                keeps = holds_own_fact(self._article, span, text)
                is_strong = self._scales.gain(line) >= self._weights["least_above_old"]
                if not keeps or (is_strong and old.isdisjoint(line.cut.tokens)):
                    yield line, Retitle(span, text, keeps)

    def _lines(self, lifted: Container[Sentence]) -> Iterator[Line]:
        """The old headline made shorter; and the best angles, alone and after each telling of the event."""
        scales, best = self._scales, self._angled[-int(self._weights["tries"]) :]
        yield from scales.shortened()
        events = list(scales.events(self._cuts)) if best else []
        for line in best:
            sentence = line.cut.verb.sentence
            cuts = ((event, joined(event.cut, line.cut, self._article)) for event in events)
            found = [scales.after(event, line, cut) for event, cut in cuts if cut]
            yield from filter(None, [*found, scales.alone(line, sentence in lifted or sentence is self._article.body[0])])
