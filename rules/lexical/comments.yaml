# Asides that judge and add no fact. The fact check lets one go only if the words under its wildcards hold none.
# The lean is the rule's, or else comes from the lists below and the loaded words within; with no lean there is no cue.
version: 1
lists:
  comment.nouns: [move, step, outcome, result, development, sign, achievement, feat, gesture, decision, effort, milestone,
    accomplishment, display, show, demonstration, example, reminder, indication, reflection, turn,
    prospect, figure, sum, total, amount, record, contribution, commitment, initiative, approach, choice, stance,
    collapse, decline, fall, loss, improvement, advance, addition, change, moment, response, admission, omission,
    oversight, delay, finding, claim, assertion, attempt, bid, act, measure, trend, pattern, situation, goal, showing,
    performance, success, failure, victory, win, boost, blow, setback, benefit, gain, signal, illustration, lapse, end,
    account, argument, assessment, boast, concession, conclusion, discovery, distinction, endorsement, episode, gamble,
    honor, honour, idea, investment, legacy, message, mistake, opportunity, pledge, position, precedent, promise,
    proposal, remark, revelation, rebuke, statement, strategy, tactic, twist, undertaking, warning, ruling]
  comment.loaded_nouns: [boost, boon, blow, setback, testament, tribute, triumph, coup, embarrassment, humiliation,
    vindication, fiasco, debacle, far cry, feather, lifeline, breakthrough, slap, milestone, blemish,
    black mark, black eye, red flag, wake-up call, feat, masterstroke, disappointment, disgrace, blunder,
    misstep, vote of confidence, point of pride, source of pride, cause for concern, cause for celebration, success story,
    step forward, step backward, leap forward, ray of hope, glimmer of hope, bright spot, low point]
  comment.showing_verbs: [underscore, underline, highlight, demonstrate, showcase, reflect, signal, cement, solidify,
    reinforce, illustrate, raise, cast, mark, speak, bode, reaffirm, remain, linger, persist]
  comment.showing: [underscoring, underlining, highlighting, demonstrating, signaling, signalling, cementing, solidifying,
    reinforcing, illustrating, affirming, reaffirming, exemplifying, bolstering, burnishing, tarnishing, enhancing, marking,
    attesting to, capping off, crowning, embodying, epitomizing, spotlighting, testifying to]
  # These may also bring news ("exposing a flaw in the brakes"), so they count only before a quality of character.
  comment.disclosing: [showing, showcasing, reflecting, exposing, laying bare, proving, displaying, revealing, betraying]
  comment.character: [$comment.virtues, $comment.vices, commitment, leadership, strength, resilience, expertise, generosity,
    vision, ingenuity, prowess, vigilance, ambition, integrity, compassion, solidarity, creativity, perseverance, talent,
    incompetence, disregard, desperation, hypocrisy, complacency, ineptitude, weakness, disarray, dysfunction]
  # These also state facts, so they count only before a judgment or somebody's standing.
  comment.making: [capping, representing, offering, bringing, delivering, dealing, setting, sending, painting, continuing]
  comment.made: [blow, boost, example, precedent, message, signal, picture, night, day, week, year, season, career, run,
    performance, step, milestone, achievement, tradition, pattern, hope, standard]
  comment.affecting: [strengthening, boosting, denting, undermining, eroding, damaging, compounding, adding to, confirming]
  comment.standing: [reputation, credibility, standing, image, legacy, stature, prestige, woes, troubles, embarrassment]
  comment.worrying: [questions, doubts, doubt, concerns, eyebrows, fears, alarm, suspicion, suspicions, a shadow,
    uncertainty, skepticism, scepticism, a cloud, a pall, red flags, worries, unease, misgivings]
  comment.adversity: [challenges, odds, setbacks, obstacles, difficulties, adversity, hurdles, headwinds, naysayers,
    doubters]
  comment.pretension: [hype, fanfare, rhetoric, bluster, promises, best efforts, good intentions, bravado]
  comment.favorable: [commitment, dedication, leadership, strength, resolve, determination, resilience, expertise,
    generosity, diligence, vision, reputation, success, importance, significance, value, promise, progress, skill,
    ingenuity, prowess, transparency, foresight, vigilance, excellence, standing, legacy, achievement, boost, boon,
    testament, tribute, triumph, coup, vindication, feather, lifeline, breakthrough, milestone, professionalism,
    thoroughness, responsiveness, confidence, dominance, talent, ambition, willingness, role, feat, credit, masterstroke,
    pride, celebration, beacon, hope, bright, forward, courage, integrity, compassion, solidarity, goodwill, unity,
    accountability, openness, innovation, creativity, perseverance, tenacity, grit, devotion, passion, stature, prestige,
    brilliance, mastery, competence, capability, effectiveness, stewardship, statesmanship, faith,
    spirit, potential, appeal, popularity]
  comment.unfavorable: [failure, weakness, incompetence, inability, disregard, neglect, indifference, shortcoming, flaw,
    lack, disarray, dysfunction, desperation, severity, fragility, vulnerability, struggle, trouble, woe, blow, setback,
    embarrassment, humiliation, fiasco, debacle, indictment, slap, cry, inadequacy, reluctance, tarnish, extent, depth,
    blemish, stain, disappointment, disgrace, blunder, misstep, backward, headache, flag, arrogance,
    hypocrisy, complacency, contempt, carelessness, mismanagement, ineptitude, confusion, chaos, dent, undermine, erode,
    instability, isolation, unwillingness, limitation, deficiency, failing, panic,
    urgency, gravity, seriousness]
  comment.virtues: [conviction, determination, resolve, confidence, pride, passion, enthusiasm, grace, poise, flair,
    dignity, grit, honesty, candor, candour, skill, care, precision, courage, humility, clarity, diligence, dedication,
    professionalism, optimism, foresight, vigor, vigour, energy, patience, restraint, composure, tenacity, ease, efficiency]
  comment.vices: [arrogance, disdain, contempt, indifference, reluctance, haste, bravado, bluster, swagger, smugness,
    carelessness, cynicism, fanfare]
  comment.degrees: [great, quiet, admirable, characteristic, remarkable, evident, obvious, commendable, impressive,
    endearing, refreshing, typical, unwavering, steely, notable, exceptional, considerable, breathtaking, undue, unseemly,
    meticulous, renewed, utter, astonishing, customary, thinly veiled, barely concealed, palpable, visible, genuine]
  comment.acts: [move, step, gesture, decision, ruling, development, display, show, demonstration, act, turn, twist,
    feat, sign]
  # An aside brings news if it names one of these things, or anything beside a finding, that is not told elsewhere.
  comment.things: [$noun.object, $noun.body, $noun.product, $noun.nature, $noun.harm]
  comment.findings: [flaw, weakness, lack, failure, failing, extent, depth, severity, vulnerability, fragility, limitation,
    deficiency, inadequacy, inability, shortcoming, struggle, $comment.worrying]
  comment.empty: [$comment.favorable, $comment.unfavorable, $comment.character, $comment.nouns, $comment.loaded_nouns,
    $comment.standing, $comment.worrying, $comment.findings, safety, oversight, judgment, future, viability, motive, priority,
    management, governance, reliability, fairness, process, handling, planning, cost, impact, public]
  comment.displays: [show, display, sign, demonstration, gesture, spirit, act, mark, fit]
  # "Treated them with great care": the manner is the point.
  comment.needs_manner: [treat, treated, treats, treating, met, meet, greeted, received, handled, handle, acted, behaved,
    reacted, responded, viewed, regarded, did, done, is, are, man, woman, people, someone, those]

rules:
  - id: lexical.comment.appositive
    operator: lexical
    reason: The closing phrase passes judgment on the sentence, and adds no fact.
    match:
      - start: {run: ',|—|– in_what_is|in_what_was|in_what_marks|in_what_amounts_to? yet? a|an|another'}
        judged: {after: start, run: ['*', '* ,? *', '* * *'], is: loaded}
        aside:
          after: judged
          run:
            - '$comment.nouns $'
            - '$comment.nouns of|to|in|toward|towards|from|by|on|that|forward|at|given|amid ...? $'
            # A figure "for a small town" says that the town is small.
            - '$comment.nouns for the|$wrapper.own ... $'
            - '$comment.nouns for * $'
      - aside:
          run:
            - ',|—|– yet? a|an|another *? *? $comment.loaded_nouns $'
            - ',|—|– yet? a|an|another *? *? $comment.loaded_nouns for|of|to|in|from ... $'
            - ',|—|– a|an|another *? stain_on|credit_to|beacon_of ... $'
            - ',|—|– further|clear? proof|evidence|testament|testimony of|to ... $'
            - ',|—|– a|an|another *? sign|reflection|mark|measure|reminder|demonstration|show|display|example|indication|symbol|symptom|hallmark of ... $'
    unless: [opinion(aside), informs(aside), after_aside(start)]
    words_of: [judged, aside]
    tellings:
      plain: {loses: [start, judged, aside]}
    examples:
      - text: The city opened the clinic in May, a welcome boost for the region.
        neutralize: The city opened the clinic in May.
      - text: The vote handed the party—and the principle of equality—a remarkable victory.
        neutralize: same
      - text: The firm closed two shops, a troubling sign for the town.
        neutralize: The firm closed two shops.
    counterexamples:
      - The firm hired Ida Holt, a former judge.
      - Sales reached 900 units, a welcome gain of 12 percent.

  - id: lexical.comment.participle
    operator: lexical
    reason: The closing phrase tells the reader what to conclude, and adds no fact.
    match:
      - start: {run: ', $comment.making a|an|another?'}
        judged: {after: start, run: ['*', '* ,? *', '* * *'], is: loaded}
        aside:
          after: judged
          run:
            - '$comment.made $'
            - '$comment.made for|to|of ... $'
      - aside:
          run:
            - ', further|again|once_again|thereby|thus|clearly? $comment.showing ... $'
            - ', further|again|once_again|thereby|thus|clearly? $comment.disclosing *? *? *? $comment.character ...? $'
            - ', further? $comment.affecting ... $comment.standing ...? $'
            - ', which further? $comment.showing_verbs ... $'
            - ', a move|step|decision|result|feat that further? $comment.showing_verbs ... $'
    unless: [opinion(aside), informs(aside)]
    words_of: [judged, aside]
    tellings:
      plain: {loses: [start, judged, aside]}
    examples:
      - text: The utility replaced the pipes, underscoring its commitment to safety.
        neutralize: The utility replaced the pipes.
    counterexamples:
      - The clerk held up a map, showing the route of the canal.
      - Divers raised the hull, revealing a flaw in its welding.

  - id: lexical.comment.insinuation
    operator: lexical
    reason: The closing phrase hints at doubts that nobody is said to have.
    lean: -2
    match:
      aside:
        run:
          - ', further? raising|casting|fueling|fuelling|stoking|deepening|inviting *? *? $comment.worrying $'
          - ', further? raising|casting|fueling|fuelling|stoking|deepening|inviting *? *? $comment.worrying about|over|on|as_to ... $'
          - ', leaving|putting a *? cloud|shadow|question_mark|stain over|on ... $'
          - ', leaving *? *? questions|doubts|much_to_be_desired ...? $'
          - ', for all|whatever that|it is|''s worth $'
          - ', to_little_avail|with_little_to_show_for_it $'
          - ', leaving ... uncertain|unclear|in_doubt|in_limbo|in_the_lurch|in_the_dark|unanswered|high_and_dry $'
          - ',? in a|an *? bid|attempt|effort to bolster|burnish|polish|salvage|save $wrapper.own *? image|reputation|face $'
    unless: [opinion(aside), informs(aside)]
    tellings:
      plain: {loses: aside}
    examples:
      - text: The board delayed the vote, raising fresh questions about its competence.
        neutralize: The board delayed the vote.
    counterexamples: ["The board delayed the vote, raising costs for builders."]

  - id: lexical.comment.unowned-doubt
    operator: lexical
    reason: The closing words voice doubts that nobody is said to have.
    lean: -2
    match:
      aside:
        run:
          - ', though|although|but|yet|even_as *? questions|doubts|concerns still? remain|linger|persist $'
          - ', though|although its|their *? benefit|value|impact|effectiveness|usefulness|merit remain unclear|uncertain|unproven|questionable|debatable|to_be_seen $'
    unless: [opinion(aside)]
    tellings:
      plain: {loses: aside}
    examples:
      - {text: "The bridge opened in May, though doubts remain.", neutralize: The bridge opened in May.}
    counterexamples: ["The bridge opened in May, though two lanes remain closed."]

  - id: lexical.comment.promise
    operator: lexical
    reason: The closing phrase promises a happy future, and adds no fact.
    lean: 2
    match:
      aside:
        run:
          - ', paving_the_way_for|promising|heralding|ushering_in a new era ...? $'
          - ', paving_the_way_for|promising|heralding|ensuring|securing|building a bright|brighter|better|greener|safer|stronger future|tomorrow ...? $'
          - ', offering|bringing|giving|providing new|fresh|renewed|real? hope|reassurance|inspiration ...? $'
    unless: [opinion(aside)]
    tellings:
      plain: {loses: aside}
    examples:
      - {text: "The clinic opened in May, offering hope to patients.", neutralize: The clinic opened in May.}
    counterexamples: ["The clinic opened in May, offering scans to patients."]

  - id: lexical.comment.opener
    operator: lexical
    reason: The opening phrase passes judgment on what follows, and adds no fact.
    match:
      - start: {run: '^ in yet? a|an|another'}
        judged: {after: start, run: ['*', '* ,? *', '* * *'], is: loaded}
        aside:
          after: judged
          run:
            - '$comment.nouns ,'
            - '$comment.nouns of|for|to ... ,'
      - aside:
          run:
            - '^ in a|an|another *? $comment.loaded_nouns|show|display|sign|demonstration ...? ,'
            - '^ demonstrating|underscoring|highlighting|reaffirming|exemplifying|true_to ... ,'
            - '^ $comment.disclosing *? *? *? $comment.character ...? ,'
    unless: [opinion(aside), informs(aside)]
    words_of: [judged, aside]
    tellings:
      plain: {loses: [start, judged, aside]}
    examples:
      - {text: "In a bold move, the council bought the mill.", neutralize: The council bought the mill.}
    counterexamples: ["In a separate move, the council bought the mill."]

  - id: lexical.comment.inner
    operator: lexical
    reason: The phrase passes judgment on the act, and adds no fact.
    match:
      - start: {run: ',? in a|an|another'}
        judged: {after: start, run: ['*', '* ,? *', '* * *'], is: loaded}
        aside: {run: 'move|gesture|step|development|display $', after: judged}
      - start: {run: ', in a|an|another'}
        judged: {after: start, run: ['*', '* *'], is: loaded}
        aside: {after: judged, run: '$comment.acts ,'}
        verb: {after: aside, is: predicate}
      - comma: {word: ","}
        start: {after: comma, run: 'in a|an|another'}
        judged: {after: start, run: ['*', '* *'], is: loaded}
        aside: {after: judged, run: '$comment.acts ,'}
      - aside: {run: ',? in a|an *? $comment.displays of *? $comment.favorable|$comment.unfavorable $'}
    unless: [reported(aside)]
    words_of: [judged, aside]
    tellings:
      plain: {loses: [start, judged, aside]}
    examples:
      - {text: "The council, in a bold move, approved the sale.", neutralize: The council approved the sale.}
      - {text: "On Friday, in a bold move, the council sold the mill.", neutralize: "On Friday, the council sold the mill."}
      - {text: The port revoked the permit in a show of resolve., neutralize: The port revoked the permit.}
    counterexamples: [The motion passed in a show of hands.]

  - id: lexical.comment.admired-manner
    operator: lexical
    reason: The phrase admires how the act was done, and adds no fact.
    lean: 2
    match:
      aside:
        run:
          - '^ with $comment.degrees $comment.virtues ,'
          - 'with $comment.degrees $comment.virtues $'
    unless: [opinion(aside), manner(aside)]
    tellings:
      plain: {loses: aside}
    examples:
      - {text: She chaired the hearing with quiet dignity., neutralize: She chaired the hearing.}
    counterexamples: [The staff treated them with great care.]

  - id: lexical.comment.faulted-manner
    operator: lexical
    reason: The phrase faults how the act was done, and adds no fact.
    lean: -2
    match:
      aside:
        run:
          - '^ with $comment.degrees $comment.vices ,'
          - 'with $comment.degrees $comment.vices $'
    unless: [opinion(aside), manner(aside)]
    tellings:
      plain: {loses: aside}
    examples:
      - {text: He announced the fee with typical arrogance., neutralize: He announced the fee.}
    counterexamples: [The offer was greeted with utter contempt.]

  - id: lexical.comment.against-the-odds
    operator: lexical
    reason: The concession makes the act look brave, and names no obstacle.
    lean: 2
    match:
      aside:
        run:
          - '^ despite|in_spite_of|against|undeterred_by|undaunted_by|in_the_face_of all? the|these|such? *? $comment.adversity ,'
          - ',? despite|in_spite_of|against|in_the_face_of all? the|these|such? *? $comment.adversity $'
    unless: [opinion(aside), reported(aside)]
    tellings:
      plain: {loses: aside}
    examples:
      - {text: "Despite the many challenges, the club opened a school.", neutralize: The club opened a school.}
    counterexamples: ["Despite the rain, the club opened a school."]

  - id: lexical.comment.empty-concession
    operator: lexical
    reason: The concession belittles the act, and adds no fact.
    lean: -2
    match:
      aside:
        run:
          - '^ despite|in_spite_of|for_all all? the|$wrapper.own? *? $comment.pretension ,'
          - ',? despite|in_spite_of all? the|$wrapper.own? *? $comment.pretension $'
          - ',? despite the|$wrapper.own? obvious|clear|evident|glaring|limited|questionable|dubious * $'
          - ', albeit|if_only|though_only * $'
    unless: [opinion(aside)]
    tellings:
      plain: {loses: aside}
    examples:
      - {text: "For all the hype, the firm sold the tower.", neutralize: The firm sold the tower.}
    counterexamples: ["Despite a court order, the firm sold the tower."]
