"""A new headline: the cut of the body that does most for the side to land on, in the article's own style."""

import re
from functools import cached_property
from typing import NamedTuple

from framing.analysis.discourse import Discourse, stem_of
from framing.analysis.harm import tells_of_harm
from framing.analysis.target import Target
from framing.document.edits import Retitle
from framing.document.model import BlockKind
from framing.facts.gate import holds_own_fact
from framing.operators.order.cuts import Cut, Cutter
from framing.operators.order.occasions import is_of_the_past
from framing.parse.tree import Role, Sentence, Token
from framing.patterns.cue import Cue, Telling, news_for

RULE = "salience.headline"
_WORD = re.compile(r"[^\W\d_][\w’'.]*")


class _Candidate(NamedTuple):
    merit: float
    # How good it is for the target.
    value: float
    cut: Cut


class Headlines:
    def __init__(self, discourse: Discourse, target: Target, side: int) -> None:
        self._discourse, self._article, self._target, self._side = discourse, discourse.article, target, side
        self._stance, self._sides = self._article.stance(target), self._article.sides(target)
        self._weights = self._article.book.settings["headline.merit"]
        self._old = [sentence for sentence in self._article.sentences if sentence.block.kind is BlockKind.HEADLINE]
        self._old_tokens = [token for sentence in self._old for token in sentence.tokens]

    @cached_property
    def best(self) -> dict[Sentence, _Candidate]:
        """For each sentence that yields one. Only those that could serve the side are cut."""
        cutter, found = Cutter(self._article, self._sides), {}
        promising = (
            s
            for s in self._article.body
            if self._old and self._side * self._stance.of(s) > self._weights["least_of_sentence"]
        )
        for sentence in sorted(promising, key=lambda s: -self._side * self._stance.of(s))[
            : int(self._weights["sentences"])
        ]:
            candidates = (
                []
                if is_of_the_past(sentence, self._discourse)
                else filter(None, map(self._weigh, cutter.cuts(sentence)))
            )
            if best := max(candidates, key=lambda candidate: candidate.merit, default=None):
                found[sentence] = best
        return found

    def cue(self, lead: Sentence | None) -> Cue | None:
        """`lead` is the sentence that will open the body, whose own headline is preferred."""
        if not self._old or any(token.protected and not token.quoted for token in self._old_tokens):
            return None
        old = self._stance.of_tokens(self._old_tokens)
        merits = {each: found.merit + self._weights["of_lead"] * (each is lead) for each, found in self.best.items()}
        telling = Telling((), old, "no sentence of the body can be cut to a true headline for that side", refused=True)
        if merits:
            _, value, cut = self.best[max(merits, key=merits.__getitem__)]
            reason = f"{news_for(self._side, self._target)} from the body is now the headline"
            keeps = holds_own_fact(self._article, self._old[0].block.span)
            blocks = dict.fromkeys(sentence.block for sentence in self._old)
            placements = tuple(
                Retitle(block.span, self._styled(cut), keeps and not at, reason) for at, block in enumerate(blocks)
            )
            share = self._weights["second_line"] * keeps
            telling = Telling((), (1 - share) * value + share * old, reason, moves=placements)
        return Cue(
            "salience",
            RULE,
            self._old[0].block.span,
            "the headline",
            self._target.name,
            old,
            1.0,
            False,
            (telling,),
            2.0,
        )

    def _weigh(self, cut: Cut) -> _Candidate | None:
        """A headline must name the target, do more for the side than the old one, and bear on the story."""
        weights, side, sides = self._weights, self._side, self._sides
        camp = sides.camp(cut.subject)
        value = self._stance.of_tokens(cut.tokens)
        names_target = any(map(sides.is_target, cut.actors)) or (
            sides.speaks_for_target(cut.subject) and self._target.name.split()[-1] in cut.text
        )
        speaks = cut.kind != "act"
        if not names_target or tells_of_harm(cut.tokens, self._article) or (speaks and side * camp < 0):
            return None
        value += side * weights["heard"] * (speaks and side * camp > 0)
        gain = side * (value - self._stance.of_tokens(self._old_tokens))
        if side * value < weights["least"] or gain < weights["least_gain"]:
            return None
        words = [
            token
            for token in cut.tokens
            if token.tag.startswith(("NN", "VB", "JJ")) and not sides.is_target(self._article.actor_of(token))
        ]
        on_topic = len(
            {stem_of(token) for token in words if token.lemma not in ("be", "have", "do", "say")} & self._topic
        )
        riddles = sum(map(self._is_riddle, words))
        length = len(cut.text.split())
        merit = (
            min(side * value, weights["most_value"])
            + weights["on_topic"] * min(on_topic, 2)
            + weights["riddle"] * riddles
            + weights[cut.kind]
        )
        merit += weights["short"] * max(0, self._article.book.settings["headline.words"]["fewest"] - length)
        merit += weights["long"] * max(0, length - self._article.book.settings["headline.words"]["ideal"])
        return _Candidate(merit, value, cut) if merit >= weights["least_merit"] else None

    @cached_property
    def _topic(self) -> set[str]:
        lead = self._discourse.readings[self._article.body[0]].stems
        return {*lead, *(stem_of(token) for token in self._old_tokens if token.is_word)}

    def _is_riddle(self, noun: Token) -> bool:
        """ "The letter" or "Holt", where neither the old headline nor the lead tells of one."""
        if stem_of(noun) in self._topic or noun.role is Role.COMPOUND:
            return False
        reading, actor = self._discourse.readings.get(noun.sentence), self._article.actor_of(noun)
        stranger = actor is not None and actor.named and noun.is_proper and len(actor.mentions) < 3
        return stranger or (reading is not None and noun in reading.known and not noun.child(Role.COMPOUND))

    def _styled(self, cut: Cut) -> str:
        old, small = self._old[0], self._article.book.lists["title_case.small_words"]
        text = cut.text
        # Some papers give every word a capital.
        is_total = any(word.istitle() for word in old.text.split()[1:] if word.lower() in small) and not any(
            word in small for word in old.text.split()
        )

        def capitalized(word: re.Match[str]) -> str:
            is_edge = not word.start() or word.end() >= len(text) - 1 or text[word.start() - 1] == "‘"
            keeps_small = word[0] in small and not (is_total or is_edge)
            return word[0] if keeps_small or not word[0].islower() else word[0][0].upper() + word[0][1:]

        text = _WORD.sub(capitalized, text, count=0 if old.styled else int(text[0].isalpha()))
        text = text.upper() if old.text.isupper() else text
        is_curly = any(
            mark in (old.text if re.search("['\"‘’“”]", old.text) else self._article.text) for mark in "‘’“”"
        )
        return text if is_curly else text.replace("‘", "'").replace("’", "'")
