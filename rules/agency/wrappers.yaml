# Words around a verb that inflate the doer's part (a positive lean) or shrink it. A lean of 2 is rare in plain news;
# a lean of 1 counts only with support. docs/patterns.md explains the keys.
version: 1
lists:
  wrapper.own: [its, his, her, their]
  wrapper.keen: [swift, decisive, immediate, direct, prompt, bold, proactive, deliberate, active, leading, lead, quick, firm,
    concrete, extraordinary, important, significant, major]
  wrapper.keenly: [swiftly, quickly, decisively, promptly, immediately, boldly, proactively, fast]
  wrapper.achieving: [manage, contrive]
  wrapper.virtue: [commitment, dedication, leadership, initiative, resolve, generosity, responsibility,
    determination, concern, expertise, authority]

rules:
  - id: agency.wrapper.initiative
    operator: agency
    reason: The words around the verb only play up the doer's initiative.
    lean: 2
    match:
      wrap:
        is: verb
        run:
          - 'take the|a|an? $wrapper.keen? initiative|lead|charge|helm|reins to|in|by|of|and'
          - 'take the|a|an $wrapper.keen? step|action|measure|trouble|opportunity of|by'
          - 'take $wrapper.keen? action|steps by|and'
          - 'take $wrapper.keen action to'
          - 'take the|a bold|decisive|proactive|deliberate step to'
          - 'take a|an? active|leading|lead role in|by'
          - 'take responsibility|ownership|control|command|charge|initiative by'
          - 'take initiative to|in|and'
          - 'make the|a $wrapper.keen? move to|of'
          - 'intervene by|and'
          - 'come forward to|and'
          - 'forge|press|push|move ahead|forward|on to|and|by'
          - 'take it upon $construction.reflexives to'
          - 'take matters into $wrapper.own own hands by|and'
          - 'step up|in to|and|by'
          - 'step forward by'
          - 'seize the initiative|opportunity|chance|moment to|by|and'
          - 'lead the way|charge|effort|push in|by'
          # Who "moves quickly to close" it may only be trying.
          - 'move|act $wrapper.keenly and|by|in'
          - 'act $wrapper.keenly to'
          - 'spring|swing into action to|and|by'
          - 'waste no|little time in?'
          - 'rise to the occasion|challenge by|and'
          - 'make a_point_of|it_a_point_to|a_concerted_effort_to|the_effort_to'
          - 'demonstrate|show|underscore|reaffirm|signal|prove|exercise|assert $wrapper.own? *? $wrapper.virtue by'
          - 'demonstrate|show|underscore|reaffirm|signal|prove $wrapper.own? *? $wrapper.virtue to|for|over|in ... by'
          - 'use|exercise|wield $wrapper.own power|authority|position|influence to'
          - 'go ahead and'
          - 'go out of $wrapper.own way to'
          - 'go the extra mile to|by'
      how: {after: wrap, tag: RB, not: $negation.words, optional: true}
      act: {after: how, is: verb}
    unless: [negated(wrap), hedged(wrap), passive(wrap), reported(wrap)]
    act: act
    tellings:
      plain: {loses: wrap, write: "{act:verb like=wrap}"}
    examples:
      - {text: He rejected claims that he intervened to protect the firm., neutralize: same}
      - text: The club took the initiative to repair the roof.
        neutralize: The club repaired the roof.
        invert: The club repaired the roof.
      - text: A neighbor has stepped in to buy the barn and restore it.
        neutralize: A neighbor has bought the barn and restored it.
      - text: The bakery demonstrated its commitment to the town by donating 300 loaves.
        neutralize: The bakery donated 300 loaves.
    counterexamples: [The club did not take the initiative to repair the roof., She stepped forward to the microphone.]

  - id: agency.wrapper.choice
    operator: agency
    reason: The words around the verb only stress that the act was the doer's own choice.
    lean: 1
    match:
      wrap:
        is: verb
        run:
          - 'choose|opt|elect|proceed to'
          - 'make sure to'
          - 'go so far as to'
          - 'succeed in'
          - 'see fit to'
          - 'undertake|take_on the task of'
          - 'be the one|ones to'
      how: {after: wrap, tag: RB, not: $negation.words, optional: true}
      act: {after: how, is: verb, tag: [VB, VBG]}
      # That more people "are choosing to" do it is itself the news.
      trend: {of: wrap, lemma: be, role: auxiliary, absent: true}
      # In "chose to go on despite the risk", the choice is the point.
      odds: {of: [wrap, act], word: despite, absent: true}
    unless: [negated(wrap), hedged(wrap), passive(wrap), reported(wrap), shares_subject(wrap)]
    act: act
    tellings:
      drifting:
        lean: -1
        reason: The act now looks like no choice of the doer's.
        loses: wrap
        write: "{=end up:verb like=wrap} {act:gerund}"
        unless: [not own_doing(wrap), passive(act), not main_verb(wrap)]
      plain: {loses: wrap, write: "{act:verb like=wrap}"}
    examples:
      - text: The council chose to open the park.
        neutralize: The council opened the park.
        target: council
        unfavorable: The council ended up opening the park.
    counterexamples: [The council may choose to open the park., "The council chose to close the library, but never did."]

  - id: agency.wrapper.drift
    operator: agency
    reason: The words around the verb make the act look accidental or barely achieved.
    lean: -1
    match:
      wrap:
        is: verb
        run:
          - 'manage|happen|contrive to'
          - 'end|wind up'
          - 'find $construction.reflexives'
          - 'get around to'
      how: {after: wrap, tag: RB, not: $negation.words, optional: true}
      act: {after: how, is: verb, tag: [VB, VBG]}
    unless: [negated(wrap), hedged(wrap), passive(wrap), reported(wrap)]
    act: act
    tellings:
      admiring: {lean: 1, loses: wrap, write: "{=succeed in:verb like=wrap} {act:gerund}",
        unless: [not own_doing(wrap), not achieved(wrap), blameworthy(act)],
        reason: The act now looks like an achievement.}
      plain: {loses: wrap, write: "{act:verb like=wrap}"}
    examples:
      - {text: The council managed to cut waste by a third., neutralize: The council cut waste by a third.}
    counterexamples: [The council did not manage to cut waste.]

  - id: agency.wrapper.decision
    operator: agency
    reason: A light verb and a noun say what one verb can.
    lean: 2
    match:
      wrap: {run: 'make|take|reach the|a|an *? decision|choice|call to', is: verb}
    unless: [negated(wrap), hedged(wrap), passive(wrap)]
    act: wrap
    tellings:
      plain: {loses: wrap, write: "{=decide to:verb like=wrap}"}
    examples:
      - {text: The board made the decision to sell the ferry., neutralize: The board decided to sell the ferry.}

  - id: agency.wrapper.light-verb
    operator: agency
    reason: A light verb and a noun say what one verb can.
    lean: 1
    match:
      - wrap: {run: 'carry_out|conduct|undertake|perform|execute|effect|make the|a|an?', is: verb}
        noun: {after: wrap, is: act_noun}
        link: {after: noun, word: of}
      - wrap: {run: 'give|grant|lend $wrapper.own?', is: verb}
        noun: {after: wrap, word: [approval, endorsement, support, backing, authorization]}
        link: {after: noun, word: [to, for]}
    unless: [negated(wrap), hedged(wrap), passive(wrap)]
    tellings:
      plain: {loses: [wrap, link], write: "{noun:verb like=wrap}"}
    examples:
      - {text: The council gave its approval to the plan., neutralize: The council approved the plan.}
    counterexamples: [The council made a list of roads.]

  - id: agency.wrapper.light-speech
    operator: agency
    reason: A light verb and a noun say what one verb can.
    lean: 1
    match:
      wrap: {run: 'make|issue|give the|a|an', is: verb}
      noun: {after: wrap, word: [announcement, pledge, promise, recommendation, warning, declaration, admission, claim, suggestion]}
      link: {after: noun, word: [that, to], role: [subordinator, auxiliary]}
    unless: [negated(wrap), hedged(wrap), passive(wrap)]
    act: wrap
    tellings:
      plain: {loses: wrap, write: "{noun:verb like=wrap}"}
    examples:
      - {text: The mayor made a promise to fix the road., neutralize: The mayor promised to fix the road.}

  - id: agency.wrapper.setting-off
    operator: agency
    reason: The verb casts the actor as the force behind events.
    lean: 1
    match:
      wrap:
        is: verb
        run:
          - 'set in motion'
          - 'embark on|upon'
      thing: {after: wrap, word: [a, an, the]}
    unless: [negated(wrap), hedged(wrap), passive(wrap), reported(wrap)]
    act: wrap
    tellings:
      plain: {loses: wrap, write: "{=begin:verb like=wrap}"}
    examples:
      - {text: The council set in motion a review., neutralize: The council began a review.}

  - id: agency.wrapper.overseeing
    operator: agency
    reason: The verb gives the actor a part in the event without saying what it did.
    lean: 2
    match:
      wrap:
        is: verb
        run:
          - 'oversee|preside_over|orchestrate|mastermind the|a|an *? * of'
          - 'see to it that'
          - 'play a|an key|central|leading|pivotal|crucial|vital|decisive|instrumental role|part in'
          - 'take_on|assume|shoulder the challenge|task|responsibility|burden of|for'
          - 'be instrumental_in|the_driving_force_behind|at_the_forefront_of'
    unless: [negated(wrap), hedged(wrap), passive(wrap)]
    act: wrap
    examples:
      - {text: The director oversaw the closure of two schools., neutralize: same}

  - id: agency.wrapper.by-itself
    operator: agency
    reason: The verb lets the event happen with nobody doing it.
    lean: -1
    match:
      wrap:
        is: verb
        run:
          - 'come to_light|about'
          - 'find $wrapper.own way'
    unless: [negated(wrap), hedged(wrap), passive(wrap)]
    act: wrap
    examples:
      - {text: The losses came to light in May., neutralize: same}
