"""Bots make each game's own mistakes, and those who do not look lose to them."""

from collections import Counter

import pytest

from cardslap.bots import make_bot
from cardslap.gallery.deals import setup_for
from cardslap.play.match.loop import TickLoop
from tests.support.cheats import CHEATS, share_of_wins
from tests.support.scripts import Example

TRIALS = 60


def presses(game, hands, level="easy", **rules):
    """Ann turns all her cards but one, and Bo his. What a bot in his seat then presses, over many seeds."""
    tally = Counter()
    for seed in range(TRIALS):
        example = Example(game, hands, seed=seed, **rules)
        example.play(*(turn % 2 for turn in range(sum(example["cards"]) - 2)))
        bot = make_bot(example.engine, 1, level)
        bot.look()
        tally[tuple(offer.do for _, offer in bot.plans if offer.do != "play")] += 1
    return tally


def test_a_silent_count_is_lost_more_often_than_a_spoken_one():
    hands = "9S 8S 9S 7S 2C/8H 9H 8H 2D"
    aloud, silent = (presses("irish-snap", hands, "medium", silent=silent) for silent in (False, True))
    assert aloud[()] < silent[()] < TRIALS / 2


def test_a_card_that_is_one_off_the_count_lures():
    assert 0 < presses("mana-nerviosa", "2S 9C/9D")[("slap",)] < TRIALS / 4


def test_a_salute_is_sometimes_forgotten():
    tally = presses("extreme-irish-snap", "KS 9C/9D")
    assert 0 < tally[("slap",)] < tally[("gesture", "slap")]


def test_the_greeting_is_sometimes_the_wrong_one():
    tally = presses("bishops-rear", "QS 9C/9D")
    assert 0 < tally[("gesture",)] + tally[("shout",)] < tally[("greet",)]


def test_a_bot_that_missed_the_card_follows_the_other_hands():
    followed = 0
    for seed in range(TRIALS):
        game = Example("irish-snap", "AS 2C/3C/4C", seed=seed).play(0)
        loop = TickLoop(game.engine, [make_bot(game.engine, 2, "medium")])
        loop.bots[0].forget()
        game.slap(0)
        loop.bots[0].look()
        loop.run(game.table.now + 1900)
        followed += game.facts["race"]["named"] == [1]
    assert TRIALS * 0.75 < followed < TRIALS


@pytest.mark.parametrize("cheat", ["hammers", "blind on every card", "blind on the opponent's"])
@pytest.mark.parametrize(
    "game", ["mana-nerviosa", "irish-snap", "extreme-irish-snap", "bishops-rear", "buta-no-shippo"]
)
def test_not_looking_loses_to_a_medium_bot_and_cannot_stall(game, cheat):
    assert share_of_wins(lambda seed: setup_for(game, seed=seed), CHEATS[cheat], "medium", 2) == 0
