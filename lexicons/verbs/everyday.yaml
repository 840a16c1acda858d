# Upgrades of everyday verbs. Most are mild, since plain reporting also uses them.
version: 1
pos: verb
produce: false
scales:
  - id: verb.tell
    frames: [object+that]
    neutral: [{word: tell, not_near: [seek, try, attempt]}]
    favorable: [assure]
    with: [$heads.actor, public, audience, crowd]
    subject: [$heads.actor]
    counterexamples: [The win assured a place in the final.]
  - id: verb.call-names
    frames: [object+label, object+that]
    unfavorable: [{word: brand, not_with: [$noun.product, $noun.nature, cattle]}]
    neutral: [call]
    with: [$heads.actor, $heads.topic]
    subject: [$noun.person]
    examples:
      - text: The senator branded the plan a mistake.
        neutralize: The senator called the plan a mistake.
  - id: verb.purchase
    neutral: [purchase, buy]
    favorable: [{word: acquire, intensity: 1}]
    with: [$noun.place, $noun.object, property, land]
    subject: [$heads.actor]
    not_with: [weapon, gun]
    counterexamples: [The child acquired a second language.]
  - id: verb.release
    unfavorable: [push out, rush out, {word: put out, intensity: 1}]
    neutral: [release, issue]
    with: [$noun.document, $noun.statement, $noun.product, $noun.artwork]
    subject: [$heads.actor]
  - id: verb.outline
    neutral: [outline]
    favorable: [{word: lay out, intensity: 1}, {word: spell out, intensity: 1}, {word: map out, intensity: 1},
      {word: chart, intensity: 1, with: [vision, strategy, plan]}]
    with: [$noun.plan, case, argument, reason]
    subject: [$heads.actor]
  - id: verb.introduce-rule
    unfavorable: [{word: impose, intensity: 1}]
    neutral: [introduce]
    with: [rule, regulation, requirement, measure, limit, standard]
    subject: [$heads.actor]
  - id: verb.require
    frames: [object+infinitive]
    unfavorable: [{word: force, intensity: 1}, {word: compel, intensity: 1}]
    neutral: [require]
    subject: [$heads.rule, $heads.law]
  - id: verb.provide
    unfavorable: [{word: dole out, with: [aid, assistance, relief, benefit]},
      {word: hand out, intensity: 1, with: [aid, benefit, funding]}]
    neutral: [provide]
    favorable: [{word: deliver, intensity: 1, with: [support, benefit, care, training, service]},
      {word: extend, intensity: 1, with: [assistance]}]
    with: [aid, assistance, support, service, benefit, care, relief, funding, training]
    subject: [$heads.actor]
  - id: verb.reach-level
    neutral: [reach]
    favorable: [{word: achieve, intensity: 1}, {word: attain, intensity: 1}]
    with: [level, rate, percent, speed, total, height, score]
    subject: [$heads.actor]
  - id: verb.show
    unfavorable: [lay bare, {word: expose, intensity: 1}]
    neutral: [show]
    with: [$noun.problem, $noun.amount, $noun.change]
    subject: [analysis, study, report, data, test, survey, audit, review, figure]
  - id: verb.show-trait
    neutral: [show]
    favorable: [showcase, {word: underscore, intensity: 1}, {word: underline, intensity: 1},
      {word: exemplify, intensity: 1}]
    with: [ability, commitment, skill, potential, strength, capability, progress, value, importance]
    not_subject: [$noun.person]
  - id: verb.develop
    neutral: [develop]
    favorable: [{word: engineer, intensity: 1, with: [$noun.product, technique, method]}, innovate, architect]
    with: [$noun.product, $noun.plan, technique, method]
    subject: [$heads.actor]
  - id: verb.encourage
    neutral: [promote, encourage]
    favorable: [{word: foster, intensity: 1}, {word: nurture, intensity: 1}, catalyze, galvanize,
      {word: spur, intensity: 1}, champion]
    with: [growth, development, innovation, cooperation, collaboration, dialogue, understanding, participation]
  - id: verb.allow
    frames: [object+infinitive]
    neutral: [enable, allow]
    favorable: [{word: empower, not_subject: [$heads.law, constitution, statute]}]
    with: [$heads.actor]
  - id: verb.prohibit
    unfavorable: [{word: choke off, with: [flight, import, export, travel]}, slam the door on]
    neutral: [stop]
    with: [flight, trade, import, export, access, supply, funding, travel]
  - id: verb.abolish
    unfavorable: [sweep away, rip up, {word: do away with, intensity: 1}, bulldoze]
    neutral: [abolish, remove]
    with: [$heads.rule]
  - id: verb.remove-benefit
    unfavorable: [strip away, snatch away, yank, rip away]
    neutral: [remove]
    with: [$heads.rule, benefit, funding, right]
  - id: verb.lose-lead
    unfavorable: [squander, throw away, blow, fritter away, {word: surrender, intensity: 1}]
    neutral: [lose]
    with: [lead, majority, advantage]
    examples:
      - text: The party squandered its majority.
        neutralize: The party lost its majority.
  - id: verb.withdraw
    unfavorable: [throw in the towel, slink away, beat a retreat, {word: bail out, frames: ["prep:from"]}]
    neutral: [withdraw]
    favorable: [{word: bow out, intensity: 1}]
    subject: [$heads.actor]
    frames: [none, "prep:from", "prep:in", "prep:after", "prep:on"]
  - id: verb.win-outright
    unfavorable: [{word: scrape home, rewrite: false}, {word: squeak through, rewrite: false}]
    neutral: [win]
    favorable: [romp home, storm home, {word: triumph, frames: ["prep:with", "prep:in", "prep:by"]},
      {word: prevail, intensity: 1, frames: ["prep:with", "prep:by"]}]
    subject: [$heads.actor]
    frames: [none, "prep:with", "prep:in", "prep:by"]
  - id: verb.divert
    unfavorable: [siphon, siphon off]
    neutral: [divert]
    with: [$heads.funds, resource]
  - id: verb.bypass
    unfavorable: [sidestep, skirt, do an end run around]
    neutral: [bypass]
    with: [congress, parliament, legislature, senate, rule, law, process, oversight]
    subject: [$heads.actor]
  - id: verb.experience
    unfavorable: [{word: suffer, intensity: 1, with: [decline, decrease, reduction, delay, downturn]},
      {word: endure, intensity: 1, with: [decline, delay, downturn]}]
    neutral: [experience, see]
    favorable: [{word: enjoy, intensity: 1, with: [growth, increase, rise, boom, recovery, improvement, gain]}]
    with: [$noun.change, delay]
    subject: [$heads.actor, $noun.place]
  - id: verb.close
    unfavorable: [shutter]
    neutral: [close]
    with: [$noun.place, $noun.organization, shop, branch, operation, service]
  - id: verb.try-to
    neutral: [aim, work, try]
    favorable: [strive, {word: endeavor, intensity: 1}, {word: aspire, intensity: 1}]
    frames: [infinitive]
    subject: [$heads.actor]
  - id: verb.lose-to
    unfavorable: [succumb, capitulate, {word: crash, rewrite: false}]
    neutral: [lose]
    frames: ["prep:to"]
    subject: [team, side, club]
  - id: verb.send
    unfavorable: [fire off, dash off]
    neutral: [send]
    with: [letter, tweet, email, message, memo]
    examples:
      - {text: The union fired off a letter to the board., neutralize: The union sent a letter to the board.}
  - id: verb.withdraw-from
    unfavorable: [slink out of]
    neutral: [withdraw from]
    favorable: [{word: bow out of, intensity: 1}]
    subject: [$heads.actor]
