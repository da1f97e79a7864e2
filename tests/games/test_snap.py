import pytest

from cardslap.games.snap import instinct
from cardslap.kit.reflex import GESTURE, SLAP
from tests.support.scripts import Example


def snap(hands, **rules):
    return Example("snap", hands, **rules)


def with_a_pot(hands="9S 9D 2S 3S/9H 4H 5H 6H", **rules):
    """The two Nines that lead go to the pot."""
    return snap(hands, **rules).play(0, 1).slap(0).slap(1, after=40).wait(100)


def test_the_deal_is_full():
    game = Example("snap", seats=3)
    assert (sorted(game["cards"]), game["pile"]) == ([17, 17, 18], 0)


def test_each_turns_onto_their_own_pile():
    game = snap("2S 3S 4S/5H 6H").play(0, 1, 0)
    assert (game.zone("face-up", 0), game.zone("face-up", 1)) == ("3S 2S", "5H")
    assert (game["cards"], game["pile"], game["played"]) == ([3, 2], 0, 3)


def test_anybody_may_call_and_the_turn_goes_on_from_the_last_card():
    game = snap("2S 9S 3S/4H 9H 5H/6D 7D/8C 10C").play(0, 1, 2, 3, 0, 1).slap(3).wait()
    assert game.zone("stack", 3) == "10C 2S 9S 4H 9H"
    assert (game["cards"], game["turn"], game["captures"]) == ([1, 1, 2, 6], 2, 1)


def test_a_match_stands_while_others_turn_and_takes_every_pile_of_its_rank():
    game = snap("9S 2S/9H 2H/9D 2D/5C 2C").play(0, 1, 2, 3).slap(3).wait()
    assert game["cards"] == [1, 1, 1, 5]


def test_a_call_counts_for_the_match_that_was_on_its_screen():
    game = snap("5S 2S/5H 2H/9D 2D/9C 2C").play(0, 1, 2)
    seen = game.table.revision
    game.play(3).slap(2, seen=seen).wait()
    assert (game.zone("face-up", 0), game.zone("face-up", 3)) == ("", "9C")


def test_a_call_from_before_the_match_showed_is_false():
    game = snap("9S 2S/9H 2H 3H").play(0)
    seen = game.table.revision
    assert game.play(1).slap(0, seen=seen).wait()["captures"] == 0


def test_of_two_matches_the_newer_goes_first():
    game = snap("5S 2S/9H 3H/9D 4D/5C 6C").play(0, 1, 2, 3).slap(1).wait()
    assert game["cards"] == [1, 4, 2, 1]
    assert game.slap(0).wait()["cards"] == [3, 3, 1, 1]


def test_the_loser_of_a_race_is_timed_and_not_punished():
    game = snap("9S 2S/9H 2H").play(0, 1).slap(0).slap(1, after=41)
    assert game.facts["race"]["hands"] == [[0, 300], [1, 341]]
    assert game.play(1, after=10).refusal
    assert game.wait()["cards"] == [3, 1]


def test_with_no_linger_the_loser_is_still_not_punished():
    game = snap("9S 2S/9H 2H/4D 5D", linger_ms=0).play(0, 1, 2).slap(0).slap(1, after=100)
    assert game["cards"] == [3, 1, 2]


def test_a_dead_heat_puts_the_piles_face_up_on_the_pot():
    game = with_a_pot()
    assert (game.zone("pot"), game["pile"], game["cards"], game["captures"]) == ("9H 9S", 2, [3, 3], 0)
    assert game["turn"] == 0


def test_after_a_dead_heat_a_late_call_costs_nothing_until_the_next_card():
    game = with_a_pot("9S 2S 3S/9H 4H").slap(0, after=900)
    assert game["cards"] == [2, 1]
    assert game.play(0).slap(0)["cards"] == [1, 2]


def test_with_tie_ms_at_0_there_is_no_dead_heat():
    assert snap("9S 2S/9H 2H", tie_ms=0).play(0, 1).slap(1).slap(0, after=0).wait()["cards"] == [1, 3]


def test_snap_pot_takes_the_pot_and_every_matching_pile():
    game = with_a_pot("9S 9D 2S/9H 9C 5H").play(0, 1).do(1, "gesture").wait()
    assert (game["cards"], game["pile"]) == ([1, 5], 0)


def test_a_plain_snap_leaves_the_pot():
    game = with_a_pot("9S 9D 2S/9H 9C 5H").play(0, 1).slap(1).wait()
    assert (game["cards"], game["pile"]) == ([1, 3], 2)


def test_a_dead_heat_for_the_pot_adds_the_pile_to_it():
    game = with_a_pot().play(0).do(0, "gesture").do(1, "gesture", after=10).wait()
    assert game.zone("pot") == "9D 9H 9S"


def test_a_plain_snap_on_the_pot_is_false():
    game = with_a_pot().play(0).slap(1)
    assert game.said[-1] == "That was for the pot key: Bo gives away 1 card."


@pytest.mark.parametrize("call", ["slap", "gesture"])
def test_a_false_call_costs_one_card_to_each_other_player_once_a_card(call):
    game = snap("2S/3H 4H 5H 6H 7H/8D").play(0).do(1, call)
    assert (game.zone("stack", 2), game.zone("stack", 0)) == ("8D 3H", "4H")
    assert game.do(1, call).refusal == "You have already paid for this card."


def test_a_false_call_with_an_empty_stack_locks_the_keys():
    game = snap("9S/9H 4H").play(0).slap(0)
    assert game.play(1).slap(0).refusal == "Your slap key is locked."


def test_a_call_with_no_card_face_up_does_nothing():
    game = snap("2S 3S/4H 5H").slap(1)
    assert (game.refusal, game["cards"]) == ("There is nothing to call.", [2, 2])


@pytest.mark.parametrize(
    ("after", "grace", "cards"), [(200, 200, [2, 3]), (201, 200, [3, 2]), (0, 0, [3, 2])]
)
def test_a_call_just_after_a_match_is_covered_is_harmless(after, grace, cards):
    game = snap("9S 2S/9H 4H 5H", grace_ms=grace).play(0, 1, 0).slap(1, after=after).wait()
    assert game["cards"] == cards


def test_same_hand_ignores_a_call_straight_after_your_own_card():
    assert snap("9S/9H", same_hand=True).play(0, 1).slap(1, after=299).wait()["captures"] == 0


def test_an_early_play_waits_out_the_dwell_unless_a_call_comes_first():
    game = snap("9S 2S 3S/9H 4H").play(0).play(1, after=100)
    assert game["played"] == 1
    game.wait(400).play(0, after=100).slap(1, after=100).wait()
    assert (game["played"], game["captures"]) == (2, 1)


def test_a_play_out_of_turn_is_a_feint():
    game = snap("9S 2S/9H 4H").play(1)
    assert (game["played"], game.table.events[-1].kind) == (0, "feint")


def test_auto_flip_turns_the_cards():
    assert snap("2S 3S/4H 5H", auto_flip_ms=1000).wait(3500)["played"] == 3


def test_with_an_empty_stack_a_play_turns_the_pile_over_first():
    game = snap("2S 3S/4H 5H 6H").play(0, 1, 0, 1, 0)
    assert (game.zone("face-up", 0), game.zone("stack", 0)) == ("2S", "3S")


def test_with_neither_stack_nor_pile_you_are_out_and_skipped():
    game = snap("9S/9H 2H/3D 4D").play(0, 1, 2).slap(2).wait()
    assert (game["out"], game["turn"]) == ([0], 1)
    assert game.slap(0).refusal == "You are out."


def test_the_last_one_in_wins_even_with_cards_in_the_pot():
    assert with_a_pot("9S/9H 2H")["winners"] == [1]


def test_it_is_a_draw_if_every_card_goes_to_the_pot():
    game = with_a_pot("9S/9H")
    assert (game["over"], game["winners"], game["losers"]) == (True, [], [])


def test_after_52_cards_without_a_match_the_pot_is_dealt_out():
    game = with_a_pot("9S 2S 3S/9H 4H 5H").play(*[0, 1] * 25, 0)
    assert game["pile"] == 2
    game.play(1)
    assert (game["pile"], game["cards"], game["over"]) == (0, [3, 3], False)
    assert (game.zone("face-up", 0), game.zone("face-up", 1)) == ("3S", "5H")


def test_cards_that_can_never_match_end_the_game():
    assert snap("5S 5H 5D 5C/2H 3H").play(*[0, 1] * 26)["winners"] == [0]


def test_jokers_never_match():
    assert snap("JOKER 2S/JOKER 2H").play(0, 1).slap(0).wait()["captures"] == 0


def test_the_clock_ends_the_game_at_the_next_capture():
    game = snap("9S 2S/9H 2H", minutes=1).wait(60_000).play(0, 1).slap(1).wait()
    assert game["winners"] == [1]


def test_bots_call_the_pot_but_may_slip_into_a_plain_snap():
    reaction = instinct(with_a_pot().play(0).engine.view(1))
    assert reaction.moves == (GESTURE,)
    assert (SLAP,) in reaction.slips
