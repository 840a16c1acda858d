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
from framing.operators.order.weighing import Candidate, Weigher
from framing.parse.tree import Sentence
from framing.patterns.cue import Cue, Telling, news_for

RULE = "salience.headline"


class Headlines:
    def __init__(self, angles: Angles) -> None:
        self._angles, self._article = angles, angles.article
        self._weights, self._old = self._article.book.settings["headline.merit"], self._article.headline
        cutter = Cutter(self._article, angles.sides)
        self._cuts = [cut for sentence in (angles.promising if self._old else ()) for cut in cutter.cuts(sentence)]
        self._weigher = Weigher(angles)

    @cached_property
    def _angled(self) -> list[Candidate]:
        """The best last."""
        return sorted(filter(None, map(self._weigher.angle, self._cuts)), key=lambda line: line.merit)

    @property
    def merits(self) -> dict[Sentence, float]:
        """That of the best, for each sentence that yields a headline by itself."""
        strong = (line for line in self._angled if line.lean >= self._weights["sided"])
        return {line.cut.verb.sentence: line.merit for line in strong if self._weigher.alone(line, True)}

    @property
    def _is_locked(self) -> bool:
        return any(token.protected and not token.quoted for token in self._weigher.old_tokens)

    def best(self, lifted: Container[Sentence]) -> tuple[Candidate, Retitle] | None:
        """A headline from the `lifted` sentences is preferred."""
        titles = islice(self._titles(lifted), 0 if self._is_locked else int(self._weights["tries"]))
        return next(((line, title) for line, title in titles if not headline_fault(title, self._article)), None)

    def cue(self, best: tuple[Candidate, Retitle] | None) -> Cue | None:
        if self._is_locked:
            return None
        side, target = self._angles.side, self._angles.target
        old, blocks = self._weigher.old_stance, list(dict.fromkeys(sentence.block for sentence in self._old))
        telling = Telling((), old, "no sentence of the body can be cut to a true headline for that side", refused=True)
        if best:
            line, title = best
            source = "alone" if line.cut.kind == "half" else "from the body"
            reason = f"{news_for(side, target)} {source} is now the headline"
            moves = tuple(Retitle(b.span, title.text, title.keeps_old and b is blocks[0], reason) for b in blocks)
            gain = self._step(line) * (1 - self._weights["second_line"] * title.keeps_old)
            telling = Telling((), old + side * gain, reason, moves=moves)
        return Cue("salience", RULE, blocks[0].span, "the headline", target.name, old, 1.0, False, (telling,), 2.0)

    def _step(self, line: Candidate) -> float:
        """The story's own sum has its say too, so that the gain is not overstated and no step goes back."""
        side, stance = self._angles.side, self._article.stance(self._angles.target)
        return (line.lean + side * stance.of_tokens(line.cut.tokens)) / 2 - side * self._weigher.old_stance

    def _titles(self, lifted: Container[Sentence]) -> Iterator[tuple[Candidate, Retitle]]:
        """The best first."""
        span = self._old[0].block.span
        for line in sorted(self._lines(lifted), key=lambda each: -each.merit):
            if self._step(line) >= self._weights["least_step"]:
                text = styled(line.cut, self._old[0], self._article)
                keeps = holds_own_fact(self._article, span, text)
                if not keeps or self._weigher.is_worth_two_lines(line):
                    yield line, Retitle(span, text, keeps)

    def _lines(self, lifted: Container[Sentence]) -> Iterator[Candidate]:
        """The old headline made shorter; and the best angles, alone and after each telling of the event."""
        weigher, best = self._weigher, self._angled[-int(self._weights["tries"]) :]
        yield from weigher.shortened()
        events = list(weigher.events(self._cuts)) if best else []
        for line in best:
            is_news = line.cut.verb.sentence in lifted or line.cut.verb.sentence is self._article.body[0]
            cuts = ((event, joined(event.cut, line.cut, self._article)) for event in events)
            found = [weigher.after(event, line, cut) for event, cut in cuts if cut]
            yield from filter(None, [*found, weigher.alone(line, is_news)])
