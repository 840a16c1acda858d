"""How far a tree rule gets in a sentence that it does not match, and what stops it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from framing.grammar.verb_group import read_group
from framing.parse.tree import Sentence, Token, span_of
from framing.patterns.compile import PLACES
from framing.patterns.cues import reason_of
from framing.patterns.guards import Scene, holds
from framing.patterns.match import bind, candidates, follow, misfit, readings
from framing.patterns.model import Bound, NodeSpec, Pattern, RunStep

# The keys of a node, in the order in which they are tried. To fail a later one is to come nearer.
_KEYS = ("place", "run", "word", "lemma", "role", "tag", *PLACES, "over", "unlike", "not", "without", "tense", "is")
_BINDINGS_TRIED = 40
_CHOICES_SHOWN = 5


class NearMiss(NamedTuple):
    found: dict[str, Bound]
    node: str
    key: str
    why: str
    # The words of the sentence that the rule spells out, as far as it got.
    spelled: list[Token]

    def __str__(self) -> str:
        return f"{describe_nodes(self.found)}; but " * bool(self.found) + f"no `{self.node}`: {self.why}"


def describe_nodes(nodes: dict[str, Bound]) -> str:
    return ", ".join(f"{name} = {quoted(node.tokens)}" for name, node in nodes.items())


def quoted(tokens: list[Token]) -> str:
    return f'"{tokens[0].sentence.text_of(span_of(tokens))}"'


def nearest_miss(pattern: Pattern, sentence: Sentence, scene: Scene) -> NearMiss:
    """For a pattern that does not match."""
    misses = (miss for shape in pattern.shapes for miss in _misses(shape, sentence, scene))
    return max(misses, key=lambda miss: (len(miss.spelled), len(miss.found), _KEYS.index(miss.key)))


def is_near(miss: NearMiss, pattern: Pattern, scene: Scene) -> bool:
    """A lone "the" or "by" brings a rule near only if it is the grammar, and no further word, that is missing."""
    stop_words = scene.article.book.lists["stop_words"]
    if len(miss.spelled) > 1 or any(token.is_word and token.lower not in stop_words for token in miss.spelled):
        return True
    if miss.spelled:
        return len(miss.found) > 1 or miss.key not in ("place", "run", "word", "lemma")
    specs = (spec for shape in pattern.shapes for spec in shape)
    spells = any(spec.words or spec.lemmas or any(step.phrases for run in spec.runs for step in run) for spec in specs)
    return bool(miss.found) and not spells


def _misses(shape: tuple[NodeSpec, ...], sentence: Sentence, scene: Scene) -> Iterator[NearMiss]:
    reached: list[dict[str, Bound]] = [{}]
    for size, spec in enumerate(shape, 1):
        ways = (nodes for token in sentence.tokens for nodes in bind(shape[:size], {}, token, scene))
        if not (further := list(islice(ways, _BINDINGS_TRIED))):
            yield from (miss for found in reached for miss in _failures(spec, found, sentence, scene))
            return
        reached = further


def _failures(spec: NodeSpec, found: dict[str, Bound], sentence: Sentence, scene: Scene) -> Iterator[NearMiss]:
    spelled = [token for node in found.values() for token in node.fixed]
    taken = {token for node in found.values() for token in node.tokens}
    place = _place(spec, next(iter(spec.places), ""))
    there = candidates(spec, found) if found else sentence.tokens
    free = [token for token in there if token not in taken]
    why = f"another node has {_some([token.text for token in there])}, which stands" if there else "no word stands"
    yield NearMiss(found, spec.name, "place", f"{'a word that fits stands' if spec.absent else why} {place}", spelled)
    if spec.absent:
        return
    for token in free:
        for run in spec.runs:
            parts = ((size, got) for size in reversed(range(len(run))) for got in _partly(run[:size], token))
            size, (end, fixed) = next(parts)
            where = (
                f"after {quoted(sentence.tokens[token.index : end])}" if end > token.index else f"at {quoted([token])}"
            )
            why = f"its run needs {_wanted(run[size])} " + (where if found or size else "to begin with")
            yield NearMiss(found, spec.name, "run", why, spelled + fixed)
        for node in readings(spec, token):
            nodes = found | {spec.name: node}
            if key := misfit(spec, node, nodes, scene):
                lacking = key in ("word", "lemma") or (key == "role" and not node.fixed)
                why = _none_has(spec, key, free if found else []) if lacking else _why(spec, key, nodes, scene)
                yield NearMiss(found, spec.name, key, why, spelled + ([] if lacking else node.fixed))


def _place(spec: NodeSpec, key: str) -> str:
    words = {"of": "under", "above": "in the tree above", "starts": "at the start of", "ends": "at the end of"}
    return f"{words.get(key, key)} `{spec.places[key][0]}`" if key else "anywhere"


def _partly(steps: tuple[RunStep, ...], token: Token) -> Iterator[tuple[int, list[Token]]]:
    return follow(steps, token.sentence.tokens, token.index, [])


def _some(words: list[str]) -> str:
    return " or ".join(f'"{word}"' for word in words[:_CHOICES_SHOWN]) + " or the like" * (len(words) > _CHOICES_SHOWN)


def _wanted(step: RunStep) -> str:
    marks = {"^": "the start of the sentence", "$": "the end of the sentence"}
    phrases = sorted(" ".join(phrase) for choices in step.phrases.values() for phrase in choices)
    return marks.get(step.mark, "a word") if step.mark else _some(phrases)


def _none_has(spec: NodeSpec, key: str, free: list[Token]) -> str:
    wanted = {"word": spec.words, "lemma": spec.lemmas, "role": spec.roles}[key]
    there = ", ".join(f'"{token.text}" ({token.role})' for token in free)
    return f"it needs the {key} {_some(sorted(wanted))}" + f", and there is only {there}" * bool(free)


def _why(spec: NodeSpec, key: str, nodes: dict[str, Bound], scene: Scene) -> str:
    node = nodes[spec.name]
    head, words = node.head, quoted(node.tokens)
    if key == "is":
        test = next(test for test in spec.tests if not holds(test, nodes, scene))
        opposite = reason_of(test._replace(negated=not test.negated), scene.article.book)
        return f"{words} fails `is: {'not ' * test.negated}{test.guard}`: {opposite}"
    if key in PLACES:
        return f"{words} does not " + (
            f"hang on `{spec.places[key][0]}`" if key == "of" else f"stand {_place(spec, key)}"
        )
    reasons = {
        "role": f"has the role {head.role}, not {' or '.join(sorted(spec.roles))}",
        "tag": f"has the tag {head.tag}, not {' or '.join(spec.tags)}",
        "over": f"has no more than {spec.over:g} words",
        "unlike": "is what `unlike` rules out",
        "not": "holds a word that `not` rules out",
        "without": f"has a child as {' and '.join(sorted(spec.without & {child.role for child in head.children}))}",
        "tense": f"has the tense {getattr(read_group(node.verb), 'tense', None) or 'none'}, not {spec.tense}",
    }
    return f"{words} {reasons[key]}"
