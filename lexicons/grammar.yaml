# Closed classes and spelling facts that reading and inflecting need.
version: 1
lists:
  # A full stop after a title never ends a sentence.
  abbreviation.titles: [mr, mrs, ms, mx, dr, prof, sen, sens, rep, reps, gov, govs, gen, lt, col, maj, capt, sgt, cpl, adm, cmdr, rev,
    fr, hon, pres, supt, insp, det, cllr, atty, amb, st, mt, ft, v, vs, e.g, i.e, cf, approx]
  abbreviation.before_number: [no, nos, vol, p, pp, art, fig, ch, sec, ca, c, rs]
  # A full stop after these, or after initials, ends a sentence only before one of `sentence.openers`.
  abbreviation.other: [inc, corp, co, ltd, plc, bros, jr, sr, dept, univ, assn, ave, blvd, rd, etc, al, jan, feb, mar,
    apr, jun, jul, aug, sep, sept, oct, nov, dec, calif, fla, mass, mich, minn, tenn, ariz, colo, conn, va, pa, ga, okla,
    wash, ala, ark, kan, ky, la, md, mont, neb, nev, ore, tex, vt, wis, wisc, wyo]
  abbreviation.clock: [a.m, p.m]
  sentence.openers: [the, a, an, he, she, it, they, we, i, you, his, her, its, their, our, this, that, these, those,
    there, but, and, yet, so, however, meanwhile, in, on, at, as, by, for, after, before, when, while, although, if,
    according, some, many, most, both, no, one, since, during, despite, last, earlier, later, police, officials, with]
  negation.words: [not, "no", never, without, neither, nor, none, nobody, nothing, lack, fail, if, unless, whether, hardly,
    few, little]
  # What follows these is ruled out, and a modifier there says which kind: "bans *reckless* lending".
  negation.implied: [ban, bar, prohibit, forbid, outlaw, avoid, avert, prevent, stop, end, halt, curb, limit, restrict, block,
    deny, refuse, decline, reject, oppose, resist, fight, combat, tackle, punish, penalize, penalise, criminalize, discourage,
    deter, eliminate, abolish, rule out, root out, stamp out, weed out, crack down, clamp down, refrain, against, instead,
    rather, target, police, veto, shun, eschew, guard, rein, reduce, scrap, repeal, crackdown, moratorium, opposition, free,
    short, protect from, shield from, save from, spare, abstain, shy, steer clear, escape, cease, renounce, disavow, doubt,
    unlikely, unable, unwilling, reluctant, wary, suspend, warn about]
  negation.implied_by_adverb: [rarely, seldom, scarcely, barely, only, yet]
  # The clause after one of these is somebody's words: "her claim that ...".
  report.nouns: [claim, allegation, accusation, assertion, statement, argument, suggestion, complaint, charge, belief, view,
    concern, fear, warning, criticism, contention, report, comment, remark, promise, pledge, insistence, notion, idea, theory,
    speculation, rumor, rumour, suspicion, opinion, announcement, admission, assurance, message, tweet, worry, hope]
  # And so is the phrase after one of these: "criticism *over* ...", "praise *for* ...".
  report.verdict_nouns: [criticism, praise, ridicule, blame, credit, acclaim, condemnation, complaint, accusation, allegation,
    warning, outrage, anger, backlash, scorn, flak, fire, apology, plaudit, rebuke]
  report.verdict_links: [for, over, about, of, at, against]
  # "In her *view*, ...", and "To *critics*, ...".
  report.putting: [put, see, tell, describe]
  report.standpoints: [view, opinion, eye, word, telling, estimation, judgment, account]
  report.partisans: [$sides.opponent_nouns, supporter, backer, proponent, advocate, campaigner, activist, fan, admirer, reviewer]
  definite_determiners: [the, this, that, these, those]
  stop_words: [a, an, and, are, as, at, be, by, for, from, in, into, is, it, its, of, on, or, s, that, the, their, this,
    to, was, with]
  # In a noun of several words, the word before the first of these takes the plural.
  inflection.links: [$name.links, with, without, in, on, at, from, to, under, who, that, living, experiencing, seeking]
  title_case.small_words: [a, an, and, as, at, but, by, for, in, of, on, or, the, to, with]

  # Beginnings whose sound belies their first letter. The vowel list wins.
  sound.vowel: [hour, honest, honor, honour, heir, unim, unin, unid, unill, unir, uniss, unarm, unann, unans, unant]
  sound.consonant: [uni, unan, use, usa, usu, uti, uto, ute, ura, uri, uro, uru, ubi, uga, ukr, uku, unesco, eu, ewe, oneself, onetime]
  sound.consonant_words: [one, once, ouija]
  sound.spoken_acronyms: [sim, ram, rom, lan, sam, hud, fifa, nasa, nato]

maps:
  reading:
    party_tag: >-
      (?<=[a-z.])(?: \([RDI](?:[-–] ?[A-Z][A-Za-z. ]{1,16})?\)|, [RDI]-(?:(?:[A-Z][a-z]?\.){2}|(?:Ala|Ariz|Ark|Calif|Colo|Conn|Del|Fla|Ga|Ill|Ind|Kan|Ky|La|Md|Mass|Mich|Minn|Miss|Mo|Mont|Neb|Nev|Okla|Ore|Pa|Tenn|Vt|Va|Wash|Wis|Wisc|Wyo)\.|(?:(?:New|North|South|West|Rhode) )?[A-Z][A-Za-z]+))
  # "word TAG": lemma, where the dictionary has none or the wrong one.
  lemmas: {am VBP: be, are VBP: be, "'m VBP": be, "'re VBP": be, "'s VBZ": be, "'ve VBP": have, "'ve VB": have,
    "'d VBD": have, "'d MD": would, "'ll MD": will, wo MD: will, ca MD: can, sha MD: shall, "n't RB": not,
    got VBN: get, people NNS: people, police NNS: police, media NNS: media, data NNS: data}
  # "lemma TAG": form, where LemmInflect's first choice is not what news writes.
  inflections: {be VBP: are, lie VBD: lied, bear VBN: borne, bid VBD: bid, forecast VBD: forecast, broadcast VBD: broadcast,
    quit VBN: quit, light VBN: lit, wake VBN: woken, weave VBD: wove, get VBN: got, prove VBN: proved,
    bias VBN: biased, person NNS: people, attorney general NNS: attorneys general}
