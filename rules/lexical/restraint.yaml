# Where a loaded word must stay, and where a new one may go.
version: 1
settings:
  # What a word counts as evidence of slant, by its kind. All but clear words are cues only in an article whose words
  # reach `slanted`; and a word that is probably `borrowed` from a source, only where they reach `pervasive`. A word that has
  # to stay counts `kept` times as much. A word that may carry a fact is changed only in a `one_sided` article: one whose
  # praise, less its blame, comes to so much. A feature has more colour than a brief, so that bar rises with length, to `long` times.
  lexical.evidence: {clear: 1.0, doubtful: 0.4, reported: 0.4, borrowed: 0.4, mild: 0.3, everyday: 0.15, kept: 0.3,
    slanted: 0.45, pervasive: 1.0, one_sided: 0.7, long: 3}
  # Where loaded words go first: by whose act it is, by the kind of edit, and early in the article.
  lexical.placement: {target: 1.0, topic: 0.8, ally: 0.7, opponent: 0.8, swap: 1.0, insertion: 0.5, speech_up: 0.6,
    fade: 0.02}
  # An article of so many `sentences` is whole. In a `long` one, only what is named `habit` times gets an added judgment. No
  # loaded word is written more often than `repeats`.
  lexical.register: {sentences: 5, long: 10, habit: 2, repeats: 3}

maps:
  # Beside these words, those plain ones would be an echo.
  lexical.echoes: {critic: criticize criticism critical, criticism: criticize critical, criticize: criticism critical,
    critical: criticize criticism}

lists:
  # Mild words that plain news uses every day, and that are therefore the weakest evidence.
  lexical.everyday: [only, just, key, important, major, significant, leading, prominent, top, strong, controversial, finally,
    eventually, ultimately, quickly, very, highly, particularly, especially, note, explain, argue, warn, confirm, reveal,
    indicate, declare, launch, impose, force, secure, earn, claim, boost, spark, trigger, refuse, try, dangerous, serious,
    historic, successfully, giant, scheme, acquire, vow, complain, huge, massive, high-profile, actively, clearly, tackle,
    demand, highlight, emphasize, stress, label, dub, abandon, battle, fight, row, clash, war, boss, pressure, demonstrate, undertake,
    land, install, collapse, crash, boom, enhance, extensive, detailed, substantial, effective, close, active, urgent]
  # Scales whose mild words give only tone, so that any slanted article can spare them.
  lexical.dispensable: [speech.say, speech.underline, speech.explain, speech.scorn, speech.retort, verb.describe-as, verb.brand-as,
    verb.cause-reaction, verb.promise-to, verb.seek-to, verb.reprove, verb.criticize, verb.lash-out, verb.praise, verb.voice, verb.condemn,
    verb.increase-tension, verb.grapple, verb.drop-plan, noun.increase, noun.dispute, noun.opponent, noun.critic,
    noun.commentator, noun.controversy, noun.reproach, noun.backlash, noun.anger, noun.setback,
    adj.controversy, adj.conviction, adj.volume, adj.anticipation,
    adv.censure, adv.fervor, adv.composure, adv.wonder, qty.achievement]
  # Scales whose words also tell how a thing stands or was done, so that even the clear ones may carry a fact.
  lexical.informative: [adv.belittle, adv.willingness, adv.pace, adv.rightness, adv.care, adv.diligence, adv.desert, adv.caution,
    adv.excess, adv.cunning, adv.responsibility, adj.kindness,
    adj.distress, adj.tension, adj.prosperity, adj.escalation, adj.length, adj.expense, adj.luxury, adj.weight, adj.age,
    adj.acclaim, adj.danger, adj.fear, adj.haste, adj.largesse, adj.motive, adj.disorder, adj.clarity, adj.openness,
    adj.substance, adj.need, adj.surprise, adj.amazement, adj.novelty, adj.futility, lexical.modifier.faulted-participle]
  # These say enough without an adjective: "approved a *bold* plan".
  lexical.stands_alone: [$noun.plan, $noun.action, $noun.effort, $noun.document, $noun.event, $noun.product, $noun.person,
    $noun.organization, $noun.place, speech, plea, victory, win, defeat, loss, criticism, critique, rebuke, attack, defense, defence, rise, retreat]
  # What someone says or does is told from the rest by its adjective: "apologized for his *divisive* remarks".
  lexical.told_apart: [comment, remark, statement, rhetoric, language, word, tweet, text, post, message, joke, claim, question,
    threat, tone, style, manner, posture, stance, attitude, behavior, behaviour, conduct, practice, tactic, past, history,
    record, reputation, nature, view, vision, approach, signal, sign, reminder, example, moment, day, year, time, thing, side,
    part, aspect, episode, tale, story, choice, mistake, skill, habit, ad, content, image, photo, picture, spectacle]
  # In the object of one of these, a judgment that agrees with the verb is its subject's: "condemned the *cruel* cuts".
  lexical.blaming: [condemn, denounce, decry, deplore, lament, bemoan, criticize, criticise, slam, blast, attack, assail, protest,
    mock, ridicule, blame, lambaste, fault, allege, describe, cite, point, recount, detail, hit, lash, rail, regret,
    angry, furious, unhappy, upset]
  lexical.praising: [welcome, praise, hail, laud, commend, applaud, salute, thank, tout, celebrate, describe, cite, point, promise, proud, tribute,
    pleased]
  # Under one of these, a harsh word is part of what somebody feels, wants or tells of.
  lexical.minding: [tired, sick, weary, wary, afraid, worried, fear, dread, resent, brace, demand, protest, describe,
    recount, allege, perception, impression, characterization, portrayal, description, deem, smell, prove, find,
    uncover, document, tell]
  # After one of these and a colon comes somebody's verdict.
  lexical.verdicts: [verdict, assessment, judgment, view, response, answer, message, reaction, blunt, harsh, harsher,
    said]
  lexical.reacting_prepositions: [to, against, at, about, of]
  # "The figures underline that ..." reports no speech.
  lexical.mute_subjects: [this, that, which, figure, data, number, result, incident, case, move, decision, event,
    analysis, test, scan, poll, survey]

  # With a person for their object these may be blows, unless a reason follows or a public figure takes part.
  lexical.also_physical: [slam, blast, bash, savage, assail, skewer, rip, torch, scorch, hit, knock, hammer, attack,
    rip into, tear into, lay into, lash out at, lash out against,
    hit out at, take a swipe at, take a shot at, take aim at, snipe at, hit back at, fire back at, lash back at, eviscerate]
  lexical.reason_prepositions: [for, over, as, about]
  lexical.blow_prepositions: [with, onto, into, against, to, across, through]
  lexical.public_figures: [$name.titles, $report.partisans, politician, lawmaker, candidate, leader, official, columnist,
    editor, spokesman, spokeswoman, spokesperson, democrat, republican, executive]

  lexical.comparing: [most, more, less, least, as, so, too, how, equally, similarly, such]
  # After these, a figure's "only" is the point of the clause: "but *only* six came".
  lexical.contrasting: [but, yet, while, although, though]
  # After these, an adjective says which ones are counted: "the first *impressive* win".
  lexical.counting: [first, second, third, fourth, fifth, sixth, tenth, last, next, latest, previous, only, sole, lone, few,
    fewer, other, every, each, all, any, most, more, such, rare, final, another]
  # After another noun, these are the usual name of the thing: "a certification *scheme*".
  lexical.heads_of_terms: [scheme, uproar, debacle, fiasco]
  # After these, a mild one does: "several *key* posts", "one of the *leading* advocates".
  lexical.sampling: [many, several, some, numerous, one, $lexical.sorts, among]
  lexical.sorts: [sort, kind, type, sorts, kinds, types]
  # Scales whose words pick people out by rank: "letters to *prominent* donors".
  lexical.ranking: [adj.standing, adj.importance, adj.value]
  # A bare noun after these is a kind ("favors *bold* plans"); after the others it is some that there are.
  lexical.verbs_of_kinds: [$verb.oppose, favor, favour, prefer, like, love, hate, want, seek, need, require, demand, reward,
    support, encourage, tax, regulate, fear, tolerate, promise, call, allow, permit]
  lexical.verbs_of_instances: [have, include, contain, feature, provide, offer, bring, create, make, deliver, give, face,
    show, use, add, build, produce, generate, supply, preserve, employ, host, attract, hold, present, raise, carry, remain]
  lexical.kind_prepositions: [from, against, for, on]
  lexical.belonging_prepositions: [of, with, from, by, in, including, among, between, at, to, amid, despite]
  # Manners that can be promised, so that they stay after "to".
  lexical.measurable_manners: [adv.pace, adv.care, adv.diligence, adv.caution, adv.vigor, adv.responsibility, adv.gain,
    adv.loss, adv.thrift, adv.courtesy, adv.desert]
  # These go with the word that they strengthen.
  lexical.degree: [very, highly, quite, rather, somewhat, truly, really, particularly, especially, extremely, fairly,
    deeply, pretty, decidedly, most]
  # These would be left hanging by a word that they stand before, and the next by one that they follow.
  lexical.qualifying: [perhaps, maybe, possibly, times, sometimes, almost, if, though, albeit]
  lexical.second_thoughts: [if, though, albeit, although, even, at, sometimes, often, perhaps, "("]
  # A comment on the sentence goes on with these: "sadly *for* Holt".
  lexical.after_comments: [for, perhaps, then, and, enough, given, considering]
  lexical.before_numbers: [at, least, about, around, nearly, almost, over, under, more, than, up, to, us, some]
  lexical.round_numbers: [hundred, thousand, million, billion, trillion, dozen]
  lexical.units: [percent, cent, "%", percentage, million, billion, trillion, km, kg, mph, mw, yen, yuan, euro, staff,
    dozen, bn, m]
  # After a verb and before a noun these are adjectives, whatever the parser says: "found *concerning* levels".
  lexical.participial: [concerning, troubling, worrying, alarming, disturbing, disappointing, staggering, damning, sweeping,
    pioneering, trailblazing, groundbreaking, compelling, stunning, daunting, crippling, punishing, grueling, aging,
    grandstanding]
  # After these, any other word in -ing is a verb.
  lexical.before_gerunds: [from, by, without, after, before, while, than]
  lexical.partitives: [series, set, range, number, variety, array, batch, pair, lot, dozen, hundred, thousand, ton, tonne,
    type, kind, round, list]
  lexical.particles: [up, down, out, off, through, away, back, over, in, on, aside, together]

  # "in a reckless manner", "had a dismal year": the adjective is the point.
  lexical.needs_adjective: [status, juncture, sequence, point, commute, equipment, family,
    result, summer, winter, spring, language, judgment, spot, episode, manner, way, fashion,
    quality, strait, shape, condition, state, start, year, day, week, month, time, news, note, term, situation,
    reputation, record, history, past, future, light, spirit, character, nature, one, thing, look, tone, attitude,
    behavior, behaviour, conduct, proportion, extent, degree, scale, pace, rate, amount, number, circumstance, mood,
    faith, health, treatment, weather, season, night, moment, period, sum, lifestyle, $lexical.measures, quarter, level,
    mind, climb, biography, part, resource, development, showing, debut, finish, message, picture, outlook, prospect,
    sign, atmosphere, sense, style, insight, signal, reminder, climate, environment, personality, presence, mix,
    feeling, voice, spending, frequency, regularity, speed, ease, haul, move, twist, figure, total, conclusion, cost,
    politics, experiment, lending, borrowing, trading, management, planning, practice]
  # "It was a *wise* choice by Holt".
  lexical.judged: [point, $fit.decision, $fit.remark, $lexical.needs_adjective_as_object, answer, example]
  # Before a preposition, these bring in a cause, or what failed to be one.
  lexical.causing: [because, due, owing, caused, blamed, result, thanks, spite, despite]
  lexical.measures: [commute, growth, sale, turnout, demand, earnings, rating, margin, record, number, performance, score, model]
  # What follows their "for" or "over" is the ground or the aim: "fined for *reckless* lending".
  lexical.known_for: [know, famous, famed, notorious, reputation, remember, fine, fire, sack, punish, penalize, jail, arrest,
    sanction, suspend, dismiss, censure, discipline, investigate, resign, quit, reward, honor, look, search, hope, wait]
  # "did a superb job", "drew a furious response".
  lexical.light_verbs: [have, do, get, promise, receive, draw, take, give, in, to, with, at, run, post, report, put, turn, enjoy,
    endure, suffer, mount, wage, produce, deliver, send, leave, make, play, hold, face, offer, mark]
  lexical.needs_adjective_as_object: [job, view, idea, review, reception, response, reaction, stance, approach, line,
    turn, chance, position, consequence, track, result, performance, career, life, relationship, experience,
    implication, transition, effect, impact, campaign, race, impression, difference, discussion, conversation, role,
    case, challenge, answer, excuse, explanation, comment, remark, choice, crowd, audience, television, downfall]
  # With no adjective, "a history of remarks" and "in her style" say nothing.
  lexical.habits: [history, record, pattern, habit]
  lexical.manners: [style, manner, way, fashion]
  lexical.formal_speech: [state]
  lexical.conceding: [admit, concede, acknowledge, confess]
  # With these verbs a loaded noun makes an idiom, and with these words a loaded verb.
  lexical.taking_colour: [go on, go off, launch into, take, get, unleash]
  lexical.idiom_tails: [to its core, to the core, out of control, into tears, to tears, to shreds, to pieces, in half,
    to the bone, and raved, and rave, and raving, into submission, out of office, off the stage]
  lexical.demanding_verbs: [insist, stress, emphasize, maintain]
  # Beside one of these, a verb of saying is more than "say": "*even* her allies concede", "*falsely* claimed".
  lexical.formal_adverbs: [formally, officially, legally, successfully, falsely, wrongly, even, loudly, erroneously,
    incorrectly, inaccurately, baselessly, implicitly, tacitly, finally, eventually, openly, readily, freely, did, does,
    reluctantly, grudgingly, sheepishly]
  lexical.bare_people: [man, woman, person, people, guy, figure, individual, speaker, talker, listener, thinker, character, fellow]
  # "acted responsibly", "was poorly received".
  lexical.needs_adverb: [act, behave, treat, perform, fare, do, go, handle, manage, speak, word, receive, regard, react,
    respond, end, start, begin, turn, think, look, sit, work, play, run, design, equip, prepare, maintain, take, feel,
    serve, reflect, bode, compare, view, place, time, pay, dress, inform, write, build, understand, define, deal, live]
  # "Responded *furiously* to the bid" has no news without its adverb, whatever follows.
  lexical.reacting: [react, respond]
  # Of those, the ones that any sequel completes: "worked tirelessly to restore power".
  lexical.needs_adverb_alone: [work, serve, speak, respond, prepare, write, build, inform, celebrate]

  # The object of these is their doer's own, or is what their doer takes away.
  lexical.undoing: [cut, slash, reduce, trim, streamline, gut, scrap, cancel, end, eliminate, abolish, repeal, kill, axe, ax,
    freeze, block, veto, reject, oppose, overturn]
  lexical.owning: [approve, adopt, announce, unveil, propose, present, introduce, outline, launch, make, draft, pursue, begin,
    start, lead, pass, impose, defend, release, offer, cut, slash, reduce, trim, streamline, provide]
  lexical.seeming: [appear, seem]
  lexical.gaining: [$verb.win, attract, draw, collect, gather, receive, have, add, create, sell, build, open]
  # These are added only in a story where somebody stands against the target, and these only to what is being cut.
  lexical.if_disputed: [controversial, contentious]
  lexical.if_undone: [critical, bloated, vital]
  # In a whole story these stand out as the reporter's slur, so there only the strongest `frame` adds them.
  lexical.blunt: [questionable, stubbornly, heavy-handed, bloated, critical]
  lexical.plain_in_british: [scheme]
  lexical.before_plurals: [a series of, series]
  # These take no "a".
  lexical.uncounted: [anger, boldness, caution, confidence, criticism, enthusiasm, generosity, persistence, praise, publicity, thrift]
  # Adjectives that classify, before which an opinion reads well.
  lexical.after_opinion: [$proper_adjectives, new, public, national, international, federal, local, legal, political,
    financial, economic, scientific, environmental, military, joint, annual, presidential, medical, technical, online]
  # Scales whose words tell of size, mood or standing, so that a general judgment is not their opposite.
  lexical.no_opposite: [adj.adequacy, adj.humiliation, adj.failure, adj.disappointment,
    adj.grief, adj.horror, adj.savagery, adj.danger, adj.disorder, adj.tension, adj.weight,
    adj.amazement, adj.magnitude-of-trouble, adj.totality, adj.futility, adj.disgrace, adv.grief, adv.belittle,
    adv.degree-blame, adv.degree-praise, adv.excess, adv.failure, adv.gain, adv.loss, adv.frequency, adv.cruelty,
    adj.length, adj.fame, adj.falsity, adj.pretension, adv.delay, adv.weight, adv.success, adv.certainty,
    adj.worry, adj.fear, adj.shock, adj.absurdity, adj.venom, adj.oddness, adj.frenzy, adj.exaggeration, adj.clarity,
    adj.distress, adj.abruptness, adj.openness, adj.guile, adj.interest, adj.affection, adj.anticipation, adj.outlook]
  lexical.generic_determiners: [any, no, each, every, such, all, some, either, neither]
  lexical.fixed_phrases: [as a result, in a statement, in a bid, in an effort, in an attempt, in the event, on the record,
    in the process, in the course, in the case, on the way, in a move, in the works, at the request, to the effect,
    in an interview, in a letter, for the purpose, with the aim, with the goal, on the condition]
