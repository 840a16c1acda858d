# Verbs that paint how a thing was said. The lean is toward the speaker.
version: 1
pos: speech
produce: false
scales:
  - id: speech.anger
    unfavorable: [fume, {word: rant, intensity: 3}, {word: rage, intensity: 3}, thunder, {word: seethe, intensity: 3},
      rail, bellow, huff, splutter, sputter, {word: fulminate, intensity: 3}, vent]
    neutral: [say, state]
    examples:
      - {text: "\"The fee is too high,\" the landlord fumed.", neutralize: "\"The fee is too high,\" the landlord said."}
    counterexamples: [The storm raged for two days.]
  - id: speech.snap
    unfavorable: [snap, {word: snarl, intensity: 3}, bark, growl, hiss, {word: spit, intensity: 3}, shriek, screech,
      roar, howl, snipe]
    neutral: [say, state]
    frames: [quote]
    examples:
      - {text: "\"The meeting is over,\" the chairman snapped.", neutralize: "\"The meeting is over,\" the chairman said."}
    counterexamples: [The cable snapped on Monday.]
  - id: speech.scorn
    unfavorable: [{word: sneer, intensity: 3}, scoff, snort, smirk, sniff, jeer, snicker, {word: quip, intensity: 1, rewrite: false},
      gibe, {word: taunt, frames: [quote]}, {word: chide, frames: [quote]}, {word: scold, frames: [quote]},
      {word: shrug, frames: [quote]}]
    neutral: [say, state]
  - id: speech.preach
    unfavorable: [lecture, preach, {word: pontificate, intensity: 3}, {word: sermonize, intensity: 3}, moralize,
      intone, opine, declaim, {word: spout, intensity: 3}]
    neutral: [say, state]
  - id: speech.mumble
    unfavorable: [blurt, blurt out, {word: babble, intensity: 3}, {word: blather, intensity: 3}, drone, stammer,
      {word: mutter, intensity: 1}, {word: mumble, intensity: 1}]
    neutral: [say, state]
  - id: speech.delight
    unfavorable: [gush, rave, coo]
    neutral: [say, state]
    favorable: [{word: enthuse, frames: [quote]}, {word: beam, frames: [quote]}, marvel]
  - id: speech.retort
    unfavorable: [shoot back, fire back, hit back, {word: retort, intensity: 1}]
    neutral: [say, respond]
  - id: speech.insinuate
    unfavorable: [insinuate]
    neutral: [suggest]
    frames: [clause]
  - id: speech.pretend
    unfavorable: [pretend, purport, make believe, fantasize, fib]
    neutral: []
    frames: [clause]
  - id: speech.decree
    unfavorable: [decree]
    neutral: [rule]
    subject: [court, judge, justice, tribunal, person]
    frames: [clause]
