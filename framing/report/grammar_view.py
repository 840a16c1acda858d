"""What the view teaches about clauses: their trees, and the steps from active voice to a noun."""

from collections.abc import Iterator
from itertools import groupby, islice

from framing.analysis.article import Article
from framing.document.model import Span
from framing.grammar.seams import rewrite_sentence
from framing.operators.voice.sites import Site, find_sites
from framing.parse.tree import Role, Token, span_of
from framing.patterns.cue import RefusalError, lifting_disabled
from framing.report.runs import Json, TextRun

_STEPS = ("active", "passive", "agentless", "nominal")
_MOST_CLAUSES = 40


def clause_tree(article: Article, span: Span) -> list[Json]:
    """The verb over this span and the phrases that hang on it, in the order of the text."""
    sentence = article.sentence_at(span.start)
    inside = [token for token in sentence.tokens if token.span.overlaps(span) and token.is_word]
    if not inside:
        return []
    top = min(inside, key=lambda token: (not _heads_clause(token), sum(1 for _ in token.ancestors())))
    verb = next((token for token in (top, *top.ancestors()) if _heads_clause(token)), sentence.root)
    nodes = [("verb" if verb.is_verb else "head", [verb]), *((child.role, _words(child)) for child in verb.children)]
    if verb.role is Role.NOUN_CLAUSE and verb.head:
        # A headline's passive, "Bakery opened by...", has the noun on top.
        nodes.append(("governor", [token for token in _words(verb.head) if token.index <= verb.head.index]))
    phrases = sorted((span_of(words), role) for role, words in nodes if words and role is not Role.PUNCTUATION)
    return [{"text": sentence.text_of(place), "role": role} for place, role in phrases]


def _heads_clause(token: Token) -> bool:
    return token.is_verb and token.role not in (Role.AUXILIARY, Role.PASSIVE_AUXILIARY)


def _words(head: Token) -> list[Token]:
    return [token for token in head.subtree() if token.role is not Role.PUNCTUATION or token.quoted]


def ladders(article: Article) -> list[Json]:
    """For each clause whose voice can change, all four forms: each a sentence, or the reason why there is none."""
    sites = (site for sentence in article.body or article.sentences for site in find_sites(sentence, article))
    told = (_ladder(site) for site in sites if site.doer and site.form in ("active", "passive"))
    usable = (ladder for ladder in told if sum(bool(step["runs"]) for step in ladder["steps"]) > 1)
    return list(islice(usable, _MOST_CLAUSES))


def _ladder(site: Site) -> Json:
    sentence = site.act.sentence
    return {
        "start": site.act.start,
        "verb": site.act.text,
        "sentence": sentence.text,
        "form": site.form,
        "steps": [_step(site, form) for form in _STEPS],
    }


def _step(site: Site, form: str) -> Json:
    try:
        with lifting_disabled(site.article.book):
            runs, refusal = [run._asdict() for run in _told_as(site, form)], None
    except RefusalError as error:
        runs, refusal = [], site.article.book.rules[error.rule].reason
    return {"form": form, "runs": runs, "refusal": refusal}


def _told_as(site: Site, form: str) -> Iterator[TextRun]:
    sentence, verb = site.act.sentence, site.act
    if form == site.form:
        yield TextRun(sentence.text_of(Span(sentence.span.start, verb.start)))
        yield TextRun(verb.text, changed=True)
        yield TextRun(sentence.text_of(Span(verb.end, sentence.span.end)))
        return
    for copied, cells in groupby(rewrite_sentence(site.article, sentence, site.rungs[form]()), lambda c: c.copied):
        yield TextRun("".join(cell.text for cell in cells), changed=not copied)
