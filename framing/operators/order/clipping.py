"""Where a long clause may simply stop. The parser seldom knows what a late phrase hangs on, so this goes by word order:
what is true with an occasion, a cause or a description at its end is true without it."""

from collections.abc import Collection, Iterator

from framing.analysis.article import Article
from framing.analysis.clauses import is_ruled_out
from framing.analysis.dates import is_time
from framing.analysis.phrases import selects
from framing.operators.order.stumps import NEXT_ITEM
from framing.operators.order.trimming import COMPLETING, length_of, trim
from framing.parse.tree import BREAKS, Role, Token

_NEEDED = (*COMPLETING, Role.PREPOSITION_OBJECT, Role.PREPOSITION_CLAUSE, Role.AGENT)


def cut_down(top: Token, room: int, article: Article, without: Collection[Token]) -> Iterator[list[Token]]:
    """The clause trimmed and, if that is long or cannot be done, stopped early: as late as is short, and as fits."""
    short, whole = article.book.settings["headline.words"]["clipped"], trim(top, room, article, without)
    if whole:
        yield whole
    if whole and length_of(whole, article) < short:
        return
    tokens, found = top.sentence.tokens, list[list[Token]]()
    for stop in tokens[top.index + 2 : whole[-1].index if whole else top.index + room + room // 2]:
        kept = trim(top, room, article, {*without, *tokens[stop.index :]}) if _may_stop(top, stop, article) else None
        if kept and kept != whole and kept not in found:
            found.append(kept)
    brief = [kept for kept in found if length_of(kept, article) < short][-1:] or found[:1]
    yield from brief
    yield from (kept for kept in found[-1:] if not whole and kept not in brief)


def _may_stop(top: Token, stop: Token, article: Article) -> bool:
    """Whether all from this token on can go."""
    lists, tokens = article.book.lists, top.sentence.tokens
    kept, rest = tokens[top.index : stop.index], tokens[stop.index :]
    last = kept[-2] if kept[-1].lower in ('"', "'") and not stop.quoted else kept[-1]
    is_break = stop.text in BREAKS
    is_verdict = last.tag in ("JJ", "VBN") and last.role is Role.PREDICATE and (is_break or stop.lower == "and")
    is_end = last.is_noun or is_verdict or (last.quoted and not stop.quoted)
    # "asking me, *Dad*, to veto it"
    is_end = is_end and last.word_at(-1) != ","
    if not is_end or not (is_break or _opens_extra(stop, last, article)):
        return False
    # "We cannot cut fares, and also buy boats"
    if stop.word_at(1) in ("and", "or") and is_ruled_out(last, article.book):
        return False
    needed = (child for word in kept for child in word.children_as(*_NEEDED) if child.index >= stop.index)
    # After a comma, only "called the plan, which ..., reckless" takes the clause up again.
    is_torn = any(not is_break or (child.subtree()[0].word_at(-1) in BREAKS and not child.is_noun) for child in needed)
    is_torn = is_torn or any(word.head in rest and word.is_word for word in kept[1:])
    is_listing = any(word.head in kept and word.role is Role.CONJUNCT and word.is_noun for word in rest[:NEXT_ITEM])
    is_open = any(word.tag in ("MD", "TO") and word.role is Role.AUXILIARY for word in (*top.children, *kept))
    binding = lists["excerpt.binding" if top.quoted else "clip.conditions" if is_open else "clip.sources"]
    takes_back = article.reports.of(top) and any(word.lower in lists["excerpt.taking_back"] for word in rest)
    return not (is_torn or is_listing or takes_back or any(word.lower in binding for word in rest))


def _opens_extra(stop: Token, last: Token, article: Article) -> bool:
    book, lists, following = article.book, article.book.lists, stop.neighbor(1)
    before = stop.sentence.tokens[max(0, stop.index - 12) : stop.index]
    narrows = any(word.tag in ("JJS", "RBS") or word.lower in lists["clip.narrowing"] for word in before)
    is_empty = last.lemma in lists["headline.empty_nouns"] or last.lemma in lists["headline.needs_content"]
    if narrows or is_empty or following is None or is_ruled_out(last, book):
        return False
    # To be "a takeover that would ruin us" is to be a takeover. To be "the plan that failed" is not to be the plan.
    is_new = not any(child.lower in ("the", "this", "that") for child in last.children_as(Role.DETERMINER))
    is_specified = last.is_proper or bool(last.child(Role.COMPOUND, Role.POSSESSOR))
    is_specified = is_specified or (is_new and bool(last.child(Role.ADJECTIVE)))
    if stop.lower in ("that", "which", "who", "where"):
        return stop.tag[0] == "W" and is_specified
    if stop.lower in lists["clip.before_clauses"] and (stop.role is Role.SUBORDINATOR or following.is_verb):
        return stop.role is Role.SUBORDINATOR or stop.tag == "CC" or following.tag == "VBG"
    if stop.head and selects(stop.head, stop, "verb" if stop.head.is_verb else "noun", book):
        return False
    noun = stop.child(Role.PREPOSITION_OBJECT)
    is_setting = is_time(noun, book) or (noun is not None and noun.lemma in lists["headline.occasions"])
    if stop.lower in lists["clip.before"] or (stop.lower in lists["headline.at_occasions"] and is_setting):
        return True
    return is_specified and stop.lower in lists["clip.after_specified"]
