# Verbs of saying. The lean is toward the speaker.
version: 1
pos: speech
scales:
  - id: speech.say
    unfavorable: [claim, insist, assert, contend, {word: maintain, intensity: 1}, {word: profess, produce: false}]
    neutral: [say, state]
    favorable: [{word: emphasize, not_subject: [$heads.non-speaker]},
      {word: stress, not_subject: [$heads.non-speaker]},
      {word: affirm, not_subject: [$heads.non-speaker, court, judge]}, {word: note, intensity: 1},
      {word: point out, intensity: 1},
      {word: observe, intensity: 1, produce: false, not_subject: [$heads.non-speaker, scientist, researcher, astronomer, team]}]
    reversible: true
    examples:
      - {text: The owner claimed that the roof was sound., neutralize: The owner said that the roof was sound., invert: The owner emphasized that the roof was sound.}
    counterexamples: [The storm claimed 14 lives., Both candidates claimed victory.]
  - id: speech.boast
    unfavorable: [boast, {word: brag, intensity: 3}, {word: crow, intensity: 3}, {word: gloat, intensity: 3}, trumpet,
      tout, proclaim, {word: bluster, intensity: 3}]
    neutral: [say, state]
    favorable: [enthuse, exult, {word: rejoice, produce: false}]
    not_subject: [$heads.non-speaker]
    examples:
      - {text: The minister boasted that exports had doubled., neutralize: The minister said that exports had doubled.}
  - id: speech.admit
    unfavorable: [admit, concede, confess, let slip, let on]
    neutral: [say, state]
    favorable: [acknowledge]
    produce: false
    examples:
      - {text: The airline conceded that the fares had risen., neutralize: The airline said that the fares had risen.}
    counterexamples: [The defendant admitted his guilt.]
  - id: speech.complain
    unfavorable: [gripe, grumble, {word: whine, intensity: 3}, moan, {word: whinge, intensity: 3}, grouse, carp,
      {word: bleat, intensity: 3}, bemoan, fret, {word: wail, intensity: 3}, {word: complain, intensity: 1}]
    neutral: [say, state]
    favorable: [lament]
  - id: speech.underline
    neutral: [say, state]
    favorable: [underscore, underline, highlight, {word: make clear, intensity: 1}, {word: reaffirm, intensity: 1},
      {word: attest, produce: false}, {word: avow, produce: false}, {word: aver, produce: false}]
    not_subject: [$heads.non-speaker]
  - id: speech.explain
    unfavorable: [{word: argue, intensity: 1, rewrite: false}]
    neutral: [say, state]
    favorable: [{word: explain, intensity: 1, produce: false}, {word: clarify, intensity: 1, rewrite: false},
      {word: reason, intensity: 1, produce: false}]
    not_subject: [$heads.non-speaker]
  - id: speech.disclose
    neutral: [say, state]
    favorable: [{word: reveal, intensity: 1}, {word: confirm, intensity: 1, rewrite: false},
      {word: disclose, intensity: 1, rewrite: false}, {word: divulge, intensity: 1}]
    produce: false
    not_subject: [$heads.non-speaker]
  - id: speech.warn
    neutral: [say, state]
    favorable: [{word: caution, intensity: 1}, {word: warn, intensity: 1}]
    produce: false
    not_subject: [$heads.non-speaker]
