"""Rank: a weighted sum of news values. The weights are the `rank.weights` of rules/salience/rank.yaml."""

import math
from collections.abc import Mapping

from framing.analysis.discourse import Discourse
from framing.facts.rank_features import Features, news_values
from framing.parse.tree import Sentence


def weigh(features: Features, weights: Mapping[str, float]) -> float:
    return round(math.fsum(value * weights[name] for name, value in features.items()), 6)


def sentence_scores(discourse: Discourse) -> dict[Sentence, float]:
    weights = discourse.article.book.settings["rank.weights"]
    return {sentence: weigh(features, weights) for sentence, features in news_values(discourse).items()}
