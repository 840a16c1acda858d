# Words that show where a phrase ends, whom it describes, and how far a quantifier reaches.
version: 1
lists:
  time.words: [$calendar, afternoon, autumn, century, dawn, day, decade, dusk, evening, fortnight, hour, midday,
    midnight, minute, moment, month, morning, night, noon, season, spring, summer, time, today, tomorrow, tonight, week,
    weekend, winter, year, yesterday, a.m., p.m., am, pm, o'clock, earlier, later, ago, overnight, then, now, deadline,
    date, christmas, easter]
  time.names: [$calendar, christmas, easter, yesterday, today, tonight, tomorrow]
  voice.time_prepositions: [in, on, at, by, over, within, around, about, throughout, for]
  # Phrases that these open tell of the act, not of the noun before them.
  voice.adverbial_prepositions: [after, before, during, following, despite, because, since, until, amid, amidst, via,
    according, due, upon, without, through, while, ahead, prior, as, among, unlike, instead]
  voice.place_prepositions: [in, at, on, around, near, inside, outside, across, along, over, under]
  # "In", "at" and "on" do so with these.
  voice.settings: [statement, interview, speech, conference, briefing, tweet, twitter, facebook, ceremony, meeting,
    hearing, response, attempt, effort, bid, vote, letter, address, behalf, suspicion, scene, total, order, raid, final,
    television, tv, radio, air, camera, instagram, youtube, media, website, blog, court, gunpoint, knifepoint, oath,
    person, private, secret, silence, absentia, error, writing, email, message, post, video, filing, release, rally,
    debate, appearance, testimony, remark, session, summit, trial, broadcast, ruling, op-ed, column, call, move]
  # After an agent, these are where it happened.
  phrase.scenes: [$voice.settings, $noun.place, $noun.event, $noun.conflict, $noun.action, $noun.statement, $noun.document]
  noun.actor: [$noun.person, $noun.organization]
  # What these open is part of the phrase before them.
  phrase.joiners: [v., v, vs., vs, versus, between]
  phrase.having: [with, without]
  phrase.examples: [including, excluding]
  phrase.comparisons: [than, like, such, per]
  phrase.standards: [to, as, than, from]
  phrase.linking_as: [such as, well as]
  # After a comma and a preposition, these lead back to the noun: ", in which", ", as well as".
  phrase.linked: [which, whom, whose, well]
  # A clause may follow these with no "that": "on condition they leave".
  phrase.nouns_with_clause: [condition, way, speculation, fear, hope, belief, ground, basis, hypothesis, record]
  # With these a noun takes an infinitive: "the first woman to win".
  phrase.firsts: [first, second, third, last, only, next, enough]
  phrase.adjectives_for_people: [poor, rich, wealthy, elderly, homeless, sick, young, unemployed, disabled, needy]
  # A date after one of these may be its own.
  voice.dated: [$noun.event, $noun.conflict, $noun.harm, $noun.action, $noun.change]
  # A "by" after one of these is read as its own.
  voice.authored: [$voice.dated, $noun.statement, $noun.document, $noun.artwork, $noun.plan, $noun.effort, use]
  voice.prepositional_participles: [according, following, including, regarding, concerning, using, based, compared,
    given, pending, starting, beginning, depending, excluding, involving]
  voice.subordinators: [that, after, before, because, since, although, though, while, whilst, if, unless, until, as,
    whether, once, whereas, so]
  voice.after_comma: [$voice.subordinators, when, despite, due, amid, during, but, however, in, on, to, with, for, at,
    without, by, ahead, prior, shortly, just, even, according, following]
  voice.standalone_words: [this, that, these, those, some, many, most, all, both, several, much, more, others, half,
    accused, injured, dead, deceased, other, latter, wounded, first, second]
  voice.weak_agents: [it, this, that, one]
  # After a noun, these open a phrase about it: "migrants already in the country".
  voice.adverbs_of_state: [already, still, currently, now, formerly, once]
  voice.after_nouns: [ago, old, worldwide, nationwide, there, abroad, overseas]
  voice.reflexives: [myself, yourself, himself, herself, itself, ourselves, yourselves, themselves, oneself, own,
    each other, one another]
  # A participle after these has the clause's subject for its own.
  voice.controlled_links: [after, before, while, whilst, when, since, despite, upon, although, though, once, if, until,
    without, besides, instead, by]
  voice.verbless_openers: [although, though, while, when, once, if]
  voice.describing_openers: [as, like, unlike, along, together, aged, upon]
  voice.comparing: [similar, same, different, identical, comparable, more, less, fewer, such, so, enough, equal]
  # "those of last year", "another one"
  voice.stand_ins: [that, those, one, ones, another, others, same]
  voice.own_body: [hand, arm, leg, head, face, eye, foot, finger, mouth, hair, back, neck, voice, mind, breath, way,
    life, time, best]
  # Each tells of the act, though it opens with a preposition that a noun could take.
  voice.adverbial_phrases: [in addition, in response, in return, in exchange, in spite, in favor, in favour, in light,
    on behalf, on top, on purpose, with ease, by surprise, by storm, to task, to death, at once,
    for example, for instance, at all, in part, in full, in turn, in advance, in public]
  # These may cover a second predicate too: "allegedly stole the car and sold it".
  voice.covering_adverbs: [allegedly, apparently, reportedly, purportedly, supposedly, seemingly, possibly, probably,
    perhaps, likely, never, rarely, seldom]
  # Between a verb and its object, these are particles.
  voice.particle_adverbs: [back, away, together, forward, aside, apart, down, up, out, "off"]
  voice.manner_adverbs: [altogether, well, hard, outright]
  # After a clause inside the object, these may open a phrase of either verb.
  voice.outer_prepositions: [despite, amid, amidst, because, according]
  # No noun takes these for its own, so the agent may stand before them.
  voice.after_agent: [$voice.outer_prepositions, after, before, during, following, since, until]
  # These may stand between any subject and its verb.
  voice.asides: [according to, in turn, in fact, for example, for instance, in effect]
  voice.short_settings: [in, "on", at, during, last, for]
  # Adverbials that make an idiom of almost any verb and object.
  voice.fixed_results: [to the bone, to task, to heart, to account, to justice, to light, to life, to rest, to tears,
    to shame, to heel, to book, to bear, by surprise, by storm, in stride, at bay, at ease, at odds, at risk, on notice,
    on edge, on hold, in check, in mind, in trouble, for granted, off guard, into question, into account, into effect,
    in half, compared with, compared to]
  # A participle after their object is their own: "had it rebuilt", "with the road closed".
  voice.small_clause_heads: [$verb.small_clause, with]
  voice.company: [alongside, along with, together, alone]
  voice.sequence_adverbs: [also, then, later, subsequently]

  voice.nouns_with_infinitive: [ability, agreement, application, approval, attempt, authority, authorization, bid, bill,
    blueprint, call, campaign, capacity, chance, commitment, contract, deal, decision, demand, desire, drive, duty, effort,
    failure, freedom, goal, initiative, intent, intention, invitation, law, legislation, licence, license, mandate,
    measure, mission, motion, move, need, obligation, offer, opportunity, option, order, permission, petition, plan,
    pledge, plot, potential, power, pressure, program, programme, project, promise, proposal, push, reason,
    recommendation, refusal, request, requirement, resolution, right, scheme, step, strategy, threat, time, vote,
    warrant, way, willingness, eligibility, vow, appeal, plea, urge, wish, determination]
  # What these say or are about may stay behind the verb: "A statement was issued saying ...".
  voice.nouns_with_content: [$voice.nouns_with_infinitive, advisory, alert, allegation, announcement, appeal, article,
    charge, claim, complaint, concern, doubt, evidence, fear, hope, information, inquiry, investigation, lawsuit,
    letter, memo, message, notice, question, report, review, statement, study, suit, tweet, video, warning, damage,
    support]

  # Prepositions that a noun takes.
  voice.noun_with.to: [access, halt, return, tribute, blow, alternative, amendment, answer, approach, barrier, challenge, change, commitment, damage,
    end, entrance, exception, exposure, injury, key, link, objection, obstacle, opposition, reaction, reference,
    resistance, response, right, risk, road, route, sequel, solution, successor, threat, tie, trip, visit, adviser,
    advisor, aide, ambassador, delegate, envoy, representative, immigration, migration, deployment, cut, addition, attitude,
    complement]
  voice.noun_with.on: [agenda, crackdown, opinion, assault, attack, ban, book, comment, data, debate, dependence, duty, effect, embargo, emphasis,
    impact, influence, information, law, limit, moratorium, policy, position, reliance, report, research, restriction,
    sanction, stance, tariff, tax, view, vote, war]
  voice.noun_with.for: [application, primary, way, race, price, reputation, award, bid, blame, call, campaign,
    candidacy, candidate, case, contract, credit, date, deadline, demand, evidence, funding, guideline, medal, motive,
    need, nomination, plan, potential, preparation, prize, proposal, reason, record, request, requirement,
    responsibility, rule, search, standard, support, ticket, warrant, advice, fondness, hope, groundwork, term,
    appetite, sympathy, contempt, disregard, enthusiasm, exemption, penalty, punishment, justice, respect, vaccine,
    cure, treatment, timetable, budget, bill, advocate, spokesman, spokeswoman]
  voice.noun_with.in: [belief, change, confidence, cut, decline, decrease, delay, difference, drop, error, fall, flaw,
    growth, improvement, increase, interest, investment, involvement, majority, participation, reduction, rise, role,
    record, seat, share, stake, surge, suspect, boost]
  voice.noun_with.with: [agreement, alliance, contact, contract, deal, dispute, interview, link, meeting, merger,
    negotiation, partnership, problem, relation, relationship, talk, tie, trade, treaty, war, issue]
  voice.noun_with.against: [action, allegation, appeal, campaign, case, charge, claim, complaint, crime, discrimination,
    evidence, fight, lawsuit, match, protest, sanction, suit, threat, violence, war]
  voice.noun_with.into: [inquiry, insight, investigation, probe, research, offensive, incursion]
  voice.noun_with.about: [claim, complaint, concern, detail, doubt, information, question, story, warning]
  voice.noun_with.over: [concern, control, dispute, power, victory, win]
  voice.noun_with.from: [threat, pressure, criticism, opposition, backlash, challenge, everything, anything, call,
    departure, exit, export, import, shipment, letter, message, proceeds, request, resignation, withdrawal, warning,
    advice, complaint, plea, question, donation, contribution]
  voice.noun_with.as: [characterization, portrayal, description, depiction, role, tenure]
  voice.noun_with.of: [mention, use, note, sign, secret]
  voice.noun_with.by: [attempt, bid, claim, decision, proposal, report, request, ruling, statement, study]

  scope.negative: ["no", nobody, nothing, none, neither, nor, few, little, never, hardly, rarely, seldom, scarcely,
    only, fewer, less]
  scope.dependent: [any, anyone, anybody, anything, either, ever]
  scope.spreading: [each, every, everyone, everybody, everything, all, both, most, many, much, several, some, someone,
    somebody, something, half, percent, "%"]
  scope.floating: [only, merely, all, both, each, neither, either, just, simply]

  # These bring in the last of several participles.
  voice.list_ends: [and, but, or, then]
  # "did so" borrows a verb.
  voice.after_do: [so, likewise]
  scope.sharing_out: [each, respectively, apiece]
  scope.universal: [each, every]
  scope.single: [a, an, one]
  # "as part of" and "as a result" describe nobody.
  voice.after_plain_as: [of, a, part]
  # "rather than leaving" needs the subject.
  voice.contrasting: [rather, instead]
  # After an agent, these would seem to describe it.
  voice.clinging: [with, from]
  voice.plain_places: [in, at, "on"]
  # A noun that ends so is an act, and could take the "by" for its own.
  voice.act_endings: [ion, ment, ing, ce]
  # These open an aim: "in order to".
  voice.aims: [to, in, so]

  by.measures: [$voice.units, margin, majority, vote, score, factor, amount, landslide, goal, run, wicket, length,
    second, much, more, most, far, dollar, euro, average, total, ratio, count, lead]
  by.moments: [end, start, beginning, middle, close, turn, point, stage, halftime, half-time, lunchtime]
  by.crowds: [dozens, hundreds, thousands, millions]
  by.places: [roadside, riverside, lakeside, seaside, wayside, side, door, entrance, gate, window, shore, beach, pool,
    fireplace, bedside, curb, kerb, exit]
  # With a thing after "by", these say where.
  by.locating_verbs: [find, locate, situate, park, place, seat, station, leave, bury, build, moor, position, stand,
    spot, see, discover, erect, plant, dump, abandon, hold, arrest, photograph]
  by.manners: [accident, mistake, chance, default, design, name, nickname, alias, pseudonym, means, way, virtue,
    surprise, coincidence, necessity, nature, birth, definition, contrast, comparison, method, standard, collar, hair,
    throat, arm, neck]
  # With no article, these say how.
  by.means: [$noun.object, ambulance, acclamation, ballot, cash, check, cheque, consensus, consent, courier, decree,
    email, e-mail, fax, force, hand, injection, law, letter, lot, lottery, mail, message, order, phone, post, proxy,
    radio, rail, referendum, road, sea, air, land, telephone, text, video, link, card, transfer, hanging, section,
    appointment]
  by.forces: [fire, lightning, smoke, rain, snow, ice, wind, water, flooding, drought, disease, gunfire, shrapnel,
    debris, violence, war, erosion, pollution, heat, frost, fog, mud, cancer, malware, corruption, demand, inflation,
    fear, greed, weather, radiation, sunlight, gravity, staff, security, traffic, scandal, controversy, research,
    evidence, coal, oil, gas]
  # With a thing after "by", these give a criterion.
  by.criterion_verbs: [rank, sort, measure, judge, classify, group, divide, multiply, organise, organize, list, know,
    identify, recognise, recognize, mean, understand, call, order, arrange, calculate, pay, sell]
  # What follows the "by" of these is the cause, though it has no article: "caused by infection".
  by.causing_verbs: [cause, trigger, spark, prompt, fuel, affect, damage, destroy, permit, mar, hamper, disrupt, worsen,
    threaten, follow, accompany, replace, inspire, motivate, plague]
  by.adjectives: [born, based, located, situated, supposed, married, bound, gone, tired, bored, unimpressed, unaffected,
    unmoved, undeterred, unharmed, untouched, unfazed, unconvinced, aged, engaged, retired, meant, rumored, rumoured]
  by.degree_words: [very, too, so, quite, rather, more, most, less, as]
maps:
  pronoun.referent: {i: I, me: I, my: I, we: we, us: we, our: we, you: you, your: you, he: he, him: he, his: he, she: she,
    her: she, it: it, its: it, they: they, them: they, their: they}
