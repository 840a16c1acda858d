# Productive wording, which no list could finish.
version: 1
rules:
  - id: lexical.derived-adverb
    operator: lexical
    reason: An -ly adverb leans as its adjective does.
    # Adverbs whose sense is not their adjective's.
    words: [hardly, barely, fairly, largely, mainly, chiefly, highly, greatly, badly, seriously, critically, severely,
      fatally, heavily, narrowly, roughly, sharply, firmly, closely, notably, vitally, deadly, lively, costly, justly,
      positively, negatively, famously, popularly, successfully, safely, violently, illegally, falsely, wrongly,
      tentatively, cheaply, generally, simply, richly, solidly, soundly, strongly, weakly, hugely, modestly,
      historically, derivatively, classically, essentially]

  - id: lexical.modifier.praised-participle
    kind: modifier
    operator: lexical
    reason: The modifier praises how something was done.
    lean: 2
    patterns: ['\b(?:well|much|highly|widely|expertly|beautifully|brilliantly|meticulously)-(?:[a-z]+ed|run|built|made|written)\b']
    words: [well-documented, well-armed, well-defined, well-populated, well-preserved, well-attended, well-funded, well-financed,
      widely-used, widely-reported, much-delayed, much-criticized, much-criticised, highly-skilled, highly-enriched,
      highly-paid, well-paid, well-lit, highly-placed, well-placed, much-reduced, highly-classified, well-educated,
      highly-fortified, well-armed, well-guarded,
      highly-educated, well-trained, highly-trained, well-equipped, well-heeled, well-connected, well-watered, well-drained]
    examples:
      - {text: The council ended its well-orchestrated campaign., neutralize: The council ended its campaign.}
    counterexamples: [The convoy met a well-armed militia.]

  - id: lexical.modifier.faulted-participle
    kind: modifier
    operator: lexical
    reason: The modifier faults how something was done.
    lean: -2
    patterns:
      - '\b(?:ill|poorly|badly|hastily|clumsily|sloppily|shoddily|crudely)-(?:[a-z]+ed|run|built|made|written)\b'
      - '\b[a-z]+-(?:plagued|ridden|riddled|tainted|addled|obsessed|dogged|scarred|marred)\b'
    words: [badly-damaged, badly-injured, badly-burned, badly-wounded, ill-treated, bed-ridden, badly-needed,
      battle-scarred, fire-scarred, war-scarred, bullet-riddled, bullet-ridden, bullet-scarred, disease-ridden,
      cancer-ridden, cancer-riddled, flea-ridden, rat-ridden, lead-tainted, melamine-tainted, salmonella-tainted,
      drought-plagued, drought-ridden, famine-ridden, war-ridden, drug-addled]
    examples:
      - {text: The glitch-plagued ferry left on Monday., neutralize: The ferry left on Monday.}
    counterexamples: [Crews towed the badly-damaged ferry.]

  - id: lexical.modifier.epithet
    kind: modifier
    operator: lexical
    reason: The compound is a term of abuse, though it may be meant as a fact.
    lean: -2
    patterns:
      - '\b[a-z]+-(?:hating|baiting|bashing|mongering|peddling|spewing|crazed|hungry|grabbing|worshipping|denying|shaming|pushing)\b'
      - '\b(?:hate|rage|fear|ego|greed|conspiracy|grievance|profanity|expletive)-(?:filled|fueled|fuelled|driven|laden|laced)\b'
      - '\b(?:pseudo|hyper|uber|faux)-[a-z]+\b'
    words: [energy-hungry, data-hungry, boundary-pushing, hyper-local]
    replacement: keep
    examples:
      - {text: The tax-hating mayor spoke on Monday., neutralize: same}
