import json
import random
from pathlib import Path

import pytest
import yaml

CASES = yaml.safe_load(Path(__file__).with_name("verify_cases.yaml").read_text(encoding="utf-8"))
KEPT = [case for cases in CASES["kept"].values() for case in cases]
BROKEN = [(kind, *case) for kind, cases in CASES["broken"].items() for case in cases]
STORY = [
    "The Marlow council approved a new ferry on Monday.",
    "The boat will carry at least 240 passengers.",
    "Mayor Ida Holt said that fares would not rise.",
    "Altan Marine won the contract in 2021.",
    '"We have waited long enough," said Tom Marsh, a baker.',
    "Two groups may challenge the decision in court.",
]


def failures(verdict):
    return [(finding.kind, finding.change) for finding in verdict.findings if finding.fails]


@pytest.mark.parametrize(("original", "rewrite"), KEPT)
def test_a_sound_rewrite_passes_both_ways(engine, original, rewrite):
    assert failures(engine.verify(original, rewrite)) == []
    assert failures(engine.verify(rewrite, original)) == []


@pytest.mark.parametrize(("kind", "original", "rewrite"), BROKEN)
def test_a_broken_fact_fails_both_ways(engine, kind, original, rewrite):
    assert kind in dict(failures(engine.verify(original, rewrite)))
    assert not engine.verify(rewrite, original).preserved


@pytest.mark.parametrize("verb", ["claimed", "confirmed", "insisted"])
def test_a_change_of_stance_is_listed_and_passes(engine, verb):
    verdict = engine.verify("The owner said the roof was sound.", f"The owner {verb} the roof was sound.")
    (finding,) = verdict.findings
    assert verdict.preserved
    assert (finding.change, finding.original.text, finding.rewrite.text) == ("stance", "said", verb)


def test_a_rewording_that_cannot_be_judged_is_listed_and_passes(engine):
    verdict = engine.verify("The crew painted the bridge.", "The crew painted the tunnel.")
    assert [(finding.kind, finding.change, finding.fails) for finding in verdict.findings] == [
        ("wording", "changed", False)
    ]


def test_quotation_marks_may_go_but_not_come(engine):
    plain, quoted = "Holt said the town would rebuild the pier.", 'Holt said, "The town would rebuild the pier."'
    assert failures(engine.verify(plain, quoted)) == [("quotation", "added")]
    assert [(finding.kind, finding.fails) for finding in engine.verify(quoted, plain).findings] == [
        ("quotation", False)
    ]


def test_each_negated_auxiliary_is_found(engine):
    original = "The dam was built in 1950. It has leaked. The town will repair it."
    rewrite = "The dam was not built in 1950. It has not leaked. The town will not repair it."
    assert failures(engine.verify(original, rewrite)) == [("negation", "added")] * 3


def test_the_result_is_plain_data(engine):
    verdict = engine.verify("Zoë 🙂 hired 12 people.", "Zoë 🙂 hired 21 people.")
    assert json.loads(json.dumps(verdict.to_dict())) == {
        "format_version": 1,
        "preserved": False,
        "findings": [
            {
                "kind": "number",
                "change": "changed",
                "fails": True,
                "message": 'the number "12" became "21"',
                "original": {"text": "12", "start": 12, "end": 14},
                "rewrite": {"text": "21", "start": 12, "end": 14},
            }
        ],
        "signature": engine.signature(command="verify"),
    }


@pytest.mark.parametrize("seed", range(8))
def test_any_order_passes_and_any_dropped_sentence_is_named(engine, seed):
    order = random.Random(seed).sample(STORY, len(STORY))
    assert engine.verify(" ".join(STORY), "\n\n".join(order)).findings == []
    (finding,) = engine.verify(" ".join(STORY), " ".join(order[1:])).findings
    assert (finding.kind, finding.change, finding.original.text) == ("sentence", "lost", order[0])


@pytest.mark.parametrize("seed", range(25))
def test_excerpts_match_their_offsets_in_scrambled_text(engine, seed):
    chance = random.Random(seed)
    original = " ".join(STORY)
    words = original.split()
    odd = [
        "{0}",
        "}",
        "$",
        "½",
        "1e9",
        "9" * 60,
        "-",
        "'",
        '"',
        "not",
        "half",
        "a million",
        "at least",
        "İ",
        "3:00",
        "²",
    ]
    for _ in range(8):
        words.insert(chance.randrange(len(words)), chance.choice([*odd, words.pop(chance.randrange(len(words)))]))
    rewrite = " ".join(words)
    findings = engine.verify(original, rewrite).findings
    assert findings
    for finding in findings:
        for text, excerpt in ((original, finding.original), (rewrite, finding.rewrite)):
            assert excerpt is None or text[excerpt.start : excerpt.end] == excerpt.text


def test_one_change_is_found_among_many_alike_sentences(engine):
    lines = [f"Ward {number} planted {number + 500} trees." for number in range(150)]
    rewrite = [line.replace("planted", "wisely planted") for line in reversed(lines)]
    rewrite[40] = rewrite[40].replace("planted", "never planted")
    assert failures(engine.verify(" ".join(lines), " ".join(rewrite))) == [("negation", "added")]


def test_the_engines_own_rewrites_pass(engine):
    article = (Path(__file__).parents[2] / "examples" / "article.txt").read_text(encoding="utf-8")
    for result in (engine.invert(article), engine.neutralize(article), engine.voice(article, "passive")):
        assert result.edits
        assert failures(engine.verify(article, result.text)) == []
