"""A headline tells the news in the present tense, and must not so make news of an old event."""

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.article import Article
from framing.analysis.clauses import clause_of
from framing.analysis.dates import YEAR, is_time
from framing.analysis.entities import Kind
from framing.analysis.valence import valenced_at
from framing.grammar.inflection import inflect
from framing.parse.lookup import find_phrases
from framing.parse.tree import AUXILIARIES, SUBJECTS, Role, Token

_DESCRIBING = (Role.ADJECTIVE, Role.COMPOUND, Role.POSSESSOR)


def is_old(verb: Token, article: Article) -> bool:
    """Whether its clause says that it happened before the news."""
    lists = article.book.lists

    def dates(word: Token) -> bool:
        before, after = word.word_at(-1), word.word_at(1)
        # "A five-year plan" and "the May primary" do not say when.
        describes = word.role in _DESCRIBING and not (before == "last" and word.role is Role.COMPOUND)
        describes = describes and not (word.head and word.head.lemma in lists["headline.occasions"])
        if "-" in (before, after) or (describes and not is_time(word.head, article.book)):
            return False
        if before == "this" or (word.lower == "earlier" and after == "this"):
            return word.lower in lists["headline.old_news"] and word.word_at(-2) == "earlier"
        # "Gives them five years" says how long, and not when.
        if word.lower in lists["headline.stretches"]:
            return not lists["headline.looking_back"].isdisjoint((before, word.word_at(-2), after))
        is_year = word.tag == "CD" and len(word.text) == 4 and before == "in"
        return is_year or (
            word.lower in lists["headline.old_news"] and lists["news.recent"].isdisjoint((before, after))
        )

    if verb.tag in ("VBZ", "VBP"):
        # "In the video, Holt mocks farmers" is of the day that it was made.
        first = verb.sentence.tokens[0]
        record = first.child(Role.PREPOSITION_OBJECT) if first.lower == "in" else None
        return record is not None and record.lemma in lists["headline.records"]
    own = (token for token in verb.sentence.tokens if not token.quoted and dates(token))
    clauses = (
        verb,
        verb.head,
        *(child for child in verb.children_as(Role.ADVERBIAL_CLAUSE) if child.index < verb.index),
    )
    is_dated = any(next((above for above in token.ancestors() if above.is_verb), None) in clauses for token in own)
    # A year anywhere else may date it too, unless the sentence is of this week.
    reading = article.discourse.readings.get(verb.sentence)
    years = (token for token in verb.sentence.tokens if YEAR.fullmatch(token.lower))
    has_year = any(t.word_at(-1) not in ("a", "the", "'s") or t.word_at(-2) in ("in", "during") for t in years)
    is_dated = is_dated or bool(has_year and reading and reading.background and _is_past(verb))
    marks = find_phrases(verb.sentence, lists["headline.bygone"])
    is_dated = is_dated or any(not mark[0].quoted and mark[0].index > verb.index for mark in marks)
    is_dated = is_dated or any(
        not mark[0].quoted for mark in find_phrases(verb.sentence, lists["headline.campaigning"])
    )
    # "sued the day she signed it"
    days = (child for child in verb.children if child.lower in lists["headline.days"] and child.word_at(-1) == "the")
    is_dated = is_dated or any(word.is_verb for day in days for word in day.sentence.tokens[day.index :][:4])
    # "As mayor, Holt built a pier"
    opener = verb.sentence.tokens[0]
    is_dated = is_dated or (opener.lower == "as" and opener.role is Role.PREPOSITION and verb.tag == "VBD")
    is_dated = is_dated or (opener.lower == "before" and opener.role is Role.SUBORDINATOR and verb.tag == "VBD")
    return is_dated or any(helper.lower == "had" for helper in verb.children_as(*AUXILIARIES))


def present(lemma: str, subject: Token, article: Article) -> str | None:
    actor = article.actor_of(subject)
    is_person = actor is not None and actor.kind is Kind.PERSON and not subject.child(Role.CONJUNCT)
    is_person = is_person and (subject.tag != "NNS" or article.entities.is_name(subject))
    # "Hong Kongers" may have been taken for one person's name.
    if is_person and subject.tag == "NNPS" and actor and not actor.pronoun:
        return None
    agreement = Agreement.SINGULAR if is_person else agreement_of(subject, article.book)
    tag = "VBZ" if agreement is Agreement.SINGULAR else "VBP"
    return inflect(lemma, tag, article.book, article.british) if agreement else None


def headline_forms(verb: Token, subject: Token, kept: list[Token], article: Article) -> dict[Token, str] | None:
    """ "has defended" becomes "defends", "was fired" "fired", and "is calling" "calls". None if no form would do."""
    clause = clause_of(verb)
    if clause.negation or any(helper.tag in ("MD", "TO") for helper in clause.auxiliaries):
        return {}
    if _keeps_tense(verb, kept, article):
        return {} if clause.finite else None
    forms = dict.fromkeys(clause.auxiliaries, "")
    if clause.passive:
        # "Holt Asked Whether ..." would be her question.
        return {} if verb.lemma in article.book.lists["verb.speech"] and not clause.agent else forms
    form = present(verb.lemma, subject, article)
    return forms | {verb: form} if form else None


def unshifted(said: Token, speaker: Token, kept: list[Token], article: Article) -> dict[Token, str]:
    """ "Said she had paid" becomes "says she paid", and "said she would pay" "says she will pay"."""
    helpers, subject, lists = said.children_as(*AUXILIARIES), said.child(*SUBJECTS), article.book.lists
    if helpers and helpers[0].lower == "would" and not said.quoted:
        # Of another, of a state or under a condition, it may be a true "would".
        is_own = article.actor_of(speaker) is not None and article.actor_of(subject) is article.actor_of(speaker)
        is_open = said.lemma in lists["headline.supposing"] or any(word.lower == "have" for word in helpers)
        is_open = is_open or any(t.lower in lists["headline.suppositions"] for t in said.sentence.tokens)
        has_past = any(word.tag in ("VBD", "MD") for word in kept if word is not helpers[0])
        return {helpers[0]: "will"} if is_own and not (is_open or has_past or helpers[0].word_at(1) == "n't") else {}
    is_attitude = said.tag == "VBD" and said.lemma in article.book.lists["headline.attitudes"] and not said.quoted
    is_attitude = is_attitude or _is_state(said, speaker, article)
    # With another past verb in it, it may be an attitude of that time.
    if is_attitude and subject and not any(word.tag in ("VBD", "MD") for word in kept if word is not said):
        return {said: present(said.lemma, subject, article) or said.text}
    # "Said she was leaving" is of the day, but "said she was joking" of the day that she joked.
    is_going_on = len(helpers) == 1 and helpers[0].lemma == "be" and said.tag == "VBG" and not helpers[0].quoted
    if is_going_on and subject and said.lemma in lists["headline.steps"] and helpers[0].tag == "VBD":
        return {helpers[0]: present("be", subject, article) or helpers[0].text}
    is_perfect = bool(helpers) and helpers[0].lower == "had" and all(word.lower == "been" for word in helpers[1:])
    is_bound = any(word.lower in article.book.lists["headline.so_far"] for word in kept) or said.child(Role.NEGATION)
    # "Says prosecutors have ‘mistaken a friendship for a plot’"
    if is_perfect and subject and said.quoted and len(helpers) == 1 and not helpers[0].quoted:
        return {helpers[0]: present("have", subject, article) or helpers[0].text}
    if not (is_perfect and subject) or said.quoted or is_bound or said.child(Role.CONJUNCT) in kept:
        return {}
    first = helpers[-1] if helpers[1:] else said
    if first.lemma != "be":
        return {helpers[0]: "", first: inflect(first.lemma, "VBD", article.book, article.british) or first.text}
    form = {"is": "was", "are": "were"}.get(present("be", subject, article) or "")
    return {helpers[0]: "", first: form} if form else {}


def _is_state(said: Token, speaker: Token, article: Article) -> bool:
    """ "Said she *was* determined" and "said her plan *was* fair" hold as she speaks."""
    lists, subject, told = article.book.lists, said.child(*SUBJECTS), said.child(Role.PREDICATE)
    if said.lemma != "be" or said.tag != "VBD" or said.quoted or not (subject and told) or said.word_at(1) == "n't":
        return False
    is_own = article.actor_of(speaker) is not None and article.actor_of(subject) is article.actor_of(speaker)
    # "Was proud *to win*" may be of the day that she won.
    feels = told.lower in lists["headline.feelings"] and told.word_at(1) != "to"
    return feels or told.lower in lists["headline.minded"] if is_own else subject.lemma in lists["headline.standing"]


def _keeps_tense(verb: Token, kept: list[Token], article: Article) -> bool:
    lists = article.book.lists
    lasts = any(token.lower in lists["headline.lasting"] for token in verb.sentence.tokens[: verb.index])
    # "Holt resigns as fares were rising"
    is_mixed = any(_is_past(child) for child in verb.children_as(Role.ADVERBIAL_CLAUSE) if child in kept)
    joined = (word for word in kept if word.role is Role.CONJUNCT and word.is_verb)
    is_mixed = is_mixed or any(_is_past(word) or (word.tag == "VBN" and not clause_of(verb).passive) for word in joined)
    # "drew praise *when* she blocked it"
    later = verb.sentence.tokens[verb.index :]
    is_mixed = is_mixed or any(t.lower == "when" and not t.quoted and t.head and _is_past(t.head) for t in later)
    is_state = verb.lemma in lists["headline.keeps_tense"] or any(t.lower in lists["headline.so_far"] for t in kept)
    is_over = _is_past(verb) or any(helper.lemma == "have" for helper in verb.children_as(*AUXILIARIES))
    is_aside = verb.role is Role.RELATIVE_CLAUSE
    return is_state or lasts or is_mixed or (is_over and (is_aside or not _is_news(verb, article)))


def _is_past(verb: Token) -> bool:
    first = (verb.children_as(*AUXILIARIES) or [verb])[0]
    return first.tag == "VBD" or first.lower in ("could", "would")


def _is_news(verb: Token, article: Article) -> bool:
    """With no date, "Holt won a medal" may be years ago."""
    book, sentence, clause = article.book, verb.sentence, clause_of(verb)
    if sentence is article.body[0] or article.discourse.readings[sentence].recent:
        return True
    act = valenced_at(verb, book) if sentence.index <= book.settings["headline.words"]["early"] else None
    is_deed = act is not None and act.listing.table not in book.lists["headline.biographical"]
    return (is_deed or verb.lemma in book.lists["headline.timely"]) and (clause.agent is not None or not clause.passive)
