# Words that show what kind of news a sentence tells.
version: 1
lists:
  news.recent: [today, yesterday, tonight, overnight, monday, tuesday, wednesday, thursday, friday, saturday, sunday,
    this week, last week, this morning, last night, this weekend, last weekend, the weekend]
  news.background: [ago, previously, formerly, originally, historically, traditionally, last year, last month,
    in the past, recent years, founded, established, born, known for, history, decade, decades, century, typically,
    usually, often, commonly, generally]
  news.months: [january, february, march, april, may, june, july, august, september, october, november, december]
  news.outlook: [next, expected to, scheduled, due to begin, is due, are due, coming weeks, coming months, soon, ongoing,
    continues, yet to]
  # Verbs that report an event as news.
  news.event_verbs: [announce, approve, arrest, ban, beat, charge, confirm, convict, crash, declare, defeat, die, discover,
    elect, find, identify, kill, launch, open, order, pass, pledge, publish, reject, release, resign, rule, sentence, sign,
    strike, sue, unveil, vote, win, agree, award, begin, hit, collapse, reveal, acquire, appoint, suspend]
  # After "the", these look back to the event in the lead.
  news.event_nouns: [agreement, announcement, approval, arrest, ban, change, commitment, deal, decision, discovery,
    finding, incident, launch, measure, move, order, pledge, resignation, result, ruling, sentence, verdict, victory,
    vote, win]
  # A lead says what is new, and seldom picks from things already told.
  news.novelty: [new, first]
  news.selecting: [some, many, other, most, several, such, all, only, both]
