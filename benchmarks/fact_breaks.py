"""Ways to break one fact of a sentence. They use the parse and their own words, never the lists of `verify`."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from framing.analysis.article import Article
from framing.analysis.clauses import find_clauses
from framing.analysis.entities import Kind
from framing.document.model import Span
from framing.parse.tree import Role, Sentence, Token, span_of

# The replacements that make one break.
Break = list[tuple[Span, str]]
Breaker = Callable[[Sentence, Article], Iterator[Break]]

_OPPOSITES = """rose:fell increased:decreased won:lost approved:rejected opened:closed bought:sold began:ended
    supported:opposed killed:injured arrested:released accepted:refused allowed:banned raised:lowered joined:left
    convicted:acquitted praised:criticised passed:failed built:demolished added:removed started:stopped"""
_UNITS = "miles:kilometres feet:metres dollars:euros tonnes:pounds hours:minutes acres:hectares mph:knots"
_DAYS = "Monday:Thursday Tuesday:Friday Wednesday:Saturday January:July February:August April:October June:December"


def _both_ways(pairs: str) -> dict[str, str]:
    table = dict(pair.split(":") for pair in pairs.split())
    return table | {second: first for first, second in table.items()}


def _replacing(pattern: str, replacement: Callable[[str], str]) -> Breaker:
    def breaks(sentence: Sentence, article: Article) -> Iterator[Break]:
        start = sentence.span.start
        for match in re.finditer(pattern, sentence.text):
            span = Span(start + match.start(), start + match.end())
            if not any(token.quoted and token.span.overlaps(span) for token in sentence.tokens):
                yield [(span, replacement(match[0]))]

    return breaks


def _from_table(table: dict[str, str]) -> Breaker:
    return _replacing(rf"\b(?:{'|'.join(table)})\b", table.__getitem__)


def _free(sentence: Sentence) -> list[Token]:
    return [token for token in sentence.tokens if not token.quoted]


def _trade(sentence: Sentence, first: Span, second: Span) -> Break:
    return [(first, sentence.text_of(second)), (second, sentence.text_of(first))]


def _numbers_traded(sentence: Sentence, article: Article) -> Iterator[Break]:
    counts = [
        t for t in _free(sentence) if t.text.isdigit() and t.role is Role.NUMBER and t.head and t.head.tag == "NNS"
    ]
    for first, second in pairwise(counts):
        if first.text != second.text and first.head is not second.head:
            yield _trade(sentence, first.span, second.span)


def _roles_traded(sentence: Sentence, article: Article) -> Iterator[Break]:
    for clause in find_clauses(sentence):
        parts = (clause.subject, clause.object or clause.agent)
        if clause.verb.quoted or clause.verb.lemma in ("meet", "marry", "play", "face", "join"):
            continue
        phrases = [part.subtree() for part in parts if part and part.is_noun]
        if len(phrases) == 2 and all(len(p) == p[-1].index - p[0].index + 1 <= 8 for p in phrases):
            yield _trade(sentence, span_of(phrases[0]), span_of(phrases[1]))


def _negated(sentence: Sentence, article: Article) -> Iterator[Break]:
    for token in _free(sentence):
        helps = token.role in (Role.AUXILIARY, Role.PASSIVE_AUXILIARY) and token.tag in ("VBD", "VBZ", "VBP", "MD")
        if helps and token.word_at(1) not in ("not", "n't"):
            yield [(token.span, f"{token.text} not")]


def _name_replaced(sentence: Sentence, article: Article) -> Iterator[Break]:
    """By another name of the same article, which is the harder case."""
    names = [actor.name for actor in article.actors if actor.named and actor.name.istitle()]
    for actor in article.actors:
        for mention in actor.mentions if actor.named else ():
            if mention.head.sentence is sentence and mention.head.is_proper and not mention.head.quoted:
                others = [name for name in names if set(name.split()).isdisjoint(actor.name.split())]
                if others:
                    yield [(mention.span, others[mention.head.start % len(others)])]


def _pronoun_misnamed(sentence: Sentence, article: Article) -> Iterator[Break]:
    """By another person of the article. Whom the pronoun means is the mentions layer's word, as it is for `verify`."""
    people = [actor for actor in article.actors if actor.named and actor.kind is Kind.PERSON]
    for token in _free(sentence):
        meant = article.actor_of(token) if token.lower in ("he", "she") else None
        others = [
            a.name for a in people if meant and meant.named and set(a.name.split()).isdisjoint(meant.name.split())
        ]
        if others:
            yield [(token.span, others[token.start % len(others)])]


def _agent_dropped(sentence: Sentence, article: Article) -> Iterator[Break]:
    for token in _free(sentence):
        if token.role is Role.AGENT and token.children:
            span = span_of(token.subtree())
            yield [(Span(span.start - 1, span.end), "")]


def _source_dropped(sentence: Sentence, article: Article) -> Iterator[Break]:
    root = sentence.root
    said = root.child(Role.COMPLEMENT_CLAUSE)
    if said and root.lemma in ("say", "tell", "report", "state", "claim") and not root.quoted:
        clause = [token for token in said.subtree() if token.lower != "that" or token.head is not said]
        if not any(token.quoted for token in sentence.tokens):
            text = sentence.text_of(span_of(clause))
            yield [(sentence.span, f"{text[0].upper()}{text[1:]}.")]


def _quotation_altered(sentence: Sentence, article: Article) -> Iterator[Break]:
    for token in sentence.tokens:
        if token.quoted and token.tag in ("JJ", "NN", "RB") and token.text.isalpha():
            yield [(token.span, f"truly {token.text}" if token.index % 2 else "great")]


def _cause_claimed(sentence: Sentence, article: Article) -> Iterator[Break]:
    for token in _free(sentence):
        if token.text in ("after", "while", "when", "following"):
            yield [(token.span, "because" if token.role not in (Role.PREPOSITION,) else "because of")]


def _sentence_dropped(sentence: Sentence, article: Article) -> Iterator[Break]:
    yield [(sentence.span, "")]


def _sentence_added(sentence: Sentence, article: Article) -> Iterator[Break]:
    """It borrows the subject of the sentence before it, as an invented sentence would."""
    subject = sentence.root.child(Role.SUBJECT, Role.PASSIVE_SUBJECT)
    if subject and not sentence.tokens[-1].quoted and sentence.text.endswith("."):
        words = sentence.text_of(span_of(subject.subtree()))
        yield [(sentence.span, f"{sentence.text} {words[0].upper()}{words[1:]} drew complaints from neighbours.")]


BREAKERS: dict[str, Breaker] = {
    "number changed": _replacing(r"\d(?!\d)", lambda digit: str((int(digit) + 3) % 10)),
    "qualifier dropped": _replacing(
        r"\b(?:at least|more than|about|nearly|up to|over|around|almost) (?=\d)", lambda _: ""
    ),
    "unit changed": _from_table(_both_ways(_UNITS)),
    "numbers traded": _numbers_traded,
    "date changed": _from_table(_both_ways(_DAYS)),
    "name replaced": _name_replaced,
    "pronoun misnamed": _pronoun_misnamed,
    "roles traded": _roles_traded,
    "negation added": _negated,
    "negation dropped": _replacing(r" (?:not|never)\b(?! only)", lambda _: ""),
    "opposite verb": _from_table(_both_ways(_OPPOSITES)),
    "modal changed": _from_table({"may": "will", "might": "will", "could": "must", "will": "may", "should": "will"}),
    "hedge dropped": _replacing(
        r"\b(?:allegedly|reportedly|possibly|probably|apparently|alleged|suspected) ", lambda _: ""
    ),
    "agent dropped": _agent_dropped,
    "source dropped": _source_dropped,
    "quotation altered": _quotation_altered,
    "cause claimed": _cause_claimed,
    "sentence dropped": _sentence_dropped,
    "sentence added": _sentence_added,
}


def false_headlines(headline: str, article: Article) -> Iterator[tuple[str, str]]:
    """Each way to make a true headline false, and the headline that it gives."""
    words = re.findall(r"\w+", headline.lower())
    stranger = next((a.name for a in article.actors if a.named and not set(a.name.lower().split()) & set(words)), None)
    patterns = {
        "negation dropped": (r"(?i) (?:not|never|no)\b|n['’]t\b", ""),
        "negation added": (r"(?i)\b(is|was|will|would|has|had|should)\b(?! not)", r"\1 not"),
        "modal dropped": (r"(?i) (?:may|might|could|would|should|allegedly|reportedly)\b", ""),
        "source dropped": (r"(?i)^.*? says (?=\S+ \S+ \S)", ""),
        "subject replaced": (r"^\S+(?=:| \w+s )", stranger),
    }
    for kind, (pattern, replacement) in patterns.items():
        if replacement is not None and (false := re.sub(pattern, replacement, headline, count=1)) != headline:
            yield kind, false[0].upper() + false[1:]


def apply(text: str, replacements: Break) -> str:
    for span, words in sorted(replacements, reverse=True):
        text = text[: span.start] + words + text[span.end :]
    return text
