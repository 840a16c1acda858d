"""News is full of passives. These are the ones that plain reporting would not have written."""

from framing.analysis.effects import is_blameworthy
from framing.analysis.mentions import Actor
from framing.analysis.referents import is_indefinite, is_person
from framing.operators.voice.sites import Site
from framing.parse.tree import Role, Token


def markedness(site: Site, main_actor: Actor | None) -> str | None:
    """The rule that marks this telling. `main_actor` is given if it is the doer."""
    book = site.article.book
    if site.form == "agentless":
        return "agency.marked.no-agent" if is_blameworthy(site.act, book) else None
    if site.form != "passive" or site.doer is None or site.undergoer is None:
        return None
    if site.doer.tag == "PRP":
        return "agency.marked.pronoun-agent"
    return _demotion(site, site.doer, site.undergoer, main_actor) if main_actor else None


def _demotion(site: Site, doer: Token, subject: Token, actor: Actor) -> str | None:
    book = site.article.book
    # Stories rightly open with the people to whom something happened.
    if is_person(subject, site.article) or site.act.role is Role.RELATIVE_CLAUSE or subject.tag == "PRP":
        return None
    if site.act.lemma in book.lists["verb.usually_passive"]:
        return None
    length, agent_length = len(subject.subtree()), len(doer.subtree())
    if is_indefinite(subject) or length >= max(book.settings["voice.words"]["long_subject"], 2 * agent_length):
        return "agency.marked.demoted"
    earlier = [mention.head for mention in actor.mentions if mention.head.start < subject.start]
    return "agency.marked.sidelined" if any(head.role is Role.SUBJECT for head in earlier) else None
