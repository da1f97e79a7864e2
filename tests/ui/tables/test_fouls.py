import pytest

from cardslap.gallery.deals import NAMES, script
from cardslap.kit.events import Fouled, LetOff
from cardslap.ui.tables.fouls import foul_sentence
from tests.support.desk import Desk
from tests.support.scripts import Example

PAIR = "9S 4D 5C 6C 7C/9H 2C 3C 8D 10D"


def told(game):
    view = game.engine.view(None)
    return foul_sentence(view, view.latest(Fouled, LetOff)).format(*NAMES)


def test_a_slap_on_a_covered_combination_says_how_late_it_was():
    game = Example("ratslap", PAIR).play(0, 1, 0).slap(0, after=340)
    assert told(game) == "340 ms too late for the pair: Ann burns 2 cards."
    assert told(game.play(1).wait()) == "340 ms too late for the pair: Ann burns 2 cards."


def test_a_rank_keeps_its_capital():
    game = Example("slapjack", "JS 4D 5C/9H 2C 3C").play(0, 1).slap(0, after=340)
    assert told(game).startswith("340 ms too late for the Jack: Ann ")


def test_one_that_is_let_off_is_timed_too():
    game = Example("ratslap", PAIR).play(0, 1, 0).slap(1, after=120)
    assert told(game) == "Bo was 120 ms too late for the pair: no harm done."


@pytest.mark.parametrize(("seat", "why"), [(1, "1400 ms too late for the pair"), (0, "Nothing to slap")])
def test_after_the_pile_was_won_only_a_hand_that_missed_the_race_was_late(seat, why):
    game = Example("ratslap", PAIR).play(0, 1).slap(0).play(0, after=1100).slap(seat, after=300)
    assert told(game) == f"{why}: {NAMES[seat]} burns 2 cards."


def test_piling_on():
    game = Example("ratslap", PAIR, safe_slaps=True).play(0, 1).slap(0).slap(1, after=700)
    assert told(game) == told(game.wait()) == "700 ms too late for the pair. Piling on: Bo burns 2 cards."


def test_a_slap_that_was_not_late_keeps_its_sentence():
    assert told(Example("ratslap", PAIR).play(0).slap(1)) == "Nothing to slap: Bo burns 2 cards."
    long_after = Example("ratslap", PAIR).play(0, 1, 0).slap(1, after=5000)
    assert told(long_after) == "Nothing to slap: Bo burns 2 cards."


def test_where_the_last_slap_loses_the_reason_stays():
    game = Example("irish-snap", "AS 4D 5C/9H 2C 3C").play(0, 1).slap(0, after=340)
    assert told(game) == "340 ms too late for the match. 9♥ on the call of Two: Ann flinched."


def test_a_slap_at_the_covering_cards_own_time_gets_no_figure():
    game = Example("snap", PAIR).play(0, 1, 0).slap(1, after=0)
    assert "ust too late for the match" in told(game) and " ms " not in told(game)


def test_where_each_seat_has_a_pile():
    game = Example("snap", PAIR).play(0, 1, 0).slap(1, after=340)
    assert told(game) == "340 ms too late for the match: Bo gives away 1 card."
    assert told(Example("snap", PAIR).play(0).slap(1)) == "No match: Bo gives away 1 card."


def test_the_table_says_it():
    moves = (1000, 0, "play"), (2000, 1, "play"), (3000, 0, "play"), (3340, 1, "slap")
    desk = Desk().run_script(script("ratslap", *moves, hands=PAIR))
    assert "340 ms too late for the pair: Bo burns 2 cards." in desk.words
