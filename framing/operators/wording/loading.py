"""Toward a side: plain words that have a loaded counterpart, and empty places where a judgment could go."""

from collections.abc import Mapping, Sequence

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, is_ruled_out
from framing.analysis.referents import is_definite
from framing.analysis.reports import speaker_of
from framing.analysis.senses import Use
from framing.analysis.sides import Sides
from framing.document.edits import Edit, Ref
from framing.grammar.inflection import VERB_TAGS, inflect, respell
from framing.operators.wording import ownership, restraint
from framing.operators.wording.loaded import bearer, describe_lean, sign_for, word_cue
from framing.operators.wording.places import Place, find_places
from framing.operators.wording.replacements import Wording
from framing.operators.wording.statements import tells_of_dispute
from framing.parse.tree import Role, Sentence, Token
from framing.patterns.cue import Cue, Request, Telling

_INSERTED_LEAN = 2
_CAMPS = {1: "ally", -1: "opponent"}


def loading_cues(uses: Mapping[Sentence, Sequence[Use]], wording: Wording, request: Request) -> list[Cue]:
    side = request.side
    cues: list[Cue] = []
    for sentence, found in uses.items():
        if wording.is_grave(sentence) or sentence.text.endswith("?"):
            continue
        swaps: list[Cue] = []
        for use in found:
            is_free = not use.entry.lean and not any(swap.span.overlaps(use.span) for swap in swaps)
            swaps += filter(None, [_swap_cue(use, side, wording)] if is_free else [])
        cues += swaps
        # One judgment is enough for a sentence.
        if request.insertions and not any(use.entry.lean and use.entry.pos == "adjective" for use in found):
            judged = {t for u in found if u.entry.lean for t in (*u.tokens, u.head if u.entry.pos != "verb" else None)}
            places = (place for place in find_places(sentence, wording) if place.head not in judged)
            place = next((each for each in places if all(each.head.span != swap.span for swap in swaps)), None)
            cues += filter(None, [place and _insertion_cue(place, request, wording)])
    return cues


def _priority(word: Token, owner: Actor | None, kind: str, article: Article, sides: Sides) -> float:
    """Zero where a judgment would fall on a bystander, or be put into a source's mouth."""
    weights = article.book.settings["lexical.placement"]
    if article.reports.of(word) or (is_ruled_out(word, article.book) and not is_definite(word)):
        return 0
    whose = "target" if sides.is_target(owner) else _CAMPS.get(sides.camp(owner))
    if owner is None and not word.is_verb and sides.concerns_target(word):
        whose = "topic"
    return weights[whose] * weights.get(kind, 1) / (1 + weights["fade"] * word.sentence.index) if whose else 0


def _holder(noun: Token, article: Article) -> Actor | None:
    """Whose the thing is: "the *council's* plan", "a plan by the *council*", "the *council* drew up a plan"."""
    verb = noun.head
    is_made = verb and verb.lemma in article.book.lists["lexical.owning"] and clause_of(verb).undergoer is noun
    maker = clause_of(verb).doer if verb and is_made and not noun.child(Role.POSSESSOR) else None
    return article.holders.owner(noun, depth=1) or article.actor_of(maker)


def _swap_cue(use: Use, side: int, wording: Wording) -> Cue | None:
    article, sides, word = wording.article, wording.sides, use.word
    if not use.entry.reversible or restraint.objection(use, article):
        return None
    judged = use.head if use.entry.bears_on == "object" else speaker_of(word) if word.is_verb else None
    actor = bearer(use, article, sides)[0]
    owner = article.actor_of(judged) or _holder(judged, article) if judged else None if word.is_verb else actor
    priority = _priority(word, actor if use.entry.optional else owner, "swap", article, sides)
    # In "announced via a post that ...", what the parser takes for an object may be none.
    unsure = use.entry.pos == "verb" and any(t.role is Role.SUBORDINATOR and t.lower == "that" for t in word.subtree())
    # "sharply slammed" says it twice, and "appeared to slam" takes it back.
    qualified = word.is_verb and any(child.lower.endswith("ly") for child in word.children_as(Role.ADVERB))
    qualified = qualified or (word.head is not None and word.head.lemma in article.book.lists["lexical.seeming"])
    # Nobody is invited to "lash out".
    qualified = qualified or (word.word_at(-1) == "to" and article.actor_of(use.head) is not None)
    if not priority or unsure or (qualified and use.entry.pos == "verb") or (owner and owner is not actor):
        return None
    if not (new := wording.loaded_word(use, side * sides.bearing(actor))):
        return None
    priority *= article.book.settings["lexical.placement"]["speech_up"] if new.pos == "speech" and new.lean > 0 else 1
    reason = f"'{new.word}' is {describe_lean(new.lean)} wording for '{use.entry.word}'"
    telling = Telling(("loaded",), new.lean, reason, wording.edits([use], new))
    return word_cue(use, wording, (telling,), priority=priority)


def _jars(head: Token, judgment: float, article: Article) -> bool:
    """Praise reads as sarcasm in an aside or in bad news, and any judgment where the sentence gives somebody's own."""
    book, above = article.book, head.head
    if (above and above.lemma in book.lists["verb.labeling"]) or ownership.is_reacted_to(head, -judgment, book):
        return True
    # "rejected the *ambitious* plan"
    if judgment > 0 and above and above.lemma in book.lists["statement.contesting"] and above.lemma != "defend":
        return True
    in_aside = head.role is Role.PREPOSITION_OBJECT and above and above.head and not above.head.is_verb
    is_sour = any(effect.value < 0 and effect.token is not head for effect in article.effects.with_tones(head.sentence))
    # "Supporters of the questionable plan" is no reporter's, though "of the controversial plan" is.
    is_snide = in_aside and (judgment > 0 or not tells_of_dispute(article))
    return bool(is_snide or (judgment > 0 and is_sour)) and not restraint.is_undone(head, book)


def _insertion_cue(place: Place, request: Request, wording: Wording) -> Cue | None:
    article, sides = wording.article, wording.sides
    head, before, insertion = place
    owner = article.actor_of(clause_of(head).doer) if head.is_verb else _holder(head, article)
    bearing = sides.bearing(owner)
    lean = _INSERTED_LEAN if request.side * bearing > 0 else -_INSERTED_LEAN
    judgment = lean * sign_for(head, owner, article, sides)
    priority = _priority(head, owner, "insertion", article, sides)
    if not priority or bearing < 0 or _jars(head, judgment, article):
        return None
    is_asked = (request.command, request.strength) == ("frame", "high")
    if not (word := wording.new_judgment(insertion, head, judgment, is_asked)):
        return None
    word = respell(word, article.book, article.british)
    tags = VERB_TAGS if head.is_verb else ()
    forms = {tag: f"{word} {inflect(head.lemma, tag, article.book, article.british)}" for tag in tags}
    reason = f"'{word}' passes {describe_lean(judgment)} judgment on '{head.text}', and adds no fact"
    telling = Telling(("loaded",), lean, reason, (Edit(before.span, (f"{word} ", Ref(before.span)), forms),))
    message, name = f"a judgment of '{head.text}' could stand here", owner.name if owner else None
    return Cue("lexical", insertion.id, before.span, message, name, 0, bearing, False, (telling,), priority)
