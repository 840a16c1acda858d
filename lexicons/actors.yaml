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
  name.also_words: [twitter, apple, amazon, trump, china, turkey, congress, google, boeing, ford, japan, shell, tesla]
  # These open a sentence before a name without being part of it: "Senior White House officials".
  name.ranks: [senior, top, former, veteran, longtime, retired, outgoing, incoming, local, rival, fellow, many,
    several, most, other]
  # Sentence openers that the tagger takes for names.
  common_subjects: [police, fire, nobody, everybody, everyone, nothing, everything, sale, export, import, government, research, construction, work, water]
  # "The company" may stand for any body named before it.
  any_body: [company, firm, agency, organization, organisation, group, body, business, retailer, maker, manufacturer,
    charity, regulator, watchdog, airline, carrier, chain, club]
  pronoun.person: [he, him, his, himself, she, her, hers, herself]
  pronoun.group: [they, them, their, theirs, themselves]
  pronoun.body: [it, its, itself]
  vague_actors: [people, members, others, individuals, persons, person, public, state, city, country, nation, team, group]
  plain_speech: [say, state, tell, add, note, report, write, comment, explain]
  place_prepositions: [in, at, near, across, throughout, into, from, outside, inside, around, off, over, within]

  victim.nouns: [victim, survivor, casualty, hostage, deceased, dead]
  victim.fates: [death, murder, killing, rape, abduction, kidnapping, assassination, funeral, injury, disappearance]
  victim.subject_of: [die, drown, perish, starve, succumb]
  victim.object_of: [kill, murder, injure, wound, stab, shoot, rape, abuse, assault, torture, kidnap, abduct, maim,
    hospitalize, hospitalise, assassinate, massacre, slay, molest, hurt]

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
