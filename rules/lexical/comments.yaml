# Asides that judge and add no fact. The whole match is removed, unless it holds a number, a quotation, a name that
# stands nowhere else, a finite verb or a `comment.factual` word. A group named `judged` must hold a loaded word.
# Where there is a group named `aside`, only that is removed.
# The lean is the rule's, or else comes from the lists below and the loaded words within; with no lean there is no cue.
version: 1
lists:
  comment.nouns: [move, step, outcome, result, development, sign, achievement, feat, gesture, decision, effort, milestone,
    accomplishment, display, show, demonstration, example, reminder, indication, reflection, turn, reversal, shift,
    prospect, figure, sum, total, amount, record, contribution, commitment, initiative, approach, choice, stance,
    collapse, decline, fall, loss, improvement, advance, addition, change, moment, response, admission, omission,
    oversight, delay, finding, claim, assertion, attempt, bid, act, measure, trend, pattern, situation, goal, showing,
    performance, success, failure, victory, win, boost, blow, setback, benefit, gain, signal, illustration, lapse, end,
    account, argument, assessment, boast, concession, conclusion, discovery, distinction, endorsement, episode, gamble,
    honor, honour, idea, investment, legacy, message, mistake, opportunity, pledge, position, precedent, promise,
    proposal, remark, retreat, revelation, rebuke, statement, strategy, tactic, twist, undertaking, warning, ruling]
  comment.loaded_nouns: [boost, boon, blow, setback, testament, tribute, triumph, coup, embarrassment, humiliation,
    vindication, fiasco, debacle, indictment, far cry, feather, lifeline, breakthrough, slap, milestone, blemish,
    black mark, black eye, red flag, wake-up call, feat, masterstroke, disappointment, disgrace, blunder,
    misstep, vote of confidence, point of pride, source of pride, cause for concern, cause for celebration, success story,
    step forward, step backward, leap forward, ray of hope, glimmer of hope, bright spot, low point]
  comment.showing_verbs: [underscore, underline, highlight, demonstrate, showcase, reflect, signal, cement, solidify,
    reinforce, illustrate, raise, cast, mark, speak, bode, expose, reaffirm, remain, linger, persist]
  comment.showing: [underscoring, underlining, highlighting, demonstrating, showcasing, reflecting, signaling, signalling,
    cementing, solidifying, reinforcing, illustrating, exposing, laying bare, proving, showing, affirming, reaffirming,
    exemplifying, displaying, revealing, bolstering, burnishing, tarnishing, enhancing, marking, attesting to,
    capping off, crowning, embodying, epitomizing, betraying, spotlighting, testifying to]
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
    reversal, shift, departure, feat, sign]
  comment.displays: [show, display, sign, demonstration, gesture, spirit, act, mark, fit]
  # "Treated them with great care": the manner is the point.
  comment.needs_manner: [treat, treated, treats, treating, met, meet, greeted, received, handled, handle, acted, behaved,
    reacted, responded, viewed, regarded, did, done, is, are, man, woman, people, someone, those]
  comment.factual: [according, not, no, never, $calendar, $victim.fates, allege, alleged, say, yesterday, today]

rules:
  - id: lexical.comment.appositive
    operator: lexical
    reason: The closing phrase passes judgment on the sentence, and adds no fact.
    patterns:
      - '(?:,\s| ?[—–] ?)(?:in what (?:is|was|marks|amounts to) )?(?:an?|another|yet another) (?P<judged>(?:[\w-]+,? ){1,3}?)${comment.nouns}\b(?: (?:for|of|to|in|toward|towards|from|by|on|that|forward|at|given|amid|indeed)\b[^,;:]{0,90}?)?(?=[.!]?$)'
      - '(?:,\s| ?[—–] ?)(?:an?|another|yet another) (?:[\w-]+ ){0,2}${comment.loaded_nouns}(?: (?:for|of|to|in|from)\b[^,;:]{0,90}?)?(?=[.!]?$)'
      - '(?:,\s| ?[—–] ?)(?:an?|another) (?:[\w-]+ )?(?:stain on|credit to|beacon of) [^,;:]{1,70}?(?=[.!]?$)'
      - '(?:,\s| ?[—–] ?)(?:further |yet more |clear )?(?:proof|evidence|testament|testimony) (?:of|to) (?:its|his|her|their|the [\w-]+[''’]s) [^,;:]{0,70}?(?=[.!]?$)'
      - '(?:,\s| ?[—–] ?)(?:an?|another) (?:[\w-]+ )?(?:sign|reflection|mark|measure|reminder|demonstration|show|display|example|indication|symbol|symptom|hallmark) of [^,;:]{0,70}?(?=[.!]?$)'
    examples:
      - text: The city opened the clinic in May, a welcome boost for the region.
        neutralize: The city opened the clinic in May.
      - text: The firm closed two shops, a troubling sign for the town.
        neutralize: The firm closed two shops.
    counterexamples:
      - The firm hired Ida Holt, a former judge.
      - Sales reached 900 units, a welcome gain of 12 percent.

  - id: lexical.comment.participle
    operator: lexical
    reason: The closing phrase tells the reader what to conclude, and adds no fact.
    patterns:
      - ',\s(?:(?:further|again|once again|thereby|thus|clearly) )?${comment.showing} [^,;:]{3,100}?(?=[.!]?$)'
      - ',\s${comment.making} (?:an? |another )?(?P<judged>(?:[\w-]+ ){1,2})${comment.made}(?: (?:for|to|of)\b[^,;:]{0,60}?)?(?=[.!]?$)'
      - ',\s(?:further )?${comment.affecting} (?:its|his|her|their|the [\w-]+[''’]s) (?:[\w-]+ )?${comment.standing}(?: as [^,;:]{0,50}?)?(?=[.!]?$)'
      - ',\s(?:an? (?:move|step|decision|result|feat) that|which) (?:further )?${comment.showing_verbs}(?:s|d|ed) [^,;:]{3,100}?(?=[.!]?$)'
    examples:
      - text: The utility replaced the pipes, underscoring its commitment to safety.
        neutralize: The utility replaced the pipes.
    counterexamples: ["The clerk held up a map, showing the route of the canal."]

  - id: lexical.comment.insinuation
    operator: lexical
    reason: The closing phrase hints at doubts that nobody is said to have.
    lean: -2
    patterns:
      - ',\s(?:further )?(?:raising|casting|fueling|fuelling|stoking|deepening|inviting) (?:[\w-]+ ){0,2}${comment.worrying}(?: (?:about|over|on|as to)\b[^,;:]{0,90}?)?(?=[.!]?$)'
      - ',\s(?:leaving|putting) a (?:[\w-]+ )?(?:cloud|shadow|question mark|stain) (?:over|on) [^,;:]{1,60}?(?=[.!]?$)'
      - ',\sleaving (?:[\w-]+ ){0,2}(?:questions|doubts|much to be desired)(?: about [^,;:]{1,60}?)?(?=[.!]?$)'
      - ',\s(?:for (?:all|whatever) (?:that|it)(?: is|[''’]s) worth|to little avail|with little to show for it)(?=[.!]?$)'
      - ',\sleaving [^,;:]{1,40}? (?:uncertain|unclear|in doubt|in limbo|in the lurch|in the dark|unanswered|with nothing|empty-handed|to fend for themselves|high and dry)(?=[.!]?$)'
      - ',?\sin an? (?:[\w-]+ )?(?:bid|attempt|effort) to (?:bolster|burnish|polish|salvage|save|boost|improve|deflect) (?:its|his|her|their) (?:[\w-]+ )?(?:image|reputation|face)(?=[.!]?$)'
    examples:
      - text: The board delayed the vote, raising fresh questions about its competence.
        neutralize: The board delayed the vote.
    counterexamples: ["The board delayed the vote, raising costs for builders."]

  - id: lexical.comment.unowned-doubt
    operator: lexical
    reason: The closing words voice doubts that nobody is said to have.
    lean: -2
    patterns:
      - ', (?:though|although|but|yet|even as) (?:[\w-]+ )?(?:questions|doubts|concerns) (?:still )?(?:remain|linger|persist)(?=[.!]?$)'
      - ', (?:though|although) (?:its|their) (?:[\w-]+ )?(?:benefits?|value|impact|effectiveness|usefulness|merits?) remains? (?:unclear|uncertain|unproven|questionable|debatable|to be seen)(?=[.!]?$)'
    examples:
      - {text: "The bridge opened in May, though doubts remain.", neutralize: The bridge opened in May.}
    counterexamples: ["The bridge opened in May, though two lanes remain closed."]

  - id: lexical.comment.promise
    operator: lexical
    reason: The closing phrase promises a happy future, and adds no fact.
    lean: 2
    patterns:
      - ',\s(?:paving the way for|promising|heralding|ushering in|ensuring|securing|building) an? (?:new era|(?:bright|brighter|better|greener|safer|stronger|more [a-z]+) (?:future|tomorrow))(?: (?:for|of|in)\b[^,;:]{0,60}?)?(?=[.!]?$)'
      - ',\s(?:offering|bringing|giving|providing) (?:new |fresh |renewed |real )?(?:hope|reassurance|inspiration)(?: (?:for|to)\b[^,;:]{0,60}?)?(?=[.!]?$)'
    examples:
      - {text: "The clinic opened in May, offering hope to patients.", neutralize: The clinic opened in May.}
    counterexamples: ["The clinic opened in May, offering scans to patients."]

  - id: lexical.comment.opener
    operator: lexical
    reason: The opening phrase passes judgment on what follows, and adds no fact.
    patterns:
      - '^In (?:an?|another|yet another) (?P<judged>(?:[\w-]+,? ){1,3}?)${comment.nouns}(?: (?:of|for|to) [\w -]{1,40})?,'
      - '^In (?:an?|another) (?:[\w-]+ )?(?:${comment.loaded_nouns}|show|display|sign|demonstration)(?: (?:of|for|to) [\w'' -]{1,40})?,'
      - '^(?:Demonstrating|Showcasing|Underscoring|Showing|Displaying|Reflecting|Highlighting|Reaffirming|Exemplifying|True to) [\w'' -]{3,60},'
    examples:
      - {text: "In a bold move, the council bought the mill.", neutralize: The council bought the mill.}
    counterexamples: ["In a separate move, the council bought the mill."]

  - id: lexical.comment.inner
    operator: lexical
    reason: The phrase passes judgment on the act, and adds no fact.
    patterns:
      - '^[^,]+(?P<aside>, in (?:an?|another) (?P<judged>(?:[\w-]+ ){1,2})${comment.acts},)(?= (?:[a-z]+ed|has|have|will)\b)'
      - '^(?:On|In|Last|This|Yesterday|Today)\b[^,]*, (?P<aside>in (?:an?|another) (?P<judged>(?:[\w-]+ ){1,2})${comment.acts},)'
      - ',?\sin (?:an?|another) (?P<judged>(?:[\w-]+ ){1,2})(?:move|gesture|step|development|display)(?=[.!]?$)'
      - ',?\sin an? (?:[\w-]+ )?${comment.displays} of (?:[\w-]+ )?(?:${comment.favorable}|${comment.unfavorable})(?=[.!]?$)'
    examples:
      - {text: "The council, in a bold move, approved the sale.", neutralize: The council approved the sale.}
      - {text: "On Friday, in a bold move, the council sold the mill.", neutralize: "On Friday, the council sold the mill."}
      - {text: The port revoked the permit in a show of resolve., neutralize: The port revoked the permit.}
    counterexamples: [The motion passed in a show of hands.]

  - id: lexical.comment.admired-manner
    operator: lexical
    reason: The phrase admires how the act was done, and adds no fact.
    lean: 2
    patterns:
      - '^(?!.*\b${comment.needs_manner}\b).*\w(?P<aside> with ${comment.degrees} ${comment.virtues})(?=[,.!]|$| (?:at|on|during)\b)'
      - '^With ${comment.degrees} ${comment.virtues},'
    examples:
      - {text: She chaired the hearing with quiet dignity., neutralize: She chaired the hearing.}
    counterexamples: [The staff treated them with great care.]

  - id: lexical.comment.faulted-manner
    operator: lexical
    reason: The phrase faults how the act was done, and adds no fact.
    lean: -2
    patterns:
      - '^(?!.*\b${comment.needs_manner}\b).*\w(?P<aside> with ${comment.degrees} ${comment.vices})(?=[,.!]|$| (?:at|on|during)\b)'
      - '^With ${comment.degrees} ${comment.vices},'
    examples:
      - {text: He announced the fee with typical arrogance., neutralize: He announced the fee.}
    counterexamples: [The offer was greeted with utter contempt.]

  - id: lexical.comment.against-the-odds
    operator: lexical
    reason: The concession makes the act look brave, and names no obstacle.
    lean: 2
    patterns:
      - '^(?:Despite|In spite of|Against|Undeterred by|Undaunted by|In the face of) (?:all )?(?:the |these |such )?(?:[\w-]+ )?${comment.adversity},'
      - ',?\s(?:despite|in spite of|against|in the face of) (?:all )?(?:the |these |such )?(?:[\w-]+ )?${comment.adversity}(?=[.!]?$)'
    examples:
      - {text: "Despite the many challenges, the club opened a school.", neutralize: The club opened a school.}
    counterexamples: ["Despite the rain, the club opened a school."]

  - id: lexical.comment.empty-concession
    operator: lexical
    reason: The concession belittles the act, and adds no fact.
    lean: -2
    patterns:
      - '^(?:Despite|In spite of|For all) (?:all )?(?:the |its |his |her |their )?(?:[\w-]+ )?${comment.pretension},'
      - ',?\s(?:despite|in spite of) (?:all )?(?:the |its |his |her |their )?(?:[\w-]+ )?${comment.pretension}(?=[.!]?$)'
      - ',?\sdespite (?:the |its |his |her |their )?(?:obvious|clear|evident|glaring|limited|questionable|dubious) [a-z]+(?=[.!]?$)'
      - ',\s(?:albeit|if only|though only) [a-z]+ly(?=[.!]?$)'
    examples:
      - {text: "For all the hype, the firm sold the tower.", neutralize: The firm sold the tower.}
    counterexamples: ["Despite a court order, the firm sold the tower."]
