import pytest

from cardslap.engine.errors import Refused
from cardslap.engine.inputs import Input
from cardslap.engine.options import Rules
from cardslap.kit.events import Buried, LetOff
from cardslap.kit.pace import Pace
from cardslap.kit.slap_judge import (
    CARD_WAITING,
    NO_GESTURE,
    REMEMBERED_CARDS,
    SAME_HAND_MS,
    STILL_TURNING,
    Ruling,
    SlapJudge,
    let_off,
)
from tests.support.toy import toy_setup

PLAIN, PAIR = "", "Pair"


class Pile:
    """A judge, and cards that are turned a second apart. The first card is revision 1."""

    def __init__(self, *titles, **rules):
        self.table = toy_setup().new_table()
        self.table.rules = Rules({name.replace("_", "-"): value for name, value in rules.items()})
        self.pace = Pace(self.table, lambda seat: None)
        self.judge = SlapJudge(self.table, self.pace)
        self.turn(*titles)

    def turn(self, *titles):
        for title in titles:
            self.table.now += 1000
            self.table.played += 1
            self.judge.show(title)

    def call(self, seat=0, *, after=0, **how):
        self.table.now += after
        return self.judge.call(key(seat, **how))


def key(seat=0, **how):
    return Input(0, seat, "slap", **how)


@pytest.mark.parametrize(("title", "ruling"), [(PAIR, Ruling.GOOD), (PLAIN, Ruling.FALSE)])
def test_a_slap_is_good_on_a_combination_and_false_on_a_plain_card(title, ruling):
    pile = Pile(PLAIN, PLAIN, title, grace_ms=200)
    assert (pile.call(), pile.call(seen=3), pile.judge.is_slappable) == (ruling, ruling, title == PAIR)


def test_a_card_is_plain_unless_it_is_given_a_title():
    pile = Pile(PAIR)
    pile.judge.show()
    assert not pile.judge.is_slappable


def test_there_is_nothing_to_slap_once_the_pile_is_gone():
    pile = Pile(PAIR)
    pile.judge.clear()
    assert (pile.judge.window, pile.judge.is_slappable, pile.table.revision) == (None, False, 2)
    with pytest.raises(Refused, match="nothing"):
        pile.call()


@pytest.mark.parametrize(
    ("seen", "ruling"), [(1, Ruling.FALSE), (2, Ruling.COVERED), (3, Ruling.GOOD), (4, Ruling.GOOD)]
)
def test_a_slap_is_judged_against_the_card_that_its_player_saw(seen, ruling):
    pile = Pile(PLAIN, PAIR, PAIR)
    assert (pile.call(seen=seen), pile.judge.is_stale(key(seen=seen))) == (ruling, seen < 3)


def test_a_slap_at_a_card_that_is_long_gone_is_refused():
    pile = Pile(*[PLAIN] * (REMEMBERED_CARDS + 1))
    assert pile.call(seen=2) is Ruling.FALSE
    with pytest.raises(Refused):
        pile.call(seen=1)


def test_covering_a_combination_is_told_of():
    assert Pile(PLAIN, PLAIN, PAIR, PLAIN, PLAIN).table.events == [Buried(title=PAIR, ms=4000)]


@pytest.mark.parametrize(
    ("grace_ms", "after", "ruling"),
    [(200, 200, Ruling.COVERED), (200, 201, Ruling.FALSE), (1, 1, Ruling.COVERED), (0, 0, Ruling.FALSE)],
)
def test_a_slap_just_after_a_combination_is_covered_is_harmless(grace_ms, after, ruling):
    assert Pile(PAIR, PLAIN, grace_ms=grace_ms).call(after=after) is ruling


def test_the_grace_is_only_for_the_card_that_covered_the_combination():
    assert Pile(PAIR, PLAIN, PLAIN, grace_ms=200).call() is Ruling.FALSE
    assert Pile(PLAIN, PAIR, grace_ms=200).call(seen=1, react=10) is Ruling.FALSE


@pytest.mark.parametrize(
    ("after", "how", "ruling"),
    [
        (900, {"seen": 2, "react": 200}, Ruling.COVERED),
        (900, {"seen": 2, "react": 201}, Ruling.FALSE),
        (100, {"seen": 2, "react": 900}, Ruling.COVERED),
        (900, {"seen": 2}, Ruling.FALSE),
        pytest.param(900, {"seen": 3, "react": 100}, Ruling.FALSE, id="timed from a later revision"),
    ],
)
def test_the_grace_runs_on_the_players_clock_if_that_is_behind_the_games(after, how, ruling):
    assert Pile(PAIR, PLAIN, grace_ms=200).call(after=after, **how) is ruling


def test_a_let_off_names_its_seat():
    table = Pile().table
    let_off(table, 1)
    (event,) = table.events
    assert (type(event), event.seat) == (LetOff, 1) and "Bo" in event.text.format("Ann", "Bo")


def test_a_lock_lasts_for_the_card_on_top_and_three_more():
    pile = Pile(PAIR)
    pile.judge.lock(1)
    marks = []
    for _ in range(4):
        marks.append(pile.judge.mark(1))
        with pytest.raises(Refused, match="locked"):
            pile.call(1)
        assert pile.call(0) is Ruling.GOOD
        pile.turn(PAIR)
    assert marks == ["locked for 3", "locked for 3", "locked for 2", "locked"]
    assert (pile.call(1), pile.judge.mark(1)) == (Ruling.GOOD, "")


def test_nobody_is_locked_before_the_first_card():
    judge = Pile().judge
    judge.add_seat()
    assert [judge.locked_for(seat) for seat in range(4)] == [0, 0, 0, 0]


def test_a_seat_shows_that_its_card_is_waiting():
    pile = Pile()
    pile.pace.waiting.append(1)
    assert (pile.judge.mark(0), pile.judge.mark(1)) == ("", CARD_WAITING)


def test_the_hand_that_turns_a_card_cannot_slap_at_once():
    pile = Pile(PAIR, same_hand=True)
    pile.pace.played_ms[0] = pile.table.now
    with pytest.raises(Refused, match=STILL_TURNING):
        pile.call(after=SAME_HAND_MS - 1)
    with pytest.raises(Refused):
        pile.judge.check_hand(0)
    assert pile.call(1) is pile.judge.call(key(0), by_hand=False) is pile.call(0, after=1) is Ruling.GOOD


def test_with_two_hands_a_player_may_slap_their_own_card_at_once():
    pile = Pile(PAIR)
    pile.pace.played_ms[0] = pile.table.now
    assert pile.call() is Ruling.GOOD


@pytest.mark.parametrize("by_rule", [True, False])
def test_a_gesture_that_a_rule_or_a_card_asks_for_must_come_before_the_slap(by_rule):
    pile = Pile(forehead=by_rule)
    pile.judge.show(PAIR, needs_gesture=not by_rule)
    pile.judge.gesture(key(1))
    pile.judge.gesture(key(2))
    assert [pile.judge.mark(seat) for seat in range(3)] == ["", "hand up", "hand up"]
    assert pile.call(1) is pile.call(2) is Ruling.GOOD
    with pytest.raises(Refused, match=NO_GESTURE):
        pile.call(0)


def test_a_gesture_counts_once_and_only_for_the_card_that_was_seen():
    pile = Pile(PAIR, forehead=True)
    pile.judge.gesture(key(0))
    with pytest.raises(Refused, match="gesture"):
        pile.judge.gesture(key(0))
    pile.turn(PAIR)
    with pytest.raises(Refused):
        pile.judge.gesture(key(1, seen=1))
    assert pile.judge.mark(0) == pile.judge.mark(1) == ""


def test_a_seat_pays_at_most_once_for_each_card():
    pile = Pile(PLAIN, PLAIN)
    fouls = [key(0, seen=1), key(1, seen=1), key(0, seen=2)]
    for foul in fouls:
        pile.judge.note_foul(foul)
    for foul in fouls:
        with pytest.raises(Refused, match="paid"):
            pile.judge.note_foul(foul)
