"""Whether the new clause can still be read."""

from framing.analysis.referents import is_indefinite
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
    speech = layout.article.book.lists["verb.speech"]
    refuse_if(any(token.tag in FINITE_TAGS and token.lemma in speech for token in new_subject.tokens), "heavy")


def check_reads_as_news(layout: Layout) -> None:
    """`voice` converts whatever is right; the commands that slant an article must also not be noticed."""
    limits = layout.article.book.settings["voice.words"]
    new_subject, old_subject = layout.other, layout.subject
    if layout.group.passive:
        refuse_if(new_subject.words > limits["news_agent"] and new_subject.words > old_subject.words, "heavy")
        return
    refuse_if(new_subject.words > max(limits["news_subject"], old_subject.words), "heavy")
    refuse_if(any(token.tag in FINITE_TAGS for token in new_subject.tokens), "heavy")
    refuse_if(has_verb(new_subject.tokens) and is_indefinite(new_subject.head) and layout.tail[1:], "heavy")
    refuse_if(sharing_verb(layout) and old_subject.head.tag != "PRP" and not takes_relative(layout), "stilted")
    refuse_if(comment_participle(layout) and not relative_for_comment(layout), "stilted")
    stilted = layout.verb.lemma in layout.article.book.lists["verb.stilted"]
    refuse_if(stilted or layout.link or layout.is_relative or new_subject.head.role is Role.INDIRECT_OBJECT, "stilted")
