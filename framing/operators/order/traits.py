"""What suits a sentence to the lead, the second place, or a high one, besides its news values."""

from collections import Counter

from framing.analysis.discourse import Discourse, Reading, stem_of
from framing.analysis.entities import Kind
from framing.analysis.introductions import SHORTENINGS
from framing.facts.rank import Features
from framing.operators.order.uses import RARE
from framing.parse.tree import Role


def traits_of(reading: Reading, discourse: Discourse) -> Features:
    """Each lies between 0 and 1."""
    lists, spread = discourse.article.book.lists, discourse.spread
    tokens, root = reading.sentence.tokens, reading.sentence.root
    mention = discourse.article.mentions.mention_of(reading.subject) if reading.subject else None
    said, ending = root.child(Role.COMPLEMENT_CLAUSE), tokens[len(tokens) // 3 :]
    times = [t for t in tokens if t.lower in lists["news.recent"] or t.lower in lists["news.months"]]
    tags = Counter(token.tag for token in tokens)
    people = [(name, spread[stem_of(name.last)]) for name in reading.names if Kind.PERSON in (name.kind, name.guess)]
    traits = {
        "short_subject": bool(mention and mention.name and mention.naming in SHORTENINGS),
        "plural_subject": reading.subject is not None and reading.subject.tag == "NNS",
        "opinion": root.lemma in lists["verb.reaction"] or root.lemma in lists["verb.opinion"],
        "source_last": (said is not None and said.index < root.index) or any(t.lower == "according" for t in ending),
        "main_clause_dated": any(next((t for t in time.ancestors() if t.is_verb), None) is root for time in times),
        "event_noun": any(noun.lemma in lists["news.event_nouns"] for noun in reading.known),
        "year": bool(reading.years),
        "dated": reading.dated,
        # A firm tie holds a sentence inside its passage, so it would give away which passage stands first now.
        "leans_on_previous": any(not tie.firm for tie in reading.ties),
        "nationality": any(token.tag == "JJ" and token.lower in lists["proper_adjectives"] for token in tokens),
        "places": sum(Kind.PLACE in (name.kind, name.guess) for name in reading.names) / 2,
        "numbers": tags["CD"] / 3,
        "commas": tags[","] / 4,
        "adverbs": tags["RB"] / 2,
        "conjunctions": tags["CC"] / 2,
        "new_things_recur": sum(spread[stem_of(noun)] > 1 for noun in reading.new) / 3,
        "person_recurs": any(len(name.words) > 1 and count >= RARE for name, count in people),
        "passing_person": any(count == 1 for _, count in people),
    }
    return {name: min(1.0, float(value)) for name, value in traits.items()}
