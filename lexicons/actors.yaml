# Words that tell names and actors from other things.
version: 1
lists:
  calendar: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, march, april, may, june,
    july, august, september, october, november, december, jan., feb., aug., sept., oct., nov., dec., utc, gmt, est, edt]
  name.links: [of, for, on]
  # A noun before one of these is part of a name, even at the start of a sentence.
  name.outlets: [tv, radio, fm, news, online]
  name.particles: ["&", van, von, de, del, da, di, du, la, le, der, den, bin, ibn, al, el]
  name.organization_words: [inc, corp, corporation, co, ltd, plc, llc, group, holdings, industries, systems, technology,
    technologies, electronics, motors, airlines, airways, international, center, centre, society, institute, church,
    bureau, office, service, services, trust, fund, companies, bank, press, news, times, house, court, league, union]
  # Words for people that, within a name, are more often part of it than a title.
  name.not_titles: [man, woman, child, boy, girl, people, public, police, youth, baker, cook, smith, hunter, guy, v, vs,
    st, mt, ft, national, local, liberal, conservative, republican, democrat, independent, human, major, civilian]
  # Common words that, opening a sentence of news, are names.
  name.also_words: [twitter, apple, amazon, trump, china, turkey, congress, google, boeing, ford, japan, shell, tesla,
    rangers, wolves, greens, spurs, saints, giants, reds, liberals, conservatives, nationals, bush, cook, gates, rice, pence,
    pentagon, kremlin, treasury, senate]
  # Titles that `noun.person` lacks.
  name.titles: [sir, dame, lord, lady, miss, sens, reps, justice, speaker, whip, general, secretary, chair, elect, premier,
    sheikh, pope, father, judge, leader, nominee, spokesperson, ceo, mp, emeritus, tem]
  # What titles are made of. Alone, or after "of", they name nobody: "Secretary of *State*".
  name.offices: [state, defense, defence, treasury, interior, justice, labor, commerce, education, energy, security,
    intelligence, majority, minority, vice, deputy, assistant, acting, prime, foreign, finance, health, staff, executive,
    former, first, senior, homeland, agriculture, transportation, press, special, congressional]
  name.platforms: [twitter, facebook, instagram, youtube, internet, web, medicare, medicaid, obamacare, brexit]
  name.thing_words: [act, bill, bridge, building, tower, street, avenue, road, square, park, hall, hill, stadium, airport,
    river, lake, island, bay, amendment, war, day, award, prize, cup, games, hotel, plaza, garden, room, station, tunnel,
    cathedral, museum, palace, headquarters, flight, constitution, festival, treaty, agreement,
    program, plan, show]
  name.thing_openers: [hurricane, typhoon, cyclone, tropical, storm, hotel, mount, lake, operation, flight, mv, uss, hms]
  name.hyphen_links: [a, on, upon, en, de, le, la, sur, in]
  name.office_adjectives: [national, diplomatic, federal, economic, environmental, political, financial, legal, regional]
  # Capitalised after a colon or a missed full stop, and never the start of a name.
  name.openers: [if, as, but, though, although, while, because, when, after, before, since, unless, until, once, and, or,
    yet, with, without, despite, like, unlike, whether, that, this, then, also, for]
  # What the names of newspapers and broadcasters end in.
  name.media: [$name.outlets, times, post, press, journal, herald, tribune, gazette, telegraph, guardian, magazine, reuters]
  name.suffixes: [jr, sr, ii, iii, iv]
  name.never: [i, n't, ok, tv, a.m., p.m., am, pm, et, pt, no., "no", let, why]
  # Before another capital, these are the names of parties.
  name.parties: [labor, labour, liberal, national, green, conservative]
  name.american_parties: [democrat, democrats, republican, republicans]
  name.never_clipped: [white house, tea party]
  name.before_places: [in, near, across]
  name.with_and: [trinidad and tobago, bosnia and herzegovina, antigua and barbuda, kitts and nevis, procter and gamble,
    barnes and noble, marks and spencer, johnson and johnson, ernst and young, standard and poor, turks and caicos]
  title.honorifics: [mr, mrs, ms, mx, miss]
  # Nouns that need no article.
  noun.mass: [$common_subjects, rain, snow, ice, fog, hail, smoke, wind, lightning, thunder, heat, frost, mud, dust, gas, oil,
    weather, traffic, demand, trade, growth, debt, money, cash, crime, fear, anger, panic, pressure, power, news, staff,
    labor, labour, parliament, council, security, poverty, hunger, disease, cancer, flu, gunfire, debris, damage, unrest,
    support, aid, help, time, luck, success, failure, history, technology, software, footage, video, data, media, war, peace,
    noise, light, rust, mold, mould, steam, sewage, waste, fraud, theft, drought, cholera, malaria, fatigue, stress]
  noun.mass_endings: [ing, ion, ment, ity, ness, ance, ence, ism, ship, cy, ry]
  # These open a sentence before a name without being part of it: "Senior White House officials".
  name.ranks: [senior, top, former, veteran, longtime, retired, outgoing, incoming, local, rival, fellow, many,
    several, most, other]
  # Unlike an office, these have no capital before a name.
  name.trades: [engineer, farmer, grazier, grower, rancher, economist, analyst, lawyer, researcher, scientist, resident, author, activist,
    producer, consultant, organizer, owner, student, teacher, driver, spokesman, spokeswoman, spokesperson, pollster, strategist]
  name.field_endings: [ical, ness, ture, tion, ment, ing, ogy]
  # Sentence openers that the tagger takes for names.
  common_subjects: [police, fire, nobody, everybody, everyone, nothing, everything, sale, export, import, government, research, construction, work, water]
  # "The company" may stand for any body named before it.
  any_body: [company, firm, agency, organization, organisation, group, body, business, retailer, maker, manufacturer,
    charity, regulator, watchdog, airline, carrier, chain, club]
  pronoun.person: [he, him, his, himself, she, her, hers, herself]
  pronoun.group: [they, them, their, theirs, themselves]
  pronoun.body: [it, its, itself]
  vague_actors: [people, members, others, individuals, persons, person, public, state, city, country, nation, team, group]
  place_prepositions: [in, at, near, across, throughout, into, from, outside, inside, around, off, over, within]

  # Capitalised wherever they stand.
  proper_adjectives: [afghan, african, albanian, algerian, american, anglican, arab, arabic, argentine, argentinian,
    armenian, asian, australian, austrian, bangladeshi, belarusian, belgian, bolivian, bosnian, brazilian, british,
    briton, buddhist, bulgarian, burmese, cambodian, canadian, catalan, catholic, chilean, chinese, christian,
    colombian, congolese, croatian, cuban, czech, danish, democrat, democratic, dutch, egyptian, english, estonian,
    ethiopian, european, filipino, finnish, french, georgian, german, ghanaian, greek, haitian, hindu, hispanic,
    hungarian, icelandic, indian, indonesian, iranian, iraqi, irish, islamic, islamist, israeli, italian, jamaican,
    japanese, jew, jewish, jordanian, kenyan, korean, kurd, kurdish, latino, latvian, lebanese, libyan, lithuanian,
    malaysian, mexican, moroccan, muslim, nepalese, nigerian, norwegian, olympic, pakistani, palestinian, peruvian,
    philippine, polish, portuguese, protestant, republican, romanian, russian, rwandan, saudi, scottish, serbian, shiite,
    sikh, slovak, somali, soviet, spanish, sudanese, sunni, swedish, swiss, syrian, taiwanese, thai, tibetan, tunisian,
    turkish, ugandan, ukrainian, venezuelan, vietnamese, welsh, yemeni, zimbabwean]
  noun.picking_another: [only, other, next, previous, second, third, higher, lower, rival]
  # One who is called these is known by another's name, so "Mayor Holt" is that other.
  noun.kin: [wife, husband, lady, daughter, son, widow]
  # A place has one of these at a time.
  noun.sole_offices: [president, governor, mayor, speaker, premier]
  # After "the", these are often another word for somebody just named.
  noun.epithets: [mogul, tycoon, billionaire, businessman, businesswoman, congressman, congresswoman, lawmaker, democrat,
    republican, candidate, nominee, incumbent, comedian, singer, actor, actress, entertainer]
maps:
  # The recogniser's labels.
  name.kinds: {PERSON: person, ORG: organization, NORP: group, GPE: place, LOC: thing, FAC: thing, LAW: thing,
    EVENT: thing, PRODUCT: thing, WORK_OF_ART: thing}
  title.spelled_out: {sen: senator, sens: senator, rep: representative congressman congresswoman lawmaker, gov: governor,
    representative: representative congressman congresswoman lawmaker,
    gen: general, dr: doctor, prof: professor, lt: lieutenant, col: colonel, capt: captain, sgt: sergeant, rev: pastor}
  title.pronouns: {mr: he, sir: he, lord: he, king: he, spokesman: he, chairman: he, father: he, husband: he, son: he,
    brother: he, mrs: she, ms: she, miss: she, dame: she, lady: she, queen: she, spokeswoman: she, chairwoman: she,
    mother: she, wife: she, daughter: she, sister: she}
