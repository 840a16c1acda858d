"""The one actor toward whom several stories are measured."""

from collections.abc import Sequence

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.analysis.harm import is_victim
from framing.analysis.target import Target, find_target, rank_actors
from framing.errors import naming

_CANDIDATES = 8


def shared_actors(articles: Sequence[Article]) -> list[list[Target]]:
    """The actors whom every story has, each as a target in each story. The most prominent overall comes first."""
    rankings = [{actor: score for actor, score in rank_actors(article) if score > 0} for article in articles]
    found: dict[tuple[Actor, ...], float] = {}
    for candidate in (actor for ranking in rankings for actor in list(ranking)[:_CANDIDATES]):
        matches = [_same_actor(candidate, ranking) for ranking in rankings]
        actors = tuple(filter(None, matches))
        if len(actors) == len(articles) and not any(map(is_victim, actors, articles)):
            found[actors] = sum(r[actor] / max(r.values()) for actor, r in zip(actors, rankings, strict=True))
    return [
        [Target(max((each.name for each in actors), key=len), (actor,)) for actor in actors]
        for actors in sorted(found, key=lambda actors: -found[actors])
    ]


def named_targets(articles: Sequence[Article], names: Sequence[str], target: str) -> list[Target]:
    targets = []
    for article, name in zip(articles, names, strict=True):
        with naming(name):
            targets.append(find_target(article, target))
    return targets


def _same_actor(wanted: Actor, ranking: dict[Actor, float]) -> Actor | None:
    """One name must hold the other: "Ida Holt" is "Holt", and not "Ben Holt"."""
    words = _words(wanted)
    alike = {actor: _words(actor) for actor in ranking if actor.named == wanted.named}
    matches = [actor for actor, own in alike.items() if own and words and (own <= words or words <= own)]
    return min(matches, key=lambda actor: alike[actor] != words, default=None)


def _words(actor: Actor) -> set[str]:
    """Without initials, which one outlet gives and another does not."""
    return {word for word in actor.name.lower().replace(".", "").split() if len(word) > 1}
