"""What each sentence needs above it, if it is to mean in a new place what it means here."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from framing.analysis.discourse import Discourse, Reading, stem_of
from framing.analysis.entities import Name
from framing.analysis.ties import Tie
from framing.operators.order.definites import is_vague, nouns_after, unexplained
from framing.operators.order.mends import find_reliances
from framing.parse.lookup import find_phrases
from framing.parse.tree import SUBJECTS, Role, Sentence, Token

# A word in no more sentences than this marks a thread of its own.
_RARE = 3
# One in more than this is the article's topic.
_TOPIC = 5
_STILL_IN_MIND = 3


class Needs:
    def __init__(self, discourse: Discourse) -> None:
        self.discourse = discourse
        self._lists = discourse.article.book.lists
        readings = list(discourse.readings.values())
        self.lead = readings[0]
        self.reliances = find_reliances(discourse)
        # Sentences that must keep the very sentence before them.
        self.tied: set[Sentence] = set()
        # For each sentence, those that must stand somewhere above it: for a name or a "the", and for context.
        self.antecedents: dict[Sentence, set[Sentence]] = defaultdict(set)
        self.context: dict[Sentence, set[Sentence]] = defaultdict(set)
        self._first_told: dict[str, Sentence] = {}
        self._last_told: dict[str, Sentence] = {}
        self._last_new: dict[str, Sentence] = {}
        self._known_since: dict[str, list[Sentence]] = defaultdict(list)
        self._first_named: dict[str, Name] = {}
        self._mendable = {reliance.short.last for reliance in self.reliances if reliance.edits}
        # For each sentence, the one whose date holds for it.
        self._time_setters = {self.lead.sentence: self.lead}
        self._remember(self.lead)
        for before, reading in pairwise(readings):
            self._read(reading, before)
            goes_on = reading.sentence in self.tied or (
                reading.sentence.block is before.sentence.block and not reading.speaker
            )
            inherits = goes_on and reading.past and not (reading.dated or reading.background)
            self._time_setters[reading.sentence] = self._time_setters[before.sentence] if inherits else reading
            self._remember(reading)
        for reliance in self.reliances:
            if not reliance.edits:
                self.antecedents[reliance.short.sentence].add(reliance.full.sentence)

    def can_follow(self, before: Sentence, sentence: Sentence) -> bool:
        """An undated event takes its time from the sentence before it."""
        first, second = self._time_setters[before], self.discourse.readings[sentence]
        if before.index + 1 == sentence.index or first is self.lead or not (first.past and second.past):
            return True
        if second.recent or second.years:
            return True
        return not first.background and (second.dated or first.recent or not first.dated)

    def would_be_misread(self, passage: Sequence[Sentence], sentence: Sentence) -> bool:
        """After a passage that ends on another event, "the attack" and an undated deed would seem to be of that one."""
        readings = self.discourse.readings
        digresses = any(
            other is not self.lead.sentence
            and (readings[other].background or find_phrases(other, self._lists["tie.other_times"]))
            for other in passage[-_STILL_IN_MIND:]
        )
        reading = readings[sentence]
        shifts = any(noun.lemma in self._lists["definite.shifting"] for noun in reading.known)
        return digresses and not reading.dated and (shifts or (reading.past and reading.speaker is None))

    def _read(self, reading: Reading, before: Reading) -> None:
        sentence = reading.sentence
        if any(tie.tight or self._adds_to_last(tie, reading) for tie in reading.ties) or self._continues(
            reading, before
        ):
            self.tied.add(sentence)
        elif any(self._looks_back(tie) for tie in reading.ties) or not any(
            stem in self.lead.stems for stem in reading.stems
        ):
            self.context[sentence].add(before.sentence)
        for noun in unexplained(reading):
            self._find_antecedent(noun, before)
        self._find_earlier_mentions(reading)
        self._find_context(reading, before)
        for noun in reading.new:
            # "A second bill" must not come between "the bill" and the one that it means.
            self.antecedents[sentence].update(self._known_since.pop(stem_of(noun), ()))
        self.antecedents[sentence].discard(sentence)

    def _find_earlier_mentions(self, reading: Reading) -> None:
        """However well "the plan that it dropped" or "Holt" is described, it goes back to its first mention."""
        antecedents = self.antecedents[reading.sentence]
        for noun in nouns_after(self._lists["definite_determiners"], reading):
            first = self._first_told.get(stem_of(noun))
            if first and first is not self.lead.sentence and self.discourse.spread[stem_of(noun)] <= _TOPIC:
                antecedents.add(first)
        for stem, token in reading.stems.items():
            owned = token.role is Role.OBJECT and any(child.tag == "PRP$" for child in token.children)
            if owned and stem in self._last_told:
                antecedents.add(self._last_told[stem])
        for name in reading.names:
            full = self._first_named.get(name.words[-1])
            if full and len(name.words) < len(full.words) and name.last not in self._mendable and _is_an_actor(name):
                antecedents.add(full.sentence)
            elif (
                full and name.last.text.isupper() and name.last.role is Role.COMPOUND and name.last.word_at(-1) == "the"
            ):
                # "The ORCA trial"
                antecedents.add(full.sentence)

    def _find_context(self, reading: Reading, before: Reading) -> None:
        for stem, token in reading.stems.items():
            first = self._first_told.get(stem)
            if first is None or token in reading.new or token in self._mendable:
                continue
            follows = first is before.sentence
            if token.is_proper:
                takes_up = follows and token is reading.subject
            else:
                takes_up = token.is_noun and (token.role in SUBJECTS or (follows and token.role is not Role.COMPOUND))
            rare = first is not self.lead.sentence and self.discourse.spread[stem] <= _RARE
            # "The planned route" takes the planning as told.
            if (takes_up and rare) or (token.role is Role.ADJECTIVE and token.tag == "VBN"):
                self.context[reading.sentence].add(first)

    def _adds_to_last(self, tie: Tie, reading: Reading) -> bool:
        """ "Fines also apply" adds to the point just made; "Holt also said" only to what Holt said."""
        return tie.firm and reading.speaker is None and reading.sentence.text_of(tie.span) == "also"

    def _looks_back(self, tie: Tie) -> bool:
        """Late in a sentence, "further" or "both" is mostly answered within it."""
        return tie.firm or self.discourse.article.text[tie.span.start : tie.span.end] not in self._lists["tie.weak"]

    def _continues(self, reading: Reading, before: Reading) -> bool:
        """It goes on with a story, a time or a speech that the sentence before it began."""
        if before is self.lead:
            return False
        sentence = reading.sentence
        same_paragraph = sentence.block is before.sentence.block
        if (
            reading.past
            and not reading.dated
            and before.past
            and not before.recent
            and (before.dated or before.background)
        ):
            return same_paragraph or reading.speaker is None
        subject = reading.subject
        # "Foreigners were from Peru" sorts whoever was last counted.
        sorts = subject and sentence.root.lower == "were" and not subject.child(Role.DETERMINER)
        if sorts and subject and not subject.is_proper and stem_of(subject) not in self.lead.stems:
            return True
        if before.speaker and not reading.speaker and any(c.lower == "would" for c in sentence.root.children):
            return True
        if any(token.quoted for token in sentence.tokens[:2]) and reading.speaker and same_paragraph:
            return True
        return not reading.names and not any(stem in self.lead.stems for stem in reading.stems)

    def _find_antecedent(self, noun: Token, before: Reading) -> None:
        sentence, stem = noun.sentence, stem_of(noun)
        vague = is_vague(noun, self._lists["definite.pointing"])
        first = self._first_told.get(stem)
        if first:
            self.antecedents[sentence].update((first, self._last_new.get(stem, first)))
            self._known_since[stem].append(sentence)
        elif vague or (noun.role in SUBJECTS and noun.lemma in self._lists["noun.person"]):
            self.antecedents[sentence].add(before.sentence)
        if vague and self._could_shift(noun, first, before):
            self.tied.add(sentence)

    def _could_shift(self, noun: Token, first: Sentence | None, before: Reading) -> bool:
        """Whether only its neighbour says what "the X" is."""
        if noun.lemma not in self._lists["definite.shifting"]:
            return first is None and noun.role in SUBJECTS
        if first is None or noun.lemma in self._lists["definite.fleeting"]:
            return True
        # "The firm" was one thing above, and may be another after a sentence about someone new.
        newcomer = before.subject and before.subject.is_proper and stem_of(before.subject) not in self.lead.stems
        return bool(newcomer) and any(noun.lemma in self._lists[name] for name in ("noun.person", "noun.organization"))

    def _remember(self, reading: Reading) -> None:
        for stem in reading.stems:
            self._first_told.setdefault(stem, reading.sentence)
            self._last_told[stem] = reading.sentence
        for noun in reading.new:
            self._last_new[stem_of(noun)] = reading.sentence
        for name in reading.names:
            self._first_named.setdefault(name.words[-1], name)
            # "The act" may take up "Clean Harbours Act".
            self._last_new.update({stem_of(token): reading.sentence for token in name.tokens[1:]})


def _is_an_actor(name: Name) -> bool:
    return name.last.role is not Role.COMPOUND and name.tokens[0].word_at(-1) not in ("in", "at", "near", "the")
