"""A headline may be cut from a sentence of the article, and may go if the article tells its facts.

Parsers misread headlines, so only the sentence's tree is used, and the order of the headline's words.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from framing.analysis.clauses import clause_of
from framing.document.model import BlockKind
from framing.facts.context import Concordance, Context
from framing.facts.diff import kind_of
from framing.facts.figures import check_units
from framing.facts.findings import Excerpt, Finding, excerpt_of
from framing.facts.halves import halves_in
from framing.facts.marks import next_word
from framing.facts.meaning import pair_rewordings
from framing.facts.pairing import Pairing, Side, cite, pair, runs_of, settle
from framing.facts.parts import MODIFIERS
from framing.facts.quotes import gives_source, spelled
from framing.facts.terms import CONTENT, Line, Sort, Term, read_line
from framing.facts.words import stem
from framing.parse.tree import SUBJECTS, Role, Token
from framing.rulebook.morphology import is_common_word

_MARKS = (Sort.NEGATION, Sort.MODAL, Sort.HEDGE)
_COMPLEMENTS = (Role.COMPLEMENT_CLAUSE, Role.OPEN_CLAUSE, Role.PREPOSITION_CLAUSE)


def check_headline(text: str, start: int, original: Concordance, among: Sequence[Line]) -> list[Finding]:
    """Nothing if a sentence supports the headline, or one each half; or else how it departs from the likeliest."""
    splits = halves_in(text, original)
    if any(not any(_check_line(half, start, original, among) for half in halves) for halves in splits):
        return []
    return _check_line(text, start, original, among)


def _check_line(text: str, start: int, original: Concordance, among: Sequence[Line]) -> list[Finding]:
    article, context = original.article, Context(original)
    if any(line.place.in_headline and line.text.lower() == text.lower() for line in among):
        return []

    def headline() -> Line:
        return read_line(text, article, article.sentences[0], start=start)

    keys = {term.key for term in headline().terms if term.sort in CONTENT or term.quoted}
    shares = {line: len(keys & {term.key for term in line.terms}) for line in among}
    likeliest = sorted(shares, key=lambda line: -shares[line])[: int(article.book.settings["fact.headline"]["sources"])]
    faults = []
    for line in (line for line in likeliest if 3 * shares[line] >= len(keys)):
        cut = _Cut(Pairing(Side([line.unpaired()], context), Side([headline()], context)))
        faults.append(cut.faults())
        if not faults[-1]:
            return []
    message = f"no sentence supports the headline {cite(text)}"
    unsupported = Finding("sentence", "added", True, message, None, Excerpt(text, start, start + len(text)))
    return faults[0] if faults and 2 * shares[likeliest[0]] > len(keys) else [unsupported]


def check_dropped(headline: Line, rest: Concordance, new: Sequence[Line] = ()) -> list[Finding]:
    """It fails for a name, a figure or a quoted word that the rest and the `new` lack, or if it is mostly new."""
    vocabulary = headline.vocabulary
    others = (line for line in rest.lines if line.place.block is not headline.place.block)
    # Scraped text may have its headline twice, and both go together.
    others = (line for line in others if line.article is not headline.article or line.text != headline.text)
    words = {key for line in (*others, *new) for term in line.terms for key in (term.key, term.lemma)}
    told = {form for word in words for form in (stem(word), *vocabulary.meanings(word))}
    content = [term for term in headline.terms if term.sort in CONTENT]
    content = [term for term in content if term.quoted or not (term.is_idle or term.judges)]
    missing = [term for term in content if told.isdisjoint((stem(term.key), *vocabulary.meanings(term.key)))]
    missing = [term for term in missing if term.quoted or not any(_contracts(term.lower, word) for word in words)]
    if not missing:
        return []
    limits = vocabulary.book.settings["fact.headline"]
    fails = len(missing) >= limits["new_words"] and len(missing) >= limits["new_share"] * len(content)
    fails = fails or any(_is_firm(term, words) for term in missing)
    message = f"the headline was dropped, and the rest lacks {', '.join(cite(term.lower) for term in missing)}"
    return [Finding("sentence" if fails else "wording", "lost", fails, message, excerpt_of(headline.terms), None)]


def headlines_of(text: Concordance) -> list[Line]:
    return [line for line in text.lines if line.place.in_headline]


def _is_firm(term: Term, told: set[str]) -> bool:
    if term.sort is not Sort.NAME:
        return term.quoted or term.sort is not Sort.WORD
    # Headlines clip names and make acronyms of them, and in Title Case any word may look like one.
    is_short = term.words[0].text.isupper() or any(word.startswith(term.lower.removesuffix("s")) for word in told)
    return not is_short and not (term.line.place.styled and is_common_word(term.lower))


def _contracts(short: str, word: str) -> bool:
    """ "Govt" for "government" """
    letters = iter(word)
    has_ends = short.isalpha() and (short[0], short[-1]) == (word[:1], word[-1:]) and 2 * len(short) < len(word)
    return has_ends and not is_common_word(short) and all(letter in letters for letter in short)


class _Cut:
    """A sentence and a headline. Words may be left out, but not those that qualify the words kept."""

    def __init__(self, pairing: Pairing) -> None:
        self._pairing, self._lists = pairing, pairing.lists
        (self._source,), (self._headline,) = pairing.old.lines, pairing.new.lines
        self._article = self._source.article

    def faults(self) -> list[Finding]:
        pairing = self._pairing
        self._pair_words()
        check_units(pairing)
        quoted = spelled([term for term in self._source.terms if term.quoted])
        for run in runs_of(term for term in self._headline.terms if term.quoted):
            if spelled(run) not in quoted:
                pairing.report("quotation", run)
        for term in pairing.new.open():
            if term.sort not in (Sort.FILLER, Sort.PRONOUN) and not self._may_be_added(term):
                pairing.report(kind_of(term), [term])
        kept = [(term.token, term.partner) for term in self._source.terms if term.partner and term.token]
        for token, shown in kept:
            is_spoken = token.quoted and token.sentence.root.quoted
            if token.is_verb or is_spoken or token.role in (Role.PREDICATE, Role.OBJECT_PREDICATE):
                self._check_governor(token)
            if token.is_verb and shown.sort in (Sort.WORD, Sort.NAME) and not shown.quoted:
                self._check_roles(token, shown)
        if self._source.place.block.kind in (BlockKind.HEADLINE, BlockKind.HEADING):
            self._check_order()
        for mark in (term for term in self._source.terms if term.sort in _MARKS or self._limits(term)):
            self._check_mark(mark)
        return [finding for finding in pairing.findings if finding.fails]

    def _pair_words(self) -> None:
        pairing, lists = self._pairing, self._lists
        main = self._article.reports.main(self._source.place)

        def says(old: Term, new: Term) -> bool:
            is_plain = new.key in lists["fact.plain_reporting"] and old.key not in lists["fact.distinct_reporting"]
            return is_plain and (gives_source(old) or (main is not None and old.token is main.verb))

        def says_what_is_kept(old: Term, new: Term) -> bool:
            kept = (term.token for term in self._source.terms if term.partner and term.sort is Sort.WORD)
            reports = (self._article.reports.of(token) for token in kept if token)
            return says(old, new) and any(report and report.verb is old.token for report in reports)

        for test in (lambda old, new: old.lower == new.lower, says_what_is_kept, says):
            for old, new in pairing.matches(list(Sort), test):
                pair(old, new)
        actors = [term.actor for term in self._source.terms] + [self._article.actor_of(main.speaker if main else None)]
        actors += [self._article.holders.authors.get(term.lemma) for term in self._source.terms if term.partner]
        names = {word for actor in set(actors) if actor for word in pairing.vocabulary.words_for(actor)}
        settle(term for term in pairing.new.open(*CONTENT) if term.key in names)
        pair_rewordings(pairing)

    def _may_be_added(self, term: Term) -> bool:
        """A judgment, the "Holt" of "Holt aide", or whom a quotation is "on"."""
        after, context = term.neighbor(1), self._pairing.old.context
        if term.sort is Sort.WORD and term.judges:
            return True
        if term.sort not in (Sort.WORD, Sort.NAME) or all(use.is_verb for use in context.uses(term.key)):
            return False
        if term.sort is Sort.NAME and any(earlier.key == "on" for earlier in self._headline.terms[: term.index]):
            return ":" in self._headline.text[term.span.end - self._headline.start :]
        if after is None or after.sort not in CONTENT or (after.partner and after.partner.is_verb):
            return False
        return context.has_together([term.key, after.key])

    def _shown(self, head: Token | None) -> list[Term]:
        """Where the headline names this person or thing."""
        if head is None:
            return []
        actor = self._article.actor_of(head)
        names = self._pairing.vocabulary.words_for(actor) if actor else ()
        own = [self._source.term_of(token) for token in (*head.conjuncts(), *head.children_as(Role.APPOSITIVE))]
        return [term for term in self._headline.terms if (term.partner and term.partner in own) or term.key in names]

    def _is_kept(self, token: Token | None) -> bool:
        term = self._source.term_of(token)
        return term is not None and (term.partner is not None or term.settled)

    def _check_governor(self, token: Token) -> None:
        """What was only said, denied, feared or wanted must not be told as fact."""
        pairing, report = self._pairing, self._article.reports.of(token)
        verb = self._source.term_of(report.verb) if report else None
        if report and report.speaker and not (verb and verb.token is token):
            is_plain = verb is None or verb.key not in self._lists["fact.distinct_reporting"]
            colon = self._headline.start + self._headline.text.find(":")
            by_colon = is_plain and any(term.span.end <= colon for term in self._shown(report.speaker))
            is_told = (verb and verb.partner) or by_colon
            if not is_told or not self._shown(report.speaker):
                source = filter(None, [self._source.term_of(report.speaker), verb])
                return pairing.report("source", list(source) or self._source.terms)
            settle(filter(None, [verb]))
        above = token.head.head if token.head and token.role is Role.PREPOSITION_CLAUSE else token.head
        governs = token.role in _COMPLEMENTS or (token.role is Role.NOUN_CLAUSE and token.child(*SUBJECTS))
        if governs and above and above.index < token.index and not self._is_kept(above):
            term = self._source.term_of(above)
            if term and term.sort is Sort.WORD and not term.is_idle:
                pairing.report("detail", [term])
        return None

    def _check_roles(self, verb: Token, shown: Term) -> None:
        clause = clause_of(verb)
        doers, undergoers = self._shown(clause.doer), self._shown(clause.undergoer)
        doer_first, undergoer_first = (any(t.index < shown.index for t in part) for part in (doers, undergoers))
        later = self._headline.terms[shown.index + 1 :]
        is_participle = shown.lower == verb.lower if clause.passive else shown.lower.endswith(("ed", "en", "wn", "t"))
        as_passive = undergoer_first and is_participle and (not doers or any(term.key == "by" for term in later))
        ends_line = doers and all(term in doers or not term.partner for term in later)
        is_tag = ends_line and shown.key in self._pairing.vocabulary.speech
        has_subject = verb.child(*SUBJECTS) or not any(map(self._is_kept, verb.ancestors()))
        subject = clause.undergoer if clause.passive else clause.doer
        as_active = doer_first and not (undergoers and later and later[0].key == "by")
        wrong_subject = has_subject and subject and not (as_active or as_passive or is_tag or verb.role in MODIFIERS)
        wrong_object = clause.object and not undergoers and later and self._is_stranger(later[0], clause.object)
        if wrong_subject or wrong_object:
            parts = filter(None, map(self._source.term_of, (clause.doer, verb, clause.undergoer)))
            self._pairing.report("role", list(parts), self._headline.terms, "the roles changed: {old} became {new}")

    def _is_stranger(self, term: Term, head: Token) -> bool:
        """Whether a name in the object's place is not that of the object: "sues Marsh" for "sued Marsh's firm"."""
        token = term.partner.token if term.partner else None
        if token is None or not token.is_noun or (token.role is Role.COMPOUND and token.head is head):
            return False
        between = list(_up_to(token, head))
        return head not in token.ancestors() or any(word.is_verb or word.role is Role.POSSESSOR for word in between)

    def _check_order(self) -> None:
        """The tree of an old headline cannot be trusted, so a cut of it must keep its subject and its order."""
        words = [term for term in self._source.terms if term.sort in CONTENT]
        subject = words[:1] + list(takewhile(lambda term: term.sort is Sort.NAME, words[1:]))
        order = [term.partner.index for term in words if term.partner]
        if order != sorted(order) or not any(term.partner for term in subject):
            message = "the roles changed: {old} became {new}"
            self._pairing.report("role", self._source.terms, self._headline.terms, message)

    def _limits(self, term: Term) -> bool:
        return term.lower in self._lists["fact.limiting_words"] and term.lower != "only"

    def _check_mark(self, mark: Term) -> None:
        """A negation, modal or hedge goes with the word that it bears on, and with no other."""
        pairing, following, token = self._pairing, next_word(mark), mark.token
        head = token.head if token and not (token.is_verb and len(mark.words) > 1) else None
        scope: list[Term | None] = []
        if mark.key in ("modal.if", "modal.unless") and head and head.role is Role.ADVERBIAL_CLAUSE:
            head = head.head
            scope = [self._source.term_of(verb) for verb in (head, *head.ancestors()) if verb.is_verb] if head else []
        scope += [following, self._source.term_of(head)]
        scope += [self._source.term_of(verb) for verb in _sharing(head)] if head and mark.sort in _MARKS else []
        if mark.partner:
            shown = next_word(mark.partner)
            if shown and shown.partner and shown.partner not in scope and mark.sort is Sort.NEGATION:
                pairing.report("negation", [mark], [mark.partner, shown], "{new} bears on something else than {old}")
        elif not self._is_future(mark) and any(t and self._is_told(t, mark) for t in scope):
            pairing.report(kind_of(mark), [mark])

    def _is_told(self, term: Term, mark: Term) -> bool:
        """A name stays the same without its "former" or "alleged", and a role does not."""
        if term.sort is Sort.NAME or term is mark:
            return False
        return term.partner is not None or (term.settled and term.key in self._pairing.vocabulary.speech)

    def _is_future(self, mark: Term) -> bool:
        """ "Holt to resign" """
        verb = next_word(mark)
        before = verb.partner.neighbor(-1) if verb and verb.partner else None
        return mark.key in ("modal.will", "modal.would", "modal.plan") and before is not None and before.key == "to"


def _up_to(token: Token, head: Token) -> Iterator[Token]:
    for word in (token, *token.ancestors()):
        if word is head:
            return
        yield word


def _sharing(verb: Token) -> Sequence[Token]:
    """The verbs that share its helpers: "may sell the mill and *leave*"."""
    if not verb.is_verb or verb.tag in ("VBD", "VBZ", "VBP"):
        return []
    return [other for other in verb.conjuncts()[1:] if other.tag == verb.tag and not other.child(*SUBJECTS)]
