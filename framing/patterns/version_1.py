"""Rules in the first format, which match regular expressions, read as tree rules."""

import re
from collections.abc import Iterator
from typing import Any

from framing.document.model import Span
from framing.parse.tree import Sentence, Token
from framing.rulebook.model import Rule
from framing.rulebook.nodes import Node

_REACH = 120
# What a group of that name must be, and how it is written.
_TESTS = {"who": "actor", "clause": "clause", "rest": "predicate", "said": "main_verb", "judged": "loaded"}
_SLOTS = {"who": "who:object", **{name: f"{name}:verb tense=past" for name in ("done", "do", "noun")}}


def as_tree_rule(rule: Rule) -> dict[str, Node]:
    """Empty for a rule that is no pattern. The node `all` is the whole match, and `next` the word after it."""
    groups: dict[str, Any] = {
        name: {"is": _TESTS.get(name, [])} for found in rule.expressions for name in found.groupindex
    }
    fields: dict[str, Any] = {"match": {"all": {}, **groups}}
    replacement, write = rule.replacement, None
    if rule.kind == "hint":
        fields = {"match": {"all": {"lemma": sorted(rule.words)}}, "unless": ["not own_doing(all)"], "evidence": "0.5"}
    elif not rule.patterns or rule.kind == "modifier":
        return {}
    elif rule.kind == "wrapper":
        fields["unless"] = ["negated(all)", "hedged(all)", "passive(all)"]
        first, _, rest = (replacement or "").partition(" ")
        write = "{noun:verb like=all} " + rest if first == "{verb}" else f"{{={replacement}:verb like=all}}"
        if replacement is None:
            fields["match"]["next"], write = {"is": "verb"}, "{next:verb like=all}"
        fields |= {"act": "all" if replacement else "next"} if rule.operator == "agency" else {}
    elif rule.kind == "comment":
        fields["words_of"] = "aside" if "aside" in groups else "all"
    elif replacement and replacement != "-":
        slots = _SLOTS | ({"who": "who:subject"} if re.search(r"\{who\} \{", replacement) else {})
        write = re.sub(
            r"\{(\w+)\}", lambda slot: f"{{{slots.get(slot[1], slot[1])}}}" * (slot[1] in groups), replacement
        )
    if rule.kind == "attribution":
        fields |= {"marked": "false", "others": "-0.2"}
    if replacement != "keep" and rule.kind != "hint" and (replacement or rule.kind != "construction"):
        lean = -rule.lean if rule.kind == "attribution" else 0
        telling = {"lean": str(lean), "loses": fields.get("words_of", "all"), **({"write": write} if write else {})}
        fields["tellings"] = {"plain": telling}
    file, _, line = rule.place.rpartition(":")
    return _node(fields, file, int(line)).fields()


def _node(value: Any, file: str, line: int) -> Node:
    if isinstance(value, dict):
        return Node({key: _node(inner, file, line) for key, inner in value.items()}, file, line)
    return Node([_node(inner, file, line) for inner in value] if isinstance(value, list) else value, file, line)


def expression_matches(rule: Rule, sentence: Sentence) -> Iterator[tuple[dict[str, list[Token]], set[str]]]:
    """For each match, the words of its groups, and the words that the expression spells out."""
    text, base = sentence.text.replace("’", "'"), sentence.span.start
    verbs = [token for token in sentence.tokens if token.is_verb] if rule.kind == "wrapper" else [None]
    for verb in verbs:
        # A wrapper is matched from its verb on, with that verb as its lemma.
        shown = verb.lemma + text[verb.end - base : verb.end - base + _REACH] if verb else text
        shift = verb.end - len(verb.lemma) if verb else base
        for expression in rule.expressions:
            found = expression.match(shown) if verb else expression.search(sentence.text) or expression.search(shown)
            if not found or not found[0].strip():
                continue
            spans = {"all": found.span(), **{name: found.span(name) for name, got in found.groupdict().items() if got}}
            floor = verb.start if verb else 0
            groups = {n: sentence.tokens_in(Span(max(floor, a + shift), b + shift)) for n, (a, b) in spans.items()}
            if all(groups.values()) and not (verb and groups["all"][-1].end != found.end() + shift):
                last = groups["all"][-1]
                after = sentence.tokens[last.index + 1 : last.index + 3]
                groups["next"] = [token for token in after if token.tag != "RB"][:1]
                yield groups, set(re.findall(r"[a-z]+", re.sub(r"\\.", " ", expression.pattern.lower())))
