"""Headlines that quote: "Holt: ‘I never took a bribe’", "Lund on Holt: ‘She lied’", "Holt ‘lied,’ auditor says"."""

from collections.abc import Iterator
from itertools import takewhile

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.analysis.entities import Kind
from framing.analysis.sides import Sides
from framing.operators.order.cut import Cut
from framing.operators.order.excerpts import excerpts, is_preamble
from framing.operators.order.spelling import Speller
from framing.operators.order.tenses import is_old, present
from framing.parse.tree import SUBJECTS, Sentence, Token, span_of

# In sentences: how far back a quoted "he" looks at most, and at least.
_REACH, _LEAST_REACH = 5, 2


class Quoter:
    def __init__(self, article: Article, sides: Sides, speller: Speller) -> None:
        self._article, self._sides, self._speller = article, sides, speller

    def cuts(self, sentence: Sentence, verb: Token, speaker: Token) -> Iterator[Cut]:
        article, speller, who = self._article, self._speller, self._speller.who(speaker)
        # Whose an untagged quotation is, is a guess unless its paragraph says so.
        if not who or speaker.sentence.block is not sentence.block or self._is_recalled(sentence, verb):
            return
        # A headline has no room for a quotation at second hand.
        if any(token.lower == "according" and not token.quoted and token is not verb for token in sentence.tokens):
            return
        is_own = self._sides.speaks_for_target(article.actor_of(speaker))
        for quoted in excerpts(sentence, article):
            pointing = [token for token in quoted if speller.points_away(token, quoted)]
            about = self._spoken_of(pointing, speaker) if pointing else None
            if (pointing and not about) or is_preamble(quoted, article, is_own):
                continue
            verdict = self._verdict(quoted, about, who.text, speaker) if speaker.sentence is sentence else None
            text, kind = (verdict, "verdict") if verdict else (self._after_colon(quoted, about, who.text), "quotation")
            cut = Cut.of(text, who, quoted, verb, kind, article)
            yield cut._replace(actors=cut.actors | {about}) if about else cut

    def _is_recalled(self, sentence: Sentence, verb: Token) -> bool:
        """A quotation is as old as the words that bring it in: "As a senator, Holt ..." """
        before = takewhile(lambda each: each.block is sentence.block, self._article.sentences[sentence.index :: -1])
        return any(is_old(each, self._article) for each in (verb, *(s.root for s in before if not s.root.quoted)))

    def _after_colon(self, quoted: list[Token], about: Actor | None, who: str) -> str:
        on = f" on {self._speller.name(about)}" if about and about.name.split()[-1] not in who else ""
        words = quoted[0].sentence.text_of(span_of(quoted))
        return f"{who}{on}: ‘{words[0].upper()}{words[1:]}’"

    def _verdict(self, quoted: list[Token], about: Actor | None, who: str, speaker: Token) -> str | None:
        """Of a quotation that opens with the target's name or pronoun."""
        article, speller = self._article, self._speller
        at = next((at for at, token in enumerate(quoted) if not token.is_proper and token.tag != "PRP"), 0)
        subject, first = quoted[at - 1], quoted[at]
        if not at or subject.role not in SUBJECTS or not first.text[0].isalpha() or first.tag in ("CC", "IN"):
            return None
        actor = about if subject.lower in ("he", "she") else article.actor_of(subject)
        says = present(article.book.maps["headline"]["say"], speaker, article)
        if not (actor and says and self._sides.is_target(actor)) or article.actor_of(speaker) is actor:
            return None
        words = first.sentence.text_of(span_of(quoted[at:]))
        return f"{speller.name(actor)} ‘{words},’ {speller.tag(who, speaker, actor)} {says}"

    def _spoken_of(self, pronouns: list[Token], speaker: Token) -> Actor | None:
        """The target, if it is the only other person nearby whom "he" or "she" can mean."""
        article, sentence = self._article, pronouns[0].sentence
        meant = {article.book.maps["pronoun.referent"].get(pronoun.lower) for pronoun in pronouns}
        people: set[Actor] = set()
        for back, each in enumerate(reversed(article.sentences[max(0, sentence.index - _REACH) : sentence.index + 1])):
            actors = {article.actor_of(token) for token in each.tokens} - {article.actor_of(speaker)}
            people |= {a for a in actors if a and a.kind is Kind.PERSON and a.pronoun in (None, *meant)}
            if people and back >= _LEAST_REACH:
                break
        is_sure = len(people) == 1 and meant in ({"he"}, {"she"})
        return next(filter(self._sides.is_target, people), None) if is_sure else None
