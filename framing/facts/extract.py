"""A sentence's atomic facts: who did what to whom, with numbers, dates, negation, modality and source."""

from dataclasses import dataclass

from framing.analysis.article import Article
from framing.analysis.clauses import Clause, clause_of, is_denied
from framing.analysis.dates import dates_in
from framing.analysis.phrases import Phrase
from framing.parse.tree import SUBJECTS, Role, Sentence, Token

_LEFT_OUT_OF_PHRASE = (Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE, Role.APPOSITIVE)
_FACT_OF_ITS_OWN = (Role.ROOT, Role.RELATIVE_CLAUSE, Role.CONJUNCT)
_JOINTS = (Role.PUNCTUATION, Role.CONJUNCTION)


@dataclass(frozen=True, eq=False, slots=True)
class Fact:
    # The verb, or the head word of a sentence that has none, and its own words, without those of the facts inside it.
    words: Phrase
    # The lemma with its particle: "shut down".
    action: str
    doer: Phrase | None
    # The object, a passive's subject, or what follows "be".
    undergoer: Phrase | None
    numbers: tuple[Phrase, ...]
    dates: tuple[Phrase, ...]
    negated: bool
    # Modal verbs and hedges: ("may", "allegedly").
    modality: tuple[str, ...]
    source: Phrase | None
    # What the sentence is about, as against background in a subordinate clause.
    main: bool

    @property
    def text(self) -> str:
        return self.words.text


def extract_facts(sentence: Sentence, article: Article) -> list[Fact]:
    """One fact a clause, in order. "X said P" is the one fact P, with X as its source."""
    if sentence.first_word is None:
        return []
    clauses = {clause.verb: clause for clause in article.clauses[sentence] if _stands_alone(clause)}
    clauses.setdefault(sentence.root, clause_of(sentence.root))
    tags = {verb: tag for verb in clauses if (tag := _tag_of(verb, article))}
    owners = {t: next(above for above in (t, *t.ancestors()) if above in clauses) for t in sentence.tokens}
    dates, facts = dates_in(sentence, article.book), []
    for verb in sorted(clauses.keys() - tags.values(), key=lambda verb: verb.index):
        own = _without_joints([token for token in sentence.tokens if owners[token] is verb])
        # The date of a statement is the best date that the statement has.
        when = [date for date in dates if owners[date[0]] in (verb, tags.get(verb))]
        facts.append(_fact(clauses[verb], own, when, tags, article))
    return facts


def _tag_of(verb: Token, article: Article) -> Token | None:
    """The verb that only says whose words this clause is."""
    report = article.reports.of(verb)
    tag = report.verb if report else None
    if tag is None or not tag.is_verb or is_denied(tag, article.book):
        return None
    is_told = verb.role is Role.COMPLEMENT_CLAUSE or (tag.role is Role.ASIDE and tag.head is verb)
    # "Holt won, Marsh conceded, and Lund agreed" is three events, though it looks like a report.
    is_listed = verb.index < tag.index and any(
        other.index > tag.index for other in (*verb.conjuncts(), *tag.conjuncts())
    )
    is_plain = tag.lemma in article.book.lists["fact.plain_reporting"] or verb.quoted
    return tag if is_told and (is_plain or not is_listed) else None


def _phrase_of(head: Token) -> Phrase:
    """A noun with its modifiers, up to the first clause or apposition that hangs on it."""
    tokens = head.subtree()
    end = min(
        (t.subtree()[0].index for t in tokens if t.index > head.index and t.role in _LEFT_OUT_OF_PHRASE), default=0
    )
    kept = [token for token in tokens if token.index <= head.index or not end or token.index < end]
    return Phrase(head, _without_joints(kept))


def _stands_alone(clause: Clause) -> bool:
    verb = clause.verb
    if verb.lower == "according" or verb.role is Role.OPEN_CLAUSE:
        return False
    if verb.role is Role.CONJUNCT and verb.head and verb.head.role is Role.OPEN_CLAUSE:
        return False
    return bool(verb.role in _FACT_OF_ITS_OWN or clause.subject or clause.object or clause.agent or clause.finite)


def _fact(
    clause: Clause, own: list[Token], dates: list[list[Token]], tags: dict[Token, Token], article: Article
) -> Fact:
    verb, book = clause.verb, article.book
    undergoer, doer = clause.undergoer or verb.child(Role.PREDICATE), clause.doer
    report = article.reports.of(verb)
    is_event = report and report.verb and report.verb.is_verb and report.verb.index > verb.index and not verb.quoted
    source = report.speaker if report and not (is_event and report.verb not in tags.values()) else None
    numbers = (_counted(token) for token in own if token.tag == "CD" and not any(token in date for date in dates))
    return Fact(
        words=Phrase(verb, own),
        action=" ".join(token.lemma for token in (verb, *verb.children_as(Role.PARTICLE))),
        doer=_phrase_of(doer) if doer else None,
        undergoer=_phrase_of(undergoer) if undergoer else None,
        numbers=tuple({number.head: number for number in numbers}.values()),
        dates=tuple(Phrase(date[0], date) for date in dates),
        negated=is_denied(verb, book),
        modality=tuple(t.lemma for t in own if t.tag == "MD" or t.lower in book.lists["fact.hedges"]),
        source=_phrase_of(source) if source else None,
        main=_is_main(verb, tags),
    )


def _is_main(verb: Token, tags: dict[Token, Token]) -> bool:
    """The parser makes each clause of a list like "A, B, and C" a complement of the next."""
    while verb.head:
        is_listed = verb.role is Role.COMPLEMENT_CLAUSE and verb.index < verb.head.index and verb.child(*SUBJECTS)
        if not (verb.role in (Role.CONJUNCT, Role.ASIDE) or is_listed or tags.get(verb) is verb.head):
            return False
        verb = verb.head
    return True


def _counted(number: Token) -> Phrase:
    """The number with its qualifier and the noun that it counts: "at least 12 workers"."""
    while number.head and number.head.tag == "CD":
        number = number.head
    tokens = [t for t in number.subtree() if t.index <= number.index]
    if number.role is Role.NUMBER and number.head and number.head.index > number.index:
        tokens.append(number.head)
    return Phrase(number, tokens)


def _without_joints(tokens: list[Token]) -> list[Token]:
    kept = [index for index, token in enumerate(tokens) if token.role not in _JOINTS]
    return tokens[kept[0] : kept[-1] + 1] if kept else tokens
