"""Names, and the short forms, acronyms, descriptions and pronouns that may stand for them."""

from collections.abc import Sequence

from framing.analysis.article import Article
from framing.analysis.entities import Kind
from framing.analysis.mentions import initials
from framing.facts.pairing import Pairing, Side, pair, runs_of, same_place, settle
from framing.facts.terms import CONTENT, Sort, Term


def settle_descriptions(pairing: Pairing) -> None:
    """A full name and role may pass to another mention: "Holt" here, and "Mayor Ida Holt, 54," there."""
    reach = int(pairing.vocabulary.book.settings["fact.reference"]["description_words"])
    for side, other in pairing.ways:
        for run in runs_of(side.open(*CONTENT, Sort.MODAL, Sort.HEDGE, Sort.ORDER, Sort.PRONOUN), bridged=True):
            keys = [term.key for term in run]
            for name in _described(run, other) if any(term.sort in CONTENT for term in run) else ():
                if other.context.has_together(name.key, keys, reach + len(run)):
                    settle(run)


def _described(run: Sequence[Term], other: Side) -> list[Term]:
    """The names, kept in the other telling, that these words stand before or are set beside."""
    terms = run[0].line.terms
    after = next((term for term in terms[run[-1].index + 1 :] if term.key != "s"), None)
    before = next((t for t in reversed(terms[: run[0].index]) if t.sort is not Sort.FILLER or t.key == "and"), None)
    found = [after] if after and run[0].sort is not Sort.PRONOUN else []
    if before:
        link = terms[before.index + 1]
        if link.words[0].after_pause or link.key == "of" or (link is run[0] and link.sort is Sort.NAME):
            found.append(before)
    kept = [name for name in found if name.sort is Sort.NAME and name.partner]
    # A name in the place of another is a change, and no description.
    rivals = runs_of(other.open(Sort.NAME, Sort.NUMBER))
    return [] if any(same_place(run, rival) for rival in rivals) else kept


def check_names(pairing: Pairing) -> None:
    for side, other in pairing.ways:
        for run in _name_runs(side):
            _settle_acronym(run, side, other)
    for old in _name_runs(pairing.old):
        if new := next((run for run in _name_runs(pairing.new) if same_place(old, run)), None):
            _check_replaced(pairing, old, new)
    for side, other in pairing.ways:
        for run in _name_runs(side):
            if all(other.context.has(term.key) for term in run):
                _excuse_known(pairing, side, other, run)
    for old, new in zip(_name_runs(pairing.old), _name_runs(pairing.new), strict=False):
        _check_replaced(pairing, old, new)
    for side, _ in pairing.ways:
        for run in _name_runs(side):
            pairing.report_alone("name", side, run)
    for he, she in pairing.matches([Sort.PRONOUN], lambda old, new: same_place([old], [new])):
        loose = {he.key, she.key} == {"it", "they"}
        pairing.report("name", [he], [she], "{old} became {new}, which means someone else", fails=not loose)


def _name_runs(side: Side) -> list[list[Term]]:
    runs: list[list[Term]] = []
    for term in side.open(Sort.NAME):
        between = term.line.terms[runs[-1][-1].index + 1 : term.index] if runs else []
        joined = runs and runs[-1][-1].line is term.line and all(t.key in ("of", "for", "the") for t in between)
        if joined and not term.words[0].after_pause and not any(t.partner for t in between):
            runs[-1].append(term)
        else:
            runs.append([term])
    return runs


def _settle_acronym(run: Sequence[Term], side: Side, other: Side) -> None:
    """An acronym for its name, on either side, or one set beside the other."""
    if not (len(run) == 1 and run[0].words[0].text.isupper() and len(run[0].lower) > 1):
        return
    letters = run[0].lower
    for terms in (other.terms, side.terms):
        capitals = [term for term in terms if term.words[0].text[0].isupper() and term.sort is not Sort.FILLER]
        for start in range(len(capitals)):
            full = capitals[start : start + len(letters)]
            if initials([term.words[0].text for term in full]) != letters or run[0] in full:
                continue
            beside = run[0] in (full[0].neighbor(-1), full[-1].neighbor(1))
            if any(term.is_open for term in full) if terms is other.terms else beside:
                settle(run, full)
                if terms is other.terms and full[-1].partner is None:
                    pair(run[0], full[-1])
                return


def _check_replaced(pairing: Pairing, old: Sequence[Term], new: Sequence[Term]) -> None:
    if _is_one_actor(pairing.old, old, new) or _is_one_actor(pairing.new, new, old):
        settle(old, new)
    else:
        pairing.report("name", old, new)
    pair(old[-1], new[-1])


def _is_one_actor(side: Side, run: Sequence[Term], other: Sequence[Term]) -> bool:
    """Whether this side's own text uses the other's words for the same actor."""
    article = side.context.article
    token = run[-1].token
    actor = article.actor_of(token)
    uses = side.context.uses(other[-1].key)
    is_whole = not any(near and near.sort is Sort.NAME for near in (run[0].neighbor(-1), run[-1].neighbor(1)))
    return is_whole and actor is not None and any(article.actor_of(use.token) is actor for use in uses)


def _excuse_known(pairing: Pairing, side: Side, other: Side, run: Sequence[Term]) -> None:
    """The other text has this name, though not here."""
    stand_in = _stand_in(run, other, pairing)
    repeated = all(term.key in other.keys for term in run)
    if stand_in and (not repeated or same_place(run, [stand_in])):
        pair(run[-1], stand_in)
        _check_reference(pairing, side, other, run, stand_in)
    elif repeated:
        settle(run)
    elif _modifies_noun(run):
        pairing.report_alone("name", side, run, fails=False)


def _modifies_noun(run: Sequence[Term]) -> bool:
    after = run[-1].neighbor(1)
    if after is None or after.words[0].after_pause:
        return False
    return after.key == "s" or (after.sort in CONTENT and not (after.token and after.token.is_verb))


def _stand_in(run: Sequence[Term], other: Side, pairing: Pairing) -> Term | None:
    """A pronoun, or "the company", that the other telling has instead."""
    lists = pairing.lists
    nouns = (lists["noun.person"], lists["noun.organization"], lists["fact.general_nouns"])
    found = [term for term in other.open(Sort.PRONOUN, Sort.WORD) if term.sort is Sort.PRONOUN or _is_definite(term)]
    placed = [term for term in found if same_place(run, [term])]
    fitting = [term for term in found if term.sort is Sort.PRONOUN or any(term.key in words for words in nouns)]
    return next(iter([term for term in placed if term in fitting] or placed or fitting), None)


def _is_definite(term: Term) -> bool:
    return any(near.key in ("the", "this") for near in term.line.terms[max(0, term.index - 2) : term.index])


def _check_reference(pairing: Pairing, side: Side, other: Side, run: Sequence[Term], stand_in: Term) -> None:
    """A pronoun can only mean someone named just before it."""
    settle(run)
    sentence = stand_in.line.sentence
    article = other.context.article
    if stand_in.sort is not Sort.PRONOUN or sentence is None or other.context.replaced:
        return
    actor = article.actor_of(stand_in.token)
    uses = [use for term in run for use in other.context.uses(term.key)]
    if actor is None or not actor.named or any(article.actor_of(use.token) is actor for use in uses):
        return
    reach = int(pairing.vocabulary.book.settings["fact.reference"]["pronoun_sentences"])
    recent = article.sentences[max(0, sentence.index - reach) : sentence.index + 1]
    is_near = any(token.lower == run[-1].lower for earlier in recent for token in earlier.tokens)
    if stand_in.key in ("he", "she") and not any(_may_be_person(use, article) for use in uses):
        is_near = False
    old, new = (run, [stand_in]) if side is pairing.old else ([stand_in], run)
    name = actor.name.replace("{", "{{").replace("}", "}}")
    pairing.report("name", old, new, f"{{old}} became {{new}}, and the pronoun seems to mean {name}", fails=not is_near)


def _may_be_person(name: Term, article: Article) -> bool:
    actor = article.actor_of(name.token)
    return actor is None or actor.kind is Kind.PERSON or (actor.kind is Kind.UNKNOWN and " " not in actor.name)
