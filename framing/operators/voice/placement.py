"""Where the by-phrase of a new passive goes."""

from framing.analysis.dates import is_date, is_time
from framing.analysis.phrases import selects
from framing.operators.voice.layout import Layout
from framing.parse.tree import BREAKS, RELATIVE_TAGS, Token, has_verb
from framing.patterns.cue import refuse_if
from framing.rulebook.morphology import is_verb


def agent_goes_last(layout: Layout) -> bool:
    """Whether it follows the phrases after the object. In "by officials around the church" the place seems theirs."""
    lists, near, verb = layout.lists, layout.near, layout.last_verb
    first = layout.tail[0] if layout.tail else None
    if first is None or first.text in BREAKS or verb.lemma in lists["verb.telling"]:
        return False
    # The parser gave the "and" of a new clause to the last phrase.
    refuse_if(near and near[-1].tag == "CC", "unclear")
    limit = layout.article.book.settings["voice.words"]["before_agent"]
    fits = 0 < len(near) <= limit and not _goes_on(layout) and not any(token.tag.startswith("PRP") for token in near)
    if first.tag not in ("IN", "TO", "CC", "RB", "WRB") and layout.takes_two and not _gives_only_time(layout):
        # A long verdict may follow the agent, if an article shows where it starts.
        refuse_if(not fits and (first.tag != "DT" or layout.subject.words > limit // 2), "heavy")
        return fits
    if verb.lemma in lists["verb.placing"] and fits and len(near) <= limit // 2:
        return True
    refuse_if(first.lower == "by" and verb.lemma not in lists["verb.change"], "heavy")
    if fits and len(near) == 1 and (first.lower.endswith("ly") or first.lower in lists["voice.manner_adverbs"]):
        return True
    if not fits or (first.lower in lists["voice.after_agent"] and not has_verb(layout.subject.tokens)):
        return False
    if f"{first.lower} {first.word_at(1)}" in lists["voice.adverbial_phrases"]:
        return False
    subject, is_needed = layout.subject, selects(verb, first, "verb", layout.article.book)
    if _gives_only_time(layout):
        return has_verb(subject.tokens) or is_time(subject.tokens[-1], layout.article.book)
    # A pronoun or a plain name takes no phrase for its own.
    is_closed = subject.head.tag == "PRP" or (subject.head.is_proper and subject.tokens[-1] is subject.head)
    if (
        layout.link
        or subject.head.tag == "PRP"
        or (is_closed and not is_needed and first.lower in lists["voice.plain_places"])
    ):
        return False
    if _could_have_author(near[-1], layout) or any(token.is_verb or _is_infinitive(token) for token in near):
        return False
    if first.lower == "as":
        return layout.subject.words > len(near)
    return True


def _goes_on(layout: Layout) -> bool:
    """Whether later words belong with the last of those phrases, so that nothing may come between."""
    book, last = layout.article.book, layout.near[-1]
    following = last.neighbor(1)
    if following is None:
        return False
    # "a day after the vote"
    measures = following.lower in ("after", "before") and last.lemma in book.lists["time.words"] and not last.is_proper
    described = following.tag in RELATIVE_TAGS or _opens_aside(following, layout)
    return measures or described


def _gives_only_time(layout: Layout) -> bool:
    return is_date(layout.near, layout.article.book)


def _is_infinitive(token: Token) -> bool:
    return token.lower == "to" and is_verb(token.word_at(1))


def _could_have_author(noun: Token, layout: Layout) -> bool:
    """ "during the speech by Holt" would make the speech Holt's."""
    lists = layout.lists
    return not noun.is_proper and (
        noun.lemma in lists["voice.authored"] or noun.lemma.endswith(tuple(lists["voice.act_endings"]))
    )


def _opens_aside(comma: Token, layout: Layout) -> bool:
    after = comma.neighbor(1)
    return (
        comma.text == ","
        and after is not None
        and after in layout.tail
        and (after.tag not in ("CC", "IN", "VBG") or after.word_at(1) == "also")
    )
