"""Evidence about an order: what is used before it is introduced, what belongs together, and what belongs on top.

Nothing is read from the order in which the passages stand, so one reading can judge any number of orders.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from framing.document.model import Span
from framing.facts.rank import weigh
from framing.facts.rank_features import news_values
from framing.operators.salience.layout import Run
from framing.syntax.discourse import Discourse, Reading, stem_of
from framing.syntax.introductions import Shortening
from framing.syntax.ties import TieKind
from framing.syntax.tree import Role, Token, span_of

Array = NDArray[np.float64]
Orders = NDArray[np.intp]

EARLY_USES = (*(f"early_{way}" for way in Shortening), "the_before_a", "the_before_told", "early_also", "early_speaker", "early_plain", "early_subject", "early_modifier")


class Use(NamedTuple):
    """Words in one passage that rely on any one of some others."""

    kind: str
    span: Span
    passage: int
    sources: list[int]


class Evidence:
    def __init__(self, run: Run, discourse: Discourse) -> None:
        self._discourse = discourse
        self._owners = {sentence: index for index, passage in enumerate(run.passages) for sentence in passage}
        self._passages = [[discourse.readings[sentence] for sentence in passage] for passage in run.passages]
        self.uses = list({(use.kind, use.passage, *use.sources): use for use in self._find_uses()}.values())
        values = news_values(discourse)
        weights = discourse.article.book.settings["rank.weights"]
        heads = [values[passage[0]] for passage in run.passages]
        self._values = {name: np.array([head[name] for head in heads]) for name in heads[0]}
        self._values["rank"] = np.array([weigh(head, weights) for head in heads])
        self._links = self._find_links()

    def measure(self, orders: Orders) -> dict[str, Array]:
        """For each kind of evidence, how much of it each order has."""
        places = np.argsort(orders, axis=1)
        found = {kind: np.zeros(len(orders)) for kind in EARLY_USES}
        for use in self.uses:
            found[use.kind] += places[:, use.passage] < places[:, use.sources].min(axis=1)
        found = {kind: np.sqrt(count) for kind, count in found.items()}
        for name, links in self._links.items():
            found[name] = links[orders[:, :-1], orders[:, 1:]].sum(axis=1)
            found[f"second_{name}"] = links[orders[:, 0], orders[:, 1]]
        height = np.r_[0, 1 / np.sqrt(np.arange(1, orders.shape[1]))]
        sim = self._links["similar"]
        found["high_like_lead"] = sim[orders[:, :1], orders] @ height
        found["similar_two_apart"] = sim[orders[:, :-2], orders[:, 2:]].sum(axis=1)
        for name, values in self._values.items():
            found[f"lead_{name}"] = values[orders[:, 0]]
            found[f"high_{name}"] = values[orders] @ height
        return found

    def _use(self, kind: str, tokens: list[Token], sources: list[Token]) -> Iterator[Use]:
        passage = self._owners.get(tokens[0].sentence)
        places = sorted({self._owners[token.sentence] for token in sources if token.sentence in self._owners})
        if passage is not None and places and passage not in places:
            yield Use(kind, span_of(tokens), passage, places)

    def _find_uses(self) -> Iterator[Use]:
        for introduction in self._discourse.introductions:
            for name in introduction.short:
                yield from self._use(f"early_{introduction.shortening}", name.tokens, [full.last for full in introduction.full])
        readings = [reading for passage in self._passages for reading in passage]
        new: dict[str, list[Token]] = defaultdict(list)
        told: dict[str, list[Token]] = defaultdict(list)
        for reading in readings:
            for noun in reading.new:
                new[noun.lemma + noun.tag].append(noun)
            for stem, token in reading.stems.items():
                if token not in reading.known:
                    told[stem].append(token)
        for reading in readings:
            for noun in reading.known:
                introduced = new[noun.lemma + noun.tag] if noun.tag == "NN" else []
                yield from self._use("the_before_a", [noun], introduced)
                yield from self._use("the_before_told", [noun], told[stem_of(noun)])
            for stem, token in reading.stems.items():
                if token.is_noun:
                    others = [o for o in told[stem] if o.sentence is not token.sentence]
                    if token.role is Role.COMPOUND and token.head and token.head.lemma in self._discourse.article.book.lists["noun.person"]:
                        yield from self._use("early_modifier", [token], [o for o in others if o.role is not Role.COMPOUND])
                    elif token.role is not Role.COMPOUND and not token.is_proper:
                        yield from self._use("early_plain", [token], [o for o in others if o.is_noun and _fullness(o) > _fullness(token)])
                    if token is reading.subject:
                        yield from self._use("early_subject", [token], others)
            if reading.subject and any(tie.kind is TieKind.ADDITION and tie.firm for tie in reading.ties):
                same = [o.subject for o in readings if o is not reading and o.subject and o.subject.lemma == reading.subject.lemma]
                yield from self._use("early_also", [reading.subject], same)

    def _find_links(self) -> dict[str, Array]:
        def table(link: Callable[[Reading, Reading], float]) -> Array:
            return np.array([[float(link(a[-1], b[0])) if a is not b else 0.0 for b in self._passages] for a in self._passages])

        similarity = self._discourse.similarity
        spread = self._discourse.spread
        similar = np.array([[max(similarity(x, y) for x in a for y in b[:2]) if a is not b else 0.0 for b in self._passages] for a in self._passages])
        return {
            "similar": np.sqrt(similar),
            "rare_word": table(lambda a, b: min(2, sum(spread[s] == 2 for s in a.stems if s in b.stems))),
            "same_speaker": table(lambda a, b: bool(a.speaker and b.speaker and a.speaker.lemma == b.speaker.lemma)),
            "same_subject": table(lambda a, b: bool(a.subject and b.subject and a.subject.lemma == b.subject.lemma)),
            "subject_told": table(lambda a, b: bool(b.subject and stem_of(b.subject) in a.stems)),
            "known_told": table(lambda a, b: any(stem_of(n) in a.stems for n in b.known)),
            "same_name": table(lambda a, b: any(x.words[-1] == y.words[-1] and spread[stem_of(x.last)] <= 3 for x in a.names for y in b.names)),
            "both_reactions": table(lambda a, b: bool(a.speaker and b.speaker)),
            "both_background": table(lambda a, b: a.background and b.background),
            "same_tense": table(lambda a, b: a.past == b.past),
            "tie_answered": table(lambda a, b: bool(b.ties) * similarity(a, b) ** 0.5 if a is not b else 0),
        }


def _fullness(noun: Token) -> int:
    return len(noun.children_as(Role.COMPOUND, Role.ADJECTIVE, Role.NUMBER, Role.PREPOSITION, Role.NOUN_CLAUSE, Role.RELATIVE_CLAUSE))
