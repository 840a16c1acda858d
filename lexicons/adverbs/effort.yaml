# Adverbs of skill, care, resolve and pace.
version: 1
pos: adverb
produce: false
scales:
  - id: adv.skill
    unfavorable: [{word: clumsily, produce: true, fits: [handle, manage, negotiate, navigate, sidestep]},
      {word: awkwardly, not_with: [$verb.needs-manner, fall, land]}, ineptly, {word: incompetently, intensity: 3},
      amateurishly, crudely, shoddily, inexpertly, haplessly, ham-fistedly, ineffectually, inelegantly, obtusely,
      blunderingly, ponderously]
    favorable: [{word: skillfully, produce: true, fits: [handle, manage, negotiate, navigate, sidestep]}, ably, deftly,
      capably, expertly, adeptly, adroitly, competently, {word: masterfully, intensity: 3},
      {word: brilliantly, intensity: 3}, {word: superbly, intensity: 3}, {word: flawlessly, intensity: 3},
      {word: impeccably, intensity: 3}, nimbly, artfully, proficiently, seamlessly, effortlessly,
      {word: smoothly, intensity: 1, not_with: [$verb.needs-manner, go, run, proceed, flow, pass]}, skilfully,
      dexterously, masterly, {word: professionally, intensity: 1, with: [handle, manage, respond, conduct]},
      {word: precisely, intensity: 1, with: [identify, calculate, document, execute, craft]}, unerringly,
      {word: accurately, intensity: 1, with: [note, point, observe, describe]}, cannily, faultlessly, immaculately,
      consummately, dazzlingly]
    not_with: [$verb.needs-manner]
    examples:
      - text: The envoy skillfully negotiated the treaty.
        neutralize: The envoy negotiated the treaty.
        invert: The envoy clumsily negotiated the treaty.
    counterexamples: [The winger landed awkwardly.]

  - id: adv.invention
    unfavorable: [unimaginatively, formulaically, slavishly]
    favorable: [ingeniously, cleverly, creatively, imaginatively, inventively, innovatively, resourcefully,
      enterprisingly]
    not_with: [$verb.needs-manner]

  - id: adv.diligence
    unfavorable: [{word: laboriously, produce: true, fits: [compile, document, assemble, record, collect]}, obsessively,
      tediously, ploddingly, pedantically, fussily]
    favorable: [{word: painstakingly, produce: true, fits: [compile, document, assemble, record, collect]}, diligently,
      meticulously, assiduously, industriously, studiously, tirelessly, rigorously, methodically, attentively,
      vigilantly, faithfully, devotedly, {word: thoroughly, intensity: 1, modifies: [verb]},
      {word: comprehensively, intensity: 1, rewrite: false}, {word: exhaustively, intensity: 1}, intently, untiringly,
      ceaselessly,
      with care, with great care, with diligence, with precision, with dedication, with great skill,
      {word: intensively, intensity: 1}]
    not_with: [$verb.needs-manner]
    examples:
      - {text: Auditors diligently reviewed the accounts., neutralize: Auditors reviewed the accounts.}

  - id: adv.care
    unfavorable: [haphazardly, sloppily, perfunctorily, superficially, cursorily, chaotically, messily, half-heartedly,
      halfheartedly, lazily]
    favorable: [{word: carefully, not_with: [$verb.needs-manner, listen, look, consider, choose, chosen]}, lovingly,
      {word: neatly, intensity: 1}, {word: nicely, intensity: 1}, {word: delicately, intensity: 1}]
    not_with: [$verb.needs-manner]
    examples:
      - {text: The clerk carefully filed the forms., invert: The clerk filed the forms.}
    counterexamples: [The envoy must carefully weigh the offer.]

  - id: adv.resolve
    unfavorable: [{word: stubbornly, produce: true, fits: [refuse, reject, oppose, resist, defend, maintain,
      insist, support, back, stand, hold]}, obstinately, rigidly, inflexibly, dogmatically, obdurately, intransigently,
      defiantly, adamantly, {word: fanatically, intensity: 3}, {word: relentlessly, intensity: 1}, mulishly, implacably,
      insistently, militantly, unyieldingly, incorrigibly]
    favorable: [{word: steadfastly, produce: true, fits: [refuse, reject, oppose, resist, defend, maintain, deny,
      insist, support, back, stand, hold]}, resolutely, determinedly, tenaciously, unwaveringly, unflinchingly,
      doggedly, staunchly, stoutly, loyally, resiliently, {word: purposefully, intensity: 1},
      {word: firmly, intensity: 1, not_with: [$verb.needs-manner, attach, fix, fasten, hold, grip, press, shut, close, plant,
      anchor, secure, tie, root, lodge, bolt, be, remain, stay]},
      {word: patiently, intensity: 1}, {word: persistently, intensity: 1, modifies: [verb]}, {word: consistently,
      intensity: 1, with: [$verb.support, $verb.give, work, demonstrate, show, deliver, perform, maintain], rewrite: false},
      unswervingly, unfailingly, unfalteringly, unceasingly, indefatigably,
      {word: steadily, intensity: 1, with: [work, build]},
      {word: strongly, intensity: 1, with: [$verb.support, $verb.speech, $verb.wish, believe, commit, recommend, advocate]},
      {word: unequivocally, intensity: 1}, undauntedly, {word: strenuously, intensity: 1, with: [work, campaign]},
      manfully, {word: sturdily, with: [defend]}, with renewed vigor, with unwavering resolve, unrelentingly,
      unshakably]
    not_with: [$verb.needs-manner]
    examples:
      - text: The union stubbornly rejected the offer.
        neutralize: The union rejected the offer.
        invert: The union steadfastly rejected the offer.
    counterexamples: [The bolt was firmly attached to the frame.]

  - id: adv.courage
    unfavorable: [{word: rashly, produce: true, fits: [decide, pledge, promise, vow, declare, predict, commit, propose]},
      {word: recklessly, not_with: [$verb.needs-manner, $verb.harm, drive, cause, discharge]},
      {word: brazenly, produce: true, fits: [defend, defy, challenge, claim]}, brashly, impulsively, impetuously,
      audaciously, provocatively, quixotically, foolhardily]
    favorable: [{word: boldly, produce: true, fits: [decide, pledge, promise, vow, declare, predict, commit, propose]},
      bravely, courageously, {word: valiantly, intensity: 3}, {word: heroically, intensity: 3},
      {word: fearlessly, intensity: 3}, gallantly, daringly, intrepidly, pluckily, gamely, ambitiously]
    not_with: [$verb.needs-manner]
    counterexamples: [He was accused of driving recklessly.]

  - id: adv.caution
    unfavorable: [{word: timidly, produce: true, fits: [suggest, propose, respond]}, meekly, feebly,
      {word: spinelessly, intensity: 3}, {word: cravenly, intensity: 3}, fearfully, indecisively,
      {word: hesitantly, intensity: 1}, {word: nervously, intensity: 1}, {word: passively, intensity: 1, rewrite: false}]
    favorable: [{word: cautiously, intensity: 1, modifies: [verb], produce: true, fits: [suggest, propose, respond], not_with: [welcome, support, back, endorse]},
      circumspectly, {word: discreetly, intensity: 1}]
    not_with: [$verb.needs-manner]

  - id: adv.pace
    unfavorable: [{word: hastily, produce: true, fits: [approve, pass, adopt, arrange, organize, draft, issue, release,
      announce, respond, withdraw, reverse, sign, convene, cancel, reject, dismiss, implement, introduce, ground, close,
      order, blame]}, hurriedly, {word: precipitously, not_with: [$verb.needs-manner, $verb.change]},
      {word: abruptly, intensity: 1},
      {word: prematurely, intensity: 1, not_with: [$verb.needs-manner, bear, born, die, age], rewrite: false},
      frantically, feverishly,
      {word: desperately, intensity: 1, modifies: [verb], not_with: [$verb.needs-manner, need]}, impatiently,
      {word: suddenly, intensity: 1, with: [$verb.decide, $verb.speech]},
      {word: unilaterally, intensity: 1, rewrite: false}, in haste, in a panic]
    favorable: [{word: swiftly, produce: true, fits: [approve, pass, adopt, arrange, organize, draft, issue, release,
      announce, respond, withdraw, reverse, sign, convene, cancel, reject, dismiss, implement, introduce, ground, close,
      order, blame]}, promptly, {word: decisively, not_with: [$verb.needs-manner, $verb.win, lose, vote]}, proactively,
      expeditiously, speedily, briskly, {word: quickly, intensity: 1, with: [$verb.decide, $verb.speech, $verb.oppose,
      $verb.support, move, address, identify]},
      {word: rapidly, intensity: 1, with: [respond, mobilize, act, address, deploy]},
      {word: immediately, intensity: 1, with: [welcome, praise]}, without hesitation, with alacrity,
      {word: urgently, intensity: 1, with: [call, work, seek, appeal]}]
    not_with: [$verb.needs-manner]
    counterexamples: [The baby was born prematurely.]

  - id: adv.delay
    unfavorable: [belatedly, tardily, sluggishly, at long last, {word: finally, intensity: 1, modifies: [verb]},
      {word: eventually, intensity: 1, modifies: [verb], with: [$verb.decide, $verb.speech, $verb.win, lead, release,
      respond, apologize, resign, act]}, {word: ultimately, intensity: 1, modifies: [verb], with: [$verb.decide,
      $verb.speech, $verb.win, lead, release, respond, apologize, resign, act]}, only now, only belatedly,
      after much delay, after much dithering]

  - id: adv.vigor
    unfavorable: [{word: aggressively, intensity: 1, not_with: [$verb.needs-manner, drive, spread, grow], produce: true,
      fits: [defend, pursue, push, campaign, promote, lobby, enforce, oppose]}, heavy-handedly, overzealously,
      zealously, high-handedly, domineeringly]
    favorable: [{word: vigorously, produce: true, fits: [defend, pursue, push, campaign, promote, lobby, enforce, oppose]},
      energetically, robustly, assertively, {word: dynamically, intensity: 1, with: [lead, manage, campaign]},
      {word: actively, intensity: 1, modifies: [verb], not_with: [$verb.needs-manner, trade, erupt, bleed, manage]},
      {word: prominently, intensity: 1, with: [showcase, feature, display, highlight]}, {word: effectively,
      intensity: 1, with: [$verb.speech, $verb.examine, address, demonstrate, communicate, manage, handle, coordinate,
      highlight, showcase, lead, convey, tackle, use, promote, serve, engage, respond, reduce, contain, mobilize]},
      {word: extensively, intensity: 1, with: [$verb.examine, work, consult]},
      {word: closely, intensity: 1, with: [$verb.examine, work, collaborate, cooperate], not_with: [watch, guard, work, follow, watch, resemble, link, relate]},
      {word: collaboratively, intensity: 1}, {word: systematically, intensity: 1, with: [$verb.examine]},
      {word: hard, intensity: 1, with: [work]}]
    not_with: [$verb.needs-manner]

  # Only where the verb already says that the attempt worked.
  - id: adv.success
    favorable: [successfully]
    intensity: 1
    not_with: [$verb.oppose, appeal, argue, defend, lobby, campaign, petition, apply, bid, run, seek, try, attempt,
      push, claim, ask, urge, request, press, prosecute, plead, stand, compete, advocate, propose, move, nominate,
      treat, test, target, audition, negotiate, use, operate, work, end, go]
    counterexamples: [She successfully appealed the fine.]
