"""Whether the new clause can still be read."""

from framing.analysis.dates import is_date
from framing.analysis.phrases import selects
from framing.analysis.referents import is_given
from framing.operators.voice.coordination import comment_participle, relative_for_comment, sharing_verb, takes_relative
from framing.operators.voice.layout import Layout
from framing.parse.tree import FINITE_TAGS, Role, has_verb
from framing.patterns.cue import refuse_if


def check_weight(layout: Layout) -> None:
    limits = layout.article.book.settings["voice.words"]
    new_subject = layout.other
    refuse_if(new_subject.words > limits["subject"], "heavy")
    if layout.is_relative:
        refuse_if(new_subject.words > limits["relative"] or has_verb(new_subject.tokens), "heavy")
    clauses = sum(token.tag in FINITE_TAGS and not token.quoted for token in new_subject.tokens)
    refuse_if(clauses > 1, "heavy")
    # A verb of saying at its end would seem to report the main verb.
    speech = layout.lists["verb.speech"]
    refuse_if(any(token.tag in FINITE_TAGS and token.lemma in speech for token in new_subject.tokens), "heavy")


def check_reads_as_news(layout: Layout) -> None:
    """`voice` converts whatever is right; the commands that slant an article must also not be noticed."""
    limits = layout.article.book.settings["voice.words"]
    new_subject, old_subject = layout.other, layout.subject
    is_longer = new_subject.words > old_subject.words
    refuse_if(layout.link or layout.is_relative or layout.other_is_fronted, "stilted")
    if layout.group.passive:
        refuse_if(is_longer and new_subject.words > limits["news_agent"], "heavy")
        refuse_if(has_verb(new_subject.tokens) or layout.verb.lemma in layout.lists["verb.usually_passive"], "stilted")
        return
    refuse_if(has_verb(new_subject.tokens) or (is_longer and new_subject.words > limits["news_subject"]), "heavy")
    refuse_if(sharing_verb(layout) and not takes_relative(layout), "stilted")
    refuse_if(comment_participle(layout) and not relative_for_comment(layout), "stilted")
    phrasal = " ".join([layout.verb.lemma, *(particle.lower for particle in layout.particles)])
    is_usual = phrasal in layout.lists["verb.reads_well_passive"] and phrasal not in layout.lists["verb.stilted"]
    refuse_if(
        not is_usual or new_subject.head.role is Role.INDIRECT_OBJECT or old_subject.head.tag in ("PRP", "DT"),
        "stilted",
    )


def check_flow(layout: Layout) -> None:
    """In running text, a new subject must be known to the reader, and the heavier phrase must come last."""
    article, new_subject, old_subject, group = layout.article, layout.other, layout.subject, layout.group
    slack = article.book.settings["voice.words"]["slack"]
    if group.passive:
        # "She was fired by the board" goes on about her.
        refuse_if(old_subject.head.tag == "PRP" and not is_given(new_subject.head, article), "stilted")
        return
    is_light = new_subject.words <= old_subject.words + slack and not new_subject.needs_closing_comma
    refuse_if(
        not (is_light and (is_given(new_subject.head, article) or new_subject.tokens[0].lower == "the")), "stilted"
    )
    is_plain = (group.tense == "past" or group.perfect) and not (group.progressive or group.negation or layout.middle)
    refuse_if(not is_plain or layout.in_headline or (layout.takes_two and layout.tail[1:]), "stilted")
    # A phrase that is left behind must be the verb's beyond doubt.
    book, near = article.book, layout.near
    is_own = not near or is_date(near, book) or selects(layout.verb, near[0], "verb", book)
    is_placed = near and near[0].lower in layout.lists["voice.short_settings"] - {"for"}
    refuse_if(not (is_own or is_placed) or (near and old_subject.needs_closing_comma), "stilted")
    # What follows would stand far from its verb, or its pronoun far from the doer.
    later = [token for token in layout.tail[len(layout.near) :] if token.is_word]
    is_opened = later and (later[0].tag == "TO" or later[0].role is Role.PREPOSITION) and later[0].word_at(-1) != ","
    has_pronoun = any(token.tag.startswith("PRP") for token in (*layout.front, *layout.tail) if not token.quoted)
    refuse_if(is_opened or has_pronoun or len(layout.near) > article.book.settings["voice.words"]["light"], "stilted")
