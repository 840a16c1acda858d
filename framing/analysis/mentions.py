"""Mentions: chains of full names, short names, descriptions and pronouns, for people and for things."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from framing.analysis.actors import Actor, Mention, Naming
from framing.analysis.entities import Entities, Kind, Name
from framing.analysis.pronouns import Pronouns
from framing.parse.tree import SUBJECTS, Role, Sentence, Token, preposition_object, span_of
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import is_common_word

_DESCRIBING = (Role.COMPOUND, Role.ADJECTIVE)
_LONGEST_PERSONAL_NAME = 4
_MENTIONS_IN_MIND = 30
_EPITHET_REACH = 2
_OUTNUMBERS = 3


def initials(words: Sequence[str]) -> str:
    return "".join(word[0] for word in words if word[0].isupper()).lower()


class Mentions:
    """Names are gathered without regard to their order; descriptions and pronouns are read from the top down."""

    def __init__(self, sentences: Sequence[Sentence], entities: Entities, book: Rulebook) -> None:
        self.actors: list[Actor] = []
        self._book, self._lists, self._entities = book, book.lists, entities
        self._pronouns = Pronouns(sentences, self.actor_of, book)
        # A headline comes first but abbreviates, so it is read last.
        prose = (sentence for sentence in sentences if sentence.block.editable)
        self._sentences = sorted(prose, key=lambda sentence: sentence.in_headline)
        self._found: dict[Token, tuple[Actor, Mention]] = {}
        self._by_words: dict[tuple[str, ...], list[tuple[Actor, Naming]]] = defaultdict(list)
        self._by_description: dict[tuple[str, bool], list[Actor]] = defaultdict(list)
        self._recent: list[tuple[Actor, Mention]] = []
        names = [name for sentence in self._sentences for name in entities.names_in(sentence)]
        for name in sorted(names, key=lambda name: (name.sentence.styled, name.last.quoted, -len(name.words))):
            for part in self._known_parts(name) if name.sentence.styled else [name]:
                self._add_name(part)
        for actor in self.actors:
            self._settle_kind(actor)
        for sentence in self._sentences:
            self._read(sentence)
        for actor in self.actors:
            actor.mentions.sort(key=lambda mention: mention.head.start)
        self.actors.sort(key=lambda actor: actor.mentions[0].head.start)

    def actor_of(self, token: Token | None) -> Actor | None:
        """The actor that this word names, or heads a phrase for: "the botanist" in "the botanist, Ida Holt"."""
        found = self._entry(token) if token else None
        return found[0] if found else None

    def mention_of(self, token: Token) -> Mention | None:
        return found[1] if (found := self._entry(token)) else None

    def _entry(self, token: Token) -> tuple[Actor, Mention] | None:
        if token in self._found or not (appositive := token.child(Role.APPOSITIVE)):
            return self._found.get(token)
        return self._found.get(appositive)

    def adopt(self, name: str, nouns: list[Token]) -> Actor:
        """Count as an actor something that the user named as the target."""
        actor = self._new(name, Kind.THING, named=False)
        for noun in nouns:
            self._note(actor, Mention([noun], noun, Naming.DESCRIPTION))
        return actor

    def chain_of(self, noun: Token) -> list[Token]:
        """Every phrase that this noun heads, in the order of the text: "a ferry bill", "the bill"."""
        return self._things.get(noun.lemma, [])

    @cached_property
    def _things(self) -> dict[str, list[Token]]:
        chains: dict[str, list[Token]] = defaultdict(list)
        for sentence in self._sentences:
            for token in sentence.tokens if not sentence.in_headline else ():
                if token.is_noun and token.role is not Role.COMPOUND:
                    chains[token.lemma].append(token)
        return chains

    def _new(self, name: str, kind: Kind, named: bool) -> Actor:
        self.actors.append(Actor(name, kind, named))
        return self.actors[-1]

    def _note(self, actor: Actor, mention: Mention) -> None:
        actor.mentions.append(mention)
        self._found.update(dict.fromkeys(mention.tokens, (actor, mention)))

    def _known_parts(self, name: Name) -> list[Name]:
        """In Title Case a run of capitals may be several names and a verb, so the body's names are looked for in it."""
        parts, start = [], 0
        while start < len(name.words):
            ends = (end for end in range(len(name.words), start, -1) if self._by_words.get(name.words[start:end]))
            end = next(ends, 0)
            if end:
                title = [] if start else name.title
                parts.append(replace(name, title=title, proper=name.proper[start:end], words=name.words[start:end]))
            start = end or start + 1
        return parts if parts and " ".join(name.words) not in self._lists["name.never_clipped"] else [name]

    def _add_name(self, name: Name) -> None:
        roles = frozenset(self._roles(name))
        titles = self._book.maps["title.pronouns"]
        pronoun = next((titles[word] for word in sorted(roles) if word in titles), None)
        fitting = [pair for pair in self._bearers(name) if not (pronoun and pair[0].pronoun not in (None, pronoun))]
        # "Mayor Holt" is not "the mayor's daughter, Mia Holt".
        if offices := roles - self._lists["title.honorifics"] - self._lists["noun.kin"]:
            is_kin = {actor for actor, _ in fitting if actor.descriptions & self._lists["noun.kin"]}
            fitting = [
                (a, way) for a, way in fitting if a not in is_kin or way is Naming.FULL or offices & a.descriptions
            ]
        if fitting:
            # Of two who share a surname, it is the one that the story brought in first.
            actor, naming = min(fitting, key=lambda pair: (pair[1] is not Naming.FULL, pair[0].mentions[0].head.start))
        else:
            actor, naming = self._new(name.text, name.kind, named=True), Naming.FULL
            for words, way in self._short_forms(name):
                self._by_words[words].append((actor, way))
        if actor.kind is Kind.UNKNOWN:
            actor.kind = name.kind
        actor.pronoun = actor.pronoun or pronoun
        actor.descriptions |= roles
        roles -= self._lists["title.honorifics"]
        self._note(actor, Mention(name.tokens, name.head, naming, name, roles, len({pair[0] for pair in fitting}) < 2))

    def _bearers(self, name: Name) -> list[tuple[Actor, Naming]]:
        first, found = name.proper[0], self._by_words.get(name.words, [])
        is_acronym = first.text.isupper() and len(name.words) == 1
        before = first.neighbor(-2)
        if is_acronym and first.word_at(-1) == "(" and first.word_at(1) == ")" and before in self._found and not found:
            self._by_words[name.words].append((self._found[before][0], Naming.ACRONYM))
            return self._by_words[name.words]
        # "Wales" is not short for "New South Wales".
        is_place = first.word_at(-1) in self._lists["name.before_places"] and name.last.word_at(1) != "'s"
        allowed = {Naming.FULL} | ({Naming.ACRONYM} if is_acronym else set())
        if not (is_place and name.last.role is Role.PREPOSITION_OBJECT):
            allowed |= {Naming.SURNAME} if name.title else {Naming.SURNAME, Naming.CLIPPED}
        if name.guess is Kind.PLACE or name.kind is Kind.GROUP:
            allowed -= {Naming.CLIPPED}
        return [(actor, naming) for actor, naming in found if naming in allowed and not self._is_elder(name, actor)]

    def _is_elder(self, name: Name, actor: Actor) -> bool:
        """A "Mr. Holt" who comes before any "Peter Holt Jr." is more likely the father."""
        own, suffixes = actor.mentions[0], self._lists["name.suffixes"]
        is_earlier = name.head.start < own.head.start and not name.sentence.in_headline
        return is_earlier and name.words[-1] not in suffixes and own.name is not None and own.name.words[-1] in suffixes

    def _short_forms(self, name: Name) -> Iterator[tuple[tuple[str, ...], Naming]]:
        words, lists = name.words, self._lists
        yield words, Naming.FULL
        kind = name.guess if name.kind is Kind.UNKNOWN else name.kind
        if len(words) == 1 or kind is Kind.GROUP or (name.last.quoted and kind is not Kind.PERSON):
            return
        own = tuple(word for word in words if word not in lists["name.suffixes"]) or words
        may_be_person = kind is Kind.PERSON or (name.kind is Kind.UNKNOWN and name.tokens[0].word_at(-1) != "the")
        if may_be_person and len(own) <= _LONGEST_PERSONAL_NAME + 2 * own.count("-") and "&" not in own:
            if len(own) > 2 and own == words:
                yield (own[0], own[-1]), Naming.FULL
            if kind is not Kind.PLACE:
                yield from ((own[at:], Naming.SURNAME) for at in range(1, len(own)))
        if kind is Kind.PERSON:
            return
        yield (initials([token.text for token in name.proper]),), Naming.ACRONYM
        if kind is Kind.ORGANIZATION and self._entities.is_body_word(name.last):
            yield from (
                (words[at:], Naming.CLIPPED)
                for at in range(1, len(words))
                if " ".join(words) not in lists["name.never_clipped"]
            )
        for end in range(1, len(words)) if kind not in (Kind.PLACE, Kind.THING) else ():
            if end > 1 or not (words[0] in lists["proper_adjectives"] or is_common_word(words[0])):
                yield words[:end], Naming.CLIPPED

    def _roles(self, name: Name) -> Iterator[str]:
        head, before = name.head, name.tokens[0].neighbor(-1)
        nouns = [*filter(self._entities.is_title, name.title), before if before and before.tag == "NN" else None]
        nouns.append(head.head if head.role is Role.APPOSITIVE and head.head and head.head.tag == "NN" else None)
        for appositive in head.children_as(Role.APPOSITIVE):
            nouns += [noun for noun in appositive.conjuncts() if noun.tag == "NN"]
        for noun in filter(None, nouns):
            word = noun.lemma.rstrip(".")
            # In "company Director Ida Holt", she is not the company.
            is_body = word in self._lists["noun.organization"] and not name.title
            if noun in name.title or word in self._lists["noun.person"] or is_body:
                yield from self._book.maps["title.spelled_out"].get(word, word).split()

    def _settle_kind(self, actor: Actor) -> None:
        names = [mention.name for mention in actor.mentions if mention.name]
        if actor.kind is Kind.UNKNOWN and actor.descriptions:
            actor.kind = Kind.ORGANIZATION if actor.descriptions <= self._lists["noun.organization"] else Kind.PERSON
        if actor.kind is Kind.UNKNOWN:
            actor.kind = next((name.guess for name in names if name.guess is not Kind.UNKNOWN), Kind.UNKNOWN)
            if any(m.naming is Naming.SURNAME and m.head.role is Role.SUBJECT for m in actor.mentions):
                actor.kind = Kind.PERSON
            elif actor.kind is Kind.UNKNOWN and actor.name.isupper():
                actor.kind = Kind.ORGANIZATION
        if actor.kind is Kind.ORGANIZATION:
            actor.descriptions |= {word for word in names[0].words if word in self._lists["noun.organization"]}

    def _read(self, sentence: Sentence) -> None:
        if sentence.in_headline:
            self._recent = []
        for token in sentence.tokens:
            if token not in self._found:
                if token.is_noun:
                    self._add_description(token)
                elif token.tag in ("PRP", "PRP$") and not token.quoted:
                    self._add_pronoun(token)
            if (found := self._found.get(token)) and found[1].head is token:
                self._recent.append(found)
                for description in sorted(found[0].descriptions):
                    bearers = self._by_description[description, found[0].kind is Kind.GROUP]
                    bearers[:] = [*(actor for actor in bearers[-3:] if actor is not found[0]), found[0]]

    def _add_description(self, noun: Token) -> None:
        lists, plural = self._lists, noun.tag in ("NNS", "NNPS")
        lemma = noun.lemma.removesuffix("s") if noun.tag == "NNPS" else noun.lemma
        is_body = lemma in lists["noun.organization"]
        appositive, following = noun.child(Role.APPOSITIVE), noun.neighbor(1)
        if not (is_body or lemma in lists["noun.person"]) or noun.role in (
            *_DESCRIBING,
            Role.APPOSITIVE,
            Role.PREDICATE,
        ):
            return
        if not plural and ((appositive and appositive.is_proper) or (following in self._found and following.is_proper)):
            return
        if not plural and not is_body and (holder := self._holder_of(noun)):
            holder.descriptions.add(lemma)
            self._note(holder, Mention([noun], noun, Naming.DESCRIPTION))
            return
        tokens = _with_modifiers(noun)
        determiner = noun.child(Role.DETERMINER)
        definite = determiner is not None and determiner.lower in lists["definite_determiners"]
        # "The only court above it" and "the other judge" are not the one just named.
        definite = definite and not any(child.lower in lists["noun.picking_another"] for child in noun.children)
        known = (
            self._by_description[lemma, plural] if definite or not (determiner or noun.child(Role.POSSESSOR)) else []
        )
        sure = len(known) < 2
        # "The president" is the story's own, though a union's has spoken since.
        if not sure and lemma in lists["noun.sole_offices"] and noun.children == [determiner]:
            *_, second, first = sorted(known, key=lambda actor: len(actor.mentions))
            if len(first.mentions) >= _OUTNUMBERS * len(second.mentions):
                known, sure = [first], True
        if not known and definite and not plural and lemma in lists["any_body"]:
            recent = self._recent[-_MENTIONS_IN_MIND:]
            known = [a for a, m in recent if a.kind in (Kind.ORGANIZATION, Kind.UNKNOWN) and m.top.role in SUBJECTS]
            sure = len(set(known)) < 2
        if not known and definite and not plural and self._is_epithet(noun):
            named = (pair for pair in self._recent[-_MENTIONS_IN_MIND:] if pair[0].named and not pair[1].head.quoted)
            people = [(a, m) for a, m in named if a.kind is Kind.PERSON and m.top.role in SUBJECTS]
            known = [a for a, m in people if 0 < noun.sentence.index - m.head.sentence.index <= _EPITHET_REACH]
            sure = len(set(known)) < 2
        # "The company" is the last body named, if it is any for sure.
        if known and lemma in lists["any_body"] and not plural:
            bodies = (a for a, m in reversed(self._recent) if m.name and a.kind in (Kind.ORGANIZATION, Kind.UNKNOWN))
            sure = sure and next(bodies, known[-1]) is known[-1]
        kind = Kind.GROUP if plural else Kind.ORGANIZATION if is_body else Kind.PERSON
        actor = known[-1] if known else self._new(noun.sentence.text_of(span_of(tokens)), kind, named=False)
        actor.descriptions.add(lemma)
        self._note(actor, Mention([t for t in tokens if t not in self._found], noun, Naming.DESCRIPTION, sure=sure))

    def _holder_of(self, post: Token) -> Actor | None:
        """In "the chairman of Norvik, Ida Holt,", the parser may hang her name on the firm's."""
        link = post.child(Role.PREPOSITION)
        body = preposition_object(link) if link else None
        name = body.child(Role.APPOSITIVE) if body and body.lemma not in self._lists["noun.person"] else None
        holder, owner = (self._found[word][0] if word in self._found else None for word in (name, body))
        is_person = holder and (holder.kind is Kind.PERSON or (holder.kind is Kind.UNKNOWN and " " in holder.name))
        return holder if is_person and not (owner and owner.kind is Kind.PERSON) else None

    def _is_epithet(self, noun: Token) -> bool:
        """ "The tycoon" is another word for somebody just named, and "the candidate who lost" need not be."""
        is_open = noun.child(Role.PREPOSITION) is None and noun.word_at(1) not in ("who", "that", "to")
        return noun.lemma in self._lists["noun.epithets"] and noun.role in SUBJECTS and is_open and not noun.quoted

    def _add_pronoun(self, pronoun: Token) -> None:
        if found := self._pronouns.resolve(pronoun, self._recent[-_MENTIONS_IN_MIND:]):
            (actor, sure), referent = found, self._book.maps["pronoun.referent"][pronoun.lower]
            if referent in ("he", "she") and sure:
                actor.pronoun, actor.kind = referent, Kind.PERSON
            self._note(actor, Mention([pronoun], pronoun, Naming.PRONOUN, sure=sure))


def _with_modifiers(noun: Token) -> list[Token]:
    start, tokens = noun.index, noun.sentence.tokens
    while start and noun in (before := tokens[start - 1]).ancestors() and before.role in _DESCRIBING:
        start -= 1
    while start < noun.index and (tokens[start].word_at(-1) == "-" or not tokens[start].is_word):
        start += 1
    return tokens[start : noun.index + 1]
