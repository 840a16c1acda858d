# How a new headline is cut from a sentence of the body, and which is taken.
version: 1
settings:
  # Spare phrases go until a line is `ideal`, but not to leave a `stump`. It should have `fewest` words that say
  # something. Someone mentioned `well_known` times needs only a surname. A noun gets at most `kind` words that say which
  # is meant. A clause is also tried `clipped` to fewer words than that. An undated act is taken for news only in so many `early` sentences.
  headline.words: {fewest: 3, clipped: 10, stump: 5, ideal: 12, overlong: 14, most: 18, quoted: 16, subject: 7, kind: 3, well_known: 5, early: 12}
  headline.merit:
    # A cut's angle gains this share of its stance, which counts up to `most_stance`.
    stance: 0.3
    most_stance: 1.5
    # It must then be this much, or more if it comes of tone alone, and no less than the old headline's stance.
    least: 0.5
    least_of_tone: 0.6
    # If the old one is this `hostile` to the side, a dated act of the target's on the topic counts as `plain`.
    hostile: 0.6
    plain: 0.4
    plain_on_topic: 3
    # The mean of its angle and its stance must pass the old one's by this much.
    least_step: 0.25
    # The old lead has had its headline, so another cut of it must be a clear angle.
    least_of_lead: 0.9
    # Its merit is its angle plus these. `thin`, `long` and `overlong` are for each word, and `late` for each sentence above it.
    # `relief` is for each point that the old headline leans the other way: under a hostile one, less will do.
    relief: 0.3
    on_topic: 0.2
    off_topic: -0.15
    # It does not name the target; and is not even one side speaking on the topic.
    no_target: -0.2
    aside: -0.5
    # An act that is negated, modal or told in an aside, and one in the past tense.
    # One of the target's whose verb and object are not the news.
    stale: -0.3
    past: -0.7
    mild: -0.7
    # A newspaper's word, and a critic's words about the critic.
    press: -1.5
    of_speaker: -0.6
    riddle: -0.3
    stranger: -0.6
    thin: -0.3
    long: -0.06
    overlong: -0.07
    late: -0.006
    act: 0
    statement: 0.1
    quotation: 0
    half: 0.3
    of_lead: 0.8
    least_merit: 0.35
    # Above an old headline that has to stay, only a strong one is worth two lines.
    least_above_old: 0.7
    # The share of a reader's attention that the old headline keeps as a second line.
    second_line: 0.3
maps:
  headline: {say: say}
lists:
  # These all become "says"; the next are kept, since they tell more.
  headline.say: [say, tell, state, add, write, continue, note, tweet, explain, comment, remark, reply, respond,
    claim, insist, maintain, assert, contend, announce, declare, stress, emphasize, emphasise, reiterate, testify, assure]
  headline.telling_verbs: [warn, argue, deny, vow, promise, predict, suggest, allege, admit, concede, acknowledge, complain,
    believe, fear, hope, think, joke, doubt, expect, worry, suspect, charge]
  headline.announcing: [announce, declare, stress, emphasize, emphasise, reiterate, assert, explain]
  # In the present tense, these would claim that it is so still.
  headline.keeps_tense: [be, have, know, want, seem, appear, remain, work, serve, live, hold, spend, believe, think, feel]
  headline.biographical: [stance.verb.succeed, stance.verb.build, stance.verb.reward, stance.verb.defeat, stance.verb.support]
  headline.so_far: [recent, since, twice, times, yet, already, always, ever]
  headline.records: [it, video, clip, recording, tape, ad, call, transcript, book, memo, email]
  headline.attitudes: [understand, hope, regret, welcome, respect, expect, intend]
  headline.lasting: [months, weeks, days, repeatedly]
  headline.old_news: [$news.months, often, long, ago, previously, once, earlier, initially, originally, formerly, year, years, decade,
    decades, past, month, then, later, summer, spring, winter, fall]
  headline.conditions: [if, unless, until, except, without, whether, only, provided, than]
  headline.not_until: [after, when, once]
  headline.narrowing: [only, first, last, next, same, any, every, all, "no", few, most]
  headline.keeps_article: [lot, few, little, bit, number, couple, handful, same, rest, other, way, one, time, world, kind]
  headline.of_a: [much, something, more, less, bit, idea]
  headline.idle_adverbs: [also, however, meanwhile, instead, then, later, now, still, too, indeed, nevertheless,
    though, even, just, really, actually, simply, yesterday, today, recently, already, specifically, similarly,
    further, subsequently, notably, likewise, additionally]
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
  headline.needs_content: [$report.nouns, effort, attempt, decision, refusal, failure, bid, call, push, promise, willingness,
    desire, evidence, sign, proof, power, authority, responsibility, duty, obligation]
  # And these need more than an object.
  headline.two_parts: [put, place, assure, tell, inform, remind, convince, persuade, urge, ask, leave, spend, bring, turn]
  headline.weak_endings: [be, have, do, get, make, take, give, say, tell, put, very, more, most, so, as, such, not, part]
  # A clause may stop before these; before the next only where they open a clause.
  clip.before: [during, after, before, despite, amid, ahead, following, when, while, because, ever, including]
  clip.before_clauses: [and, as, by, in, since, so]
  # It may not stop after the first of these, or before the second.
  clip.narrowing: [$headline.narrowing, more, less, too, enough, so, such, as]
  clip.sources: [according, except]
  clip.conditions: [$clip.sources, $headline.not_until, if, unless, until, provided]
  # A quotation is cut only between its clauses, and never from what takes it back or sets its condition.
  excerpt.taking_back: [but, yet, however, though, although]
  excerpt.conditions: [if, unless, except, or, whether, until, when, imagine, suppose]
  excerpt.binding: [$excerpt.taking_back, if, unless, except, whether, until, when, only, than, not, "n't"]
  excerpt.openers: [and, so, well, look, now, therefore, but, listen]
  excerpt.frame: [i, we, can, will, have, want, to, do, let, me, assure, you, tell, say, know, for, a, fact, made, make, it, very,
    be, clear, definitively, categorically, honestly, absolutely, promise, guarantee, the, truth, is, reality]
  headline.settings: [amid, despite, after, following, in]
  # These tell of a state, or place an act in a narrative, and so not of today's news.
  headline.narrating: [go on, end up, begin, continue]
  # Undated, these are still the news of the day.
  headline.timely: [$report.verbs, $angle.answering, $verb.reaction, face, draw, spark, fire, hit, push, seek, cast]
  # The news of these is their object: "faces criticism".
  headline.undergoing: [be, face, draw, suffer, take, get, receive, meet, spark, win, earn, gain, have, make, show, offer]
  headline.joints: [",", but, and]
  headline.serving: [spokesman, spokeswoman, spokesperson, lawyer, attorney, aide, adviser, ally, strategist, chief, manager]
  headline.pointing: [this, these, that, those, such, here, there, another, same, latter, else, following]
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
