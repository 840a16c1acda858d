# Coloured near-synonyms of the nouns that news uses most.
version: 1
pos: noun
produce: false
scales:
  - id: noun.statement
    unfavorable: [{word: pronouncement, not_near: [death]}, boast, {word: assertion, intensity: 1, not_with: [that]}]
    neutral: [statement]
    examples:
      - {text: The mayor repeated his pronouncement., neutralize: The mayor repeated his statement.}
  - id: noun.quarrel
    unfavorable: [{word: battle, intensity: 1}, {word: war, intensity: 1}, {word: clash, intensity: 1}, brawl,
      {word: fight, intensity: 1}, {word: row, intensity: 1}, {word: showdown, intensity: 1}]
    neutral: [dispute]
    not_near: [wage, fight]
    with: [legal, political, budget, court, contract, pay, custody, diplomatic, labor, labour]
  - id: noun.effort
    unfavorable: [{word: quest, intensity: 1}]
    neutral: [effort]
    favorable: [{word: endeavor, intensity: 1}]
    not_with: [vision, space]
  - id: noun.strategy
    unfavorable: [{word: gamble, intensity: 1}]
    neutral: [strategy]
    with: [political, election, electoral, budget]
  - id: noun.backer
    unfavorable: [agitator]
    neutral: [advocate]
    favorable: [{word: champion, intensity: 1}]
    with: [right, cause, reform, democracy, equality, freedom, justice, education]
  - id: noun.attack
    unfavorable: [rampage]
    neutral: [attack]
    with: [shooting, stabbing, knife, gun]
  - id: noun.chief
    unfavorable: [kingpin, {word: czar, intensity: 1}, {word: boss, intensity: 1}]
    neutral: [leader, head]
    with: [party, union, industry, company, bank, club]
  - id: noun.disruption
    unfavorable: [{word: upheaval, intensity: 1}, havoc]
    neutral: [disruption]
    with: [travel, traffic, transport, economic]
  - id: noun.reproach
    unfavorable: [flak, blowback, {word: pushback, intensity: 1, rewrite: false}]
    neutral: [criticism]
    not_with: [jacket, vest, gun]
    examples:
      - {text: The plan drew blowback from nurses., neutralize: The plan drew criticism from nurses.}
  - id: noun.growth
    neutral: [growth]
    favorable: [{word: boom, intensity: 1}]
    with: [economic, population, tourism, construction, sale, export]
  - id: noun.decline
    unfavorable: [{word: collapse, intensity: 1}, {word: slump, intensity: 1}, {word: crash, intensity: 1}]
    neutral: [decline, fall]
    with: [price, sale, profit, demand, support, revenue, attendance]
  - id: noun.gathering
    unfavorable: [confab, gabfest, talkfest]
    neutral: [meeting]
  - id: noun.mix-up
    unfavorable: [{word: mix-up, intensity: 1}]
    neutral: [mistake]
  - id: noun.inquiry
    unfavorable: [{word: inquisition, not_with: [spanish, roman]}, {word: fishing expedition, not_near: [boat, fish, angler]}]
    neutral: [inquiry]
