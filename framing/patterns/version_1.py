"""Rules in the first format, which match regular expressions, read as tree rules."""

import re
from collections.abc import Iterator
from typing import Any

from framing.document.model import Span
from framing.parse.tree import Sentence, Token
from framing.rulebook.model import Rule
from framing.rulebook.nodes import YamlNode

_REACH = 120
# What a group of that name must be, and how it is written.
_TESTS = {"who": "actor", "clause": "clause", "rest": "predicate", "said": "main_verb", "judged": "loaded"}
_SLOTS = {"who": "who:object", **{name: f"{name}:verb tense=past" for name in ("done", "do", "noun")}}
_SLOT = re.compile(r"\{(\w+)\}")
# When a speaker may not move to the front, or behind; and when one that stands behind is marked.
_STAYS = ("quoted(clause)", "opens_with_aside(clause)", "runs_on(clause)")
_MOVES_SPEAKER = {
    "plain": (*_STAYS, "refers_back(who, clause)", "pronoun(clause)"),
    "behind": (*_STAYS, "refers_back(clause, who)", "has_comma(who)", "heavy(clause)", "denies(who)"),
}
_BEHIND = {"if": ["own_side(who)", "speakers_lead()"], "lean": "-1.5"}


def as_tree_rule(rule: Rule) -> dict[str, YamlNode]:
    """Empty for a rule that is no pattern. The node `all` is the whole match, and `next` the word after it."""
    if rule.kind in ("", "modifier"):
        return {}
    groups: dict[str, Any] = {
        name: {"is": _TESTS.get(name, [])} for found in rule.expressions for name in found.groupindex
    }
    fields: dict[str, Any] = {"match": {"all": {}, **groups}}
    telling: dict[str, Any] = {"loses": "all"}
    replacement = rule.replacement
    if rule.kind == "hint":
        fields = {"match": {"all": {"lemma": sorted(rule.words)}}, "unless": ["not own_doing(all)"], "evidence": "0.5"}
    elif rule.kind == "wrapper":
        fields["unless"] = ["negated(all)", "hedged(all)", "passive(all)"]
        first, _, rest = (replacement or "").partition(" ")
        telling["write"] = "{noun:verb like=all} " + rest if first == "{verb}" else f"{{={replacement}:verb like=all}}"
        if replacement is None:
            fields["match"]["next"], telling["write"] = {"is": "verb"}, "{next:verb like=all}"
        fields |= {"act": "all" if replacement else "next"} if rule.operator == "agency" else {}
    elif rule.kind == "comment":
        fields["match"]["aside"] = {}
        fields["unless"], fields["words_of"], telling["loses"] = ["opinion(aside)"], "aside", "aside"
    else:
        slots = _SLOTS | ({"who": "who:subject"} if re.search(r"\{who\} \{", replacement or "") else {})
        write = _SLOT.sub(lambda slot: f"{{{slots.get(slot[1], slot[1])}}}" * (slot[1] in groups), replacement or "")
        telling |= {"write": write} if write.strip("- ") else {}
        acts = [name for name in ("rest", "do") if name in groups and rule.operator == "agency"]
        fields |= {"act": acts[0]} if acts else {}
    name = "plain"
    if rule.kind == "attribution":
        name = "behind" if rule.lean > 0 else name
        usable = [call for call in _MOVES_SPEAKER[name] if set(re.findall(r"(\w+)[,)]", call)) <= groups.keys()]
        telling |= {"lean": str(-rule.lean), "unless": usable}
        fields |= {"marked": _BEHIND if name == "plain" and "who" in groups else "false", "others": "-0.2"}
    if replacement != "keep" and rule.kind != "hint":
        fields["tellings"] = {name: telling}
    file, _, line = rule.place.rpartition(":")
    return _node(fields, file, int(line)).fields()


def _node(value: Any, file: str, line: int) -> YamlNode:
    if isinstance(value, dict):
        return YamlNode({key: _node(inner, file, line) for key, inner in value.items()}, file, line)
    return YamlNode([_node(inner, file, line) for inner in value] if isinstance(value, list) else value, file, line)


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
                groups.setdefault("aside", groups["all"] if rule.kind == "comment" else [])
                yield groups, set(re.findall(r"[a-z]+", re.sub(r"\\.", " ", expression.pattern.lower())))
