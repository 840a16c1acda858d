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
  stance.verb.criticize: {doer: -0.11, undergoer: -1.69, tone: -0.41}
  stance.verb.insult: {doer: -0.97, undergoer: -0.93, tone: -0.71}
  stance.verb.accuse: {doer: -0.12, undergoer: -1.76, tone: -0.63}
  stance.verb.oppose: {doer: -0.05, undergoer: -1.12, tone: -0.64}
  stance.verb.prosecute: {doer: 0.05, undergoer: -1.54, tone: -0.35}
  stance.verb.investigate: {doer: 0.05, undergoer: -0.8, tone: -0.51}
  stance.verb.oust: {doer: -0.16, undergoer: -1.14, tone: -0.4}
  stance.verb.defeat: {doer: 0.89, undergoer: -0.78, tone: 0.1}
  stance.verb.afflict: {doer: -0.35, undergoer: -1.16, tone: -0.64}
  stance.verb.displease: {doer: -1.44, undergoer: -0.15, tone: -0.61}
  stance.verb.praise: {doer: 0.41, undergoer: 1.2, tone: 0.94}
  stance.verb.support: {doer: 0.2, undergoer: 0.82, tone: 0.27}
  stance.verb.defend: {doer: 0.1, undergoer: 0.27, tone: 0}
  stance.verb.reward: {doer: 0.18, undergoer: 0.62, tone: 0.36}
  stance.verb.help: {doer: 0.66, undergoer: 0.48, tone: 0.48}
  stance.verb.please: {doer: 1.02, undergoer: 0.2, tone: 0.57}
  stance.verb.succeed: {doer: 1.47, undergoer: 0.1, tone: 0.6}
  stance.verb.build: {doer: 0.4, undergoer: 0.15, tone: 0.27}
  stance.verb.strive: {doer: 0.52, undergoer: 0.31, tone: 0.23}
  stance.verb.fail: {doer: -1.39, undergoer: -0.2, tone: -0.53}
  stance.verb.suffer: {doer: -0.87, undergoer: 0, tone: -0.39}
  stance.verb.retreat: {doer: -1.02, undergoer: 0.1, tone: -0.48}
  stance.verb.evade: {doer: -0.92, undergoer: 0, tone: -0.45}
  stance.verb.withhold_comment: {doer: -0.25, undergoer: 0, tone: -0.1}
  stance.verb.confess: {doer: -0.91, undergoer: 0, tone: -0.35}
  stance.verb.deny: {doer: -0.35, undergoer: -0.1, tone: -0.37}
  stance.verb.deceive: {doer: -1.59, undergoer: -0.1, tone: -0.63}
  stance.verb.transgress: {doer: -2.03, undergoer: -0.17, tone: -0.94}
  stance.verb.assault: {doer: -1.87, undergoer: -0.19, tone: -0.38}
  stance.verb.damage: {doer: -1.12, undergoer: -0.63, tone: -0.57}
  stance.verb.coerce: {doer: -0.79, undergoer: -0.35, tone: -0.66}
  stance.verb.bluster: {doer: -0.51, undergoer: -0.21, tone: -0.64}
  stance.verb.quarrel: {doer: -0.34, undergoer: -0.42, tone: -0.35}
  stance.verb.fear: {doer: -0.09, undergoer: -0.47, tone: -0.51}
  stance.verb.perish: {doer: -0.26, undergoer: -0.1, tone: -0.27}
  stance.noun.criticism: {owner: -0.18, object: -1.26, against: -0.88, tone: -0.76, worth: -0.8}
  stance.noun.critic: {owner: -0.5, object: -0.49, against: -0.7, tone: -0.43, worth: -0.2}
  stance.noun.charge: {owner: -0.73, object: -1.09, against: -1.36, tone: -0.62, worth: -0.8}
  stance.noun.inquiry: {owner: -0.09, object: -0.7, against: -0.92, tone: -0.41, worth: -0.5}
  stance.noun.downfall: {owner: -1.61, object: -1.51, against: -0.3, tone: -0.49, worth: -1}
  stance.noun.failure: {owner: -1.12, object: -0.89, against: 0.19, tone: -0.63, worth: -1}
  stance.noun.retreat: {owner: -1, object: -0.4, against: -0.2, tone: -0.4, worth: -0.4}
  stance.noun.wrongdoing: {owner: -1.36, object: -0.61, against: -0.19, tone: -1.26, worth: -1.2}
  stance.noun.violence: {owner: -0.9, object: -0.3, against: -0.28, tone: -0.51, worth: -1.2}
  stance.noun.outburst: {owner: -0.99, object: -0.6, against: -0.6, tone: -0.49, worth: -0.6}
  stance.noun.quarrel: {owner: -0.56, object: -0.5, against: -0.55, tone: -0.51, worth: -0.6}
  stance.noun.hardship: {owner: -0.34, object: -0.46, against: -0.1, tone: -0.17, worth: -1}
  stance.noun.cost: {worth: -0.8}
  stance.noun.goods: {worth: 0.9}
  stance.noun.praise: {owner: 0.65, object: 1.14, against: 0.1, tone: 0.57, worth: 0.9}
  stance.noun.success: {owner: 0.81, object: 1.04, against: -0.76, tone: 0.64, worth: 1}
  stance.noun.virtue: {owner: 0.82, object: 0.5, against: 0.1, tone: 0.54, worth: 0.9}
  stance.noun.benefit: {owner: 0.49, object: 0.37, against: 0, tone: 0.32, worth: 0.9}
  stance.quality.admirable: {owner: 1.22, tone: 0.72, worth: 0.8}
  stance.quality.sound: {owner: 0.93, tone: 0.82, worth: 0.6}
  stance.quality.thriving: {owner: 0.89, tone: 0.44, worth: 0.7}
  stance.quality.glad: {owner: 0.8, object: 0.91, against: 0.59, tone: 0.7, worth: 0.5}
  stance.quality.hero: {owner: 1.16, tone: 0.5, worth: 0.5}
  stance.quality.vile: {owner: -1.67, tone: -1.54, worth: -1}
  stance.quality.foolish: {owner: -1.15, tone: -1.07, worth: -0.8}
  stance.quality.false: {owner: -1.25, tone: -0.81, worth: -0.7}
  stance.quality.flawed: {owner: -1.24, tone: -0.83, worth: -0.6}
  stance.quality.embattled: {owner: -1.29, tone: -0.53, worth: -0.7}
  stance.quality.angry: {owner: -0.63, object: -1.06, against: -1.02, tone: -0.98, worth: -0.4}
  stance.quality.grievous: {owner: -0.4, tone: -0.26, worth: -0.6}
  stance.quality.villain: {owner: -1.29, tone: -0.98, worth: -0.8}
  stance.word.good: {owner: 0.56, tone: 0.49, worth: 0.6}
  stance.word.bad: {owner: -0.58, tone: -0.4, worth: -0.6}
  # The words of the scales and insertions that no class has.
  stance.loaded.favorable: {owner: 0.94, doer: 0.36, tone: 0.32}
  stance.loaded.unfavorable: {owner: -0.94, doer: -0.52, tone: -0.23}

  # How the word reaches the actor: through a thing of the actor's, or through the verb or preposition above the word.
  stance.reach: {thing: 0.93, known_thing: 0.67, object: 0.89, phrase: 0.72, subject: 0.56, verdict: 1, manner: 1,
    nearby: 0.72}
  # What the rest of the clause makes of a good word, and of a bad one.
  stance.good: {raised: 1, reduced: -1, negated: -0.39, hedged: 0.83, meager: -0.7, said_by_other: 1.1,
    said_by_self: 0.58}
  stance.bad: {raised: 1, reduced: -0.8, negated: -0.02, hedged: 0.85, said_by_other: 1.29, said_by_self: 0.36}

  # The share of an effect that reaches the target, by whom it falls on.
  stance.camp: {mouthpiece: 0.62, ally: 0.37, opponent: -0.05}
  # The share of a word's tone that reaches the target, by its steps in the tree from the target's nearest mention.
  stance.distance: {2: 0.8, 3: 0.7, 4: 0.6, 6: 0.45, 9: 0.3, far: 0.25, absent: 0.4,
    headline: 0.6, absent_change: 0.8}
  # Tone counts this much more: by who speaks, by the target's part in the sentence, and if the word is about another.
  stance.good_tone: {reporter: 1.11, own_side: 0.51, opponent: 0.13, third_party: 1.05, about_other: 0.53,
    bystander: 0.75}
  stance.bad_tone: {reporter: 1.17, own_side: 0.22, opponent: 0.74, third_party: 0.97, about_other: 0.53,
    bystander: 0.7, target_objects: 0.3}
  # Being heard and being seen to act count in themselves. A side `answers` when it speaks after an opponent has come in.
  # The target `objects` when the headline or lead has it criticize something, and is `headlined` by "Holt: ...".
  stance.voice: {acts: 0.15, heard: 0.14, answers: 0.4, ally_heard: 0.19, opponent_heard: -0.45, words_in_full: 14,
    objects: 0.7, headlined: 0.8}

  # An actor's camp is the sum of these and of the effects that it and the target have on each other, if that reaches `least`.
  stance.sides: {least: 0.7, opponent_noun: -1.5, supporter_noun: 1, other_party: -0.8, same_party: 0.2}
  # A story is about a grave charge when its headline or lead has one, or this share of its sentences and at least `least`.
  harm.grave: {share: 0.15, least: 3}
