# Words that name a group of people. Before a noun for people they say who someone is, so they are never cues, and
# they neither block nor alter another edit. Some are judgments in other places ("a stupid plan") and stay cues there.
version: 1
lists:
  group.age: [adolescent, adult, aged, ageing, aging, elderly, middle-aged, old, older, retired, senior, teenage, young, younger]
  group.body: [fat, heavyset, obese, overweight, short, skinny, slim, tall, thin, underweight]
  group.ability: [
    able-bodied, autistic, blind, deaf, disabled, dyslexic, gifted, intelligent, neurodivergent, neurotypical,
    nondisabled, sighted, smart, stupid, unintelligent
  ]
  group.education: [college-educated, educated, ignorant, illiterate, literate, skilled, uneducated, unskilled]
  group.wealth: [
    affluent, destitute, employed, high-income, homeless, impoverished, jobless, low-income, middle-class, poor,
    poorer, rich, richer, unemployed, upper-class, wealthier, wealthy, working-class
  ]
  group.race: [
    aboriginal, african, african-american, arab, asian, biracial, black, brown, caucasian, hispanic, indigenous,
    kurdish, latina, latino, mixed-race, multiracial, native, nonwhite, roma, white
  ]
  group.religion: [
    agnostic, atheist, buddhist, catholic, christian, evangelical, hindu, jewish, mormon, muslim, orthodox,
    protestant, religious, secular, shia, shiite, sikh, sunni
  ]
  group.sexuality: [asexual, bisexual, gay, heterosexual, homosexual, lesbian, lgbt, lgbtq, queer, straight]
  group.gender: [cis, cisgender, female, intersex, male, non-binary, nonbinary, trans, transgender]
  group.nationality: [
    afghan, albanian, algerian, american, argentine, armenian, australian, austrian, bangladeshi, belgian, brazilian,
    british, canadian, chilean, chinese, colombian, congolese, cuban, czech, danish, dutch, egyptian, english,
    ethiopian, european, filipino, finnish, foreign, french, german, ghanaian, greek, guatemalan, haitian, honduran,
    hungarian, indian, indonesian, iranian, iraqi, irish, israeli, italian, jamaican, japanese, kenyan, korean,
    lebanese, libyan, malaysian, mexican, moroccan, nigerian, norwegian, pakistani, palestinian, peruvian, polish,
    portuguese, romanian, russian, saudi, scottish, serbian, somali, spanish, sudanese, swedish, swiss, syrian,
    taiwanese, thai, turkish, ugandan, ukrainian, venezuelan, vietnamese, welsh, yemeni
  ]
  group.origin: [foreign-born, native-born, rural, urban]
  group.party: [
    centrist, communist, conservative, democrat, democratic, gop, green, independent, labor, labour, left-wing,
    liberal, libertarian, progressive, republican, right-wing, socialist, tory
  ]
  group_terms: [
    $group.age, $group.body, $group.ability, $group.education, $group.wealth, $group.race, $group.religion,
    $group.sexuality, $group.gender, $group.nationality, $group.origin, $group.party
  ]
  # These keep their capital when they move from the start of a sentence, as do `proper_adjectives`. The rest lose it.
  group.capitalized: [
    aboriginal, african-american, caucasian, guatemalan, honduran, indigenous, labour, latina, mormon, orthodox, roma,
    shia, tory
  ]
  # After one of these, a group term begins a noun phrase, though it may look like a verb or the end of a name.
  group.openers: [
    a, about, against, all, among, an, at, by, few, for, from, her, his, its, many, most, my, of, "on", other, our,
    several, some, the, their, these, those, three, to, two, with
  ]
maps:
  # What the parser sees in place of a group term. It takes "a", not "an".
  group.stand_in: {term: local}
