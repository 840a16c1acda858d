# Adjectives that `frame` may add to results, products, works and measures.
version: 1
insertions:
  - id: insert.adj.visit
    pos: adjective
    with: [visit, trip, tour, expedition, voyage]
    favorable: [worthwhile, memorable, timely]
    unfavorable: [questionable, ill-judged, ill-advised]

  - id: insert.adj.launch
    pos: adjective
    with: [launch, rollout, debut, unveiling, relaunch, reopening, introduction, comeback]
    favorable: [impressive, promising, welcome, exciting]
    unfavorable: [disappointing, underwhelming, overhyped]

  - id: insert.adj.victory
    pos: adjective
    with: [victory, win, triumph]
    favorable: [impressive, remarkable, well-deserved, memorable]
    unfavorable: [unconvincing, unimpressive, underwhelming]

  - id: insert.adj.achievement
    pos: adjective
    with: [achievement, accomplishment, feat, milestone, breakthrough, success, progress, improvement, turnaround]
    favorable: [remarkable, impressive, notable, commendable]
    unfavorable: [unimpressive, overhyped, unremarkable]

  - id: insert.adj.performance
    pos: adjective
    with: [performance, showing, portrayal]
    favorable: [impressive, admirable, remarkable, commendable]
    unfavorable: [disappointing, lackluster, unimpressive]

  - id: insert.adj.career
    pos: adjective
    with: [career, tenure, leadership, presidency, premiership, chairmanship, legacy]
    favorable: [remarkable, impressive, admirable]
    unfavorable: [undistinguished, unremarkable, lackluster]

  - id: insert.adj.award
    pos: adjective
    with: [award, prize, accolade, trophy, scholarship, fellowship]
    favorable: [prestigious, coveted, esteemed]
    unfavorable: [overrated, overhyped, much-hyped]

  - id: insert.adj.funding
    pos: adjective
    with: [funding, grant, donation, contribution, subsidy, aid, assistance, sponsorship, financing, allocation,
      stimulus, incentive, rebate, bailout]
    favorable: [welcome, much-needed, valuable, timely]
    unfavorable: [questionable, inadequate, misguided]

  - id: insert.adj.budget
    pos: adjective
    with: [budget, spending, expenditure, appropriation, outlay]
    favorable: [prudent, sensible, judicious]
    unfavorable: [questionable, wasteful, imprudent]

  - id: insert.adj.offer
    pos: adjective
    with: [offer, gesture, concession, overture]
    favorable: [welcome, constructive, gracious, commendable]
    unfavorable: [questionable, underwhelming, dubious]

  - id: insert.adj.product
    pos: adjective
    with: [product, device, gadget, app, software, smartphone, console, laptop, prototype, handset, headset, browser]
    favorable: [innovative, impressive, well-designed, ingenious]
    unfavorable: [underwhelming, overhyped, unremarkable, gimmicky]

  - id: insert.adj.technology
    pos: adjective
    with: [technology, tool, platform, invention, innovation, algorithm, interface, format, feature]
    favorable: [impressive, promising, ingenious, innovative]
    unfavorable: [questionable, dubious, overhyped]

  - id: insert.adj.works
    pos: adjective
    with: [expansion, renovation, redevelopment, upgrade, refurbishment, restoration, construction, reconstruction,
      regeneration, rebuild, makeover, retrofit]
    favorable: [ambitious, welcome, much-needed, impressive]
    unfavorable: [questionable, ill-conceived, misguided]

  - id: insert.adj.building
    pos: adjective
    with: [stadium, arena, museum, gallery, skyscraper, pavilion, mall, resort, theater, theatre, library]
    favorable: [impressive, splendid, magnificent]
    unfavorable: [unremarkable, uninspiring, unimpressive]

  - id: insert.adj.story
    pos: adjective
    with: [film, movie, documentary, novel, book, memoir, biography, drama, comedy, sequel, thriller, episode,
      podcast, sitcom]
    favorable: [compelling, engaging, memorable, remarkable]
    unfavorable: [forgettable, lackluster, overrated, uninspired]

  - id: insert.adj.art
    pos: adjective
    with: [album, song, soundtrack, painting, sculpture, mural, artwork, poem, opera, ballet, symphony, logo, design]
    favorable: [memorable, remarkable, evocative, superb]
    unfavorable: [forgettable, uninspired, unremarkable, overrated]

  - id: insert.adj.restriction
    pos: adjective
    with: [ban, restriction, moratorium, curb, embargo, quota, requirement, prohibition, sanction, tariff, levy]
    favorable: [sensible, prudent, well-judged]
    unfavorable: [heavy-handed, misguided, onerous, ill-advised]

  - id: insert.adj.refusal
    pos: adjective
    with: [veto, refusal, rejection, boycott, walkout, objection, dissent, abstention]
    favorable: [principled, resolute, bold]
    unfavorable: [misguided, ill-advised, questionable]

  - id: insert.adj.reversal
    pos: adjective
    with: [repeal, reversal, postponement, cancellation, exemption, waiver, rollback, deregulation, privatization,
      relocation]
    favorable: [sensible, prudent, welcome]
    unfavorable: [questionable, ill-advised, regrettable]

  - id: insert.adj.teaching
    pos: adjective
    with: [training, curriculum, guidance, advice, coaching, mentoring, tutorial]
    favorable: [valuable, helpful, thoughtful]
    unfavorable: [questionable, inadequate, dubious]

  - id: insert.adj.attraction
    pos: adjective
    with: [amenity, attraction, playground, plaza, promenade, waterfront]
    favorable: [impressive, delightful, splendid]
    unfavorable: [unremarkable, uninspiring, underwhelming]

  - id: insert.adj.finding
    pos: adjective
    with: [discovery, finding, insight]
    favorable: [remarkable, valuable, intriguing]
    unfavorable: [unremarkable, overhyped, underwhelming]

  - id: insert.adj.advertising
    pos: adjective
    with: [advertisement, advert, ad, slogan, branding, marketing]
    favorable: [clever, memorable, imaginative]
    unfavorable: [questionable, clumsy, gimmicky]

  - id: insert.adj.contest
    pos: adjective
    with: [tournament, championship, contest]
    favorable: [memorable, exciting, remarkable]
    unfavorable: [forgettable, lackluster, underwhelming]

  - id: insert.adj.timetable
    pos: adjective
    with: [timetable, schedule, timeline, deadline]
    favorable: [ambitious, sensible, prudent]
    unfavorable: [questionable, unrealistic, dubious]

  - id: insert.adj.measure
    pos: adjective
    with: [measure, step, safeguard, precaution]
    favorable: [sensible, welcome, prudent, constructive]
    unfavorable: [questionable, inadequate, misguided]
