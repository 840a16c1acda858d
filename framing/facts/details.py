"""The words that no other check explains: whole details fail, and rewordings are listed."""

from collections.abc import Sequence
from itertools import takewhile

from framing.analysis.entities import Kind
from framing.facts.findings import excerpt_of
from framing.facts.pairing import Pairing, Side, anchor, runs_of, same_place
from framing.facts.parts import MODIFIERS
from framing.facts.terms import Sort, Term
from framing.parse.tree import Role, has_verb


def check_details(pairing: Pairing) -> None:
    """What is left: words put in other words, which are only listed, and phrases with nothing in their place."""
    limits = pairing.vocabulary.book.settings["fact.detail"]
    lost, added = (runs_of(side.open(Sort.WORD), bridged=True) for side in (pairing.old, pairing.new))
    couples = []
    for placed in (True, False):
        for old in list(lost):
            fitting = [run for run in added if same_place(old, run)] if placed else [r for r in added if _facts(r)]
            if fitting and (placed or _facts(old)):
                new = min(fitting, key=lambda run: abs(len(run) - len(old)))
                couples.append((old, new))
                lost.remove(old)
                added.remove(new)
    for old, new in couples:
        pairing.replacements.append((old, new))
        if _is_another_act(old, new, pairing):
            pairing.report("opposite", old, new, "{old} became {new}, which says something else")
        elif _is_another_actor(old, new, pairing):
            pairing.report("role", old, new, "{old} became {new}, which means someone else")
        elif abs(len(_facts(old)) - len(_facts(new))) > limits["rewording_slack"]:
            pairing.report("detail", old, new)
        else:
            pairing.report("wording", old, new, "{old} became {new}; check that they mean the same", fails=False)
    for run in (*lost, *added):
        new = [term for term in run if term.key not in pairing.facing(term).keys]
        facts = _facts(new)
        fails = len(facts) >= limits["clause_words" if _is_clause(facts) else "phrase_words"]
        fails = fails or any(_is_whole_act(term) or _is_list_item(term) for term in facts)
        fails = fails or any(_describes_name(term, pairing) or limits_claim(term, pairing) for term in new)
        pairing.report("detail" if fails else "wording", run, fails=fails)


def check_unexplained(pairing: Pairing) -> None:
    """The gate's stricter view: a word may come or go only if it is idle, or if the article says it elsewhere."""
    for side, other in pairing.ways:
        for run in runs_of(side.open(Sort.WORD), bridged=True):
            facts = [t for t in run if t.key not in other.keys and not t.is_idle]
            beside = anchor(run[0], -1) or anchor(run[-1], 1)
            keys = [term.key for term in (*facts, beside) if term]
            is_said = not facts or other.context.has_together(keys) or _is_judged(facts, other, pairing)
            if not is_said or any(limits_claim(term, pairing) for term in facts):
                pairing.report("detail", facts)


def _is_judged(facts: Sequence[Term], other: Side, pairing: Pairing) -> bool:
    """A judgment may name what it is about: ", a welcome boost *for the region*"."""
    terms, first = facts[0].line.terms, facts[0].index
    rows = (terms[:first][::-1], terms[first:])
    aside = [term for row in rows for term in takewhile(lambda term: not term.partner or term.sort is Sort.FILLER, row)]
    if not any(term.judges for term in aside) or not all(term.token for term in facts):
        return False
    tokens = {token: term for term in facts if (token := term.token)}
    if any(token.is_verb and token.role not in MODIFIERS for token in tokens):
        return False
    # The adjective of "fresh doubts" is part of the judgment.
    own = [term for token, term in tokens.items() if token.role is not Role.ADJECTIVE or token.head in tokens]
    if not all(_is_judged_thing(term, pairing) for term in own):
        return False
    new = [term for term in own if not other.context.has(term.key)]
    return len(new) <= pairing.vocabulary.book.settings["fact.detail"]["judged_words"]


def _is_judged_thing(term: Term, pairing: Pairing) -> bool:
    """ "A blow *to* the harbor" is an opinion of it, but "the failure *of* the pump" is an event."""
    links = (word for word in term.token.ancestors() if word.role is Role.PREPOSITION) if term.token else ()
    link = next(iter(links), None)
    return term.is_actor_noun or (link is not None and link.lower in pairing.lists["fact.judging_prepositions"])


def check_trades_between(pairings: Sequence[Pairing]) -> None:
    """If one sentence has B for A, and another has A for B, they are no synonyms: the two traded places."""
    swaps = [
        (tuple(term.key for term in old), tuple(term.key for term in new), pairing, old, new)
        for pairing in pairings
        for old, new in pairing.replacements
    ]
    made = {(before, after) for before, after, *_ in swaps}
    for before, after, pairing, old, new in swaps:
        if (after, before) in made:
            listed = (excerpt_of(old), excerpt_of(new))
            pairing.findings = [found for found in pairing.findings if (found.original, found.rewrite) != listed]
            pairing.report("role", old, new, "{old} and {new} traded places between two sentences")


def _facts(run: Sequence[Term]) -> list[Term]:
    """The nouns and verbs that say something."""
    return [term for term in run if not term.is_idle and (token := term.token) and (token.is_noun or token.is_verb)]


def _is_clause(facts: Sequence[Term]) -> bool:
    tokens = [token for term in facts if (token := term.token)]
    return has_verb(tokens) and any(token.is_noun for token in tokens)


def _describes_name(term: Term, pairing: Pairing) -> bool:
    """ "*Treasurer* Marsh", "Marsh, a *baker*" """
    after, role = term.neighbor(1), term.token.role if term.token else None
    is_person = term.key in pairing.lists["noun.person"]
    if after is None or after.sort is not Sort.NAME or after.words[0].after_pause:
        return is_person and role is Role.APPOSITIVE
    return is_person or (role is Role.COMPOUND and after.actor is not None and after.actor.kind is Kind.PERSON)


def _is_whole_act(verb: Term) -> bool:
    """ "He resigned", gone with its pronoun."""
    subject = verb.line.term_of(verb.token.child(Role.SUBJECT)) if verb.token else None
    is_gone = subject is not None and subject.is_open and subject.key in ("he", "she")
    return is_gone and verb.key not in verb.line.vocabulary.speech


def _is_list_item(term: Term) -> bool:
    """One of "firms and charities", where the other stayed."""
    token = term.token
    if token is None or not token.is_noun:
        return False
    beside = [*token.children_as(Role.CONJUNCT), token.head if token.role is Role.CONJUNCT else None]
    return any(other and other.is_noun and (kept := term.line.term_of(other)) and kept.partner for other in beside)


def _is_another_act(old: Sequence[Term], new: Sequence[Term], pairing: Pairing) -> bool:
    """ "Happened on a bridge" is not "found a bridge": an unrelated verb, which makes an object of a place."""
    if len(old) != 1 or len(new) != 1 or not (old[0].is_verb and new[0].is_verb):
        return False
    for verb, other in ((old[0], new[0]), (new[0], old[0])):
        thing = verb.line.term_of(verb.token.child(Role.OBJECT)) if verb.token else None
        place = thing.partner.token if thing and thing.partner else None
        link = place.head if place and place.role is Role.PREPOSITION_OBJECT else None
        if link and link.head is other.token and link.lower in pairing.lists["fact.place_prepositions"]:
            return verb.key in pairing.vocabulary.synonym and not verb.is_idle
    return False


def _is_another_actor(old: Sequence[Term], new: Sequence[Term], pairing: Pairing) -> bool:
    """ "Police" for "soldiers". A general noun may stand for an exact one."""
    general = pairing.lists["fact.general_nouns"]
    if old[0].key.startswith(new[0].key) or new[0].key.startswith(old[0].key):
        return False
    return all(len(run) == 1 and run[0].is_actor_noun and run[0].key not in general for run in (old, new))


def limits_claim(term: Term, pairing: Pairing) -> bool:
    """ "only members", but not "only 12"."""
    if term.lower not in pairing.lists["fact.limiting_words"]:
        return False
    after = term.neighbor(1)
    return term.lower != "only" or bool(
        after and after.sort in (Sort.WORD, Sort.NAME) and after.token and after.token.is_noun
    )
