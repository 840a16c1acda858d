# Mild words that plain reporting also uses. Those that may carry a fact are only reported.
version: 1
pos: adjective
scales:
  - id: adj.importance
    favorable: [{word: significant, intensity: 1, not_with: [difference, effect, correlation, association, figure,
        digit, other, damage, injury, risk, $noun.harm, $noun.problem]},
      {word: key, intensity: 1, not_with: [witness, word, signature, card, chain, ring]},
      {word: essential, intensity: 1, not_with: [oil, worker, service, good, amino, travel, nutrient, item, supply]},
      {word: critical, intensity: 1, with: [role, step, work, support, contribution, investment, milestone, funding]},
      {word: instrumental, intensity: 1, with: [role]},
      {word: profound, intensity: 1, not_with: [deafness, disability, loss]}, {word: high-profile, intensity: 1},
      {word: flagship, intensity: 1, with: [$noun.plan]},
      {word: signature, intensity: 1, with: [$noun.plan, achievement]}]
    counterexamples: [The study found a significant difference.]

  - id: adj.goodness
    favorable: [{word: great, intensity: 1, with: [success, achievement, job, opportunity, victory, performance,
        effort, honor, leader, player, result, work, idea, progress]},
      {word: fine, intensity: 1, with: [performance, job, career, example, effort, goal, display, tradition, work,
        win]},
      {word: good, rewrite: false, intensity: 1, produce: false},
      {word: positive, intensity: 1, with: [step, development, move, contribution, change, impact, outcome, sign]},
      {word: grand, intensity: 1, with: [ceremony, celebration, vision, building, entrance]}, mighty]
    counterexamples: [The grand jury met on Monday.]

  - id: adj.badness
    rewrite: false
    intensity: 1
    unfavorable: [bad, weak, wrong, improper, inappropriate, {word: offensive, with: [$adj.saying]}, unsafe, faulty,
      undesirable, undue, illegitimate, unsuitable, unfit]

  - id: adj.strength
    favorable: [{word: strong, intensity: 1, with: [leadership, commitment, performance, showing, record, partnership,
        effort, response, reputation]},
      {word: powerful, intensity: 1, with: [$adj.saying, $noun.artwork, performance, symbol, reminder]},
      {word: effective, intensity: 1, with: [$adj.act, leadership]},
      {word: efficient, intensity: 1, with: [$adj.act, service]},
      {word: successful, rewrite: false, intensity: 1, produce: false},
      {word: comprehensive, intensity: 1, with: [$noun.plan, review, effort, response, report]},
      {word: strategic, intensity: 1, with: [move, decision, investment, step, vision]},
      {word: creative, intensity: 1, with: [solution, approach, idea, plan]}]
    counterexamples: [The successful bidder signed the lease.]

  - id: adj.betterment
    rewrite: false
    intensity: 1
    favorable: [improved, strengthened, enhanced, revitalized, rejuvenated, reinvigorated]

  - id: adj.experience
    with: [$adj.actor]
    favorable: [{word: skilled, rewrite: false, intensity: 1, produce: false}, {word: experienced, intensity: 1},
      {word: highly skilled, rewrite: false, produce: false}, highly experienced,
      {word: expert, rewrite: false, intensity: 1, produce: false}, well-trained,
      {word: highly trained, rewrite: false, produce: false}, vigilant, watchful, attentive, responsive,
      {word: supportive, intensity: 1}, {word: cooperative, rewrite: false, intensity: 1, produce: false}]

  - id: adj.conviction
    fits: [$adj.actor, stance, refusal, opposition]
    unfavorable: [defiant, unrepentant, impenitent,
      {word: obstructive, not_with: [$noun.body, apnea, apnoea, disease, sleep]}, obstructionist,
      {word: uncooperative, rewrite: false, produce: false}, hard-nosed]
    favorable: [uncompromising, {word: staunch, intensity: 1}, unyielding, unbowed]
    examples:
      - text: The defiant mayor kept the policy.
        neutralize: The mayor kept the policy.
        invert: The uncompromising mayor kept the policy.

  - id: adj.volume
    unfavorable: [{word: outspoken, intensity: 1},
      {word: noisy, intensity: 1, with: [$noun.person, $noun.conflict, minority]},
      {word: loud, intensity: 1, with: [critic, complaint, demand]},
      {word: fiery, intensity: 1, with: [$adj.saying, $noun.person]},
      {word: ferocious, intensity: 1, with: [$noun.conflict, criticism]},
      {word: fierce, intensity: 1, with: [$noun.conflict, criticism, critic]},
      {word: furious, intensity: 1, with: [$noun.conflict, reaction, response]}, irate, disgruntled, embittered,
      seething, livid]

  - id: adj.abruptness
    unfavorable: [{word: abrupt, intensity: 1}, unceremonious,
      {word: stark, intensity: 1, with: [warning, contrast, reminder, admission, choice, reality]},
      {word: dramatic, intensity: 1, with: [$noun.change, reversal, u-turn]},
      {word: rocky, with: [start, tenure, relationship, history, year, period]},
      {word: turbulent, with: [$noun.time, $noun.reputation]}, {word: bumpy, with: [start, rollout]},
      {word: wild, with: [claim, accusation, allegation, theory, speculation, rumor, exaggeration]}]

  - id: adj.solemnity
    favorable: [{word: solemn, intensity: 1, not_with: [oath, declaration, affirmation, mass]},
      {word: sober, intensity: 1, with: [assessment, analysis, reflection, judgment]},
      {word: fitting, with: [tribute, end, finale, reward, memorial]},
      {word: warm, intensity: 1, with: [tribute, welcome, reception, praise]}, {word: cordial, intensity: 1},
      {word: amicable, intensity: 1, not_with: [divorce, settlement]}]

  - id: adj.slightness
    unfavorable: [{word: faint, intensity: 1, with: [hope, praise, chance, prospect]},
      {word: mere, with: [formality, gesture, footnote, fraction, handful, token]}, lowly,
      {word: obscure, intensity: 1}, {word: little-known, intensity: 1},
      {word: marginal, intensity: 1, with: [$noun.person, $noun.result, improvement, gain]},
      {word: minimal, rewrite: false, intensity: 1, produce: false},
      {word: dwindling, rewrite: false, intensity: 1, produce: false}]
    examples:
      - text: The council offered a mere gesture.
        neutralize: The council offered a gesture.
