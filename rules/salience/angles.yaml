# What makes a clause the news of the story for one side. `benchmarks/fit_headline.py` fits the weights; these are the mean
# of its fits on real and on model-written news.
version: 1
settings:
  angle:
    # Of the first `reach` sentences, so many of the best are tried, if their angle is `least`.
    least: -0.1
    reach: 60
    sentences: 12
    # In words.
    short: 6
    # A gain or loss is slight if its word is more than `near` steps from the verb. Each sum stops at `most`.
    near: 2
    most: 1.4
    # An act of the target's tells against it only with such a loss.
    least_loss: 0.3
    # What a verb of answering is worth in half of the old headline.
    answers: 1
    # A word belongs to the story's topic if the headline or lead has it, or this share of the sentences and two more.
    topic_share: 0.1
  # An angle is the sum of its marks times these weights: how a headline of those words would show the target, -2 to 2.
  #   own, ally, opponent, other, reporter   who has the floor; with _answers, to defend, deny or pledge
  #   own_act, stands_firm                   the reporter tells of the target's act; it defends, denies or vows
  #   own_, about_, aside_                   the words are the target's, or name it, or neither
  #   _good, _bad, _stance_up, _stance_down  their tone, and their stance
  #   _sentence, after                       the stance of their whole sentence, and of the one before
  #   gain, loss                             what the words do to the target
  # The rest mark its own words: they are of itself, deny, give an aim, say what will or should be (`resolves`), are
  # quoted, tell nothing, own up to a fault, or are brought in as a defence (`holds_out`). A mark left out weighs 0.
  angle.marks: {about: -0.11, about_bad: -0.19, about_good: 0.27, about_sentence: 0.18, about_stance_down: -0.17,
    about_stance_up: 0.2, after: 0.11, ally: 0.12, ally_answers: 0.16, aside_bad: -0.13, aside_good: 0.17,
    aside_sentence: 0.1, aside_stance_down: -0.11, aside_stance_up: 0.13, earnest: 0.24, gain: 0.19, holds_out: 0.15,
    loss: -0.28, of_itself: 0.09, opponent: -0.08, opponent_answers: 0.14, other: -0.07, other_answers: 0.05,
    own: 0.11, own_act: 0.19, own_answers: -0.01, own_bad: -0.07, own_good: 0.27, own_sentence: 0.2, own_short: -0.06,
    own_stance_down: -0.4, own_stance_up: -0.05, owns_up: -0.2, quoted: 0.1, reporter: -0.07, resolves: 0.05,
    slight_gain: -0.08, slight_loss: -0.04, stands_firm: 0.15, unhelpful: -0.19}
lists:
  angle.owning_up: [stance.verb.confess, stance.verb.evade, stance.verb.withhold_comment, stance.verb.retreat]
  angle.standing_firm: [defend, deny, rebut, refute, dispute, stand by, pledge, vow, promise]
  angle.holding_out: [insist, maintain, assert, contend, argue, reiterate, stress, emphasize, emphasise, counter]
  angle.own_turn: [for his part, for her part, for its part, for their part, in response, in his defense, in her defense,
    in its defense]
  angle.defending: [defend, stand by, stand up, back, endorse, praise]
  angle.answering: [defend, deny, rebut, refute, dispute, reject, dismiss, push back, fire back, hit back, fight back,
    stand by, clarify, denounce, condemn, blast, slam, pledge, vow, reaffirm, apologize, apologise, justify, tout,
    shrug off, brush off, promise]
  angle.earnest: [want to, wants to, wanted to, intend, intends, intention, intent, committed, commitment, determined,
    obligation, duty, responsibility, make sure, ensure, protect, cooperate, cooperating, working on, working to, hired,
    stand for, stand by, support, supports, welcome, welcomes, welcomed, respect, respects, proud, grateful, confident,
    consistent, necessary, essential, best interest, right thing, fight for, fighting for, apologize, sorry, regret, regrets]
  angle.resolving: [will, "'ll", wo, going, should, must, need, needs, ought]
  angle.weak: [stance.verb.build, stance.verb.strive, stance.noun.cost, stance.noun.goods, stance.noun.benefit,
    stance.word.good, stance.word.bad, stance.loaded.favorable, stance.loaded.unfavorable]
  angle.negatives: [not, "n't", never, "no", nothing]
  # These make no news for either side.
  angle.unhelpful: [comment, details, elaborate, talk about, discuss, "n't know", not know, "n't recall", not recall, "n't remember",
    not remember, "n't say", not say, not confirm, not seen, "n't seen", not sure, certainty, memory, mistake, mistakes, too far, was wrong, guess]
  # As stems, too.
  angle.no_topic: [be, have, do, say, get, go, make, take, think, know, thing, very, in, on, for, to, of, the, a, and,
    as, at, by, with, is, it, not, new, one, year, time, day, week, tell, want, people, peopl, somebody, someone, something, try,
    $news.recent]
