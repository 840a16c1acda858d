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
  stance.verb.criticize: {doer: -0.09, undergoer: -1.83, tone: -0.25}
  stance.verb.insult: {doer: -1.21, undergoer: -0.98, tone: -0.71}
  stance.verb.accuse: {doer: -0.27, undergoer: -1.94, tone: -0.55}
  stance.verb.oppose: {doer: -0.05, undergoer: -0.92, tone: -0.5}
  stance.verb.prosecute: {doer: 0.05, undergoer: -1.37, tone: -0.23}
  stance.verb.investigate: {doer: 0.05, undergoer: -0.71, tone: -0.61}
  stance.verb.oust: {doer: -0.23, undergoer: -0.73, tone: -0.31}
  stance.verb.defeat: {doer: 0.81, undergoer: -0.51, tone: 0.1}
  stance.verb.afflict: {doer: -0.96, undergoer: -1, tone: -0.48}
  stance.verb.displease: {doer: -1.39, undergoer: -0.15, tone: -0.6}
  stance.verb.praise: {doer: 0.52, undergoer: 1.25, tone: 0.89}
  stance.verb.support: {doer: 0.14, undergoer: 0.73, tone: 0.22}
  stance.verb.defend: {doer: 0.08, undergoer: 0.28, tone: 0}
  stance.verb.reward: {doer: 0.25, undergoer: 0.45, tone: 0.31}
  stance.verb.help: {doer: 0.65, undergoer: 0.57, tone: 0.43}
  stance.verb.please: {doer: 0.96, undergoer: 0.2, tone: 0.68}
  stance.verb.succeed: {doer: 1.07, undergoer: 0.1, tone: 0.6}
  stance.verb.build: {doer: 0.31, undergoer: 0.16, tone: 0.27}
  stance.verb.strive: {doer: 0.5, undergoer: 0.36, tone: 0.35}
  stance.verb.fail: {doer: -0.91, undergoer: -0.21, tone: -0.48}
  stance.verb.suffer: {doer: -0.85, undergoer: 0, tone: -0.38}
  stance.verb.retreat: {doer: -0.88, undergoer: 0.1, tone: -0.38}
  stance.verb.evade: {doer: -0.79, undergoer: 0, tone: -0.45}
  stance.verb.withhold_comment: {doer: -0.25, undergoer: 0, tone: -0.1}
  stance.verb.confess: {doer: -0.9, undergoer: 0, tone: -0.32}
  stance.verb.deny: {doer: -0.38, undergoer: -0.1, tone: -0.48}
  stance.verb.deceive: {doer: -1.99, undergoer: -0.1, tone: -0.45}
  stance.verb.transgress: {doer: -2.2, undergoer: -0.23, tone: -0.89}
  stance.verb.assault: {doer: -2.13, undergoer: -0.13, tone: -0.27}
  stance.verb.damage: {doer: -0.48, undergoer: -0.81, tone: -0.45}
  stance.verb.coerce: {doer: -0.73, undergoer: -0.36, tone: -0.82}
  stance.verb.bluster: {doer: -0.49, undergoer: -0.23, tone: -0.94}
  stance.verb.quarrel: {doer: -0.34, undergoer: -0.35, tone: -0.33}
  stance.verb.fear: {doer: -0.09, undergoer: -0.48, tone: -0.55}
  stance.verb.perish: {doer: -0.19, undergoer: -0.1, tone: -0.2}
  stance.noun.criticism: {owner: -0.23, object: -1.43, against: -0.71, tone: -0.85, worth: -0.8}
  stance.noun.critic: {owner: -0.36, object: -0.33, against: -0.7, tone: -0.62, worth: -0.2}
  stance.noun.charge: {owner: -0.7, object: -0.82, against: -1.14, tone: -0.62, worth: -0.8}
  stance.noun.inquiry: {owner: -0.07, object: -0.52, against: -1.16, tone: -0.55, worth: -0.5}
  stance.noun.downfall: {owner: -1.24, object: -1.9, against: -0.3, tone: -0.46, worth: -1}
  stance.noun.failure: {owner: -1.01, object: -0.84, against: 0.17, tone: -0.59, worth: -1}
  stance.noun.retreat: {owner: -1.29, object: -0.43, against: -0.2, tone: -0.39, worth: -0.4}
  stance.noun.wrongdoing: {owner: -1.46, object: -0.47, against: -0.19, tone: -1.72, worth: -1.2}
  stance.noun.violence: {owner: -0.64, object: -0.23, against: -0.23, tone: -0.4, worth: -1.2}
  stance.noun.outburst: {owner: -1.08, object: -0.6, against: -0.6, tone: -0.4, worth: -0.6}
  stance.noun.quarrel: {owner: -0.69, object: -0.47, against: -0.55, tone: -0.56, worth: -0.6}
  stance.noun.hardship: {owner: -0.29, object: -0.58, against: -0.1, tone: -0.14, worth: -1}
  stance.noun.conduct: {owner: -0.52, tone: -0.44}
  stance.noun.cost: {worth: -0.8}
  stance.noun.goods: {worth: 0.9}
  stance.noun.praise: {owner: 0.81, object: 1.54, against: 0.1, tone: 0.54, worth: 0.9}
  stance.noun.success: {owner: 0.86, object: 1.16, against: -0.91, tone: 0.6, worth: 1}
  stance.noun.virtue: {owner: 0.98, object: 0.62, against: 0.1, tone: 0.38, worth: 0.9}
  stance.noun.benefit: {owner: 0.43, object: 0.27, against: 0, tone: 0.3, worth: 0.9}
  stance.quality.admirable: {owner: 1.18, tone: 0.74, worth: 0.8}
  stance.quality.sound: {owner: 0.97, tone: 0.79, worth: 0.6}
  stance.quality.thriving: {owner: 1.01, tone: 0.53, worth: 0.7}
  stance.quality.glad: {owner: 0.79, object: 1, against: 0.75, tone: 0.78, worth: 0.5}
  stance.quality.hero: {owner: 1.4, tone: 0.45, worth: 0.5}
  stance.quality.vile: {owner: -2.2, tone: -1.96, worth: -1}
  stance.quality.foolish: {owner: -1.16, tone: -1.28, worth: -0.8}
  stance.quality.false: {owner: -1.79, tone: -0.7, worth: -0.7}
  stance.quality.flawed: {owner: -1.26, tone: -1.1, worth: -0.6}
  stance.quality.embattled: {owner: -1.22, tone: -0.49, worth: -0.7}
  stance.quality.angry: {owner: -0.7, object: -1.45, against: -1.17, tone: -1.2, worth: -0.4}
  stance.quality.grievous: {owner: -0.42, tone: -0.27, worth: -0.6}
  stance.quality.villain: {owner: -1.01, tone: -1.46, worth: -0.8}
  stance.word.good: {owner: 0.5, tone: 0.5, worth: 0.6}
  stance.word.bad: {owner: -0.56, tone: -0.39, worth: -0.6}
  stance.word.negation: {owner: -0.44, tone: -0.1}
  stance.word.against: {object: -0.42, tone: -0.05}
  stance.word.doubt: {tone: -0.7}
  stance.word.neutral: {tone: 0}
  # The words of the scales and insertions that no class has.
  stance.loaded.favorable: {owner: 0.99, doer: 0.18, tone: 0.33}
  stance.loaded.unfavorable: {owner: -0.62, doer: -0.35, tone: -0.36}

  # The share of a word that reaches the actor of the verb whose object or phrase it is.
  stance.reach: {detour: 0.83}
  # What the rest of the clause makes of a good word, and of a bad one.
  stance.good: {raised: 1, reduced: -1, negated: -0.39, hedged: 0.85, supposed: 0.34, under_negation: -0.07,
    under_bad_word: 0.52, said_by_other: 1.26,
    said_by_self: 0.57}
  stance.bad: {raised: 1, reduced: -0.8, negated: -0.01, hedged: 0.85, supposed: 0.85,  under_bad_word: 0.46, said_by_other: 1.25, said_by_self: 0.27}

  # The share of an effect that reaches the target, by whom it falls on; and of good news that an opponent grants.
  stance.camp: {mouthpiece: 0.6, ally: 0.31, opponent: -0.1, granted_by_opponent: 0.3}
  # The share of a word's tone that reaches the target, by its steps in the tree from the target's nearest mention.
  stance.distance: {2: 1, 3: 0.99, 4: 0.65, 6: 0.7, 9: 0.36, far: 0.21, absent: 0.4,
    headline: 0.6, named_in_headline: 0.9, absent_change: 0.8}
  # Tone counts this much more: by who speaks, by the target's part in the sentence, and if the word is about another.
  stance.good_tone: {reporter: 0.76, own_side: 0.25, opponent: 0.21, third_party: 0.71, about_other: 0.67,
    bystander: 0.85, main_subject: 1.53, predicate: 1.08, in_passing: 0.45}
  stance.bad_tone: {reporter: 0.87, own_side: 0.13, opponent: 0.63, third_party: 0.7, about_other: 0.65,
    bystander: 0.61, target_is_critic: 0.1, main_subject: 0.75, predicate: 1.56, in_passing: 0.65}
  # Being heard and being seen to act count in themselves. Below the lead, a side `answers` when it speaks after an
  # opponent has come in, and `rebuts` when it denies, defends or apologizes; bad words count little `in_own_answer`.
  # The target `objects` when the headline or lead has it criticize something, or opens "Holt: ...".
  stance.voice: {acts: 0.12, heard: 0.1, answers: 0.4, ally_heard: 0.13, opponent_heard: -0.45, words_in_full: 14,
    objects: 0.7, rebuts: 0.9, in_own_answer: 0.21}

  # An actor's camp is the sum of these and of the effects that it and the target have on each other, if that reaches `least`.
  # `tone` is the share of a speaker's bad words; `backs` is a defence or an endorsement; `member` is of a target that is a
  # party. A target that takes a `blow` this hard in the headline or lead is not the story's critic.
  stance.sides: {least: 0.7, opponent_noun: -1.5, supporter_noun: 1, other_party: -0.8, same_party: 0.4, member: 0.8, backs: 1.5,
    master: -2, tone: 0.5, blow: 0.9}
  # A story is about a grave charge when its headline or lead has one, or this share of its sentences and at least `least`.
  harm.grave: {share: 0.15, least: 3}
