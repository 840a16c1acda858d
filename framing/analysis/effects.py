"""Effects: for each clause, what is good or bad for each actor in it."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from framing.analysis.actors import Actor
from framing.analysis.clauses import clause_of, is_hedged, is_negated, phrasal_forms, understood_subject
from framing.analysis.holders import objects_after
from framing.analysis.valence import Valenced, find_valenced, valenced_at
from framing.parse.tree import SUBJECTS, Role, Sentence, Token
from framing.rulebook.model import Rulebook

if TYPE_CHECKING:
    from framing.analysis.article import Article

# A table of the settings, and a key in it.
Weight = tuple[str, str]
# A phrase, and the weights whose product is what a word means for it.
Stake = tuple[Token | None, list[Weight]]
_MODIFYING = (Role.ADJECTIVE, Role.COMPOUND, Role.ADVERB, Role.ADVERBIAL_NOUN)
_ACTS = (Role.OPEN_CLAUSE, Role.COMPLEMENT_CLAUSE, Role.PREPOSITION_CLAUSE)


class Effect(NamedTuple):
    # None for a word's tone, which colours whoever is near.
    actor: Actor | None
    value: float
    token: Token
    words: str
    # `value` is their product.
    weights: tuple[Weight, ...]
    # Who does it to the actor, or says it.
    source: Actor | None = None

    @property
    def reason(self) -> str:
        (table, part), *rest = (weight for weight in self.weights if weight[0] != "stance.strength")
        notes = [f"{table.rpartition('.')[2]}, {part}", *(key for name, key in rest if name != "stance.distance")]
        return f'"{self.words}" ({"; ".join(notes).replace("_", " ")})'


def product(weights: list[Weight] | tuple[Weight, ...], book: Rulebook) -> float:
    """A class has no value for a part that it leaves out, and a word is as strong as its class unless listed."""
    return math.prod(book.settings[table].get(key, table == "stance.strength") for table, key in weights)


def is_blameworthy(verb: Token, book: Rulebook) -> bool:
    """Whether its doer would rather not be seen doing it: "misled investors", "cut 400 jobs", "caused the spill"."""
    clause, act = clause_of(verb), valenced_at(verb, book)
    if clause.negation:
        return False
    thing = valenced_at(clause.undergoer, book) if clause.undergoer else None
    if thing and (shift := _shift(verb, book)) and (worth := product([(thing.listing.table, "worth")], book)):
        return (worth < 0) == (shift == "raised")
    return not book.lists["stance.blameworthy"].isdisjoint([act.listing.word] if act else phrasal_forms(verb))


def _shift(word: Token, book: Rulebook) -> str | None:
    forms = phrasal_forms(word)
    is_less = not book.lists["stance.reducing"].isdisjoint(forms)
    return "reduced" if is_less else None if book.lists["stance.raising"].isdisjoint(forms) else "raised"


def _is_spent(word: Token, tones: dict[Token, float]) -> bool:
    """Some words mean nothing by themselves: "*sharply* criticized", "*strong* criticism", "*attracted* ridicule"."""
    if word.head in tones and word.role in (Role.ADVERB, Role.NEGATION):
        return word.role is Role.NEGATION or not tones[word] < 0 < tones[word.head]
    judged = word.head if word.role in _MODIFYING else word.child(Role.OBJECT)
    return tones[word] > 0 and judged is not None and tones.get(judged, 0) < 0


class Effects:
    def __init__(self, article: "Article") -> None:
        self._article, self._book, self._lists = article, article.book, article.book.lists
        self._found: dict[Sentence, list[Effect]] = {}

    def __call__(self, sentence: Sentence) -> list[Effect]:
        return [effect for effect in self.with_tones(sentence) if effect.actor]

    def with_tones(self, sentence: Sentence) -> list[Effect]:
        if sentence not in self._found:
            words = find_valenced(sentence, self._names(sentence), self._book)
            shifters = {word.head: self._shifter(word) for word in words}
            tones = {word.head: product([(word.listing.table, "tone")], self._book) for word in words}
            alive = [word for word in words if word.head not in shifters.values() and not _is_spent(word.head, tones)]
            bad = {word.head for word in alive if tones[word.head] < 0}
            self._found[sentence] = [e for word in alive for e in self._effects(word, shifters[word.head], bad)]
        return self._found[sentence]

    def _names(self, sentence: Sentence) -> set[Token]:
        """In Title Case, only those that the body has too. A headline's "Senate Hopeful" is as good as a name."""
        article = self._article
        named = {token for name in article.entities.names_in(sentence) for token in name.proper}
        if sentence.styled:
            named = {t for t in named if (a := article.actor_of(t)) and not a.introduction.head.sentence.styled}
        return named | {token for token in sentence.tokens if token in article.holders.headliners and token.is_word}

    def _effects(self, word: Valenced, shifter: Token | None, bad: set[Token]) -> Iterator[Effect]:
        head, table, holders = word.head, word.listing.table, self._article.holders
        tone, doer = [(table, "tone")], None
        if shifter:
            worth = (table, "worth")
            tone = [worth, (self._sign([worth]), _shift(shifter, self._book) or "")]
            stakes = self._shifted(head, shifter, tone)
        elif word.listing.pos == "verb":
            doer, undergoers = self._parts(word)
            stakes = [(doer, [(table, "doer")]), *((noun, [(table, "undergoer")]) for noun in undergoers)]
        else:
            stakes = self._bearers(word)
            doer = next((phrase for phrase, weights in stakes if weights[0][1] == "owner"), None)
        words = " ".join(token.text for token in sorted({*word.tokens, shifter or head}, key=lambda t: t.index))
        moods, speaker = self._moods(shifter or head, word.tokens), holders.speaker(head)
        depth = ["under_bad_word"] * (not shifter and not bad.isdisjoint(head.ancestors()))

        def effect(actor: Actor | None, weights: list[Weight], source: Actor | None) -> Effect:
            sign = self._sign(weights)
            said = [f"said_by_{'self' if actor is speaker else 'other'}"] if actor and speaker else []
            keys = [key for key in moods + said + depth * bool(actor) if key in self._book.settings[sign]]
            weights = [*weights, *((sign, key) for key in keys), ("stance.strength", word.listing.word)]
            return Effect(actor, product(weights, self._book), head, words, tuple(weights), source)

        yield effect(None, tone, speaker)
        reached = set()
        for phrase, weights in (stake for stake in stakes if product(stake[1], self._book)):
            for actor in (actor for actor in holders.of(phrase) if actor not in reached):
                reached.add(actor)
                yield effect(actor, weights, (holders.first(doer) if phrase is not doer else None) or speaker)

    def _sign(self, weights: list[Weight]) -> str:
        return "stance.good" if product(weights, self._book) > 0 else "stance.bad"

    def _moods(self, head: Token, tokens: list[Token]) -> list[str]:
        lists, path = self._lists, [head, *head.ancestors()]
        verb = next((token for token in path if token.is_verb), head)
        if head.sentence.text.endswith("?") or any(c.lower in lists["stance.conditions"] for c in verb.children):
            return ["supposed"]
        above = head.head.head if head.role is Role.PREPOSITION_CLAUSE and head.head else head.head
        stopped = head.role in _ACTS and above is not None and above.lemma in lists["stance.stopping"]
        not_only = any(t.lower in lists["stance.only"] and t.word_at(-1) in ("not", "n't") for t in verb.children)
        # "Won nothing", "less popular"
        is_void = any(child.lower in lists["stance.voiding"] for token in tokens for child in token.children)
        if stopped != ((is_void or is_negated(head, self._book)) and not not_only):
            return ["negated"]
        if not not_only and any(token.child(Role.NEGATION) for token in path[1:]):
            return ["under_negation"]
        return ["hedged"] if is_hedged(verb, self._book) else []

    def _parts(self, word: Valenced) -> tuple[Token | None, list[Token]]:
        """The doer and the undergoers of a verb."""
        verb, clause = word.head, clause_of(word.head)
        is_transitive = product([(word.listing.table, "undergoer")], self._book) != 0
        if verb.role in _MODIFYING and verb.head and verb.head.is_noun:
            return (None, [verb.head]) if is_transitive and verb.tag != "VBG" else (verb.head, [])
        aimed = self._lists["stance.aimed_prepositions"] | {token.lower for token in word.tokens[1:]}
        undergoers = [clause.undergoer] if clause.undergoer and clause.undergoer not in word.tokens else []
        undergoers += verb.children_as(Role.INDIRECT_OBJECT)
        undergoers = undergoers or [noun for token in word.tokens for noun in objects_after(token, aimed)][:1]
        if not verb.sentence.in_headline:
            return clause.doer, undergoers
        # A headline's tree is weak, and its word order plain.
        actors = [token for token in verb.sentence.tokens if self._article.holders.meant(token)]
        before, after = [t for t in actors if t.index < verb.index][-1:], [t for t in actors if t.index > verb.index]
        # "Holt Challenged on Budget": its active verbs are in the present.
        if verb.lower.endswith("ed") and is_transitive and not verb.child(Role.OBJECT, Role.AUXILIARY):
            return clause.agent, verb.children_as(*SUBJECTS) or before
        if verb.is_verb and (clause.subject or clause.passive):
            return clause.doer, undergoers
        return (verb.is_verb and clause.doer) or next(iter(before), None), undergoers or after[:1]

    def _top(self, noun: Token) -> Token:
        """The word that ties a noun's phrase to its clause."""
        while above := noun.head:
            if noun.role is Role.CONJUNCT and not above.is_verb:
                noun = above
            elif above.lower == "of" and above.head and above.head.lemma in self._lists["stance.transparent"]:
                noun = above.head
            elif noun.role is Role.COMPOUND and above.lemma in self._lists["stance.transparent"]:
                noun = above
            else:
                break
        return noun

    def _shifter(self, word: Valenced) -> Token | None:
        """The word that makes more or less of this thing: "cut" in "cut delays", "lower" in "lower fares"."""
        if word.listing.pos != "noun" or "worth" not in self._book.settings[word.listing.table]:
            return None
        top = self._top(word.head)
        above, candidates = top.head, word.head.children_as(Role.ADJECTIVE)
        if above and top.role in (Role.OBJECT, Role.PASSIVE_SUBJECT, Role.COMPOUND):
            candidates.insert(0, above)
        elif above and top.role is Role.SUBJECT and not above.child(Role.OBJECT):
            candidates.append(above.child(Role.PREDICATE) or above)
        elif above and above.head and f"{above.head.lemma} {above.lower}" in self._lists["stance.shifting"]:
            candidates.append(above.head)
        # To deny a charge makes it no less.
        others = (t for t in candidates if t not in word.tokens and t.lemma not in self._lists["stance.answering"])
        return next((token for token in others if _shift(token, self._book)), None)

    def _shifted(self, noun: Token, shifter: Token, weights: list[Weight]) -> list[Stake]:
        """More or less of a thing is news for whoever has it, and for whoever brings it about."""
        links = self._lists["stance.object_prepositions"] | self._lists["stance.aimed_prepositions"]
        owners = noun.children_as(Role.POSSESSOR, Role.COMPOUND) + objects_after(noun, links)
        stakes: list[Stake] = [(owner, weights) for owner in owners]
        if shifter.is_verb and shifter.role not in _MODIFYING:
            return [*stakes, (clause_of(shifter).doer, weights)]
        return stakes + self._carried(noun if shifter.head is noun else shifter, weights, weights)

    def _bearers(self, word: Valenced) -> list[Stake]:
        """For a noun or a quality: its owner, its object, and those whom the clause ties it to."""
        head, table, lists, holders = word.head, word.listing.table, self._lists, self._article.holders
        owner, received = [(table, "owner")], [(table, "object")]
        last = word.tokens[-1]
        stakes: list[Stake] = [(noun, received) for noun in objects_after(head, lists["stance.object_prepositions"])]
        stakes += [(noun, [(table, "against")]) for noun in objects_after(head, lists["stance.aimed_prepositions"])]
        if last.role is Role.PREPOSITION:
            stakes.append((last.child(Role.PREPOSITION_OBJECT), received))
        owners = head.children_as(Role.POSSESSOR) + objects_after(head, lists["stance.source_prepositions"])
        stakes += [(noun, owner) for noun in owners + head.children_as(Role.COMPOUND) if noun not in word.tokens]
        if word.listing.pos != "noun":
            # A quality is borne by the nearest noun or verb above it.
            while head.head and (head.role is Role.CONJUNCT or head.role in _MODIFYING) and not head.head.is_verb:
                if (head := head.head).is_noun and holders.of(head):
                    return [*stakes, (head, owner)]
            if head is word.head and head.is_noun and self._article.actor_of(head):
                stakes.append((head, owner))
            received = owner
        if received is owner and head.child(Role.POSSESSOR):
            return stakes
        return stakes + self._carried(head, [] if owners else owner, received)

    def _carried(self, word: Token, owned: list[Weight], received: list[Weight]) -> list[Stake]:
        """Whom the clause gives a thing to, as its owner or at its receiving end."""
        top, lists = self._top(word), self._lists
        above = top.head
        link = above if above and top.role is Role.PREPOSITION_OBJECT else None
        above = link.head if link else above
        if above is None or (link and link.lower in lists["stance.setting_prepositions"]):
            return []
        phrase, lemmas = understood_subject(above), {above.lemma, link and link.lemma}
        if top.role not in SUBJECTS and not lists["stance.receiving"].isdisjoint(lemmas):
            return [(phrase, received)]
        undergoer = clause_of(above).undergoer if above.is_verb else None
        # Whoever praises or blames is not the one that the words describe.
        act = valenced_at(above, self._book) if above.is_verb else None
        if (act and act.listing.table in lists["stance.judging"]) or above.lemma in lists["verb.labeling"]:
            phrase = undergoer if link or top.role is not Role.OBJECT else None
        if top.role in (Role.OBJECT_PREDICATE, Role.COMPLEMENT_CLAUSE):
            phrase = top.child(Role.SUBJECT) or undergoer or phrase
        elif top.role is Role.APPOSITIVE or not above.is_verb:
            phrase = above
        elif top.role in SUBJECTS or (link and undergoer and link.lower in lists["stance.verdict_prepositions"]):
            phrase = undergoer
        elif link or top.role is Role.OBJECT:
            if receiver := above.child(Role.INDIRECT_OBJECT):
                return [(receiver, received)]
            if not link and act and act.listing.word in lists["sides.takes_anothers"]:
                return []
        is_detour = link or top.role is Role.OBJECT
        return [(phrase, owned + [("stance.reach", "detour")] * bool(is_detour))] if owned else []
