# Words and phrases by which a sentence leans on the one before it. Such a sentence never gets a new neighbour.
version: 1
lists:
  # At the start of a sentence.
  tie.openers: [and, but, or, nor, yet, so, still, also, then, now, next, thus, hence, plus, again, finally, lastly,
    first, second, third, fourth, fifth, secondly, thirdly, last but, besides, indeed, rather, instead, otherwise,
    overall, together, altogether, elsewhere, separately, later, earlier, soon, shortly, eventually, ultimately, initially,
    originally, specifically, notably, conversely, alternatively, accordingly, here, even so, after all, in all, in total,
    in fact, in particular, in short, in one, of these, among them, if so, if not, as such, that is, for now, by then,
    each, both, within, upon, on arrival, in the first, during the first, in the end, by the end of the day, at first,
    once there, when asked, asked, despite, regardless, only, neither, not all, examples, reasons, highlights]
  # These say nothing but that something came before, and go when the sentence gets a new neighbour.
  tie.removable: [and, but, yet, still, also, however, nevertheless, nonetheless, meanwhile, moreover, furthermore,
    additionally, in addition, for its part, for his part, for her part, for their part, indeed, in fact, even so,
    on the other hand, in contrast, by contrast, for example, for instance, separately, in turn, though]
  # These look back at the story so far, so their sentence may lose its neighbour.
  tie.loose: [both, despite, overall, elsewhere, now, for now, regardless]
  # Anywhere in it.
  tie.connectives: [however, nevertheless, nonetheless, meanwhile, moreover, furthermore, additionally, therefore,
    consequently, likewise, similarly, in addition, as a result, in response, in reply, in turn, in return, in contrast,
    by contrast, in comparison, by comparison, for example, for instance, on the other hand, in the meantime,
    in other words, for its part, for his part, for her part, for their part, the latter, the former was, the former is]
  tie.comparisons: [another, such, similar, same, the rest, the remainder, instead, the two, the three, the four,
    the pair, the trio, the duo, the second, the third, a second, a third, a fourth, do so, did so, done so, doing so,
    fired back, hit back, shot back, added, continued, went on, responded, replied, retorted, countered, echoed, concurred, disagreed, elaborated,
    concluded, followed suit, respectively, aforementioned, in question, the other, others]
  # These need what came before, but not right before.
  tie.additions: [also, as well, too, other, reiterated, $tie.weak]
  tie.weak: [further, additional, remaining, else, fellow, both, again, resulting, resultant]
  # These date a sentence by the news, so it cannot stand above the news.
  tie.before_the_news: [had, first, previously, already, still, meantime, hand, present, neighboring, neighbouring, nearby]
  tie.times: [later, earlier, then, afterward, afterwards, thereafter, beforehand, subsequently, subsequent, eventually,
    at the time, at that time, at that point, at one point, since then, has since, have since, had since, until then,
    the previous, the following, the next day, the next morning, the next year, the next month, the next week,
    the day before, the day after, the night before, the year before, the week before, the prior, years prior,
    soon after, shortly after, simultaneously, ensuing]
  # These turn to another event, to which an undated sentence after them would seem to belong.
  tie.other_times: [last week, last month, last year, earlier this year, earlier this month, earlier this week, ago,
    previously, in the past, previous, prior, years earlier, months earlier]
  # These hold a tying word, and tie nothing.
  tie.exceptions: [such as, each other, one another, among other, and other, or other, any other, as well as,
    in addition to, as a result of, in response to, in return for, in contrast to, instead of, rather than, also known,
    also called, but also, same sex, same - sex, earlier this, later this, earlier today, later today,
    earlier monday, earlier tuesday, earlier wednesday, earlier thursday, earlier friday, earlier saturday, earlier sunday,
    earlier in the week,
    then known, then -, too much, too many, too late, too early, too long, too little, similar to, the second -, each year, each day,
    the third -, a third -, a second -, shortly after the, soon after the, the previous record, let 's,
    at the time of, so far, a third of, second world, the second world, no further, until further, continued to,
    those who, those with, those in, those of, that of, went on sale, went on trial, went on strike, first minister,
    resulting in, resulting from, last but one]
  # "this week" points at the calendar, not at the text.
  tie.calendar_nouns: [week, weekend, month, year, morning, afternoon, evening, season, summer, winter, spring, autumn,
    fall, century, decade, past, coming, monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  tie.demonstratives: [this, these, that, those]
  # Standing without a noun, they count off something already named: "Some were hurt".
  tie.partitives: [some, many, most, several, few, all, none, each, either, neither, one, more, half, much, any]
  # "It is unclear whether": this "it" stands for nothing.
  tie.empty_it: [unclear, clear, likely, unlikely, possible, impossible, important, essential, necessary, vital, hard,
    difficult, easy, early, late, soon, time, obligation, duty, job, responsibility, wrong, right, unfair, unacceptable, irresponsible,
    unknown, illegal, think, believe, estimate, report, hope, understand, appear, seem, emerge,
    $verb.speech]
  tie.first_person: [i, me, my, we, us, our, you, your]

  # After "the", these stand for whatever was last told, so a new neighbour would give them a new meaning.
  definite.shifting: [$any_body, $definite.fleeting, bill, law, answer, apology, plan, scheme, proposal, decision, incident, announcement, allegation,
    accusation, charge, measure, problem, situation, case, event, finding, news, cause, boy, girl, couple, team, party,
    side, city, town, country, nation, state, region, area, site, scene, minister, president, judge, court, letter,
    interview, speech, meeting, visit, ruling, match, game, goal, win, race, attack, suspect, victim]
  # Of those, these may mean something new each time.
  definite.fleeting: [move, statement, comment, remark, claim, change, step, action, issue, matter, subject, topic, result, figure,
    number, idea, response, reason, latter, former, man, woman, pair, spokesman, spokeswoman, spokesperson, official,
    post, tweet, day, night, year, period, device, document, accused, vote]
  # After "this" or "that", these sum up the sentence before.
  definite.summing: [argument, claim, remark, comment, statement, assertion, charge, criticism, point, view, position, idea,
    line, message, response, answer, explanation, move, decision]
  # After "the", these need no introduction.
  definite.unique: [world, internet, web, public, media, press, environment, economy, future, past, sun, moon, earth,
    planet, universe, sky, sea, air, weather, climate, police, military, weekend, north, south, east, west, globe,
    atmosphere, government, record, time, ground, way, right, end, elderly, poor, rich, homeless, morning, afternoon, evening]
  # Events that a reader of the day's news knows of, more or less.
  definite.public: [election, campaign, shutdown, war, pandemic, recession, primary, midterm, referendum, season, strike,
    presidency, nomination, administration, budget, state, country, nation, party]
  # Adjectives that point back: "the new rules" were told before, "the national anthem" need not have been.
  definite.pointing: [new, proposed, planned, alleged, affected, original, initial, latest, recent, current, final,
    selected, entire, whole, main, two, three, old, next, first, last, several, many, few, other, such, same, own, similar, related,
    earlier, previous, amended, revised]
  # The words that open a phrase which says which one is meant.
  definite.identifying: [of, to, for, "on", against, into, over, between, about, with, that, from, along, near]
  # These mean nothing until the other party is named.
  definite.needs_partner: [common, fellow, mutual, shared, joint]
  noun.relational: [rival, opponent, challenger, successor, predecessor, ally, colleague, counterpart, critic, friend, foe]
  # Where things are said.
  occasion.events: [interview, speech, conference, briefing, appearance, call, rally, event, hearing, video, show, meeting,
    debate, trial, testimony, ceremony, fundraiser, visit]
maps:
  # What a verb of speaking becomes when nothing that its speaker said comes before it.
  tie.plain_tags: {added: said, continued: said, concluded: said}
