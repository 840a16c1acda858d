"""Promises that hold for any article, tried on seeded ones made of stock parts."""

import json
import random
import re
from collections import Counter

import pytest

DOERS = ["The council", "Mayor Ida Holt", "The stubborn minister", "Inspectors", "Orvia Foods", "She", "A union"]
DEEDS = ["approved", "wisely approved", "slashed", "has not released", "will review", "slammed", "chose to publish"]
THINGS = ["an ambitious plan", "the budget", "a mere 12 permits", "a bold, three-year deal", 'the "reckless" report']
ENDS = [".", " on Monday.", " in Tarnwick, a welcome boost for the town.", ", officials said.", " after 3 votes."]
OPENERS = ["", "", "Shockingly, the vote failed. ", "“It was a disgraceful sham,” Holt said. ", "Prices rose 7% 🙂. "]
GAPS = [" ", "\n\n", "\n\n\n", "  "]
COMMANDS = {
    "invert": lambda engine, text: engine.invert(text),
    "neutralize": lambda engine, text: engine.neutralize(text),
    "frame": lambda engine, text: engine.frame(text, "unfavorable", strength="high"),
    "passive": lambda engine, text: engine.voice(text, "passive"),
}


def article(seed):
    pick = random.Random(seed).choice
    sentences = [f"{pick(OPENERS)}{pick(DOERS)} {pick(DEEDS)} {pick(THINGS)}{pick(ENDS)}" for _ in range(1 + seed % 6)]
    return "".join(sentence + pick(GAPS) for sentence in sentences)


@pytest.fixture(scope="module")
def results(engine):
    return [run(engine, article(seed)) for seed in range(30) for run in COMMANDS.values()]


def replay(result):
    outermost = [edit for edit in result.edits if edit.parent is None]
    ends = {edit.start: edit.end for edit in outermost}
    text = result.original_text
    for start, after in sorted(((e.to if e.kind == "move" else e.start, e.after) for e in outermost), reverse=True):
        text = text[:start] + after + text[ends[start] :]
    return text


def test_the_sample_exercises_every_operator(results):
    assert {edit.operator for result in results for edit in result.edits} == {"lexical", "agency", "salience"}


def test_edits_replay_to_the_output(results):
    for result in results:
        assert replay(result) == result.text
        assert all(result.original_text[edit.start : edit.end] == edit.before for edit in result.edits)


def test_any_subset_replays_and_has_clean_seams(results):
    chance = random.Random(0)
    for result in results:
        subset = result.without(group for group in result.choices if chance.random() < 0.5)
        assert replay(subset) == subset.text
        assert not re.search(r" [,.]|,[,.]|\b[Aa] [aeio]|\b[Aa]n [b-df-gj-np-tv-z]|^[a-z]", subset.text)


def test_no_edits_means_the_same_bytes(results):
    for result in results:
        assert result.without(result.choices).to_bytes() == result.original_text.encode()


def test_numbers_and_quotations_survive(results):
    for result in results:
        kept = [Counter(re.findall(r'\d+|“.*?”|"\w+"', text)) for text in (result.original_text, result.text)]
        assert kept[0] == kept[1]


def test_a_result_does_not_depend_on_what_the_engine_saw_before(engine, results):
    for seed in reversed(range(0, 30, 3)):
        assert engine.invert(article(seed)).to_dict() == results[seed * len(COMMANDS)].to_dict()


def test_results_do_not_depend_on_hash_seed_or_batch(cli, results, tmp_path):
    for hash_seed, order in (("1", range(12)), ("2", range(11, -1, -2))):
        corpus = tmp_path / f"{hash_seed}.jsonl"
        corpus.write_text("".join(json.dumps({"text": article(seed)}) + "\n" for seed in order))
        lines = cli("invert", corpus, env={"PYTHONHASHSEED": hash_seed}).out.splitlines()
        assert [json.loads(line) for line in lines] == [results[seed * len(COMMANDS)].to_dict() for seed in order]


@pytest.mark.parametrize("seed", range(4))
def test_scrambled_text_never_crashes(engine, seed):
    chance = random.Random(seed)
    pieces = re.findall(r"\w+|\S", article(5) + article(11)) + list("\"'“”‘’()—-,;:\n\t")
    for _ in range(15):
        text = "The " + "".join(chance.choice(pieces) + chance.choice(["", " ", " "]) for _ in range(25))
        for run in COMMANDS.values():
            result = run(engine, text)
            assert replay(result) == result.clean_text
