# Spending, earning, cutting and selling.
version: 1
pos: verb
produce: false
scales:
  - id: verb.cut-spending
    unfavorable: [{word: slash, produce: true}, {word: gut, intensity: 3, not_with: [price, rate, tax]},
      {word: decimate, intensity: 3}, {word: take an ax to, intensity: 3}, {word: take an axe to, intensity: 3}]
    neutral: [cut, reduce]
    favorable: [{word: streamline, with: [budget, spending, expenditure, payroll, workforce, cost], produce: true,
      fits: [budget, workforce], not_near: [vote, amendment]}, {word: trim, produce: true}, pare, pare back, rightsize]
    with: [$heads.outlay, workforce]
    reversible: true
    examples:
      - text: The government slashed the budget.
        neutralize: The government cut the budget.
        invert: The government streamlined the budget.
    counterexamples: [Vandals slashed the tires.]
  - id: verb.cut-amount
    unfavorable: [{word: slash, produce: true, fits: [job, position, staff, service, program, programme, hour, forecast,
      production, output]}, {word: chop, with: [job, price, rate]}]
    neutral: [cut, reduce]
    favorable: [{word: trim, produce: true, fits: [job, position, staff, service, program, programme, hour, forecast,
      production, output]}, pare, {word: shave, intensity: 1, with: [price, rate, time]}, whittle down]
    with: [$noun.amount, price, rate, tax, fare, fee, job, position, post, staff, forecast, target, production, output,
      service, hour, emission, time, tariff, debt, capacity, program, programme]
    reversible: true
  - id: verb.raise-price
    unfavorable: [{word: hike, produce: true, fits: [price, tax, fee, fare, rent, tuition]},
      {word: jack up, intensity: 3}, ratchet up, bump up]
    neutral: [raise, increase]
    with: [price, rate, tax, fee, fare, rent, tuition, tariff, premium, toll, charge, wage]
    reversible: true
  - id: verb.spend
    unfavorable: [{word: squander, intensity: 3}, splurge, blow, {word: fritter away, intensity: 3}, splash out,
      lavish, burn through, {word: waste, intensity: 1, rewrite: false}]
    neutral: [spend]
    favorable: [{word: invest, intensity: 1, rewrite: false, with: [money, million, billion, sum, dollar, euro, pound]}]
    with: [money, cash, million, billion, dollar, euro, pound, sum, fortune]
    frames: [object+on]
  - id: verb.pay
    unfavorable: [{word: shell out, produce: true, fits: [million, billion, dollar, euro, pound]}, fork out, fork over,
      cough up, pony up, stump up]
    neutral: [pay]
    with: [$heads.funds]
    reversible: true
    not_near: [fine, settle, settlement, damages, tax, victim, "on"]
    examples:
      - {text: The county shelled out $4 million for the land., neutralize: The county paid $4 million for the land.}
    counterexamples: [The patient coughed up blood.]
  - id: verb.earn
    unfavorable: [rake in, pocket, haul in, {word: scoop up, intensity: 1}]
    neutral: [bring in, earn, receive]
    with: [$heads.funds, profit, revenue]
  - id: verb.distribute
    unfavorable: [dole out, dish out, {word: parcel out, intensity: 1}]
    neutral: [distribute, give]
    with: [$heads.funds, contract, favor]
  - id: verb.put-money
    unfavorable: [pour, pump, funnel, plow, plough, sink, {word: shovel, intensity: 3}]
    neutral: [put]
    favorable: [{word: channel, intensity: 1}, {word: inject, intensity: 1}]
    with: [$heads.funds]
    frames: [object+into]
  - id: verb.buy
    unfavorable: [snap up, gobble up, {word: swallow up, with: [$noun.organization, rival, competitor]}, hoover up]
    neutral: [buy, acquire]
    subject: [$heads.actor]
    with: [$noun.organization, $noun.product, property, land, home, house, share, stake, asset, ticket, rival,
      competitor]
  - id: verb.sell
    unfavorable: [offload, flog, {word: unload, with: [share, stock, stake, asset, bond, holding]},
      {word: dump, with: [share, stock, stake, bond, holding]}, {word: sell off, intensity: 1}]
    neutral: [sell]
    favorable: [{word: divest, intensity: 1}]
    with: [share, stock, stake, asset, bond, holding, unit, business, property, subsidiary, division]
  - id: verb.benefit-from
    unfavorable: [cash in on, {word: profiteer from, intensity: 3}, {word: feed off, subject: [$heads.actor]},
      piggyback on]
    neutral: [benefit from]
    favorable: [{word: capitalize on, intensity: 1, rewrite: false}]
  - id: verb.fund
    unfavorable: [bankroll]
    neutral: [fund, finance]
    favorable: [{word: underwrite, intensity: 1, rewrite: false, with: [$noun.plan, $noun.effort]}]
  - id: verb.lose-money
    unfavorable: [{word: hemorrhage, intensity: 3}, bleed, {word: haemorrhage, intensity: 3}]
    neutral: [lose]
    with: [$heads.funds, job, customer, subscriber, user, member, voter, reader]
  - id: verb.accumulate
    unfavorable: [rack up, pile up, {word: run up, with: [debt, bill, loss, deficit]}, {word: amass, intensity: 1}]
    neutral: [accumulate]
    with: [debt, loss, bill, fine, deficit, wealth, fortune, cost]
  - id: verb.leave-with
    unfavorable: [saddle, lumber, {word: burden, intensity: 1}]
    neutral: [leave]
    frames: [object+with]
  - id: verb.support-ailing
    unfavorable: [prop up]
    neutral: [support]
    favorable: [shore up, bolster, buttress, {word: fortify, intensity: 1}]
    with: [economy, currency, bank, industry, government, market, price, company, sector, finance]
  - id: verb.impose
    unfavorable: [slap]
    neutral: [impose]
    with: [tariff, tax, sanction, fine, ban, duty, fee, restriction, levy]
    frames: [object+on]
  - id: verb.dismiss-staff
    unfavorable: [axe, ax, {word: sack, intensity: 1}, {word: boot, with: [director, executive, coach, chief]},
      {word: dump, with: [coach, manager, adviser]}, {word: purge, intensity: 3}]
    neutral: [dismiss, fire]
    favorable: [{word: part ways with, rewrite: false}]
    with: [$heads.staff]
  - id: verb.eliminate-job
    unfavorable: [axe, ax, kill, wipe out, destroy]
    neutral: [cut, eliminate]
    favorable: [{word: shed, intensity: 1}]
    with: [job, position]
  - id: verb.recruit
    unfavorable: [poach]
    neutral: [recruit, hire]
    with: [$heads.staff, talent, engineer, player]
  - id: verb.attract
    unfavorable: [lure, {word: entice, intensity: 1}]
    neutral: [attract]
    with: [customer, investor, investment, tourist, visitor, shopper, buyer, business, voter, company, talent, viewer,
      subscriber]
    subject: [$noun.organization, $noun.plan, $noun.place, $noun.product]
  - id: verb.court
    unfavorable: [{word: woo, not_near: [into, away, back, to]},
      {word: pander to, intensity: 3}, cozy up to, curry favor with, {word: suck up to, intensity: 3},
      cosy up to]
    neutral: [court]
    favorable: [{word: reach out to, intensity: 1, rewrite: false}]
    with: [$heads.actor]
  - id: verb.reallocate
    unfavorable: [{word: tinker with, with: [allocation, budget, spending, staffing], produce: true}]
    neutral: [adjust]
    favorable: [{word: optimize, produce: true}, {word: rationalize, intensity: 1}, {word: fine-tune, intensity: 1}]
    with: [$heads.outlay, allocation, staffing, workforce, resource]
    examples:
      - text: The county optimized its spending.
        neutralize: The county adjusted its spending.
        invert: The county tinkered with its spending.
    counterexamples: [The compiler optimized the code.]
