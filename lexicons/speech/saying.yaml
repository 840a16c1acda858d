# Verbs of saying. The lean is toward the speaker.
version: 1
pos: speech
produce: false
scales:
  - id: speech.say
    unfavorable: [{word: insist, produce: true, fits: [denial, assurance, position, demand, forecast, quoted-denial,
      quoted-assurance, quoted-position, quoted-demand, quoted-forecast]},
      {word: claim, produce: true, fits: [charge, assurance, account, forecast, warning, case]},
      {word: complain, intensity: 1, rewrite: false, produce: true, fits: [complaint, quoted-complaint]},
      {word: argue, intensity: 1, produce: true, fits: [demand, warning, forecast, opinion, case, quoted-demand, quoted-warning,
      quoted-opinion], not_subject: [$heads.non-speaker, lawyer, attorney, counsel, prosecutor, prosecution,
      defense, defence, plaintiff]},
      {word: contend, produce: true, fits: [opinion, case]}, {word: assert, produce: true, fits: [charge]},
      {word: maintain, intensity: 1, produce: true, fits: [denial]}, profess]
    neutral: [{word: say, reversible: true}, {word: state, reversible: true}]
    favorable: [{word: stress, not_subject: [$heads.non-speaker], produce: true, fits: [demand, assurance, position,
      quoted-demand, quoted-assurance, quoted-position]},
      {word: emphasize, not_subject: [$heads.non-speaker], produce: true, fits: [demand, assurance, position, forecast,
      quoted-position]},
      {word: warn, intensity: 1, not_subject: [$heads.non-speaker], produce: true, fits: [warning, quoted-warning]},
      {word: vow, intensity: 1, produce: true, fits: [pledge, quoted-pledge]},
      {word: caution, intensity: 1, not_subject: [$heads.non-speaker]},
      {word: affirm, not_subject: [$heads.non-speaker, court, judge]}, {word: note, intensity: 1, not_subject: [i, we]},
      {word: point out, intensity: 1},
      {word: observe, intensity: 1, not_subject: [$heads.non-speaker, scientist, researcher, astronomer, team, they]}]
    examples:
      - text: The owner claimed that the roof was sound.
        neutralize: The owner said that the roof was sound.
        invert: The owner said that the roof was sound.
      - {text: The owner insisted the roof was safe., invert: The owner stressed that the roof was safe.}
      - {text: The owner insisted that she had not lied., invert: The owner said that she had not lied.}
      - {text: The mayor said the plan would create jobs., unfavorable: The mayor insisted the plan would create jobs.}
      - {text: The union said the cuts would hurt patients., favorable: The union warned the cuts would hurt patients.}
      - {text: The mayor said she would veto it., favorable: The mayor vowed that she would veto it.}
    counterexamples: [The storm claimed 14 lives., Both candidates claimed victory.]
  - id: speech.boast
    unfavorable: [boast, {word: brag, intensity: 3}, {word: crow, intensity: 3}, {word: gloat, intensity: 3}, trumpet,
      tout, proclaim, {word: bluster, intensity: 3}, vaunt]
    neutral: [say, state]
    favorable: [enthuse, exult, rejoice]
    not_subject: [$heads.non-speaker]
    examples:
      - {text: The minister boasted that exports had doubled., neutralize: The minister said that exports had doubled.}
  - id: speech.admit
    unfavorable: [admit, concede, {word: confess, not_near: [police, court, detective, investigator, prosecutor]}, let slip, let on]
    neutral: [say, state]
    favorable: [acknowledge]
    not_subject: [defendant, suspect, accused, killer, gunman, attacker]
    not_near: [only, sentence, plead, guilty, convict]
    examples:
      - {text: The airline conceded that the fares had risen., neutralize: The airline said that the fares had risen.}
    counterexamples: [The defendant admitted his guilt.]
  - id: speech.complain
    unfavorable: [gripe, grumble, {word: whine, intensity: 3}, moan, {word: whinge, intensity: 3}, grouse, carp,
      {word: bleat, intensity: 3}, bemoan, fret, {word: wail, intensity: 3},
      {word: protest, intensity: 1, frames: [clause, quote]}, {word: sigh, frames: [quote]},
      {word: groan, frames: [quote]}, {word: bristle, frames: [quote]}]
    neutral: [say, state]
    favorable: [lament]
  - id: speech.underline
    neutral: [say, state]
    favorable: [{word: underscore, subject: [$heads.actor]}, {word: underline, subject: [$heads.actor]},
      {word: highlight, subject: [$heads.actor], frames: [that, quote]}, {word: make clear, intensity: 1, rewrite: false}, {word: reaffirm, intensity: 1},
      attest, avow, aver, {word: declare, intensity: 1, not_subject: [$heads.non-speaker, court, judge, tribunal, law,
      resolution, constitution, bill, act, referee], not_with: [victory, war, bankruptcy, independence], not_near: [candidacy]}, {word: assure, frames: [clause, quote]},
      {word: reassure, frames: [quote, that]}, {word: recognize, intensity: 1, frames: [quote]}, champion,
      {word: celebrate, frames: [clause, quote]}, {word: hail, frames: [quote]},
      {word: reflect, intensity: 1, frames: [quote]}, {word: pledge, intensity: 1, frames: [quote]}]
    not_subject: [$heads.non-speaker]
  - id: speech.explain
    neutral: [say, state]
    favorable: [{word: explain, intensity: 1}, {word: clarify, intensity: 1}, {word: reason, intensity: 1}]
    not_with: [how, why, what]
    not_subject: [$heads.non-speaker]
  - id: speech.disclose
    neutral: [say, state]
    favorable: [{word: reveal, intensity: 1}, {word: confirm, intensity: 1, subject: [$noun.person, government, company,
      ministry], not_with: [with, to], not_subject: [$statement.impartial]},
      {word: disclose, intensity: 1, frames: [that, quote]}, {word: divulge, intensity: 1},
      {word: share, intensity: 1, frames: [that, quote]}, {word: confide, intensity: 1},
      {word: indicate, intensity: 1, rewrite: false, subject: [$noun.person]}]
    not_subject: [$heads.non-speaker, report, outlet, document]
