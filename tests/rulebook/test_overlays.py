"""A newsroom's own files, laid over ours."""

import random
import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from framing import Engine, FramingError
from framing.rulebook.compiler import compile_rulebook
from framing.rulebook.loader import load_rulebook
from framing.rulebook.nodes import parse

SCALE = """\
version: 1
lists:
  my.things: [plan, budget]
scales:
  - id: my.zany
    pos: adjective
    unfavorable: [zonky]
    favorable: [zippety, {word: zestful-ish, intensity: 3}]
    with: [$my.things]
    examples:
      - {text: The town adopted a zonky plan., neutralize: The town adopted a plan.}
"""


@pytest.fixture
def folder(tmp_path):
    def write(text):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return tmp_path

    return write


def test_a_new_scale_works_and_changes_the_signature(engine, folder):
    result = Engine(rules=folder(SCALE)).invert("The town adopted a zonky plan.", only="lexical")
    assert result.text == "The town adopted a zippety plan."
    assert engine.rulebook.digest not in result.signature


def test_rules_and_words_switch_off_and_labels_switch_on(folder):
    mine = Engine(rules=folder("version: 1\ndisable: [ambitious, 'lexical.comment.*']\nenable: [political-labels]\n"))
    kept = "The city approved an ambitious plan, a big boost for the region."
    assert mine.neutralize(kept).text == kept
    assert mine.neutralize("The senator opposed the death tax.").text == "The senator opposed the estate tax."


def test_a_setting_is_overridden_key_by_key(folder):
    book = load_rulebook([folder("version: 1\nsettings:\n  frame.lexical: {high: 9}\n")])
    assert book.settings["frame.lexical"] == {"low": 2, "medium": 4, "high": 9}


@pytest.mark.parametrize(
    ("text", "line", "problem"),
    [
        ("", 1, "empty"),
        ("lists: {}\n", 1, "'version' is missing"),
        ("version: 2\n", 1, "upgrade framing"),
        (SCALE.replace("favorable: [zip", "favourable: [zip"), 8, "did you mean 'favorable'"),
        (SCALE.replace("adjective", "gerund"), 6, "not one of"),
        (SCALE.replace("$my.things", "$my.thing"), 9, "no list 'my.thing'"),
        (SCALE.replace("intensity: 3", "intensity: 7"), 8, "not one of"),
        (SCALE.replace("[zonky]", "[zonky"), 8, "not valid YAML"),
        (SCALE.replace("    with", "    pos: noun\n    with"), 9, "given twice"),
        ("version: 1\nlists:\n  a: [$a]\n", 3, "contains itself"),
        ("version: 1\nlists:\n  a: &x [b]\n  c: *x\n", 4, "aliases"),
        ("version: 1\nlists: " + "[" * 5000, 2, "more than 20 levels"),
        ("version: 1\nsettings:\n  frame.lexical: {hihg: 9}\n", 3, "did you mean 'high'"),
        ("version: 1\nsettings:\n  frame.lexical: {high: lots}\n", 3, "expected a number"),
        ("version: 1\ndisable: [adj.ambiton]\n", 2, "did you mean 'adj.ambition'"),
        ("version: 1\nrules:\n- {id: a, operator: lexical, reason: b, patterns: ['(']}\n", 3, "regular expression"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_malformed_file_is_reported_with_its_line(folder, text, line, problem):
    with pytest.raises(FramingError, match=rf"mine\.yaml:{line}: .*{re.escape(problem)}"):
        load_rulebook([folder(text)])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_load(tmp_path, encoding):
    (tmp_path / "mine.yml").write_bytes(SCALE.replace("\n", "\r\n").encode(encoding))
    assert "my.zany" in load_rulebook([tmp_path]).scales


def test_a_damaged_file_loads_or_gets_one_line():
    chance = random.Random(0)
    outcomes = set()
    for _ in range(1500):
        data = bytearray(SCALE.encode())
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(data))
            data[at : at + chance.randint(0, 6)] = chance.choice(
                [b"", b"\xff", *(bytes([c]) for c in b"[]{}:,-$&*!?|\n '\0")]
            )
        try:
            outcomes.add(bool(compile_rulebook([[parse(bytes(data), "mine.yaml")]], "digest")))
        except FramingError as error:
            assert re.fullmatch(r"mine\.yaml:\d+: .+", str(error))
            outcomes.add(False)
    assert outcomes == {True, False}


def test_rules_test_finds_each_kind_of_fault(run, folder):
    faulty = SCALE.replace("adopted a plan", "adopted no plan") + (
        "  - {id: my.again, pos: adjective, unfavorable: [zonky, zippety], with: [$my.things]}\n"
        "  - {id: my.verb, pos: verb, unfavorable: [clobbered], neutral: [hit]}\n"
    )
    code, out, _ = run("rules", "test", "my.*", "--rules", folder(faulty))
    assert code == 1
    for fault in ("duplicate: 'zonky'", "contradiction: 'zippety'", "already inflected", "mine.yaml:11: my.zany"):
        assert fault in out
    assert run("rules", "test", "my.*", "--rules", folder(SCALE)).code == 0


def test_rules_list_and_show(run):
    assert "lexical.comment.appositive" in run("rules", "list", "lexical.*").out
    assert "streamline" in run("rules", "show", "slash").out
    assert "leaves alone" in run("rules", "show", "lexical.comment.appositive").out
    assert run("rules", "show", "no.such").code == 2


@pytest.mark.skipif(not find_spec("nltk") or not Path("/usr/share/wordnet").is_dir(), reason="needs NLTK and WordNet")
def test_a_suggested_draft_is_a_rule_file(run, folder):
    draft = run("rules", "suggest", "stingy").out
    assert "stinginess" in draft
    scale = load_rulebook([folder(draft)]).scales["my.adjective.stingy"]
    assert scale.slot(-1)[0].word == "stingy"
    assert len(scale.entries) > 3
    assert run("rules", "suggest", "zzzzq").code == 2
