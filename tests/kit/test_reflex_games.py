"""The rules that all games, or all reflex games, share; shown with Rat Slap."""

import re

import pytest

from cardslap.bots.levels import LEVELS
from cardslap.gallery.deals import setup_for
from tests.games.test_ratslap import game
from tests.support.cheats import CHEATS, share_of_wins
from tests.support.scripts import Example


def test_a_play_out_of_turn_never_turns_a_card():
    assert game("+/+").play(1)["played"] == 0


def test_one_early_play_waits_out_the_dwell_and_more_are_dropped():
    early = game("AS +/+").play(0).play(1, after=100)
    assert (early["played"], early.facts["marks"][1]) == (1, "card waiting")
    assert early.play(1, after=100).refusal
    assert early.wait(299)["played"] == 1
    assert early.wait(1)["played"] == 2
    assert early.wait()["played"] == 2


@pytest.mark.parametrize("second", ["9H", "4H"], ids=["good", "false"])
def test_a_slap_drops_the_play_that_waits(second):
    assert game(f"9S +/{second} +").play(0, 1).play(0, after=100).slap(1, after=100).wait()["played"] == 2


@pytest.mark.parametrize(("grace", "after", "cards"), [(200, 200, 5), (200, 201, 3), (0, 0, 3)])
def test_a_slap_just_after_a_combination_is_covered_is_harmless(grace, after, cards):
    late = game("9S 4D +/9H +", grace_ms=grace).play(0, 1, 0).slap(1, after=after).wait()
    assert (late["cards"][1], late["captures"]) == (cards, 0)


def test_a_slap_is_judged_against_the_card_that_was_seen():
    pair = game("9S +/9H +").play(0)
    before_the_pair = pair.table.revision
    assert pair.play(1).slap(0, seen=before_the_pair).said == ["Too early: Ann burns 2 cards."]
    covered = game("9S 4D +/9H +").play(0, 1)
    on_the_pair = covered.table.revision
    assert covered.play(0).slap(1, after=900, seen=on_the_pair).wait()["cards"] == [5, 5]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_the_order_of_keypresses_decides_within_one_tick(order):
    race = game("9S +/9H +").play(0, 1).slap(order[0]).slap(order[1], after=0).wait()
    assert race["turn"] == order[0]


def test_after_a_dead_heat_the_card_can_be_neither_won_nor_fouled():
    heat = game("9S 9D +/9H +/+", tie_ms=40).play(0, 1).slap(0).slap(1, after=40).slap(2).wait()
    assert (heat["cards"], heat["turn"], heat.facts["race"]["verdict"]) == ([6, 5, 5], 2, "tie")
    assert game("9S +/9H +", tie_ms=40).play(0, 1).slap(0).slap(1, after=41).wait()["cards"] == [7, 5]


def test_after_a_dead_heat_the_challenger_still_collects():
    assert game("QS +/4D 4H +", tie_ms=40).play(0, 1, 1).slap(0).slap(1, after=5).wait()["cards"] == [8, 5]


def test_in_the_linger_later_slaps_are_timed_and_play_is_dropped():
    race = (
        game("9S +/9H +/+")
        .play(0, 1)
        .slap(1, after=284)
        .slap(2, after=19)
        .play(2, after=100)
        .slap(0, after=880)
    )
    assert race.facts["race"]["hands"] == [[1, 284], [2, 303], [0, 1283]]
    assert (race["pile"], race["played"]) == (2, 2)
    assert race.wait(1)["cards"] == [5, 7, 5]


def test_a_slap_with_no_card_face_up_does_nothing():
    assert game("+/+").slap(1)["cards"] == [5, 5]


def test_a_seat_is_punished_at_most_once_a_card():
    twice = game("4S +/+ +").play(0).slap(1).slap(1)
    assert twice["cards"] == [5, 8]
    assert twice.play(1).slap(1)["cards"] == [5, 5]


@pytest.mark.parametrize(("cards_later", "captures"), [(3, 0), (4, 1)])
def test_a_free_false_slap_locks_the_key_for_three_cards(cards_later, captures):
    locked = game("4S 9C 9C +/9H 9H +", penalty="none").play(0).slap(1)
    assert locked.facts["marks"][1] == "locked for 3"
    locked.play(*[1, 0, 1, 0][:cards_later])
    assert locked.slap(1).wait()["captures"] == captures


def test_feints_come_at_most_once_a_second_and_never_from_a_stumble():
    def feints(example):
        return [event.ms for event in example.table.events if event.kind == "feint"]

    lunging = game("+/+").play(0).play(0, after=400).play(0, after=1).play(0, after=999).play(0, after=1)
    assert (feints(lunging), lunging["played"]) == ([1401, 2401], 1)
    assert feints(game("+/+", feints=False).play(1)) == []


@pytest.mark.parametrize(("after", "captures"), [(299, 0), (300, 1)])
def test_same_hand(after, captures):
    assert game("9S +/9H +", same_hand=True).play(0, 1).slap(1, after=after).wait()["captures"] == captures


def test_auto_flip_turns_cards_at_about_its_pace():
    assert game("+ +/4D 7H 9S 4D 7H 9S", auto_flip_ms=1000).wait(5_760)["played"] in (5, 6)


def test_when_nobody_holds_a_card_the_last_to_play_takes_the_pile():
    bare = game("4S/7H").play(0, 1).wait(1999)
    assert bare["pile"] == 2
    assert bare.wait(1)["winners"] == [1]


def test_after_time_is_up_the_next_capture_ends_the_game():
    timed = game("9S +/9H 2C", minutes=1).wait(60_000).play(0, 1)
    assert not timed["over"]
    assert timed.slap(1).wait()["winners"] == [0]


def test_half_a_minute_after_time_is_up_it_ends_anyway_and_ties_share():
    timed = game("+/+/2C", minutes=1).wait(89_999)
    assert not timed["over"]
    assert (timed.wait(1)["winners"], timed["losers"]) == ([0, 1], [2])


def test_a_game_that_comes_round_with_no_chance_to_slap_is_reshuffled():
    endless = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA"
    looping = Example("ratslap", re.sub(r"[^/]", r"\g<0>S ", endless.replace("-", "2")), pair=False)
    while looping["captures"] < 66:
        assert not any("reshuffled" in said for said in looping.said)
        looping.wait() if looping["turn"] is None else looping.play(looping["turn"])
    assert "reshuffled" in looping.said[-1]


def test_the_first_dealer_comes_from_the_seed():
    assert {Example("ratslap", seats=4, seed=seed).table.dealer for seed in range(30)} == {0, 1, 2, 3}


def test_a_seed_gives_this_deal_on_every_python():
    assert Example("ratslap", seed=7).zone("stack", 0).startswith("6S 9S 7D 7C KS 6H")


@pytest.mark.parametrize("preset", ["classic", "party", "quick", "chaos"])
@pytest.mark.parametrize("cheat", CHEATS)
def test_not_looking_loses_to_a_medium_bot(cheat, preset):
    def setup(seed):
        return setup_for("ratslap", seed=seed, preset=preset)

    assert share_of_wins(setup, CHEATS[cheat], "medium", 16) < 0.5


@pytest.mark.parametrize("place", [1, 2, 3])
def test_each_level_beats_the_one_below(place):
    lower, higher = [*LEVELS][place - 1 : place + 1]
    assert share_of_wins(lambda seed: setup_for("ratslap", seed=seed), higher, lower, 30) > 0.7
