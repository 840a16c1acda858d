# What agreement, pronoun case and adverb placement need.
version: 1
lists:
  pronoun.indefinite: [someone, somebody, something, everyone, everybody, everything, anyone, anybody, anything, nobody,
    nothing]
  agreement.singular: [$pronoun.indefinite, he, him, she, her, it, this, that, one, "1", each, either, neither, another,
    much, little, news, politics, economics, physics, mathematics, athletics, measles, diabetes, rabies, data]
  # With a number, these are one sum.
  agreement.sums: [dollars, euros]
  agreement.plural: [we, us, they, them, you, these, those, both, several, many, few, others, police, people, cattle,
    personnel, clergy, livestock, children, men, women, media]
  # These take the number of what follows their "of".
  agreement.shares: [$agreement.counts, some, most, all, any, none, more, half, third, quarter, percent, "%", cent,
    rest, remainder, plenty, lots]
  # These do so only after "a": "a number of seats are", "the number of seats is".
  agreement.counts: [number, total, majority, lot, couple, handful, variety, host, range]
  agreement.invariable: [aircraft, spacecraft, craft, series, species, means, headquarters, sheep, deer, fish,
    offspring, staff, barracks, crossroads]
  agreement.singular_names: [states, nations, times, netherlands, philippines, emirates, airlines, airways, motors,
    news, congress, press, reuters, wales, bahamas, maldives]
  # After a plural with a capital, these may make it the name of one body; but not after `agreement.members`.
  agreement.name_links: [of, for, without, against, "on"]
  agreement.members: [member, official, leader, resident, representative, supporter, student, citizen, part, area]
  # Adverbs in -ly that stand after the first auxiliary; adverbs of manner stand next to the verb.
  adverb.of_sentence: [actually, additionally, allegedly, apparently, arguably, certainly, clearly, consequently,
    currently, definitely, eventually, evidently, finally, frequently, generally, historically, increasingly, initially,
    lately, likely, normally, obviously, occasionally, only, originally, possibly, presently, presumably, previously,
    probably, purportedly, rarely, really, recently, regularly, repeatedly, reportedly, seemingly, subsequently,
    supposedly, traditionally, typically, ultimately, undoubtedly, usually]
maps:
  pronoun.subject_case: {me: I, him: he, her: she, us: we, them: they, whom: who}
  pronoun.object_case: {i: me, he: him, she: her, we: us, they: them, who: whom}
