"""The Universal Dependencies side, on hand-built trees: word/tag/head/relation."""

import sys

import pytest

from framing import Engine, FramingError
from framing.parse.reader import Reader
from framing.parse.stanza_parser import words_of
from framing.parse.universal import UniversalWord, from_universal

TREES = {
    "The council did not approve the plan of Ida Holt.": "The/DT/2/det council/NN/5/nsubj did/VBD/5/aux "
    "not/RB/5/advmod approve/VB/0/root the/DT/7/det plan/NN/5/obj of/IN/9/case Ida/NNP/7/nmod Holt/NNP/9/flat "
    "././5/punct",
    "The bill is backed by senators, mayors and unions.": "The/DT/2/det bill/NN/4/nsubj:pass is/VBZ/4/aux:pass "
    "backed/VBN/0/root by/IN/6/case senators/NNS/4/obl:agent ,/,/8/punct mayors/NNS/6/conj and/CC/10/cc "
    "unions/NNS/6/conj ././4/punct",
    "The report was finished by Friday.": "The/DT/2/det report/NN/4/nsubj:pass was/VBD/4/aux:pass "
    "finished/VBN/0/root by/IN/6/case Friday/NNP/4/obl ././4/punct",
    "The reckless plan is not popular.": "The/DT/3/det reckless/JJ/3/amod plan/NN/6/nsubj is/VBZ/6/cop "
    "not/RB/6/advmod popular/JJ/0/root ././6/punct",
}


def rows(text):
    return [item.split("/") for item in TREES[text].split()]


def universal(text):
    words, position = [], 0
    for word, tag, head, relation in rows(text):
        start = text.index(word, position)
        position = start + len(word)
        words.append(UniversalWord(start, position, word, tag, int(head), relation))
    return from_universal(words)


def arcs(text):
    words = universal(text)
    spelled = [text[word.start : word.end] for word in words]
    return {spelled[i]: (str(w.role), None if w.head is None else spelled[w.head]) for i, w in enumerate(words)}


def test_prepositions_and_last_names_become_heads():
    found = arcs("The council did not approve the plan of Ida Holt.")
    assert found["not"] == ("negation", "approve")
    assert found["of"] == ("preposition", "plan")
    assert found["Holt"] == ("preposition_object", "of")
    assert found["Ida"] == ("compound", "Holt")


def test_conjuncts_form_a_chain_under_the_agent():
    found = arcs("The bill is backed by senators, mayors and unions.")
    assert found["by"] == ("agent", "backed")
    assert [found[word][1] for word in ("senators", "mayors", "and", "unions")] == [
        "by",
        "senators",
        "mayors",
        "mayors",
    ]


def test_be_heads_its_predicate():
    found = arcs("The reckless plan is not popular.")
    assert found["is"] == ("root", None)
    assert [found[word] for word in ("plan", "not", "popular")] == [
        (r, "is") for r in ("subject", "negation", "predicate")
    ]


@pytest.fixture(scope="module")
def on_trees(engine):
    class Trees:
        """The fact check's rewrites have no hand-built tree, so spaCy parses those."""

        signature, trusted = "parser:trees", False

        def recognize(self, sentences):
            return engine._reader.parser.recognize(sentences)

        def parse(self, sentences):
            return [universal(s) if s in TREES else engine._reader.parser.parse([s])[0] for s in sentences]

    other = Engine()
    other._reader = Reader(Trees(), engine.rulebook)
    return other


@pytest.mark.parametrize("text", TREES)
def test_the_same_rules_give_the_same_results(engine, on_trees, text):
    def outputs(each):
        return [each.voice(text, "passive").text, each.voice(text, "active").text, each.neutralize(text).text]

    assert outputs(on_trees) == outputs(engine)


@pytest.mark.parametrize("text", TREES)
def test_a_real_stanza_document_is_read(text):
    stanza = pytest.importorskip("stanza")
    words = [
        {"id": id, "text": word, "xpos": tag, "head": int(head), "deprel": relation}
        for id, (word, tag, head, relation) in enumerate(rows(text), 1)
    ]
    assert words_of(stanza.Document([words]), text) == universal(text)


def test_a_folder_without_a_model_is_an_error(tmp_path):
    pytest.importorskip("stanza")
    with pytest.raises(FramingError, match="no English Stanza model"):
        Engine(parser="stanza", model=tmp_path).invert("The council met.")


def test_without_stanza_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "stanza", None)
    with pytest.raises(FramingError, match=r'pip install "\.\[stanza\]"'):
        Engine(parser="stanza").invert("The council met.")
