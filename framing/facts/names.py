"""Names, and the acronyms, descriptions and pronouns that may stand for them. The mentions layer says who is meant."""

from collections.abc import Sequence

from framing.analysis.actors import Actor
from framing.analysis.entities import Kind
from framing.analysis.mentions import initials
from framing.facts.diff import diff, open_facts
from framing.facts.pairing import Pairing, Side, pair, runs_of, same_place, settle
from framing.facts.terms import CONTENT, Sort, Term


def pair_references(pairing: Pairing) -> None:
    """Pair a name with what stands for it in the other telling, which must mean its bearer."""
    for term in pairing.open(Sort.NAME):
        _settle_acronym(term, pairing.facing(term))
    for side, other in pairing.ways:
        for term in other.open(Sort.PRONOUN, Sort.WORD, Sort.NAME) if side.open(Sort.NAME) else ():
            _pair_if_same(term, side)
    for side, other in pairing.ways:
        for run in open_facts(side, Sort.NAME):
            if all(other.context.has(term.key) for term in run) and (short := _stand_in(run, other, pairing)):
                _check_reference(pairing, run, short)


def check_names(pairing: Pairing) -> None:
    diff(pairing, [Sort.NAME], _is_told_elsewhere)
    for he, she in pairing.matches([Sort.PRONOUN], lambda old, new: same_place([old], [new])):
        loose = {he.key, she.key} == {"it", "they"}
        pairing.report("name", [he], [she], "{old} became {new}, which means someone else", fails=not loose)


def _is_told_elsewhere(name: Sequence[Term], pairing: Pairing) -> bool:
    other = pairing.facing(name[0])
    if all(term.key in other.keys for term in name):
        return True
    if is_known := _modifies_noun(name, other) and all(other.context.has(term.key) for term in name):
        pairing.report("name", name, fails=False)
    return is_known


def _settle_acronym(short: Term, other: Side) -> None:
    """An acronym in the place of its name or beside it, though no text has both."""
    for terms in (other.terms, short.line.terms) if short.is_open and short.words[0].text.isupper() else ():
        capitals = [term for term in terms if term.words[0].text[0].isupper() and term.sort is not Sort.FILLER]
        for full in (capitals[start : start + len(short.lower)] for start in range(len(capitals))):
            if len(full) < 2 or initials([term.words[0].text for term in full]) != short.lower:
                continue
            if terms is other.terms and full[-1].is_open:
                settle(full)
                return pair(short, full[-1])
            if short in (full[0].neighbor(-1), full[-1].neighbor(1)):
                return settle([short])
    return None


def _pair_if_same(short: Term, side: Side) -> None:
    """The side has the name of the very actor that `short` means in its own text."""
    is_part = any(near and near.partner and near.actor is short.actor for near in map(short.neighbor, (-1, 1)))
    if not short.is_open or not short.names or (is_part and short.sort is not Sort.PRONOUN):
        return
    runs = runs_of(term for term in side.open(Sort.NAME) if term.key in short.names)
    placed = [run for run in runs if same_place(run, [short])]
    for run in (placed or runs)[:1] if short.sort is not Sort.WORD or _is_definite(short) else ():
        settle(run)
        pair(run[-1], short)


def _modifies_noun(run: Sequence[Term], other: Side) -> bool:
    """And no other word does so in its place."""
    after = run[-1].neighbor(1)
    if after is None or after.words[0].after_pause or any(same_place(run, [term]) for term in other.open(Sort.WORD)):
        return False
    return after.key == "s" or (after.sort in CONTENT and not after.is_verb)


def _stand_in(run: Sequence[Term], other: Side, pairing: Pairing) -> Term | None:
    """A pronoun, or "the company", that the other telling has instead."""
    general = pairing.lists["fact.general_nouns"]
    found = [term for term in other.open(Sort.PRONOUN, Sort.WORD) if term.sort is Sort.PRONOUN or _is_definite(term)]
    placed = [term for term in found if same_place(run, [term])]
    fitting = [term for term in found if term.sort is Sort.PRONOUN or term.is_actor_noun or term.key in general]
    if any(same_place(run, rival) for rival in open_facts(other, Sort.NAME)):
        return None
    repeated = all(term.key in other.keys for term in run)
    return next(iter([term for term in placed if term in fitting] or placed or ([] if repeated else fitting)), None)


def _is_definite(term: Term) -> bool:
    return any(near.key in ("the", "this") for near in term.line.terms[max(0, term.index - 2) : term.index])


def _check_reference(pairing: Pairing, run: Sequence[Term], short: Term) -> None:
    """The layer does not take `short` for this name. Where it is unsure, the name must be one that could be meant."""
    pair(run[-1], short)
    settle(run)
    article, meant = short.line.article, short.actor
    mention = article.mentions.mention_of(short.token) if short.token else None
    bearers = {use.actor for use in pairing.facing(run[0]).context.concordance.uses.get(run[-1].key, ())}
    fits = short.sort is not Sort.PRONOUN or any(_may_be_meant(actor, short, pairing) for actor in bearers)
    if meant and meant.named and mention:
        name = meant.name.replace("{", "{{").replace("}", "}}")
        pairing.report(
            "name", run, [short], f"{{old}} became {{new}}, but {name} seems meant", mention.sure or not fits
        )
    elif not fits:
        pairing.report("name", run, [short], "{old} became {new}, which means someone else")


def _may_be_meant(actor: Actor | None, pronoun: Term, pairing: Pairing) -> bool:
    """A pronoun can only mean someone of its kind who was named just before it."""
    if actor is None:
        return True
    if pronoun.key in ("he", "she"):
        # The recogniser takes many a person for a firm.
        is_unsure = actor.kind is Kind.UNKNOWN or (actor.kind is Kind.ORGANIZATION and not actor.descriptions)
        agrees = (is_unsure or actor.kind is Kind.PERSON) and actor.pronoun in (None, pronoun.key)
    else:
        agrees = pronoun.key != "it" or actor.kind is not Kind.PERSON
    reach = pairing.vocabulary.book.settings["fact.reference"]["pronoun_sentences"]
    return agrees and any(0 <= pronoun.line.place.index - m.head.sentence.index <= reach for m in actor.mentions)
