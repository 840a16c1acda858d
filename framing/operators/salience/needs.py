"""What each sentence needs above it, if it is to mean in a new place what it means here."""

from collections import defaultdict
from itertools import pairwise

from framing.operators.salience.mends import find_reliances
from framing.syntax.discourse import Discourse, Reading, stem_of
from framing.syntax.ties import SUBJECTS, Tie
from framing.syntax.tree import Role, Sentence, Token

# A word in no more sentences than this marks a thread of its own.
_RARE = 3


class Needs:
    def __init__(self, discourse: Discourse) -> None:
        self._discourse = discourse
        self._lists = discourse.article.book.lists
        self._settings = discourse.article.book.settings["salience.lead"]
        readings = list(discourse.readings.values())
        self.lead = readings[0]
        self.reliances = find_reliances(discourse)
        # Sentences that must keep the very sentence before them.
        self.tied: set[Sentence] = set()
        # For each sentence, those that must stand somewhere above it: for a name or a "the", and for context.
        self.antecedents: dict[Sentence, set[Sentence]] = defaultdict(set)
        self.context: dict[Sentence, set[Sentence]] = defaultdict(set)
        self._first_told: dict[str, Sentence] = {}
        self._last_new: dict[str, Sentence] = {}
        self._known_since: dict[str, list[Sentence]] = defaultdict(list)
        self._remember(self.lead)
        for before, reading in pairwise(readings):
            self._read(reading, before)
            self._remember(reading)
        for reliance in self.reliances:
            if not reliance.edits:
                self.antecedents[reliance.short.sentence].add(reliance.full.sentence)

    def can_lead(self, sentence: Sentence) -> bool:
        """Whether it stands alone and names the event."""
        reading = self._discourse.readings[sentence]
        words = [token for token in sentence.tokens if token.is_word]
        own = [token for token in words if not token.quoted]
        if reading.ties or self._unexplained(reading) or len(own) < self._settings["fewest_words"]:
            return False
        if any(token.lower in self._lists["tie.before_the_news"] for token in own):
            return False
        shared = [token for stem, token in reading.stems.items() if stem in self.lead.stems and not token.quoted]
        names = {name.last for name in reading.names if any(token in shared for token in name.tokens)}
        # "Skarra harbour" is a name in all but its capital.
        things = [t for t in shared if not t.is_proper and not any(c.is_proper for c in t.children_as(Role.COMPOUND))]
        subject = reading.subject
        if (
            subject is None
            or not subject.is_noun
            or any(self._is_bare(token) for token in own if token.role in SUBJECTS)
        ):
            return False
        enough = self._settings["shared_with_a_name" if names else "shared_without"]
        return bool(reading.names) and len(things) >= enough

    def can_follow(self, before: Sentence, sentence: Sentence) -> bool:
        """An undated event takes its time from the sentence before it."""
        first, second = self._discourse.readings[before], self._discourse.readings[sentence]
        if before.index + 1 == sentence.index or first is self.lead or not (first.past and second.past):
            return True
        if second.recent or second.years:
            return True
        return not first.background and (second.dated or first.recent or not first.dated)

    def _read(self, reading: Reading, before: Reading) -> None:
        sentence = reading.sentence
        if any(tie.tight for tie in reading.ties) or self._continues(reading, before):
            self.tied.add(sentence)
        elif any(self._looks_back(tie) for tie in reading.ties) or not any(
            stem in self.lead.stems for stem in reading.stems
        ):
            self.context[sentence].add(before.sentence)
        for noun in self._unexplained(reading):
            self._find_antecedent(noun, before)
        for stem, token in reading.stems.items():
            # "The planned route" takes the planning as told.
            if token.role is Role.ADJECTIVE and token.tag == "VBN" and stem in self._first_told:
                self.context[sentence].add(self._first_told[stem])
        for noun in reading.new:
            # "A second bill" must not come between "the bill" and the one that it means.
            self.antecedents[sentence].update(self._known_since.pop(stem_of(noun), ()) if noun.tag == "NN" else ())
        for stem, token in reading.stems.items():
            first = self._first_told.get(stem)
            if first is None or first is self.lead.sentence or not token.is_noun or token in reading.new:
                continue
            takes_up = token.role in SUBJECTS or (first is before.sentence and token.role is not Role.COMPOUND)
            by_name = token is reading.subject and first is before.sentence
            if takes_up and (by_name or not token.is_proper) and self._discourse.spread[stem] <= _RARE:
                self.context[sentence].add(first)
        self.antecedents[sentence].discard(sentence)

    def _looks_back(self, tie: Tie) -> bool:
        """Late in a sentence, "further" or "both" is mostly answered within it."""
        return tie.firm or self._discourse.article.text[tie.span.start : tie.span.end] not in self._lists["tie.weak"]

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
        if before.speaker and not reading.speaker and any(c.lower == "would" for c in sentence.root.children):
            return True
        if any(token.quoted for token in sentence.tokens[:2]) and reading.speaker and same_paragraph:
            return True
        return not reading.names and not any(stem in self.lead.stems for stem in reading.stems)

    def _unexplained(self, reading: Reading) -> list[Token]:
        """Its "the X" phrases, but for those whose X it has told itself."""
        tokens = reading.sentence.tokens
        return [
            n
            for n in reading.known
            if not any(t.lemma == n.lemma and t not in reading.known for t in tokens[: n.index])
        ]

    def _find_antecedent(self, noun: Token, before: Reading) -> None:
        sentence, stem = noun.sentence, stem_of(noun)
        modifiers = [word for word in noun.children if word.role in (Role.COMPOUND, Role.ADJECTIVE, Role.PREPOSITION)]
        vague = all(word.lower in self._lists["definite.pointing"] for word in modifiers)
        first = self._first_told.get(stem)
        if first:
            self.antecedents[sentence].update((first, self._last_new.get(stem, first)))
            self._known_since[stem].append(sentence)
        elif vague:
            self.antecedents[sentence].add(before.sentence)
        if vague and self._could_shift(noun, first, before):
            self.tied.add(sentence)

    def _could_shift(self, noun: Token, first: Sentence | None, before: Reading) -> bool:
        """Whether only its neighbour says what "the X" is."""
        if noun.lemma not in self._lists["definite.shifting"]:
            return first is None and noun.role in SUBJECTS
        if first is None or noun.lemma in self._lists["definite.fleeting"]:
            return first is not self.lead.sentence
        # "The firm" was one thing above, and may be another after a sentence about someone new.
        newcomer = before.subject and before.subject.is_proper and stem_of(before.subject) not in self.lead.stems
        return bool(newcomer) and any(noun.lemma in self._lists[name] for name in ("noun.person", "noun.organization"))

    def _remember(self, reading: Reading) -> None:
        for stem in reading.stems:
            self._first_told.setdefault(stem, reading.sentence)
        for noun in reading.new:
            self._last_new[stem_of(noun)] = reading.sentence

    @staticmethod
    def _is_bare(subject: Token) -> bool:
        """ "Officials", "testing": which, only the story so far can say."""
        return subject.tag in ("NN", "NNS") and len(subject.subtree()) == 1 and not subject.is_proper
