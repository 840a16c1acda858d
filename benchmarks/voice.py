"""Measure changes of voice on a corpus.

python benchmarks/voice.py coverage ARTICLES      the share of clauses converted each way, and why the rest are not
python benchmarks/voice.py round-trip ARTICLES    the share of conversions that come back to the original words
python benchmarks/voice.py plain ARTICLES         the share of sentences whose voice `neutralize` changes
"""

import argparse
import json
import re
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from articles import read_articles

from framing import Engine
from framing.analysis.by_phrases import agent_marker
from framing.analysis.clauses import first_of_pair
from framing.analysis.dates import is_time
from framing.grammar.seams import rewrite_sentence, text_of
from framing.operators.voice import offers
from framing.parse.tree import Role
from framing.patterns.cue import Choice, Request
from framing.pipeline.admit import admit
from framing.pipeline.choose import Plan
from framing.rulebook.morphology import is_verb

NO_PASSIVE = ("agency.refuse.stative", "agency.refuse.measure", "agency.refuse.idiom")
OTHER_WAY = {"passive": "active", "active": "passive"}


def outcomes(engine, article, to):
    """Each clause's choice, tried alone and through the fact check, with the rule that stopped it or None."""
    cues = offers.find(article, Request("voice", to=to))
    choices = [Choice(cue, cue.tellings[0]) for cue in cues if cue.tellings]
    _, skipped = admit(article, Plan(choices), engine._reader)
    stopped = {
        choice: choice.rule if choice.telling.refused else "fact check"
        for choice, why in skipped
        if "crosses" not in why
    }
    return [(choice, stopped.get(choice)) for choice in choices]


def conversions(engine, texts, to):
    for text in texts:
        article = engine.parse(text)
        for choice, refusal in outcomes(engine, article, to):
            if not refusal:
                sentence = article.sentence_at(choice.cue.span.start)
                yield choice.rule, sentence.text, text_of(rewrite_sentence(article, sentence, choice.telling.edits))


def counted_verbs(article, to):
    """Finite clauses outside quotations: with an object by the parse, or passive with a by-phrase that is an agent."""
    for clauses in article.clauses.values():
        for clause in clauses:
            fits = clause.object if to == "passive" else agent_marker(clause.verb, article.book)
            if fits and clause.finite and not clause.verb.quoted and clause.passive == (to == "active"):
                yield first_of_pair(clause.verb, article.book)


def is_misparsed(verb, article, to):
    """No English verb, a passive with no auxiliary, or an "object" that is a date or a speech verb's quotation."""
    if not is_verb(verb.lemma):
        return True
    if to == "active":
        return not verb.child(Role.PASSIVE_AUXILIARY) and verb.role is not Role.CONJUNCT
    thing, book = verb.child(Role.OBJECT), article.book
    is_speech = verb.lemma == "say" or (thing and thing.quoted and verb.lemma in book.lists["verb.speech"])
    return bool(is_speech) or is_time(thing, book)


def coverage(engine, texts, args):
    for to in OTHER_WAY:
        counts, sound = Counter(), Counter()
        for article in map(engine.parse, texts):
            results = outcomes(engine, article, to)
            for verb in counted_verbs(article, to):
                own = (why for choice, why in results if choice.cue.span.contains(verb.span))
                outcome = next(own, "not seen") or "converted"
                counts[outcome] += 1
                sound[outcome] += not is_misparsed(verb, article, to)
        total, done = counts.total(), counts.pop("converted", 0)
        print(f"to {to}: {done} of {total} ({done / max(total, 1):.1%})")
        for label, left_out in (("clear parser errors", ()), ("those, stative verbs, measures and idioms", NO_PASSIVE)):
            done, total = sound["converted"], sound.total() - sum(sound[rule] for rule in left_out)
            print(f"  without {label}: {done} of {total} ({done / max(total, 1):.1%})")
        print("  " + ", ".join(f"{rule.rpartition('.')[2]} {count}" for rule, count in counts.most_common()))


def words(text):
    return re.findall(r"\w+", text.lower())


def round_trip(engine, texts, args):
    """Converts one clause, parses the sentence anew, and converts back."""
    for to, back in OTHER_WAY.items():
        counts = Counter()
        for rule, before, after in conversions(engine, texts, to):
            if rule != f"agency.voice.to-{to}":
                continue
            returned = [text for _, _, text in conversions(engine, [after], back)]
            kind = "same" if words(before) in map(words, returned) else "other" if returned else "refused"
            counts[kind] += 1
            if args.show and kind != "same":
                print(json.dumps({"original": before, "there": after, "back": returned}, ensure_ascii=False))
        total = max(counts.total(), 1)
        print(
            f"to {to} and back: {counts['same']} of {counts.total()} ({counts['same'] / total:.1%}) return;"
            f" {counts['other']} come back otherwise, {counts['refused']} are refused on the way back"
        )


def plain(engine, texts, args):
    sentences = touched = 0
    for text in texts:
        result = engine.neutralize(text, only="agency")
        edits = [edit for edit in result.edits if edit.rule.startswith("agency.voice.")]
        sentences += len(result.article.body)
        touched += len({result.article.sentence_at(edit.start) for edit in edits})
    print(f"{touched} of {sentences} sentences touched ({touched / max(sentences, 1):.2%})")


if __name__ == "__main__":
    measures = {"coverage": coverage, "round-trip": round_trip, "plain": plain}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("path", type=Path, help="a .csv or .jsonl file with a `text` field, or a folder of .txt files")
    parser.add_argument("--show", action="store_true", help="print the round trips that fail")
    parser.add_argument("--model", help="another spaCy model")
    parser.add_argument("--limit", type=int, help="only the first so many articles")
    arguments = parser.parse_args()
    measures[arguments.measure](
        Engine(model=arguments.model), read_articles(arguments.path)[: arguments.limit], arguments
    )
