"""`rules explain`: a sentence's tree and layers, what each near rule makes of it, and what the commands then do."""

from collections.abc import Iterator

from framing.analysis.article import Article
from framing.analysis.phrases import phrase_of
from framing.analysis.target import Target
from framing.authoring.accounts import Account, accounts_of
from framing.authoring.examples import cases, run_example
from framing.authoring.near_misses import quoted
from framing.errors import FramingError
from framing.parse.tree import Sentence, Token
from framing.pipeline.engine import Engine
from framing.pipeline.result import Result

_STATES = ("matched", "held back", "near", "far")
_LONGEST = 2000


def explain(engine: Engine, text: str, target: str | None = None, rule: str | None = None) -> Iterator[str]:
    if not text.strip() or len(text) > _LONGEST:
        raise FramingError(f"give a sentence or a few, in at most {_LONGEST:,} characters")
    results = {
        "neutralize": engine.neutralize(text, target=target),
        "invert": engine.invert(text, target=target),
        "voice --to active": engine.voice(text, "active", target=target),
        "voice --to passive": engine.voice(text, "passive", target=target),
    }
    first = results["neutralize"]
    yield from _readings(first.article, first.request.target, rule)
    yield f"Commands (target: {first.target_actor or 'none'})"
    for command, result in results.items():
        yield from _outcome(command, result)


def explain_examples(engine: Engine, rule: str) -> Iterator[str]:
    """The first example in full, and for the others only what this rule makes of them."""
    for at, case in enumerate(case for case in cases(engine.rulebook) if case.rule == rule):
        command = case.example.command or "neutralize"
        result = run_example(engine, case, command, case.example.text)
        article, target = result.article, result.request.target
        yield ""
        if at:
            yield case.example.text
            yield from (line for sentence in article.sentences for line in _rules(sentence, article, target, rule))
        else:
            yield from _readings(article, target, rule)
        yield from _outcome(command, result)


def _readings(article: Article, target: Target | None, rule: str | None) -> Iterator[str]:
    for sentence in article.sentences:
        yield from (sentence.text, "", "Tree", *_tree(sentence), "", "Layers", *_layers(sentence, article), "", "Rules")
        yield from list(_rules(sentence, article, target, rule)) or ["  no pattern or scale comes near"]
        yield ""


def _tree(sentence: Sentence) -> Iterator[str]:
    rows = [("", "word", "lemma", "tag", "role", "head")]
    for token in sentence.tokens:
        head = f"{token.head.index + 1} {token.head.text}" if token.head else ""
        word = "  " * len(list(token.ancestors())) + token.text
        rows.append((str(token.index + 1), word, token.lemma, token.tag, token.role, head))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _layers(sentence: Sentence, article: Article) -> Iterator[str]:
    layers = {
        "name": _names(sentence, article),
        "mention": _mentions(sentence, article),
        "clause": _clauses(sentence, article),
        "report": _reports(sentence, article),
        "stance": (f"{e.value:+.2g} for {e.actor.name}: {e.reason}" for e in article.effects(sentence) if e.actor),
    }
    return (f"  {layer:8} {line}" for layer, lines in layers.items() for line in lines)


def _names(sentence: Sentence, article: Article) -> Iterator[str]:
    for name in article.entities.names_in(sentence):
        yield quoted(name.proper) + (f", with the title {quoted(name.title)}" if name.title else "")


def _mentions(sentence: Sentence, article: Article) -> Iterator[str]:
    for token in sentence.tokens:
        mention, actor = article.mentions.mention_of(token), article.actor_of(token)
        if mention and actor and mention.head is token:
            notes = [actor.kind, mention.naming, *["unsure"] * (not mention.sure)]
            yield f"{quoted(mention.tokens)} is {actor.name} ({'; '.join(notes)})"


def _phrase(head: Token) -> str:
    phrase = phrase_of(head)
    return quoted(phrase.tokens) if phrase else f"{quoted([head])} (its end is unsure)"


def _clauses(sentence: Sentence, article: Article) -> Iterator[str]:
    for clause in article.clauses[sentence]:
        notes = ["passive" if clause.passive else "active", *["negated"] * bool(clause.negation)]
        parts = {"doer": clause.doer, "undergoer": clause.undergoer}
        notes += [f"{part} {_phrase(head)}" for part, head in parts.items() if head]
        yield f"{quoted([clause.verb])}: {', '.join(notes)}"


def _reports(sentence: Sentence, article: Article) -> Iterator[str]:
    words = [token for token in sentence.tokens if token.is_word]
    for report in dict.fromkeys(filter(None, map(article.reports.of, words))):
        held = [token for token in words if article.reports.of(token) == report]
        yield f"{quoted(held)}: {report.mode}, from {_phrase(report.speaker) if report.speaker else 'nobody named'}"


def _rules(sentence: Sentence, article: Article, target: Target | None, rule: str | None) -> Iterator[str]:
    def is_shown(account: Account) -> bool:
        # Most sentences hold the plain word of some scale, and a noun that some insertion would suit.
        is_idle = account.state == "near" and account.rule not in article.book.rules
        return account.rule == rule if rule else account.state != "far" and not is_idle

    if rule in article.book.disabled:
        yield f"  {rule}: switched off by `disable`"
    for account in sorted(
        filter(is_shown, accounts_of(sentence, article, target)), key=lambda a: _STATES.index(a.state)
    ):
        yield f"  {account.rule}: {account.state}"
        yield from (f"    {line}" for line in account.lines)


def _outcome(command: str, result: Result) -> Iterator[str]:
    yield f"  {command}: {' '.join(result.text.split()) if result.edits else '(no change)'}"
    yield from (f"    by {rule}" for rule in dict.fromkeys(edit.rule for edit in result.edits))
    yield from (f'    not "{skipped.text}", {skipped.rule}: {skipped.reason}' for skipped in result.skipped)
