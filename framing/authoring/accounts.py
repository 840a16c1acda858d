"""What each rule and scale that comes near a sentence makes of it."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from framing.analysis.article import Article
from framing.analysis.lexicon import lexicon_of
from framing.analysis.target import Target
from framing.analysis.wording import find_uses
from framing.authoring.near_misses import describe_nodes, is_near, nearest_miss, quoted
from framing.grammar.seams import rewrite_sentence, text_of
from framing.parse.tree import Sentence
from framing.patterns.compile import patterns_of
from framing.patterns.cue import Choice, Request
from framing.patterns.cues import cue_of, held_back, pattern_cues
from framing.patterns.guards import Scene
from framing.patterns.match import find_matches
from framing.patterns.model import Match, Pattern
from framing.pipeline.admit import admit
from framing.pipeline.choose import Plan
from framing.report.rules import conditions_of
from framing.rulebook.model import OPERATORS, Rule


class Account(NamedTuple):
    rule: str
    state: Literal["matched", "held back", "near", "far"]
    lines: list[str]


def accounts_of(sentence: Sentence, article: Article, target: Target | None) -> list[Account]:
    """Every pattern has one, however far it is; a scale or insertion only where one of its words stands."""
    return [
        *_of_patterns(sentence, article, target),
        *_of_scales(sentence, article),
        *_of_insertions(sentence, article),
    ]


def _of_patterns(sentence: Sentence, article: Article, target: Target | None) -> Iterator[Account]:
    scene, request = Scene(article, article.sides(target)), Request("neutralize", target)
    matches = [match for operator in OPERATORS for match in find_matches(sentence, scene, operator)]
    yield from (_of_match(match, scene, request) for match in matches)
    matched = {match.pattern for match in matches}
    for pattern in (pattern for pattern in patterns_of(article.book).all if pattern not in matched):
        if pattern.expressions:
            yield _of_expressions(pattern.rule, sentence, article)
        else:
            yield _of_miss(pattern, sentence, scene)
    for rule in article.book.rules_of_kind("modifier"):
        yield _of_expressions(rule, sentence, article)


def _of_miss(pattern: Pattern, sentence: Sentence, scene: Scene) -> Account:
    miss = nearest_miss(pattern, sentence, scene)
    return Account(pattern.rule.id, "near" if is_near(miss, pattern, scene) else "far", [str(miss)])


def _of_match(match: Match, scene: Scene, request: Request) -> Account:
    rule, article, sentence = match.pattern.rule, scene.article, match.first.head.sentence
    nodes = describe_nodes(match.nodes)
    if objection := held_back(match, scene):
        return Account(rule.id, "held back", [nodes, objection])
    if not (cue := cue_of(match, scene, request)):
        return Account(rule.id, "held back", [nodes, f"`{match.pattern.scale[0]}` gives it no lean here"])
    standing = [other for other in pattern_cues(article, request, rule.operator) if other.span.overlaps(cue.span)]
    if not (own := next((other for other in standing if other.rule == rule.id), None)):
        return Account(rule.id, "held back", [nodes, f"{standing[0].rule} has taken these words"])
    marking = "marked" if own.marked else "not marked here, so `neutralize` leaves it"
    lines = [nodes, f"leans {cue.lean:+.2g} toward {cue.actor or 'nobody'}; {marking}"]
    for telling in cue.tellings:
        _, skipped = admit(article, Plan([Choice(cue, telling)]), article.reader)
        told = text_of(rewrite_sentence(article, sentence, telling.edits))
        if skipped:
            told = f"refused: {skipped[0][1]}" + f' (it would be "{told}")' * (not telling.refused)
        lines.append(f"{telling.forms[0]}: {told}")
    return Account(rule.id, "matched", lines)


def _of_expressions(rule: Rule, sentence: Sentence, article: Article) -> Account:
    """A regular expression cannot say how far it got, so it is near where one of its words stands."""
    if found := next(filter(None, (expression.search(sentence.text) for expression in rule.expressions)), None):
        said = f'its expression matches "{found[0]}"'
        if rule.kind == "modifier":
            return Account(rule.id, "matched", [said])
        return Account(rule.id, "held back", [f"{said}, but a group fails its test"])
    spelled = set(re.findall(r"[a-z]+", re.sub(r"\\.|\?P<\w+>", " ", " ".join(rule.patterns).lower())))
    spelled -= article.book.lists["stop_words"]
    words = [quoted([token]) for token in sentence.tokens if {token.lower, token.lemma} & spelled]
    why = f"it spells out {', '.join(words)}, but " * bool(words) + "no expression matches"
    return Account(rule.id, "near" if words else "far", [why])


def _of_scales(sentence: Sentence, article: Article) -> Iterator[Account]:
    uses, lexicon = find_uses(sentence, article), lexicon_of(article.book)
    for use in uses:
        yield Account(
            use.entry.scale, "matched", [f"{quoted(use.tokens)} as {use.entry.pos}{conditions_of(use.entry)}"]
        )
    hits = list(lexicon.hits(sentence, plain=False))
    for entry, tokens in (hit for hit in hits if not any(use.entry == hit.entry for use in uses)):
        rival = next((use for use in uses if tokens[0] in use.tokens), None)
        if rival and rival.entry.scale != entry.scale:
            why = f"is read by {rival.entry.scale}"
        elif any(map(article.entities.is_name, tokens)) and entry.word.islower():
            why = "is part of a name"
        else:
            why = f"({tokens[-1].tag}, {tokens[-1].role}) is not the {entry.pos} that it wants{conditions_of(entry)}"
        yield Account(entry.scale, "held back", [f"{quoted(tokens)} {why}"])
    spelled = {hit.entry.scale for hit in hits}
    words = {lexicon.american(word): token for token in sentence.tokens for word in (token.lower, token.lemma)}
    others = (scale for id, scale in article.book.scales.items() if id not in spelled)
    for entry in (entry for scale in others for entry in scale.entries if lexicon.is_on(entry)):
        pieces = re.split(r"[ -]", entry.word.lower())
        own = [piece for piece in pieces if piece not in article.book.lists["stop_words"]] or pieces
        if token := next(filter(None, map(words.get, own)), None):
            if token.protected and entry.lean and words.keys() >= set(pieces):
                yield Account(entry.scale, "held back", [f'"{entry.word}" is quoted or protected'])
            else:
                why = "is not there whole" if entry.lean else "is its plain word"
                yield Account(entry.scale, "near", [f'"{entry.word}" {why}'])


def _of_insertions(sentence: Sentence, article: Article) -> Iterator[Account]:
    for insertion in article.book.insertions.values():
        if heads := [quoted([token]) for token in sentence.tokens if {token.lower, token.lemma} & insertion.heads]:
            yield Account(insertion.id, "near", [f"it has words for {', '.join(heads)}, which `frame` may put there"])
