"""The words that no other check explains: whole details fail, and rewordings are listed."""

from collections.abc import Sequence

from framing.facts.findings import excerpt_of
from framing.facts.pairing import Pairing, runs_of, same_place
from framing.facts.terms import Sort, Term
from framing.parse.tree import Role


def check_details(pairing: Pairing) -> None:
    """What is left: words put in other words, which are only listed, and phrases with nothing in their place."""
    limits = pairing.vocabulary.book.settings["fact.detail"]
    lost, added = (runs_of(side.open(Sort.WORD), bridged=True) for side in (pairing.old, pairing.new))
    couples = []
    for placed in (True, False):
        for old in list(lost):
            fitting = (
                [run for run in added if same_place(old, run)] if placed else [r for r in added if _facts(r, pairing)]
            )
            if fitting and (placed or _facts(old, pairing)):
                new = min(fitting, key=lambda run: abs(len(run) - len(old)))
                couples.append((old, new))
                lost.remove(old)
                added.remove(new)
    for old, new in couples:
        pairing.replacements.append((old, new))
        if _is_another_actor(old, new, pairing):
            pairing.report("role", old, new, "{old} became {new}, which means someone else")
        elif abs(len(_facts(old, pairing)) - len(_facts(new, pairing))) > limits["rewording_slack"]:
            pairing.report("detail", old, new)
        else:
            pairing.report("wording", old, new, "{old} became {new}; check that they mean the same", fails=False)
    for side, runs in ((pairing.old, lost), (pairing.new, added)):
        other = pairing.new if side is pairing.old else pairing.old
        for run in runs:
            facts = [term for term in _facts(run, pairing) if term.key not in other.keys]
            fails = len(facts) >= limits["clause_words" if _is_clause(facts) else "phrase_words"]
            fails = fails or any(_is_whole_act(term, pairing) or _is_list_item(term) for term in facts)
            fails = fails or any(limits_claim(term, pairing) and term.key not in other.keys for term in run)
            pairing.report_alone("detail" if fails else "wording", side, run, fails=fails)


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


def _facts(run: Sequence[Term], pairing: Pairing) -> list[Term]:
    """The nouns and verbs that say something."""
    light = pairing.lists["fact.light_words"] | pairing.lists["fact.evaluative_words"]
    return [
        term for term in run if term.key not in light and (token := term.token) and (token.is_noun or token.is_verb)
    ]


def _is_clause(facts: Sequence[Term]) -> bool:
    tokens = [token for term in facts if (token := term.token)]
    return any(
        part.role in (Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.OBJECT) and part.head in tokens for part in tokens
    )


def _is_whole_act(verb: Term, pairing: Pairing) -> bool:
    """ "He criticized", gone with its pronoun."""
    token = verb.token
    subject = verb.line.term_of(token.child(Role.SUBJECT)) if token else None
    return bool(
        subject and subject.is_open and subject.key in ("he", "she") and verb.key not in pairing.vocabulary.speech
    )


def _is_list_item(term: Term) -> bool:
    """One of "firms and charities", where the other stayed."""
    token = term.token
    if token is None or not token.is_noun:
        return False
    beside = [*token.children_as(Role.CONJUNCT), token.head if token.role is Role.CONJUNCT else None]
    return any(other and other.is_noun and (kept := term.line.term_of(other)) and kept.partner for other in beside)


def _is_another_actor(old: Sequence[Term], new: Sequence[Term], pairing: Pairing) -> bool:
    """ "Police" for "soldiers". A general noun may stand for an exact one."""
    actors = pairing.lists["noun.person"] | pairing.lists["noun.organization"]
    general = pairing.lists["fact.general_nouns"]
    if old[0].key.startswith(new[0].key) or new[0].key.startswith(old[0].key):
        return False
    return all(len(run) == 1 and run[0].key in actors and run[0].key not in general for run in (old, new))


def limits_claim(term: Term, pairing: Pairing) -> bool:
    """ "only members", but not "only 12"."""
    if term.lower not in pairing.lists["fact.limiting_words"]:
        return False
    after = term.neighbor(1)
    return term.lower != "only" or bool(
        after and after.sort in (Sort.WORD, Sort.NAME) and after.token and after.token.is_noun
    )
