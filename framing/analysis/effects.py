"""Effects: for each clause, what is good or bad for each actor in it."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from framing.analysis.clauses import clause_of, is_hedged, is_negated, phrasal_forms, understood_subject
from framing.analysis.holders import objects_after
from framing.analysis.mentions import Actor
from framing.analysis.valence import Valenced, find_valenced, valenced_at
from framing.document.model import BlockKind
from framing.parse.tree import SUBJECTS, Role, Sentence, Token, span_of
from framing.rulebook.model import Rulebook

if TYPE_CHECKING:
    from framing.analysis.article import Article

# A table of the settings, and a key in it.
Weight = tuple[str, str]
# A phrase, and the weights whose product is what a word means for it.
Stake = tuple[Token | None, list[Weight]]
_MODIFYING = (Role.ADJECTIVE, Role.COMPOUND, Role.ADVERB, Role.ADVERBIAL_NOUN)
_SUBORDINATE = (Role.OPEN_CLAUSE, Role.ADVERBIAL_CLAUSE, Role.PREPOSITION_CLAUSE)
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
        return True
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
            named = {token for name in self._article.entities.names_in(sentence) for token in name.proper}
            words = find_valenced(sentence, set() if sentence.styled else named, self._book)
            shifters = {word.head: self._shifter(word) for word in words}
            tones = {word.head: product([(word.listing.table, "tone")], self._book) for word in words}
            alive = [word for word in words if word.head not in shifters.values() and not _is_spent(word.head, tones)]
            bad = {word.head for word in alive if tones[word.head] < 0}
            self._found[sentence] = [e for word in alive for e in self._effects(word, shifters[word.head], bad)]
        return self._found[sentence]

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
        told = sorted({*word.tokens, shifter or head}, key=lambda token: token.index)
        words = head.sentence.text_of(span_of(told)) if len(told) < 2 else " ".join(token.text for token in told)
        moods, speaker = self._moods(shifter or head), holders.speaker(head)
        path = [head, *head.ancestors()]
        depth = ["subordinate"] * any(t.role in _SUBORDINATE for t in path)
        depth += ["under_bad_word"] * (not shifter and not bad.isdisjoint(path[1:]))

        def effect(actor: Actor | None, weights: list[Weight], source: Actor | None) -> Effect:
            sign = self._sign(weights)
            said = [f"said_by_{'self' if actor is speaker else 'other'}"] if actor and speaker else []
            keys = [key for key in moods + said + depth * bool(actor) if key in self._book.settings[sign]]
            weights = [*weights, *((sign, key) for key in keys), ("stance.strength", word.listing.word)]
            return Effect(actor, product(weights, self._book), head, words, tuple(weights), source)

        yield effect(None, tone, speaker)
        reached = set()
        for phrase, weights in stakes:
            for actor, reach in holders.of(phrase) if product(weights, self._book) else ():
                if actor not in reached:
                    reached.add(actor)
                    source = (holders.first(doer) if phrase is not doer else None) or speaker
                    yield effect(actor, [*weights, ("stance.reach", reach)] if reach else weights, source)

    def _sign(self, weights: list[Weight]) -> str:
        return "stance.good" if product(weights, self._book) > 0 else "stance.bad"

    def _moods(self, head: Token) -> list[str]:
        lists, path = self._lists, [head, *head.ancestors()]
        verb = next((token for token in path if token.is_verb), head)
        if head.sentence.text.endswith("?") or any(c.lower in lists["stance.conditions"] for c in verb.children):
            return ["supposed"]
        above = head.head.head if head.role is Role.PREPOSITION_CLAUSE and head.head else head.head
        stopped = head.role in _ACTS and above is not None and above.lemma in lists["stance.stopping"]
        not_only = any(t.lower in lists["stance.meager"] and t.word_at(-1) in ("not", "n't") for t in verb.children)
        # "Won nothing", "less popular"
        is_void = any(child.lower in lists["stance.voiding"] for child in head.children)
        if stopped != ((is_void or is_negated(head, self._book)) and not not_only):
            return ["negated"]
        later = head.sentence.tokens[head.index + 1 : head.index + 3]
        if any(t.lower in lists["stance.meager"] and (n := t.neighbor(1)) and self._counts(n) for t in later):
            return ["meager"]
        if not not_only and any(token.child(Role.NEGATION) for token in path[2:]):
            return ["under_negation"]
        return ["hedged"] if is_hedged(verb, self._book) else []

    def _counts(self, token: Token) -> bool:
        return token.tag in ("CD", "$") or token.lower in self._lists["stance.times"]

    def _parts(self, word: Valenced) -> tuple[Token | None, list[Token]]:
        """The doer and the undergoers of a verb."""
        verb, clause = word.head, clause_of(word.head)
        if verb.role in _MODIFYING and verb.head and verb.head.is_noun:
            intransitive = not product([(word.listing.table, "undergoer")], self._book) or verb.tag == "VBG"
            return (verb.head, []) if intransitive else (None, [verb.head])
        aimed = self._lists["stance.aimed_prepositions"] | {token.lower for token in word.tokens[1:]}
        undergoers = [clause.undergoer] if clause.undergoer and clause.undergoer not in word.tokens else []
        undergoers += verb.children_as(Role.INDIRECT_OBJECT)
        undergoers = undergoers or [noun for token in word.tokens for noun in objects_after(token, aimed)][:1]
        # "Holt Challenged on Budget": a headline's active verbs are in the present.
        if verb.sentence.block.kind is BlockKind.HEADLINE and verb.lower.endswith("ed") and not verb.child(Role.OBJECT):
            subject = verb.child(*SUBJECTS) or next(
                (t for t in verb.sentence.tokens[: verb.index][::-1] if t.is_noun), None
            )
            if product([(word.listing.table, "undergoer")], self._book) and not verb.child(Role.AUXILIARY):
                return clause.agent, [subject] if subject else []
        if verb.sentence.block.kind is BlockKind.HEADLINE and not (verb.is_verb and (clause.subject or clause.passive)):
            # A headline's tree is weak, and its word order plain.
            actors = [token for token in verb.sentence.tokens if self._article.holders.meant(token)]
            after = [token for token in actors if token.index > verb.index][:1]
            before = [token for token in actors if token.index < verb.index][-1:]
            return (verb.is_verb and clause.doer) or next(iter(before), None), undergoers or after
        return clause.doer, undergoers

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
        owners = [*noun.children_as(Role.POSSESSOR, Role.COMPOUND)]
        owners += objects_after(
            noun, self._lists["stance.object_prepositions"] | self._lists["stance.aimed_prepositions"]
        )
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
        if head.child(Role.POSSESSOR):
            return stakes + (self._carried(head, [], received) if received is not owner else [])
        return stakes + self._carried(head, owner if not owners else [], received)

    def _carried(self, word: Token, owned: list[Weight], received: list[Weight]) -> list[Stake]:
        """Whom the clause gives a thing to, as its owner or at its receiving end."""
        top, lists = self._top(word), self._lists
        above = top.head
        link = above if above and top.role is Role.PREPOSITION_OBJECT else None
        above = link.head if link else above
        if above is None or (link and link.lower in lists["stance.setting_prepositions"]):
            return []
        phrase, reach = understood_subject(above), "phrase" if link else "object"
        if (
            any(token and token.lemma in lists["stance.receiving"] for token in (link, above))
            and top.role not in SUBJECTS
        ):
            return [(phrase, received)]
        undergoer = clause_of(above).undergoer if above.is_verb else None
        if top.role is Role.APPOSITIVE or (top.role is Role.PREPOSITION and above.is_noun):
            phrase, reach = above, ""
        elif top.role in (Role.PREDICATE, Role.PREPOSITION, Role.ADVERBIAL_CLAUSE):
            reach = ""
        elif top.role in (Role.OBJECT_PREDICATE, Role.COMPLEMENT_CLAUSE):
            phrase, reach = top.child(Role.SUBJECT) or undergoer or phrase, "verdict"
        elif link and undergoer and link.lower in lists["stance.verdict_prepositions"]:
            phrase, reach = undergoer, "verdict"
        elif top.role in SUBJECTS or not above.is_verb:
            phrase, reach = (undergoer, "subject") if above.is_verb else (above, "nearby")
        elif top.role is Role.ADVERB:
            reach = "manner"
        elif receiver := above.child(Role.INDIRECT_OBJECT):
            return [(receiver, received)]
        elif not link and (act := valenced_at(above, self._book)) and act.listing.word in lists["sides.takes_anothers"]:
            return []
        return [(phrase, owned + [("stance.reach", reach)] * bool(reach))] if owned else []
