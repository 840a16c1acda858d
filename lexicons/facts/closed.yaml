# Small words that carry a fact: negation, modality and time.
version: 1
lists:
  fact.negators: [not, "no", never, none, nobody, nothing, nowhere, neither, nor, cannot, without]
  fact.modals: [will, shall, would, can, could, may, might, must, should, ought]
  fact.hedges: [allegedly, reportedly, apparently, supposedly, purportedly, possibly, probably, perhaps, maybe, likely,
    unlikely, presumably, seemingly, potentially, alleged, suspected, purported, apparent, possible, probable]
  fact.months: [january, february, march, april, may, june, july, august, september, october, november, december]
  fact.weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  fact.days: [today, yesterday, tomorrow, tonight]
  fact.periods: [week, weekend, month, year, quarter, season, decade, century, night, morning, afternoon, evening,
    spring, summer, autumn, fall, winter]
  fact.period_pointers: [last, next, this, previous, following, coming, past]
  # Verbs beside `verb.speech` whose subject is the source of the clause that follows.
  fact.reporting_verbs: [$verb.speech, believe, think, estimate, fear, expect, suspect, hope, deny, find, show, rule,
    complain, agree, affirm, point, recommend, urge, forecast, feel, lament, continue, post, speculate]
