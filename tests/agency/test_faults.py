"""Kinds of broken or misleading voice change, each in several wordings."""

import pytest

import framing

STAYS_PASSIVE = [
    # A list of passives has more than one agent.
    "The chapel was planned by Orsk, paid for by the guild and blessed by the bishop.",
    "The report was written by two clerks, checked by an auditor and then released by the board.",
    "The boat was built by Vane, sold by a dealer, and wrecked by a storm.",
    # The phrase may be the agent's or the verb's.
    "The parcel was delivered by a courier with a limp.",
    "The clerk was threatened by a woman with a knife.",
    "The kiosk was robbed by a youth without a mask.",
    "The gate was opened by a guard in a green coat.",
]
STAYS_ACTIVE = [
    # The object does the last word.
    "Tourists watched the glacier melt.",
    "Guards heard the alarm ring.",
    "Sailors saw the mast break.",
    "The keeper felt the ground shake.",
    # The verb, its object and the phrase are one idiom.
    "The verdict brought the town to its knees.",
    "The remark landed the clerk in deep trouble.",
    "The auditors took the board to task.",
    "The news took the village by surprise.",
    "The strike threw the port into chaos.",
    # The pronoun would come before its name, or a phrase be torn from its noun.
    "Norvik kept his promise.",
    "The clerk rejected an offer in May of two years in prison.",
]
TURNED = [
    ("The city spent $2 million.", "passive", "$2 million was spent by the city."),
    ("Divers brought back the bell.", "passive", "The bell was brought back by divers."),
    ("The mayor thanked their families.", "passive", "Their families were thanked by the mayor."),
    ('The mayor opposed the plan: "It is theft."', "passive", 'The plan was opposed by the mayor: "It is theft."'),
    (
        "They read the law that bars firms from lending.",
        "passive",
        "They read the law by which firms are barred from lending.",
    ),
    ("The judges cited Orsk v. Vane.", "passive", "Orsk v. Vane was cited by the judges."),
    ("The panel reversed Orsk vs. Vane in June.", "passive", "Orsk vs. Vane was reversed by the panel in June."),
    ("Floods hit Antigua and Barbuda.", "passive", "Antigua and Barbuda was hit by floods."),
    ("Police arrested Orsk and Vane.", "passive", "Orsk and Vane were arrested by police."),
    ("• Divers raised the wreck.", "passive", "• The wreck was raised by divers."),
    ("✅ Divers raised the wreck.", "passive", "✅ The wreck was raised by divers."),
    ("The port sold the crane\n\nWork stopped.", "passive", "The crane was sold by the port\n\nWork stopped."),
    ("The coach confirmed the transfer on radio.", "passive", "The transfer was confirmed on radio by the coach."),
    (
        "Rebels seized the depot, taking two hostages.",
        "passive",
        "The depot was seized by rebels, who took two hostages.",
    ),
]
NEVER = [
    ("The port sells the crane\n\nWork stopped.", "passive", "crane sold"),
    ("The clerk confirmed the sale by fax.", "passive", "sale by fax was"),
    ("The camp is run by Homes for Orby.", "active", "camp for Orby"),
    ("The shop is run by Orsk and Vane.", "active", "Orsk and Vane run"),
    ("The clinic is funded by Nurses Without Frontiers.", "active", "Frontiers fund "),
    ("The march is backed by Mothers Against Speeding.", "active", "Speeding back "),
    ("The club dismissed the owner and manager.", "passive", "were dismissed"),
    ("The artists painted the mayor in a top hat.", "passive", "artists in a top hat"),
]


@pytest.mark.parametrize("text", STAYS_PASSIVE)
def test_a_passive_stays_and_says_why(engine, text):
    result = engine.voice(text, "active")
    assert result.text == text and result.skipped


@pytest.mark.parametrize("text", STAYS_ACTIVE)
def test_an_active_stays(engine, text):
    assert engine.voice(text, "passive").text == text


@pytest.mark.parametrize(("text", "voice", "expected"), TURNED)
def test_a_phrase_moves_whole(engine, text, voice, expected):
    assert engine.voice(text, voice).text == expected


@pytest.mark.parametrize(("text", "voice", "wrong"), NEVER)
def test_what_is_open_is_not_guessed(engine, text, voice, wrong):
    assert wrong not in engine.voice(text, voice).text


def test_disabling_a_refusal_lifts_it(engine, tmp_path):
    lifted = {
        "The plan lacks a timetable.": "A timetable is lacked by the plan.",
        "Beavers build dams.": "Dams are built by beavers.",
        "The senator raised her hand.": "Her hand was raised by the senator.",
    }
    refusals = ", ".join(f"agency.refuse.{name}" for name in ("stative", "scope", "bound-pronoun", "by-means"))
    (tmp_path / "mine.yaml").write_text(f"version: 1\ndisable: [{refusals}]\n", encoding="utf-8")
    mine = framing.Engine(tmp_path)
    for text, passive in lifted.items():
        assert engine.voice(text, "passive").text == text
        assert mine.voice(text, "passive").text == passive
    assert mine.voice("The crew was rescued by helicopter.", "active").text == "Helicopter rescued the crew."


FILLER = "The harbor was busy. Boats came and went. The tide was low. Gulls circled. The wind dropped. Rain fell."


@pytest.mark.parametrize(
    ("sentence", "turned"),
    [
        ("Norvik Shipping polluted the harbor in May.", True),
        # The new subject would be news to the reader, or heavier than the doer.
        ("Norvik Shipping polluted a creek in May.", False),
        ("Norvik Shipping polluted the harbor of the old northern fishing town.", False),
        # Nobody gains or loses by it.
        ("Norvik Shipping inspected the harbor in May.", False),
    ],
)
def test_running_text_gets_a_passive_only_where_it_flows_and_matters(engine, sentence, turned):
    text = f"{FILLER} {sentence}"
    results = [engine.frame(text, side, target="Norvik", only="agency") for side in ("favorable", "unfavorable")]
    assert any("by Norvik Shipping" in result.text for result in results) == turned
    assert "by Norvik Shipping" in engine.voice(text, "passive").text


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("Ida Holt, who runs the port, approved the plan.", "Holt"),
        ("The council appointed Ida Holt, a former judge.", "council"),
        ("Ida Holt leads Eva Vane in the north.", "Holt"),
        ("The council praises the plan as a success.", "council"),
        ("The clerk read the names of sailors rescued by the navy.", "navy"),
    ],
)
def test_a_slant_gets_no_forced_voice(engine, text, target):
    for side in ("favorable", "unfavorable"):
        assert engine.frame(text, side, target=target, only="agency").text == text
    assert any(engine.voice(text, voice).edits for voice in ("active", "passive"))


@pytest.mark.parametrize(
    "text",
    [
        "Orvia has cut the contracts by 90 percent.",
        "It is believed Orvia will not remove the fees, but instead regulate how money is spent.",
        "Orvia seeks growers\n\nOrvia is recruiting growers. It has a mill. It opened in May.",
    ],
)
def test_slanting_makes_no_clumsy_passive(engine, text):
    for direction in ("favorable", "unfavorable"):
        assert " by Orvia" not in engine.frame(text, direction, target="Orvia", only="agency", strength="high").text


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("The ferry is banned by the Harbor Board from sailing, but it claims its trips are safe.", "Harbor Board"),
        ("The survey was carried out by 600 volunteers in May.", "volunteers"),
        ("A list of failures has been laid bare by the Harbor Board.", "Harbor Board"),
    ],
)
def test_slanting_makes_no_clumsy_active(engine, text, target):
    assert engine.frame(text, "favorable", target=target, only="agency").text == text
