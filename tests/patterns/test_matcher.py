"""The matcher and its slots, on hand-built parses."""

import pytest

from framing.grammar.seams import rewrite_sentence, text_of
from framing.patterns.cue import Request
from framing.patterns.cues import pattern_cues
from framing.patterns.guards import Scene
from framing.patterns.match import find_matches
from framing.rulebook.loader import load_rulebook
from tests.trees import article_of

# "It has fallen to her to close the old library and sell books."
OURS = (
    "It/PRP/subject/fallen has/VBZ/auxiliary/fallen fallen/VBN/root to/IN/preposition/fallen "
    "her/PRP/preposition_object/to to/TO/auxiliary/close close/VB/open_clause/fallen the/DT/determiner/library "
    "old/JJ/adjective/library library/NN/object/close and/CC/conjunction/close sell/VB/conjunct/close "
    "books/NNS/object/sell ././punctuation/fallen"
)
UNIVERSAL = (
    "It/PRP/nsubj/fallen has/VBZ/aux/fallen fallen/VBN/root to/IN/case/her her/PRP/obl/fallen to/TO/mark/close "
    "close/VB/xcomp/fallen the/DT/det/library old/JJ/amod/library library/NN/obj/close and/CC/cc/sell "
    "sell/VB/conj/close books/NNS/obj/sell ././punct/fallen"
)
# Each shape, and the words of its last node in each match.
SHAPES = {
    "a: {lemma: fall}": ["fallen"],
    "a: {word: fall}": [],
    "a: {word: $my.things}": ["library", "books"],
    "a: {tag: NN*, not: book}": ["library"],
    "a: {tag: VB, without: [conjunct]}": ["sell"],
    "a: {lemma: fall, tense: present}": ["fallen"],
    "a: {lemma: fall, tense: past}": [],
    "a: {tag: PRP, is: actor}": ["her"],
    "a: {tag: PRP, is: not actor}": ["It"],
    "a: {word: to}, b: {of: a}": ["her"],
    "a: {word: close}, b: {of: a, role: object}": ["library"],
    "a: {word: fallen}, b: {of: a, role: object}": [],
    "a: {word: old}, b: {above: a}": ["library"],
    "a: {word: to}, b: {after: a}": ["her", "close"],
    "a: {word: close}, b: {of: a, role: object}, c: {of: a, role: object}": [],
    "a: {word: the}, b: {after: a, word: new, optional: true}, c: {after: b}": ["old"],
    "a: {word: the}, b: {after: a, word: old, optional: true}, c: {after: b}": ["library"],
    "a: {run: have fall to}": ["has fallen to"],
    "a: {run: 'the very? old|new *'}": ["the old library"],
    "a: {run: close ... and|books}": ["close the old library and"],
    "a: {run: '^ *'}": ["It"],
    "a: {run: '* $'}": ["books"],
    "a: {run: her|to_close}": ["her", "to close"],
}
WHOLE = (
    "v: {lemma: fall}, it: {of: v, word: it}, has: {after: it}, to: {of: v, word: to}, who: {of: to}, "
    "act: {of: v, role: open_clause}"
)
WRITES = {
    "{who:subject} {act:verb like=v} {act:rest}": "She has closed the old library and sold books.",
    "{who:subject} {act:verb tense=past} {act:rest}": "She closed the old library and sold books.",
    "{who:subject} {act:verb tense=present} {act:rest}": "She closes the old library and sells books.",
    "{who:subject} {=have:verb like=v} {act}": "She has had to close the old library and sell books.",
    "{who:subject} {=begin:verb like=v} {act:gerund} {act:rest}": (
        "She has begun closing the old library and selling books."
    ),
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    rules = [f"id: shape{at}, match: {{{shape}}}" for at, shape in enumerate(SHAPES)]
    tellings = ", ".join(f't{at}: {{loses: [v, it, has, to], write: "{write}"}}' for at, write in enumerate(WRITES))
    rules.append(f"id: whole, match: {{{WHOLE}}}, tellings: {{{tellings}}}")
    lines = [f"  - {{operator: {'salience' if 'tellings' in r else 'lexical'}, reason: A test., {r}}}" for r in rules]
    path = tmp_path_factory.mktemp("rules") / "mine.yaml"
    path.write_text("\n".join(["version: 1", "lists: {my.things: [library, books]}", "rules:", *lines]))
    return load_rulebook([path])


@pytest.fixture(scope="module", params=[OURS, UNIVERSAL], ids=["spacy", "universal"])
def article(request, book):
    return article_of(book, request.param)


@pytest.mark.parametrize(("at", "shape"), list(enumerate(SHAPES)))
def test_a_shape_matches(article, at, shape):
    matches = find_matches(article.sentences[0], Scene(article, article.sides(None)), "lexical")
    last = ([*match.nodes.values()][-1] for match in matches if match.pattern.rule.id == f"shape{at}")
    assert [" ".join(token.text for token in node.tokens) for node in last] == SHAPES[shape]


def test_slots_take_case_tense_and_agreement(article):
    (cue,) = (cue for cue in pattern_cues(article, Request("neutralize"), "salience") if cue.rule == "whole")
    told = [text_of(rewrite_sentence(article, article.sentences[0], telling.edits)) for telling in cue.tellings]
    assert told == list(WRITES.values())
