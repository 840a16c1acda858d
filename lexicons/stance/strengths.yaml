# Words that count clearly more or less than the rest of their class.
version: 1
settings:
  stance.strength: {asset: 0.6, even: 0.5, veteran: 0.5,
    actually: 0.7, admire: 1.4, aggressive: 0.6, ailing: 0.7, attack: 0.6, avoid: 0.6, back: 1.5,
    believe: 0.4, benefit: 0.7, bigotry: 1.4, bitter: 0.7, blame: 1.5, bravery: 1.4, bright: 0.7, bring: 0.6,
    call for: 0.6, call on: 0.6, careful: 0.7, catch: 0.7, celebrate: 1.4, certainly: 0.7, charge: 0.7, cheer: 0.6,
    claim: 1.4, complain: 1.4, concerned: 1.4, confident: 1.5, controversy: 1.5, crass: 0.7, crime: 0.6, criminal: 0.7,
    criticism: 1.5, death: 0.6, declare: 0.7, deficit: 0.7, disappointed: 1.4, discipline: 0.7, donate: 1.5, eager: 0.7,
    earn: 0.7, effective: 1.4, elect: 0.7, exonerate: 0.7, experienced: 1.4, extremism: 0.7, failure: 1.4, famed: 1.4,
    favorable: 1.5, give: 0.7, great: 0.6, hard-line: 0.7, hate: 1.5, help: 0.7, hope: 0.8, hostile: 1.4, illegal: 0.5,
    impressive: 1.5, improve: 1.5, indicate: 0.7, injure: 0.7, insist: 1.4, investigation: 1.5, joke: 0.6, killer: 1.5,
    kind: 0.7, launch: 0.7, lead: 0.7, leadership: 0.7, lose: 1.4, love: 1.5, loyalty: 0.6, miss: 0.6, mock: 1.4,
    negative: 1.4, opponent: 0.7, perfect: 0.6, problem: 1.5, protest: 0.6, question: 0.6,
    raise question: 1.4, recover: 0.7, remember: 0.6, remove from: 1.4, respect: 0.6, responsible: 0.7, reveal: 0.7,
    rhetoric: 0.7, rig: 0.7, secure: 0.7, serve: 0.6, skeptical: 1.4, solid: 1.5, star: 0.7, steal: 1.5, support: 1.1,
    supportive: 1.5, take on: 0.5, terrorist: 0.7, thoughtfully: 1.5, threaten: 1.5, unfair: 0.7, unsuccessful: 1.4,
    urge: 0.7, weak: 1.5, withdraw: 0.6, work hard: 1.4, worse: 1.5}
