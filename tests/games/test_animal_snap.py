from dataclasses import replace

import pytest

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.engine.events import only
from cardslap.engine.inputs import Offer
from cardslap.gallery.deals import setup_for
from cardslap.games.animal_snap import MEETING_MS, PICKING_MS, instinct
from cardslap.kit.events import Shouted
from cardslap.play.match.loop import TickLoop
from tests.support.scripts import Example

ANN_AND_BO = "9S 2S 3S 4S/9H 5H 6H 7H/KD 8D 10D JD"
THREE_NINES = "9S 2S/9H 3H/9D 4D"


def turned(hands=ANN_AND_BO, **rules):
    """Everybody has turned one card."""
    return Example("animal-snap", hands, **rules).play(*range(hands.count("/") + 1))


def test_nobody_plays_until_everybody_has_a_different_animal():
    game = Example("animal-snap").do(1, "pick", "cat")
    assert game.do(0, "pick", "cat").refusal.startswith("Pick one of these: duck, dog, elephant, monkey, cow")
    assert game.do(1, "pick", "dog").refusal == "You have an animal already."
    assert game.play(0).refusal == "Wait until everybody has an animal."
    game.do(0, "pick", "owl").wait(MEETING_MS).play(0)
    assert (game.facts["animals"], game["played"]) == (["owl", "cat"], 1)


def test_whoever_will_not_pick_is_given_an_animal():
    game = Example("animal-snap", seats=4).wait(PICKING_MS + MEETING_MS)
    assert (len(set(game.facts["animals"])), game["turn"]) == (4, 0)


def test_bots_pick_at_once():
    engine = Engine(setup_for("animal-snap", seats=4))
    TickLoop(engine, [make_bot(engine, seat, "easy") for seat in range(4)]).run(0)
    assert all(engine.view(None).facts()["animals"])


def test_set_hands_skip_the_picking():
    game = Example("animal-snap", ANN_AND_BO)
    assert (game.facts["animals"], game["turn"]) == (["duck", "dog", "elephant"], 0)


@pytest.mark.parametrize("seed", range(3))
def test_the_last_seat_deals_first_and_then_the_deal_moves_on(seed):
    setup = setup_for("animal-snap", seats=3, seed=seed)
    first = Engine(setup)
    assert (first.table.dealer, first.table.leader) == (2, 0)
    assert Engine(replace(setup, dealer=first.game.next_dealer())).table.leader == 1


@pytest.mark.parametrize(("seats", "args"), [(2, [-1, -1, 1]), (3, [-1, 1, 2]), (4, [1, 2, 3])])
def test_three_keys_hold_the_opponents_and_decoys(seats, args):
    keys = Example("animal-snap", seats=seats).wait(PICKING_MS).facts["keys"][0]
    assert sorted(arg for _, arg in keys) == args
    assert len({animal for animal, _ in keys}) == 3


def test_the_first_right_call_takes_both_piles():
    game = turned().do(1, "call", 0).do(0, "call", 1, after=41).wait()
    assert (game["cards"], game["turn"]) == ([3, 5, 4], 0)
    assert [event.words for event in only(game.table.events, Shouted)] == ["Quack!", "Woof!"]


@pytest.mark.parametrize("wrong", [2, -1])
def test_the_wrong_animal_hands_the_face_up_pile_to_the_other_owner(wrong):
    game = turned().do(0, "call", wrong)
    assert (game.zone("stack", 1), game.zone("face-up", 1)) == ("5H 6H 7H 9S", "9H")
    assert game.do(1, "call", 0, after=400).wait()["cards"] == [3, 5, 4], "the right call then costs nothing"


def test_the_wrong_animal_after_the_right_one_costs_nothing():
    assert turned().do(1, "call", 0).do(0, "call", 2, after=10).wait()["cards"] == [3, 5, 4]


def test_a_call_from_outside_the_match_costs_a_card_to_each_and_the_match_stands():
    game = turned().do(2, "call", 0)
    assert (game["cards"], game.said) == ([5, 5, 2], ["Not your match: Cy gives away 2 cards."])
    assert game.do(0, "call", 1).wait()["cards"] == [6, 4, 2]


def test_a_call_with_no_match_costs_a_card_to_each():
    assert turned("2S 3S/4H 5H").do(0, "call", 1)["cards"] == [1, 3]


@pytest.mark.parametrize("arg", [0, 3, -2, None, "1", True, 1.0, [1]])
def test_only_another_seat_or_a_decoy_can_be_called(arg):
    assert turned().do(0, "call", arg).refusal == "Call another player's seat, or -1 for a decoy."


@pytest.mark.parametrize(
    ("caller", "called", "cards"),
    [(2, 0, [1, 2, 3]), (2, 1, [2, 1, 3]), (0, 2, [3, 2, 1]), (1, 2, [2, 3, 1]), (0, 1, [1, 2, 3])],
)
def test_of_three_alike_the_newest_races_the_others(caller, called, cards):
    assert turned(THREE_NINES).do(caller, "call", called).wait()["cards"] == cards


def test_two_matches_are_raced_for_one_after_the_other():
    game = turned("5S 2S/5H 3H/9D 4D/9C 6C").do(0, "call", 1).do(3, "call", 2, after=10).wait()
    assert game["cards"] == [3, 1, 2, 2]
    assert game.do(3, "call", 2).wait()["cards"] == [3, 1, 1, 3]


def pooled():
    game = turned("9S 4S 2S/9H 4H 3H").do(0, "call", 1).do(1, "call", 0, after=40).wait(100)
    assert (game["pile"], game.engine.view(0).cards("pool")) == (2, ())
    return game.play(0, 1)


def test_a_dead_heat_makes_a_face_down_pool_for_the_next_winner():
    assert pooled().do(0, "call", 1).wait()["cards"] == [5, 1]


def test_the_pool_also_goes_with_a_pile_won_by_the_others_mistake():
    assert pooled().do(0, "call", -1)["cards"] == [1, 5]


def test_the_last_one_in_wins():
    assert turned("9S/9H").do(1, "call", 0).wait()["winners"] == [1]


def test_bots_may_make_the_wrong_noise_or_join_in_other_peoples_matches():
    engine = turned().engine
    own, other = instinct(engine.view(0)), instinct(engine.view(2))
    assert own.moves == (Offer("call", 1),)
    assert set(own.slips) == {(Offer("call", 2),), (Offer("call", -1),)}
    assert other.lure
