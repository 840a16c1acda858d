# What makes a clause the news of the story for one side. The weights were rounded from a logistic fit to model-labelled
# sentences of 41 of the BASIL articles that the rules were tuned on.
version: 1
settings:
  angle:
    # Of the first `reach` sentences, so many of the best are tried, if their angle or stance is `least`.
    least: 0.15
    reach: 60
    sentences: 12
    # In words.
    short: 6
    # A gain or loss is slight if its word is more than `near` steps from the verb. Each sum stops at `most`.
    near: 2
    most: 1.4
    # What a verb of answering is worth in half of the old headline.
    answers: 1
    # A word belongs to the story's topic if the headline or lead has it, or this share of the sentences and two more.
    topic_share: 0.1
  # An angle is the sum of its marks times these weights, for the target or against it.
  #   own, ally, opponent, other, reporter   who has the floor; with _answers, to defend, deny or pledge
  #   own_act, opponent_act                  whose act the reporter tells of
  #   about                                  another names the target
  #   _good, _bad                            the tone: of its own words, of words about it, or of an aside
  #   gain, loss                             what the words do to it
  # The rest mark its own words: they are of itself, deny, give an aim or a reason, are rude, or own up to a fault.
  angle.for: {own: 0.45, ally: -0.2, other: -0.4, reporter: -0.55, opponent: -0.9, own_answers: 0.7, ally_answers: 0.4,
    other_answers: 0.4, own_act: 0.45, opponent_act: -0.4, about: 0.2, own_good: 0.35, about_good: 0.25, about_bad: -0.25,
    aside_good: 0.2, gain: 0.6, slight_gain: 0.35, loss: -0.5, slight_loss: -0.1, of_itself: 0.25, denies: 0.15, earnest: 0.25,
    reason: 0.35, quoted: -0.1, rude: -0.25, owns_up: -0.3, own_loss: -0.2, unhelpful: -0.5, on_topic: 0.06, short: -0.3,
    question: -0.3}
  angle.against: {own: -0.6, ally: -0.4, other: 0.05, reporter: -0.1, opponent: 0.25, own_answers: -0.3, opponent_answers: 0.2,
    opponent_act: -0.1, about: 0.25, own_bad: 0.2, own_good: -0.15, about_bad: 0.45, about_good: -0.25, aside_bad: 0.25,
    aside_good: -0.25, loss: 0.55, slight_loss: 0.1, gain: -0.3, slight_gain: -0.15, earnest: -0.2, owns_up: 1.1,
    unhelpful: -0.6, on_topic: 0.04, short: -0.2, question: -0.2}
lists:
  # A lead has all the marks of one of these.
  angle.direct_for: [own, ally_answers, other_answers, own_act gain, ally about gain]
  angle.direct_against: [owns_up, opponent about, other about about_bad, reporter loss, own_act about_bad, ally loss]
  angle.reasons: [because, so that, in order to, as a way]
  angle.owning_up: [stance.verb.confess, stance.verb.evade, stance.verb.withhold_comment, stance.verb.retreat]
  angle.defending: [defend, stand by, stand up, back, endorse, praise]
  angle.answering: [defend, deny, rebut, refute, dispute, reject, dismiss, push back, fire back, hit back, fight back,
    stand by, clarify, denounce, condemn, blast, slam, pledge, vow, reaffirm, apologize, apologise, justify, tout,
    shrug off, brush off, promise]
  angle.earnest: [want to, wants to, wanted to, intend, intends, intention, intent, committed, commitment, determined,
    obligation, duty, responsibility, make sure, ensure, protect, cooperate, cooperating, working on, working to, hired,
    stand for, stand by, support, supports, welcome, welcomes, welcomed, respect, respects, proud, grateful, confident,
    consistent, necessary, essential, best interest, right thing, fight for, fighting for, apologize, sorry, regret, regrets]
  angle.weak: [stance.verb.build, stance.verb.strive, stance.noun.cost, stance.noun.goods, stance.noun.benefit,
    stance.word.good, stance.word.bad, stance.loaded.favorable, stance.loaded.unfavorable]
  angle.negatives: [not, "n't", never, "no", nothing]
  # These make no news for either side.
  angle.unhelpful: [comment, details, elaborate, talk about, discuss, "n't know", not know, "n't recall", not recall, "n't remember",
    not remember, "n't say", not say, not seen, "n't seen", not sure, certainty, memory, mistake, mistakes, too far, was wrong, guess]
  angle.rude: [stance.verb.insult, stance.quality.foolish, stance.quality.villain]
  # As stems, too.
  angle.no_topic: [be, have, do, say, get, go, make, take, think, know, thing, very, in, on, for, to, of, the, a, and,
    as, at, by, with, is, it, not, new, one, year, time, day, week, tell, want, people, peopl, somebody, someone, something, try,
    $news.recent]
