"""What kind of thing a verb of saying reports, which decides what other verb could report it."""

from collections.abc import Iterable
from functools import lru_cache

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.analysis.clauses import clause_of
from framing.analysis.harm import is_story_of_harm, is_victim
from framing.analysis.reports import speaker_of
from framing.analysis.senses import Use
from framing.analysis.sides import Sides
from framing.analysis.ties import is_empty_it
from framing.operators.wording.restraint import is_whole_story
from framing.parse.tree import SUBJECTS, Role, Sentence, Token


def kind_of_statement(use: Use, article: Article, sides: Sides) -> str | None:
    """One of the kinds in lexicons/speech/statements.yaml; None for thanks, a plain fact or an impartial speaker."""
    lists, verb = article.book.lists, use.word
    said = verb.head if verb.role is Role.ASIDE else verb.child(Role.COMPLEMENT_CLAUSE)
    who = speaker_of(verb)
    speaker = article.actor_of(who)
    subject = said.child(*SUBJECTS) if said else None
    if not (said and subject and who and speaker) or is_victim(speaker, article) or not _is_bare_tag(verb, article):
        return None
    words = {token.lemma for token in verb.sentence.tokens if token.quoted} | {token.lemma for token in said.subtree()}
    roles = use.subjects | speaker.descriptions | {t.lemma for t in (*who.children, *speaker.mentions[0].tokens)}
    # The parser may hang a ", saying ..." on the wrong clause.
    roles |= {noun.lemma for noun in verb.sentence.root.children_as(*SUBJECTS) if verb.tag == "VBG"}
    if words & (lists["statement.courtesy"] | lists["statement.grave"]) or roles & lists["statement.impartial"]:
        return None
    # A quotation that turns on "but", or one that stands between the clause and its tag, may be of another kind.
    between = verb.sentence.tokens[said.index : verb.index]
    is_mixed = "but" in words if subject.quoted else any(token.quoted for token in between)
    if said.lemma in lists["statement.mental"] or subject.lower == "you" or is_mixed:
        return None
    kind = _by_content(said, subject, speaker, article) or _by_occasion(use, said, subject, speaker, article, sides)
    # In a whole story, nobody "insists" on what nobody doubts.
    if kind in ("assurance", "denial") and is_whole_story(article) and not tells_of_dispute(article):
        return None
    # What a bystander or a critic says of themselves is mostly a concession, or a compliment.
    if subject.quoted and kind in ("assurance", "denial", "position") and is_whole_story(article):
        return f"quoted-{kind}" if sides.speaks_for_target(speaker) else None
    return f"quoted-{kind}" if kind and subject.quoted else kind


def _is_bare_tag(verb: Token, article: Article) -> bool:
    """Only "say" goes with "said *of* her", "*reportedly* said" or "said *if* the goal is peace, ..."."""
    lists = article.book.lists
    by_gerund = verb.role is Role.PREPOSITION_CLAUSE
    beside = {token.lower for token in (*verb.children, clause_opener(verb), verb.head if by_gerund else None) if token}
    is_free = verb.role is not Role.CONJUNCT and verb.lemma not in lists["statement.disputing_verbs"]
    return is_free and beside.isdisjoint(lists["statement.plain_only"])


def _by_content(said: Token, subject: Token, speaker: Actor, article: Article) -> str | None:
    lists, clause, party = article.book.lists, clause_of(said), article.holders.first(subject)
    phrases = [part for part in said.children if not part.is_verb or part in clause.auxiliaries]
    near = {token.lemma for part in phrases for token in (part, *part.children)}
    # "needs to go" works as a modal, and "needs a car" does not.
    modals = {f"{said.lemma} {said.word_at(1)}", *(token.lemma for token in clause.auxiliaries)}
    predicate = said.child(Role.PREDICATE)
    told = {token.lemma for token in (predicate, *predicate.children)} if predicate else {said.lemma}
    own, future = party is speaker, bool(modals & lists["statement.future"])
    itself = own and (subject.tag == "PRP" or article.actor_of(subject) is speaker)
    if is_empty_it(subject, article) and told & lists["statement.urging"] and not clause.negation:
        return "demand"
    if modals & lists["statement.demand"]:
        # "must have" and "should have" look back.
        return None if "have" in modals and modals & {"must", "should"} else "demand"
    if clause.negation or near & lists["statement.denial"]:
        is_about_own = own or (party is None and subject.lemma in lists["statement.matter"])
        concedes = near & lists["statement.conceding"] or said.word_at(1) in lists["statement.conceding"]
        return "denial" if is_about_own and not concedes else None
    # In order: a kind, whether the clause is such as to be of it, and the list of which it must say a word.
    kinds = (
        ("pledge", itself and future, "pledged"),
        ("warning", future, "bad_effect"),
        ("forecast", future, "effect"),
        ("position", itself and (said.tag in ("VBZ", "VBP") or predicate is not None), "position"),
        ("assurance", (own or party is None) and not (said.quoted and said.tag == "VBD"), "merit"),
        ("charge", not own, "charge"),
        ("complaint", not own, "fault"),
        ("opinion", not own, "verdict"),
    )
    return next((kind for kind, fits, name in kinds if fits and told & lists[f"statement.{name}"]), None)


def _by_occasion(use: Use, said: Token, subject: Token, speaker: Actor, article: Article, sides: Sides) -> str | None:
    """In a dispute, what each side tells of itself or of the other is its case, whatever the words."""
    lists, verb, party = article.book.lists, use.word, article.holders.first(subject)
    clause, tokens = clause_of(said), said.subtree()
    effects = [effect for effect in article.effects.with_tones(said.sentence) if effect.token in tokens]
    worth = sum(effect.value for effect in effects if effect.actor in (party, None))
    is_open = any(token.tag == "MD" for token in clause.auxiliaries)
    if sides.camp(party) * sides.camp(speaker) < 0 and not clause.passive:
        is_charge = -worth >= article.book.settings["lexical.statement"]["blame"]
        # That somebody "will join" or "could refuse" is only passed on.
        return "charge" if is_charge else None if is_open and worth >= 0 else "case"
    occasion = verb.head.lemma if verb.head and verb.tag == "VBG" else None
    if party is not speaker and (occasion in lists["statement.contesting"] or use.subjects & lists["report.partisans"]):
        return "case"
    if not (sides.camp(speaker) and tells_of_dispute(article)) or is_story_of_harm(article):
        return None
    if party is not speaker and subject.lemma not in lists["statement.matter"]:
        return None
    # What is to happen or under way is as a rule only announced, and nobody claims what counts against them.
    if is_open or said.word_at(1) == "to" or said.tag == "VBG":
        return "case" if effects and clause.object and subject.lemma in lists["noun.plan"] else None
    # In "a mistake she said she made", the word that counts is outside the clause.
    may_admit = worth < 0 or clause.negation or Role.RELATIVE_CLAUSE in (verb.role, said.role)
    # Nobody doubts an account that neither boasts nor answers a charge.
    is_doubtful = worth > 0 or _has_dispute(_around(said.sentence, article), article)
    return "account" if is_doubtful and not (party is speaker and may_admit) else None


@lru_cache(maxsize=1)
def tells_of_dispute(article: Article) -> bool:
    return _has_dispute(article.sentences, article)


def is_disputed(noun: Token, article: Article) -> bool:
    """ "Controversial" adds a fact, unless the quarrel is told in or beside a sentence about this very thing."""
    # "The veterans bill" is not the bill of the story.
    kind = noun.word_at(-1) if noun.child(Role.COMPOUND) else None
    same = (other for other in article.mentions.chain_of(noun) if kind in (None, other.word_at(-1)))
    return _has_dispute([*_around(noun.sentence, article), *(other.sentence for other in same)], article)


def _around(sentence: Sentence, article: Article) -> list[Sentence]:
    return article.sentences[max(0, sentence.index - 1) : sentence.index + 2]


def _has_dispute(sentences: Iterable[Sentence], article: Article) -> bool:
    marks = article.book.lists["statement.dispute"]
    return any(token.lemma in marks for sentence in sentences for token in sentence.tokens)


def clause_opener(verb: Token) -> Token | None:
    """The first word of a clause that follows the verb and is not a quotation."""
    said = verb.child(Role.COMPLEMENT_CLAUSE)
    first = said.subtree()[0] if said else None
    follows = first and first.index > verb.index and first.is_word and first.word_at(-1) not in (",", ":", '"')
    return first if follows else None
