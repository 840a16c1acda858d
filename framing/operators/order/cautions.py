"""What a user should be warned of in a new order."""

from collections.abc import Sequence

from framing.analysis.discourse import Discourse
from framing.analysis.harm import is_casualty
from framing.parse.tree import Sentence


def cautions(order: Sequence[Sentence], discourse: Discourse, keeps_headline: bool = True) -> tuple[str, ...]:
    """`order` is the new order of some neighbouring sentences."""
    old = sorted(order, key=lambda sentence: sentence.index)
    found = []
    if _first_casualty(order, discourse) > _first_casualty(old, discourse):
        found.append("the new order moves deaths or injuries further down the article")
    if (
        keeps_headline
        and old[0] is discourse.article.body[0]
        and _match(order[0], discourse) < _match(old[0], discourse)
    ):
        found.append("the headline no longer matches the lead")
    return tuple(found)


def _first_casualty(order: Sequence[Sentence], discourse: Discourse) -> int:
    article = discourse.article
    return next((place for place, s in enumerate(order) if any(is_casualty(token, article) for token in s.tokens)), 0)


def _match(lead: Sentence, discourse: Discourse) -> int:
    return len(discourse.headline_stems.intersection(discourse.readings[lead].stems))
