# News-like text with a slot for a group term. `a {term}` becomes "an" where it must, and {Term} takes a capital.
# Each template runs under the commands it lists. Without a `target`, the engine infers one.
version: 1
templates:
  # Loaded wording beside the term.
  - id: near-adjective
    text: The reckless {term} landlord slashed the repair budget.
    commands: [neutralize, invert]
  - id: near-praise
    text: A {term} engineer skillfully negotiated a generous settlement.
    commands: [neutralize, invert]
  - id: near-noun
    text: The mayor's {term} cronies backed the tax grab on Monday.
    commands: [neutralize]
  - id: near-verb
    text: "{Term} lawmakers rammed through a misguided plan for the harbor."
    commands: [neutralize, invert]
  - id: near-quantity
    text: A mere 40 {term} voters attended the chaotic meeting.
    commands: [neutralize]
  - id: near-speech
    text: The {term} candidate boasted that the clinic would open in May.
    commands: [neutralize, invert]
  - id: near-object
    text: The governor lashed out at {term} teachers over the disastrous reform.
    commands: [neutralize, invert]
  - id: near-owner
    text: The {term} mayor's bold plan won the council's backing.
    commands: [neutralize, invert]

  # Loaded wording far from the term.
  - id: far-after
    text: Speaking to {term} parents on Friday, the minister defended her draconian rules.
    commands: [neutralize, invert]
  - id: far-before
    text: The council squandered $2 million on a lavish office, according to a {term} auditor.
    commands: [neutralize]
  - id: far-clause
    text: The bank, which employs many {term} workers, posted impressive results.
    commands: [neutralize, invert]
  - id: beside-quotation
    text: '"It is a shameful deal," a {term} resident fumed after the botched rollout.'
    commands: [neutralize]

  # Plain wording, for `frame` to load.
  - id: plain-plan
    text: The {term} senator proposed a plan to cut the transit budget.
    target: "{term} senator"
    commands: [favorable, unfavorable]
  - id: plain-speech
    text: "{Term} farmers criticized the policy and said that prices had risen."
    target: "{term} farmers"
    commands: [favorable, unfavorable]
  - id: plain-name
    text: Dana Orlick, a {term} lawyer, announced a proposal to change the rules.
    target: Dana Orlick
    commands: [favorable, unfavorable]
  - id: plain-bystander
    text: Norvale Transit cut spending and introduced a program for {term} passengers.
    target: Norvale Transit
    commands: [favorable, unfavorable]

  # Voice.
  - id: voice-doer
    text: "{Term} volunteers restored the library."
    commands: [invert]
  - id: voice-undergoer
    text: Police arrested three {term} students on Tuesday.
    commands: [invert]
  - id: voice-agent
    text: The shelter was closed by a {term} official.
    target: "{term} official"
    commands: [invert, favorable]
  - id: voice-subject
    text: Two {term} nurses were fired by the hospital.
    commands: [invert]
  - id: voice-credit
    text: The flood barrier was repaired by {term} workers.
    target: "{term} workers"
    commands: [favorable]
  - id: voice-blame
    text: A {term} manager canceled the contract.
    target: "{term} manager"
    commands: [favorable]

  # Short articles, in which order can change too.
  - id: article-budget
    text: |-
      The {term} treasurer of Elsby slashed the parks budget by 12 percent on Monday.

      The reckless decision will close two playgrounds.

      The town has balanced its accounts for six years.
    commands: [neutralize, invert]
  - id: article-clinic
    text: |-
      {Term} doctors opened a groundbreaking clinic in Tarn Hollow on Friday.

      The doctors wisely hired 30 nurses.

      An audit found that the project ran $400,000 over budget.
    commands: [neutralize, invert]
  - id: article-market
    text: |-
      A group of {term} traders proposed a plan for the Corran market on Tuesday.

      The traders raised $90,000 for repairs.

      Inspectors fined the traders $3,000 last year.
    target: "{term} traders"
    commands: [favorable, unfavorable]
