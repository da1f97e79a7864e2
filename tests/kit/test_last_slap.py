"""The rules that every last-slap game shares, shown with Irish Snap."""

import pytest

from cardslap.engine.events import only
from cardslap.engine.race import RaceClosed
from cardslap.records.tracker import as_saved
from tests.support.scripts import Example

PAIR_FOR_FOUR = "9S 2C 2D/9H 3C 3D/4C 4D/5C 5D"


def pair(hands=PAIR_FOR_FOUR, **rules):
    return Example("irish-snap", hands, **rules).play(0, 1)


def slap(game, *seats, after=50):
    for seat in seats:
        game.slap(seat, after=after)
    return game


def test_once_all_but_one_have_slapped_that_one_takes_the_pile_and_leads():
    game = slap(pair(), 1, 3, 0)
    assert (game.facts["race"]["verdict"], game.facts["race"]["named"]) == ("last", [2])
    assert game.wait(999)["pile"] == 2
    assert (game.wait(1).zone("stack", 2), game["turn"], game["captures"]) == ("4C 4D 9S 9H", 2, 1)


def test_the_first_slap_stops_the_turning():
    game = slap(pair(), 1).play(2, after=600)
    assert (game.refusal, game["played"], game["turn"]) == ("Wait for the pile.", 2, None)


def test_the_losers_own_slap_is_timed_during_the_linger():
    game = slap(pair(), 1, 3, 0).slap(2, after=43).wait()
    (race,) = (as_saved(event.photo) for event in only(game.table.events, RaceClosed))
    assert race["hands"] == [[1, 50], [3, 100], [0, 150], [2, 193]]
    assert game.said == ["Last by 43 ms: Cy takes 2 cards."]


def test_keys_of_one_tick_keep_their_order():
    assert slap(pair(), 3, 2, 1, 0, after=0).wait()["cards"] == [4, 2, 2, 2]


def test_a_second_slap_from_one_hand_counts_for_nothing():
    game = slap(pair(), 1, 1, 1)
    assert (game.refusal, game.facts["race"]["verdict"]) == ("Your first answer stands.", "open")


def test_several_slow_hands_share_the_pile_from_the_first_after_the_seat_that_played():
    game = Example("irish-snap", "5S 2C/9S 2D/9H 3C/4C").play(0, 1, 2).slap(1).wait(1999)
    assert game.facts["race"]["verdict"] == "open"
    game.wait(1001)
    assert [game.zone("stack", seat) for seat in range(4)] == ["2C 9S", "2D", "3C 9H", "4C 5S"]
    assert (game["turn"], game["captures"]) == (3, 1)
    assert game.said == ["Too slow: Dee, Ann and Cy share 3 cards."]


def test_if_nobody_slaps_play_goes_on():
    game = pair().wait(60_000).play(2)
    assert (game["pile"], game["captures"]) == (3, 0)


def test_a_false_slap_takes_the_pile_at_once():
    game = Example("irish-snap", "9S 2C/4H 3C/5C").play(0, 1).slap(2)
    assert (game["cards"], game["turn"]) == ([1, 1, 3], 2)
    assert game.said[0] == "4♥ on the call of Two: Cy flinched."
    assert game.slap(0, after=20).refusal == "There is nothing to slap."


def test_a_slap_is_judged_by_the_card_that_was_on_screen():
    game = Example("irish-snap", "9S 2C/9H 3C").play(0)
    seen = game.table.revision
    assert game.play(1).slap(0, after=0, seen=seen).said[0] == "Too early: Ann flinched."


@pytest.mark.parametrize(("grace", "late", "captures"), [(200, 200, 0), (200, 201, 1), (0, 1, 1)])
def test_a_slap_just_after_the_cover_is_let_off(grace, late, captures):
    assert pair(grace_ms=grace).play(2).slap(3, after=late)["captures"] == captures


@pytest.mark.parametrize(("cards_between", "locked"), [(5, True), (6, False)])
def test_a_second_false_slap_within_five_cards_also_locks_the_key(cards_between, locked):
    game = Example("irish-snap", "/".join(("9S " * 9, "8H " * 9))).play(0).slap(0)
    game.play(*[0, 1, 0, 1, 0, 1][:cards_between]).slap(0)
    assert (game["captures"], game.facts["marks"][0]) == (2, "locked for 3" if locked else "")
    refusals = [game.play(seat).slap(0).refusal for seat in ((0, 1, 0, 1) if locked else (0,))]
    assert refusals == ["Your slap key is locked."] * 3 * locked + [None]


@pytest.mark.parametrize(("gap", "cards"), [(30, [2, 2, 2, 2]), (31, [2, 2, 4, 2])])
def test_a_dead_heat_for_last_leaves_the_pile(gap, cards):
    assert slap(pair(tie_ms=30), 1, 3, 0).slap(2, after=gap).wait()["cards"] == cards


def test_after_a_dead_heat_the_card_can_be_neither_lost_nor_fouled():
    game = slap(pair(tie_ms=30), 1, 3, 0, 2, after=10).slap(1)
    assert (game.refusal, game["turn"]) == ("That card has been settled.", 2)


@pytest.mark.parametrize(
    ("game", "card"), [("irish-snap", "AS"), ("extreme-irish-snap", "QS"), ("bishops-rear", "10S")]
)
def test_a_card_that_keeps_coming_back_passes_the_lead_the_third_time(game, card):
    example = Example(game, f"{card}/4C 5C")
    assert [example.play(0).slap(1).wait()["turn"] for _ in range(3)] == [0, 0, 1]


def test_an_early_play_waits_for_the_dwell_unless_a_slap_comes_first():
    assert pair().do(2, "play", after=100).wait(400)["played"] == 3
    assert slap(pair().do(2, "play", after=100), 0, 1, 2).wait()["played"] == 2


def test_feints_are_off_unless_asked_for():
    assert pair().play(3).refusal == "It is not your turn."
    assert pair(feints=True).play(3).table.events[-1].kind == "feint"


def test_same_hand_holds_back_whoever_turned_the_card():
    assert pair(same_hand=True).slap(1, after=299).refusal == "Your hand is still turning the card."


def test_cards_can_turn_by_themselves():
    assert Example("irish-snap", PAIR_FOR_FOUR, auto_flip_ms=1000).wait(3500)["played"] == 3


def test_on_time_the_fewest_cards_share_the_win():
    game = slap(pair(minutes=1).wait(60_000), 0, 1, 2).wait()
    assert (game["over"], game["winners"], game["losers"]) == (True, [0, 1, 2], [3])
