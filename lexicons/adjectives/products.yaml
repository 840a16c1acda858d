# Judgments of products, works and places.
version: 1
pos: adjective
scales:
  - id: adj.novelty
    fits: [$noun.product, $adj.act, design, idea, technology]
    unfavorable: [gimmicky, faddish, newfangled, {word: unproven, intensity: 1, produce: false},
      {word: untested, intensity: 1, produce: false}, {word: untried, produce: false, intensity: 1}]
    favorable: [innovative, {word: groundbreaking, not_with: [ceremony]}, {word: ground-breaking, not_with: [ceremony]},
      pioneering, trailblazing, {word: revolutionary, with: [$noun.product, idea, design, technology, approach,
      treatment, concept, method, technique, discovery]}, inventive, ingenious, imaginative, pathbreaking,
      {word: novel, intensity: 1, with: [approach, method, idea, technique, solution, concept, design]},
      {word: fresh, intensity: 1, with: [approach, perspective, vision, thinking]}, {word: unique, intensity: 1,
      with: [opportunity, approach, insight, perspective, design, experience, contribution, vision]},
      {word: original, intensity: 1, with: [thinker]}, {word: breakthrough, with: [$noun.product, discovery, study,
      research, finding, treatment, agreement, deal, achievement]}, path-breaking,
      {word: next-generation, intensity: 1}]
    examples:
      - text: The firm sells an innovative device.
        neutralize: The firm sells a device.
        invert: The firm sells a gimmicky device.
    counterexamples: [The mayor attended the groundbreaking ceremony.]

  - id: adj.sophistication
    fits: [$noun.product, technology, equipment, system, design, facility]
    unfavorable: [overengineered, overcomplicated, convoluted, fiddly, labyrinthine]
    favorable: [{word: sophisticated, intensity: 1}, cutting-edge, state-of-the-art, leading-edge, bleeding-edge,
      futuristic, ultramodern, space-age,
      {word: advanced, intensity: 1, with: [$noun.product, technique, method, facility, capability]},
      {word: modern, intensity: 1, with: [facility, amenity]}, {word: high-tech, intensity: 1}, top-of-the-line,
      feature-rich, {word: polished, with: [performance, display, speech, presentation, product]},
      {word: refined, intensity: 1, with: [approach, design]},
      {word: streamlined, intensity: 1, with: [process, approach, system]}]

  - id: adj.age
    fits: [$noun.product, $noun.object, format, system, technology, design, equipment, fleet]
    unfavorable: [{word: aging, with: [$noun.product, $noun.object, format, system, technology, infrastructure, fleet,
      equipment, facility, plant, stadium, network]}, outdated, dated, {word: creaking, not_with: [door, floor]},
      {word: creaky, not_with: [door, floor]}, {word: obsolete, rewrite: false, intensity: 1, produce: false},
      {word: old-fashioned, intensity: 1}, superannuated, clapped-out, moribund, {word: ageing, with: [$noun.product,
      $noun.object, format, infrastructure, fleet, facility, plant, stadium, network]},
      {word: out-of-date, intensity: 1}, {word: fading, with: [star, brand, career]}]
    favorable: [{word: well-established, intensity: 1}, battle-tested, trusty,
      {word: proven, intensity: 1, with: [record, leader, leadership, method, approach, technology, expertise]},
      {word: established, intensity: 1, with: [expert, leader, authority]}]

  - id: adj.usability
    fits: [$noun.product, design, interface]
    unfavorable: [clunky, {word: buggy, with: [$noun.product, code, release]}, glitchy, {word: awkward, intensity: 1},
      {word: unreliable, rewrite: false, produce: false}, temperamental, finicky, janky, kludgy]
    favorable: [{word: handy, produce: false}, {word: user-friendly, produce: false},
      {word: intuitive, produce: false}, {word: convenient, intensity: 1, produce: false},
      {word: nifty, produce: false}, {word: versatile, intensity: 1, produce: false},
      {word: easy-to-use, produce: false}]

  - id: adj.style
    fits: [$noun.product, $noun.object, $noun.place, $noun.artwork, design]
    unfavorable: [flashy, gaudy, garish, tacky, showy, ostentatious, glitzy, kitschy]
    favorable: [stylish, elegant, sleek, chic, tasteful, classy, glamorous, snazzy]
    examples:
      - text: They opened a stylish hotel.
        neutralize: They opened a hotel.
        invert: They opened a flashy hotel.

  - id: adj.beauty
    fits: [$noun.place, $noun.artwork, $noun.object, design]
    unfavorable: [drab, ugly, unsightly, {word: hideous, intensity: 3}, unattractive, dreary, soulless, charmless]
    favorable: [beautiful, {word: gorgeous, intensity: 3}, lovely, {word: exquisite, intensity: 3},
      {word: handsome, not_with: [profit, sum, reward, salary, return]}, graceful,
      {word: attractive, intensity: 1, not_with: [force]},
      {word: delicate, with: [flower, petal, design, detail, flavor, pattern, bloom]}, delectable,
      {word: delicious, intensity: 1}, {word: heavenly, with: [voice, view]}, {word: radiant, with: [smile, bride]},
      {word: pretty, intensity: 1, with: [village, town, garden, flower]}, cute, resplendent, dainty,
      {word: lush, intensity: 1}, verdant, serene, tranquil, {word: spacious, intensity: 1}, gleaming,
      {word: shiny, with: [$noun.product, $noun.place]}, {word: imposing, with: [$noun.place, figure]}, stately,
      {word: inviting, with: [space, atmosphere]}]

  - id: adj.scenery
    fits: [$noun.place]
    unfavorable: [nondescript, featureless, {word: godforsaken, intensity: 3, produce: false}]
    favorable: [picturesque, charming, idyllic, {word: scenic, intensity: 1}, quaint, majestic, enchanting,
      {word: pristine, intensity: 1}, unspoiled]

  - id: adj.decay
    unfavorable: [dingy, grimy, grubby, {word: desolate, intensity: 1},
      {word: dilapidated, rewrite: false, produce: false}, {word: run-down, rewrite: false, produce: false},
      {word: rundown, rewrite: false, produce: false}, {word: crumbling, rewrite: false, produce: false}, decrepit,
      ramshackle, {word: squalid, rewrite: false, produce: false}, rickety,
      {word: decaying, rewrite: false, produce: false, with: [$noun.place, infrastructure]},
      {word: blighted, rewrite: false, produce: false}, tumbledown, {word: filthy, rewrite: false, produce: false},
      {word: crime-ridden, rewrite: false, produce: false}, {word: rat-infested, rewrite: false, produce: false}]

  - id: adj.interest
    fits: [$noun.artwork, $noun.event, $adj.saying, $noun.document]
    unfavorable: [{word: dull, not_with: [pain, ache, thud, color, weather]},
      {word: boring, not_with: [machine, equipment, company]}, tiresome, {word: bland, not_with: [diet, food]},
      insipid, vapid, turgid, monotonous]
    favorable: [fascinating, engaging, gripping, riveting, captivating, intriguing, absorbing,
      {word: interesting, intensity: 1}, eye-opening,
      {word: revealing, with: [$noun.document, $adj.saying, finding, interview, insight]}, revelatory, tantalizing,
      eye-catching, {word: stimulating, with: [$noun.event, discussion, debate]}, {word: immersive, intensity: 1},
      {word: colorful, intensity: 1, with: [$noun.event, character, career]},
      {word: festive, intensity: 1, with: [atmosphere]}]

  - id: adj.excitement
    fits: [$noun.artwork, $noun.event, $noun.product, $noun.plan]
    unfavorable: [{word: stale, not_with: [bread, air, food]}, {word: tame, not_with: [$noun.nature, animal]},
      {word: lifeless, not_with: [body, planet]}, soporific, {word: repetitive, intensity: 1}, joyless, humorless,
      {word: lethargic, with: [$adj.act, performance]}, listless, {word: flat, with: [performance, display]}]
    favorable: [exciting, thrilling, exhilarating, enthralling, entertaining, enjoyable, delightful,
      {word: pulsating, not_with: [star]}, action-packed, crowd-pleasing, amusing, hilarious,
      {word: fun, intensity: 1, with: [$noun.event, activity]}, {word: playful, intensity: 1}, pleasurable, rollicking]

  - id: adj.originality
    fits: [$noun.artwork, design, idea]
    unfavorable: [{word: derivative, with: [$noun.artwork, plot]}, unoriginal, formulaic, hackneyed, clichéd, trite,
      unimaginative, cookie-cutter, banal]
    favorable: [{word: refreshing, not_with: [drink]}, {word: distinctive, intensity: 1}, one-of-a-kind,
      thought-provoking, evocative]
    counterexamples: [The bank sold a derivative contract.]

  - id: adj.sentiment
    fits: [$noun.artwork, $adj.saying, tribute, ceremony]
    unfavorable: [{word: sentimental, not_with: [value]}, mawkish, saccharine, maudlin, schmaltzy, melodramatic,
      cloying, {word: cheesy, not_with: [$noun.object, sauce]}, corny]
    favorable: [touching, poignant, heartwarming, heartfelt,
      {word: moving, with: [tribute, speech, ceremony, story, account, portrait, film, performance, eulogy]},
      stirring, soulful]

  - id: adj.craft
    fits: [$noun.product, $noun.artwork, $noun.place, $noun.plan]
    unfavorable: [poorly designed, badly designed, poorly made, poorly written, badly written, poorly drafted,
      ill-designed, jerry-built, cobbled-together]
    favorable: [well-designed, well-crafted, well-made, well-written, finely crafted, beautifully crafted,
      carefully crafted]
