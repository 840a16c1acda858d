"""Pick another word from a scale, and make the edits that put it in a word's place."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from framing.analysis.article import Article
from framing.analysis.harm import tells_of_harm
from framing.analysis.lexicon import bare_word, lexicon_of
from framing.analysis.senses import Use
from framing.analysis.wording import adverb_from
from framing.document.edits import Edit
from framing.document.model import Span
from framing.grammar.inflection import VERB_TAGS, inflect, respell, true_tag
from framing.operators.wording.extent import article_of_number, own_words
from framing.parse.tree import Role, Token
from framing.rulebook.model import Entry, Insertion
from framing.rulebook.morphology import is_common_word

# A slot's first words are its safest, so variety is sought only among these.
_VARIETY = 3
# Sentences enough to show an article's habits.
_WHOLE = 5
_HABIT = 3
_SUBJECT_TAGS = ("DT", "NN", "PRP", "CD", "EX")


class Wording:
    """Chooses words for one article, and remembers them so as not to repeat itself."""

    def __init__(self, article: Article) -> None:
        self.article = article
        self._written: Counter[str] = Counter()

    @cached_property
    def _habits(self) -> Counter[tuple[str, bool]]:
        """How often the article uses each lemma, with and without a "that" after it."""
        tokens = (token for sentence in self.article.sentences for token in sentence.tokens if not token.quoted)
        return Counter((token.lemma, _takes_that(token)) for token in tokens)

    def plain_word(self, use: Use) -> Entry | None:
        """The neutral word; of several, the one that the article itself uses most, above all in this construction."""
        that = _takes_that(use.word)
        # A whole article that is not in the habit of a bare "said" writes formally: "stated that".
        formal = self.article.book.lists["lexical.formal_speech"] if that and len(self.article.body) >= _WHOLE else ()

        def habit(entry: Entry) -> tuple[int, bool, bool, int]:
            otherwise = self._habits[entry.word, not that]
            return self._habits[entry.word, that], otherwise >= _HABIT, entry.word in formal, otherwise

        return max(self._candidates(use, 0), key=habit, default=None)

    def loaded_word(self, use: Use, side: float) -> Entry | None:
        unchosen = (
            use.head is not None and use.head.is_verb and use.head.lemma in self.article.book.lists["lexical.unchosen"]
        )
        if unchosen or self._softens_harm(use, side):
            return None
        candidates = self._candidates(use, side) or self._general_judgments(use, side)
        present = {token.lemma for token in use.word.sentence.tokens}
        word = self.least_used([entry.word for entry in candidates[:_VARIETY] if entry.word not in present])
        return next((entry for entry in candidates if entry.word == word), None)

    def least_used(self, words: Sequence[str]) -> str | None:
        word = min(words, key=self._written.__getitem__, default=None)
        self._written.update([word] if word else [])
        return word

    def _candidates(self, use: Use, side: float) -> list[Entry]:
        book = self.article.book
        scale = book.scales.get(use.entry.scale)
        entries = [entry for entry in (scale.slot(side) if scale else ()) if lexicon_of(book).is_on(entry)]
        if scale and scale.pos != use.entry.pos:
            adverbs = [(entry, adverb_from(entry.word)) for entry in entries if entry.produce and not entry.only_with]
            return [entry._replace(word=word, pos="adverb") for entry, word in adverbs if is_common_word(word)]
        # "held it up", never "held up it".
        pronoun_follows = use.head is not None and use.head.tag == "PRP" and use.entry.pos == "verb"
        particles = book.lists["lexical.particles"] if pronoun_follows else frozenset()
        return [entry for entry in entries if use.admits(entry) and entry.word.split()[-1] not in particles]

    def _general_judgments(self, use: Use, side: float) -> list[Entry]:
        """Where a word's scale has no opposite that fits, one that `frame` could put before the same head."""
        entry, head, lists = use.entry, use.head, self.article.book.lists
        if head is None or entry.scale in lists["lexical.no_opposite"] or self.plain_word(use):
            return []
        # A bad thing cannot be praised, but an act can.
        if side > 0 and not (head.is_verb or head.lemma in lists["adj.act"] or head.lemma in lists["adj.saying"]):
            return []
        insertion = self.insertion_for(head.lemma, entry.pos)
        if insertion is None or (head.is_verb and ("verb" not in use.shapes or use.word.index > head.index)):
            return []
        return [entry._replace(word=word, lean=2 if side > 0 else -2) for word in self.judgments(insertion, side)]

    def insertion_for(self, lemma: str, pos: str) -> Insertion | None:
        book = self.article.book
        fitting = (each for each in book.insertions.values() if lemma in each.heads and each.pos == pos)
        return next((insertion for insertion in fitting if insertion.id not in book.disabled), None)

    def judgments(self, insertion: Insertion, side: float) -> list[str]:
        words = insertion.favorable if side > 0 else insertion.unfavorable
        return [word for word in words if word not in self.article.book.disabled]

    def _softens_harm(self, use: Use, side: float) -> bool:
        """Death, injury, abuse and disaster have no favorable wording, and their toll is never played down."""
        if side < 0 and use.entry.pos != "quantity":
            return False
        return tells_of_harm(use.word.sentence.tokens, self.article)

    def edits(self, cluster: Sequence[Use], new: Entry) -> tuple[Edit, ...]:
        """Put `new` in the place of the cluster's words."""
        use = cluster[-1]
        book, british = self.article.book, self.article.british
        if use.entry.pos in ("verb", "speech"):
            return self._verb_edits(use, new.word)
        if use.entry.pos == "noun":
            tag = "NNS" if use.word.tag in ("NNS", "NNPS") and use.word.lower != use.entry.word else "NN"
            return (Edit(use.span, (inflect(new.word, tag, book, british),)),)
        first, last = own_words(cluster, self.article)
        word = new.word
        if use.entry.pos == "quantity":
            indefinite = article_of_number(first, last, self.article)
            word = bare_word(new) if first.word_at(-1) in ("a", "an", "the") and not indefinite else word
            first = indefinite or first
        return (Edit(Span(first.start, last.end), (respell(word, book, british),)),)

    def _verb_edits(self, use: Use, lemma: str) -> tuple[Edit, ...]:
        verb = next(token for token in use.tokens if token.is_verb)
        forms = {tag: inflect(lemma, tag, self.article.book, self.article.british) for tag in VERB_TAGS}
        written = forms[true_tag(verb)]
        if use.tokens[-1].index - use.tokens[0].index >= len(use.tokens):
            return Edit(verb.span, (written,)), Edit(use.tokens[-1].span, ())
        # Only a single word can safely take another's form when the clause changes voice.
        swap = Edit(use.span, (written,), forms if len(use.tokens) == 1 and " " not in lemma else {})
        that = use.tokens[-1].neighbor(1)
        if use.entry.pos == "speech" and that and self._omits_that(lemma, that):
            return swap, Edit(that.span, ())
        return (swap,)

    def _omits_that(self, lemma: str, that: Token) -> bool:
        """An article that always writes "said he" gets no "said that he"."""
        habitual = self._habits[lemma, False] >= _HABIT and not self._habits[lemma, True]
        subject_follows = (following := that.neighbor(1)) is not None and following.tag.startswith(_SUBJECT_TAGS)
        alone = sum(token.lower == "that" for token in that.sentence.tokens) == 1
        return that.role is Role.SUBORDINATOR and habitual and subject_follows and alone


def _takes_that(verb: Token) -> bool:
    said = verb.child(Role.COMPLEMENT_CLAUSE) if verb.children else None
    return said is not None and any(child.lower == "that" for child in said.children)
