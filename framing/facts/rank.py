"""Rank: a weighted sum of the news values of a sentence, or of one fact in it. None looks at its place in the text."""

import math
from collections import Counter
from collections.abc import Mapping

from framing.analysis.actors import Naming
from framing.analysis.article import Article
from framing.analysis.discourse import Discourse, Reading, fullness, stem_of
from framing.analysis.entities import Kind
from framing.analysis.harm import is_casualty
from framing.analysis.introductions import is_described
from framing.facts.extract import Fact
from framing.parse.lookup import find_phrases
from framing.parse.tree import Role, Sentence, Token

Features = dict[str, float]
_LONG_SENTENCE = 35
_TOPIC_WORDS = 5


def weigh(features: Features, weights: Mapping[str, float]) -> float:
    return round(math.fsum(value * weights[name] for name, value in features.items()), 6)


def news_values(discourse: Discourse) -> dict[Sentence, Features]:
    """Each value lies between 0 and 1."""
    readings = discourse.readings
    values = {sentence: _own_values(reading, discourse) for sentence, reading in readings.items()}
    for name, scores in _shared_values(discourse).items():
        most = max(scores.values(), default=0) or 1
        for sentence in readings:
            values[sentence][name] = scores.get(sentence, 0) / most
    return values


def clause_values(fact: Fact, article: Article) -> Features:
    """What ranks the facts of one sentence among themselves."""
    return {
        "subordinate_clause": float(not fact.main),
        "harm_in_clause": float(any(is_casualty(token, article) for token in fact.words.tokens)),
        "number_in_clause": float(bool(fact.numbers)),
    }


def _own_values(reading: Reading, discourse: Discourse) -> Features:
    article = discourse.article
    lists = article.book.lists
    sentence, root, subject = reading.sentence, reading.sentence.root, reading.subject
    words = [token for token in sentence.tokens if token.is_word]
    auxiliaries = [child.lower for child in root.children_as(Role.AUXILIARY, Role.PASSIVE_AUXILIARY)]
    perfect = root.tag == "VBN" and ("has" in auxiliaries or "have" in auxiliaries)
    values = {
        "harm": any(is_casualty(token, article) for token in words),
        "size": any(token.tag == "CD" and token.role in (Role.NUMBER, Role.COMPOUND) for token in words),
        "recency": reading.recent,
        "event": root.lemma in lists["news.event_verbs"],
        "just_happened": perfect,
        "state": not (reading.past or perfect),
        "background": reading.background or "had" in auxiliaries,
        "outlook": bool(find_phrases(sentence, lists["news.outlook"]))
        or (root.child(Role.AUXILIARY) is not None and not perfect and not reading.past),
        "reaction": reading.speaker is not None,
        "quotation": sum(token.quoted for token in words) / max(1, len(words)),
        "located": any(name.tokens[0].word_at(-1) in lists["place_prepositions"] for name in reading.names),
        "describes_actor": any(is_described(article.mentions.mention_of(name.last)) for name in reading.names),
        "named_speaker": reading.speaker is not None and _is_person(reading.speaker, discourse),
        "negation": any(token.role is Role.NEGATION or token.lower == "no" for token in words),
        "opens_with_aside": subject is not None and not reading.recent and _opens_late(subject),
        "passive": root.child(Role.PASSIVE_AUXILIARY) is not None,
        "copula": root.lemma == "be",
        "bare_subject": subject is not None and not subject.is_proper and len(subject.subtree()) == 1,
        "new_things": min(3, len(reading.new)) / 3,
        "new_subject": subject in reading.new,
        "known_subject": subject in reading.known,
        "takes_as_known": min(2, len(reading.known)) / 2,
        "leans_on_previous": max((1 if tie.firm else 0.5 for tie in reading.ties), default=0),
        "length": min(1, len(words) / _LONG_SENTENCE),
    }
    return {name: float(value) for name, value in values.items()}


def _is_person(token: Token, discourse: Discourse) -> bool:
    actor = discourse.article.actor_of(token)
    return actor is not None and actor.named and actor.kind is Kind.PERSON


def _opens_late(subject: Token) -> bool:
    return any(token.is_word for token in subject.sentence.tokens[: subject.subtree()[0].index])


def _shared_values(discourse: Discourse) -> dict[str, dict[Sentence, float]]:
    """The values that come from the rest of the article. Each is scaled by the article's highest."""
    readings, spread = discourse.readings, discourse.spread
    headline = discourse.headline_stems
    named = Counter(word for reading in readings.values() for word in {name.words[-1] for name in reading.names})
    most_named = max([2, *named.values()])
    known = Counter(stem for reading in readings.values() for stem in {stem_of(noun) for noun in reading.known})
    introduces: Counter[Sentence] = Counter()
    shortens: dict[Sentence, float] = {}
    for introduction in discourse.introductions:
        full = dict.fromkeys(name.sentence for name in introduction.full)
        short = dict.fromkeys(name.sentence for name in introduction.short if name.sentence not in full)
        introduces.update(dict.fromkeys(full, len(short)))
        for sentence in short:
            shortens[sentence] = max(shortens.get(sentence, 0), 0.5 if introduction.shortening == Naming.CLIPPED else 1)
    centrality = {s: math.fsum(math.log(spread[stem]) for stem in r.stems) for s, r in readings.items()}
    latest_year = max((year for reading in readings.values() for year in reading.years), default=0)
    common = min(sorted(spread.values(), reverse=True)[:_TOPIC_WORDS], default=0)
    fullest: dict[str, int] = {}
    for reading in readings.values():
        for stem, token in reading.stems.items():
            fullest[stem] = max(fullest.get(stem, 0), fullness(token))
    return {
        "topic_words": {s: sum(spread[stem] >= max(2, common) for stem in r.stems) for s, r in readings.items()},
        "earlier_year": {s: bool(r.years) and max(r.years) < latest_year for s, r in readings.items()},
        "passing_names": {
            s: math.log1p(sum(named[name.words[-1]] == 1 for name in r.names)) for s, r in readings.items()
        },
        "recurring_names": {
            s: math.log1p(sum(named[name.words[-1]] > 1 for name in r.names)) for s, r in readings.items()
        },
        "fuller_elsewhere": {
            s: sum(
                t.is_noun and not fullness(t) and fullest[stem] > 0 and t.role is not Role.COMPOUND
                for stem, t in r.stems.items()
            )
            for s, r in readings.items()
        },
        "fullest_here": {
            s: sum(spread[stem] > 1 and fullness(t) == fullest[stem] > 0 for stem, t in r.stems.items())
            for s, r in readings.items()
        },
        "centrality": centrality,
        "focus": {s: centrality[s] / (len(r.stems) + 3) for s, r in readings.items()},
        "headline": {s: len(headline & r.stems.keys()) for s, r in readings.items()},
        "main_actor": {s: any(named[name.words[-1]] == most_named for name in r.names) for s, r in readings.items()},
        "introduces_names": {sentence: math.log1p(count) for sentence, count in introduces.items()},
        "introduces_things": {s: math.log1p(_things_introduced(r, known)) for s, r in readings.items()},
        "short_name": shortens,
    }


def _things_introduced(reading: Reading, known: Counter[str]) -> int:
    """How often other sentences say "the X" of what this one tells in full."""
    own = {stem_of(noun) for noun in reading.known}
    return sum(known[stem] for stem in reading.stems if stem not in own)
