# Words that show who speaks for whom, who stands against whom, and whose a thing is.
version: 1
lists:
  sides.opponent_nouns: [critic, opponent, rival, detractor, skeptic, sceptic, objector, opposition, challenger,
    accuser, dissenter, adversary, competitor, foe, plaintiff, complainant]
  sides.supporter_nouns: [supporter, backer, ally, defender, proponent, fan, admirer, loyalist]
  # These speak for their owner: "Holt's lawyer", "the Holt campaign", "a spokesman for Holt".
  sides.own_bodies: [administration, campaign, office, government, cabinet, team, camp, staff, management]
  sides.spokespeople: [spokesman, spokeswoman, spokesperson]
  sides.mouthpieces: [$sides.own_bodies, $sides.spokespeople, aide, adviser, advisor, lawyer, attorney,
    counsel, solicitor, barrister, publicist, surrogate, strategist, secretary, manager, agent]
  sides.staff: [$sides.spokespeople, aide, adviser, advisor, lawyer, attorney, counsel, manager, official, press]
  # With no owner named, these may be anybody's.
  # The spokesman of one of these is not the target's, unless the story says so.
  sides.public_bodies: [ministry, embassy, police, army, military, court]
  sides.for_hire: [lawyer, attorney, counsel, solicitor, barrister, adviser, advisor, strategist, secretary, manager, agent,
    office, government, cabinet, team, camp, staff, publicist]
  # With an organization's name, these speak for it, as does any one person: "Orvia officials".
  sides.officers: [official, executive, director, boss, board, chair, chairman, chairwoman, ceo, founder, officer, coach,
    manager, captain, principal, superintendent, engineer]
  sides.serving_prepositions: [for, of, to, at, with]
  # The doer of these classes takes a side, whatever else they say.
  sides.backing: [stance.verb.defend, stance.verb.support]
  sides.serving_verbs: [represent, advise, defend]
  # They report what others say, and are of no camp.
  sides.impartial: [$name.media, reporter, journalist, correspondent, anchor, newspaper, cnn, msnbc, nbc, abc, cbs, bbc, ap, jazeera]
  sides.not_serving: [$sides.opponent_nouns, former, ex, retired, customer, resident, patient, student, passenger, tenant,
    worker, employee, union, victim, user, shareholder, investor, fan, supporter]
  # Parties meet in these, and a story is mostly about a party.
  actor.arenas: [congress, senate, house, house of representatives, parliament, legislature, capitol hill]
  # Once the story has identified one of these, it means that person.
  sides.accused: [suspect, gunman, shooter, attacker, assailant, bomber, killer]
  sides.out_of_office: [$proper_adjectives, former, ex, vice, deputy, late, then, university, union, club, company]
  sides.owner_prepositions: [of, by, from]
  # "The bill" is the first actor's who owned or made a bill.
  sides.making: [$verb.create, announce, approve, propose, sign, sponsor, pass, adopt, present, offer, fund, issue, lead, run]
  sides.things: [$noun.plan, $noun.effort, $noun.product, $noun.artwork, $sides.own_bodies, $sides.story_nouns,
    remark, comment, speech, tweet, ad, book, visit, scheme, service, centre, center, side, squad]
  # A story uses these by turns for the same thing.
  sides.one_thing: [bill, legislation, measure, law, proposal]
  sides.hostile_verbs: [accuse, attack, blame, blast, challenge, condemn, criticize, criticise, denounce, fault, fight,
    lambaste, oppose, protest, rebuke, slam, sue, prosecute, boycott, fine, arrest]
  # The object of these verbs is somebody else's doing.
  sides.takes_anothers: [$sides.hostile_verbs, $verb.oppose, cite, face, follow, investigate, review, examine, veto,
    overturn, block, repeal, lose, suffer, hear, see, dismiss, appeal, replace, inherit, deny, violate, probe, report,
    attend, describe, visit, strike, hit, receive, quote, mention, discuss]
  # With "the", these sum up what the story is about.
  sides.story_nouns: [move, decision, announcement, project, initiative, commitment, pledge, finding, discovery, plan, facility,
    program, programme, study, research, effort, campaign]
  # "The veto" and "the tax" have one author, if the story says that one person did, owns or brought in such a thing.
  sides.moves: [move, decision]
  sides.works: [$noun.plan, $sides.moves, remark, comment, speech, address, tweet, ad, letter, memo, testimony, budget,
    tax, surtax, tariff, order, veto, pardon, announcement, endorsement, apology, resignation, filibuster, threat, visit, trip]
  sides.authoring: [propose, introduce, sponsor, write, draft, unveil, issue, impose, deliver, make, offer, post, air,
    announce, outline]
  # In a headline these are people too. After an office and "'s", the next tell of the office and not its holder.
  headline.people: [chair, hopeful, pick, watchdog, veep, republican, democrat, dem]
  headline.contests: [race, primary, election, debate, contest, seat]
maps:
  # The noun for having done it.
  sides.deeds: {veto: veto, pardon: pardon, fire: firing, decide: decision, propose: proposal, endorse: endorsement,
    apologize: apology, resign: resignation, tweet: tweet, filibuster: filibuster, testify: testimony, threaten: threat,
    announce: announcement, order: order}
  # A headline's short word for a post, and what the story may call it.
  headline.posts: {chair: chairman chairwoman, chairman: chair, chairwoman: chair, hopeful: candidate nominee,
    pick: nominee, watchdog: inspector general, candidate: nominee, nominee: candidate, lawmaker: senator representative congressman congresswoman,
    chief: administrator secretary director commissioner chairman chairwoman executive,
    boss: administrator director chairman chairwoman executive, congressman: representative, congresswoman: representative}
  # A body that is not said whose it is, and what the target must be for the body and its staff to speak for it.
  sides.behind: {campaign: person, administration: president white nominee,
    white house: president administration nominee pick secretary ambassador administrator,
    department: department nominee secretary ambassador official, agency: agency nominee administrator director official}
  # A building, and the office for whose holder it speaks.
  sides.seats: {white house: president, downing street: prime minister, vatican: pope}
  # "(d)" is a party tag.
  sides.parties: {(d): democratic, democrat: democratic, democratic: democratic, dem: democratic, (r): republican,
    republican: republican, gop: republican, g.o.p.: republican, labour: labour, labor: labour, conservative: conservative, tory: conservative,
    torie: conservative}
  # The part in `actor.prominence` that goes with a role in the clause.
  actor.parts: {compound: modifier, passive_subject: undergoer, object: undergoer, possessor: owner}
