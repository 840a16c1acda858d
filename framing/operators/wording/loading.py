"""For `frame`: plain words that have a loaded counterpart, and empty places where a judgment could go."""

import zlib
from collections.abc import Mapping, Sequence
from functools import partial

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, is_ruled_out
from framing.analysis.harm import tells_of_harm
from framing.analysis.mentions import Actor
from framing.analysis.senses import Use
from framing.analysis.sides import Sides
from framing.document.edits import Edit, Ref
from framing.grammar.inflection import VERB_TAGS, inflect, respell
from framing.operators.wording import restraint
from framing.operators.wording.loaded import describe_lean, word_cue
from framing.operators.wording.places import Place, find_places
from framing.operators.wording.replacements import Wording
from framing.parse.tree import Role, Sentence, Token
from framing.patterns.cue import Cue, Direction, Telling
from framing.rulebook.model import Rulebook

_INSERTED_LEAN = 2


def loading_cues(
    uses: Mapping[Sentence, Sequence[Use]], wording: Wording, sides: Sides, direction: Direction
) -> list[Cue]:
    article = wording.article
    side = 1 if direction == "favorable" else -1
    swaps: list[Use] = []
    places: list[Place] = []
    for sentence, found in uses.items():
        if tells_of_harm(sentence.tokens, article) or sentence.text.endswith("?"):
            continue
        judged = {token for use in found if use.entry.lean for token in (use.head, *use.tokens)}
        swaps += [use for use in found if _can_load(use, article)]
        places += [place for place in find_places(sentence, wording) if place.head not in judged]
    rank = partial(_priority, article=article, sides=sides)
    # Words are handed out in the order in which they are likely to be used, so that those used differ.
    cues = [
        _swap_cue(use, rank(use.word, use.entry.pos), side, wording, sides)
        for use in swaps
        if rank(use.word, use.entry.pos)
    ]
    swapped = {cue.span for cue in cues if cue.tellings}
    ranked = sorted(
        ((rank(p.head, p.insertion.pos), p) for p in places if p.head.span not in swapped), key=lambda pair: -pair[0]
    )
    return cues + [_insertion_cue(place, priority, side, wording, sides) for priority, place in ranked if priority]


def _priority(word: Token, pos: str, article: Article, sides: Sides) -> float:
    """Zero where a judgment would fall on a bystander, or be put into a source's mouth."""
    book = article.book
    weights = book.settings["lexical.placement"]
    if _is_opposed(word, book) or article.reports.of(word) or is_ruled_out(word, book):
        return 0
    owner = _owner(word, article)
    if owner is None and not word.is_verb and sides.concerns_target(word):
        whose = "topic"
    elif sides.is_target(owner) or owner in sides.opponents:
        whose = "target" if sides.is_target(owner) else "opponent"
    elif owner and sides.speaks_for_target(owner):
        whose = "ally"
    else:
        return 0
    return weights[whose] * weights.get(pos, 1) / (1 + weights["fade"] * word.sentence.index)


def _is_opposed(word: Token, book: Rulebook) -> bool:
    """Whether the word is what someone opposes or cites, with no sign of whose it is."""
    others = book.lists["sides.takes_anothers"]
    governors = [token for token in word.ancestors() if token.index < word.index]
    return (
        word.is_noun
        and not word.child(Role.POSSESSOR)
        and any(t.lemma in others or t.lower == "against" for t in governors)
    )


def _owner(word: Token, article: Article) -> Actor | None:
    return article.actor_of(clause_of(word).doer) if word.is_verb else _holder(word, article)


def _holder(noun: Token, article: Article) -> Actor | None:
    """Whose the thing is: "the *council's* plan", "a plan by the *council*", "the *council* drew up a plan"."""
    linked = [child.child(Role.PREPOSITION_OBJECT) for child in noun.children if child.lower in ("by", "from")]
    holders = [noun.child(Role.POSSESSOR), *noun.children_as(Role.COMPOUND), *linked]
    verb = noun.head
    if (
        noun.role is Role.PREPOSITION_OBJECT
        and verb
        and verb.lower in article.book.lists["lexical.setting_prepositions"]
    ):
        verb = verb.head
    elif noun.role not in (Role.OBJECT, Role.PASSIVE_SUBJECT):
        verb = None
    if verb and verb.is_verb and verb.role is not Role.OPEN_CLAUSE:
        holders.append(clause_of(verb).doer)
    return next(filter(None, map(article.actor_of, holders)), None)


def _can_load(use: Use, article: Article) -> bool:
    """A quotation may be thanks or a wish, which nobody claims; and only people and bodies have a stance."""
    if use.entry.lean or restraint.objection(use, article.book):
        return False
    quotes = "quote" in use.shapes or any(token.quoted for token in use.word.sentence.tokens[: use.word.index])
    if use.entry.pos == "speech":
        return not quotes and use.word.role in (Role.ROOT, Role.CONJUNCT)
    # In "announced via a post that ...", what the parser takes for an object may be none.
    return not any(token.role is Role.SUBORDINATOR and token.lower == "that" for token in use.word.subtree())


def _swap_cue(use: Use, priority: float, side: int, wording: Wording, sides: Sides) -> Cue:
    bearing = word_cue(use, sides, ()).bearing
    new = wording.loaded_word(use, side * bearing)
    if new is None:
        return word_cue(use, sides, ())
    reason = f"'{new.word}' is a {describe_lean(new.lean)} word for '{use.entry.word}'".replace(" a un", " an un")
    return word_cue(use, sides, (Telling(("loaded",), new.lean, reason, wording.edits([use], new)),), priority=priority)


def _insertion_cue(place: Place, priority: float, side: int, wording: Wording, sides: Sides) -> Cue:
    article = wording.article
    head, before, insertion = place
    owner = _owner(head, article)
    bearing = sides.bearing(owner)
    lean = _INSERTED_LEAN if side * bearing > 0 else -_INSERTED_LEAN
    words = wording.judgments(insertion, lean)
    # Starting from a point that the judged word decides keeps a corpus from repeating one adjective.
    turn = zlib.crc32(head.lemma.encode()) % max(1, len(words))
    tellings = []
    if word := wording.least_used(words[turn:] + words[:turn]):
        word = respell(word, article.book, article.british)
        verb_forms = VERB_TAGS if head.is_verb else ()
        forms = {tag: f"{word} {inflect(head.lemma, tag, article.book, article.british)}" for tag in verb_forms}
        edit = Edit(before.span, (f"{word} ", Ref(before.span)), forms)
        reason = f"'{word}' passes {describe_lean(lean)} judgment on '{head.text}', and adds no fact"
        tellings.append(Telling(("loaded",), lean, reason, (edit,)))
    message = f"a judgment of '{head.text}' could stand here"
    name = owner.name if owner else None
    return Cue("lexical", insertion.id, before.span, message, name, 0, bearing, False, tuple(tellings), priority)
