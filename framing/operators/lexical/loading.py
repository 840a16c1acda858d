"""For `frame`: plain words that have a loaded counterpart, and empty places where a judgment could go."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from framing.cues.cue import Cue, Direction, Telling
from framing.cues.senses import Use
from framing.cues.sides import Sides
from framing.document.edits import Edit, Ref
from framing.grammar.inflection import VERB_TAGS, inflect, respell
from framing.operators.lexical import restraint
from framing.operators.lexical.loaded import describe_lean, word_cue
from framing.operators.lexical.replacements import Wording, mentions_harm
from framing.rulebook.model import Insertion, Rulebook
from framing.syntax.actors import Actor
from framing.syntax.article import Article
from framing.syntax.clauses import clause_of
from framing.syntax.tree import Role, Sentence, Token

_INSERTED_LEAN = 2
_ARGUMENTS = (Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.OBJECT, Role.PREPOSITION_OBJECT)


class _Place(NamedTuple):
    # The word to be judged, and the word before which the judgment goes.
    head: Token
    before: Token
    insertion: Insertion


def loading_cues(
    uses: Mapping[Sentence, Sequence[Use]], wording: Wording, sides: Sides, direction: Direction
) -> list[Cue]:
    article = wording.article
    side = 1 if direction == "favorable" else -1
    swaps: list[Use] = []
    places: list[_Place] = []
    for sentence, found in uses.items():
        if mentions_harm(sentence.tokens, article) or sentence.text.endswith("?"):
            continue
        judged = {token for use in found if use.entry.lean for token in (use.head, *use.tokens)}
        swaps += [use for use in found if _can_load(use, article)]
        places += [place for place in _places(sentence, wording) if place.head not in judged]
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
    if (
        _is_opposed(word, book)
        or restraint.reporting_verb(word, book)
        or restraint.is_negated(word, book)
        or restraint.is_in_verdict(word, book)
    ):
        return 0
    owner = sides.owner(word) if word.is_verb else _direct_owner(word, article)
    if owner is None and not word.is_verb and sides.concerns_target(word):
        whose = "topic"
    elif owner is None and not word.is_verb and sides.is_on_targets_ground(word):
        whose = "nearby"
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


def _direct_owner(noun: Token, article: Article) -> Actor | None:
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
    quotes = any(token.quoted for token in use.word.sentence.tokens)
    return use.entry.pos != "speech" or (not quotes and use.word.role is Role.ROOT)


def _swap_cue(use: Use, priority: float, side: int, wording: Wording, sides: Sides) -> Cue:
    bearing = word_cue(use, sides, ()).bearing
    new = wording.loaded_word(use, side * bearing)
    if new is None:
        return word_cue(use, sides, ())
    reason = f"'{new.word}' is a {describe_lean(new.lean)} word for '{use.entry.word}'".replace(" a un", " an un")
    return word_cue(use, sides, (Telling(("loaded",), new.lean, reason, wording.edits([use], new)),), priority=priority)


def _insertion_cue(place: _Place, priority: float, side: int, wording: Wording, sides: Sides) -> Cue:
    article = wording.article
    head, before, insertion = place
    owner = sides.owner(head) if head.is_verb else _direct_owner(head, article)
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


def _places(sentence: Sentence, wording: Wording) -> Iterator[_Place]:
    article = wording.article
    for token in sentence.tokens:
        pos = "adverb" if token.is_verb else "adjective" if token.tag in ("NN", "NNS") else None
        if pos is None or token.protected or article.capitals.is_name(token):
            continue
        if insertion := wording.insertion_for(token.lemma, pos):
            before = _before_verb(token, article) if token.is_verb else _before_noun(token, article)
            if before and not before.protected:
                yield _Place(token, before, insertion)


def _before_verb(verb: Token, article: Article) -> Token | None:
    """Only a deed that was really done, and has no adverb yet."""
    clause = clause_of(verb)
    done = clause.finite and not clause.passive and all(auxiliary.lemma == "have" for auxiliary in clause.auxiliaries)
    complete = verb.child(Role.OBJECT, Role.OPEN_CLAUSE, Role.COMPLEMENT_CLAUSE) and not verb.child(Role.PARTICLE)
    previous = verb.neighbor(-1)
    tags_quotation = any(token.quoted for token in verb.sentence.tokens[: verb.index])
    if verb.lemma in article.book.lists["plain_speech"] or verb.role is Role.ASIDE or tags_quotation:
        return None
    if not (done and complete and clause.subject and previous) or previous.tag == "RB" or previous.text == "-":
        return None
    return verb if article.actor_of(clause.doer) and not verb.child(Role.ADVERB) else None


def _before_noun(noun: Token, article: Article) -> Token | None:
    """An opinion goes after the determiner and words such as "first", and before other modifiers."""
    lists = article.book.lists
    if noun.role not in _ARGUMENTS or noun.word_at(1) == "-" or noun.child(Role.CONJUNCT):
        return None
    first = noun
    while (previous := first.neighbor(-1)) and noun in previous.ancestors():
        if previous.role not in (Role.COMPOUND, Role.ADJECTIVE) and previous.text != "-":
            break
        if previous.lower in lists["lexical.before_opinion"] or previous.tag in ("JJS", "JJR"):
            break
        first = previous
    previous = first.neighbor(-1)
    if (
        previous is None
        or noun.index - first.index > 2
        or (first.tag == "JJ" and first.lower not in lists["lexical.after_opinion"])
        or previous.lower in lists["lexical.generic_determiners"]
    ):
        return None
    determined = previous.tag in ("DT", "PRP$", "POS") or previous.lower in lists["lexical.before_opinion"]
    if not determined and not (noun.tag == "NNS" and (previous is noun.head or previous.tag == "CD")):
        return None
    phrase = " ".join(token.lower for token in noun.sentence.tokens[max(0, previous.index - 1) : noun.index + 1])
    return None if phrase in lists["lexical.fixed_phrases"] else first
