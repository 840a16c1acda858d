"""What suits a sentence to the lead, the second place, or a high one, besides its news values."""

import math
from collections import Counter

from framing.analysis.actors import Naming
from framing.analysis.discourse import Discourse, Reading, stem_of
from framing.analysis.entities import Kind
from framing.analysis.introductions import SHORTENINGS
from framing.analysis.ties import TieKind
from framing.facts.rank import Features
from framing.operators.order.uses import RARE
from framing.parse.tree import AUXILIARIES, SUBJECTS, Role


def traits_of(reading: Reading, discourse: Discourse) -> Features:
    """Each lies between 0 and 1."""
    traits = _of_clause(reading, discourse) | _of_words(reading, discourse) | _of_recurrence(reading, discourse)
    return {name: min(1.0, float(value)) for name, value in traits.items()}


def _of_clause(reading: Reading, discourse: Discourse) -> Features:
    lists, root, subject = discourse.article.book.lists, reading.sentence.root, reading.subject
    mention = discourse.article.mentions.mention_of(subject) if subject else None
    naming = mention.naming if mention and mention.name else None
    thing, said, auxiliary = root.child(Role.OBJECT), root.child(Role.COMPLEMENT_CLAUSE), root.child(*AUXILIARIES)
    ending = reading.sentence.tokens[len(reading.sentence.tokens) // 3 :]
    times = [t for t in reading.sentence.tokens if t.lower in lists["news.recent"] or t.lower in lists["news.months"]]
    return {
        "named_subject": naming is Naming.FULL,
        "titled_subject": bool(naming and mention and mention.roles),
        "short_subject": naming in SHORTENINGS,
        "plural_subject": subject is not None and subject.tag == "NNS",
        "unnamed_speaker": reading.speaker is not None and naming is None,
        "transitive": thing is not None,
        "deed": bool(thing and naming and reading.past and not reading.speaker),
        "perfect": root.tag == "VBN" and auxiliary is not None and auxiliary.lower in ("has", "have"),
        "opinion": root.lemma in lists["verb.reaction"] or root.lemma in lists["verb.opinion"],
        "that_clause": said is not None,
        "said_of_known": said is not None and said.child(*SUBJECTS) in reading.known,
        "source_last": (said is not None and said.index < root.index) or any(t.lower == "according" for t in ending),
        "main_clause_dated": any(next((t for t in time.ancestors() if t.is_verb), None) is root for time in times),
    }


def _of_words(reading: Reading, discourse: Discourse) -> Features:
    lists, tokens = discourse.article.book.lists, reading.sentence.tokens
    tags = Counter(token.tag for token in tokens)
    novel = [token for token in tokens if token.tag == "JJ" and token.lower in lists["news.novelty"]]
    return {
        "event_noun": any(noun.lemma in lists["news.event_nouns"] for noun in reading.known),
        "year": bool(reading.years),
        "dated": reading.dated,
        "modal": any(token.tag == "MD" and token.lower != "will" and not token.quoted for token in tokens),
        "also": any(tie.kind is TieKind.ADDITION for tie in reading.ties),
        # A firm tie holds a sentence inside its passage, so it would give away which passage stands first now.
        "leans_on_previous": any(not tie.firm for tie in reading.ties),
        "novelty": bool(novel),
        "something_new": any(token.head in reading.new for token in novel),
        "nationality": any(token.tag == "JJ" and token.lower in lists["proper_adjectives"] for token in tokens),
        "selection": any(token.lower in lists["news.selecting"] for token in tokens),
        "appositive": any(token.role is Role.APPOSITIVE for token in tokens),
        "places": sum(Kind.PLACE in (name.kind, name.guess) for name in reading.names) / 2,
        "definites": sum(token.lower == "the" for token in tokens) / 4,
        "superlative": tags["JJS"] + tags["RBS"],
        "comparative": tags["JJR"] + tags["RBR"],
        "numbers": tags["CD"] / 3,
        "commas": tags[","] / 4,
        "adverbs": tags["RB"] / 2,
        "conjunctions": tags["CC"] / 2,
    }


def _of_recurrence(reading: Reading, discourse: Discourse) -> Features:
    """Whether the rest of the article takes up what this sentence tells."""
    spread, thing = discourse.spread, reading.sentence.root.child(Role.OBJECT)
    own = {stem for stem in reading.stems if spread[stem] <= RARE}
    sharers = sum(not own.isdisjoint(other.stems) for other in discourse.readings.values())
    people = [(name, spread[stem_of(name.last)]) for name in reading.names if Kind.PERSON in (name.kind, name.guess)]
    known = [spread[stem_of(noun)] for noun in reading.known]
    return {
        "new_things_recur": sum(spread[stem_of(noun)] > 1 for noun in reading.new) / 3,
        "rare_words_recur": 2 * sharers / len(discourse.readings),
        "object_recurs": math.log(max(1, spread[stem_of(thing)])) / 2 if thing else 0,
        "person_recurs": any(len(name.words) > 1 and count >= RARE for name, count in people),
        "passing_person": any(count == 1 for _, count in people),
        "passing_known": 1 in known,
        "topic_as_known": any(count >= RARE for count in known),
    }
