"""Pick another word from a scale, and make the edits that put it in a word's place."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of
from framing.analysis.dates import is_time
from framing.analysis.harm import tells_of_harm
from framing.analysis.lexicon import bare_word, lexicon_of
from framing.analysis.reports import speaker_of
from framing.analysis.senses import Use, noun_after
from framing.analysis.sides import Sides
from framing.document.edits import Edit, Ref
from framing.document.model import Span
from framing.grammar.inflection import VERB_TAGS, inflect, respell, true_tag
from framing.operators.wording.extent import article_of_number, own_words
from framing.operators.wording.restraint import is_undone, is_whole_story, leaves_nothing
from framing.operators.wording.statements import clause_opener, is_disputed, kind_of_statement, tells_of_dispute
from framing.parse.tree import Role, Sentence, Token
from framing.rulebook.model import Entry, Insertion


class Wording:
    """Chooses words for one article, and remembers them so as not to repeat itself."""

    def __init__(self, article: Article, sides: Sides) -> None:
        self.article, self.book, self.sides = article, article.book, sides
        self._written: Counter[str] = Counter()
        self._made_plain: dict[Sentence, dict[str, Use]] = defaultdict(dict)

    @cached_property
    def _habits(self) -> Counter[tuple[str, str]]:
        """How often the article uses each verb or other word, with and without a "that" after it."""
        return Counter(
            (t.lemma, _use_of(t)) for sentence in self.article.sentences for t in sentence.tokens if not t.quoted
        )

    def plain_word(self, use: Use) -> Entry | None:
        """The neutral word; of several, the one that the article itself uses most, above all in this construction."""
        here, limits = _use_of(use.word), self.book.settings["lexical.register"]
        # In a whole article that is not in the habit of a bare "said", a body or a paper "stated that".
        is_formal = here == "that" and "person" not in use.subjects and is_whole_story(self.article)

        def habit(entry: Entry) -> tuple[int, bool, bool, int]:
            otherwise = self._habits[entry.word, {"that": "verb", "verb": "that"}.get(here, "")]
            formal = is_formal and entry.word in self.book.lists["lexical.formal_speech"]
            return self._habits[entry.word, here], otherwise >= limits["habit"], formal, otherwise

        fitting = self._fitting(use, self._slot(use.entry.scale, 0))
        # A reporter chose the word so as not to repeat the plain one: "anger and *outrage*", "he said, *noting* ...".
        varies = use.entry.pos in ("noun", "speech", "verb")
        near = {token.lemma for token in use.word.sentence.tokens if varies and not token.quoted}
        # Two words of one sentence must not become the same plain word.
        made = self._made_plain[use.word.sentence]
        near |= {word for word, other in made.items() if other is not use}
        # "he said, *stating* ..." is no better.
        near |= self.book.lists["lexical.formal_speech"] if use.word.tag == "VBG" else set()
        # "Critics criticized"
        echoes = self.book.maps["lexical.echoes"]
        near |= {word for t in use.word.sentence.tokens if not t.quoted for word in echoes.get(t.lemma, "").split()}
        fitting = [entry for entry in fitting if entry.layer or entry.word not in near]
        is_needed = leaves_nothing(use, self.article)
        usable = (e for e in fitting if not e.instead_of or (e.instead_of * use.entry.lean > 0 and is_needed))
        plain = max(usable, key=habit, default=None)
        if plain and use.entry.lean and not plain.layer:
            made[plain.word] = use
        return plain

    def is_grave(self, sentence: Sentence) -> bool:
        """Whether it tells of harm done. That a fee *would hurt* shops is only an argument."""
        feared = self.book.lists["statement.bad_effect"]
        return tells_of_harm((t for t in sentence.tokens if t.lemma not in feared or t.tag != "VB"), self.article)

    def loaded_word(self, use: Use, side: float) -> Entry | None:
        """Death, injury, abuse and disaster have no favorable wording, and their toll is never played down."""
        entry, head = use.entry, use.head
        if (side > 0 or entry.pos in ("quantity", "speech")) and self.is_grave(use.word.sentence):
            return None
        # What was "gutted" was not "trimmed".
        if entry.pos == "verb" and abs(entry.lean) > 2:
            return None
        if entry.pos == "speech":
            use.heads = use.heads | {kind_of_statement(use, self.article, self.sides) or ""}
        candidates = self._fitting(use, self._slot(entry.scale, side))
        # Where a word's scale has no opposite that fits, one that could be inserted before the same head.
        has_opposite = abs(entry.lean) > 1 and entry.scale not in self.book.lists["lexical.no_opposite"]
        # A "jobs report" is not the kind of report that is called questionable.
        if head and has_opposite and not (candidates or self.plain_word(use) or head.child(Role.COMPOUND)):
            insertion = self.insertion_for(head.lemma, entry.pos) if _stands_before(use, head) else None
            words = self._judgments(insertion, head, side)
            candidates = [entry._replace(word=word, lean=2 if side > 0 else -2) for word in words]
        present = {token.lemma for token in use.word.sentence.tokens}
        most = self.book.settings["lexical.register"]["repeats"]
        fresh = (e for e in candidates if e.word not in present and self._written[e.word] < most)
        new = min(fresh, key=lambda e: self._written[e.word], default=None)
        self._written.update([new.word] if new else [])
        return new

    def new_judgment(self, insertion: Insertion, head: Token, side: float, is_asked: bool) -> str | None:
        """A reporter judges a thing once, and uses each word once. A slant that `is_asked` for may be blunt."""
        blunt = self.book.lists["lexical.blunt"] if is_whole_story(self.article) and not is_asked else ()
        fresh = [
            word
            for word in self._judgments(insertion, head, side)
            if not (self._written[word] or self._habits[word, "other"] or word in blunt)
        ]
        # In a long article, what comes up only once is not worth a judgment.
        limits = self.book.settings["lexical.register"]
        is_minor = len(self.article.body) > limits["long"] and self._habits[head.lemma, _use_of(head)] < limits["habit"]
        if not fresh or self._written[insertion.id] or is_minor:
            return None
        self._written.update((fresh[0], insertion.id))
        return fresh[0]

    def _slot(self, scale: str, side: float) -> list[Entry]:
        entries = self.book.scales[scale].slot(side) if scale in self.book.scales else []
        return [entry for entry in entries if lexicon_of(self.book).is_on(entry)]

    def _fitting(self, use: Use, entries: Iterable[Entry]) -> list[Entry]:
        return [e for e in entries if e.pos == use.entry.pos and use.admits(e) and self._reads_well(use, e)]

    def _reads_well(self, use: Use, new: Entry) -> bool:
        lists = self.book.lists
        if new.pos == "speech":
            opener = clause_opener(use.word)
            adjoins = opener is not None and opener.neighbor(-1) in use.tokens
            lacks_that = not adjoins if new.lean else opener is not None and opener.lower != "that"
            lacks_that = lacks_that and not (new.lean and use.shapes == {"quote"})
            # "insists despite the cost, it is ..." would be misread.
            if new.lean and opener and opener.role is Role.PREPOSITION:
                return False
            # Nor may it be "insisted on a radio show", or "stressed Gov. Holt".
            speaker = speaker_of(use.word)
            has_on = use.word.word_at(1) == "on" and not is_time(use.word.neighbor(2), self.book)
            if new.lean and (has_on or (speaker and speaker.index > use.word.index)):
                return False
            # What the reporter vouched for may be told plainly, but not cast in doubt.
            if new.lean < 0 and use.entry.word in lists["verb.vouching"]:
                return False
            return new.word not in lists["verb.vouching"] and not (lacks_that and new.word in lists["verb.needs_that"])
        # "a backlash" cannot become "a criticism".
        is_counted = new.pos == "noun" and any(child.lower in ("a", "an") for child in use.word.children)
        if is_counted and new.word in lists["lexical.uncounted"]:
            return False
        if new.word in lists["lexical.before_plurals"] and _is_of_mass(use):
            return False
        # "was rammed into a base" cannot become "was hit a base".
        takes_object = len(use.tokens) > 1 and use.tokens[-1].child(Role.PREPOSITION_OBJECT) and " " not in new.word
        # Nor can "were cracked down on" become "were taken action against".
        if new.pos == "verb" and (takes_object or new.word.count(" ") > 1) and clause_of(use.word).passive:
            return False
        # "was called for by" is clumsy.
        if new.pos == "verb" and " " in new.word and len(use.tokens) == 1 and clause_of(use.word).agent:
            return False
        # "held it up", never "held up it".
        return not (
            new.pos == "verb"
            and use.head
            and use.head.tag == "PRP"
            and new.word.split()[-1] in lists["lexical.particles"]
        )

    def insertion_for(self, lemma: str, pos: str) -> Insertion | None:
        """The last that names the word, so that a user's wins."""
        fitting = (each for each in reversed(self.book.insertions.values()) if lemma in each.heads and each.pos == pos)
        return next((insertion for insertion in fitting if insertion.id not in self.book.disabled), None)

    def _judgments(self, insertion: Insertion | None, head: Token, side: float) -> list[str]:
        words = () if insertion is None else insertion.favorable if side > 0 else insertion.unfavorable
        lists = self.book.lists
        barred = self.book.disabled | (frozenset() if is_undone(head, self.book) else lists["lexical.if_undone"])
        allowed = [word for word in words if word not in barred]
        # Where others object, a reporter points to that and keeps their own verdict back.
        disputed = [word for word in allowed if word in lists["lexical.if_disputed"]]
        if disputed and tells_of_dispute(self.article):
            return disputed if is_disputed(head, self.article) else []
        return [word for word in allowed if word not in disputed]

    def edits(self, cluster: Sequence[Use], new: Entry) -> tuple[Edit, ...]:
        """Put `new` in the place of the cluster's words."""
        use, british = cluster[-1], self.article.british
        if use.entry.pos in ("verb", "speech"):
            return self._verb_edits(use, new.word)
        first, last = own_words(cluster, self.article)
        word = respell(new.word, self.book, british)
        if use.entry.pos == "noun":
            written, singular = use.word.sentence.text_of(use.span).lower(), use.entry.word.lower()
            plural = written != singular and (
                written in use.entry.forms or any(t.tag in ("NNS", "NNPS") for t in use.tokens)
            )
            first, word = use.tokens[0], inflect(new.word, "NNS", self.book, british) if plural else word
            # "the Obamacare repeal" has its article already.
            word = (
                word.removeprefix("the ")
                if use.word.role is Role.COMPOUND or use.word.children_as(Role.DETERMINER, Role.POSSESSOR)
                else word
            )
        elif use.entry.pos == "quantity":
            indefinite = article_of_number(first, last, self.article)
            word = bare_word(new) if first.word_at(-1) in ("a", "an", "the") and not indefinite else word
            first = indefinite or first
        return (Edit(Span(first.start, last.end), (word,)),)

    def _verb_edits(self, use: Use, lemma: str) -> tuple[Edit, ...]:
        # In "flip-flopped", the tense is at the end.
        verb = min((token for token in use.tokens if token.is_verb), key=lambda token: token.word_at(1) == "-")
        forms = {tag: inflect(lemma, tag, self.book, self.article.british) for tag in VERB_TAGS}
        written = forms[true_tag(verb)]
        if use.tokens[-1].index - use.tokens[0].index >= len(use.tokens):
            return Edit(verb.span, (written,)), Edit(use.tokens[-1].span, ())
        # Only a single word can safely take another's form when the clause changes voice.
        swap = Edit(use.span, (written,), forms if len(use.tokens) == 1 and " " not in lemma else {})
        opener = clause_opener(verb) if use.entry.pos == "speech" else None
        if opener and opener.lower == "that" and self._omits_that(lemma, verb, opener):
            return swap, Edit(opener.span, ())
        if opener is None or opener.lower == "that" or lemma not in self.book.lists["verb.needs_that"]:
            return (swap,)
        # The edit takes in the next word, so that no other can part the "that" from its clause.
        if opener.neighbor(-1) in use.tokens:
            return (Edit(Span(use.span.start, opener.end), (f"{written} that ", Ref(opener.span))),)
        return (Edit(use.span, (f"{written} that",)),)

    def _omits_that(self, lemma: str, verb: Token, that: Token) -> bool:
        """An article that always writes "said he" gets no "said that he"."""
        habit = self.book.settings["lexical.register"]["habit"]
        habitual = self._habits[lemma, "verb"] >= habit and not self._habits[lemma, "that"]
        following = that.neighbor(1)
        subject_follows = following is not None and following.tag.startswith(("NN", "PRP", "DT", "CD", "EX"))
        # "said *thanks to* the deal, ..."
        subject_follows = subject_follows and that.word_at(2) != "to"
        alone = sum(token.lower == "that" for token in that.sentence.tokens) == 1
        return habitual and subject_follows and alone and that.neighbor(-1) is verb and that.role is Role.SUBORDINATOR


def _is_of_mass(use: Use) -> bool:
    last = use.tokens[-1]
    link = last if last.lower == "of" else last.neighbor(1)
    nouns = noun_after(link) if link and link.lower == "of" else []
    return bool(nouns) and nouns[-1].tag == "NN"


def _stands_before(use: Use, head: Token) -> bool:
    """A comment on the whole sentence is no place for a word of manner."""
    return use.word.index < head.index and use.shapes != {"sentence"}


def _use_of(word: Token) -> str:
    opener = clause_opener(word) if word.is_verb else None
    return "that" if opener and opener.lower == "that" else "verb" if word.is_verb else "other"
