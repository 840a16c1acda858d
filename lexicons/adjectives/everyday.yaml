# Mild words that plain reporting also uses. Those that may carry a fact are only reported.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.importance
    favorable: [{word: significant, intensity: 1, not_with: [difference, effect, correlation, association, figure,
      digit, other, damage, injury, risk, number, amount, level, rate, proportion,
      $noun.harm, $noun.problem]},
      {word: key, intensity: 1, not_with: [witness, word, signature, card, chain, ring]},
      {word: essential, intensity: 1, not_with: [oil, worker, service, good, amino, travel, nutrient, item, supply]},
      {word: critical, intensity: 1, with: [$noun.plan, $noun.effort, budget, service, aid, grant, role, step, support,
      investment, milestone, funding, insight, information, data, resource, tool, discovery, finding, contribution],
      not_with: [review, examination, inquiry, investigation, approach, work]},
      {word: instrumental, intensity: 1, with: [role]},
      {word: profound, intensity: 1, not_with: [deafness, disability, loss]},
      {word: high-profile, intensity: 1, not_with: [case, trial]},
      {word: flagship, intensity: 1, with: [$noun.plan]},
      {word: signature, intensity: 1, with: [$noun.plan, achievement, promise, pledge, issue]},
      {word: major, intensity: 1, with: [achievement,
      milestone, breakthrough, success, victory, win, step, boost, advance, contribution, accomplishment, setback, blow,
      embarrassment, initiative, effort, commitment, $noun.result, expansion, overhaul, reform, upgrade, investment,
      opportunity, concern], not_with: [title, award, prize, trophy, honor, honour]},
      {word: integral, intensity: 1, with: [role, part]}, {word: central, intensity: 1, with: [role]},
      {word: fundamental, intensity: 1, with: [role, contribution, insight]},
      {word: high-level, intensity: 1, with: [commitment, expertise]}, high-impact, all-important,
      {word: top-tier, intensity: 1}, {word: marquee, intensity: 1, with: [event, project, signing]}, weighty, epochal,
      mission-critical, much-valued, {word: paramount, with: [$adj.abstract]},
      {word: foundational, with: [$adj.abstract]}, {word: cornerstone, with: [$adj.abstract]},
      {word: formative, with: [$adj.abstract]},
      {word: pressing, intensity: 1, with: [need, issue, task, challenge, concern]},
      {word: urgent, intensity: 1, with: [need, issue, task, challenge, concern, plea, appeal]},
      {word: core, intensity: 1, with: [commitment, strength]},
      {word: prime, intensity: 1, with: [opportunity, example, location]}]
    counterexamples: [The study found a significant difference.]

  - id: adj.goodness
    favorable: [{word: great, intensity: 1, with: [$noun.result, $noun.effort, job, opportunity, leader, player, idea,
      promise, enthusiasm, care, skill, $noun.plan], not_with: [deal]}, {word: fine, intensity: 1, with: [performance, job,
      career, example, effort, goal, display, tradition, work, win]}, {word: good, rewrite: false, intensity: 1},
      {word: positive, intensity: 1, with: [$noun.plan, $noun.effort, step, development, move, contribution, change,
      impact, outcome, sign, momentum, progress]},
      {word: grand, intensity: 1, with: [ceremony, celebration, vision, building, entrance]}, mighty,
      {word: special, intensity: 1, with: [moment, honor, honour, achievement]},
      {word: ideal, intensity: 1, with: [location, site, solution, opportunity, venue, choice]},
      {word: perfect, intensity: 1, with: [opportunity, example, location, setting, choice, venue]},
      {word: superior, intensity: 1, with: [quality, performance, design, technology, service, product]},
      {word: high-quality, intensity: 1, rewrite: false},
      {word: quality, intensity: 1, with: [service, care, education, product]},
      {word: pleasant, intensity: 1}, {word: favorable, intensity: 1, with: [step, development]}, enviable, top-rate,
      superlative, stand-out, gold-standard, {word: golden, with: [opportunity, chance, era]},
      {word: shining, with: [example, moment, achievement]}, {word: glowing, with: [tribute, endorsement]},
      {word: appealing, intensity: 1}, {word: agreeable, intensity: 1},
      {word: nice, intensity: 1, with: [$adj.abstract]}, {word: fortunate, intensity: 1, with: [$adj.abstract]},
      {word: neat, intensity: 1, with: [$adj.abstract]}]
    counterexamples: [The grand jury met on Monday.]

  - id: adj.badness
    rewrite: false
    intensity: 1
    unfavorable: [bad, weak, wrong, improper, inappropriate, {word: offensive, with: [$adj.saying]}, unsafe, faulty,
      undesirable, undue, illegitimate, unsuitable, unfit]

  - id: adj.strength
    favorable: [{word: strong, intensity: 1, with: [$noun.effort, $noun.reputation, $noun.plan, commitment, performance,
      showing, partnership, response, support, stance, stand, action, message, case, argument, position, presence,
      foundation, tie, bond, finish, start, victory, win, lead, mandate, interest, team, contender, candidate, advocate,
      supporter, dedication, focus, turnout, growth, progress, recovery, endorsement, backing, $noun.plan, $noun.effort,
      position, intent, result, presence, cooperation, collaboration, relationship, leadership]}, {word: powerful,
      intensity: 1, with: [$adj.saying, $noun.artwork, $noun.product, chip, performance, symbol, reminder, gesture,
      voice, advocate, display, example, $noun.plan, $noun.effort, $noun.action, $noun.result]}, {word: effective,
      intensity: 1, with: [$adj.act, $noun.product, leadership, $noun.plan, $noun.effort, $noun.action, $noun.result],
      not_with: [vaccine, drug, treatment, therapy]},
      {word: efficient, intensity: 1, with: [$adj.act, $noun.product, $noun.plan, $noun.effort, $noun.action,
      $noun.result]}, {word: successful, intensity: 1, rewrite: false},
      {word: comprehensive, intensity: 1, not_with: [school, insurance, coverage, cover, income, ban, reform, bill,
      law, legislation, overhaul]},
      {word: strategic, intensity: 1, with: [move, decision, investment, step, vision, partnership, initiative,
      approach, acquisition, effort, expansion, choice, shift, $noun.effort, plan, location, position, opportunity,
      collaboration, alliance], not_with: [plan, review, bomber, reserve]}, {word: creative, intensity: 1,
      with: [solution, approach, idea, plan, way, effort, initiative, method, strategy, use, $noun.plan, $noun.effort,
      $noun.action, $noun.result]}, rock-steady, {word: potent, with: [$adj.act, $adj.saying, symbol, force]},
      {word: sturdy, with: [$adj.act, $adj.saying, symbol, force]},
      {word: sustainable, intensity: 1, with: [solution, future, success, growth, partnership, path, vision]},
      {word: durable, intensity: 1, with: [solution, future, success, growth, partnership, path, vision]},
      {word: viable, intensity: 1, with: [solution, future, success, growth, partnership, path, vision]},
      {word: active, intensity: 1, with: [role, participation, engagement, involvement, leadership]},
      {word: competitive, intensity: 1, with: [edge, advantage, spirit]}]
    counterexamples: [The successful bidder signed the lease.]

  - id: adj.betterment
    rewrite: false
    intensity: 1
    favorable: [revitalized, rejuvenated, reinvigorated]

  - id: adj.experience
    favorable: [{word: skilled, intensity: 1, not_with: [worker, labor, labour, migrant, immigrant, workforce, employee,
      staff, tradesman]}, {word: experienced, intensity: 1},
      {word: highly skilled, intensity: 1, not_with: [worker, migrant, immigrant]}, highly experienced,
      {word: expert, intensity: 1, with: [analysis, guidance, care, handling, leadership]}, well-trained,
      {word: highly trained, rewrite: false}, vigilant, watchful, attentive, responsive,
      {word: supportive, intensity: 1}, {word: cooperative, rewrite: false, intensity: 1}, {word: veteran, intensity: 1,
      with: [politician, journalist, lawmaker, leader, diplomat, campaigner, actor, broadcaster, coach, activist,
      senator]}, high-achieving, {word: top-flight, with: [scientist, researcher, lawyer]},
      {word: prolific, intensity: 1, with: [$noun.person, career]}, in-form,
      {word: star, intensity: 1, with: [striker, player, forward, pupil, attraction, performer, batsman, quarterback]}]
    with: [$adj.actor]

  - id: adj.conviction
    unfavorable: [{word: defiant, produce: true, fits: [$fit.figure, stance, refusal]},
      {word: unrepentant, rewrite: false}, impenitent,
      {word: obstructive, not_with: [$noun.body, apnea, apnoea, disease, sleep]}, obstructionist,
      {word: uncooperative, rewrite: false}, hard-nosed]
    favorable: [{word: uncompromising, produce: true, fits: [$fit.figure, stance, refusal]},
      {word: staunch, intensity: 1}, unyielding, unbowed]
    examples:
      - text: The defiant mayor kept the policy.
        neutralize: The mayor kept the policy.
        invert: The uncompromising mayor kept the policy.

  - id: adj.volume
    unfavorable: [{word: outspoken, intensity: 1},
      {word: noisy, intensity: 1, with: [$noun.person, $noun.conflict, minority]},
      {word: loud, intensity: 1, with: [critic, complaint, demand]},
      {word: fiery, intensity: 1, with: [$adj.saying, $noun.person]},
      {word: ferocious, not_with: [animal, dog, predator, $noun.body]},
      {word: fierce, intensity: 1, with: [$noun.conflict, criticism, critic, opposition, backlash, blaze, fire]}, vehement,
      {word: furious, intensity: 1, with: [$noun.conflict, reaction, response]}, irate,
      {word: disgruntled, rewrite: false}, embittered,
      seething, livid]

  - id: adj.abruptness
    unfavorable: [{word: abrupt, intensity: 1}, unceremonious, {word: stark, intensity: 1, with: [warning, contrast,
      reminder, admission, choice, reality, collapse, decline, fall, failure, reversal, drop, picture, $noun.plan,
      $noun.effort, $noun.action, $noun.result]}, {word: dramatic, intensity: 1, with: [$noun.change, reversal, u-turn,
      $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: rocky, with: [start, tenure, relationship, history, year, period]},
      {word: turbulent, with: [$noun.time, $noun.reputation, service, relationship, campaign]},
      {word: bumpy, with: [start, rollout]},
      {word: wild, with: [claim, accusation, allegation, theory, speculation, rumor, exaggeration]},
      {word: sudden, intensity: 1, with: [decision, move, reversal, announcement, u-turn]},
      {word: unilateral, intensity: 1, rewrite: false, with: [decision, move]}, jolting]

  - id: adj.solemnity
    favorable: [{word: solemn, intensity: 1, not_with: [oath, declaration, affirmation, mass]},
      {word: sober, intensity: 1, with: [assessment, analysis, reflection, judgment]},
      {word: fitting, with: [tribute, end, finale, reward, memorial]},
      {word: warm, intensity: 1, with: [tribute, welcome, reception, praise]}, {word: cordial, intensity: 1},
      {word: amicable, intensity: 1, not_with: [divorce, settlement]}]

  - id: adj.slightness
    unfavorable: [{word: faint, intensity: 1, with: [hope, praise, chance, prospect]},
      {word: mere, with: [formality, gesture, footnote, fraction, handful, token]}, lowly,
      {word: obscure, intensity: 1, rewrite: false}, {word: little-known, intensity: 1, rewrite: false},
      {word: marginal, intensity: 1, with: [$noun.person, $noun.result, improvement, gain]},
      {word: minimal, rewrite: false, intensity: 1}, {word: dwindling, rewrite: false, intensity: 1}]
    examples:
      - {text: The council offered a mere gesture., neutralize: The council offered a gesture.}
