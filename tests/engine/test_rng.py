from collections import Counter
from statistics import fmean, stdev

import pytest

from cardslap.engine.rng import Rng


def draws(draw, count=3000):
    rng = Rng(1, "test")
    return [draw(rng) for _ in range(count)]


def shuffled(rng, items="abc"):
    items = list(items)
    rng.shuffle(items)
    return "".join(items)


def test_a_seed_gives_the_numbers_that_saved_games_rely_on():
    rng = Rng(7, "cards")
    assert shuffled(rng, "abcdefgh") == "fbcegdah"
    assert (rng.below(1000), rng.choice("abcdefgh")) == (887, "b")
    numbers = [rng.between(10, 20), rng.normal(300, 50), rng.exponential(100)]
    assert numbers == pytest.approx([12.917332, 253.992911, 95.146483])


def test_each_seed_and_each_stream_has_numbers_of_its_own():
    assert len({Rng(seed, stream).random() for seed in (1, 2) for stream in ("a", "b")}) == 4


@pytest.mark.parametrize(
    ("draw", "outcomes"),
    [
        (lambda rng: rng.below(3), {0, 1, 2}),
        (lambda rng: rng.choice("xyz"), {"x", "y", "z"}),
        (shuffled, {"abc", "acb", "bac", "bca", "cab", "cba"}),
    ],
)
def test_every_outcome_is_as_likely_as_the_others(draw, outcomes):
    assert Counter(draws(draw)) == pytest.approx(dict.fromkeys(outcomes, 3000 / len(outcomes)), rel=0.15)


@pytest.mark.parametrize(
    ("draw", "mean", "deviation"),
    [
        (lambda rng: rng.chance(0.2), 0.2, 0.4),
        (lambda rng: rng.between(10, 22), 16, 12**0.5),
        (lambda rng: rng.normal(300, 50), 300, 50),
        (lambda rng: rng.exponential(100), 100, 100),
    ],
)
def test_draws_have_the_mean_and_the_spread_that_were_asked_for(draw, mean, deviation):
    sample = [float(number) for number in draws(draw)]
    assert (fmean(sample), stdev(sample)) == pytest.approx((mean, deviation), rel=0.1)


def test_a_chance_of_nothing_never_comes_up():
    rng = Rng(1, "test")
    rng.random = lambda: 0.0
    assert not rng.chance(0)
