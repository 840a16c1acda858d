# Adverbs that judge how something was said.
version: 1
pos: adverb
produce: false
scales:
  - id: adv.eloquence
    unfavorable: [{word: glibly, produce: true, fits: [describe, explain, argue]}, unconvincingly, lamely,
      simplistically, implausibly, incoherently, confusingly, ramblingly, disingenuously, speciously,
      {word: weakly, intensity: 1, with: [$verb.speech, defend]}]
    favorable: [{word: eloquently, produce: true, fits: [describe, explain, argue]}, persuasively, cogently, lucidly,
      articulately, compellingly, {word: convincingly, not_with: [$verb.needs-manner, $verb.win, lose]}, succinctly,
      concisely, incisively, authoritatively, knowledgeably, {word: powerfully, intensity: 1}, memorably, movingly,
      poignantly, stirringly, wittily, {word: vividly, intensity: 1, not_with: [$verb.needs-manner, remember, recall]}]
    not_with: [$verb.needs-manner]
    examples:
      - text: The dean eloquently explained the merger.
        neutralize: The dean explained the merger.
        invert: The dean glibly explained the merger.
    counterexamples: [The visitors won convincingly.]

  - id: adv.candor
    unfavorable: [{word: bluntly, produce: true, fits: [say, state, tell, describe, acknowledge, admit]}, tactlessly,
      brusquely, curtly, tersely, indiscreetly, undiplomatically, baldly, pointedly, {word: flatly, intensity: 1}]
    favorable: [{word: candidly, produce: true, fits: [say, state, tell, describe, acknowledge, admit]},
      {word: frankly, modifies: [verb]}, forthrightly, {word: transparently, modifies: [verb]}, straightforwardly,
      {word: honestly, intensity: 1, modifies: [verb], not_with: [$verb.needs-manner, believe]}, {word: openly,
      intensity: 1, with: [$verb.speech, $verb.oppose, $verb.support, discuss, share, address], rewrite: false},
      {word: sincerely, intensity: 1}, earnestly,
      {word: clearly, intensity: 1, with: [$verb.speech, demonstrate, show, articulate, lay, set, establish, identify,
      illustrate, define, communicate, signal, reflect]},
      {word: plainly, intensity: 1, with: [$verb.speech]}, {word: unambiguously, intensity: 1},
      {word: unreservedly, intensity: 1}, {word: profusely, with: [apologize, thank]},
      {word: gravely, intensity: 1, with: [$verb.speech]}, {word: squarely, intensity: 1, with: [address, blame, confront]},
      {word: categorically, intensity: 1, with: [deny, reject]}]
    not_with: [$verb.needs-manner]
    counterexamples: [She was the first openly gay mayor of the town.]

  - id: adv.evasion
    unfavorable: [evasively, cagily, coyly, cryptically,
      {word: vaguely, intensity: 1, modifies: [verb], not_with: [remember, recall, resemble]},
      {word: defensively, with: [$verb.speech, react]}, sheepishly, obliquely, tepidly, noncommittally,
      {word: ambiguously, intensity: 1, modifies: [verb]}, limply]
    not_with: [$verb.needs-manner]

  - id: adv.fervor
    unfavorable: [{word: stridently, produce: true, fits: [argue, defend, oppose, advocate, call]}, shrilly,
      vociferously, {word: hysterically, intensity: 3}, breathlessly, melodramatically,
      {word: theatrically, not_with: [$verb.needs-manner, release]}, bombastically, belligerently, combatively,
      {word: noisily, intensity: 1},
      {word: loudly, intensity: 1, with: [complain, proclaim, boast, demand, insist, tout]},
      {word: vehemently, intensity: 1}]
    favorable: [{word: passionately, produce: true, fits: [argue, defend, oppose, advocate, call]}, fervently, ardently,
      spiritedly, {word: emphatically, intensity: 1},
      {word: forcefully, intensity: 1, with: [$verb.speech, defend, advocate]}]
    not_with: [$verb.needs-manner]

  - id: adv.pride
    unfavorable: [{word: smugly, produce: true, fits: [predict, declare, say, announce, tell, describe]}, arrogantly,
      boastfully, presumptuously, pompously, haughtily, grandly, grandiosely, self-righteously, sanctimoniously,
      piously, loftily, conceitedly, cockily, hubristically, ostentatiously, gloatingly, self-importantly, immodestly,
      with great fanfare, with much fanfare]
    favorable: [{word: confidently, produce: true, fits: [predict, declare, say, announce, tell, describe]}, proudly,
      triumphantly, humbly, {word: modestly, with: [$verb.speech, accept, credit]},
      {word: optimistically, intensity: 1}]
    not_with: [$verb.needs-manner]
    examples:
      - text: The minister proudly announced the opening.
        neutralize: The minister announced the opening.
        invert: The minister smugly announced the opening.
    counterexamples: [Prices rose modestly in May.]

  - id: adv.courtesy
    unfavorable: [rudely, dismissively, condescendingly, patronizingly, contemptuously, scornfully, disdainfully,
      derisively, mockingly, sneeringly, snidely, insolently, disrespectfully, churlishly, ungraciously, insensitively,
      {word: disparagingly, not_with: [$verb.needs-manner, speak, refer]}, {word: sarcastically, rewrite: false},
      unkindly, inconsiderately, peremptorily, officiously, imperiously, {word: sternly, intensity: 1},
      {word: coolly, intensity: 1, with: [$verb.speech, $verb.oppose]}, {word: stiffly, with: [$verb.speech]}, crossly,
      threateningly, irreverently, impudently, crassly, frostily, gruffly, tartly, snappishly, sourly, ungratefully,
      sweepingly]
    favorable: [politely, respectfully, graciously, courteously, tactfully,
      {word: diplomatically, with: [$verb.speech, decline, avoid]}, cordially, gracefully,
      {word: with dignity, rewrite: false}, {word: gently, intensity: 1, with: [$verb.speech, remind]}, hospitably,
      {word: civilly, intensity: 1, with: [$verb.speech, discuss]},
      {word: amicably, intensity: 1, with: [$verb.speech, discuss]}]
    not_with: [$verb.needs-manner]

  - id: adv.composure
    unfavorable: [petulantly, peevishly, testily, irritably, sullenly, sulkily, huffily, indignantly,
      {word: angrily, intensity: 1}, {word: furiously, intensity: 1}, {word: bitterly, intensity: 1, modifies: [verb]},
      {word: heatedly, intensity: 1}]
    favorable: [calmly, soberly, stoically, serenely, level-headedly, reassuringly,
      {word: solemnly, intensity: 1, not_with: [$verb.needs-manner, swear]}, good-naturedly]
    not_with: [$verb.needs-manner]

  - id: adv.levity
    unfavorable: [flippantly, blithely, breezily, airily, nonchalantly, offhandedly, {word: casually, intensity: 1},
      gleefully]
    favorable: [cheerfully, jovially, genially, amiably, charmingly]
    not_with: [$verb.needs-manner]

  - id: adv.censure
    unfavorable: [harshly, scathingly, {word: savagely, intensity: 3}, {word: viciously, intensity: 3}, caustically,
      acidly, witheringly, {word: venomously, intensity: 3}, sharply, fiercely, roundly, {word: heavily, intensity: 1},
      {word: severely, intensity: 1}, {word: strongly, intensity: 1}]
    with: [criticize, condemn, denounce, rebuke, reprimand, attack, oppose, reject, question, mock, dismiss, berate,
      warn, accuse, object, protest, dispute, deny, challenge]
    counterexamples: [The road turns sharply near the bridge.]
