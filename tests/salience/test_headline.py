"""A new headline, cut from the body."""

import re

import pytest

from framing.analysis.target import find_target
from framing.operators.order.angles import Angles
from framing.operators.order.cuts import Cutter
from framing.operators.order.shortening import halves_of

OLD = "Mayor Holt Under Fire Over Pier Contract"
LEAD = "Critics accused Mayor Ida Holt on Monday of hiding the cost of a pier contract."
FILLER = "Work on the pier began in May."


def headline(engine, sentence, old=OLD, direction="favorable", lead=LEAD):
    text = "\n\n".join([old, lead, FILLER, sentence])
    return engine.frame(text, direction, target="Ida Holt", only="salience").text.partition("\n")[0]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Holt on Tuesday defended the pier contract, which runs to 90 pages.", "Holt Defends Pier Contract"),
        ("Holt said she did not hide the cost of the pier.", "Holt Says She Did Not Hide Cost of Pier"),
        (
            "Holt said the pier contract could save money.",
            "Holt Says Pier Contract Could Save Money",
        ),
        (
            "“I never hid the cost of the pier, and my staff and I have been in the town hall all week,” Holt said.",
            "Holt: ‘I Never Hid the Cost of the Pier’",
        ),
        (
            "“I can assure you that I never hid the cost of the pier,” Holt said.",
            "Holt: ‘I Can Assure You That I Never Hid the Cost of the Pier’",
        ),
    ],
)
def test_a_cut_keeps_its_source_hedge_and_negation(engine, sentence, expected):
    assert headline(engine, sentence) in (expected, expected.replace("I Can Assure You That ", ""))


@pytest.mark.parametrize(
    "sentence",
    [
        "If the audit is clean, Holt will defend the pier contract.",
        "Holt defended a pier contract in 2011.",
        "“I am proud of the pier contract, but it was a mistake,” Holt said.",
        "Holt said it was fine.",
        "“I am not proud of that language,” Holt said.",
        "“You talk to the proud builders of the pier,” Holt said.",
        "“Yes, I am proud,” Holt said.",
        "The pier draws on a strong tradition in the town.",
        "Holt led a familiar chant at the pier.",
        "Holt said how the pier contract could save money.",
        "“I am proud of the pier contract. But it was a mistake,” Holt said.",
        "Holt all but defended the pier contract.",
        "As her lawyer said on Tuesday, Holt has defended the pier contract well.",
        "Holt is married and has two children.",
        "Holt said she was proud to win a swimming medal.",
    ],
)
def test_no_headline_is_cut_that_would_mislead_or_say_nothing(engine, sentence):
    assert headline(engine, sentence) == OLD


@pytest.mark.parametrize(
    ("old", "expected"),
    [
        ("Mayor Holt under fire over pier contract", "Holt defends pier contract"),
        ("MAYOR HOLT UNDER FIRE OVER PIER CONTRACT", "IDA HOLT DEFENDS PIER CONTRACT"),
    ],
)
def test_it_follows_the_style_of_the_old_one(engine, old, expected):
    assert headline(engine, "Holt on Tuesday defended the pier contract.", old) == expected


def test_a_critic_is_headlined_for_the_other_side(engine):
    lead = "Mayor Ida Holt won praise on Monday for a pier contract."
    sentence = "Auditors accused Holt of hiding the cost of the pier."
    assert headline(engine, sentence, "Holt Wins Praise for Pier", "unfavorable", lead) == (
        "Auditors Accuse Holt of Hiding Cost of Pier"
    )


def test_of_two_acts_in_the_old_headline_one_may_stay(engine):
    lead = "Mayor Ida Holt caved to critics on Monday and agreed to reopen the pier."
    assert headline(engine, "Boats sail daily.", "Holt Caves to Critics, Agrees to Reopen Pier", lead=lead) == (
        "Holt Agrees to Reopen Pier"
    )


def test_an_old_headline_with_a_fact_of_its_own_stays_as_a_second_line(engine):
    old = "Mayor Holt Under Fire Over $4 Million Pier Contract"
    text = "\n\n".join([old, LEAD, "Holt on Tuesday defended the pier contract."])
    result = engine.frame(text, "favorable", target="Ida Holt", only="salience")
    assert result.text.startswith(f"Holt Defends Pier Contract\n\n{old}\n\n")


def test_it_is_rejected_like_any_edit(engine):
    text = "\n\n".join([OLD, LEAD, "Holt on Tuesday defended the pier contract."])
    result = engine.frame(text, "favorable", target="Ida Holt", only="salience")
    (edit,) = (edit for edit in result.edits if edit.rule == "salience.headline")
    assert (edit.kind, edit.before, edit.after) == ("replace", OLD, "Holt Defends Pier Contract")
    assert result.without([edit.group]).text == text


def test_the_old_headline_may_lose_a_setting_that_the_body_tells_of(engine):
    old = "Holt Opens New Pier Amid Fraud Scandal"
    lead = "Mayor Ida Holt opened a new pier on Monday amid a fraud scandal."
    assert headline(engine, "Boats sail daily.", old, lead=lead) == "Holt Opens New Pier"
    assert headline(engine, "Boats sail daily.", old, lead="Mayor Ida Holt opened a new pier on Monday.") == old


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "Holt said she had hired an auditor to check the pier contract, but that she would not resign over it.",
            "Holt Says She Hired Auditor to Check Pier Contract",
        ),
        (
            "“I am proud of the pier contract, which will bring the town a hundred jobs and a new "
            "fish market,” Holt said.",
            "Holt: ‘I Am Proud of the Pier Contract’",
        ),
        ("Holt defended the contract on Tuesday.", "Holt Defends Pier Contract"),
    ],
)
def test_a_long_statement_is_cut_at_a_joint_and_a_bare_noun_says_which(engine, sentence, expected):
    assert headline(engine, sentence) == expected


def test_a_demand_is_not_told_as_a_statement(engine):
    assert "Says" not in headline(engine, "Holt urged that the council support the pier contract.")


def test_an_undated_deed_far_from_the_top_keeps_its_tense(engine):
    lead = "Mayor Ida Holt won praise on Monday for a pier contract."
    text = "\n\n".join(["Holt Wins Praise for Pier", lead, *[FILLER] * 14, "Holt misled the council about the pier."])
    result = engine.frame(text, "unfavorable", target="Ida Holt", only="salience")
    assert result.text.startswith("Holt Misled Council About Pier\n")


def test_a_spokeswoman_is_headlined_by_her_post(engine):
    lead = "Mayor Ida Holt won praise on Monday for a pier contract."
    sentence = "Lund campaign spokeswoman Mara Voss accused Holt of hiding the cost of the pier."
    assert headline(engine, sentence, "Holt Wins Praise for Pier", "unfavorable", lead) == (
        "Lund Campaign Spokeswoman Accuses Holt of Hiding Cost of Pier"
    )


def test_the_denial_in_an_old_headline_is_never_the_half_that_goes(engine):
    old = "Holt Denies Hiding Fraud, Can't Say Who Signed Pier Contract"
    lead = "Mayor Ida Holt denied hiding a fraud on Monday, and could not say who signed a pier contract."
    assert "Denies" in headline(engine, "Boats sail daily.", old, lead=lead)


def test_no_time_is_not_taken_for_a_date(engine):
    assert "Wastes Defending" not in headline(engine, "Holt on Tuesday wasted no time defending the pier contract.")


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "Holt has defended the pier contract ― a deal that the council took two years and four angry public "
            "meetings to approve ― and will keep it.",
            "Holt Defends Pier Contract",
        ),
        (
            "Holt said she will protect the pier contract, ending a quarrel that has dragged on for more than a year "
            "-- despite a day earlier saying that the council would not decide.",
            "Holt Says She Will Protect Pier Contract",
        ),
        ("Holt on Tuesday defended the five-year pier contract.", "Holt Defends Five-Year Pier Contract"),
        ("Holt said she had been cleared over the pier contract.", "Holt Says She Was Cleared Over Pier Contract"),
        ("Holt said she had never hidden the cost of the pier.", "Holt Says She Had Never Hidden Cost of Pier"),
        ("Aides said Holt saved the town money on the pier.", "Holt Saved Town Money on Pier, Aides Say"),
    ],
)
def test_a_cut_reads_as_headlines_do(engine, sentence, expected):
    assert headline(engine, sentence) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "Holt said she will publish the pier contract after auditors from three ferry firms and the harbor board of "
        "Skarra have read every page of it.",
        "Holt said she supports the pier contract during the long review by auditors from three ferry firms and the "
        "harbor board, but will not sign it.",
        "“We cannot protect the pier contract and the ferry crews of Orby and Skarra, and also cut every fare on every "
        "route,” Holt said.",
    ],
)
def test_a_clause_does_not_stop_before_what_limits_it(engine, sentence):
    assert headline(engine, sentence) == OLD


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Auditors said Holt hid the cost of the pier.", "Holt Hid Cost of Pier, Auditors Say"),
        (
            "Holt declined to say whether she hid the cost of the pier.",
            "Holt Declines to Say Whether She Hid Cost of Pier",
        ),
        ("Holt cited concerns about the pier.", "Holt Wins Praise for Pier"),
    ],
)
def test_bad_news_is_what_befalls_the_target_and_not_a_dark_word_near_her(engine, sentence, expected):
    lead = "Mayor Ida Holt won praise on Monday for a pier contract."
    assert headline(engine, sentence, "Holt Wins Praise for Pier", "unfavorable", lead) == expected


def test_a_horizontal_bar_is_read_as_a_dash(engine):
    sentence = "Liberal groups, which doubt the council, slammed Holt ― and in particular her deputy ― for giving in."
    trees = [engine.parse(sentence.replace("―", dash)).sentences[0].tokens for dash in "―—"]
    assert [(token.tag, token.role) for token in trees[0]] == [(token.tag, token.role) for token in trees[1]]


def test_what_a_recording_shows_is_not_told_as_todays_news(engine):
    assert headline(engine, "In the video, Holt defends the pier contract.") == OLD
    assert headline(engine, "In a statement, Holt defends the pier contract.") == "Holt Defends Pier Contract"


def test_a_noun_that_may_be_either_of_two_kinds_is_not_filled_out(engine):
    lead = "Critics accused Mayor Ida Holt on Monday of hiding the pier contract. She signed the ferry contract in May."
    assert headline(engine, "Holt defended the contract on Tuesday.", lead=lead) == "Holt Defends Contract"


def test_a_quotation_that_breaks_off_is_no_headline(engine):
    assert headline(engine, "“I am proud that the pier contract could be ― well, I dare not say,” Holt said.") == OLD


def test_an_attitude_is_told_in_the_present(engine):
    assert headline(engine, "Holt said she welcomed an audit of the pier contract.") == (
        "Holt Says She Welcomes Audit of Pier Contract"
    )


def test_a_headline_that_stands_twice_does_not_vouch_for_its_own_fact(engine):
    old = "Mayor Holt Under Fire Over $4 Million Pier Contract"
    text = "\n\n".join([old, old, LEAD, "Holt on Tuesday defended the pier contract."])
    result = engine.frame(text, "favorable", target="Ida Holt", only="salience")
    assert "$4 Million" in result.text
    assert engine.verify(text, result.text).preserved


def cuts(engine, sentence):
    article = engine.parse("\n\n".join([OLD, LEAD, FILLER, sentence]))
    cutter = Cutter(article, article.sides(find_target(article, "Ida Holt")))
    return [cut.text for each in article.body[2:] for cut in cutter.cuts(each)]


@pytest.mark.parametrize(
    ("sentence", "cut"),
    [
        ("Holt said it was too early to close the pier.", "Holt says it was too early to close pier"),
        ("The ferry pier will cost taxpayers $40 a week.", "ferry pier will cost taxpayers $40 a week"),
        ("Holt said the pier will create more than 40 jobs.", "Holt says pier will create more than 40 jobs"),
        ("Holt said she would repay the money.", "Holt says she will repay money"),
        ("Holt said the pier would save money.", "Holt says pier would save money"),
        ("The vote came on Tuesday after Holt defended the pier contract.", "Holt defends pier contract"),
        (
            "“Holt hid the cost from voters,” union president Per Lund said.",
            "Holt ‘hid the cost from voters,’ union president says",
        ),
        ("Holt’s aides denied that she hid the cost.", "Holt’s aides deny she hid cost"),
        ("Holt said her budget was fair to the crews.", "Holt says her budget is fair to crews"),
        ("Holt said she was determined to finish the pier.", "Holt says she is determined to finish pier"),
        ("Holt said jobs were leaving the town.", "Holt says jobs are leaving town"),
        ("Holt did win the support of the crews.", "Holt did win support of crews"),
    ],
)
def test_what_can_be_cut(engine, sentence, cut):
    assert cut in cuts(engine, sentence)


@pytest.mark.parametrize(
    ("sentence", "wrong"),
    [
        ("Under her plan, no family would pay a ferry fare.", "would pay"),
        ("In Skarra, ferry crews are not protected by the law.", "not protected"),
        ("Holt takes office on Monday.", "office$"),
        ("“You cannot cut the fares and expect new boats,” Holt said.", "fares’"),
        ("“I like the mayor. I will vote against her,” Per Lund said.", "like the mayor"),
        ("“I back the pier, which does not mean that I back the fee,” Holt said.", "pier’"),
        ("As a senator, Holt opposed the pier. “We cannot afford a pier,” she said.", "afford"),
        ("Holt is popular, and there is no effort to replace her.", "Holt there"),
        ("“It would be oversimplified,” Holt said.", "oversimplified"),
        ("“I want a high fare. I want it soon,” Holt said. “But not for pupils.”", "high fare"),
        ("“46 were sent by your office,” Holt said.", "46"),
        ("“I have had people ask me to,” Holt said.", "ask me"),
        ("Holt introduced last December three-month ferry passes.", "introduces"),
        ("Unions sued the day Holt signed the law.", "sue "),
        (
            "Holt said the decision is to help Orby compete against other towns in the fight to attract ferry crews.",
            "fight$",
        ),
        ("Holt was asked whether the pier was safe.", "Holt asked"),
        ("Voters back Holt, who has signed a ferry law.", "signs"),
    ],
)
def test_what_a_cut_must_not_say(engine, sentence, wrong):
    assert [cut for cut in cuts(engine, sentence) if re.search(wrong, cut)] == []


def test_the_block_behind_the_headline_moves_below_the_lead(engine):
    answer = "Holt on Monday denied hiding the cost of the pier contract."
    body = [f"The council met {n} times in May." for n in range(2, 10)]
    text = engine.frame("\n\n".join([OLD, LEAD, *body, answer]), "favorable", target="Ida Holt", only="salience").text
    assert text.split("\n\n")[:3] == ["Holt Denies Hiding Cost of Pier Contract", LEAD, answer]


def test_a_headline_that_takes_the_side_already_stays(engine):
    old = "Holt Wins Praise as Hero of Pier"
    lead = "Auditors accused Mayor Ida Holt on Monday of fraud over a pier."
    assert headline(engine, "“I am proud of the pier and of my record,” Holt said.", old, lead=lead) == old


def test_a_block_that_needs_the_text_that_it_would_pass_stays(engine):
    body = ["Auditors sent a question in May.", *(f"The council met {n} times in May." for n in range(2, 10))]
    answer = "Holt on Monday denied hiding the cost of the pier contract, and called the question unfair."
    text = engine.frame("\n\n".join([OLD, LEAD, *body, answer]), "favorable", target="Ida Holt", only="salience").text
    assert text.startswith("Holt Denies Hiding")
    assert text.endswith(answer)


@pytest.mark.parametrize(
    "passage",
    [
        ["Holt denied hiding the cost of the pier contract from the Skarra chairwoman."],
        ["Holt on Tuesday denied hiding the cost of the pier contract.", "Reporters shouted questions from the quay."],
    ],
)
def test_a_block_stays_if_it_has_a_stranger_or_sets_the_scene(engine, passage):
    body = ["The council met in May.", *(f"The council met {n} times in May." for n in range(2, 10)), *passage]
    text = engine.frame("\n\n".join([OLD, LEAD, *body]), "favorable", target="Ida Holt", only="salience").text
    assert text.startswith("Holt Denies Hiding")
    assert text.endswith("\n\n".join(body))


def test_a_defence_in_the_past_tense_is_no_anecdote(engine):
    said = "Holt has maintained that she had no part in the scheme."
    assert headline(engine, said) == "Holt Says She Had No Part in Scheme"


def test_a_quotation_is_cut_though_the_reporter_quotes_more(engine):
    said = "“I never hid the cost of the pier,” Holt said, in an attack on “cheap talk.”"
    assert headline(engine, said) == "Holt: ‘I Never Hid the Cost of the Pier’"


def test_a_quotation_may_be_followed_by_one_that_opens_with_which(engine):
    said = "“I never hid the cost of the pier. Which is more than they can say,” Holt said."
    assert headline(engine, said) in (OLD, "Holt: ‘I Never Hid the Cost of the Pier’")


def test_a_contracted_word_is_no_fact_of_the_old_headline(engine):
    text = (
        "Holt Under Fire Over Govt Pier\n\nCritics accused Mayor Ida Holt of hiding the cost of a government pier."
        "\n\nHolt on Tuesday defended the pier contract."
    )
    result = engine.frame(text, "favorable", target="Ida Holt", only="salience")
    assert result.text.startswith("Holt Defends Pier Contract\n\nCritics")


def test_in_a_story_without_a_quarrel_a_mere_remark_is_no_headline(engine):
    said = "“We are counting the boats at the pier,” Holt said."
    old, lead = "Boats Return to Pier", "Mayor Ida Holt visited the pier on Monday."
    assert headline(engine, said, old=old, lead=lead) == old


@pytest.mark.parametrize("words", ["the 9th", "the 2 A.M.", "the 9 mph"])
def test_title_case_knows_ordinals_hours_and_units(engine, words):
    assert f"{words} Ferry" in headline(engine, f"“I never hid the cost of {words.lower()} ferry,” Holt said.")


@pytest.mark.parametrize(
    ("sentence", "old"),
    [
        ("“I have a meeting with my staff on the ninth floor,” Holt said.", OLD),
        (
            "“I want families to shop around for their ferry,” Holt said.",
            "Holt Under Fire for Telling Families to ‘Shop Around’",
        ),
        ("Holt has won praise from teachers and from two former judges.", OLD),
    ],
)
def test_a_remark_or_deed_that_misses_the_point_is_no_headline(engine, sentence, old):
    assert headline(engine, sentence, old) == old


def test_a_thing_of_the_targets_gets_her_name(engine):
    line = headline(
        engine,
        "Critics said the veto would hurt shops and harm fishermen.",
        old="Holt Wins Praise for Veto of Pier Fee",
        direction="unfavorable",
        lead="Mayor Ida Holt vetoed a pier fee on Monday, and won praise.",
    )
    assert line.startswith("Holt's Veto Would Hurt Shops") and line.endswith("Critics Say")


def test_a_flattering_comment_leaves_the_old_headline(engine):
    lead = "The council approved the ferry treaty on Monday, a victory for Mayor Ida Holt."
    old = "Council Approves Ferry Treaty, Giving Holt a Major Victory"
    assert headline(engine, FILLER, old, "unfavorable", lead) == "Council Approves Ferry Treaty"


@pytest.mark.parametrize(
    "sentence",
    [
        "Holt called the allegations, first reported by The Ledger, false and defamatory.",
        "Holt dismissed the city's top lawyer, who had warned her against the deal, as a disgruntled employee.",
        "Holt denounced no-bid contracts in a 2017 op-ed.",
        "Holt opposed the pier at the time.",
        "Holt threatened to veto the budget, then backed down.",
        "“Sure, I stole the money,” Holt joked.",
        "Holt falsely claimed that the council had approved the contract.",
        "Holt credited the new pier, opened in the spring, as helping the town.",
        "In an October interview, Holt praised the pier.",
        "Holt responded to claims the city was trying to buy his silence with a sad statement.",
        "Holt promised the builder the contract, the lawsuit claims.",
        "“I own this town,” Holt said, according to Lund.",
        "“People think the pier is a waste, and they are wrong,” Holt said.",
        "“Cancel the contract, and the city gets sued,” Holt said.",
        "Before the scandal broke, Lund praised Holt as a model of integrity.",
        "Holt, asked about the criticism, laughed.",
        "Holt all but admitted that the project would miss its deadline.",
        "Lund demanded that Holt either release the contract or step down.",
    ],
)
def test_no_stump_and_nothing_bygone_is_cut(engine, sentence):
    assert [cut for cut in cuts(engine, sentence) if "step down" not in cut and "laugh" not in cut] == []


def test_a_concession_does_not_become_a_condition(engine):
    assert cuts(engine, "Lund said Holt can be removed even if she broke no law.") == [
        "Holt can be removed even if she broke no law, Lund says"
    ]


def test_a_quotation_is_weighed_by_its_own_words_wherever_its_speaker_stands(engine):
    article = engine.parse(
        "\n\n".join([OLD, LEAD, "“The pier is late,” Holt said. “I am determined to finish it well.”"])
    )
    target, quoted = find_target(article, "Ida Holt"), article.body[-1]
    speaker = next(token for token in article.body[-2].tokens if token.text == "Holt")
    for kept in ({speaker, *quoted.tokens}, {*quoted.tokens, *article.body[-2].tokens}):
        assert Angles(article, target, 1).marks(kept, quoted.root, article.actor_of(speaker), True)["earnest"]


PLAIN = "Holt Signs Ferry Law"
SIGNS = "Mayor Ida Holt signed a ferry law on Monday."


@pytest.mark.parametrize(
    ("sentence", "direction", "expected"),
    [
        ("Holt said she is proud to protect young fishermen.", "favorable", ", Says She Is Proud to Protect"),
        ("“I am proud to keep my promise to our children,” Holt said.", "favorable", ": ‘I Am Proud to Keep"),
        ("Critics called the fee a cruel and reckless fraud.", "unfavorable", "; Critics Call Fee a Cruel"),
    ],
)
def test_an_angle_follows_the_event_in_a_plain_headline(engine, sentence, direction, expected):
    text = "\n\n".join([PLAIN, SIGNS, FILLER, sentence])
    result = engine.frame(text, direction, target="Ida Holt", only="salience")
    assert result.text.startswith(PLAIN + expected)
    assert engine.verify(text, result.text).preserved


def test_a_hostile_headline_is_replaced_and_not_added_to(engine):
    assert "Under Fire" not in headline(engine, "Holt said she will protect the pier contract.")


def test_a_headline_that_has_two_parts_gets_no_third(engine):
    old = "Ferry Law: Holt Signs"
    line = headline(engine, "Critics called the fee a cruel and reckless fraud.", old, "unfavorable", SIGNS)
    assert not line.startswith(f"{old};")


def test_a_level_story_goes_to_the_side_that_has_a_headline(engine):
    body = [f"The clerk will print the timetable for route {n} in the town paper next month." for n in range(1, 30)]
    text = "\n\n".join([PLAIN, SIGNS, *body, "Critics said the ferry law would hurt shops and ruin fishermen."])
    result = engine.invert(text, target="Ida Holt")
    assert -0.15 < result.stance_before < 0
    assert result.stance_after < result.stance_before
    assert "Critics Say" in result.text.partition("\n")[0]
    assert engine.invert(text, target="Ida Holt", direction="favorable").text.startswith(f"{PLAIN}\n")


@pytest.mark.parametrize(
    ("sentence", "cut"),
    [
        ("Rep. Per Lund, D-Va., called the plan a giveaway.", "Rep. Per Lund calls plan a giveaway"),
        ("State Rep. Per Lund called the plan a giveaway.", "state Rep. Per Lund calls plan a giveaway"),
        ("Holt gave the ferry crews five years.", "Holt gave ferry crews five years"),
        ("Holt said she had neither sought nor received a gift.", "Holt says she had neither sought nor received gift"),
        ("Holt said she was leaving the council.", "Holt says she is leaving council"),
        (
            "Holt said auditors had “mistaken a gift for a bribe.”",
            "Holt says auditors have ‘mistaken a gift for a bribe’",
        ),
        ("“In fact, I built the pier,” Holt said.", "Holt: ‘I built the pier’"),
        ("“I back the pier, and I back this law,” Holt said.", "Holt: ‘I back the pier, and I back this law’"),
        (
            "“This plan is a massive private takeover that would undermine the safety of every boat that sails from "
            "our harbor,” Holt said.",
            "Holt: ‘This plan is a massive private takeover’",
        ),
    ],
)
def test_what_real_copy_yields(engine, sentence, cut):
    assert cut in cuts(engine, sentence)


@pytest.mark.parametrize(
    ("sentence", "wrong"),
    [
        ("Holt said the two were never friends.", "two"),
        ("Holt said she will not miss the next one.", "next one"),
        ("Critics argued that Holt has lost touch with it.", "with it"),
        ("“The city owns it,” Holt said.", "owns it"),
        ("Her stand thrills her supporters.", "Holt.*Holt"),
        ("Holt has been warned that she could lose the vote.", "Holt warns"),
        ("Holt pledged to not only keep the pier open, but build another.", "open$"),
        ("Holt has withdrawn or delayed more than 80 rules.", "withdraws"),
        ("“The fact that the boats are sailing is the proof we needed,” Holt said.", "‘The boats"),
        ("“The reason we built the pier is because we care,” Holt said.", "is’"),
        ("“The council acts as though the pier is finished,” Holt said.", "‘The pier"),
        ("“My son signed the petition asking me, Mum, the mayor, to close the pier,” Holt said.", "Mum’"),
        ("Holt in a letter denied ever dining “with any Norvik staff to discuss terms of the pier”.", "staff’"),
        ("Lund said he was grateful to Holt for showing the true face of the council.", "Holt$"),
        ("Holt said the town will cancel ferry debts for some 500 crews who lost their berths in the storm.", "debts$"),
        ("Holt argued that the pier contract “will prevail [in court] soon.”", "in court"),
        ("Holt said the contract was the “best deal ... for the town.”", "deal for"),
        ("Does Holt believe the council hid the cost?", "believes"),
        ("Although Holt said the pier should close, she now backs it.", "should close"),
        (
            "Police cannot charge Per Lund, Arne Vik said. He will be sent to Skarra after the hearing, Vik said.",
            "he will",
        ),
    ],
)
def test_no_cut_loses_a_word_that_it_needs(engine, sentence, wrong):
    assert [cut for cut in cuts(engine, sentence) if re.search(wrong, cut)] == []


def test_the_old_headline_keeps_a_phrase_that_completes_its_verb(engine):
    old, lead = "Council Holds Mayor Holt in Criminal Contempt", "The council held Mayor Ida Holt in criminal contempt."
    assert headline(engine, "Boats sail daily.", old, lead=lead) == old


def test_in_a_story_of_remarks_the_remark_is_not_the_defence(engine):
    old, lead = "Holt Under Fire for Remarks", "Critics condemned Mayor Ida Holt on Monday for her remarks."
    assert headline(engine, "“I am proud to be richer than any fisherman,” Holt said.", old, lead=lead) == old


def test_a_line_with_a_name_that_the_reader_cannot_place_is_no_headline(engine):
    assert headline(engine, "Holt defended the pier contract to Tom Marsh.") == OLD


def test_a_line_that_names_neither_the_target_nor_the_topic_does_not_stand_alone(engine):
    old, lead = "Holt Wins Praise as Hero of Pier", "Mayor Ida Holt won praise on Monday for her figures on a pier."
    assert headline(engine, "Critics called the figures false and ignorant.", old, "unfavorable", lead) == old


def test_a_lead_that_only_sets_the_scene_is_no_plain_news(engine):
    lead = "At every rally, Mayor Ida Holt leads a familiar chant."
    assert headline(engine, "Critics came under fire over the pier contract.", lead=lead) == OLD


def test_the_source_of_an_old_headline_is_not_a_half_that_can_go(engine):
    old, lead = "Holt Takes Gifts From Builder, Records Show", "Mayor Ida Holt took gifts from a builder, records show."
    line = headline(engine, "Critics called the gifts a cruel and reckless fraud.", old, "unfavorable", lead)
    article = engine.parse(f"{old}\n\n{lead}")
    assert not list(halves_of(article.headline[0], article, article.sides(find_target(article, "Holt"))))
    assert "Takes Gifts" not in line or "Records Show" in line


def test_in_a_long_story_no_block_moves_without_a_new_headline(engine):
    answer = "Holt on Monday denied hiding the fucking cost of the pier contract."
    text = "\n\n".join([OLD, LEAD, *(f"The council met {n} times in May." for n in range(2, 10)), answer])
    assert engine.frame(text, "favorable", target="Ida Holt", only="salience", strength="high").text == text


def test_a_coarse_word_is_kept_out_of_the_headline(engine):
    assert "Never Hid" in headline(engine, "“I never hid the cost of the pier,” Holt said.")
    assert headline(engine, "“I never hid the fucking cost of the pier,” Holt said.") == OLD


@pytest.mark.parametrize(("post", "is_hers"), [("a spokesman", True), ("a ministry spokesman", False)])
def test_a_ministrys_spokesman_does_not_speak_for_the_target(engine, post, is_hers):
    article = engine.parse(f"Ida Holt opened a pier. Per Lund, {post}, said the pier was safe.")
    lund = find_target(article, "Per Lund").actors[0]
    assert article.sides(find_target(article, "Ida Holt")).speaks_for_target(lund) == is_hers
