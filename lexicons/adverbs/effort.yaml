# Adverbs of skill, care, resolve and pace.
version: 1
pos: adverb
scales:
  - id: adv.skill
    unfavorable: [clumsily, {word: awkwardly, not_with: [$verb.needs-manner, fall, land]}, ineptly,
      {word: incompetently, intensity: 3}, amateurishly, crudely, shoddily, inexpertly, haplessly, ham-fistedly,
      ineffectually, inelegantly, obtusely, blunderingly, ponderously]
    favorable: [skillfully, ably, deftly, capably, expertly, adeptly, adroitly, competently,
      {word: masterfully, intensity: 3}, {word: brilliantly, intensity: 3}, {word: superbly, intensity: 3},
      {word: flawlessly, intensity: 3}, {word: impeccably, intensity: 3}, nimbly, artfully, proficiently, seamlessly,
      effortlessly, {word: smoothly, intensity: 1, not_with: [$verb.needs-manner, go, run, proceed, flow, pass]},
      skilfully, dexterously, masterly, {word: professionally, intensity: 1, with: [handle, manage, respond, conduct]},
      {word: precisely, intensity: 1, with: [identify, calculate, document, execute, craft]}, unerringly,
      {word: accurately, intensity: 1, with: [note, point, observe, describe]}]
    not_with: [$verb.needs-manner]
    fits: [$verb.deliberate]
    examples:
      - text: The envoy skillfully negotiated the treaty.
        neutralize: The envoy negotiated the treaty.
        invert: The envoy clumsily negotiated the treaty.
    counterexamples: [The winger landed awkwardly.]

  - id: adv.invention
    unfavorable: [unimaginatively, formulaically, slavishly]
    favorable: [
      ingeniously, cleverly, creatively, imaginatively, inventively, innovatively, resourcefully, enterprisingly
    ]
    not_with: [$verb.needs-manner]
    fits: [$verb.deliberate]

  - id: adv.diligence
    unfavorable: [obsessively, laboriously, tediously, ploddingly, pedantically, fussily]
    favorable: [
      diligently, meticulously, painstakingly, assiduously, industriously, studiously, tirelessly, rigorously,
      methodically, attentively, vigilantly, faithfully, devotedly,
      {word: thoroughly, intensity: 1, modifies: [verb]}, {word: comprehensively, intensity: 1},
      {word: exhaustively, intensity: 1}
    ]
    not_with: [$verb.needs-manner]
    fits: [$verb.deliberate]
    examples:
      - text: Auditors diligently reviewed the accounts.
        neutralize: Auditors reviewed the accounts.

  - id: adv.care
    unfavorable: [
      haphazardly, sloppily, perfunctorily, superficially, cursorily, chaotically, messily, half-heartedly,
      halfheartedly, lazily
    ]
    favorable: [
      {word: carefully, not_with: [$verb.needs-manner, listen, look, consider, choose, chosen]}, lovingly,
      {word: neatly, intensity: 1}
    ]
    not_with: [$verb.needs-manner]
    fits: [$verb.deliberate]

  - id: adv.resolve
    unfavorable: [stubbornly, obstinately, rigidly, inflexibly, dogmatically, obdurately, intransigently, defiantly,
      adamantly, {word: fanatically, intensity: 3, produce: false}, {word: relentlessly, intensity: 1}, mulishly,
      implacably, insistently, militantly, unyieldingly, incorrigibly]
    favorable: [steadfastly, resolutely, determinedly, tenaciously, unwaveringly, unflinchingly, doggedly, staunchly,
      stoutly, loyally, resiliently, {word: purposefully, intensity: 1},
      {word: firmly, intensity: 1, with: [$verb.speech, $verb.oppose, $verb.support, believe, commit]},
      {word: patiently, intensity: 1}, {word: persistently, intensity: 1, modifies: [verb]},
      {word: consistently, intensity: 1, with: [$verb.support, $verb.give, work, demonstrate, show]}, unswervingly,
      unfailingly, unfalteringly, unceasingly, indefatigably, {word: steadily, intensity: 1, with: [work, build]},
      {word: strongly, intensity: 1, with: [$verb.support, $verb.speech, believe, commit]},
      {word: unequivocally, intensity: 1}, undauntedly, {word: strenuously, intensity: 1, with: [work, campaign]},
      manfully, {word: sturdily, with: [defend]}]
    not_with: [$verb.needs-manner]
    fits: [$verb.deliberate]
    examples:
      - text: The union stubbornly rejected the offer.
        neutralize: The union rejected the offer.
        invert: The union steadfastly rejected the offer.
    counterexamples: [The bolt was firmly attached to the frame.]

  - id: adv.courage
    unfavorable: [
      rashly, {word: recklessly, not_with: [$verb.needs-manner, $verb.harm, drive, cause, discharge]},
      brazenly, brashly, impulsively, impetuously, audaciously, provocatively, quixotically, foolhardily
    ]
    favorable: [
      boldly, bravely, courageously, {word: valiantly, intensity: 3}, {word: heroically, intensity: 3},
      {word: fearlessly, intensity: 3}, gallantly, daringly, intrepidly, pluckily, gamely, ambitiously
    ]
    not_with: [$verb.needs-manner]
    fits: [$verb.deliberate]
    counterexamples: [He was accused of driving recklessly.]

  - id: adv.caution
    unfavorable: [
      timidly, meekly, feebly, {word: spinelessly, intensity: 3, produce: false},
      {word: cravenly, intensity: 3, produce: false}, fearfully, indecisively, {word: hesitantly, intensity: 1},
      {word: nervously, intensity: 1}, {word: passively, intensity: 1}
    ]
    favorable: [{word: cautiously, intensity: 1, modifies: [verb]}, circumspectly, {word: discreetly, intensity: 1}]
    not_with: [$verb.needs-manner]
    fits: [$verb.deliberate]

  - id: adv.pace
    unfavorable: [hastily, hurriedly, {word: precipitously, not_with: [$verb.needs-manner, $verb.change]},
      {word: abruptly, intensity: 1},
      {word: prematurely, intensity: 1, not_with: [$verb.needs-manner, bear, born, die, age]}, frantically, feverishly,
      {word: desperately, intensity: 1, modifies: [verb], not_with: [$verb.needs-manner, need]}, impatiently,
      {word: suddenly, intensity: 1, with: [$verb.decide, $verb.speech]},
      {word: unilaterally, intensity: 1, with: [decide, announce]}, in haste, in a panic]
    favorable: [promptly, swiftly, {word: decisively, not_with: [$verb.needs-manner, $verb.win, lose, vote]},
      proactively, expeditiously, speedily, briskly,
      {word: quickly, intensity: 1, not_with: [$verb.needs-manner, $verb.change, $verb.move, spread]},
      {word: rapidly, intensity: 1, with: [respond, mobilize, act, address, deploy]},
      {word: immediately, intensity: 1, with: [welcome, praise]}, without hesitation, with alacrity,
      {word: urgently, intensity: 1, with: [call, work, seek, appeal]}]
    not_with: [$verb.needs-manner]
    fits: [$verb.deliberate]
    counterexamples: [The baby was born prematurely.]

  - id: adv.delay
    unfavorable: [belatedly, tardily, sluggishly, at long last, {word: finally, intensity: 1, modifies: [verb]},
      {word: eventually, intensity: 1, modifies: [verb]}, {word: ultimately, intensity: 1, modifies: [verb]}, only now,
      only belatedly]

  - id: adv.vigor
    unfavorable: [
      {word: aggressively, intensity: 1, not_with: [$verb.needs-manner, drive, spread, grow]}, heavy-handedly,
      overzealously, zealously, high-handedly, domineeringly
    ]
    favorable: [vigorously, energetically, robustly, assertively,
      {word: dynamically, intensity: 1, with: [lead, manage, campaign]}, {word: actively, intensity: 1,
      modifies: [verb], not_with: [$verb.needs-manner, trade, erupt, bleed, manage]},
      {word: prominently, intensity: 1, with: [showcase, feature, display, highlight]}, {word: effectively,
      intensity: 1, with: [$verb.speech, $verb.examine, address, demonstrate, communicate, manage, handle, coordinate,
      highlight, showcase, lead, convey, tackle, use, promote, serve]},
      {word: extensively, intensity: 1, with: [$verb.examine, work, consult]},
      {word: closely, intensity: 1, with: [$verb.examine, work, collaborate, cooperate]},
      {word: collaboratively, intensity: 1}, {word: systematically, intensity: 1, with: [$verb.examine]},
      {word: hard, intensity: 1, with: [work]}]
    not_with: [$verb.needs-manner]
    fits: [$verb.deliberate]

  # Only where the verb already says that the attempt worked.
  - id: adv.success
    favorable: [successfully]
    intensity: 1
    with: [complete, finish, launch, land, rescue, secure, win, achieve, reach, raise, build, develop, create,
      establish, identify, locate, recover, restore, resolve, contain, extinguish, evacuate, deliver, implement,
      install, obtain, acquire, prevent, avert, arrest, apprehend, capture, host, organize, conclude, pass, reduce,
      increase, expand, open, introduce, remove, stop, thwart, foil, gain, retain, overcome, produce, discover,
      $verb.create, $verb.win, conduct, perform, test, demonstrate, hold, manage, navigate, negotiate, lead, coordinate,
      address, integrate, transition, carry, execute, deploy, treat, rebuild, attract, bring, find, confirm, detect,
      isolate, map, track, convert, transform, dock, return, save, cut, boost, improve, enter, reopen, repair, replace,
      transfer, collect, gather, sign, close, finalize, adopt, enact, elect, $verb.give, $verb.examine]
    counterexamples: [She successfully appealed the fine.]
