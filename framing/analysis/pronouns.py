"""Whom a pronoun means, among those lately mentioned, and whether that is sure."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from framing.analysis.actors import Actor, Mention, Naming
from framing.analysis.clauses import understood_subject
from framing.analysis.entities import Kind
from framing.parse.tree import SUBJECTS, Role, Sentence, Token
from framing.rulebook.model import Rulebook

Recent = Sequence[tuple[Actor, Mention]]


class Pronouns:
    def __init__(
        self, sentences: Sequence[Sentence], actor_of: Callable[[Token], Actor | None], book: Rulebook
    ) -> None:
        self._sentences, self._actor_of, self._book, self._lists = sentences, actor_of, book, book.lists
        self._weights = book.settings["pronoun.salience"]
        # How many sentences so far have words of the reporter's: a long quotation puts nobody out of mind.
        self._narrated = list(accumulate(int(any(t.is_word and not t.quoted for t in s.tokens)) for s in sentences))

    def resolve(self, pronoun: Token, recent: Recent) -> tuple[Actor, bool] | None:
        scores: dict[Actor, float] = {}
        doer = self._doer_upon(pronoun)
        for actor, mention in recent:
            if actor is not doer and self._fits(pronoun, actor, mention):
                score = self._score(pronoun, actor, mention.top)
                scores[actor] = max(score, scores.get(actor, score))
        ranked = sorted(scores, key=lambda actor: -scores[actor])
        if not ranked or scores[ranked[0]] < self._weights["least"]:
            return None
        actor = ranked[0]
        leads = len(ranked) == 1 or scores[actor] - scores[ranked[1]] >= self._weights["margin"]
        leads = leads and not self._has_rival(pronoun, actor, [pair for pair in recent if pair[0] in scores])
        sure = (leads and self._is_in_mind(pronoun, actor, recent)) or self._goes_on_speaking(pronoun, actor, recent)
        return actor, sure and not self._has_unknown_speaker(pronoun) and not self._may_be_speaker(pronoun, actor)

    def _has_unknown_speaker(self, pronoun: Token) -> bool:
        """The sentence's own subject may be somebody whom no list knows: "The tycoon said he ..."."""
        subjects = (t for t in pronoun.sentence.tokens[: pronoun.index] if t.role in SUBJECTS and t.tag == "NN")
        speakers = (t for t in subjects if t.head and t.head.lemma in self._lists["report.verbs"] and not t.quoted)
        return not all(map(self._actor_of, speakers))

    def _doer_upon(self, pronoun: Token) -> Actor | None:
        """In "Holt thanked him" and "Holt left, thanking him", he is not Holt."""
        verb = pronoun.head if pronoun.role is Role.OBJECT and not pronoun.lower.endswith(("self", "selves")) else None
        is_comment = verb is not None and verb.tag == "VBG" and verb.word_at(-1) == ","
        subject = verb and (understood_subject(verb) if is_comment else verb.child(*SUBJECTS))
        return self._actor_of(subject) if subject else None

    def _referent(self, pronoun: Token) -> str | None:
        return self._book.maps["pronoun.referent"].get(pronoun.lower)

    def _fits(self, pronoun: Token, actor: Actor, mention: Mention) -> bool:
        referent, top = self._referent(pronoun), mention.top
        if top.quoted and top.sentence is pronoun.sentence and pronoun.head is pronoun.sentence.root:
            return False
        if referent in ("he", "she"):
            return actor.kind in (Kind.PERSON, Kind.UNKNOWN) and actor.pronoun in (None, referent)
        if referent == "they":
            return actor.kind is Kind.GROUP
        # "It" mostly stands for a thing; it is a body when that body is the sentence's subject, or when it speaks.
        speaks = pronoun.head is not None and pronoun.head.lemma in self._lists["verb.speech"]
        is_near = top.role in SUBJECTS and (speaks or mention.head.sentence is pronoun.sentence)
        return referent == "it" and actor.kind in (Kind.ORGANIZATION, Kind.PLACE, Kind.UNKNOWN) and is_near

    def _score(self, pronoun: Token, actor: Actor, top: Token) -> float:
        weights = self._weights
        part = "subject" if top.role in SUBJECTS else "owner" if top.role is Role.POSSESSOR else "other"
        score = weights[part] + weights["main_clause"] * (top.head is top.sentence.root and part == "subject")
        # In "Lund said Holt changed her mind", the nearer subject has the better claim.
        verb = next((above for above in pronoun.ancestors() if above.is_verb), None)
        score += weights["own_clause"] * (pronoun.tag == "PRP$" and part == "subject" and top.head is verb)
        distance = self._narrated[pronoun.sentence.index] - self._narrated[top.sentence.index]
        score += weights["quoted"] * top.quoted + weights["by_sentence"] * distance
        score += weights["agrees"] * (actor.pronoun == self._referent(pronoun))
        return score + weights["no_kind"] * (actor.kind is Kind.UNKNOWN)

    def _may_be_speaker(self, pronoun: Token, actor: Actor) -> bool:
        """In "Holt said she ...", one earlier "he" taken for Holt is too little to rule her out."""
        said = pronoun.head if pronoun.role in SUBJECTS and pronoun.lower in self._lists["pronoun.person"] else None
        verb = said.head if said and said.role is Role.COMPLEMENT_CLAUSE else None
        noun = verb.child(Role.SUBJECT) if verb and verb.index < pronoun.index else None
        speaker = self._actor_of(noun) if noun else None
        if speaker is None or speaker is actor or speaker.kind in (Kind.GROUP, Kind.ORGANIZATION):
            return False
        has_title = not speaker.descriptions.isdisjoint(self._book.maps["title.pronouns"])
        return not has_title and sum(m.naming is Naming.PRONOUN and m.sure for m in speaker.mentions) < 2

    def _has_rival(self, pronoun: Token, actor: Actor, fitting: Recent) -> bool:
        """In "Holt fired the chief over his remarks", somebody who fits stands between."""
        last = next(mention.head for each, mention in reversed(fitting) if each is actor)
        later = (m.head for _, m in fitting if m.head.sentence is last.sentence and m.head.index > last.index)
        is_person = last.sentence is pronoun.sentence and pronoun.lower in self._lists["pronoun.person"]
        has_who = any(token.lower == "who" for token in pronoun.sentence.tokens[last.index + 3 : pronoun.index])
        return is_person and (has_who or any(head.role in (Role.OBJECT, Role.POSSESSOR) for head in later))

    def _is_in_mind(self, pronoun: Token, actor: Actor, recent: Recent) -> bool:
        """Whether nobody else can have come in since the actor was last surely meant."""
        own = [mention for each, mention in recent if each is actor]
        last = next((m for m in reversed(own) if m.sure and m.head.sentence is own[-1].head.sentence), None)
        if last is None:
            return False
        between = self._sentences[last.head.sentence.index + 1 : pronoun.sentence.index]
        told = [sentence for sentence in between if any(t.is_word and not t.quoted for t in sentence.tokens)]
        if not told:
            return True
        is_known = actor.pronoun == self._referent(pronoun) and len(told) <= self._weights["of_things"]
        return is_known and last.top.role in SUBJECTS and all(map(self._is_of_things, told))

    def _is_of_things(self, sentence: Sentence) -> bool:
        """Not "The 49-year-old left", who is on no list, nor one with any other person in it."""
        subject, lists = sentence.root.child(*SUBJECTS), self._lists
        is_many = subject and (subject.tag == "NNS" or subject.lower == "they")
        is_thing = is_many or (subject and (subject.lower == "it" or subject.lemma in lists["sides.things"]))
        actors = (self._actor_of(token) for token in sentence.tokens)
        return bool(is_thing) and not any(actor and actor.kind in (Kind.PERSON, Kind.UNKNOWN) for actor in actors)

    def _goes_on_speaking(self, pronoun: Token, actor: Actor, recent: Recent) -> bool:
        """Whether it tags a quotation, and the last main subject was this actor's for sure."""
        is_tag = pronoun.head is not None and pronoun.head.lemma in self._lists["verb.speech"]
        last, mention = next((pair for pair in reversed(recent) if _is_main_subject(pair[1])), (None, None))
        if not (is_tag and pronoun.sentence.tokens[0].quoted and mention and mention.sure and last is actor):
            return False
        return self._narrated[pronoun.sentence.index - 1] <= self._narrated[mention.head.sentence.index]


def _is_main_subject(mention: Mention) -> bool:
    top = mention.top
    return top.role in SUBJECTS and top.head is top.sentence.root and not top.quoted
