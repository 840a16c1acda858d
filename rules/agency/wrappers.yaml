# Words around a verb that inflate the doer's part (a positive lean) or shrink it. A lean of 2 is rare in plain news;
# a lean of 1 counts only with support. framing/operators/wrappers.py explains the patterns.
version: 1
lists:
  wrapper.own: [its, his, her, their]
  wrapper.virtue: [commitment, dedication, leadership, initiative, resolve, support, generosity, responsibility,
    determination, concern, expertise, authority]

rules:
  - id: agency.wrapper.initiative
    operator: agency
    reason: The words around the verb only play up the doer's initiative.
    lean: 2
    patterns:
      - 'take (?:the |an? )?(?:\w+ )?(?:initiative|lead|charge|helm|reins) (?:to|in|by|of|and)'
      - 'take (?:the|an?) (?:\w+ )?(?:step|action|measure|trouble|opportunity) (?:of|by)'
      - 'take (?:\w+ )?(?:action|steps) (?:by|and)'
      - 'take (?:swift|decisive|immediate|direct|prompt) action to'
      - 'take (?:the|an?) (?:bold|decisive|proactive|deliberate) step to'
      - 'take (?:an? )?(?:active|leading|lead) role (?:in|by)'
      - 'take (?:responsibility|ownership|control|command) by'
      - 'come forward (?:to|and)'
      - '(?:forge|press|push|move) (?:ahead|forward|on) (?:to|and|by)'
      - 'take it upon \w+sel(?:f|ves) to'
      - 'take matters into ${wrapper.own} own hands (?:by|and)'
      - 'step (?:forward|up|in) (?:to|and|by)'
      - 'seize the (?:initiative|opportunity|chance|moment) (?:to|by|and)'
      - 'lead the (?:way|charge|effort) (?:in|by)'
      - '(?:move|act) (?:swiftly|quickly|decisively|promptly|immediately|boldly|proactively|fast) (?:to|and|by|in)'
      - '(?:spring|swing) into action (?:to|and|by)'
      - 'waste (?:no|little) time(?: in)?'
      - 'rise to the (?:occasion|challenge) (?:by|and)'
      - 'make (?:a point of|it a point to|a concerted effort to|the effort to)'
      - '(?:demonstrate|show|underscore|reaffirm|signal|prove|exercise|assert) (?:${wrapper.own} )?(?:\w+ )?${wrapper.virtue}(?: (?:to|for|over|in) [\w -]{2,40}?)? by'
      - '(?:use|exercise|wield) ${wrapper.own} (?:power|authority|position|influence) to'
      - 'go (?:ahead and|out of ${wrapper.own} way to|the extra mile (?:to|by))'
    examples:
      - {text: The club took the initiative to repair the roof., neutralize: The club repaired the roof.}
      - text: A neighbor has stepped forward to buy the barn and restore it.
        neutralize: A neighbor has bought the barn and restored it.
      - text: The bakery demonstrated its commitment to the town by donating 300 loaves.
        neutralize: The bakery donated 300 loaves.
    counterexamples: [The club did not take the initiative to repair the roof., She stepped forward to the microphone.]

  - id: agency.wrapper.choice
    operator: agency
    reason: The words around the verb only stress that the act was the doer's own choice.
    lean: 1
    patterns: ['(?:choose|opt|elect|proceed) to', 'succeed in', 'see fit to', '(?:undertake|take on) the task of',
      'intervene to', 'be the (?:one|ones) to', 'be quick to']
    examples:
      - {text: The council chose to open the park., neutralize: The council opened the park.}
    counterexamples: [The council may choose to open the park.]

  - id: agency.wrapper.drift
    operator: agency
    reason: The words around the verb make the act look accidental or barely achieved.
    lean: -1
    patterns: ['(?:manage|happen|contrive) to', '(?:end|wind) up', 'find \w+sel(?:f|ves)', 'get around to', 'resort to']
    examples:
      - {text: The council managed to cut waste by a third., neutralize: The council cut waste by a third.}
    counterexamples: [The council did not manage to cut waste.]

  - id: agency.wrapper.decision
    operator: agency
    reason: A light verb and a noun say what one verb can.
    lean: 2
    patterns: ['(?:make|take|reach) (?:the|an?) (?:\w+ )?(?:decision|choice|call) to']
    replacement: decide to
    examples:
      - {text: The board made the decision to sell the ferry., neutralize: The board decided to sell the ferry.}

  - id: agency.wrapper.light-verb
    operator: agency
    reason: A light verb and a noun say what one verb can.
    lean: 1
    patterns:
      - '(?:carry out|conduct|undertake|perform|execute|effect|make) (?:the |an? )?(?P<noun>\w+) of'
      - '(?:give|grant|lend) (?:${wrapper.own} )?(?P<noun>approval|endorsement|support|backing|authorization) (?:to|for)'
    replacement: "{verb}"
    examples:
      - {text: The council gave its approval to the plan., neutralize: The council approved the plan.}
    counterexamples: [The council made a list of roads.]

  - id: agency.wrapper.light-speech
    operator: agency
    reason: A light verb and a noun say what one verb can.
    lean: 1
    patterns: ['(?:make|issue|give) (?:the|an?) (?P<noun>announcement|pledge|promise|recommendation|warning|declaration|admission|claim|suggestion)(?= (?:that|to) )']
    replacement: "{verb}"
    examples:
      - {text: The mayor made a promise to fix the road., neutralize: The mayor promised to fix the road.}

  - id: agency.wrapper.setting-off
    operator: agency
    reason: The verb casts the actor as the force behind events.
    lean: 1
    patterns: ['set in motion', '(?:initiate|embark on|embark upon)(?= (?:an?|the)\b)']
    replacement: begin
    examples:
      - {text: The council set in motion a review., neutralize: The council began a review.}

  - id: agency.wrapper.overseeing
    operator: agency
    reason: The verb gives the actor a part in the event without saying what it did.
    lean: 2
    patterns:
      - '(?:oversee|preside over|orchestrate|mastermind) (?:the|an?) (?:\w+ )?\w+(?:ion|ment|ure|al) of'
      - 'see to it that'
      - 'play an? (?:key|central|leading|pivotal|crucial|vital|decisive|instrumental) (?:role|part) in'
      - '(?:take on|assume|shoulder) the (?:challenge|task|responsibility|burden) (?:of|for)'
      - 'be (?:instrumental in|the driving force behind|at the forefront of)'
    replacement: keep
    examples:
      - {text: The director oversaw the closure of two schools., neutralize: same}

  - id: agency.wrapper.by-itself
    operator: agency
    reason: The verb lets the event happen with nobody doing it.
    lean: -1
    patterns: ['come to light', 'come about', 'find ${wrapper.own} way']
    replacement: keep
