"""The occasion that a sentence takes from those before it, and that it must not leave."""

from framing.analysis.discourse import Discourse, Reading
from framing.parse.lookup import find_phrases
from framing.parse.tree import Role, Sentence

_REACH = 8


def occasion_of(sentence: Sentence, discourse: Discourse) -> Reading:
    """The sentence that says when this one happened or was said: itself, an earlier one, or else the lead."""
    article, readings = discourse.article, discourse.readings
    own, report = readings[sentence], article.reports.main(sentence)
    speaker = article.actor_of(report.speaker) if report else None
    earlier = [
        readings[other]
        for other in article.sentences[max(0, sentence.index - _REACH) : sentence.index + 1]
        if other in readings
    ]
    for reading in reversed(earlier):
        is_own_thread = reading.sentence.block is sentence.block or (
            speaker and article.actor_of(reading.speaker or reading.subject) is speaker
        )
        if not is_own_thread and (speaker is None or reading.speaker):
            break
        if is_own_thread and _days(reading, discourse):
            return reading
    return own if not own.past else next(iter(readings.values()))


def is_of_the_past(sentence: Sentence, discourse: Discourse) -> bool:
    """Whether it tells of an earlier time without saying so itself."""
    occasion = occasion_of(sentence, discourse)
    return occasion.sentence not in (sentence, discourse.article.body[0]) and not occasion.recent


def keeps_occasion(sentence: Sentence, above: Sentence, discourse: Discourse) -> bool:
    """Whether it would still seem to be of its own day, standing under that one."""
    own = occasion_of(sentence, discourse)
    days, others = (_days(reading, discourse) for reading in (own, occasion_of(above, discourse)))
    return own.sentence is sentence or not days or not others or bool(days & others)


def sets_scene(block: list[Sentence], discourse: Discourse) -> bool:
    """Whether it says when and where the undated past of the next sentence happened."""
    later = (discourse.readings.get(each) for each in discourse.article.sentences[block[-1].index + 1 :][:1])
    following = next(later, None)
    if following is None or not following.past or following.dated:
        return False
    # A speaker who is brought in by name starts a thread of her own.
    speaker = discourse.article.actor_of(following.speaker)
    if speaker and speaker.named and speaker.introduction.top.sentence is following.sentence:
        return False
    return any(_days(discourse.readings[sentence], discourse) for sentence in block)


def _days(reading: Reading, discourse: Discourse) -> set[str]:
    """The words that date its main clause."""
    lists, sentence = discourse.article.book.lists, reading.sentence
    found = [
        phrase[-1] for name in ("news.recent", "tie.other_times") for phrase in find_phrases(sentence, lists[name])
    ]
    found += [token for token in sentence.tokens if token.lower in lists["news.months"] and token.is_proper]
    found += [token for token in sentence.tokens if token.tag == "CD" and len(token.text) == 4 and token.text.isdigit()]
    inner = (Role.RELATIVE_CLAUSE, Role.COMPLEMENT_CLAUSE, Role.NOUN_CLAUSE, Role.APPOSITIVE)
    return {
        token.lower for token in found if not token.quoted and not any(word.role in inner for word in token.ancestors())
    }
