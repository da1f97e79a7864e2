import pytest

from cardslap.engine.errors import UserError
from cardslap.gallery.deals import NAMES
from cardslap.games import all_games
from cardslap.play.evening.plan import fit_one_keyboard
from cardslap.play.match.seats import Player
from cardslap.ui.keyboards import KEYBOARDS, assign_keys, check_clashes, sides
from cardslap.ui.keymap import KeyMap

QWERTY = KEYBOARDS["qwerty"]


def defaults(seats, keyboard=QWERTY, keys=2):
    players = [Player(name) for name in NAMES[:seats]]
    return ["".join(each) for each in assign_keys(players, range(seats), [True] * keys, keyboard).values()]


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("qwerty", "qw op nm zx"),
        ("azerty", "az op n, wx"),
        ("qwertz", "qw op nm yx"),
        ("dvorak", "', rl bm ;q"),
    ],
)
def test_four_players_get_the_same_corners_on_every_layout(layout, expected):
    assert defaults(4, KEYBOARDS[layout]) == expected.split()


@pytest.mark.parametrize("keyboard", KEYBOARDS.values(), ids=KEYBOARDS)
@pytest.mark.parametrize("seats", range(2, 11))
def test_keys_lie_side_by_side_in_the_order_of_the_seats_on_screen(keyboard, seats):
    spots = [
        next((y, row.index(keys)) for y, row in enumerate(keyboard.rows) if keys in row)
        for keys in defaults(seats, keyboard)
    ]
    left, right = sides(seats)
    assert max(spots[seat][1] for seat in left) < min(spots[seat][1] for seat in right)
    for side in (left, right):
        rows = [spots[seat][0] for seat in side]
        assert rows == sorted(rows)


@pytest.mark.parametrize("keyboard", KEYBOARDS.values(), ids=KEYBOARDS)
@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_game_has_enough_keys_at_every_player_count(spec, keyboard):
    switches = {option.name: True for option in spec.options if option.name in ("forehead", "king-salute")}
    for seats in range(spec.min_players, spec.max_players + 1):
        players = [Player(name) for name in NAMES[:seats]]
        rules = fit_one_keyboard(spec, spec.resolve(changes=switches), players)
        keymap = KeyMap(players, range(seats), spec, rules, keyboard)
        keys = [key for seat in range(seats) for key, _ in keymap.bound(seat)]
        assert len(set(keys)) == seats * sum(control.needed for control in keymap.controls)


def test_further_keys_leave_play_and_slap_where_they_are():
    assert defaults(2, keys=4) == ["qwer", "opiu"]


def test_defaults_make_way_for_chosen_keys():
    players = [Player("Ann"), Player("Bo", keys=("q", "ж"))]
    assigned = assign_keys(players, [0, 1], [True, True], QWERTY)
    assert assigned[1] == ("q", "ж")
    assert "q" not in assigned[0]


def test_a_dropped_key_is_replaced_and_no_other_moves():
    before, after = defaults(10), defaults(10, QWERTY._replace(dropped=frozenset("k")))
    assert [old for old, new in zip(before, after, strict=True) if old != new] == ["jk"]


@pytest.mark.parametrize(
    ("layout", "typed", "key"),
    [
        ("qwerty", "W", "w"),
        ("qwerty", ":", ";"),
        ("qwerty", "Ж", "ж"),
        ("azerty", "2", "é"),
        ("qwertz", "Ö", "ö"),
    ],
)
def test_shift_and_caps_lock_change_nothing(layout, typed, key):
    assert KEYBOARDS[layout].key_for(typed) == key


def test_a_clash_names_who_has_the_key():
    with pytest.raises(UserError, match="W is taken: Ann"):
        check_clashes([Player("Ann", keys=("q", "w")), Player("Bo", keys=("w", "p"))])
