"""Evaluative asides that add no fact: ", a welcome boost for the region", "In a bold move, "."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from framing.analysis.article import Article
from framing.analysis.reports import Mode
from framing.analysis.senses import Use
from framing.analysis.sides import Sides
from framing.analysis.wording import tokens_in
from framing.document.edits import Edit
from framing.parse.tree import FINITE_TAGS, Sentence, Token, span_of
from framing.patterns.cue import PLAIN, REVERSED, Cue, Telling, marked_cue
from framing.rulebook.model import Rule


def comment_cues(uses: Mapping[Sentence, Sequence[Use]], article: Article, sides: Sides) -> tuple[list[Cue], set[Use]]:
    """The cues, and the loaded words that they take with them."""
    rules = article.book.rules_under("lexical.comment")
    words = Counter(token.text for sentence in article.sentences for token in sentence.tokens)
    cues: list[Cue] = []
    inside: set[Use] = set()
    for sentence, found in uses.items():
        for rule, match in _matches(sentence, rules):
            tokens = tokens_in(sentence, *match.span("aside" if "aside" in match.re.groupindex else 0))
            span = span_of(tokens)
            within = [use for use in found if span.contains(use.span) and use.entry.lean]
            lean = _lean(rule, match, tokens, within, article)
            if not lean or _adds_fact(tokens, words, article) or (cues and cues[-1].span.overlaps(span)):
                continue
            telling = Telling((PLAIN, REVERSED), 0, rule.reason, (Edit(span, ()),))
            cues.append(marked_cue(sides, rule, span, sides.owner(sentence.root), lean, telling))
            inside.update(within)
    return cues, inside


def _matches(sentence: Sentence, rules: Sequence[Rule]) -> Iterator[tuple[Rule, re.Match[str]]]:
    for rule in rules:
        for expression in rule.expressions:
            if (match := expression.search(sentence.text)) and match[0].strip():
                yield rule, match


def _lean(rule: Rule, match: re.Match[str], tokens: list[Token], within: list[Use], article: Article) -> float:
    """A pattern's group named `judged` must hold a loaded word; otherwise telling words or the rule give the lean."""
    lists = article.book.lists
    if match.groupdict().get("judged"):
        judged = tokens_in(tokens[0].sentence, *match.span("judged"))
        within = [use for use in within if use.tokens[0] in judged and use.entry.rewrite]
        if not within:
            return 0
    votes = sum((t.lemma in lists["comment.favorable"]) - (t.lemma in lists["comment.unfavorable"]) for t in tokens)
    total = votes or sum(use.entry.lean for use in within)
    return rule.lean or (2 if total > 0 else -2 if total < 0 else 0)


def _adds_fact(tokens: list[Token], words: Counter[str], article: Article) -> bool:
    book = article.book
    # The comma may stand inside a closing quotation mark, where it could not be mended.
    if (before := tokens[0].neighbor(-1)) and before.quoted and before.word_at(-1) == ",":
        return True
    for token in tokens:
        new_name = token.text != token.lower and words[token.text] == 1 and article.entities.is_name(token)
        if token.protected or new_name or token.tag == "CD" or token.lemma in book.lists["comment.factual"]:
            return True
        if token.tag in FINITE_TAGS and token.lemma not in book.lists["comment.showing_verbs"]:
            return True
    report = article.reports.of(tokens[-1])
    return report is not None and report.mode is Mode.OPINION
