"""Who is in the article: names, their short forms and acronyms, descriptions and pronouns, gathered by actor."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from framing.analysis.entities import Capitals, find_names
from framing.document.model import Span
from framing.parse.tree import Role, Sentence, Token, span_of
from framing.rulebook.model import Rulebook

_SUBJECTS = (Role.SUBJECT, Role.PASSIVE_SUBJECT)
_DESCRIBING = (Role.COMPOUND, Role.ADJECTIVE)


class Kind(StrEnum):
    PERSON = auto()
    ORGANIZATION = auto()
    GROUP = auto()
    # A name that nothing in the article explains: a firm, a place or a thing.
    NAME = auto()


class Naming(StrEnum):
    FULL = auto()
    SHORT = auto()
    ACRONYM = auto()
    DESCRIPTION = auto()
    PRONOUN = auto()


@dataclass(eq=False, slots=True)
class Mention:
    # A name's tokens include the capitalised title before it.
    tokens: list[Token]
    head: Token
    naming: Naming

    @property
    def span(self) -> Span:
        return span_of(self.tokens)


@dataclass(eq=False, slots=True)
class Actor:
    name: str
    kind: Kind
    named: bool
    mentions: list[Mention] = field(default_factory=list, repr=False)
    # Lemmas of the nouns that say what the actor is: "minister", "company", "critic".
    descriptions: set[str] = field(default_factory=set)


def find_actors(sentences: Sequence[Sentence], capitals: Capitals, book: Rulebook) -> list[Actor]:
    cast = _Cast(book)
    # A headline comes first but abbreviates, so it is read last.
    for sentence in sorted(sentences, key=lambda sentence: sentence.block.kind == "headline"):
        names = {run[0]: run for run in find_names(sentence, capitals, book)}
        resume = 0
        for token in sentence.tokens:
            if token in names:
                cast.add_name(names[token])
                resume = names[token][-1].index + 1
            elif token.index >= resume and token.is_noun:
                cast.add_description(token)
            elif token.tag in ("PRP", "PRP$") and not token.quoted:
                cast.add_pronoun(token)
    for actor in cast.actors:
        actor.mentions.sort(key=lambda mention: mention.head.start)
    return cast.actors


def initials(words: Sequence[str]) -> str:
    return "".join(word[0] for word in words if word[0].isupper()).lower()


def _head_of(tokens: list[Token]) -> Token:
    outward = [token for token in tokens if token.head not in tokens]
    return next((token for token in reversed(outward) if token.role not in _DESCRIBING), outward[-1])


class _Cast:
    """Reads mentions in order, and gives each to an earlier actor or to a new one."""

    def __init__(self, book: Rulebook) -> None:
        self.actors: list[Actor] = []
        self._lists = book.lists
        self._by_name: dict[str, Actor] = {}
        self._by_description: dict[tuple[str, bool], Actor] = {}
        self._last_subject: dict[Kind, Actor] = {}
        self._previous: tuple[Actor, Mention] | None = None

    def add_name(self, run: list[Token]) -> None:
        head = _head_of(run)
        title, name = self._split_title(run)
        if title and self._is_body(title[:-1]):
            self.add_name(title[:-1])
            run = run[len(title) - 1 :]
        text = head.sentence.text_of(span_of(name))
        key = text.lower().replace(".", "")
        descriptions = {token.lower for token in title[-1:]} | self._nouns_describing(run, head)
        actor = self._by_name.get(key) or self._bracketed_owner(run)
        is_acronym = text.isupper() and len(name) == 1
        if actor is None:
            actor = self._new(text, self._kind_of(name, descriptions), named=True)
        elif actor.kind is Kind.NAME:
            actor.kind = self._kind_of(name, descriptions)
        actor.descriptions |= descriptions
        self._by_name[key] = actor
        self._learn_short_forms(actor, name)
        naming = Naming.FULL if text == actor.name else Naming.ACRONYM if is_acronym else Naming.SHORT
        self._note(actor, Mention(run, head if head in run else name[-1], naming))

    def add_description(self, noun: Token) -> None:
        is_body = noun.lemma in self._lists["noun.organization"]
        if not (is_body or noun.lemma in self._lists["noun.person"]) or noun.role in _DESCRIBING:
            return
        appositive = noun.child(Role.APPOSITIVE)
        if noun.role in (Role.APPOSITIVE, Role.PREDICATE) or (appositive and appositive.is_proper):
            return
        tokens = self._with_modifiers(noun)
        plural = noun.tag == "NNS"
        determiner = noun.child(Role.DETERMINER)
        definite = determiner is not None and determiner.lower in self._lists["definite_determiners"]
        actor = self._by_description.get((noun.lemma, plural))
        if actor is None and definite and not plural and len(tokens) == 1 and noun.lemma in self._lists["any_body"]:
            actor = self._last_subject.get(Kind.ORGANIZATION) or self._last_subject.get(Kind.NAME)
        if actor is None or (determiner is not None and not definite and not plural):
            kind = Kind.GROUP if plural else Kind.ORGANIZATION if is_body else Kind.PERSON
            words = noun.sentence.text_of(span_of(tokens))
            actor = self._new(words, kind, named=False)
        actor.descriptions.add(noun.lemma)
        self._by_description[noun.lemma, plural] = actor
        self._note(actor, Mention(tokens, noun, Naming.DESCRIPTION))

    def add_pronoun(self, pronoun: Token) -> None:
        if pronoun.lower in self._lists["pronoun.person"]:
            actor = self._latest(Kind.PERSON, Kind.NAME)
            if actor and actor.kind is Kind.NAME and " " in actor.name:
                actor.kind = Kind.PERSON
            elif actor and actor.kind is Kind.NAME:
                actor = self._latest(Kind.PERSON) or actor
        elif pronoun.lower in self._lists["pronoun.group"]:
            actor = self._latest(Kind.GROUP)
        elif pronoun.lower in self._lists["pronoun.body"]:
            actor = self._latest(Kind.ORGANIZATION, Kind.NAME)
            # "It" mostly stands for a thing; it is a body when that body is the sentence's subject, or when it speaks.
            speaks = pronoun.head is not None and pronoun.head.lemma in self._lists["verb.speech"]
            if actor and not speaks and actor.mentions[-1].head.sentence is not pronoun.sentence:
                actor = None
        else:
            return
        if actor:
            self._note(actor, Mention([pronoun], pronoun, Naming.PRONOUN))

    def _latest(self, *kinds: Kind) -> Actor | None:
        # The dictionary is kept in order of recency.
        return next((actor for actor in reversed(self._last_subject.values()) if actor.kind in kinds), None)

    def _new(self, name: str, kind: Kind, named: bool) -> Actor:
        self.actors.append(Actor(name, kind, named))
        return self.actors[-1]

    def _note(self, actor: Actor, mention: Mention) -> None:
        actor.mentions.append(mention)
        self._previous = actor, mention
        head = mention.head
        if head.role is Role.APPOSITIVE and head.head and not head.head.is_proper:
            head = head.head
        first_of_kind = actor.kind is Kind.PERSON and actor.kind not in self._last_subject
        if (head.role in _SUBJECTS or first_of_kind) and not head.quoted:
            self._last_subject.pop(actor.kind, None)
            self._last_subject[actor.kind] = actor

    def _split_title(self, run: list[Token]) -> tuple[list[Token], list[Token]]:
        if not self._is_body(run[-1:]):
            for index in range(len(run) - 2, -1, -1):
                if self._is_title(run[index]) and run[index + 1].text[0].isupper():
                    return run[: index + 1], run[index + 1 :]
        return [], run

    def _is_title(self, token: Token) -> bool:
        word = token.lower.rstrip(".")
        is_title = word in self._lists["noun.person"] or word in self._lists["abbreviation.titles"]
        return is_title and word not in self._lists["name.not_titles"]

    def _is_body(self, tokens: list[Token]) -> bool:
        return bool(tokens) and any(
            tokens[-1].lower.rstrip(".") in self._lists[name]
            for name in ("noun.organization", "name.organization_words")
        )

    def _nouns_describing(self, run: list[Token], head: Token) -> set[str]:
        nouns = [run[0].neighbor(-1), head.head if head.role is Role.APPOSITIVE else None]
        for appositive in head.children_as(Role.APPOSITIVE):
            nouns += [appositive, *appositive.children_as(Role.CONJUNCT)]
        known = (self._lists["noun.person"], self._lists["noun.organization"])
        return {noun.lemma for noun in nouns if noun and noun.is_noun and any(noun.lemma in words for words in known)}

    def _kind_of(self, name: list[Token], descriptions: set[str]) -> Kind:
        if any(self._is_body([token]) for token in name):
            return Kind.ORGANIZATION
        if descriptions & self._lists["noun.organization"] or (name[0].text.isupper() and len(name) == 1):
            return Kind.ORGANIZATION
        return Kind.PERSON if descriptions or self._is_title(name[-1]) else Kind.NAME

    def _bracketed_owner(self, run: list[Token]) -> Actor | None:
        """The actor whose name stands just before "(ACRONYM)"."""
        if self._previous and len(run) == 1 and run[0].text.isupper() and run[0].word_at(-1) == "(":
            actor, mention = self._previous
            if mention.tokens[-1] is run[0].neighbor(-2):
                return actor
        return None

    def _learn_short_forms(self, actor: Actor, name: list[Token]) -> None:
        words = [token.lower for token in name]
        forms = []
        if len(name) > 1 and actor.kind is not Kind.ORGANIZATION:
            forms += [words[-1], " ".join(words[-2:]), f"{words[0]} {words[-1]}"]
        if len(name) > 1 and actor.kind is not Kind.PERSON:
            forms += [" ".join(words[:length]) for length in range(1, len(words))]
            forms += [initials([token.text for token in name]), words[-1]]
        for form in forms:
            if form not in self._lists["proper_adjectives"]:
                self._by_name.setdefault(form, actor)
        bodies = {word for word in words if word in self._lists["noun.organization"]}
        for description in sorted(actor.descriptions | bodies):
            self._by_description[description, False] = actor

    @staticmethod
    def _with_modifiers(noun: Token) -> list[Token]:
        start = noun.index
        tokens = noun.sentence.tokens
        while start and tokens[start - 1].role in _DESCRIBING and noun in tokens[start - 1].ancestors():
            start -= 1
        return tokens[start : noun.index + 1]
