"""The one matcher: nodes of the tree, and runs of words where the parser is weak."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from itertools import islice

from framing.grammar.verb_group import read_group
from framing.parse.lookup import spellings
from framing.parse.tree import BREAKS, Sentence, Token, span_of
from framing.patterns.compile import patterns_of
from framing.patterns.guards import Scene, holds
from framing.patterns.model import Bound, Match, NodeSpec, Pattern, RunStep
from framing.patterns.version_1 import expression_matches

# In tokens, for "..." and for "**".
_REACH = {"...": 24, "**": 60}
_PLACES: dict[str, Callable[[Bound], Iterable[Token | None]]] = {
    "after": lambda node: [node.tokens[-1].neighbor(1)],
    "before": lambda node: [node.tokens[0].neighbor(-1)],
    "starts": lambda node: node.tokens[:1],
    "ends": lambda node: node.tokens[-1:],
    "above": lambda node: [node.head.head],
    "of": lambda node: [child for token in (node.tokens if node.is_run else [node.head]) for child in token.children],
    "in": lambda node: node.tokens,
}


def find_matches(sentence: Sentence, scene: Scene, operator: str) -> Iterator[Match]:
    """From left to right, and at one word in the order of the rules. Each shape matches there at most once."""
    patterns = patterns_of(scene.article.book)
    index = patterns.by_word[operator]
    words = spellings(sentence)
    keys = (key for key in (*words, "*", "^") if key in index)
    live = {
        key: [each for each in index[key] if not any(map(words.isdisjoint, _needs(each[0])[id(each[1])]))]
        for key in keys
    }
    anywhere, opening = live.pop("*", []), live.pop("^", [])
    for token in sentence.tokens:
        found = live.get(token.lower, [])
        if token.lemma != token.lower and token.lemma in live:
            found = [*found, *(each for each in live[token.lemma] if each not in found)]
        for pattern, shape in (*found, *anywhere, *(() if token.index else opening)):
            if _may_start(shape[0], token) and (nodes := next(bind(shape, {}, token, scene), None)):
                yield Match(pattern, nodes)
    for pattern in patterns.all:
        if pattern.expressions and pattern.rule.operator == operator:
            yield from _expression_matches(pattern, sentence, scene)


def _may_start(spec: NodeSpec, token: Token) -> bool:
    """Rules out most words at a glance, for a node of one word."""
    return bool(spec.runs) or (
        (not spec.roles or token.role in spec.roles) and (not spec.words or token.lower in spec.words)
    )


@lru_cache(maxsize=4096)
def _needs(pattern: Pattern) -> dict[int, list[frozenset[str]]]:
    """For each shape, the sets of words of which a sentence must have one each. Most sentences fail this at once."""

    def of_node(spec: NodeSpec) -> Iterator[frozenset[str]]:
        yield from filter(None, (spec.words, spec.lemmas))
        fixed = [[frozenset(step.phrases) for step in run if not step.mark and not step.optional] for run in spec.runs]
        if len(fixed) == 1:
            yield from fixed[0]
        elif fixed and all(fixed):
            yield frozenset().union(*(steps[0] for steps in fixed))

    return {
        id(shape): [words for spec in shape if not (spec.optional or spec.absent) for words in of_node(spec)]
        for shape in pattern.shapes
    }


def bind(shape: Sequence[NodeSpec], bound: dict[str, Bound], start: Token, scene: Scene) -> Iterator[dict[str, Bound]]:
    """Every way to add the nodes of `shape` to those that are `bound`. The first node of all stands at `start`."""
    if not shape:
        yield bound
        return
    spec = shape[0]
    for found in _options(spec, bound, start):
        nodes = bound | {spec.name: found}
        if misfit(spec, found, nodes, scene):
            continue
        if spec.absent:
            return
        yield from bind(shape[1:], nodes, start, scene)
    if spec.optional or spec.absent:
        yield from bind(shape[1:], bound, start, scene)


def _options(spec: NodeSpec, bound: dict[str, Bound], start: Token) -> Iterable[Bound]:
    """Among the parts of a clause, a node with no place is the part of that name."""
    if not bound:
        return readings(spec, start)
    if not spec.places:
        return [bound[spec.name]] if spec.name in bound else []
    tokens = [token for token in candidates(spec, bound) if _may_start(spec, token)]
    rivals = bound.values() if tokens and not spec.absent else ()
    taken = {token for each in rivals if not each.is_part for token in each.tokens}
    return (found for token in tokens for found in readings(spec, token) if taken.isdisjoint(found.tokens))


def candidates(spec: NodeSpec, bound: dict[str, Bound], place: str | None = None) -> list[Token]:
    """The words at one of the node's places. Of several nodes, "after" takes the first that is there."""
    place = place or next(iter(spec.places))
    nodes = [bound[name] for name in spec.places[place] if name in bound]
    return [token for node in (nodes[:1] if place == "after" else nodes) for token in _PLACES[place](node) if token]


def readings(spec: NodeSpec, token: Token) -> Iterator[Bound]:
    if not spec.runs:
        yield Bound([token], token, [token] if spec.words or spec.lemmas else [], False)
    for run in spec.runs:
        for end, fixed in follow(run, token.sentence.tokens, token.index, []):
            if tokens := token.sentence.tokens[token.index : end]:
                yield Bound(tokens, _head_of(tokens), fixed, True)


def _head_of(tokens: list[Token]) -> Token:
    """The highest word; of a run that the parser tore apart, the last such."""
    if len(tokens) == 1:
        return tokens[0]
    words, inside = [token for token in tokens if token.is_word] or tokens, set(tokens)
    outward = [token for token in words if token.head not in inside]
    return max(reversed(outward or words), key=lambda token: len(inside.intersection(token.children)))


def follow(
    run: Sequence[RunStep], tokens: list[Token], at: int, fixed: list[Token]
) -> Iterator[tuple[int, list[Token]]]:
    if not run:
        yield at, fixed
        return
    step = run[0]
    for end in _ends(step, tokens, at):
        yield from follow(run[1:], tokens, end, fixed if step.mark else fixed + tokens[at:end])
    if step.optional:
        yield from follow(run[1:], tokens, at, fixed)


def _ends(step: RunStep, tokens: list[Token], at: int) -> Iterator[int]:
    if step.mark in ("^", "$"):
        if at == 0 if step.mark == "^" else [token.text for token in tokens[at : at + 2]] in ([], ["."], ["!"]):
            yield at
    elif step.mark in _REACH:
        for end, token in enumerate(tokens[at : at + _REACH[step.mark]], at + 1):
            if step.mark == "..." and token.text in BREAKS:
                break
            yield end
    elif at < len(tokens) and step.mark:
        end = at + 1
        while end + 1 < len(tokens) and tokens[end].text == "-" and tokens[end].start == tokens[end - 1].end:
            end += 2
        yield from [end] if tokens[at].is_word else []
    elif at < len(tokens):
        lower, lemma = tokens[at].lower, tokens[at].lemma
        for word in (lower,) if lower == lemma else (lower, lemma):
            for phrase in step.phrases.get(word, ()):
                if tuple(token.lower for token in tokens[at + 1 : at + len(phrase)]) == phrase[1:]:
                    yield at + len(phrase)


def misfit(spec: NodeSpec, found: Bound, nodes: dict[str, Bound], scene: Scene) -> str | None:
    """The first key of the node that these words fail."""
    head = found.head
    if spec.words and head.lower not in spec.words:
        return "word"
    if spec.lemmas and head.lemma not in spec.lemmas:
        return "lemma"
    if spec.roles and head.role not in spec.roles:
        return "role"
    if spec.tags and not _has_tag(head.tag, spec.tags):
        return "tag"
    for place in islice(spec.places, 1, None):
        if head not in candidates(spec, nodes, place):
            return place
    if spec.over and len(found.tokens[0].sentence.text_of(span_of(found.tokens)).split()) <= spec.over:
        return "over"
    if spec.unlike and any(not misfit(other, found, nodes, scene) for other in spec.unlike):
        return "unlike"
    if spec.excluded and any(token.lower in spec.excluded or token.lemma in spec.excluded for token in found.tokens):
        return "not"
    if spec.without and any(child.role in spec.without for child in head.children):
        return "without"
    if spec.tense and getattr(read_group(found.verb), "tense", None) != spec.tense:
        return "tense"
    return None if all(holds(test, nodes, scene) for test in spec.tests) else "is"


@cache
def _has_tag(tag: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(tag, pattern) for pattern in patterns)


def _expression_matches(pattern: Pattern, sentence: Sentence, scene: Scene) -> Iterator[Match]:
    (shape,) = pattern.shapes
    for groups, named in expression_matches(pattern.rule, sentence):
        nodes = {
            spec.name: Bound(tokens, _head_of(tokens), [t for t in tokens if {t.lower, t.lemma} & named], True)
            for spec in shape
            if (tokens := groups.get(spec.name))
        }
        specs = (spec for spec in shape if spec.name in nodes or spec.name == "next")
        if all(spec.name in nodes and not misfit(spec, nodes[spec.name], nodes, scene) for spec in specs):
            yield Match(pattern, nodes)
