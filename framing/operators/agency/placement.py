"""Where the by-phrase of a new passive goes."""

from framing.operators.agency.layout import (
    Layout,
)
from framing.operators.agency.refusal import refuse_if
from framing.operators.agency.words import (
    BREAKS,
    RELATIVE_TAGS,
    is_time,
    selects,
)
from framing.rulebook.morphology import is_verb
from framing.syntax.tree import Role, Token


def agent_goes_last(layout: Layout) -> bool:
    """In "by officials around the church" the place seems theirs, so only a time or a long phrase follows the agent."""
    book, near, verb = layout.article.book, layout.near, layout.last_verb
    first = layout.tail[0] if layout.tail else None
    if first is None or first.text in BREAKS or verb.lemma in book.lists["voice.telling"]:
        return False
    following = near[-1].neighbor(1) if near else None
    described = following is not None and (following.tag in RELATIVE_TAGS or _opens_aside(following, layout))
    # "a day" in "a day after the vote"
    described = described or (
        following is not None
        and following.lower in ("after", "before")
        and near[-1].lemma in book.lists["voice.times"]
        and not near[-1].is_proper
    )
    described = described or (following is not None and selects(near[-1], following, "noun", book))
    leans_on_agent = any(token.tag.startswith("PRP") for token in near)
    fits = bool(near) and not described and not leans_on_agent
    limit = book.settings["voice.words"]["before_agent"]
    if first.tag not in ("IN", "TO", "CC", "RB", "WRB") and verb.lemma in book.lists["voice.two_complements"]:
        refuse_if(not fits or len(near) > limit, "heavy")
        return True
    if verb.lemma in book.lists["voice.placing"] and fits and len(near) <= limit // 2:
        return True
    refuse_if(first.lower == "by" and verb.lemma not in book.lists["verb.change"], "heavy")
    if layout.link or layout.subject.head.tag == "PRP":
        return False
    if not fits or len(near) > limit or (first.lower == "as" and layout.subject.words <= len(near)):
        return False
    if _could_have_author(near[-1], layout) or any(token.is_verb or _is_infinitive(token) for token in near):
        return False
    nouns = [token for token in near if token.is_noun and token.role is not Role.COMPOUND]
    only_time = (
        all(is_time(noun, book) for noun in nouns) and first.tag not in ("RB", "RBR", "RP") and first.lower != "by"
    )
    return not only_time or layout.subject.words > len(near) + 2


def _is_infinitive(token: Token) -> bool:
    return token.lower == "to" and is_verb(token.word_at(1))


def _could_have_author(noun: Token, layout: Layout) -> bool:
    """ "during the speech by Holt" would make the speech Holt's."""
    lists = layout.article.book.lists
    return not noun.is_proper and (
        noun.lemma in lists["voice.authored"] or noun.lemma.endswith(("ion", "ment", "ing", "ce"))
    )


def _opens_aside(comma: Token, layout: Layout) -> bool:
    after = comma.neighbor(1)
    return (
        comma.text == ","
        and after is not None
        and after in layout.tail
        and (after.tag not in ("CC", "IN", "VBG") or after.word_at(1) == "also")
    )
