"""What a lead must do: tell who did or said what about the story's own event, to one who has read nothing yet."""

from framing.analysis.article import Article
from framing.analysis.harm import is_casualty
from framing.analysis.ties import TieKind, is_empty_it
from framing.operators.order.angles import Angles
from framing.operators.order.blocks import stop_if
from framing.parse.tree import SUBJECTS, Role, Sentence, Token

# In the old lead these meant nothing above it, and would seem to mean the new one.
_POINTING = {TieKind.PRONOUN, TieKind.DEMONSTRATIVE, TieKind.FRAGMENT, TieKind.QUOTATION}


def check_lead(sentence: Sentence, angles: Angles, least_topic: float) -> None:
    """It must have `least_topic` words of the story's topic."""
    article = angles.article
    reading = article.discourse.readings[sentence]
    subject = reading.speaker or reading.subject
    stop_if(not (subject and _opens_plainly(subject, article)), "it does not open by saying who did what")
    own = (token for token in sentence.tokens if not article.reports.of(token))
    is_earlier = any(token.lower in article.book.lists["tie.before_the_news"] for token in own)
    # Far down a story, an undated "has accused" sums up the days before.
    is_perfect = any(helper.lemma == "have" for helper in sentence.root.children_as(Role.AUXILIARY))
    stop_if(reading.background or is_earlier or (is_perfect and not reading.recent), "it is background")
    is_on_topic = angles.on_topic(sentence.tokens) >= least_topic and not _is_vague(sentence, article)
    stop_if(not is_on_topic, "it does not say what the story is about")
    stop_if(not _can_follow(article), "the old lead could not follow it")
    has_casualties = any(is_casualty(token, article) for token in article.body[0].tokens)
    stop_if(has_casualties and angles.side > 0, "the old lead tells of death or injury")


def _opens_plainly(subject: Token, article: Article) -> bool:
    """Not with a quotation, which readers cannot place, nor with a condition or a bare noun."""
    tokens = subject.sentence.tokens
    opening = [token for token in tokens[: subject.index] if token.tag != "CC"]
    # In "By the time Holt said so, it was over", the parser may take "said" for the main verb.
    is_misread = opening and opening[0].tag in ("IN", "WRB") and all(token.text != "," for token in opening)
    is_bare = subject.tag == "NN" and not subject.child(Role.COMPOUND, Role.POSSESSOR, Role.PREPOSITION)
    is_unplaced = is_bare and not article.actor_of(subject)
    return not (tokens[0].quoted or tokens[0].lower == "if" or is_misread or is_unplaced)


def _is_vague(sentence: Sentence, article: Article) -> bool:
    words = article.discourse.readings[sentence].stems.values()
    things = [
        t for t in words if not article.entities.is_name(t) and t.lemma not in article.book.lists["angle.no_topic"]
    ]
    # "Holt said it was fair": whichever noun stands before it, "it" is mostly the story's own thing.
    said = (verb.child(*SUBJECTS) for verb in sentence.root.children_as(Role.COMPLEMENT_CLAUSE))
    its = (token for token in said if token and token.lower == "it")
    has_riddle = any(not (is_empty_it(token, article) or article.actor_of(token)) for token in its)
    return has_riddle or len(things) < article.book.settings["salience.lift"]["fewest_words"]


def _can_follow(article: Article) -> bool:
    old = article.discourse.readings[article.body[0]]
    # After a sentence that names him, "A former adviser was sentenced" would be about somebody else.
    is_newcomer = old.subject and old.subject in old.new and old.subject.tag == "NN" and article.actor_of(old.subject)
    pointing = {tie.kind for tie in old.ties if tie.firm and not (tie.kind is TieKind.PRONOUN and old.names)}
    return not (is_newcomer or pointing & _POINTING)
