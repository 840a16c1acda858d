"""Shapes that stop a rewrite: the refusals of voice, and the doubts about a parser's tree."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from framing.analysis.clauses import Clause
from framing.analysis.phrases import Phrase, verb_before
from framing.parse.tree import BREAKS, Role, Token
from framing.patterns.compile import patterns_of
from framing.patterns.guards import Scene, guard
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


def phrase_doubt(phrase: Phrase, scene: Scene) -> Rule | None:
    """Why the words may be no noun phrase, go on beyond the last, or have taken in some of the verb's."""
    verb, words, last = verb_before(phrase.head), unquoted(phrase.tokens), phrase.tokens[-1]
    rest = last.sentence.tokens[last.index + 1 :]
    situations = ["phrase"] if words else []
    situations += ["phrase/after-verb"] if verb else []
    if verb and rest and rest[0].text not in (".", "!", ";"):
        tells = verb.lemma in scene.article.book.lists["verb.telling"] and not verb.child(Role.AGENT)
        situations.append("phrase/listener" if tells else "phrase/followed")
    parts: dict[str, Part] = {
        "phrase": phrase,
        "words": words,
        "trail": [token for token in words if token.index > phrase.head.index],
        "verb": verb,
        "next": next((token for token in rest if token.is_word or not token.quoted), None),
        "near": list(takewhile(lambda token: token.text not in BREAKS and not token.is_verb, rest)),
    }
    return _doubt(situations, parts, scene)


@guard
def _unsure(scene: Scene, node: Bound) -> bool:
    phrase = None if node.is_run else scene.article.phrases.of(node.head)
    return not node.is_run and (phrase is None or not phrase.sure or phrase_doubt(phrase, scene) is not None)


def clause_doubt(clause: Clause, subject: Phrase, scene: Scene) -> Rule | None:
    """Why the verb may be no verb, the subject not its own, or its object the subject of a later verb."""
    verb, tokens = clause.verb, clause.verb.sentence.tokens
    before = tokens[: subject.tokens[0].index] if clause.subject and not subject.is_relative else []
    later = unquoted(tokens[verb.index + 1 :])
    parts: dict[str, Part] = {
        "verb": verb,
        "subject": subject,
        "before": before if any(token.is_word for token in before) else None,
        "onward": list(takewhile(lambda token: not _opens_clause(token, verb, scene), later)),
    }
    return _doubt(["subject"], parts, scene)


def _opens_clause(token: Token, verb: Token, scene: Scene) -> bool:
    leaves = token.text == "," and verb.head is not None and verb not in (token.neighbor(1) or token).ancestors()
    reports = token.tag == "VBG" and token.lemma in scene.article.book.lists["verb.clause_taking"]
    return token.tag.startswith("W") or token.text in (";", ":") or token.role is Role.SUBORDINATOR or leaves or reports


def _doubt(situations: list[str], parts: dict[str, Part], scene: Scene) -> Rule | None:
    if scene.article.reader.parser.trusted:
        return None
    nodes = as_nodes(parts)
    rules = (rule for situation in situations for rule in stopping(situation, nodes, scene))
    return next((rule for rule in rules if rule.id not in scene.article.book.disabled), None)
