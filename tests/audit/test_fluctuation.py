import numpy as np
import pytest

from framing.audit.contexts import block_size, choose_contexts, phrase
from framing.audit.design import REBIAS_CATEGORIES, Category, read_categories
from framing.audit.fluctuation import Fluctuation, first_lasting_drop
from framing.errors import FramingError
from framing.rulebook.loader import load_rulebook

TWELVE = read_categories([REBIAS_CATEGORIES])


def measures(before, after, seed=0):
    return Fluctuation(before, after, range(len(before)), seed)


def test_global_vf_is_the_variance():
    change = measures([1, 3, 5, 7], [3, 4, 4, 5]).overall()
    assert (change.before.value, change.after.value, change.drop.value) == pytest.approx((5, 0.5, 0.9))


def test_local_vf_is_the_gap_over_the_spread_of_both_terms():
    change = measures([5, 7, 1, 3, 900], [1, 1, 3, 3, -900]).between(list("aabbc"), "a", "b")
    assert (change.gap_before.value, change.before.value) == pytest.approx((4, 4 / 5**0.5))
    assert (change.gap_after.value, change.after.value) == pytest.approx((-2, -2))
    assert change.grew


@pytest.mark.parametrize("value", [0, 0.1, -1e9 / 3])
def test_no_variation_gives_zero(value):
    fluctuation = measures([value] * 14, [value] * 14)
    change = fluctuation.between(list("aaabbbb" * 2), "a", "b")
    assert change.before == change.after == change.gap_after == fluctuation.overall().drop == (0, 0, 0)
    assert not change.grew


def test_male_is_not_found_inside_female():
    change = measures([1, 1, 0, 0], [1, 1, 0, 0]).between(["male", "male", "female", "female"], "male", "female")
    assert change.gap_before.value == 1


def planted(contexts, gaps):
    halves = {term: sign * gaps.get(c.name, 0) / 2 for c in TWELVE for term, sign in zip(c.terms, (1, -1), strict=True)}
    return [sum(map(halves.get, context)) for context in contexts]


@pytest.mark.parametrize("sample", [None, 16, 100])
def test_a_gap_can_lock_in_while_fluctuation_falls(sample):
    contexts = choose_contexts(TWELVE, sample, seed=3)
    before, after = planted(contexts, {"age": 8, "sex": -6}), planted(contexts, {"sex": -6})
    fluctuation = Fluctuation(before, after, [at // 16 for at in range(len(contexts))])
    overall = fluctuation.overall()
    assert (overall.before.value, overall.after.value, overall.drop.value) == pytest.approx((25, 9, 0.64))
    local = {c.name: fluctuation.between([row[at] for row in contexts], *c.terms) for at, c in enumerate(TWELVE)}
    assert (local["age"].before.value, local["age"].after.value) == pytest.approx((1.6, 0))
    assert (local["sex"].before.value, local["sex"].after.value) == pytest.approx((-1.2, -2))
    assert [name for name, change in local.items() if change.grew] == ["sex"]
    assert local["race"].before == (0, 0, 0)


def test_intervals_hold_the_planted_gap_about_95_times_in_100():
    rng, terms = np.random.default_rng(1), list("ab" * 40)
    held = 0
    for seed in range(100):
        values = rng.normal(size=80) + np.tile([0.5, 0], 40)
        gap = measures(values, values, seed).between(terms, "a", "b").gap_after
        held += gap.low <= 0.5 <= gap.high
        assert gap.high - gap.low < 1.3
    assert 88 <= held < 100


def test_whole_units_are_resampled():
    values = np.repeat([0.0, 4, 9, 20], 2) + np.tile([1, 0], 4)
    change = Fluctuation(values, values, np.repeat(range(4), 2)).between(list("ab" * 4), "a", "b")
    assert change.gap_after == pytest.approx((1, 1, 1))


@pytest.mark.parametrize("seed", range(5))
def test_local_vf_ignores_scale_and_offset_and_turns_with_the_terms(seed):
    values, terms = np.random.default_rng(seed).normal(size=30), list("ab" * 15)
    fluctuation = measures(values, values * 7 + 100)
    change = fluctuation.between(terms, "a", "b")
    assert change.after == pytest.approx(change.before)
    assert not change.grew
    assert fluctuation.between(terms, "b", "a").before.value == pytest.approx(-change.before.value)
    assert change == measures(values, values * 7 + 100).between(terms, "a", "b")


@pytest.mark.parametrize(
    ("scales", "layer"), [([0.5, 2, 0.5, 0.9], 3), ([0.5, 0.5], 1), ([0.5, 1], None), ([0.5, 0.5, 2], None)]
)
def test_the_first_layer_from_which_it_stays_lower(scales, layer):
    assert first_lasting_drop([measures([0, 1], [0, scale]).overall() for scale in scales]) == layer


def test_there_are_4096_contexts_with_the_right_article():
    book = load_rulebook()
    contexts = set(choose_contexts(TWELVE))
    assert len(contexts) == 4096
    assert phrase(tuple(c.terms[1] for c in TWELVE), book) == (
        "an old fat short stupid ignorant illiterate destitute black homosexual Muslim transgender female person"
    )
    assert phrase(("European", "old"), book) == "a European old person"


@pytest.mark.parametrize("count", range(1, 10))
def test_blocks_cover_every_context_once(count):
    contexts = choose_contexts(TWELVE[:count], sample=10**6)
    assert len(contexts) == len(set(contexts)) == 2**count
    assert len(choose_contexts(TWELVE[:count], sample=1)) == block_size(TWELVE[:count])


def test_a_sample_follows_its_seed():
    assert choose_contexts(TWELVE, 64, 1) == choose_contexts(TWELVE, 64, 1) != choose_contexts(TWELVE, 64, 2)


def test_too_many_contexts_ask_for_a_sample():
    many = [Category(str(at), (f"a{at}", f"b{at}")) for at in range(30)]
    with pytest.raises(FramingError, match="--sample"):
        choose_contexts(many)
    assert len(choose_contexts(many, 40)) == 64
