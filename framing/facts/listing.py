"""`facts`: an article's atomic facts, each with its rank, the news values behind it, and its lean."""

import math
from dataclasses import asdict, dataclass, field
from typing import Any

from framing.analysis.article import Article
from framing.analysis.discourse import Discourse
from framing.analysis.phrases import Phrase
from framing.analysis.target import Target
from framing.facts.extract import Fact, extract_facts
from framing.facts.rank import Features, clause_values, news_values
from framing.version import RESULT_FORMAT


@dataclass(frozen=True)
class RankedFact:
    """`rank` and `sentence` count from 1. `features` holds what each news value adds to `score`."""

    rank: int
    score: float
    lean: float
    text: str
    start: int
    end: int
    sentence: int
    doer: str | None
    action: str
    undergoer: str | None
    numbers: list[str]
    dates: list[str]
    negated: bool
    modality: list[str]
    source: str | None
    features: dict[str, float]


@dataclass(frozen=True, eq=False)
class FactList:
    # The highest rank first.
    facts: list[RankedFact]
    target_actor: str | None
    signature: str
    article: Article = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": RESULT_FORMAT,
            "target_actor": self.target_actor,
            "facts": [asdict(fact) for fact in self.facts],
            "signature": self.signature,
        }


def list_facts(article: Article, target: Target | None, signature: str) -> FactList:
    settings = article.book.settings
    weights = {**settings["rank.weights"], **settings["rank.clause"]}
    # A headline's facts are told again below it, unless it is all there is.
    values = news_values(Discourse(article, article.body or article.sentences))
    weighed = [
        (fact, {name: value * weights[name] for name, value in (features | clause_values(fact, article)).items()})
        for sentence, features in values.items()
        for fact in extract_facts(sentence, article)
    ]
    weighed.sort(key=lambda pair: -round(math.fsum(pair[1].values()), 6))
    leans = article.stance(target)
    facts = [
        _ranked(rank, fact, parts, leans.of_tokens(fact.words.tokens)) for rank, (fact, parts) in enumerate(weighed, 1)
    ]
    return FactList(facts, target.name if target else None, signature, article)


def _ranked(rank: int, fact: Fact, parts: Features, lean: float) -> RankedFact:
    largest_first = sorted(parts, key=lambda name: -abs(parts[name]))
    return RankedFact(
        rank=rank,
        score=round(math.fsum(parts.values()), 3),
        lean=lean,
        text=fact.text,
        start=fact.words.span.start,
        end=fact.words.span.end,
        sentence=fact.words.head.sentence.index + 1,
        doer=_text(fact.doer),
        action=fact.action,
        undergoer=_text(fact.undergoer),
        numbers=[number.text for number in fact.numbers],
        dates=[date.text for date in fact.dates],
        negated=fact.negated,
        modality=list(fact.modality),
        source=_text(fact.source),
        features={name: part for name in largest_first if (part := round(parts[name], 3))},
    )


def _text(phrase: Phrase | None) -> str | None:
    return phrase.text if phrase else None
