"""Whether a phrase or a clause is as the tree has it. rules/agency/doubts.yaml has the shapes that raise a doubt."""

from itertools import takewhile

from framing.analysis.clauses import Clause
from framing.analysis.phrases import Phrase, verb_before
from framing.parse.tree import BREAKS, Role, Token
from framing.patterns.extents import extent
from framing.patterns.guards import Scene, guard
from framing.patterns.model import Bound
from framing.patterns.stops import Part, as_nodes, stopping, unquoted
from framing.rulebook.model import Rule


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
        "by": phrase.by,
        "next": next((token for token in rest if token.is_word or not token.quoted), None),
        "near": list(takewhile(lambda token: token.text not in BREAKS and not token.is_verb, rest)),
    }
    return _doubt(["phrase/any-parser", *([] if scene.article.reader.parser.trusted else situations)], parts, scene)


@guard
def _unsure(scene: Scene, node: Bound) -> bool:
    phrase = None if node.is_run else extent(node.head, scene)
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
    return None if scene.article.reader.parser.trusted else _doubt(["subject"], parts, scene)


def _opens_clause(token: Token, verb: Token, scene: Scene) -> bool:
    leaves = token.text == "," and verb.head is not None and verb not in (token.neighbor(1) or token).ancestors()
    reports = token.tag == "VBG" and token.lemma in scene.article.book.lists["verb.clause_taking"]
    return token.tag.startswith("W") or token.text in (";", ":") or token.role is Role.SUBORDINATOR or leaves or reports


def _doubt(situations: list[str], parts: dict[str, Part], scene: Scene) -> Rule | None:
    nodes = as_nodes(parts)
    rules = (rule for situation in situations for rule in stopping(situation, nodes, scene))
    return next((rule for rule in rules if rule.id not in scene.article.book.disabled), None)
