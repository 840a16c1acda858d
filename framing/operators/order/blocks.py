"""The block of a sentence: those around it that must, or had better, move with it."""

from framing.analysis.article import Article
from framing.analysis.ties import Tie, TieKind
from framing.document.model import BlockKind
from framing.operators.order.angles import Angles
from framing.operators.order.layout import continues_turn, leans_on_previous, needs_previous, points_back, voice_of
from framing.operators.order.mends import Mends
from framing.parse.tree import Sentence


class ObstacleError(Exception):
    """Why a block cannot move up, in plain words."""


def is_long_story(article: Article) -> bool:
    return len(article.body) >= article.book.settings["salience.lift"]["long_story"]


def stop_if(condition: object, why: str) -> None:
    if condition:
        raise ObstacleError(why)


class Blocks:
    def __init__(self, angles: Angles) -> None:
        self._angles, self._article, self._body = angles, angles.article, angles.article.body
        self._discourse, self._weights = self._article.discourse, self._article.book.settings["salience.lift"]

    def end_of_opening(self) -> int:
        """The lead keeps the sentences that lean on it, and in a story of paragraphs the rest of its own."""
        body, at = self._body, 1
        has_paragraphs = body[0].block is not body[-1].block
        while at < len(body) and (self._goes_on(body[at]) or (has_paragraphs and body[at].block is body[at - 1].block)):
            at += 1
        return at

    def start_of(self, sentence: Sentence) -> int:
        """Its place in the body, or that of the earliest sentence that it needs."""
        at = self._body.index(sentence)
        while at:
            each = self._body[at]
            mendable = [tie for tie in self._discourse.readings[each].ties if self._is_mendable(tie, each)]
            if not (continues_turn(each, self._article) or points_back(each, self._discourse, mendable)):
                break
            at -= 1
        return at

    def gather(self, at: int, mends: Mends, companions: int) -> list[Sentence]:
        """The sentence, those after it that need it, and so many more that bear it out. `mends` reads them all."""
        article, block = self._article, [self._body[at]]
        stance = article.stance(self._angles.target)
        mends.add(block[0], follows_own=False)
        for follower in self._body[at + 1 :]:
            # "Nobody is listening." is a retort to the sentence before.
            is_retort = len(follower.tokens) <= self._weights["retort"] and not follower.tokens[0].quoted
            is_retort = is_retort and follower.block is not block[-1].block and is_long_story(article)
            # "Her face flushed, Holt left" is still in the scene.
            is_scene = follower.tokens[0].tag == "PRP$" and not follower.tokens[0].quoted
            is_held = (
                is_retort or is_scene or continues_turn(follower, article) or needs_previous(follower, self._discourse)
            )
            goes_on = follower.block is block[-1].block or leans_on_previous(follower, self._discourse)
            ties = self._discourse.readings[follower].ties
            turns = any(tie.kind is TieKind.CONNECTIVE and tie.firm for tie in ties)
            helps = goes_on and not turns and self._angles.side * stance.of(follower) >= self._weights["worst"]
            is_welcome = helps and len(block) <= companions and self._is_alike(block[0], follower)
            if not (is_held or is_welcome) and mends.leave(follower):
                break
            is_next = follower.block.kind is BlockKind.PARAGRAPH and follower.index == block[-1].index + 1
            stop_if(len(block) >= self._weights["block"] or not is_next, "too much would have to move with it")
            stop_if(turns or not self._is_alike(block[0], follower), "other news would have to move with it")
            block.append(follower)
            mends.add(follower, follows_own=True)
        return block

    def _goes_on(self, sentence: Sentence) -> bool:
        """After another's turn, a quotation that "the advertisement says" would at first seem to be theirs."""
        voice = voice_of(sentence, self._article)
        is_unsigned = sentence.tokens[0].quoted and not (voice and voice.named)
        return is_unsigned or leans_on_previous(sentence, self._discourse)

    def _is_mendable(self, tie: Tie, sentence: Sentence) -> bool:
        """A "But", a "He" or an "added"; or a quotation that opens its paragraph and is tagged in the next sentence."""
        word = sentence.tokens_in(tie.span)[0]
        if tie.kind is TieKind.QUOTATION:
            following = self._article.sentences[sentence.index + 1 :][:1]
            is_tagged = any(each.starts_in_quotation and self._article.reports.told(each) for each in following)
            return is_tagged and sentence.span.start == sentence.block.span.start
        is_tag = word.lower in self._article.book.maps["tie.plain_tags"]
        return not word.quoted and (is_tag or tie.kind in (TieKind.CONNECTIVE, TieKind.PRONOUN))

    def _is_alike(self, first: Sentence, follower: Sentence) -> bool:
        voice = voice_of(first, self._article)
        is_one_voice = voice is not None and voice is voice_of(follower, self._article)
        return is_one_voice or self._angles.of_sentence(follower) >= self._weights["least"]
