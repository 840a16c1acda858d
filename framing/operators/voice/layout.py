"""A clause laid out in the order of its words, ready to be turned."""

from dataclasses import dataclass, replace
from functools import cached_property

from framing.analysis.article import Article
from framing.analysis.clauses import Clause
from framing.analysis.dates import is_time
from framing.analysis.phrases import Phrase, phrase_between, phrase_of
from framing.analysis.referents import can_act, number_of
from framing.document.edits import Form, Piece, Ref
from framing.grammar.inflection import inflect
from framing.grammar.verb_group import VerbGroup, build_group, read_group, spaced
from framing.parse.tree import (
    BREAKS,
    RELATIVE_TAGS,
    SUBJECTS,
    Role,
    Token,
    has_verb,
    preposition_object,
    span_of,
)
from framing.patterns.cue import refuse_by, refuse_if, required
from framing.patterns.doubts import clause_doubt, phrase_doubt
from framing.patterns.extents import extent
from framing.patterns.guards import Scene
from framing.patterns.model import Bound
from framing.patterns.stops import Part, as_nodes, stopping, unquoted
from framing.rulebook.model import Rulebook, Words
from framing.rulebook.morphology import is_verb, known_lemma


@dataclass(frozen=True, eq=False)
class Layout:
    """front, subject, middle, group, joined, particle, between, other, tail"""

    article: Article
    subject: Phrase
    # "on Friday" in "The court on Friday blocked it".
    middle: list[Token]
    group: VerbGroup
    # The second verb of "arrested and charged".
    joined: Token | None
    # With the preposition of "dealt with".
    particles: list[Token]
    # What a passive has before its "by".
    between: list[Token]
    # The object of an active, or the agent of a passive.
    other: Phrase
    # The "and" before a second predicate, whose subject stands in the first.
    link: Token | None = None
    # The "who" of a last clause about the agent, which an active joins to its own verb.
    relative: Token | None = None

    def check_parse(self, clause: Clause) -> None:
        """The layers' doubts. All other refusals are about English."""
        scene, phrases = Scene.of(self.article), (self.subject, self.other)
        refuse_if(not all(phrase.sure for phrase in phrases) or is_time(self.doer.head, self.article.book), "unclear")
        # An agent that was cut off before its "who" ends where we said, and not where the parser did.
        doubted = any(phrase_doubt(phrase, scene) for phrase in phrases[: 1 if self.relative else 2])
        refuse_if(doubted or clause_doubt(clause, self.subject, scene), "unclear")

    def check(self, move: str) -> None:
        """Raises the first refusal that has a shape, under its `stops`, which fits this clause and this move."""
        for situation in (f"{move}/{'passive' if self.group.passive else 'active'}", move):
            for rule in stopping(situation, self._nodes, Scene.of(self.article)):
                refuse_by(rule, self.article.book)

    def turned_verbs(self) -> list[Piece]:
        """The verb group in the other voice, agreeing with the new subject. A joined verb follows suit."""
        article = self.article
        verbs = agreeing(replace(self.group, passive=not self.group.passive), self.other.head, article)
        if self.joined:
            tag = next(piece.tag for piece in verbs if isinstance(piece, Form))
            text = inflect(self.joined.lemma, tag, article.book, article.british)
            verbs += [f" {self.verb.word_at(1)} ", Form(self.joined.span, tag, text)]
        return verbs

    @property
    def carried_particles(self) -> list[Piece]:
        return spaced(*([Ref(particle.span)] for particle in self.particles))

    @cached_property
    def _nodes(self) -> dict[str, Bound]:
        """docs/patterns.md lists them."""
        group, following = self.group, self.article.sentences[self.verb.sentence.index + 1 :][:1]
        front = unquoted(self.front)
        negative = [token for token in (*self.middle, *group.tokens) if token.lower in self.lists["scope.negative"]]
        parts: dict[str, Part] = {
            "verb": self.verb,
            "last_verb": self.last_verb,
            "group": group.tokens,
            "auxiliaries": group.auxiliaries,
            "negation": group.negation,
            "denial": group.negation or negative,
            "link": self.link,
            "wh": self.subject if self.is_relative else self.other if self.other_is_fronted else None,
            "by": self.other.head.head if group.passive else None,
            "last": self.last,
            "subject": self.subject,
            "other": self.other,
            "doer": self.doer,
            "undergoer": self.undergoer,
            "doer_front": _quantifiers(self.doer),
            "undergoer_front": _quantifiers(self.undergoer),
            "front": front,
            "opener": next((token for token in front if token.is_word and token.tag not in ("CC", "RB")), None),
            "middle": self.middle,
            "between": unquoted(self.between),
            "near": self.near,
            "tail": unquoted(self.tail),
            "rest": unquoted(self.rest),
            "comment": self.comment,
            "next_start": unquoted([token for sentence in following for token in sentence.tokens[:3]]),
        }
        return as_nodes(parts)

    @property
    def verb(self) -> Token:
        return self.group.verb

    @property
    def lists(self) -> dict[str, Words]:
        return self.article.book.lists

    @property
    def last_verb(self) -> Token:
        return self.joined or self.verb

    @property
    def doer(self) -> Phrase:
        return self.other if self.group.passive else self.subject

    @property
    def undergoer(self) -> Phrase:
        return self.subject if self.group.passive else self.other

    @property
    def in_headline(self) -> bool:
        return self.verb.sentence.in_headline

    @property
    def is_relative(self) -> bool:
        return self.subject.is_relative

    @property
    def other_is_fronted(self) -> bool:
        """ "the plan that the council approved", "the storm by which it was hit" """
        return self.other.head.index < self.verb.index

    @property
    def takes_two(self) -> bool:
        """Whether a second object or a verdict may follow the first: "gave him a book", "made him angry"."""
        return self.last_verb.lemma in self.article.book.lists["verb.two_complements"] or self.has_verdict

    @property
    def has_verdict(self) -> bool:
        """The parser often reads "found him guilty" as a clause without a verb."""
        return self.other.head.role is Role.SUBJECT

    @cached_property
    def last(self) -> Token:
        """The last word that a change of voice must move."""
        return max(self.last_verb, *self.particles, self.other.tokens[-1], key=lambda token: token.index)

    @cached_property
    def front(self) -> list[Token]:
        """The clause's own words before its subject, without any clause that it reports."""
        reported = (Role.COMPLEMENT_CLAUSE, Role.ASIDE)
        start = (self.link or self.subject.tokens[0]).index
        children = [child for child in self.verb.children if child.index < start and child.role not in reported]
        return [token for child in children for token in child.subtree() if token.index < start]

    @property
    def rest(self) -> list[Token]:
        """All that follows in the sentence."""
        return self.verb.sentence.tokens[self.last.index + 1 :]

    @cached_property
    def tail(self) -> list[Token]:
        """The part of the rest that is in this clause, or in one joined to it."""
        end = self.verb.subtree()[-1].index
        return [token for token in self.rest if token.index <= end]

    @cached_property
    def comment(self) -> Token | None:
        """The "saying" of "Holt rejected the plan, saying it cost too much"."""
        after, lists = self.rest[len(self.near) :], self.lists
        if len(after) < 3 or after[0].text != "," or after[1].tag != "VBG" or after[1].child(Role.CONJUNCT):
            return None
        verb, is_active = after[1], not (self.group.passive or self.other_is_fronted)
        is_link = verb.lemma in lists["verb.resulting"] or verb.lower in lists["voice.prepositional_participles"]
        is_deed = verb.head is self.last_verb and verb.child(Role.OBJECT) and can_act(self.subject.head, self.article)
        return verb if is_active and (verb.lemma in lists["verb.commenting"] or (is_deed and not is_link)) else None

    @cached_property
    def near(self) -> list[Token]:
        """The phrases that open the tail, up to the first comma or clause."""
        near: list[Token] = []
        inside = {self.verb, self.last_verb, *self.other.tokens}
        for token in self.tail:
            if near and token.index <= near[-1].index:
                continue
            top = next((word for word in (token, *token.ancestors()) if word.head in inside), token)
            phrase = phrase_of(top)
            if phrase and top is self.other.head.head:
                phrase = phrase_between(top, token.index, phrase.tokens[-1].index)
            if token.text in BREAKS or top.role in (Role.CONJUNCTION, Role.CONJUNCT, Role.PUNCTUATION) or not phrase:
                break
            if phrase.tokens[0] is not token or has_verb(phrase.tokens) or phrase.needs_closing_comma:
                break
            near += phrase.tokens
        return near


def _quantifiers(phrase: Phrase) -> list[Token]:
    words = [token for token in phrase.tokens if token.index <= phrase.head.index and not token.is_proper]
    return [*words, *phrase.head.children_as(Role.CONJUNCTION)]


def agreeing(group: VerbGroup, subject: Token, article: Article, lemma: str | None = None) -> list[Piece]:
    return required(build_group(group, number_of(subject, article), article, lemma), "agreement")


def carried(tokens: list[Token]) -> list[Piece]:
    return [Ref(span_of(tokens))] if tokens else []


def final_stop(end: Token) -> list[Piece]:
    """The stop of a closing "U.S." also ends the sentence, and must stay when the word moves."""
    return ["."] if end.text.endswith(".") and end.neighbor(1) is None else []


def group_of(verb: Token) -> VerbGroup:
    refuse_if(any(token.text == "?" and not token.quoted for token in verb.sentence.tokens), "question")
    refuse_if(not is_verb(verb.lemma) or verb.word_at(-1) == "-" or verb.word_at(1) == "-", "unclear")
    refuse_if(verb.tag in ("VBP", "VB") and known_lemma(verb.lower, "VBZ"), "unclear")
    return required(read_group(verb), "verb-group")


def link_of(clause: Clause, group: VerbGroup) -> Token | None:
    if clause.subject or clause.verb.role is not Role.CONJUNCT:
        return None
    link = required(group.tokens[0].neighbor(-1), "shared-subject")
    refuse_if(link.lower not in ("and", "but"), "shared-subject")
    return link


def _shared_subject(verb: Token, group: VerbGroup, article: Article) -> Phrase:
    """Only of a main clause with two predicates, each with its own tense."""
    first = required(verb.head, "unclear")
    first_group = required(read_group(first), "shared-subject")
    head = required(first.child(*SUBJECTS), "shared-subject")
    between = verb.sentence.tokens[first.index + 1 : verb.index]
    rivals = any(token.role in SUBJECTS and not token.quoted for token in between)
    # "which belonged to Orby and was sold by the port" may become "... and which the port sold".
    is_relative = first.role is Role.RELATIVE_CLAUSE and head.tag in RELATIVE_TAGS and group.passive
    refuse_if((first.head and not is_relative) or rivals or first_group.negation, "shared-subject")
    refuse_if(not stands_apart(first_group, group, article.book), "shared-subject")
    return whole_phrase(head, article)


def stands_apart(first: VerbGroup, second: VerbGroup, book: Rulebook) -> bool:
    """Whether the second of two predicates has its own tense, and lies under no "allegedly" of the first."""
    verb, lists = second.verb, book.lists
    if is_covered(first, book):
        return False
    if second.auxiliaries or (verb.tag == "VBZ" and first.auxiliaries):
        return True
    if not first.auxiliaries:
        return first.tense == second.tense
    # The "left" of "was hit by a car and left the road" cannot share the "was".
    takes_object = verb.child(Role.OBJECT) and verb.lemma not in lists["verb.two_complements"]
    is_active = verb.tag == "VBD" and bool(takes_object or verb.lemma in lists["verb.intransitive"])
    return is_active and first.passive and first.tense == "past" and not first.perfect


def is_covered(group: VerbGroup, book: Rulebook) -> bool:
    return any(token.lower in book.lists["voice.covering_adverbs"] for token in group.tokens)


def whole_phrase(head: Token | None, article: Article) -> Phrase:
    return required(extent(head, Scene.of(article)) if head else None, "unclear")


def subject_and_middle(clause: Clause, group: VerbGroup, article: Article) -> tuple[Phrase, list[Token]]:
    if link_of(clause, group):
        return _shared_subject(clause.verb, group, article), []
    head = required(clause.subject, "unclear")
    refuse_if(len(clause.verb.children_as(*SUBJECTS)) > 1, "unclear")
    refuse_if(head.index > group.tokens[0].index, "question")
    subject = whole_phrase(head, article)
    middle = clause.verb.sentence.tokens[subject.tokens[-1].index + 1 : group.tokens[0].index]
    if subject.needs_closing_comma and [token.text for token in middle[:1]] == [","]:
        middle = middle[1:]
    elif subject.needs_closing_comma:
        refuse_if(not is_time(subject.tokens[-1], article.book) and not subject.tokens[-1].is_proper, "unclear")
    refuse_if(middle and not _is_adverbial(middle, clause.verb, article), "unclear")
    return subject, middle


def _is_adverbial(tokens: list[Token], verb: Token, article: Article) -> bool:
    tops = [token for token in tokens if token.head is verb and token.is_word]
    return bool(tops) and all(
        top.tag == "RB"
        or f"{top.lower} {top.word_at(1)}" in article.book.lists["voice.asides"]
        or is_time(preposition_object(top) or top, article.book)
        for top in tops
    )
