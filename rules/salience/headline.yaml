# How a new headline is cut from a sentence of the body, and which is taken.
version: 1
settings:
  # Spare phrases go until a line is `ideal`. Someone mentioned `well_known` times needs only a surname.
  headline.words: {fewest: 6, ideal: 11, most: 16, well_known: 5}
  headline.merit:
    # So many sentences are cut, of those whose stance for the side to land on is above this.
    sentences: 24
    least_of_sentence: -0.6
    # A cut's value is the stance of its own words, and this much more if that side is the one heard.
    heard: 0.3
    least: 0.25
    least_gain: 0.4
    # Its merit is its value up to a limit, plus the rest. `short` and `long` are for each word.
    most_value: 1.6
    on_topic: 0.25
    riddle: -0.3
    short: -0.2
    long: -0.05
    act: 0.1
    statement: 0.1
    quotation: 0
    of_lead: 0.4
    least_merit: 0.4
    # The share of a reader's attention that the old headline keeps as a second line.
    second_line: 0.3
maps:
  headline: {say: say}
lists:
  # These all become "says"; the next are kept, since they tell more.
  headline.say: [say, tell, state, add, write, continue, note, tweet, explain, comment, remark, reply, respond]
  headline.telling_verbs: [warn, argue, deny, vow, promise, predict, suggest, allege, admit, concede, acknowledge, complain,
    believe, fear, hope, think, joke, doubt, expect, worry, suspect, charge]
  # In the present tense, these would claim that it is so still.
  headline.keeps_tense: [have, know, want, seem, appear, remain, work, serve, live, hold, spend, believe, think, feel]
  headline.old_news: [$news.months, ago, previously, once, earlier, initially, originally, formerly, year, years, decade,
    decades, past, month, then, later, summer, spring, winter, fall]
  headline.conditions: [if, unless, until, except, without, whether, only, provided, than]
  headline.narrowing: [only, first, last, next, same, any, every, all, "no", few, most]
  headline.keeps_article: [lot, few, little, bit, number, couple, handful, same, rest, other, way, one, time, world, kind]
  headline.idle_adverbs: [also, however, meanwhile, instead, then, later, now, still, again, too, indeed, nevertheless,
    though, even, just, really, actually, simply, yesterday, today, recently, already]
  headline.spans_of_time: [for, since, by, within, through]
  headline.occasions: [statement, interview, speech, conference, briefing, tweet, post, twitter, facebook, email, letter,
    appearance, call, remark, rally, event, hearing, video, release, op-ed, show]
  headline.at_occasions: [in, at, "on", during, via, over]
  headline.binding: [of, as, like, between, against, from, into, about]
  # These say nothing without what follows them.
  headline.empty_nouns: [people, those, one, thing, way, kind, sort, type, something, someone, anything, anyone, nothing,
    everything, everyone, time, part, lot, man, woman, person, fact, idea, reason, sense, point, place, case, example, chance,
    opportunity, ability, right, need, side, step, role, issue, question, problem]
  headline.needs_content: [$report.nouns, effort, attempt, decision, refusal, failure, bid, call, push, promise, willingness,
    desire, evidence, sign, proof, power, authority, responsibility, duty, obligation]
  headline.weak_endings: [be, have, do, get, make, take, give, say, tell, put, very, more, most, so, as, such, not]
  headline.serving: [spokesman, spokeswoman, spokesperson, lawyer, attorney, aide, adviser, ally, strategist, chief]
  headline.pointing: [this, these, that, those, such, here, there, another, same, latter, else]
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
