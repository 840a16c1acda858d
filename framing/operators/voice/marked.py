"""News is full of passives. These are the ones that plain reporting would not have written."""

from framing.analysis.credit import main_actors
from framing.analysis.effects import is_blameworthy
from framing.analysis.referents import is_given, is_indefinite, is_person
from framing.operators.voice.sites import Site
from framing.parse.tree import Role


def markedness(site: Site, is_targets: bool) -> str | None:
    """The rule that marks this telling."""
    article, doer, subject = site.article, site.doer, site.undergoer
    book = article.book
    if site.form == "agentless":
        return "agency.marked.no-agent" if is_blameworthy(site.act, book) else None
    if site.form != "passive" or doer is None or subject is None:
        return None
    if doer.tag == "PRP":
        return "agency.marked.pronoun-agent"
    actor, is_usual = article.actor_of(doer), site.act.lemma in book.lists["verb.usually_passive"]
    if actor is None or is_usual or subject.tag == "PRP" or site.act.role is Role.RELATIVE_CLAUSE:
        return None
    has_led = is_targets and any(m.head.start < subject.start and m.head.role is Role.SUBJECT for m in actor.mentions)
    # Stories rightly open with the people to whom something happened.
    if is_person(subject, article):
        is_odd = site.act.lemma not in book.lists["verb.reads_well_passive"]
        return "agency.marked.sidelined" if has_led and is_odd else None
    is_long = len(subject.subtree()) >= max(book.settings["voice.words"]["long_subject"], 2 * len(doer.subtree()))
    if is_targets and (is_long or is_indefinite(subject)):
        return "agency.marked.demoted"
    if has_led:
        return "agency.marked.sidelined"
    is_known = is_given(doer, article) or (len(actor.mentions) > 1 and actor in main_actors(article))
    return "agency.marked.known-agent" if is_known and not is_given(subject, article) else None
