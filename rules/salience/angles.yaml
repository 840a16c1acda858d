# What makes a clause the news of the story for one side. The weights are set by judgment.
version: 1
settings:
  angle:
    # What a word does to the target counts `deep` times if it is more than `near` steps from the verb, `against` times
    # if it hurts the side, and `mouthpiece` times if it falls on one who speaks for the target. The sum stops at `most`.
    near: 2
    deep: 0.4
    against: 1.2
    mouthpiece: 0.6
    most: 1.4
    # A word of one of the `weak` classes is routine, and counts this much.
    weak: 0.3
    # The target answers its critics, or an opponent answers the target.
    answers: 1
    opponent_answers: 0.7
    # It admits a fault.
    owns_up: 0.7
    # A side has the floor, and its words have a tone that suits it.
    heard: 0.45
    tone: 0.5
    # The target speaks of itself, denies something, speaks after an opponent has come in, or is rude.
    of_itself: 0.15
    denies: 0.2
    after_critics: 0.1
    rude: -0.4
    # A word belongs to the story's topic if the headline or lead has it, or this share of the sentences and two more.
    topic_share: 0.1
lists:
  angle.answering: [defend, deny, rebut, refute, dispute, reject, dismiss, push back, fire back, hit back, fight back,
    stand by, clarify, denounce, condemn, blast, slam, pledge, vow, reaffirm]
  angle.weak: [stance.verb.build, stance.verb.strive, stance.noun.cost, stance.noun.goods, stance.noun.benefit,
    stance.word.good, stance.word.bad, stance.loaded.favorable, stance.loaded.unfavorable]
  angle.negatives: [not, "n't", never, "no", nothing]
  # A side is not helped by being heard to say these.
  angle.unhelpful: [comment, talk about, discuss, "n't know", not know, "n't recall", not recall, "n't remember",
    not remember, "n't say", not say, not sure, certainty, memory, mistake, mistakes, too far, was wrong, guess]
  angle.rude: [stance.verb.insult, stance.quality.foolish, stance.quality.villain]
  # As stems, too.
  angle.no_topic: [be, have, do, say, get, go, make, take, think, know, thing, very, in, on, for, to, of, the, a, and,
    as, at, by, with, is, it, not, new, one, year, time, day, week, tell, want, people, peopl, $news.recent]
