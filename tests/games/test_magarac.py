from dataclasses import replace
from itertools import pairwise

import pytest

from cardslap.bots import make_bot
from cardslap.bots.any_offer import AnyOffer
from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError
from cardslap.engine.rng import Rng
from cardslap.gallery.deals import setup_for
from cardslap.games.magarac.game import PRESSES
from cardslap.games.magarac.heap import CARD_WIDTH, Heap, Spot
from cardslap.games.magarac.needle import GRIP_MS, Needle, jolt
from cardslap.play.simulation import simulate
from tests.support.cheats import share_of_wins
from tests.support.scripts import Example

#           -4     4
#      -8      0      8
#  -13    -5      3      11     19
SMALL = Heap([(-13, -5, 3, 11, 19), (-8, 0, 8), (-4, 4)])
SEED = 2
"""Its heap has a card of every sort that these tests look for."""


def magarac(seats=2, seed=SEED):
    return Example("magarac", seats=seats, seed=seed)


def heap_of(game):
    return Heap(game.facts["rows"])


def ease(game, off=0.0):
    """Press when the needle is so far short of the middle."""
    needle = Needle(*game.facts["needle"])
    return game.do(game["turn"], "ease", after=round(needle.crossing(0) - off * needle.sweep_ms / 2))


def take_hold(game, row, side):
    return game.do(game["turn"], "pick", [row + 1, side])


def pull(game, row, side):
    take_hold(game, row, side)
    for _ in range(PRESSES):
        ease(game)
    return game


def edge_where(game, wanted):
    """The highest card of which `wanted(grip, spilled)` holds, and which the roof can do without."""
    heap = heap_of(game)
    for edge in reversed(heap.edges()):
        after, spilled = heap.without(heap.end(*edge))
        if after.holds_roof and wanted(heap.grip(heap.end(*edge)), spilled):
            return edge
    raise AssertionError("this heap has no such card")


@pytest.mark.parametrize("seed", range(20))
def test_a_heap_is_a_deck_in_which_every_card_rests_on_another_and_the_table_bears_the_roof(seed):
    heap = Heap.scatter(Rng(seed, "heap"))
    assert len(heap.spots()) == 50
    for number, row in enumerate(heap.rows):
        assert all(right - left > CARD_WIDTH for left, right in pairwise(row))
        assert sum(heap.loads[Spot(number, middle)] for middle in row) == pytest.approx(1)


def test_weight_passes_down_by_overlap():
    assert [SMALL.loads[Spot(1, middle)] for middle in (-8, 0, 8)] == [0.25, 0.5, 0.25]
    assert SMALL.loads[Spot(0, -13)] == pytest.approx(0.25 * 2 / 6)
    assert SMALL.loads[Spot(0, 19)] == 0


def test_a_card_stays_while_its_middle_is_over_the_row_below():
    after, spilled = SMALL.without(Spot(0, -13))
    assert spilled == []
    assert after.loads[Spot(0, -5)] > SMALL.loads[Spot(0, -5)]


def test_a_card_that_loses_that_slides_off_with_what_it_held():
    after, spilled = SMALL.without(Spot(0, 19))[0].without(Spot(0, 11))
    assert spilled == [Spot(1, 8), Spot(2, 4)]
    assert not after.holds_roof


def test_the_needle_waits_at_one_end_then_swings_evenly():
    needle = Needle(1000, -1, 0.1)
    times = (0, GRIP_MS, GRIP_MS + 250, needle.crossing(0), GRIP_MS + 1000, needle.crossing(1))
    assert [needle.at(ms) for ms in times] == [-1, -1, -0.5, 0, 1, 0]


def test_a_steady_pull_keeps_the_card_and_passes_the_turn():
    game = magarac(3)
    seat = game["turn"]
    pull(game, *edge_where(game, lambda grip, spilled: grip and not spilled))
    assert (game["cards"][seat], game["pile"], game["played"]) == (1, 51, 1)
    assert (game["turn"], game.facts["lean"]) == ((seat + 1) % 3, 0)


def test_a_wider_miss_shakes_the_roof_more():
    def lean(off):
        game = magarac()
        return ease(take_hold(game, *edge_where(game, lambda grip, _: 0.1 < grip < 0.5)), off).facts["lean"]

    assert 0 == lean(0.05) < lean(0.3) < lean(0.6)


def test_a_heavier_card_has_a_faster_needle_and_less_room_and_shakes_more():
    def missed(wanted):
        game = magarac()
        needle = Needle(*take_hold(game, *edge_where(game, wanted)).facts["needle"])
        return needle, ease(game, 0.4).facts["lean"]

    (easy, little), (hard, much) = missed(lambda grip, _: 0 < grip < 0.2), missed(lambda grip, _: grip > 0.4)
    assert (hard.sweep_ms < easy.sweep_ms, hard.steady < easy.steady, much > little) == (True, True, True)


def test_a_miss_on_a_card_that_bears_nothing_shakes_nothing():
    game = magarac()
    ease(take_hold(game, *edge_where(game, lambda grip, _: not grip)), 0.9)
    assert game.facts["lean"] == 0
    assert "bears no weight" in game.said[-1]


def test_cards_that_slide_off_jolt_the_roof_and_leave_the_game():
    game = magarac()
    heap = heap_of(game)
    edge = edge_where(game, lambda _, spilled: jolt(heap, spilled))
    spilled = heap.without(heap.end(*edge))[1]
    pull(game, *edge)
    assert (game.facts["lean"], game["pile"]) == (jolt(heap, spilled), 51 - len(spilled))


def test_taking_the_roofs_support_makes_the_donkey_and_all_the_others_win():
    game = magarac(4)
    seat = game["turn"]
    pull(game, 8, "left")
    assert (game["losers"], len(game["winners"])) == ([seat], 3)
    assert sorted(game.table.result.places) == [1, 1, 1, 4]


def test_so_does_shaking_it_too_far():
    game = magarac()
    seat = game["turn"]
    ease(take_hold(game, 8, "left"), 0.9)
    assert game["losers"] == [seat]
    assert game.said[-1].startswith("A shaky hand")


@pytest.mark.parametrize(
    "arg", [None, 3, [0, "left"], [10, "left"], [True, "left"], [1, "top"], [1, []], "1l"]
)
def test_only_the_end_of_a_row_can_be_picked(arg):
    game = magarac()
    assert game.do(game["turn"], "pick", arg).refusal == "Pick a row from 1 to 9, and its left or right end."


def test_there_is_no_moving_out_of_turn_no_easing_nothing_and_no_letting_go():
    game = magarac()
    seat = game["turn"]
    assert game.do(1 - seat, "pick", [1, "left"]).refusal == "It is not your turn."
    assert game.do(seat, "ease").refusal == "Pick a card first."
    assert take_hold(take_hold(game, 0, "left"), 1, "left").refusal == "Ease out the card that you picked."


def test_a_double_press_and_a_press_on_an_old_frame_do_no_harm():
    game = take_hold(magarac(), 8, "left")
    assert game.do(game["turn"], "ease", after=GRIP_MS - 1).refusal
    assert game.do(game["turn"], "ease", seen=game.table.revision - 1).refusal
    assert (game.facts["pull"]["presses"], game.facts["lean"]) == (0, 0)


def test_the_first_turn_moves_on_with_each_game():
    first = Engine(setup_for("magarac", seats=3))
    second = Engine(replace(first.setup, dealer=first.game.next_dealer()))
    assert second.game.turn == (first.game.turn + 1) % 3


def test_hands_cannot_be_set():
    with pytest.raises(UserError, match="no hands to set"):
        Example("magarac", "9S/9H")


def test_a_stand_in_waits_for_the_needle_to_come_round():
    game = take_hold(magarac(), 0, "left").wait(10_000)
    bot = make_bot(game.engine, game["turn"], "expert")
    bot.look()
    assert bot.due >= game.table.now
    assert abs(Needle(*game.facts["needle"]).at(bot.due - game.table.revised_ms)) < 0.25


@pytest.mark.parametrize("other", [AnyOffer, "easy"], ids=["chance", "easy"])
def test_a_good_eye_and_hand_win(other):
    assert share_of_wins(lambda seed: setup_for("magarac", seed=seed), "hard", other, 40) > 0.6


def test_games_take_ten_to_thirty_pulls():
    assert 10 <= simulate(setup_for("magarac"), ["medium"] * 2, 20).played.summary()["median"] <= 30
