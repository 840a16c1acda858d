# How a new headline is cut from a sentence of the body, and which is taken.
version: 1
settings:
  # Spare phrases go until a line is `ideal`, but not to leave a `stump`. It should have `fewest` words that say
  # something, and has at `most` so many. Someone in the lead and mentioned
  # `well_known` times needs only a surname. A noun gets at most `kind` words that say which is meant. A clause is also
  # tried `clipped` to fewer words than that. A `role` stands for an unknown name. A quoted sentence as short as `preamble`
  # may only lead up to the next. In sentences: an undated act is taken for news only so `early`, and in a story of
  # remarks the target's first quotations are the `offence`.
  headline.words: {fewest: 3, clipped: 10, stump: 5, ideal: 12, overlong: 14, most: 17, quoted: 16, subject: 7,
    kind: 3, role: 4, preamble: 8, well_known: 5, early: 12, offence: 6}
  # The least angle of a cut: of the lead's `news`; of words of the target, of another on the `side` to land on, or of
  # any `other`; and of a `deed`, or words of the other camp.
  headline.least_angle: {news: -0.1, own: 0, side: 0.15, other: 0.25, deed: 0.45}
  headline.merit:
    # The least quality of a cut. Less will do in place of an old headline that leans so far as to be `adverse`, and
    # that one is no first half.
    least_quality: 0.55
    least_if_needed: 0.42
    adverse: -0.5
    # The least angle of a line that stands above the old one, or whose sentence moves up for its sake.
    sided: 0.2
    # Below this angle, an act of the old lead is only plain news. From it, bad news needs no word of the topic.
    clear: 0.6
    # The old headline is taken to lean by these shares of the stance of its `own_words` and of the `story`. A new one
    # must lean further by `least_gain`, or above an old one that has to stay by `least_above_old`.
    own_words: 0.4
    story: 0.7
    least_gain: 0.5
    least_above_old: 0.8
    # The mean of its lean and its stance must also pass the old headline's stance by this much. Readers seldom notice less.
    least_step: 0.6
    # A line's merit is its lean, this many times its quality, and more if the target makes its `case` in it.
    quality: 0.8
    case: 0.15
    # So many of the best are put to the fact check.
    tries: 6
    # What it costs to stand without a first half, less so much for each of two words of the topic.
    without_event: -0.55
    on_topic: 0.15
    # A line of two halves leans by this share of each, and pays for each word that makes it overlong. It keeps the
    # event, so a smaller gain will do.
    each_half: 0.85
    long: -0.02
    least_gain_of_half: 0.25
    # The least angle of its second half, more if that is the target's.
    least_of_half: 0.35
    least_of_own_half: 0.45
    # A first half that is cut from the lead needs so many words of the old headline, and has a cost.
    same_event: 2
    cut_event: -0.05
    # Half of the old headline must gain `half_gain` over the other half, and a setting that goes `plain`. Either has
    # the merit `half` beside its lean.
    half_gain: 0.5
    plain: 0.4
    half: 0.5
    # The share of a reader's attention that the old headline keeps as a second line.
    second_line: 0.3
  # A cut's quality is the sum of its marks times these weights: the chance that it is printable, at least as a second half.
  #   act, statement, quotation, verdict   its kind
  #   on_topic, as_before                  words of the story's topic, and of the old headline
  #   angle, colorful, quotes, modal       the size of its angle; valenced words, a quoted phrase, a "will" or "would"
  #   of_old_lead, late, old               where its sentence stands, and whether that tells of an earlier time
  #   opens_paragraph, tagged, ends        its sentence opens a paragraph, or names its speaker; it runs to the end
  #   past, perfect, said_in_past, quoted_past   a past tense
  #   stale, aside                         an act that is negated or modal, or is not the sentence's main one
  #   thin, overlong                       for each word too few or too many
  #   vague, addresses                     it has an "it", "this" or "they"; it has a "you"
  #   no_target, stranger, press           it lacks the target; it has an unknown name; a newspaper speaks
  # All are fitted by `benchmarks/fit_headline.py` but `press`, of which there were too few, and `said_in_past`, which
  # readers mind far more in a line that stands alone. A mark left out weighs 0.
  headline.marks: {act: 0.38, addresses: -0.19, angle: 0.15, as_before: 0.04, aside: -0.15, colorful: 0.07,
    ends: 0.07, late: -0.03, modal: 0.08, no_target: -0.06, of_old_lead: 0.04, old: -0.04, on_topic: 0.06,
    opens_paragraph: 0.1, overlong: -0.01, past: -0.1, perfect: -0.04, press: -0.3, quotation: 0.44,
    quoted_past: -0.06, quotes: 0.07, said_in_past: -0.15, stale: -0.08, statement: 0.41, stranger: -0.13,
    tagged: 0.08, thin: -0.04, vague: -0.02, verdict: 0.24}
maps:
  headline: {say: say}
  headline.needs: {describe: as, credit: as, portray: as, regard: as, compare: to, liken: to, attribute: to, lace: with,
    balance: with, replace: with, combine: with}
  # A clause with the first word may not stop before the second.
  headline.goes_on: {grateful: for, thank: for, keep: from, stop: from, prevent: from, bar: from}
  headline.partners: {either: or, neither: nor, between: and, both: and, only: but}
lists:
  # With any of these marks of an angle, the target's words make its case.
  headline.case: [own_good, own_answers, earnest, denies, holds_out, resolves]
  # With one of these at its top, a story is about what the target said.
  headline.remarks: [remark, remarks, comment, comments, joke, gaffe, slur, saying, calling, comparing, suggesting]
  # These all become "says"; the next are kept, since they tell more.
  headline.say: [say, tell, state, add, write, continue, note, tweet, explain, comment, remark, reply, respond,
    claim, insist, maintain, assert, contend, announce, declare, stress, emphasize, emphasise, reiterate, testify, assure,
    report, observe]
  headline.telling_verbs: [warn, argue, deny, vow, promise, predict, suggest, allege, admit, concede, acknowledge, complain,
    believe, fear, hope, think, doubt, expect, worry, suspect, charge, boast, lament, $headline.showing]
  # These may follow what they tell, as "say" may.
  headline.showing: [show, find, indicate]
  # A clause that opens with one of these is told as a fact.
  headline.granting: [after, although, though, because]
  headline.scene_setting: [after, although, though, while, despite, since, before]
  # With these, "said she would" need not be a promise.
  headline.supposing: [$headline.keeps_tense, like, prefer, love, need]
  headline.suppositions: [if, unless, otherwise, rather, were, should, once, without]
  # These stand as a subject with nothing to say which.
  headline.bare: [bill, measure, plan, law, letter, poll, survey, report, audit, study, ruling, court, judge, deal]
  # These say more of a speaker than an unknown name does.
  headline.roles: [leader, chair, chairman, chairwoman, president, director, speaker, whip, governor, mayor, secretary,
    senator, congressman, congresswoman, lawmaker, democrat, republican, professor, economist, founder, official,
    $headline.serving]
  # These may stand alone before a name.
  headline.titles: [senator, representative, congressman, congresswoman, speaker, governor, mayor, judge]
  # A speaker's "this" or "here" needs nothing before it.
  excerpt.placed: [this, these, here, there, same, another]
  headline.announcing: [announce, declare, stress, emphasize, emphasise, reiterate, assert, explain]
  # In the present tense, these would claim that it is so still.
  headline.keeps_tense: [be, have, know, want, seem, appear, remain, work, serve, live, hold, spend, believe, think, feel]
  headline.biographical: [stance.verb.succeed, stance.verb.build, stance.verb.reward, stance.verb.defeat, stance.verb.support]
  headline.so_far: [recent, since, twice, times, yet, already, always, ever]
  headline.records: [it, video, clip, recording, tape, ad, call, transcript, book, memo, email]
  headline.attitudes: [understand, hope, regret, welcome, respect, expect, intend, remain, wish, support, want, plan,
    believe, oppose, agree, disagree]
  headline.feelings: [proud, glad, grateful, pleased, happy, sorry, concerned, worried, disappointed]
  headline.minded: [confident, determined, committed, open, willing, ready, hopeful, optimistic, innocent]
  # These are still what a speaker said that they were.
  headline.standing: [plan, budget, bill, law, policy, proposal, program, programme, legislation, allegation, accusation, claim]
  headline.coarse: [shit, bullshit, fuck, fucking, ass, asshole, bitch, bastard]
  headline.steps: [leave, withdraw, resign, retire, step, run, end, suspend, drop, quit, review, seek, cooperate]
  headline.completing: [alone, untouched, free, open, intact, behind]
  # These do not tell a reader which story it is.
  headline.shells: [$headline.remarks, $headline.serving, decision, move, action, statement, step, change, effort, issue, matter, claim,
    official, administration, supporter, critic, saving, figure, number]
  headline.lapses: [minute, hour, day, week, month, year, moment]
  # With one of these the act is of another time, or no longer stands.
  headline.bygone: [ago, at the time, as a candidate, back then, for now, backed down, backed off, reversed, withdrew,
    rescinded, retracted, relented, took office, inaugural]
  # These date it even from before its verb.
  headline.campaigning: [during the campaign, in the campaign, on the campaign trail]
  # With one of these, the reporter warns against taking the words at face value.
  headline.unmeant: [joked, joking, jokingly, quipped, sarcastically, mockingly, quoting, falsely, wrongly, erroneously, incorrectly,
    inaccurately, without evidence, correcting, not true, rule it out, mocking, baselessly, before apologizing,
    assuming, at least under, at least for]
  headline.days: [day, night, morning, moment]
  headline.lasting: [months, weeks, days, repeatedly]
  headline.old_news: [$news.months, $headline.stretches, often, long, ago, previously, once, earlier, initially, originally, formerly,
    past, then, later, summer, spring, winter, fall, first]
  # These date an act only beside one of the next.
  headline.stretches: [year, years, decade, decades, month]
  headline.looking_back: [last, past, previous, that, recent, for, over, ago, earlier, later, before, same, following, early]
  headline.conditions: [if, unless, until, except, without, whether, only, provided, than]
  headline.not_until: [after, when, once]
  # After a denial, a clause may not stop before one of the `bounding` words.
  headline.denying: [deny, never, "no"]
  headline.bounding: [to, before, until, about]
  headline.ordinals: [first, second, third]
  headline.narrowing: [only, first, last, next, same, any, every, all, "no", few, most]
  headline.keeps_article: [lot, few, little, bit, number, couple, handful, same, rest, other, way, one, time, world, kind]
  headline.shares: [all, some, any, each, both, none, many, few, several, one]
  headline.of_a: [much, something, more, less, bit, idea]
  headline.idle_adverbs: [also, however, meanwhile, instead, then, later, now, still, too, indeed, nevertheless,
    though, even, just, really, actually, simply, yesterday, today, recently, already, specifically, similarly,
    further, furthermore, moreover, subsequently, notably, likewise, additionally]
  # Before an adjective or a figure, these of them stay.
  headline.degrees: [too, just, even]
  headline.after_even: [$excerpt.conditions, $excerpt.taking_back, as, after, before, while]
  # An opening phrase with one of these may say where the rest holds.
  headline.scopes: [in, under, among, without]
  headline.after_figures: [in, of, to, out, times, and, or]
  headline.spans_of_time: [for, since, by, within, through]
  headline.occasions: [$occasion.events, statement, tweet, post, twitter, facebook, email, letter, release, op-ed, remark]
  headline.at_occasions: [in, at, "on", during, via, over]
  headline.pairing: [between, both, together, combine, compare, separate, balance, either, neither]
  headline.binding: [of, to, as, like, between, against, from, into, about]
  # These say nothing without what follows them.
  headline.empty_nouns: [people, those, one, thing, way, kind, sort, type, something, someone, anything, anyone, nothing,
    everything, everyone, time, part, lot, man, woman, person, fact, idea, reason, sense, point, place, case, example, chance,
    opportunity, ability, right, need, side, step, role, issue, question, problem, exchange, response, return, favor, favour, support,
    light, wake, face, front, spite, addition, connection, behalf, charge, term, account, middle, midst, advance, reference]
  headline.needs_content: [$report.nouns, effort, attempt, fight, battle, race, decision, refusal, failure, bid, call, push, promise, willingness,
    proposal, desire, evidence, sign, proof, power, authority, responsibility, duty, obligation]
  # And these need more than an object.
  headline.two_parts: [accuse, put, place, assure, tell, inform, remind, convince, persuade, urge, ask, leave, spend,
    bring, turn, describe, portray, characterize, cast, see, view, regard, depict, paint, frame, present, clear, give]
  headline.weak_endings: [be, have, do, get, make, take, give, say, tell, find, show, put, very, more, most, so, as, such, not, part]
  # A clause may stop before these; before the next only where they open a clause.
  clip.before: [during, after, before, despite, amid, ahead, following, when, while, because, ever, including]
  clip.before_clauses: [and, as, by, in, since, so]
  # And before these after a noun that says which it is.
  clip.after_specified: [in, "on", at, for, with, by, across, throughout, over, about, regarding, from]
  # It may not stop after the first of these, or before the second.
  clip.narrowing: [$headline.narrowing, more, less, too, enough, so, such, as]
  clip.sources: [according, except]
  clip.conditions: [$clip.sources, $headline.not_until, if, unless, until, provided]
  # A quotation is cut only between its clauses, and never from what takes it back or sets its condition.
  excerpt.taking_back: [but, yet, however, though, although]
  excerpt.conditions: [if, unless, except, or, whether, until, when, imagine, suppose]
  excerpt.binding: [$excerpt.taking_back, if, unless, except, whether, until, when, only, than, not, "n't"]
  # What follows these and an "and" is the point: "She promised a pier, and she gave us a bill".
  excerpt.setting_up: [promise, think, say, claim, tell, vow]
  excerpt.answers: ["yes", yeah, "no"]
  excerpt.openers: [and, so, well, look, now, therefore, but, listen]
  excerpt.frame: [i, we, can, will, have, want, to, do, let, me, assure, you, tell, say, know, for, a, fact, made, make, it, very,
    be, clear, definitively, categorically, honestly, absolutely, promise, guarantee, the, truth, is, reality, in, frankly, quite, again, "no", mistake,
    simply, put, unfortunately, sadly, today, of, course, obviously, clearly, as, said, "'ve", bottom, line, matter]
  headline.settings: [amid, despite, after, following]
  # With "in", these sum up the act for better or worse.
  headline.upshots: [retreat, reversal, concession, setback, blow, defeat, loss, rebuke, upset, victory, win, triumph, boost,
    surprise, snub, gamble]
  # These tell of a state, or place an act in a narrative, and so not of today's news.
  headline.narrating: [go on, end up, begin, continue]
  # Undated, these are still the news of the day.
  headline.timely: [$report.verbs, $angle.answering, $verb.reaction, face, draw, spark, fire, hit, push, seek, cast]
  headline.vague: [it, its, this, that, these, those, they, them, their]
  headline.joints: [",", but, and]
  headline.serving: [spokesman, spokeswoman, spokesperson, lawyer, attorney, aide, adviser, ally, strategist, chief, manager]
  headline.pointing: [this, these, that, those, such, here, there, another, same, latter, else, following, each, either]
  headline.present_things: [$tie.calendar_nouns, country, nation, state, city, town, administration, president, election,
    campaign, government]
rules:
  - id: salience.headline
    operator: salience
    reason: Readers take the headline for the story.
    examples:
      - text: "Norvik Wins Praise for New Route\n\nNorvik won praise on Monday for a new route. Inspectors accused Norvik of hiding faults on its boats."
        target: Norvik
        invert:
          - "Inspectors Accuse Norvik of Hiding Faults on Its Boats\n\nNorvik won praise on Monday for a new route. Inspectors accused Norvik of hiding faults on its boats."
