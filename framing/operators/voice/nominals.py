"""Read an act that is told as a noun back into a clause: "the dispersal of protesters by police"."""

from dataclasses import dataclass, replace

from framing.analysis.agreement import agreement_of
from framing.analysis.article import Article
from framing.analysis.dates import is_time
from framing.analysis.phrases import Phrase, phrase_between, phrase_of
from framing.analysis.referents import can_act
from framing.document.edits import Edit, Piece
from framing.document.model import BlockKind, Span
from framing.grammar.verb_group import VerbGroup, build_group, read_group, spaced
from framing.operators.voice.by_phrase import other_sense
from framing.operators.voice.extent import movable_phrase
from framing.operators.voice.layout import final_stop
from framing.parse.tree import BREAKS, Role, Token, has_verb, preposition_object
from framing.patterns.cue import refuse_if, required


@dataclass(frozen=True, eq=False)
class Nominal:
    noun: Token
    # The verb that it stands for, with any particle.
    verb: str
    first: Token
    last: Token
    doer: Phrase | None
    undergoer: Phrase
    # The group of the empty verb in "Protesters experienced a dispersal".
    light: VerbGroup | None = None


def read_nominal(noun: Token, article: Article) -> Nominal | None:
    verb = article.book.maps["nominal.verbs"].get(noun.lower)
    if verb is None or noun.protected or not noun.is_noun:
        return None
    return _with_light_verb(noun, verb, article) or _with_of(noun, verb, article)


def _with_light_verb(noun: Token, verb: str, article: Article) -> Nominal | None:
    light = noun.head
    if light is None or noun.role is not Role.OBJECT or noun.word_at(1) in ("of", "and", "or", "rate"):
        return None
    said = " ".join([light.lemma, *(token.lower for token in noun.sentence.tokens[light.index + 1 : noun.index + 1])])
    phrases = article.book.maps["nominal.phrases"]
    group, head = read_group(light), light.child(Role.SUBJECT)
    if said not in (phrases.get(verb), f"experience a {noun.lower}", f"experience an {noun.lower}"):
        return None
    subject = phrase_of(head) if head else None
    if not group or not subject or subject.tokens[-1].index + 1 != group.tokens[0].index or light.child(Role.CONJUNCT):
        return None
    doer = _doer_after(noun, noun, article)
    return Nominal(noun, verb, subject.tokens[0], doer.tokens[-1] if doer else noun, doer, subject, group)


def _doer_after(last: Token, noun: Token, article: Article) -> Phrase | None:
    by = last.neighbor(1)
    head = preposition_object(by) if by and by.lower == "by" else None
    if by is None or head is None or other_sense(by, noun, article) or not can_act(head, article):
        return None
    return movable_phrase(head, noun, article)


def _with_of(noun: Token, verb: str, article: Article) -> Nominal | None:
    of = noun.neighbor(1)
    head = preposition_object(of) if of and of.lower == "of" else None
    whole = phrase_of(head) if head else None
    if of is None or head is None or whole is None:
        return None
    by = next((token for token in whole.tokens if token.lower == "by"), None)
    thing = phrase_between(head, of.index + 1, by.index - 1) if by else movable_phrase(head, noun, article)
    if thing is None or has_verb(thing.tokens):
        return None
    determiner, owner = noun.neighbor(-1), noun.child(Role.POSSESSOR)
    if determiner and determiner.lower == "the" and (doer := _doer_after(thing.tokens[-1], noun, article)):
        return Nominal(noun, verb, determiner, doer.tokens[-1], doer, thing)
    if (
        owner
        and determiner
        and determiner.tag == "POS"
        and owner.index == noun.index - 2
        and _is_doer(owner, article)
        and not by
    ):
        doer = Phrase(owner, noun.sentence.tokens[owner.subtree()[0].index : determiner.index])
        return Nominal(noun, verb, doer.tokens[0], thing.tokens[-1], doer, thing)
    return None


def _is_doer(owner: Token, article: Article) -> bool:
    """Not the "Monday" of "Monday's arrest of two men"."""
    return can_act(owner, article) and not owner.quoted and not is_time(owner, article.book)


def nominal_to_clause(nominal: Nominal, passive: bool, article: Article) -> list[Edit]:
    book = article.book
    refuse_if(not passive and nominal.doer is None, "no-agent")
    phrases = [phrase for phrase in (nominal.doer, nominal.undergoer) if phrase]
    refuse_if(
        any(p.needs_closing_comma or p.words > book.settings["voice.words"]["news_agent"] for p in phrases), "heavy"
    )
    refuse_if(any(token.tag == "PRP$" for token in phrases[-1].tokens) and passive, "bound-pronoun")
    refuse_if(final_stop(nominal.last), "unclear")
    following = nominal.last.neighbor(1)
    refuse_if(following and following.lower in ("and", "or", "to", "that", "which", "from", "for"), "unclear")
    if nominal.light:
        return [Edit(Span(nominal.first.start, nominal.last.end), _clause(nominal, nominal.light, passive, article))]
    past = VerbGroup(nominal.noun, [nominal.noun], [], "past", False, False, False, None, ())
    clause = _clause(nominal, past, passive, article)
    if nominal.first is nominal.noun.sentence.first_word and not (following and following.neighbor(1)):
        refuse_if(
            (following and following.is_word) or nominal.noun.sentence.block.kind is BlockKind.HEADLINE, "noun-stays"
        )
        return [Edit(Span(nominal.first.start, nominal.last.end), clause)]
    if nominal.noun.role in (Role.SUBJECT, Role.PASSIVE_SUBJECT):
        return [_as_main_clause(nominal, clause, article)]
    return [_as_subordinate_clause(nominal, clause, article)]


def _clause(nominal: Nominal, group: VerbGroup, passive: bool, article: Article) -> tuple[Piece, ...]:
    book = article.book
    subject = nominal.undergoer if passive else required(nominal.doer, "no-agent")
    verbs = build_group(replace(group, passive=passive), agreement_of(subject.head, book), article, nominal.verb)
    if not passive:
        after = nominal.undergoer.as_object(book)
    else:
        after = ["by ", *nominal.doer.as_object(book)] if nominal.doer else []
    return tuple(spaced(subject.as_subject(book), required(verbs, "agreement"), after))


def _is_past_fact(verb: Token | None) -> bool:
    group = read_group(verb) if verb else None
    return group is not None and group.tense == "past" and not group.negation


def _as_main_clause(nominal: Nominal, clause: tuple[Piece, ...], article: Article) -> Edit:
    """ "... took place on Monday" needs no verb of its own; "... drew protests" goes on with "which"."""
    lists, verb = article.book.lists, required(nominal.noun.head, "unclear")
    group = required(read_group(verb), "noun-stays")
    refuse_if(verb.head or group.tokens[0].index != nominal.last.index + 1 or not _is_past_fact(verb), "noun-stays")
    phrase = f"{verb.lemma} {verb.word_at(1)}"
    if phrase in lists["nominal.happening"] or verb.lemma in lists["nominal.happening"]:
        refuse_if(verb.child(Role.CONJUNCT) or len(group.tokens) > 1, "noun-stays")
        end = required(verb.neighbor(1), "unclear") if phrase in lists["nominal.happening"] else verb
        return Edit(Span(nominal.first.start, end.end), clause)
    refuse_if(verb.lemma not in lists["nominal.being_met" if group.passive else "nominal.having_effect"], "noun-stays")
    return Edit(Span(nominal.first.start, nominal.last.end), (*clause, ", which"))


def _as_subordinate_clause(nominal: Nominal, clause: tuple[Piece, ...], article: Article) -> Edit:
    """ "after the arrest of X by Y" becomes "after Y arrested X"."""
    links = article.book.maps["nominal.links"]
    link = required(nominal.first.neighbor(-1), "noun-stays")
    pair = f"{link.word_at(-1)} {link.lower}"
    first = required(link.neighbor(-1), "noun-stays") if pair in links else link
    word = required(links.get(pair) or links.get(link.lower), "noun-stays")
    refuse_if(not _is_past_fact(next((above for above in first.ancestors() if above.is_verb), None)), "no-tense")
    following = nominal.last.neighbor(1)
    if following and following.text not in BREAKS:
        refuse_if(not is_time(preposition_object(following) or following.head, article.book), "unclear")
    return Edit(Span(first.start, nominal.last.end), (f"{word} ", *clause))
