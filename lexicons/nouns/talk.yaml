# Speeches, claims and quarrels.
version: 1
pos: noun
produce: false
scales:
  - id: noun.speech
    unfavorable: [tirade, {word: rant, rewrite: false}, {word: diatribe, intensity: 3}, harangue, jeremiad, spiel]
    neutral: [speech]
    not_near: [twitter, tweet, facebook, instagram, online, post, email, letter, column, interview, call, video]
    favorable: [{word: oration, intensity: 1}]
    examples:
      - {text: The mayor ended his tirade at noon., neutralize: The mayor ended his speech at noon.}
  - id: noun.essay
    unfavorable: [{word: screed, not_with: [floor, concrete]}, {word: polemic, intensity: 1}]
    neutral: [essay]
  - id: noun.remark
    unfavorable: [jibe, gibe, {word: barb, with: [verbal, political]}, potshot, cheap shot, wisecrack, zinger]
    neutral: [remark]
    favorable: [bon mot]
  - id: noun.criticism
    unfavorable: [{word: broadside, not_near: [car, truck, sedan, vehicle, ship, collision, fire, launch, unleash]},
      tongue-lashing,
      dressing-down, brickbat]
    neutral: [rebuke]
  - id: noun.complaint
    unfavorable: [gripe, whinge, grumble, quibble]
    neutral: [complaint]
  - id: noun.slogan
    unfavorable: [{word: mantra, not_with: [hindu, buddhist, sanskrit], rewrite: false},
      {word: catchphrase, intensity: 1, rewrite: false}, buzzword]
    neutral: [slogan]
    favorable: [{word: rallying cry, rewrite: false}, watchword]
  - id: noun.language
    unfavorable: [verbiage, {word: rhetoric, intensity: 1}]
    neutral: [language]
  - id: noun.explanation
    unfavorable: [{word: pretext, rewrite: false}, {word: rationalization, not_with: [cost, workforce]},
      {word: cop-out, intensity: 3, rewrite: false}]
    neutral: [explanation]
  - id: noun.dispute
    unfavorable: [{word: spat, not_with: [at, "on"]}, squabble, tiff, dust-up, kerfuffle, slanging match,
      {word: shouting match, rewrite: false},
      wrangle, {word: tussle, intensity: 1},
      {word: feud, intensity: 1, produce: true, fits: [public, their, long-running, bitter]},
      {word: war of words, intensity: 1, rewrite: false}, {word: catfight, intensity: 3, rewrite: false}, slugfest]
    neutral: [{word: dispute, reversible: true}]
    examples:
      - {text: The spat lasted two weeks., neutralize: The dispute lasted two weeks.}
  - id: noun.controversy
    unfavorable: [{word: furor, produce: true, fits: [the, a]}, furore,
      {word: firestorm, produce: true, fits: [political, national, a], not_near: [fire, wildfire, blaze, flame, bomb]},
      {word: scandal, intensity: 1, rewrite: false, not_near: [$scene.wrongdoing]}, uproar, brouhaha, hullabaloo, ruckus, hoo-ha,
      {word: outcry, intensity: 1, rewrite: false}]
    neutral: [{word: controversy, reversible: true}]
    not_with: [of, from, in, among, broke, breaks]
    examples:
      - {text: The remark set off a firestorm., neutralize: The remark prompted a controversy.}
    counterexamples: [The firestorm of the wildfire reached the town.]
  - id: noun.backlash
    unfavorable: [{word: backlash, intensity: 1, produce: true, fits: [widespread, public, growing, intense, fierce, bipartisan]}]
    neutral: [{word: criticism, reversible: true}]
    not_with: [a, the, of, that, against, to, voter, political, major]
    not_near: [critic, criticize]
    examples:
      - {text: The mayor faced widespread criticism., unfavorable: The mayor faced widespread backlash.}
  - id: noun.anger
    unfavorable: [fury, {word: ire, not_near: [raise]}, wrath, {word: outrage, intensity: 1, not_with: [an, this, that, latest]}]
    neutral: [anger]
    not_near: [storm, hurricane, god, nature]
    examples:
      - {text: The toll drew the ire of drivers., neutralize: The toll drew the anger of drivers.}
  - id: noun.arguing
    unfavorable: [bickering, squabbling, wrangling, {word: sniping, with: [political, partisan]},
      {word: infighting, intensity: 1}]
    neutral: [disagreement]
  - id: noun.confrontation
    unfavorable: [{word: showdown, intensity: 1}, {word: face-off, not_with: [hockey], not_near: [score, puck, hockey]},
      smackdown]
    neutral: [confrontation]
  - id: noun.publicity
    unfavorable: [hype, hoopla, ballyhoo, razzmatazz]
    neutral: [publicity]
    favorable: [{word: fanfare, intensity: 1, not_with: [trumpet, brass]}]
  - id: noun.praise
    unfavorable: [adulation, fawning]
    neutral: [praise]
    favorable: [acclaim, {word: kudos, rewrite: false}]
  - id: noun.award
    neutral: [award, honor]
    favorable: [accolade]
  - id: noun.disclosure
    unfavorable: [{word: bombshell, not_with: [blonde, blond]}]
    neutral: [disclosure]
    rewrite: false
  - id: noun.series
    unfavorable: [{word: litany, with: [complaint, problem, failure, error, excuse, grievance, scandal, mistake, abuse]},
      {word: barrage, with: [question, criticism, complaint, attack, tweet, ad, lawsuit]}, slew,
      {word: spate, intensity: 1, rewrite: false}, {word: raft, with: [measure, proposal, change, policy, reform, law]},
      laundry list,
      {word: blizzard, with: [order, lawsuit, claim]}, {word: flurry, intensity: 1, not_with: [snow]}]
    neutral: [series]
  - id: noun.large-number
    unfavorable: [deluge, avalanche, torrent, {word: tsunami, intensity: 3}, onslaught, {word: flood, intensity: 1}]
    neutral: [large number]
    with: [complaint, call, request, application, lawsuit, email, message, letter, claim, order]
    counterexamples: [An avalanche closed the road.]
  - id: noun.mix
    unfavorable: [hodgepodge, mishmash, hotchpotch, grab bag, {word: patchwork, intensity: 1, not_with: [quilt]},
      {word: jumble, not_with: [sale]}]
    neutral: [mix]
    favorable: [{word: tapestry, with: [culture, tradition, community, rich]}]
  - id: noun.article
    unfavorable: [{word: puff piece, intensity: 3}, {word: hit piece, intensity: 3}, {word: hatchet job, intensity: 3}]
    neutral: [article]
