"""Reports: who says or thinks each word of the article."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from framing.analysis.clauses import clause_of, phrasal_forms
from framing.parse.tree import Role, Sentence, Token, preposition_object
from framing.rulebook.model import Rulebook

_CLAUSES = (Role.COMPLEMENT_CLAUSE, Role.NOUN_CLAUSE, Role.RELATIVE_CLAUSE)
# The reporter's own additions to what somebody said.
_ASIDES = (Role.APPOSITIVE, Role.PARTY_TAG)


class Mode(StrEnum):
    QUOTED = auto()
    # "She said the plan ...", "according to her".
    PARAPHRASED = auto()
    # A belief, a wish, a charge or a verdict: "called it reckless", "accused him of ...".
    OPINION = auto()


class Report(NamedTuple):
    mode: Mode
    # The verb or noun that reports, and the head of the phrase for whose words they are.
    verb: Token | None
    speaker: Token | None


class Reports:
    def __init__(self, sentences: Sequence[Sentence], book: Rulebook) -> None:
        self._lists = book.lists
        self._sentences = sentences
        self._main: dict[Sentence, Report | None] = {}

    def of(self, token: Token) -> Report | None:
        """The innermost report that holds this word, or None for the reporter's own."""
        if token.quoted:
            return self._quotation(token)
        above = (token, *token.ancestors())
        return next(filter(None, (self._governing(word) or self._beside(word, above) for word in above)), None)

    def main(self, sentence: Sentence) -> Report | None:
        """The report that the sentence as a whole is: "Holt said ...", "according to Holt", or a bare quotation."""
        if sentence not in self._main:
            self._main[sentence] = self.told(sentence) or self._untagged(sentence)
        return self._main[sentence]

    def told(self, sentence: Sentence) -> Report | None:
        """The same, where the sentence itself names the speaker."""
        root = sentence.root
        mode = Mode.QUOTED if any(token.quoted for token in sentence.tokens) else Mode.PARAPHRASED
        tags = [token for token in sentence.tokens if token.is_verb and not token.quoted] if root.quoted else []
        for verb in (root, *root.children_as(Role.ASIDE), *tags):
            if not verb.quoted and self._speaks(verb) and (speaker := speaker_of(verb)):
                return Report(mode, verb, speaker)
        source = next((token for token in sentence.tokens if token.lower == "according" and not token.quoted), None)
        return Report(mode, source, _source(source)) if source else None

    def _untagged(self, sentence: Sentence) -> Report | None:
        """A quotation with no tag is the last speaker's, or else the next one's in its paragraph."""
        if not _is_bare_quotation(sentence):
            return None
        earlier = (s for s in reversed(self._sentences[max(0, sentence.index - 12) : sentence.index]))
        later = (s for s in self._sentences[sentence.index + 1 : sentence.index + 6] if s.block is sentence.block)
        before, after = (next((s for s in near if not _is_bare_quotation(s)), None) for near in (earlier, later))
        tagged_below = after and after.starts_in_quotation and not (before and before.block is sentence.block)
        source = after if tagged_below else before
        told = self.told(source) if source else None
        return Report(Mode.QUOTED, None, told.speaker if told else source.root.child(Role.SUBJECT) if source else None)

    def _quotation(self, token: Token) -> Report:
        verb = next(
            (word for word in token.ancestors() if word.is_verb and not word.quoted and self._speaks(word)), None
        )
        if verb and (speaker := speaker_of(verb)):
            return Report(Mode.QUOTED, verb, speaker)
        main = self.main(token.sentence)
        return main._replace(mode=Mode.QUOTED) if main else Report(Mode.QUOTED, None, None)

    def _speaks(self, verb: Token) -> bool:
        return verb.lemma in self._lists["report.verbs"] and not verb.is_noun

    def _governing(self, word: Token) -> Report | None:
        """The report that this word heads the content of."""
        lists, head = self._lists, word.head
        if head is None or word.role in _ASIDES:
            return None
        if word.role in _CLAUSES and head.is_noun:
            has_content = word.role is not Role.RELATIVE_CLAUSE and any(
                child.lower == "that" for child in word.children
            )
            if has_content and head.lemma in lists["report.nouns"]:
                return Report(Mode.PARAPHRASED, head, head.child(Role.POSSESSOR))
            # The parser may hang what was told on the listener.
            head = head.head if has_content and head.role is Role.OBJECT and head.head else head
        is_link = word.role is Role.PREPOSITION and word.lower in lists["report.verdict_links"]
        # In "drew criticism for ...", the parser may hang the phrase on the verb.
        for noun in (head, word.neighbor(-1)) if is_link else ():
            if noun and noun.is_noun and noun.lemma in lists["report.verdict_nouns"]:
                return Report(Mode.OPINION, noun, noun.child(Role.POSSESSOR))
        if self._is_verdict(word, head):
            verb = next((above for above in word.ancestors() if above.is_verb), head)
            return Report(Mode.OPINION, verb, speaker_of(verb))
        finder = head.child(Role.SUBJECT) if word.role is Role.COMPLEMENT_CLAUSE and word.is_verb else None
        is_found = finder and head.lemma in lists["report.finding"] and word.subtree()[0].lower == "that"
        is_found = is_found or (finder and finder.lemma in lists["report.finders"])
        if is_found or (word.role in _CLAUSES and self._speaks(head)):
            return Report(
                Mode.OPINION if head.lemma in lists["verb.opinion"] else Mode.PARAPHRASED, head, speaker_of(head)
            )
        if word.role is Role.OPEN_CLAUSE and not lists["verb.wish"].isdisjoint(phrasal_forms(head)):
            return Report(Mode.OPINION, head, speaker_of(head))
        return None

    def _is_verdict(self, word: Token, head: Token) -> bool:
        """Whether the word heads what someone calls a thing: "called it *X*", "saw it *as* X", "accused him *of* X"."""
        lists = self._lists
        if word.role is Role.PREPOSITION:
            verb = next((above for above in word.ancestors() if above.is_verb), head)
            charging = lists.get(f"verb.verdict_after.{word.lower}", ())
            return any(above.index < word.index and above.lemma in charging for above in (verb, head))
        if head.lemma not in lists["verb.labeling"]:
            return False
        if word.role is Role.OBJECT_PREDICATE or (word.role is Role.COMPLEMENT_CLAUSE and not word.is_verb):
            return True
        # "what she called a reckless plan"
        follows_what = word.index > head.index and any(child.lower == "what" for child in head.children)
        return follows_what or (word.role is Role.OBJECT and head.child(Role.INDIRECT_OBJECT) is not None)

    def _beside(self, verb: Token, above: tuple[Token, ...]) -> Report | None:
        """ "The deal, *she said*, is off", "*according to her*, ..." """
        for child in verb.children if verb.is_verb else ():
            if child not in above and child.lower == "according":
                return Report(Mode.PARAPHRASED, child, _source(child))
            if child not in above and child.role is Role.ASIDE and self._speaks(child):
                return Report(Mode.PARAPHRASED, child, speaker_of(child))
            is_near = child.index < verb.index or child.word_at(-1) == ","
            if child not in above and is_near and (holder := self._standpoint(child)):
                return Report(Mode.OPINION, child, holder)
        return None

    def _standpoint(self, link: Token) -> Token | None:
        """Whose view a phrase gives: "in *her* view", "to *critics*", "as *Holt* puts it"."""
        if link.lemma in self._lists["report.putting"] and link.word_at(1) == "it":
            return link.child(Role.SUBJECT) if link.subtree()[0].lower == "as" else None
        noun = preposition_object(link) if link.lower in ("in", "to", "for") else None
        if noun is None or link.lower != "in":
            return noun if noun and noun.lemma in self._lists["report.partisans"] else None
        owners = (preposition_object(child) for child in noun.children if child.lower == "of")
        whose = noun.child(Role.POSSESSOR) or next(owners, None)
        return whose if noun.lemma in self._lists["report.standpoints"] else None


def speaker_of(verb: Token) -> Token | None:
    doer = clause_of(verb).doer
    if doer and not doer.quoted:
        return doer
    # In "..., said Ida Holt", the parser may take her for the object.
    return verb.child(Role.OBJECT) if verb.word_at(-1) in (",", '"', "'") and verb.lemma != "tell" else None


def _source(according: Token) -> Token | None:
    return preposition_object(to) if (to := according.neighbor(1)) else None


def _is_bare_quotation(sentence: Sentence) -> bool:
    return all(token.quoted for token in sentence.tokens if token.is_word)
