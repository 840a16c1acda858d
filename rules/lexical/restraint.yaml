# Where a loaded word must stay, and where a new one may go.
version: 1
settings:
  # What a word counts as evidence of slant. Doubtful and mild words are cues only in an article whose words reach
  # `slanted`. In `detect`, a word that has to stay counts `kept` times as much.
  lexical.evidence: {clear: 1.0, doubtful: 0.5, mild: 0.2, kept: 0.3, slanted: 0.6}
  # Where `frame` puts words first: by whose act it is, by part of speech, and early in the article.
  lexical.placement: {target: 1.0, topic: 0.8, ally: 0.7, opponent: 0.6, adjective: 1.0, adverb: 0.9, speech: 0.8,
    fade: 0.03}

lists:
  lexical.partisans: [$sides.opponent_nouns, supporter, backer, proponent, advocate, campaigner, activist, fan, reviewer]
  # "The figures underline that ..." reports no speech.
  lexical.mute_subjects: [this, that, which, figure, data, number, result, incident, case, move, decision, event]

  lexical.comparing: [most, more, less, least, as, so, too, how, equally, similarly, such]
  # These go with the word that they strengthen.
  lexical.degree: [very, highly, quite, rather, somewhat, truly, really, particularly, especially, extremely, fairly,
    deeply, pretty, decidedly, most]
  lexical.before_numbers: [at, least, about, around, nearly, almost, over, under, more, than, up, to, us, some]
  lexical.units: [percent, cent, "%", percentage, million, billion, trillion, km, kg, mph, mw, yen, yuan, euro, staff,
    dozen, bn, m]
  lexical.partitives: [series, set, range, number, variety, array, batch, pair, lot, dozen, hundred, thousand, ton, tonne,
    type, kind, round, list]
  lexical.particles: [up, down, out, off, through, away, back, over, in, on, aside, together]

  # "in a reckless manner", "had a dismal year": the adjective is the point.
  lexical.needs_adjective: [manner, way, fashion, quality, strait, shape, condition, state, start, year, day, week,
    month, time, news, note, term, situation, reputation, record, history, past, future, light, spirit, character,
    nature, one, thing, look, tone, attitude, behavior, behaviour, conduct, proportion, extent, degree, scale, pace, rate,
    amount, number, circumstance, mood, faith, health, treatment, weather, season, night, moment, period, sum, lifestyle]
  # "did a superb job", "drew a furious response".
  lexical.light_verbs: [have, do, get, promise, receive, draw, take, give, in, to, with, at]
  lexical.needs_adjective_as_object: [job, view, idea, review, reception, response, reaction, stance, approach, line,
    turn, chance, position, consequence, track, result, performance, career, life, relationship, experience, implication, transition,
    effect, impact]
  lexical.formal_speech: [state]
  lexical.demanding_verbs: [insist, stress, emphasize, maintain]
  lexical.formal_adverbs: [formally, officially, legally, successfully, falsely, wrongly]
  lexical.bare_people: [man, woman, person, people, guy, figure, individual]
  # "acted responsibly", "was poorly received".
  lexical.needs_adverb: [act, behave, treat, perform, fare, do, go, handle, manage, speak, word, receive, regard, react,
    respond, end, start, begin, turn, think, look, sit, work, play, run, design, equip, prepare, maintain, take, feel,
    serve, reflect, bode, compare, view, place, time, pay, dress, inform, write, build, understand, define, deal, live]
  # Of those, the ones that any sequel completes: "worked tirelessly to restore power".
  lexical.needs_adverb_alone: [work, speak, respond, prepare, write, build, inform]

  # "In a speech, the mayor ...": the speech is the mayor's.
  lexical.setting_prepositions: [in, with, through, via]
  # Adjectives that classify, before which an opinion reads well.
  lexical.after_opinion: [$proper_adjectives, new, public, national, international, federal, local, legal, political,
    financial, economic, scientific, environmental, military, joint, annual, presidential, medical, technical, online]
  # Scales whose words tell of size, mood or standing, so that a general judgment is not their opposite.
  lexical.no_opposite: [adj.grief, adj.horror, adj.savagery, adj.danger, adj.disorder, adj.tension, adj.weight,
    adj.amazement, adj.magnitude-of-trouble, adj.totality, adj.futility, adj.disgrace, adv.grief, adv.belittle,
    adv.degree-blame, adv.degree-praise, adv.excess, adv.failure, adv.gain, adv.loss, adv.frequency, adv.cruelty]
  # Nobody chooses to do these, so they cannot be done wisely or foolishly.
  lexical.unchosen: [notice, discover, find, identify, see, learn, detect, spot, realize, realise, hear, receive, win]
  lexical.generic_determiners: [any, no, each, every, such, all, some, either, neither]
  lexical.fixed_phrases: [as a result, in a statement, in a bid, in an effort, in an attempt, in the event, on the record,
    in the process, in the course, in the case, on the way, in a move, in the works, at the request, to the effect,
    in an interview, in a letter, for the purpose, with the aim, with the goal, on the condition]
