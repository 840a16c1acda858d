"""Batches, records for pandas, and spaCy's own pipelines."""

from itertools import count, islice

import pandas as pd
import pytest
import spacy

import framing
import framing.spacy_component

TEXTS = ["The council hired two firms.", "The union sued the port."]
LOADED = "The council approved an ambitious plan."


@pytest.fixture(scope="module")
def nlp(model_folder):
    nlp = spacy.load(model_folder)
    nlp.add_pipe("merge_noun_chunks")
    nlp.add_pipe("framing")
    return nlp


def test_pipe_gives_what_single_calls_give_and_reads_no_further_than_asked(engine):
    endless = (TEXTS[at % 2] for at in count())
    piped = islice(engine.pipe(endless, "voice", to="passive"), 2)
    assert [one.to_dict() for one in piped] == [engine.voice(text, "passive").to_dict() for text in TEXTS]


def test_a_dataframe_with_gaps_goes_in_and_comes_out_row_for_row(engine):
    table = pd.DataFrame({"text": [TEXTS[0], None, TEXTS[1]], "actor": [None, None, "port"]})
    results = list(engine.pipe(table.text, "voice", to="passive", targets=table.actor, keep_going=True))
    rows = pd.DataFrame(framing.to_records(results))
    assert rows.text[2] == "The port was sued by the union." and "port" in rows.target_actor[2]
    assert "must be text" in rows.error[1] and rows.n_edits[0] == len(results[0].edits)
    assert set(pd.DataFrame(framing.to_records(results, "edits")).article) == {0, 2}
    with pytest.raises(framing.FramingError, match="article 1: "):
        list(engine.pipe(table.text))


def test_a_detection_is_a_flat_record_too(engine):
    found = engine.detect(LOADED)
    (record,) = framing.to_records(found)
    assert (record["scores_lexical"], record["stance"]) == (found.scores["lexical"], found.stance)
    with pytest.raises(framing.FramingError, match=r"no list named 'edits'; choose from .*cues"):
        framing.to_records(found, "edits")


@pytest.mark.parametrize(
    ("articles", "options", "message"),
    [
        (TEXTS[0], {}, "give a list"),
        (pd.DataFrame({"text": TEXTS}), {}, "one column of a DataFrame"),
        (TEXTS, {"command": "verify"}, "choose from invert"),
        (TEXTS, {"command": "frame"}, "direction"),
        (TEXTS, {"strength": "huge"}, "low, medium, high"),
        (TEXTS, {"targets": ["council"]}, "ends before article 1"),
    ],
)
def test_a_slip_in_the_call_is_never_passed_over(engine, articles, options, message):
    with pytest.raises(framing.FramingError, match=message):
        list(engine.pipe(articles, keep_going=True, **options))


def test_a_users_pipeline_parses_as_the_default_does_whatever_else_it_holds(engine, nlp):
    before = [*nlp.pipe_names]
    assert framing.Engine(model=nlp).voice(TEXTS[0], "passive").to_dict() == engine.voice(TEXTS[0], "passive").to_dict()
    assert nlp.pipe_names == before


@pytest.mark.parametrize(("model", "message"), [(spacy.blank("en"), "tagger and parser"), (3, "give a folder")])
def test_a_model_that_cannot_serve_is_named(model, message):
    with pytest.raises(framing.FramingError, match=message):
        framing.Engine(model=model).detect(LOADED)


def test_the_component_sets_stance_and_cues_at_the_docs_own_offsets(engine, nlp):
    text = "\ufeffFares\r\n\r\nThe board met the island\r\nmayors on Monday.\r\n\r\n" + LOADED
    doc, found = nlp(text), engine.detect(text)
    assert (doc._.stance, doc._.stance_score, doc._.target_actor) == (
        found.stance,
        found.stance_score,
        found.target_actor,
    )
    cue, span = next(pair for pair in zip(doc._.cues, doc.spans["framing"], strict=True) if "ambitious" in pair[1].text)
    assert text[cue["start"] : cue["end"]] == cue["text"] and (span.label_, span.id_) == ("lexical", cue["rule"])
    assert spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())._.stance == found.stance


def test_the_component_takes_a_target_from_the_doc_and_survives_a_bad_text():
    nlp = spacy.blank("en")
    nlp.add_pipe("framing")
    aimed = nlp.make_doc(TEXTS[1])
    aimed._.target_actor = "port"
    empty, aimed = nlp.pipe([" ", aimed])
    assert "empty" in empty._.framing_error and empty._.cues == [] and empty._.stance is None
    assert "port" in aimed._.target_actor and aimed._.framing_error is None
