import pytest

from cardslap.gallery.deals import setup_for
from cardslap.games import find_game
from cardslap.play.simulation import play_out, simulate
from tests.support.scripts import Example


def beggar(hands=None, **setup):
    return Example("beggar", hands, **setup)


def test_it_answers_to_its_other_name():
    assert find_game("beggar-your-neighbor").id == "beggar"


def test_the_whole_deck_is_dealt_from_the_leader_on():
    game = beggar(seats=5)
    assert sorted(game["cards"]) == [10, 10, 10, 11, 11]
    assert game["cards"][game["turn"]] == 11


@pytest.mark.parametrize(("letter", "price"), [("J", 1), ("Q", 2), ("K", 3), ("A", 4)])
def test_a_letter_card_that_is_paid_in_full_takes_the_pile_at_once(letter, price):
    game = beggar(f"{letter}-/-----").play(0, *[1] * (price - 1))
    assert (game["captures"], game["turn"]) == (0, 1)
    game.play(1)
    assert (game["captures"], game["turn"], game["cards"]) == (1, 0, [2 + price, 5 - price])


def test_the_pile_goes_under_the_stack_bottom_card_first():
    game = beggar("2S QS 9S/3H 4H 5H 6H").play(0, 1, 0, 1, 1)
    assert game.zone("stack", 0) == "9S 2S 3H QS 4H 5H"
    assert game.said == ["The Queen wins: Ann takes 5 cards."]


def test_a_letter_card_passes_the_challenge_on():
    game = beggar("K-/-J-/--").play(0, 1, 1, 2)
    assert (game["cards"], game["turn"]) == ([1, 5, 1], 1)


def test_plays_need_no_time_between_them():
    game = beggar("J--/---").play(0, 1, 0, 1, after=0)
    assert (game["played"], game["captures"]) == (4, 1)


@pytest.mark.parametrize(("seat", "action"), [(1, "play"), (0, "slap")])
def test_only_the_seat_in_turn_plays_and_nobody_slaps(seat, action):
    game = beggar("--/--").do(seat, action)
    assert game.refusal
    assert game["played"] == 0


def test_a_last_card_can_win_the_pile():
    game = beggar("J/--").play(0)
    assert game["out"] == []
    assert game.play(1)["cards"] == [2, 1]


def test_running_out_in_a_challenge_gives_the_challenger_the_pile():
    game = beggar("A-/-/--").play(0, 1)
    assert (game["cards"], game["out"], game["turn"]) == ([3, 0, 2], [1], 0)


def test_an_empty_stack_is_not_skipped_but_goes_out_when_it_must_play():
    game = beggar("-/---/---").play(0, 1)
    assert game["out"] == []
    game.play(2)
    assert (game["out"], game["turn"], game["pile"]) == ([0], 1, 3)


def test_a_challenge_to_an_empty_stack_is_won():
    game = beggar("-/--/J-").play(0, 1, 2)
    assert (game["out"], game["turn"], game["cards"]) == ([0], 2, [0, 1, 4])


def test_whoever_has_no_cards_after_a_capture_is_out():
    game = beggar("-/J-/--").play(0, 1, 2)
    assert game["out"] == [0]
    assert game.play(1, 2)["turn"] == 1


def test_the_last_player_in_takes_the_middle_as_a_capture():
    game = beggar("-/-").play(0, 1)
    assert (game["winners"], game["cards"], game["captures"]) == ([1], [0, 2], 1)


def test_cards_can_turn_by_themselves():
    game = beggar("----/----", auto_flip_ms=500).play(0, after=100)
    assert game.refusal == "Cards turn by themselves."
    assert game.wait(1400)["played"] == 3


def test_when_time_is_up_the_next_capture_ends_the_game():
    game = beggar("J-/-----", minutes=1).wait(61_000).play(0)
    assert not game["over"]
    assert game.play(1)["winners"] == [1]


@pytest.mark.parametrize(
    ("hands", "played", "captures", "draw"),
    [
        ("------------KAQ----J------/-JQQK---K----JK--QA-A-JA--", 4791, 670, False),
        ("---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------A---", 8344, 1164, False),
        ("---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA", 474, 66, True),
    ],
    ids=["paulhus", "nessler", "casella"],
)
def test_the_published_deals(hands, played, captures, draw):
    table = play_out(setup_for("beggar", hands), ["medium"] * 2).table
    assert (table.played, table.captures, not table.result.winners) == (played, captures, draw)
    assert ("never end" in table.result.reason) == draw


def test_random_deals_are_as_long_as_they_should_be():
    tally = simulate(setup_for("beggar"), ["medium"] * 2, 400)
    # Three standard errors.
    assert tally.played.summary()["mean"] == pytest.approx(254.7, abs=32)
    assert tally.captures.summary()["mean"] == pytest.approx(35.25, abs=4.5)
