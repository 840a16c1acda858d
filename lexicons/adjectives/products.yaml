# Judgments of products, works and places.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.novelty
    unfavorable: [{word: gimmicky, produce: true, fits: [feature, device, design, product, app, idea]}, faddish,
      newfangled, {word: unproven, intensity: 1, rewrite: false}, {word: untested, intensity: 1, rewrite: false},
      {word: untried, intensity: 1, rewrite: false}]
    favorable: [{word: innovative, produce: true, fits: [feature, device, design, product, app, idea]},
      {word: groundbreaking, not_with: [ceremony]}, {word: ground-breaking, not_with: [ceremony]},
      {word: pioneering, intensity: 1}, trailblazing, {word: revolutionary, with: [$noun.product, idea, design,
      technology, approach, treatment, concept, method, technique, discovery]}, inventive, ingenious, imaginative,
      pathbreaking, {word: novel, intensity: 1, with: [approach, method, idea, technique, solution, concept, design,
      $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: fresh, intensity: 1, with: [approach, perspective, vision, thinking]}, {word: unique, intensity: 1,
      with: [opportunity, approach, insight, perspective, design, experience, contribution, vision, $noun.plan,
      $noun.effort, $noun.action, $noun.result]}, {word: original, intensity: 1, with: [thinker]}, {word: breakthrough,
      with: [$noun.product, discovery, study, research, finding, treatment, agreement, deal, achievement]},
      path-breaking, {word: next-generation, intensity: 1, rewrite: false}]
    examples:
      - text: The firm sells an innovative device.
        neutralize: The firm sells a device.
        invert: The firm sells a gimmicky device.
    counterexamples: [The mayor attended the groundbreaking ceremony.]

  - id: adj.sophistication
    unfavorable: [{word: overcomplicated, produce: true, fits: [system, design]}, overengineered, convoluted, fiddly,
      labyrinthine]
    favorable: [{word: sophisticated, intensity: 1, produce: true, fits: [system, design], not_with: [radar, weapon, attack]}, cutting-edge,
      state-of-the-art, leading-edge, bleeding-edge, futuristic, ultramodern, space-age,
      {word: advanced, intensity: 1, with: [$noun.product, technique, method, facility, capability]},
      {word: modern, intensity: 1, with: [facility, amenity]}, {word: high-tech, intensity: 1, rewrite: false}, top-of-the-line,
      feature-rich, {word: polished, with: [performance, display, speech, presentation, product]},
      {word: refined, intensity: 1, with: [approach, design]},
      {word: streamlined, intensity: 1, with: [process, approach, system]}]

  - id: adj.age
    unfavorable: [{word: aging, with: [$noun.product, $noun.object, format, system, technology, infrastructure, fleet,
      equipment, facility, plant, stadium, network], produce: true, fits: [format, system, technology]}, {word: outdated,
      rewrite: false},
      {word: dated, with: [design, look, technology, system, decor, interface, style, equipment]},
      {word: creaking, not_with: [door, floor]}, {word: creaky, not_with: [door, floor]},
      {word: obsolete, rewrite: false, intensity: 1}, {word: old-fashioned, intensity: 1}, superannuated, clapped-out,
      moribund, {word: ageing, with: [$noun.product, $noun.object, format, infrastructure, fleet, facility, plant,
      stadium, network]}, {word: out-of-date, intensity: 1, rewrite: false}, {word: fading, with: [star, brand, career]}]
    favorable: [{word: well-established, intensity: 1, produce: true, fits: [format, system, technology]},
      battle-tested, trusty,
      {word: proven, intensity: 1, with: [record, leader, leadership, method, approach, technology, expertise]},
      {word: established, intensity: 1, with: [expert, leader, authority]}]
    counterexamples: [The box held a dated letter.]

  - id: adj.usability
    unfavorable: [clunky, {word: buggy, with: [$noun.product, code, release]}, glitchy, {word: awkward, intensity: 1},
      {word: unreliable, rewrite: false}, temperamental, finicky, janky, kludgy]
    favorable: [handy, user-friendly, intuitive, {word: convenient, intensity: 1}, nifty,
      {word: versatile, intensity: 1}, easy-to-use]

  - id: adj.style
    unfavorable: [{word: flashy, produce: true, fits: [hotel, car, design, office, building, restaurant, phone, website]},
      gaudy, garish, tacky, showy, ostentatious, glitzy, kitschy]
    favorable: [{word: stylish, produce: true, fits: [hotel, car, design, office, building, restaurant, phone, website]},
      elegant, sleek, chic, tasteful, classy, glamorous, snazzy]
    examples:
      - {text: They opened a stylish hotel., neutralize: They opened a hotel., invert: They opened a flashy hotel.}

  - id: adj.beauty
    unfavorable: [drab, {word: ugly, not_with: [$noun.person, head]}, unsightly, {word: hideous, intensity: 3}, unattractive,
      dreary, soulless, charmless]
    favorable: [{word: beautiful, not_with: [$noun.person]}, {word: gorgeous, intensity: 3, not_with: [$noun.person]},
      lovely, {word: exquisite, intensity: 3},
      {word: handsome, not_with: [profit, sum, reward, salary, return, $noun.person]}, graceful,
      {word: attractive, intensity: 1, not_with: [force, $noun.person]},
      {word: delicate, with: [flower, petal, design, detail, flavor, pattern, bloom, $noun.nature]}, delectable,
      {word: delicious, intensity: 1}, {word: heavenly, with: [voice, view]}, {word: radiant, with: [smile, bride]},
      {word: pretty, intensity: 1, with: [village, town, garden, flower]}, cute, resplendent, dainty,
      {word: lush, intensity: 1}, verdant, serene, tranquil, {word: spacious, intensity: 1}, gleaming,
      {word: shiny, with: [$noun.product, $noun.place]}, {word: imposing, with: [$noun.place, figure]}, stately,
      {word: inviting, with: [space, atmosphere]}]

  - id: adj.scenery
    unfavorable: [nondescript, featureless, {word: godforsaken, intensity: 3}]
    favorable: [picturesque, charming, idyllic, {word: scenic, intensity: 1, not_with: [route, road, highway]}, quaint,
      majestic, enchanting,
      {word: pristine, intensity: 1}, unspoiled]

  - id: adj.decay
    unfavorable: [dingy, grimy, grubby, {word: desolate, intensity: 1}, {word: dilapidated, rewrite: false},
      {word: run-down, rewrite: false}, {word: rundown, rewrite: false}, {word: crumbling, rewrite: false}, decrepit,
      ramshackle, {word: squalid, rewrite: false}, rickety,
      {word: decaying, rewrite: false, with: [$noun.place, infrastructure]}, {word: blighted, rewrite: false},
      tumbledown, {word: filthy, rewrite: false}, {word: crime-ridden, rewrite: false},
      {word: rat-infested, rewrite: false}]

  - id: adj.interest
    unfavorable: [{word: dull, not_with: [pain, ache, thud, color, weather]},
      {word: boring, not_with: [machine, equipment, company]}, tiresome, {word: bland, not_with: [diet, food]}, insipid,
      vapid, turgid, monotonous, mundane, prosaic, uninteresting, workaday, stodgy, fusty, frothy, lowbrow,
      {word: routine, intensity: 1, with: [$noun.result, performance, affair]},
      {word: ordinary, intensity: 1, with: [$noun.result, performance, affair]}]
    favorable: [fascinating, engaging, gripping, riveting, captivating, intriguing, absorbing,
      {word: interesting, intensity: 1}, eye-opening,
      {word: revealing, with: [$noun.document, $adj.saying, finding, interview, insight]}, revelatory, tantalizing,
      eye-catching, {word: stimulating, with: [$noun.event, discussion, debate]}, {word: immersive, intensity: 1},
      {word: colorful, intensity: 1, with: [$noun.event, character, career]},
      {word: festive, intensity: 1, with: [atmosphere]}, engrossing, irresistible, beguiling, alluring, enticing,
      whimsical]

  - id: adj.excitement
    unfavorable: [{word: stale, not_with: [bread, air, food]}, {word: tame, not_with: [$noun.nature, animal]},
      {word: lifeless, not_with: [body, planet]}, soporific, {word: repetitive, intensity: 1}, joyless, humorless,
      {word: lethargic, with: [$adj.act, performance]}, listless, {word: flat, with: [performance, display]}]
    favorable: [exciting, thrilling, exhilarating, enthralling, entertaining, enjoyable, delightful,
      {word: pulsating, not_with: [star]}, action-packed, crowd-pleasing, amusing, hilarious,
      {word: fun, intensity: 1, with: [$noun.event, activity]}, {word: playful, intensity: 1}, pleasurable, rollicking]

  - id: adj.originality
    unfavorable: [{word: derivative, with: [$noun.artwork, plot]}, unoriginal, formulaic, hackneyed, clichéd, trite,
      unimaginative, cookie-cutter, banal]
    favorable: [{word: refreshing, not_with: [drink]}, {word: distinctive, intensity: 1}, one-of-a-kind,
      thought-provoking, evocative]
    counterexamples: [The bank sold a derivative contract.]

  - id: adj.sentiment
    unfavorable: [{word: sentimental, not_with: [value], produce: true, fits: [tribute, speech]}, mawkish, saccharine,
      maudlin, schmaltzy, melodramatic, cloying, {word: cheesy, not_with: [$noun.object, sauce]}, corny]
    favorable: [{word: heartfelt, produce: true, fits: [tribute, speech]}, touching, poignant, heartwarming,
      {word: moving, with: [tribute, speech, ceremony, story, account, portrait, film, performance, eulogy]}, stirring,
      soulful]

  - id: adj.craft
    unfavorable: [poorly designed, badly designed, poorly made, poorly written, badly written, poorly drafted,
      ill-designed, jerry-built, cobbled-together]
    favorable: [well-designed, well-crafted, well-made, well-written, finely crafted, beautifully crafted,
      carefully crafted]
