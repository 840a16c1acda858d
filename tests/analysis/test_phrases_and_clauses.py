"""The phrases and clauses layers on hand-built parses, so that their faults are told from the parser's.

A word is written `text/TAG/role/head`, where `head` is the text of the word that it hangs on.
"""

import pytest

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.by_phrases import with_true_agent
from framing.analysis.clauses import clause_of, find_clauses, is_negated, is_ruled_out
from framing.document.model import Block, Span
from framing.parse.tree import Role, Sentence, Token
from framing.patterns.doubts import clause_doubt, phrase_doubt
from framing.patterns.extents import extent
from framing.patterns.guards import Scene
from framing.rulebook.morphology import lemma_of

SHORT = {"pobj": "preposition_object", "prep": "preposition", "det": "determiner", "be": "passive_auxiliary"}


@pytest.fixture(scope="module")
def book(engine):
    return engine.rulebook


@pytest.fixture(scope="module")
def scene(engine):
    return Scene.of(engine.parse("Boats came."))


@pytest.fixture
def trusting(scene, monkeypatch):
    monkeypatch.setattr(scene.article.reader.parser, "trusted", True)
    return scene


def parsed(spec):
    """The tokens by their text."""
    rows = [word.split("/") for word in spec.split()]
    text = " ".join(row[0] for row in rows)
    sentence = Sentence(0, span := Span(0, len(text)), text, Block(span))
    start = 0
    for index, (word, tag, role, _) in enumerate(rows):
        lower, role = word.lower(), Role(SHORT.get(role, role))
        lemma = lemma_of(lower, tag)
        sentence.tokens.append(Token(sentence, index, start, start + len(word), word, lower, lemma, tag, role))
        start += len(word) + 1
    words = {token.text: token for token in sentence.tokens}
    for token, (*_, head) in zip(sentence.tokens, rows, strict=True):
        if head:
            token.head = words[head]
            token.head.children.append(token)
    return words


def after(verb, rest):
    return parsed(f"They/PRP/subject/{verb} {verb}/VBD/root/ {rest}")


@pytest.mark.parametrize("owner", ["verb", "noun"])
@pytest.mark.parametrize(
    ("verb", "noun", "link", "thing", "expected"),
    [
        ("lifted", "ban", "on", "boats/NNS", "the ban on boats"),
        ("lifted", "ban", "on", "Monday/NNP", "the ban"),
        ("accused", "mayor", "of", "fraud/NN", "the mayor"),
        ("announced", "merger", "on", "television/NN", "the merger"),
        ("closed", "mill", "after", "protests/NNS", "the mill"),
        ("cited", "case", "v.", "Vane/NNP", "the case v. Vane"),
    ],
)
def test_the_words_decide_wherever_the_parser_hung_a_preposition(scene, owner, verb, noun, link, thing, expected):
    above = verb if owner == "verb" else noun
    words = after(verb, f"the/DT/det/{noun} {noun}/NN/object/{verb} {link}/IN/prep/{above} {thing}/pobj/{link}")
    phrase = extent(words[noun], scene)
    assert (phrase.text, phrase.sure, phrase_doubt(phrase, scene)) == (expected, True, None)


@pytest.mark.parametrize(("above", "expected"), [("painted", "the shed"), ("shed", "the shed behind it")])
def test_where_the_words_say_nothing_the_tree_stands(scene, above, expected):
    words = after("painted", f"the/DT/det/shed shed/NN/object/painted behind/IN/prep/{above} it/PRP/pobj/behind")
    assert extent(words["shed"], scene).text == expected


@pytest.mark.parametrize(
    ("verb", "rest", "head"),
    [
        ("watched", "the/DT/det/fall tower/NN/compound/fall fall/NN/object/watched", "fall"),
        ("sold", "boats/NNS/object/sold ,/,/punctuation/sold trawlers/NNS/other/sold", "boats"),
        ("sold", "boats/NNS/object/sold sank/VBD/relative_clause/boats", "boats"),
    ],
)
def test_only_a_trusted_parser_is_believed_against_the_word_order(scene, monkeypatch, verb, rest, head):
    phrase = extent(after(verb, rest)[head], scene)
    assert phrase.sure and phrase_doubt(phrase, scene)
    monkeypatch.setattr(scene.article.reader.parser, "trusted", True)
    assert phrase_doubt(phrase, scene) is None


def test_no_parser_makes_a_stranded_phrase_sure(trusting):
    words = after(
        "announced",
        "a/DT/det/plan plan/NN/object/announced on/IN/prep/announced Friday/NNP/pobj/on "
        "to/TO/auxiliary/merge merge/VB/adverbial_clause/announced",
    )
    phrase = extent(words["plan"], trusting)
    assert (phrase.text, phrase_doubt(phrase, trusting).id) == ("a plan", "doubt.torn")


def test_scattered_words_are_no_phrase(trusting):
    words = after("met", "pilots/NNS/object/met today/NN/adverbial_noun/met from/IN/prep/pilots Orby/NNP/pobj/from")
    assert extent(words["pilots"], trusting) is None


@pytest.mark.parametrize("label", ["agent", "prep"])
@pytest.mark.parametrize(
    ("thing", "is_doer"), [("pilots/NNS", True), ("Friday/NNP", False), ("helicopter/NN", False), ("12/CD", False)]
)
def test_the_sense_of_by_does_not_depend_on_its_label(book, label, thing, is_doer):
    words = parsed(f"It/PRP/passive_subject/moved was/VBD/be/moved moved/VBN/root/ by/IN/{label}/moved {thing}/pobj/by")
    clause = with_true_agent(clause_of(words["moved"]), book)
    assert clause.undergoer is words["It"]
    assert clause.doer is (words["by"].children[0] if is_doer else None)


def test_a_second_verb_shares_the_subject_and_a_relative_takes_its_noun():
    words = parsed(
        "Pilots/NNS/subject/left who/WP/subject/struck struck/VBD/relative_clause/Pilots left/VBD/root/ "
        "and/CC/conjunction/left sold/VBD/conjunct/left boats/NNS/object/sold"
    )
    clauses = find_clauses(words["left"].sentence)
    assert [clause.doer.text for clause in clauses] == ["Pilots"] * 3
    assert [clause.undergoer for clause in clauses] == [None, None, words["boats"]]


@pytest.mark.parametrize(("verb", "ruled_out"), [("banned", True), ("praised", False)])
def test_a_ban_rules_out_what_it_does_not_negate(book, verb, ruled_out):
    words = after(verb, f"risky/JJ/adjective/loans loans/NNS/object/{verb}")
    assert not is_negated(words["risky"], book)
    assert is_ruled_out(words["risky"], book) == ruled_out


@pytest.mark.parametrize(("rest", "doubted"), [("", False), ("is/VBZ/complement_clause/ruled", True)])
def test_an_object_before_a_stray_verb_is_doubted(scene, rest, doubted):
    words = after("ruled", f"the/DT/det/isle isle/NN/object/ruled {rest}")
    subject = extent(words["They"], scene)
    assert bool(clause_doubt(clause_of(words["ruled"]), subject, scene)) == doubted


@pytest.mark.parametrize(("second", "expected"), [("manager", None), ("boat", Agreement.PLURAL)])
def test_two_titles_under_one_article_may_be_one_person(book, second, expected):
    words = after("lost", f"the/DT/det/owner owner/NN/object/lost and/CC/conjunction/owner {second}/NN/conjunct/owner")
    assert agreement_of(words["owner"], book) is expected
