# The words that adverb scales test their heads against.
version: 1
lists:
  # An adverb completes these, so deleting it breaks the sentence: "acted wisely", "carefully worded".
  verb.needs-manner: [
    act, behave, bode, breathe, compare, do, dress, dressed, fare, live, mannered, minded, perform, phrase, phrased,
    regard, sit, situate, sleep, stand, think, time, timed, treat, view, word, worded
  ]
  # Adjectives whose intensifiers lean favorable.
  graded.favorable: [
    $stance.quality.admirable, $stance.quality.sound, $stance.quality.thriving,
    able, acclaimed, accomplished, accurate, admired, advanced, affordable, ambitious, anticipated, appealing,
    attractive, beautiful, beneficial, bold, brave, brilliant, capable, close-knit, committed, competent,
    constructive, creative, dedicated, devoted, diverse, durable, easy, effective, efficient, encouraging, engaging,
    enjoyable, entertaining, experienced, fair, fast, fortunate, fruitful, generous, gifted, good, happy, healthy,
    helpful, honest, important, impressive, influential, innovative, inspiring, intelligent, loyal, meaningful,
    moving, original, popular, positive, powerful, practical, precise, prestigious, productive, professional,
    profitable, promising, proud, qualified, reliable, remarkable, resilient, respected, rewarding, rich, robust,
    safe, sensible, significant, simple, skilled, smooth, sophisticated, strong, successful, supportive, talented,
    thorough, unique, useful, valuable, versatile, vibrant, welcome
  ]
  # Adjectives whose intensifiers lean unfavorable.
  graded.unfavorable: [
    $stance.quality.vile, $stance.quality.foolish, $stance.quality.flawed,
    absurd, alarming, ambiguous, awkward, bad, biased, bleak, bureaucratic, chaotic, complex, complicated,
    concerning, confusing, contentious, controversial, corrupt, costly, cynical, damaging, dangerous, deficient,
    destructive, difficult, disappointing, disruptive, disturbing, divided, divisive, dubious, dysfunctional,
    embarrassing, expensive, false, flawed, fragile, frustrating, harmful, harsh, improper, inaccurate, inadequate,
    inappropriate, incompetent, inconsistent, ineffective, inefficient, insensitive, insufficient, irresponsible,
    misguided, misleading, negative, negligent, offensive, outdated, partisan, polarizing, poor, problematic,
    questionable, reckless, regrettable, restrictive, ridiculous, risky, secretive, slow, speculative, suspicious,
    troubled, troubling, unacceptable, unclear, unfair, unfit, unjust, unnecessary, unpopular, unprepared,
    unrealistic, unreliable, unsafe, unstable, unsuccessful, unsuitable, useless, vague, volatile, vulnerable,
    wasteful, weak, worrying, wrong
  ]
