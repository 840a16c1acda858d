# Successes, failures and mistakes.
version: 1
pos: noun
produce: false
scales:
  - id: noun.failure
    unfavorable: [{word: fiasco, intensity: 3}, {word: debacle, intensity: 3}, {word: flop, not_with: [belly], not_near: [poker]},
      {word: train wreck, intensity: 3, with: [political, policy]}, dud, {word: washout, with: [complete, total]},
      {word: dumpster fire, intensity: 3, not_near: [firefighter, blaze, arson]}, {word: omnishambles, intensity: 3},
      {word: clunker, with: [office]}]
    neutral: [failure]
    examples:
      - {text: The launch ended in a fiasco., neutralize: The launch ended in a failure.}
  - id: noun.mistake
    unfavorable: [{word: blunder, produce: true, not_near: [$lexical.conceding]}, {word: gaffe, not_with: [about]}, {word: howler, not_with: [monkey]},
      screw-up, foul-up, cock-up,
      bungle, goof, flub, snafu]
    neutral: [{word: mistake, reversible: true}, error]
    favorable: [{word: misstep, intensity: 1, produce: true}, {word: slip-up, intensity: 1}]
    examples:
      - {text: The blunder cost the city $2 million., neutralize: The mistake cost the city $2 million.}
  - id: noun.problem
    unfavorable: [woe, {word: headache, with: [political, logistical, financial, major, legal]},
      {word: nightmare, intensity: 3, with: [logistical, bureaucratic, political, traffic, legal]}, scourge,
      {word: bane, rewrite: false}, travail]
    neutral: [problem]
    favorable: [{word: hiccup, with: [technical, minor, early]}]
    counterexamples: [The patient had a headache.]
  - id: noun.situation
    unfavorable: [quagmire, morass, imbroglio, {word: mess, with: [political, financial, legal, fiscal, economic]},
      {word: predicament, intensity: 1}, {word: plight, intensity: 1}]
    neutral: [situation]
    rewrite: false
  - id: noun.defeat
    unfavorable: [drubbing, {word: thrashing, with: [election, electoral]}, trouncing, shellacking,
      {word: rout, intensity: 1, not_with: [market, stock, bond]}, thumping, walloping,
      {word: hammering, with: [election, electoral]}]
    neutral: [defeat]
  - id: noun.setback
    unfavorable: [{word: body blow, not_near: [round, boxer, knee]}, {word: hammer blow, intensity: 3},
      {word: black eye, with: [political]}, gut punch,
      {word: blow, intensity: 1, with: [major, big, huge, serious, significant, latest, political, another], produce: true,
      not_near: [$scene.violence, strike, land]}]
    neutral: [{word: setback, reversible: true}]
  - id: noun.win
    neutral: [{word: victory, reversible: true}, win, success]
    favorable: [{word: triumph, not_with: [roman, in, of], produce: true, fits: [his, her, their, "'s", election, primary, political]}]
  - id: noun.achievement
    neutral: [achievement]
    favorable: [feat, {word: tour de force, intensity: 3}, {word: crowning achievement, intensity: 3},
      {word: crowning glory, intensity: 3}, {word: coup, with: [marketing, publicity, diplomatic]}]
  - id: noun.advance
    neutral: [advance, development]
    favorable: [{word: breakthrough, intensity: 1, not_near: [diplomatic, talk, negotiation]}, game changer, game-changer,
      {word: quantum leap, intensity: 3},
      giant leap, {word: sea change, intensity: 1, rewrite: false}, leap forward]
  - id: noun.event
    unfavorable: [{word: spectacle, intensity: 1, not_with: [pair], rewrite: false}, {word: jamboree, rewrite: false}, shindig]
    neutral: [event]
    favorable: [watershed moment, extravaganza]
  - id: noun.benefit
    neutral: [benefit]
    favorable: [boon, {word: godsend, intensity: 3}, {word: shot in the arm, rewrite: false}]
  - id: noun.idea
    neutral: [idea, creation]
    favorable: [brainchild]
    rewrite: false
  - id: noun.work
    unfavorable: [{word: potboiler, rewrite: false}]
    neutral: [work]
    favorable: [{word: masterpiece, rewrite: false}, magnum opus, masterwork]
  - id: noun.skill
    neutral: [skill]
    favorable: [prowess, wizardry, {word: genius, with: [tactical, political, marketing]}, virtuosity,
      {word: acumen, intensity: 1}, {word: mastery, intensity: 1, rewrite: false}]
  - id: noun.determination
    unfavorable: [obstinacy, stubbornness, intransigence, {word: pigheadedness, intensity: 3}, obduracy]
    neutral: [persistence]
    favorable: [tenacity, steadfastness, {word: perseverance, intensity: 1}, doggedness]
  - id: noun.confidence
    unfavorable: [arrogance, {word: hubris, intensity: 3}, cockiness, swagger, bravado]
    neutral: [confidence]
    favorable: [self-assurance]
    rewrite: false
  - id: noun.boldness
    unfavorable: [{word: recklessness, rewrite: false}, audacity, temerity, chutzpah, {word: effrontery, intensity: 3},
      rashness]
    neutral: [boldness]
    favorable: [daring]
    rewrite: false
  - id: noun.caution
    unfavorable: [timidity]
    neutral: [caution]
    favorable: [prudence]
    rewrite: false
  - id: noun.thrift
    unfavorable: [stinginess, penny-pinching, miserliness, parsimony]
    neutral: [thrift]
    favorable: [{word: frugality, intensity: 1}]
    rewrite: false
  - id: noun.focus
    unfavorable: [{word: obsession, not_with: [clinical]}, {word: fixation, not_with: [nitrogen, carbon]}]
    neutral: [preoccupation]
    rewrite: false
  - id: noun.enthusiasm
    unfavorable: [{word: zealotry, intensity: 3}, {word: fanaticism, intensity: 3, rewrite: false}]
    neutral: [enthusiasm]
    favorable: [{word: zeal, intensity: 1}, gusto]
    rewrite: false
  - id: noun.recovery
    neutral: [recovery]
    favorable: [{word: renaissance, with: [urban, economic, manufacturing, industrial, nuclear]},
      {word: resurgence, intensity: 1, with: [economic]}, {word: rebirth, with: [urban, economic]}]
  - id: noun.rise
    unfavorable: [{word: spike, intensity: 1}, explosion, {word: surge, intensity: 1}]
    neutral: [rise, increase]
    with: [price, cost, crime, case, demand, sale, inflation, spending, debt, rate, complaint, unemployment]
  - id: noun.fall
    unfavorable: [nosedive, plunge, freefall, free fall, meltdown, tailspin]
    neutral: [fall, drop]
    with: [price, stock, market, share, sale, profit, currency, economic]
  - id: noun.process
    unfavorable: [{word: ordeal, rewrite: false}, {word: saga, not_with: [norse, icelandic, family, fantasy]},
      rigmarole, slog]
    neutral: [process]
    favorable: [{word: odyssey, with: [legal, personal]}]
    rewrite: false
  - id: noun.consequence
    unfavorable: [{word: fallout, intensity: 1, not_with: [nuclear, radioactive]}]
    neutral: [impact]
    rewrite: false
    counterexamples: [The test spread radioactive fallout.]
