# The stance sum. Each term is a product of the weights here; docs/stance.md says which, and how they were fitted.
version: 1
settings:
  # A story is level while its score is within this of 0. No sentence or story passes `limit`.
  stance.scale: {level: 0.3, limit: 3}
  # The weight of a place. From the lead on it is lead / place ** fade. The weighted sum is divided by the sum of the
  # weights ** `spread`, so that many sentences that agree count for more than one.
  stance.place: {headline: 1, lead: 1, fade: 0.9, spread: 0.7}
  # What a whole story scores for merely being about the target. It comes in over places `from` to twice that.
  stance.routine: {value: 0.18, from: 6}

  # What the words of a class mean for those who have a part in them. `tone` is for whoever else is near.
  # `worth` takes the place of the rest when a verb makes more or less of the thing.
  stance.verb.criticize: {doer: -0.09, undergoer: -1.9, tone: -0.29}
  stance.verb.insult: {doer: -1.2, undergoer: -0.9, tone: -0.7}
  stance.verb.accuse: {doer: -0.18, undergoer: -1.85, tone: -0.56}
  stance.verb.oppose: {doer: -0.05, undergoer: -1.05, tone: -0.51}
  stance.verb.prosecute: {doer: 0.05, undergoer: -1.44, tone: -0.27}
  stance.verb.investigate: {doer: 0.05, undergoer: -0.76, tone: -0.56}
  stance.verb.oust: {doer: -0.19, undergoer: -0.93, tone: -0.35}
  stance.verb.defeat: {doer: 0.85, undergoer: -0.56, tone: 0.1}
  stance.verb.afflict: {doer: -0.5, undergoer: -1.12, tone: -0.52}
  stance.verb.displease: {doer: -1.5, undergoer: -0.15, tone: -0.57}
  stance.verb.praise: {doer: 0.51, undergoer: 1.28, tone: 0.87}
  stance.verb.support: {doer: 0.16, undergoer: 0.76, tone: 0.24}
  stance.verb.defend: {doer: 0.09, undergoer: 0.29, tone: 0}
  stance.verb.reward: {doer: 0.21, undergoer: 0.54, tone: 0.33}
  stance.verb.help: {doer: 0.59, undergoer: 0.52, tone: 0.42}
  stance.verb.please: {doer: 1.05, undergoer: 0.2, tone: 0.72}
  stance.verb.succeed: {doer: 1.15, undergoer: 0.1, tone: 0.59}
  stance.verb.build: {doer: 0.39, undergoer: 0.16, tone: 0.26}
  stance.verb.strive: {doer: 0.54, undergoer: 0.36, tone: 0.29}
  stance.verb.fail: {doer: -0.96, undergoer: -0.2, tone: -0.49}
  stance.verb.suffer: {doer: -0.87, undergoer: 0, tone: -0.37}
  stance.verb.retreat: {doer: -1, undergoer: 0.1, tone: -0.4}
  stance.verb.evade: {doer: -0.9, undergoer: 0, tone: -0.47}
  stance.verb.withhold_comment: {doer: -0.25, undergoer: 0, tone: -0.1}
  stance.verb.confess: {doer: -0.88, undergoer: 0, tone: -0.32}
  stance.verb.deny: {doer: -0.4, undergoer: -0.1, tone: -0.44}
  stance.verb.deceive: {doer: -1.56, undergoer: -0.1, tone: -0.49}
  stance.verb.transgress: {doer: -2.87, undergoer: -0.19, tone: -0.9}
  stance.verb.assault: {doer: -2.02, undergoer: -0.16, tone: -0.31}
  stance.verb.damage: {doer: -0.69, undergoer: -0.72, tone: -0.51}
  stance.verb.coerce: {doer: -0.75, undergoer: -0.35, tone: -0.72}
  stance.verb.bluster: {doer: -0.52, undergoer: -0.22, tone: -0.78}
  stance.verb.quarrel: {doer: -0.34, undergoer: -0.39, tone: -0.33}
  stance.verb.fear: {doer: -0.09, undergoer: -0.47, tone: -0.53}
  stance.verb.perish: {doer: -0.22, undergoer: -0.1, tone: -0.23}
  stance.noun.criticism: {owner: -0.21, object: -1.36, against: -0.78, tone: -0.79, worth: -0.8}
  stance.noun.critic: {owner: -0.43, object: -0.37, against: -0.7, tone: -0.55, worth: -0.2}
  stance.noun.charge: {owner: -0.72, object: -0.96, against: -1.36, tone: -0.63, worth: -0.8}
  stance.noun.inquiry: {owner: -0.08, object: -0.59, against: -1.07, tone: -0.45, worth: -0.5}
  stance.noun.downfall: {owner: -1.46, object: -1.73, against: -0.3, tone: -0.46, worth: -1}
  stance.noun.failure: {owner: -0.95, object: -0.87, against: 0.18, tone: -0.64, worth: -1}
  stance.noun.retreat: {owner: -1.17, object: -0.41, against: -0.2, tone: -0.39, worth: -0.4}
  stance.noun.wrongdoing: {owner: -1.38, object: -0.56, against: -0.19, tone: -1.54, worth: -1.2}
  stance.noun.violence: {owner: -0.7, object: -0.26, against: -0.25, tone: -0.43, worth: -1.2}
  stance.noun.outburst: {owner: -1.07, object: -0.6, against: -0.6, tone: -0.43, worth: -0.6}
  stance.noun.quarrel: {owner: -0.63, object: -0.49, against: -0.55, tone: -0.57, worth: -0.6}
  stance.noun.hardship: {owner: -0.28, object: -0.53, against: -0.1, tone: -0.15, worth: -1}
  stance.noun.conduct: {owner: -0.53, tone: -0.34}
  stance.noun.cost: {worth: -0.8}
  stance.noun.goods: {worth: 0.9}
  stance.noun.praise: {owner: 0.78, object: 1.36, against: 0.1, tone: 0.51, worth: 0.9}
  stance.noun.success: {owner: 0.8, object: 1.27, against: -0.84, tone: 0.59, worth: 1}
  stance.noun.virtue: {owner: 0.9, object: 0.57, against: 0.1, tone: 0.43, worth: 0.9}
  stance.noun.benefit: {owner: 0.51, object: 0.32, against: 0, tone: 0.29, worth: 0.9}
  stance.quality.admirable: {owner: 1.25, tone: 0.73, worth: 0.8}
  stance.quality.sound: {owner: 1.02, tone: 0.78, worth: 0.6}
  stance.quality.thriving: {owner: 1.05, tone: 0.48, worth: 0.7}
  stance.quality.glad: {owner: 0.84, object: 0.97, against: 0.67, tone: 0.74, worth: 0.5}
  stance.quality.hero: {owner: 1.6, tone: 0.47, worth: 0.5}
  stance.quality.vile: {owner: -2.12, tone: -2.12, worth: -1}
  stance.quality.foolish: {owner: -1.16, tone: -1.2, worth: -0.8}
  stance.quality.false: {owner: -1.65, tone: -0.83, worth: -0.7}
  stance.quality.flawed: {owner: -1.33, tone: -0.99, worth: -0.6}
  stance.quality.embattled: {owner: -1.3, tone: -0.5, worth: -0.7}
  stance.quality.angry: {owner: -0.99, object: -1.24, against: -1.14, tone: -1.39, worth: -0.4}
  stance.quality.grievous: {owner: -0.43, tone: -0.26, worth: -0.6}
  stance.quality.villain: {owner: -1.12, tone: -1.25, worth: -0.8}
  stance.word.good: {owner: 0.53, tone: 0.49, worth: 0.6}
  stance.word.bad: {owner: -0.57, tone: -0.39, worth: -0.6}
  stance.word.negation: {owner: -0.5, tone: -0.1}
  stance.word.against: {object: -0.41, tone: -0.05}
  stance.word.doubt: {tone: -0.55}
  stance.word.neutral: {tone: 0}
  # The words of the scales and insertions that no class has.
  stance.loaded.favorable: {owner: 0.95, doer: 0.25, tone: 0.36}
  stance.loaded.unfavorable: {owner: -0.69, doer: -0.4, tone: -0.28}

  # How the word reaches the actor: through a thing of the actor's, or through the verb or preposition above the word.
  stance.reach: {thing: 0.97, known_thing: 0.72, object: 0.89, phrase: 0.83, subject: 0.8, verdict: 1, manner: 1,
    nearby: 0.7}
  # What the rest of the clause makes of a good word, and of a bad one.
  stance.good: {raised: 1, reduced: -1, negated: -0.24, hedged: 0.85, supposed: 0.42, under_negation: -0.09, subordinate: 0.81,
    under_bad_word: 0.6, meager: -0.7, said_by_other: 1.13,
    said_by_self: 0.63}
  stance.bad: {raised: 1, reduced: -0.8, negated: -0.01, hedged: 0.85, supposed: 0.85, under_negation: 0.93, subordinate: 1,
    under_bad_word: 0.53, said_by_other: 1.14, said_by_self: 0.35}

  # The share of an effect that reaches the target, by whom it falls on.
  stance.camp: {mouthpiece: 0.47, ally: 0.31, opponent: -0.03, granted_by_opponent: 0.3}
  # The share of a word's tone that reaches the target, by its steps in the tree from the target's nearest mention.
  stance.distance: {2: 1, 3: 0.95, 4: 0.67, 6: 0.69, 9: 0.34, far: 0.2, absent: 0.4,
    headline: 0.6, named_in_headline: 0.9, absent_change: 0.8}
  # Tone counts this much more: by who speaks, by the target's part in the sentence, and if the word is about another.
  stance.good_tone: {reporter: 0.9, own_side: 0.31, opponent: 0.17, third_party: 0.88, about_other: 0.53,
    bystander: 0.82, main_subject: 1.51, predicate: 1.08}
  stance.bad_tone: {reporter: 0.96, own_side: 0.16, opponent: 0.59, third_party: 0.81, about_other: 0.56,
    bystander: 0.64, target_objects: 0.4, main_subject: 0.77, predicate: 1.38}
  # Being heard and being seen to act count in themselves. A side `answers` when it speaks after an opponent has come in.
  # The target `objects` when the headline or lead has it criticize something, and is `headlined` by "Holt: ...".
  stance.voice: {acts: 0.17, heard: 0.13, answers: 0.4, ally_heard: 0.14, opponent_heard: -0.45, words_in_full: 14,
    objects: 0.7, rebuts: 0.9, in_own_answer: 0.21}

  # An actor's camp is the sum of these and of the effects that it and the target have on each other, if that reaches `least`.
  stance.sides: {least: 0.7, opponent_noun: -1.5, supporter_noun: 1, other_party: -0.8, same_party: 0.4, member: 0.8, backs: 1.5,
    tone: 0.5, blow: 0.9}
  # A story is about a grave charge when its headline or lead has one, or this share of its sentences and at least `least`.
  harm.grave: {share: 0.15, least: 3}
