"""Try the shapes of rules that `stops`, on the parts of a clause or a phrase."""

from collections.abc import Iterator, Mapping, Sequence

from framing.analysis.phrases import Phrase
from framing.parse.tree import Token
from framing.patterns.compile import patterns_of
from framing.patterns.guards import Scene
from framing.patterns.match import bind
from framing.patterns.model import Bound
from framing.rulebook.model import Rule

Part = Phrase | Token | Sequence[Token] | None


def as_nodes(parts: Mapping[str, Part]) -> dict[str, Bound]:
    """A part that is None or empty is absent."""
    nodes = {}
    for name, part in parts.items():
        if isinstance(part, Phrase):
            nodes[name] = Bound(part.tokens, part.head, [], False, True)
        elif part:
            tokens = [part] if isinstance(part, Token) else list(part)
            nodes[name] = Bound(tokens, tokens[0], [], not isinstance(part, Token), True)
    return nodes


def stopping(situation: str, nodes: dict[str, Bound], scene: Scene) -> Iterator[Rule]:
    """The rule of each shape that matches, be it disabled or not."""
    start = next(iter(nodes.values())).head
    shapes = patterns_of(scene.article.book).stops[situation]
    return (rule for rule, shape in shapes if next(bind(shape, nodes, start, scene), None))


def unquoted(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if not token.quoted]
