"""Entities, mentions, reports and the target, each on our own trees and on those of Universal Dependencies."""

import pytest

from framing.analysis.reports import Mode
from framing.analysis.target import infer_target
from tests.trees import article_of, word

# Each sentence as spaCy's adapter gives it, and as Stanza does.
MAYOR = (
    "Mayor/NNP/compound/Holt Ida/NNP/compound/Holt Holt/NNP/subject/sued sued/VBD/root the/DT/determiner/Board "
    "Rural/NNP/compound/Board Water/NNP/compound/Board Board/NNP/object/sued ././punctuation/sued",
    "Mayor/NNP/nmod:desc/Ida Ida/NNP/nsubj/sued Holt/NNP/flat/Ida sued/VBD/root the/DT/det/Board "
    "Rural/NNP/amod/Board Water/NNP/compound/Board Board/NNP/obj/sued ././punct/sued",
)
LAWYER = (
    "Holt/NNP/possessor/lawyer ’s/POS/possessive_mark/Holt lawyer/NN/subject/call did/VBD/auxiliary/call "
    "n’t/RB/negation/call call/VB/root the/DT/determiner/RWB RWB/NNP/object/call ././punctuation/call",
    "Holt/NNP/nmod:poss/lawyer ’s/POS/case/Holt lawyer/NN/nsubj/call did/VBD/aux/call n’t/RB/advmod/call "
    "call/VB/root the/DT/det/RWB RWB/NNP/obj/call ././punct/call",
)
SAID = (
    "She/PRP/subject/said said/VBD/root the/DT/determiner/board board/NN/subject/lied lied/VBD/complement_clause/said "
    "././punctuation/said",
    "She/PRP/nsubj/said said/VBD/root the/DT/det/board board/NN/nsubj/lied lied/VBD/ccomp/said ././punct/said",
)
SECRETARY = (
    "Secretary/NNP/compound/Lund of/IN/preposition/Secretary State/NNP/preposition_object/of Per/NNP/compound/Lund "
    "Lund/NNP/subject/thanked thanked/VBD/root him/PRP/object/thanked ././punctuation/thanked",
    "Secretary/NNP/nmod:desc/Per of/IN/case/State State/NNP/nmod/Secretary Per/NNP/nsubj/thanked Lund/NNP/flat/Per "
    "thanked/VBD/root him/PRP/obj/thanked ././punct/thanked",
)
ACCORDING = (
    "According/VBG/preposition/sank to/IN/preposition/According Holt/NNP/preposition_object/to ,/,/punctuation/sank "
    "boats/NNS/subject/sank sank/VBD/root ././punctuation/sank",
    "According/VBG/case/Holt to/IN/fixed/According Holt/NNP/obl/sank ,/,/punct/sank boats/NNS/nsubj/sank "
    "sank/VBD/root ././punct/sank",
)
CALLED = (
    "Critics/NNS/subject/called called/VBD/root it/PRP/object/called reckless/JJ/object_predicate/called "
    "././punctuation/called",
    "Critics/NNS/nsubj/called called/VBD/root it/PRP/obj/called reckless/JJ/xcomp/called ././punct/called",
)
ACCUSED = (
    "Lund/NNP/subject/accused accused/VBD/root Holt/NNP/object/accused of/IN/preposition/accused "
    "fraud/NN/preposition_object/of ././punctuation/accused",
    "Lund/NNP/nsubj/accused accused/VBD/root Holt/NNP/obj/accused of/IN/case/fraud fraud/NN/obl/accused "
    "././punct/accused",
)
QUOTED = (
    "“/``/punctuation/said We/PRP/subject/won won/VBD/complement_clause/said ,/,/punctuation/said "
    "”/''/punctuation/said said/VBD/root Lund/NNP/subject/said ././punctuation/said",
    "“/``/punct/won We/PRP/nsubj/won won/VBD/ccomp/said ,/,/punct/won ”/''/punct/won said/VBD/root "
    "Lund/NNP/nsubj/said ././punct/said",
)
TOWN = (
    "Police/NNS/subject/met met/VBD/root in/IN/preposition/met Orby/NNP/preposition_object/in ././punctuation/met",
    "Police/NNS/nsubj/met met/VBD/root in/IN/case/Orby Orby/NNP/obl/met ././punct/met",
)
KILLED = (
    "Ida/NNP/compound/Holt Holt/NNP/passive_subject/killed was/VBD/passive_auxiliary/killed killed/VBN/root "
    "by/IN/agent/killed soldiers/NNS/preposition_object/by ././punctuation/killed",
    "Ida/NNP/nsubj:pass/killed Holt/NNP/flat/Ida was/VBD/aux:pass/killed killed/VBN/root by/IN/case/soldiers "
    "soldiers/NNS/obl:agent/killed ././punct/killed",
)


@pytest.fixture(params=[0, 1], ids=["spacy", "universal"])
def read(request, engine):
    return lambda *pairs: article_of(engine.rulebook, *(pair[request.param] for pair in pairs))


def names(article):
    found = (name for sentence in article.sentences for name in article.entities.names_in(sentence))
    return [(" ".join(token.text for token in name.title), name.text, name.kind) for name in found]


def test_a_name_is_whole_with_its_title_apart(read):
    assert names(read(MAYOR, SECRETARY)) == [
        ("Mayor", "Ida Holt", "person"),
        ("", "Rural Water Board", "organization"),
        ("Secretary of State", "Per Lund", "person"),
    ]


@pytest.mark.parametrize("apostrophe", "'’")
def test_no_clitic_is_an_actor_or_part_of_one(read, apostrophe):
    article = read([tree.replace("’", apostrophe) for tree in LAWYER])
    assert [actor.name for actor in article.actors] == ["Holt", "lawyer", "RWB"]


def test_a_name_that_things_only_happen_in_is_a_place(read):
    article = read(TOWN)
    assert article.actor_of(word(article, "Orby")).kind == "place"


def test_short_names_descriptions_and_pronouns_join_their_chains(read):
    article = read(MAYOR, SAID, LAWYER)
    chains = {actor.name: [mention.naming for mention in actor.mentions] for actor in article.actors}
    assert chains["Ida Holt"] == ["full", "pronoun", "surname"]
    assert chains["Rural Water Board"] == ["full", "description", "acronym"]
    assert article.actor_of(word(article, "Holt")).introduction.head.sentence.index == 0


def test_a_name_behind_a_capitalised_description_is_the_subject(engine):
    article = engine.parse(
        "Senator Tom Lund said he would oppose the judge.\n\n"
        "Another moderate Democrat, Senator Bob Holt of Skarra, also said he would reject the judge."
    )
    pronoun = next(token for token in article.sentences[1].tokens if token.text == "he")
    assert article.actor_of(pronoun).name == "Bob Holt"


@pytest.mark.parametrize(
    ("text", "is_son"),
    [
        (
            "Ida Lund, an adviser to Mr. Holt, was arrested. Prosecutors also questioned Peter Holt Jr. last year.",
            False,
        ),
        ("Prosecutors questioned Peter Holt Jr. last year. Ida Lund, an adviser to Mr. Holt, was arrested.", True),
    ],
)
def test_a_surname_before_any_junior_is_not_his(engine, text, is_son):
    article = engine.parse(text)
    assert (article.actor_of(word(article, "Mr.")).name == "Peter Holt Jr.") is is_son


def test_an_object_pronoun_is_not_its_own_subject(read):
    article = read(SECRETARY)
    assert article.actor_of(word(article, "him")) is None


@pytest.mark.parametrize(
    ("trees", "inside", "mode", "speaker", "outside"),
    [
        (SAID, "lied", Mode.PARAPHRASED, "She", "said"),
        (ACCORDING, "boats", Mode.PARAPHRASED, "Holt", "Holt"),
        (CALLED, "reckless", Mode.OPINION, "Critics", "called"),
        (ACCUSED, "fraud", Mode.OPINION, "Lund", "Holt"),
        (QUOTED, "won", Mode.QUOTED, "Lund", "said"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_whose_words_they_are(read, trees, inside, mode, speaker, outside):
    article = read(trees)
    report = article.reports.of(word(article, inside))
    assert (report.mode, report.speaker.text) == (mode, speaker)
    assert article.reports.of(word(article, outside)) is None


def test_the_target_is_whom_the_story_keeps_to(read):
    assert infer_target(read(MAYOR)).name == "Ida Holt"
    assert infer_target(read(ACCUSED)).name == "Lund"
    assert infer_target(read(ACCUSED, LAWYER, ACCORDING, MAYOR)).name == "Ida Holt"


def test_a_victim_is_never_the_target(read):
    assert infer_target(read(KILLED, MAYOR, SAID)).name != "Ida Holt"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sen. Ida Holt, R-Texas, met Rep. Per Lund (D-Va.) on Monday.", ["Ida Holt", "Per Lund"]),
        ("The truce may not last: If Orvia and Norvik cannot agree, it ends.", ["Orvia", "Norvik"]),
        ("The seat was held by Per Lund Jr. Reaching voters was hard.", ["Per Lund Jr."]),
        ("National Security Adviser Ida Holt flew to Stow-on-Orby.", ["Ida Holt", "Stow-on-Orby"]),
        ('"There was no Collusion," Ida Holt wrote.', ["Ida Holt"]),
    ],
)
def test_names_come_out_clean_from_the_real_parser(engine, text, expected):
    assert [actor.name for actor in engine.parse(text).actors if actor.named] == expected


def test_an_epithet_means_the_person_just_named(engine):
    article = engine.parse("Mayor Ida Holt bought a shipyard on Monday. The billionaire said it would reopen.")
    assert article.actor_of(article.sentences[1].tokens[1]).name == "Ida Holt"


def test_a_long_quotation_does_not_put_its_speaker_out_of_mind(engine):
    article = engine.parse(
        "“Arne Lund is wrong,” Nils Voss said. “Lund has no plan. Lund has no money. Lund has no friends.”"
        "\n\n“It is over,” he added."
    )
    pronoun = next(token for token in article.sentences[-1].tokens if token.text == "he")
    assert article.actor_of(pronoun).name == "Nils Voss"


def test_a_titled_surname_is_not_the_name_of_a_relative(engine):
    article = engine.parse("Mayor Holt opened a pier. First lady Mia Holt cut the ribbon. Holt said it was safe.")
    mayor, lady = (
        article.actor_of(sentence.tokens[at]) for sentence, at in zip(article.sentences, (1, 3), strict=False)
    )
    assert mayor is not lady
    assert article.actor_of(article.sentences[2].tokens[0]) is mayor


def test_the_only_one_is_not_the_one_just_named(engine):
    article = engine.parse("The Orby Harbor Court ruled on Monday. The only court above it sits in Skarra.")
    court = article.actor_of(article.sentences[0].tokens[3])
    assert court is not None
    assert article.actor_of(article.sentences[1].tokens[2]) is not court


def test_the_last_word_of_a_body_is_no_part_of_the_name_after_it(engine):
    article = engine.parse("President of the Orby Vegetable Growers Association Jim Vance says growers need more.")
    assert names(article)[-1][1:] == ("Jim Vance", "person")
