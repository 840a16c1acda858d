"""Where a speaker stands: in front ("X said P"), or behind ("P, X said"; "According to X, P")."""

from framing.analysis.article import Article
from framing.analysis.sides import Sides
from framing.operators.voice.prominence.templates import Construction, find_constructions, rewrite
from framing.parse.tree import Role, Token, span_of
from framing.patterns.cue import PLAIN, REVERSED, Cue, Telling
from framing.rulebook.model import Rulebook


def attribution_cues(article: Article, sides: Sides, framed: bool) -> list[Cue]:
    """A speaker behind is plain news, unless it speaks for the target, in an article that puts others in front."""
    weights = article.book.settings["agency.attribution"]
    rules = article.book.rules_under("agency.attribution")
    found = [next(find_constructions(sentence, rules, article), None) for sentence in article.body]
    constructions = [construction for construction in found if construction]
    in_front = sum(construction.rule.lean > 0 for construction in constructions)
    behind = len(constructions) - in_front
    against_habit = in_front >= weights["habit"] * behind or framed
    cues = []
    for construction in constructions:
        rule, actor = construction.rule, construction.actor
        is_target = sides.is_target(actor)
        objection = _objection(construction, article.book)
        own_side = is_target or (actor is not None and sides.speaks_for_target(actor))
        marked = rule.lean < 0 and own_side and against_habit and not objection
        forms = (PLAIN, REVERSED) if rule.lean < 0 else (REVERSED,)
        if objection:
            telling = Telling(forms, -rule.lean, objection, refused=True)
        else:
            telling = Telling(forms, -rule.lean, rule.reason, (rewrite(construction, article),), restructures=True)
        cues.append(
            Cue(
                operator="agency",
                rule=rule.id,
                span=span_of(construction.groups["who"]),
                message="the speaker stands " + ("in front of" if rule.lean > 0 else "behind") + " the statement",
                actor=actor.name if actor else None,
                lean=-weights["marked_lean"] if marked else rule.lean,
                # The more room another speaker takes, the less the target has.
                bearing=1 if own_side else weights["other_speaker"],
                marked=marked,
                tellings=(telling,),
                priority=weights["priority"] if is_target else 0,
            )
        )
    return cues


def _objection(construction: Construction, book: Rulebook) -> str | None:
    who, clause = construction.groups["who"], construction.groups["clause"]
    speaker_moves_back = construction.rule.lean > 0
    if clause[0].quoted or clause[-1].quoted or clause[0].sentence.starts_in_quotation:
        return "the quotation's punctuation would have to change"
    first, second = (clause, who) if speaker_moves_back else (who, clause)
    if any(_refers_back(token, book) for token in first) and not all(token.tag == "PRP" for token in second):
        return "a word would come before what it refers to"
    if not speaker_moves_back and clause[0].tag in ("PRP", "PRP$") and who[0].tag != "PRP":
        return "the pronoun would seem to mean the speaker"
    if _opens_with_aside(clause, book):
        return "the opening words belong to the reporter, or to the speaker, and would change hands"
    if any(_may_end_statement(token, book) for token in clause[1:]):
        return "it is not clear where the statement ends"
    if speaker_moves_back and any(token.text == "," for token in who):
        return "the speaker's description is too heavy to trail the statement"
    if speaker_moves_back and len(clause) > book.settings["agency.attribution"]["longest_statement"]:
        return "the reader would wait too long for the speaker"
    if speaker_moves_back and any(token.lemma in book.lists["attribution.negatives"] for token in who):
        return "a denied statement would read as asserted"
    return None


def _opens_with_aside(clause: list[Token], book: Rulebook) -> bool:
    """After "said", a "Yesterday," would date the saying; and in "Baytown, Texas," the comma ends no speaker."""
    first = clause[0]
    opener = first.lower in book.lists["attribution.openers"] or any(
        t.lower in book.lists["noun.time"] for t in clause[:2]
    )
    return opener or first.tag in ("RB", "IN", "VBG") or any(token.text == "," for token in clause[1:3])


def _refers_back(token: Token, book: Rulebook) -> bool:
    return not token.quoted and (token.tag in ("PRP", "PRP$") or token.lower in book.lists["attribution.anaphors"])


def _may_end_statement(token: Token, book: Rulebook) -> bool:
    if token.quoted:
        return False
    second_source = token.lemma in book.lists["verb.speech"] and token.is_verb and token.role is not Role.NOUN_CLAUSE
    joins_clauses = token.role is Role.CONJUNCTION and token.head is not None and token.head.is_verb
    goes_on = (
        token.text == "," and (following := token.neighbor(1)) is not None and following.tag in ("VBG", "IN", "WDT")
    )
    return second_source or joins_clauses or goes_on or token.lower in (";", ":", "—", "according")
