"""Whether a passage can open the article: it must stand alone, and its first sentence must name the event."""

from framing.analysis.discourse import Discourse, Reading, stem_of
from framing.operators.order.definites import is_vague, nouns_after, unexplained
from framing.operators.order.layout import Passage
from framing.parse.tree import SUBJECTS, Role, Token


def can_lead(passage: Passage, lead: Reading, discourse: Discourse) -> bool:
    readings = [discourse.readings[sentence] for sentence in passage]
    return (
        not _introduces_its_subject(lead)
        and _stands_alone(readings, discourse)
        and _opens_well(readings[0], discourse)
        and _names_the_event(readings[0], lead, discourse)
    )


def _introduces_its_subject(lead: Reading) -> bool:
    """After a sentence that names him, "A former adviser was sentenced" would be about somebody else."""
    return lead.subject is not None and any(child.lower in ("a", "an") for child in lead.subject.children)


def _stands_alone(readings: list[Reading], discourse: Discourse) -> bool:
    lists = discourse.article.book.lists
    told: set[str] = set()
    for reading in readings:
        pointed_at = [
            n for n in nouns_after(lists["tie.demonstratives"], reading) if n.lemma not in lists["tie.calendar_nouns"]
        ]
        # Further in, "the roof" may well belong to a house that the passage has named.
        riddles = [
            noun
            for noun in unexplained(reading)
            if noun.lemma in lists["definite.shifting"] or (not told and is_vague(noun, lists["definite.pointing"]))
        ]
        if any(stem_of(noun) not in told for noun in (*pointed_at, *riddles)):
            return False
        if not any(token.is_verb for token in reading.sentence.tokens):
            return False
        told.update(reading.stems)
    return True


def _opens_well(reading: Reading, discourse: Discourse) -> bool:
    book = discourse.article.book
    own = [token for token in reading.sentence.tokens if token.is_word and not token.quoted]
    if reading.ties or ":" in reading.sentence.text or len(own) < book.settings["salience.lead"]["fewest_words"]:
        return False
    if reading.subject is None or not reading.subject.is_noun or reading.subject in reading.known:
        return False
    if reading.subject.tag == "NNPS" and reading.subject.word_at(-1) == "the":
        return False
    return not any(t.lower in book.lists["tie.before_the_news"] or (t.role in SUBJECTS and _is_bare(t)) for t in own)


def _names_the_event(reading: Reading, lead: Reading, discourse: Discourse) -> bool:
    shared = {
        token: lead.stems[stem] for stem, token in reading.stems.items() if stem in lead.stems and not token.quoted
    }
    has_name = any(token in shared for name in reading.names for token in name.tokens)
    things = sum(not token.is_proper and not _in_one_name(token, other) for token, other in shared.items())
    return (
        things
        >= discourse.article.book.settings["salience.lead"]["shared_with_a_name" if has_name else "shared_without"]
    )


def _is_bare(subject: Token) -> bool:
    """ "Officials", "information leaked": which, only the story so far can say."""
    specified = any(child.index < subject.index or child.role is Role.PREPOSITION for child in subject.children)
    return subject.tag in ("NN", "NNS") and not specified


def _in_one_name(one: Token, other: Token) -> bool:
    """Twice "Skarra harbour" is a name in all but its capital."""
    before = one.neighbor(-1)
    return before is not None and before.is_proper and before.lower == other.word_at(-1)
