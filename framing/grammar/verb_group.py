"""Read a verb group from its words, and build one outward: verb, passive, progressive, perfect, modal, tense."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from framing.analysis.agreement import Agreement
from framing.analysis.article import Article
from framing.document.edits import Form, Piece, Ref
from framing.document.model import Span
from framing.grammar.inflection import inflect
from framing.parse.tree import AUXILIARIES, Role, Token, span_of
from framing.rulebook.morphology import known_lemma

Tense = Literal["past", "present", "modal"]
_AUXILIARIES = ("be", "have", "do", "get")
_LINKED = (Role.CONJUNCT, Role.CONJUNCTION)
_BE = {
    ("past", Agreement.FIRST): "was",
    ("past", Agreement.SINGULAR): "was",
    ("past", Agreement.PLURAL): "were",
    ("present", Agreement.FIRST): "am",
    ("present", Agreement.SINGULAR): "is",
    ("present", Agreement.PLURAL): "are",
}


@dataclass(frozen=True, eq=False)
class VerbGroup:
    """Use `dataclasses.replace` to change its voice or aspect before building it."""

    verb: Token
    # From the first auxiliary or adverb to the verb.
    tokens: list[Token]
    auxiliaries: list[Token]
    tense: Tense
    perfect: bool
    progressive: bool
    passive: bool
    # "not" or "n't".
    negation: Token | None
    # Runs of adverbs, each with the number of auxiliaries before it.
    adverbs: tuple[tuple[int, list[Token]], ...]
    # The "is going" or "has" before a "to", which then stands as the modal.
    lead: tuple[Token, ...] = ()

    @property
    def span(self) -> Span:
        return span_of(self.tokens)


def read_group(verb: Token) -> VerbGroup | None:
    """The finite group that ends in this verb, or None if its words do not make a regular one."""
    tokens = _group_tokens(verb)
    auxiliaries = [token for token in tokens[:-1] if _is_auxiliary(token)]
    chain = [*auxiliaries, verb]
    if any(child not in tokens for child in verb.children_as(*AUXILIARIES)):
        return _read_semi_modal(verb, tokens)
    steps = [_step(auxiliary, following) for auxiliary, following in pairwise(chain)]
    order = ["modal", "perfect", "progressive", "passive"]
    tense = _tense(chain[0])
    if tense is None or (steps != ["do"] and steps != [step for step in order if step in steps]):
        return None
    negations = [token for token in tokens if token.lower in ("not", "n't")]
    if negations and (len(negations) > 1 or not auxiliaries):
        return None
    # "did approve" insists, and "could have not approved" negates less than the whole.
    if (steps == ["do"] and not negations) or (negations and negations[0].index > chain[1].index):
        return None
    negation = next(iter(negations), None)
    aspects = ("perfect" in steps, "progressive" in steps, "passive" in steps)
    return VerbGroup(verb, tokens, auxiliaries, tense, *aspects, negation, _adverb_runs(tokens, auxiliaries, negation))


def _read_semi_modal(verb: Token, infinitive: list[Token]) -> VerbGroup | None:
    """ "is going to sell", "has to be sold" """
    tokens = [*verb.children_as(*AUXILIARIES), verb]
    split = len(tokens) - len(infinitive) - 1
    unbroken = tokens == verb.sentence.tokens[tokens[0].index : verb.index + 1]
    if not unbroken or split < 1 or tokens[split].lower != "to" or _tense(tokens[0]) is None:
        return None
    steps = [_step(auxiliary, following) for auxiliary, following in pairwise(infinitive)]
    if steps not in ([], ["passive"]) or verb.word_at(-len(tokens)) in ("not", "never"):
        return None
    return VerbGroup(
        verb, tokens, tokens[split:-1], "modal", False, False, bool(steps), None, (), tuple(tokens[:split])
    )


def _is_auxiliary(token: Token) -> bool:
    return token.tag == "MD" or (token.is_verb and token.lemma in _AUXILIARIES)


def _group_tokens(verb: Token) -> list[Token]:
    tokens = [verb]
    while (before := tokens[0].neighbor(-1)) and (
        (_is_auxiliary(before) and before.head is verb and before.role in AUXILIARIES)
        or (before.tag.startswith("RB") and before.head in tokens)
        or (before.role in _LINKED and before.head is not None and before.head.tag == "RB" and before.head.head is verb)
        or (before.role in (Role.ADVERB, Role.NEGATION) and before.head is verb and before.tag != "WRB")
    ):
        tokens.insert(0, before)
    return tokens


def _step(auxiliary: Token, following: Token) -> str:
    """What the auxiliary adds, if the next verb has the form that it asks for."""
    bare = following.lower == following.lemma
    participle = following.tag in ("VBN", "VBD") or (bare and known_lemma(following.lower, "VBN") is not None)
    if auxiliary.tag == "MD" or auxiliary.lemma == "do":
        return ("modal" if auxiliary.tag == "MD" else "do") if bare else ""
    if auxiliary.lemma == "have":
        return "perfect" if participle else ""
    if following.tag == "VBG":
        return "progressive" if auxiliary.lemma == "be" else ""
    return "passive" if participle else ""


def _tense(first: Token) -> Tense | None:
    # "'d cut" may be "had cut" or "would cut".
    if first.lower == "'d" and first.head and known_lemma(first.head.lower, "VBN") == first.head.lower:
        return None
    tenses: dict[str, Tense] = {"MD": "modal", "VBD": "past", "VBZ": "present", "VBP": "present"}
    return tenses.get(first.tag)


def _adverb_runs(
    tokens: list[Token], auxiliaries: list[Token], negation: Token | None
) -> tuple[tuple[int, list[Token]], ...]:
    runs: list[tuple[int, list[Token]]] = []
    for token in tokens[:-1]:
        if token in auxiliaries or token is negation:
            continue
        previous = runs[-1][1][-1] if runs else None
        if (
            previous
            and previous.index == token.index - 1
            and (previous.head is not tokens[-1] or token.role in _LINKED)
        ):
            runs[-1][1].append(token)
        else:
            runs.append((sum(auxiliary.index < token.index for auxiliary in auxiliaries), [token]))
    return tuple(runs)


def build_group(
    group: VerbGroup, agreement: Agreement | None, article: Article, lemma: str | None = None
) -> list[Piece] | None:
    """The group for a new subject, with `lemma` as its verb if given. None if it needs an unknown agreement."""
    main = lemma or group.verb.lemma
    helpers, tag = _helpers(group, main)
    if group.tense == "modal":
        modal = group.auxiliaries[0]
        lead = _agreeing_lead(group.lead, agreement, article)
        if lead is None:
            return None
        words = [*lead, modal.lemma, *(inflect(helper, form, article.book) for helper, form in helpers)]
    else:
        first = _finite(helpers[0][0] if helpers else main, group.tense, agreement, article)
        if first is None:
            return None
        if helpers:
            words = [first[0], *(inflect(helper, form, article.book) for helper, form in helpers[1:])]
        elif main == "be":
            return _with_adverbs(group, [first[0]], None, article)
        else:
            words, tag = [], first[1]
    text = inflect(main, tag, article.book, article.british)
    if lemma:
        return _with_adverbs(group, words, text, article)
    # The article's own spelling ("learnt", "focussed") serves where it has the right form.
    if tag == "VBN" == group.verb.tag or (tag in ("VBN", "VBD") and _serves_both(group.verb, article)):
        text = group.verb.lower
    return _with_adverbs(group, words, Form(group.verb.span, tag, text), article)


def main_tag(group: VerbGroup, agreement: Agreement | None, lemma: str) -> str:
    """The form that `build_group` gives the main verb."""
    helpers, tag = _helpers(group, lemma)
    if helpers or group.tense == "modal":
        return tag
    return "VBD" if group.tense == "past" else "VBZ" if agreement is Agreement.SINGULAR else "VBP"


def _agreeing_lead(lead: Sequence[Token], agreement: Agreement | None, article: Article) -> list[str] | None:
    words = [token.lower for token in lead]
    if not lead or lead[0].lemma not in ("be", "have"):
        return words
    first = _finite(lead[0].lemma, "past" if lead[0].tag == "VBD" else "present", agreement, article)
    return [first[0], *words[1:]] if first else None


def _serves_both(verb: Token, article: Article) -> bool:
    same = inflect(verb.lemma, "VBD", article.book) == inflect(verb.lemma, "VBN", article.book)
    return same and verb.tag in ("VBD", "VBN") and verb.lower.endswith(("ed", "t"))


def _helpers(group: VerbGroup, main: str) -> tuple[list[tuple[str, str]], str]:
    """Each auxiliary after the modal with its tag, and the tag of the main verb."""
    helpers, tag = [], "VB"
    layers = ((group.perfect, "have", "VBN"), (group.progressive, "be", "VBG"), (group.passive, "be", "VBN"))
    for present, helper, demands in layers:
        if present:
            helpers.append((helper, tag))
            tag = demands
    if group.negation and not helpers and group.tense != "modal" and main != "be":
        helpers.append(("do", tag))
    return helpers, tag


def _finite(lemma: str, tense: str, agreement: Agreement | None, article: Article) -> tuple[str, str] | None:
    if tense == "past" and lemma != "be":
        return inflect(lemma, "VBD", article.book), "VBD"
    if agreement is None:
        return None
    tag = "VBZ" if agreement is Agreement.SINGULAR else "VBP"
    return (_BE[tense, agreement] if lemma == "be" else inflect(lemma, tag, article.book)), tag


def _with_adverbs(group: VerbGroup, helpers: list[str], main: Piece | None, article: Article) -> list[Piece]:
    """Adverbs of manner stand by the verb, and the others after the first auxiliary; none crosses a "not"."""
    slots: list[list[Piece]] = [[] for _ in range(len(helpers) + 1)]
    negated = False
    floor = 0
    for after, run in group.adverbs:
        precedes_not = group.negation is not None and run[0].index < group.negation.index
        if (group.auxiliaries and after == 0) or (precedes_not and (helpers[0] in ("do", "does", "did"))):
            slot = 0
        elif precedes_not or not _is_manner(run[-1], article):
            slot = min(len(helpers), 1 if after < len(group.auxiliaries) or after <= 1 else len(helpers))
        else:
            slot = len(helpers)
        if group.negation and not precedes_not and not negated:
            negated = _negate(group, group.negation, helpers, slots)
        floor = max(floor, slot)
        slots[floor].append(Ref(span_of(run)))
    if group.negation and not negated:
        _negate(group, group.negation, helpers, slots)
    words = [*slots[0]]
    for helper, slot_words in zip(helpers, slots[1:], strict=True):
        words += [helper, *slot_words]
    return spaced(*([word] for word in (*words, main) if word))


def _is_manner(adverb: Token, article: Article) -> bool:
    return adverb.lower.endswith("ly") and adverb.lower not in article.book.lists["adverb.of_sentence"]


def _negate(group: VerbGroup, negation: Token, helpers: list[str], slots: list[list[Piece]]) -> bool:
    first = group.auxiliaries[0]
    if group.tense == "modal" and first.end == negation.start:
        helpers[0] = (first.text + negation.text).lower()
    elif negation.lower == "n't" and helpers[0] != "am":
        helpers[0] += negation.text.lower()
    else:
        slots[1].append("not")
    return True


def spaced(*parts: Sequence[Piece]) -> list[Piece]:
    """The parts that are not empty, with a space between each two."""
    return [piece for part in parts if part for piece in (" ", *part)][1:]
