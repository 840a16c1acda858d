# Small words that carry a fact. Each `fact.mark.KIND.CLASS` list holds ways to say one thing: a rewrite may swap them
# within a class, but not add one, lose one or change its class. In a phrase, any form of the first word matches.
version: 1
lists:
  fact.negators: [not, "no", never, none, nobody, nothing, nowhere, neither, nor, cannot]
  fact.hedges: [$fact.mark.hedge.alleged, $fact.mark.hedge.apparent, $fact.mark.hedge.likely, possibly, perhaps, maybe,
    potentially, possible, unlikely]

  fact.mark.negation.not: [$fact.negators, without, no one, fail to, failure to, refuse to, refusal to, decline to,
    neglect to, yet to, hardly, scarcely]

  fact.mark.modal.will: [will, shall, going to, set to, due to be]
  fact.mark.modal.would: [would]
  fact.mark.modal.may: [may, might, possibly, perhaps, maybe, potentially, possible, potential, possibility]
  fact.mark.modal.could: [could]
  fact.mark.modal.can: [can, able to, capable of, ability to]
  fact.mark.modal.must: [must, have to, need to, required to, obliged to]
  fact.mark.modal.should: [should, ought to, supposed to]
  fact.mark.modal.plan: [plan to, intend to, aim to, intention to, intent to, propose to, hope to, want to, wish to]
  fact.mark.modal.try: [try to, attempt to, seek to, attempted]
  fact.mark.modal.promise: [promise to, pledge to, vow to, commit to]
  fact.mark.modal.threaten: [threaten to]
  fact.mark.modal.if: [if, provided that, as long as, on condition that, whether]
  fact.mark.modal.unless: [unless]

  fact.mark.hedge.alleged: [alleged, allegedly, reportedly, suspected, purported, purportedly, supposedly, rumored,
    rumoured, unconfirmed, said to be, said to have, believed to, thought to, reported to be, reported to have]
  fact.mark.hedge.apparent: [apparent, apparently, seemingly, appear to, seem to]
  fact.mark.hedge.likely: [likely, probably, probable, presumably, expected to, projected to, forecast to, predicted to]
  fact.mark.hedge.partly: [partly, partially, in part, some]
  fact.mark.hedge.nearly: [almost, nearly, virtually]

  # What follows a `back` link is the cause, or came first. What follows a `forth` link is the effect, or came later.
  fact.mark.cause.back: [because, because of, due to, owing to, as a result of, as a consequence of, thanks to,
    on account of, caused by, triggered by, prompted by, sparked by, result from, stem from, in response to]
  fact.mark.cause.forth: [therefore, consequently, as a result, as a consequence, hence, thus, lead to, result in,
    cause, causes, caused, causing, triggered, triggering, prompted, prompting, sparked, sparking, which is why]
  fact.mark.order.back: [after, following, in the wake of, in the aftermath of]
  fact.mark.order.forth: [before, prior to, ahead of, followed by]

  # Phrases that look like the above, and state nothing.
  fact.mark.filler.none: [not only, not just, not merely, no doubt, without doubt, without a doubt, no less, if only,
    after all, in an attempt to, in an effort to, in a bid to, in order to, as well as, whether or not, not least,
    nothing short of, none other than, no matter, one another, each other, at one point, once again, go on to,
    in addition, in fact, even so, on the other hand, in contrast, by contrast, for example, for instance, separately,
    for his part, for her part, for its part, for their part]
  # "the will", "a good cause" and "canned" are no modals and no links.
  fact.marks_like_nouns: [will, can, might, cause, follow]
  fact.marks_like_names: [may, will]
  fact.before_nouns: [a, the, s, its, his, their, root, good, main, exact, likely, probable, possible, common, political]
  fact.not_modals: [cans, canned, wills, willed, willing]
  # Classes that may stand for each other, and those that may do so in reported speech.
  fact.alike_classes: [may | could, can | could]
  fact.backshifted_classes: [will | would]
  # Words that may give a cause or an order, so that a link may take their place.
  fact.loose_links: [as, since, so, for, over, from, by, through, given, citing, amid, force, blame, attribute,
    reason, leave, make, why, create, bring, drive, responsible]
  # Words that limit a claim, so that it says more without them.
  fact.limiting_words: [former, ex, proposed, planned, draft, deputy, vice, acting, interim, fake, mock, accused, only,
    unofficial, preliminary, provisional]
  # Words with a "not" inside them.
  fact.negative_words: [deny, refuse, reject, lack, fail, failure, absent, absence, stop, cease, unable, prevent, miss,
    rule, free, avoid, decline, little, few, oppose, remain, only, instead, rather, yet]
  fact.negative_prefixes: [un, in, im, il, ir, dis, non]

  fact.months: [january, february, march, april, may, june, july, august, september, october, november, december]
  fact.weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  fact.days: [today, yesterday, tomorrow, tonight]
  fact.periods: [week, weekend, month, year, quarter, season, decade, century, night, morning, afternoon, evening,
    spring, summer, autumn, fall, winter, $fact.weekdays]
  fact.period_pointers: [last, next, this, previous, following, coming, past]
  # After these, "may" and "march" are months even in lower case.
  fact.before_months: [in, of, since, until, last, next, early, late, mid, by, from, "on", during]

  # Verbs beside `verb.speech` whose subject is the source of the clause that follows.
  fact.reporting_verbs: [$verb.speech, believe, think, estimate, fear, expect, suspect, hope, deny, find, show, rule,
    complain, agree, affirm, point, recommend, urge, forecast, feel, lament, continue, post, speculate]
  # Reporting verbs that no other can stand for, and those that can stand for "say" with no change of stance.
  fact.distinct_reporting: [deny, ask, hope, fear, recommend, urge, rule]
  fact.plain_reporting: [say, state, tell, add, report, write, comment, accord, announce, remark, continue, mention]

  # Agents whose loss loses nothing.
  fact.vague_agents: [someone, somebody, people, you]
  # Doers, even of a verb with no object.
  fact.acting_pronouns: [he, she, they, we, i]
  # In capitals, these are no small words.
  fact.words_like_acronyms: [us, it, who]
  fact.inside_names: [of, for, the]
  fact.helping_verbs: [be, have, do, get]
  fact.determiners: [a, an, the, this, that, these, those]
  fact.coordinators: [and, or, but, nor, plus, while, whereas, although, though, yet, versus, vs, v, with, as well as]
  fact.function_words: [$fact.determiners, $fact.coordinators, $fact.helping_verbs, "&", s, of, in, "on", at, to, for, from, by,
    as, into, onto, upon, about, around, over, under, up, down, out, "off", through, throughout, during, within, between,
    among, amongst, across, along, against, toward, towards, per, via, than, then, there, here, which, who, whom, whose,
    what, when, where, why, how, so, such, also, too, however, meanwhile, moreover, furthermore, additionally, still,
    nevertheless, nonetheless, whilst, since, until, despite, very, just, even, already, now, own, any, either, both,
    each, every, all, other, another, itself, himself, herself, themselves, ever, back, ahead, forward, amid,
    mr, mrs, ms, dr, inc, ltd, corp, plc, co, later, earlier, well, near, like, indeed, instead, rather]

maps:
  fact.pronouns: {he: he, him: he, his: he, she: she, her: she, hers: she, it: it, its: it, they: they, them: they,
    their: they, theirs: they, we: we, us: we, our: we, i: i, me: i, my: i, you: you, your: you}
  fact.same_function_words: {an: a, "&": and}
  # Forms that the dictionary lacks.
  fact.lemmas: {am: be, are: be}
  fact.contractions: {"n't": not, "'ll": will, "'re": are, "'ve": have, "'m": am, "'d": had, "'s": s, wo: will, ca: can,
    sha: shall}
  fact.short_dates: {jan: january, feb: february, mar: march, apr: april, jun: june, jul: july, aug: august,
    sep: september, sept: september, oct: october, nov: november, dec: december}
  fact.same_pointers: {previous: last, past: last, following: next, coming: next}
