# Asides that judge and add no fact. The whole match is removed, unless it holds a number, a quotation, a name that
# stands nowhere else, a finite verb or a `comment.factual` word. A group named `judged` must hold a loaded word.
# The lean is the rule's, or else comes from the lists below and the loaded words within; with no lean there is no cue.
version: 1
lists:
  comment.nouns: [move, step, outcome, result, development, sign, achievement, feat, gesture, decision, effort, milestone,
    accomplishment, display, show, demonstration, example, reminder, indication, reflection, turn, reversal, shift,
    prospect, figure, sum, total, amount, record, contribution, commitment, initiative, approach, choice, stance,
    collapse, decline, fall, loss, improvement, advance, addition, change, moment, response, admission, omission,
    oversight, delay, finding, claim, assertion, attempt, bid, act, measure, trend, pattern, situation, goal, showing,
    performance, success, failure, victory, win, boost, blow, setback, benefit, gain, signal, illustration, lapse, end]
  comment.loaded_nouns: [boost, boon, blow, setback, testament, tribute, triumph, coup, embarrassment, humiliation,
    vindication, fiasco, debacle, indictment, far cry, feather, lifeline, breakthrough, slap]
  comment.showing_verbs: [underscore, underline, highlight, demonstrate, showcase, reflect, signal, cement, solidify,
    reinforce, illustrate, raise, cast, mark, speak, bode, expose, reaffirm]
  comment.showing: [underscoring, underlining, highlighting, demonstrating, showcasing, reflecting, signaling, signalling,
    cementing, solidifying, reinforcing, illustrating, exposing, laying bare, proving, showing, affirming, reaffirming,
    exemplifying, displaying, revealing, bolstering, burnishing, tarnishing, enhancing, marking, attesting to]
  comment.worrying: [questions, doubts, doubt, concerns, eyebrows, fears, alarm, suspicion, suspicions, a shadow,
    uncertainty, skepticism, scepticism]
  comment.adversity: [challenges, odds, setbacks, obstacles, difficulties, adversity, hurdles, headwinds, naysayers,
    doubters]
  comment.pretension: [hype, fanfare, rhetoric, bluster, promises, best efforts, good intentions, bravado]
  comment.favorable: [commitment, dedication, leadership, strength, resolve, determination, resilience, expertise,
    generosity, diligence, vision, reputation, success, importance, significance, value, promise, progress, skill,
    ingenuity, prowess, transparency, foresight, vigilance, excellence, standing, legacy, achievement, boost, boon,
    testament, tribute, triumph, coup, vindication, feather, lifeline, breakthrough, milestone, professionalism,
    thoroughness, responsiveness, confidence, dominance, talent, ambition, willingness, role, feat]
  comment.unfavorable: [failure, weakness, incompetence, inability, disregard, neglect, indifference, shortcoming, flaw,
    lack, disarray, dysfunction, desperation, severity, fragility, vulnerability, struggle, trouble, woe, blow, setback,
    embarrassment, humiliation, fiasco, debacle, indictment, slap, cry, inadequacy, reluctance, tarnish, extent, depth]
  comment.factual: [according, not, no, never, $calendar, $victim.fates, allege, alleged, say, yesterday, today]

rules:
  - id: lexical.comment.appositive
    operator: lexical
    reason: The closing phrase passes judgment on the sentence, and adds no fact.
    patterns:
      - '(?:,\s| ?[—–] ?)(?:in what (?:is|was|marks|amounts to) )?(?:an?|another|yet another) (?P<judged>(?:[\w-]+,? ){1,3}?)${comment.nouns}\b(?: (?:for|of|to|in|toward|towards|from|by|on|that|forward|at|given|amid|indeed)\b[^,;:]{0,90}?)?(?=[.!]?$)'
      - '(?:,\s| ?[—–] ?)(?:an?|another|yet another) (?:[\w-]+ ){0,2}${comment.loaded_nouns}(?: (?:for|of|to|in|from)\b[^,;:]{0,90}?)?(?=[.!]?$)'
      - '(?:,\s| ?[—–] ?)(?:an?|another) (?:[\w-]+ )?(?:sign|reflection|mark|measure|reminder|demonstration) of [^,;:]{0,70}?(?=[.!]?$)'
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
      - ',\sleaving [^,;:]{1,40}? (?:uncertain|unclear|in doubt|in limbo|in the lurch|in the dark|unanswered|with nothing|empty-handed|to fend for themselves|high and dry)(?=[.!]?$)'
      - ',?\sin an? (?:[\w-]+ )?(?:bid|attempt|effort) to (?:bolster|burnish|polish|salvage|save|boost|improve|deflect) (?:its|his|her|their) (?:[\w-]+ )?(?:image|reputation|face)(?=[.!]?$)'
    examples:
      - text: The board delayed the vote, raising fresh questions about its competence.
        neutralize: The board delayed the vote.
    counterexamples: ["The board delayed the vote, raising costs for builders."]

  - id: lexical.comment.opener
    operator: lexical
    reason: The opening phrase passes judgment on what follows, and adds no fact.
    patterns:
      - '^In (?:an?|another|yet another) (?P<judged>(?:[\w-]+,? ){1,3}?)${comment.nouns}(?: (?:of|for|to) [\w -]{1,40})?,'
      - '^In (?:an?|another) (?:[\w-]+ )?(?:${comment.loaded_nouns}|show|display|sign|demonstration)(?: (?:of|for|to) [\w'' -]{1,40})?,'
      - '^(?:Demonstrating|Showcasing|Underscoring|Showing|Displaying|Reflecting) [\w'' -]{3,60},'
    examples:
      - {text: "In a bold move, the council bought the mill.", neutralize: The council bought the mill.}
    counterexamples: ["In a separate move, the council bought the mill."]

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
      - ',?\sdespite (?:the |its |his |her |their )?(?:known|obvious|clear|evident|glaring|limited|questionable|dubious) [a-z]+(?=[.!]?$)'
      - ',\s(?:albeit|if only|though only) [a-z]+ly(?=[.!]?$)'
    examples:
      - {text: "For all the hype, the firm sold the tower.", neutralize: The firm sold the tower.}
    counterexamples: ["Despite a court order, the firm sold the tower."]
