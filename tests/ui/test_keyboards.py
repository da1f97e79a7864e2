import pytest

from cardslap.cli.table_flags import give_keys
from cardslap.engine.errors import UserError
from cardslap.gallery.deals import NAMES
from cardslap.games import all_games, find_game
from cardslap.play.evening.plan import fit_one_keyboard
from cardslap.play.match.seats import Player
from cardslap.ui.input import Key
from cardslap.ui.keyboards import KEYBOARDS, assign_keys, check_clashes, sides
from cardslap.ui.keymap import KeyMap
from tests.support.terminal import Terminal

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


@pytest.mark.parametrize("keyboard", KEYBOARDS.values(), ids=KEYBOARDS)
def test_a_question_mark_is_nobodys_key_by_default(keyboard):
    assert keyboard.key_for("?") == "?" and "?" not in "".join(keyboard.rows)


@pytest.mark.parametrize(
    ("typed", "positions", "first", "second"),
    [
        ("q ,op", 2, "q space", "o p"),
        ("qw, p", 2, "q w", "space p"),
        ("qw , op ", 2, "q w", "o p"),
        ("qw , op", 3, "q w space", "o p"),
        ("←→,<UP><pgdn>", 2, "← →", "↑ pagedown"),
        ("<comma><pad5>,<space>a", 2, ", begin", "space a"),
    ],
)
def test_keys_as_they_are_written_after_the_flag(typed, positions, first, second):
    players = give_keys([Player("Ann"), Player("Bo")], typed, [True] * positions, QWERTY)
    assert [" ".join(player.keys) for player in players] == [first, second]


def test_a_key_with_an_unknown_name_is_refused():
    with pytest.raises(UserError, match="left"):
        give_keys([Player("Ann")], "<lft>w", [True, True], QWERTY)


def test_arrows_and_the_keypad_play_and_slap():
    hands = ("--hands", "9S 4D/9H 2C", "--rule", "dwell-ms=0")
    with Terminal("play", "--keys", "←→,<home><pad5>", "--start", *hands) as terminal:
        terminal.expect("press ←").send("\x1b[D").expect("9♠").send("\x1b[H").expect("9♥")
        terminal.send("\x1b[E").expect("Bo slapped first")


def test_a_seats_arrows_still_work_the_pause_menu():
    with Terminal("play", "--keys", "↑↓,op", "--start", "--hands", "9S/4H") as terminal:
        terminal.expect("press ↑").send("\x1b[27u").expect("Quit cardslap").send("\x1b[A\r")
        assert terminal.exit_status() == 0


@pytest.mark.parametrize(
    ("layout", "own", "key", "seat"),
    [
        ("qwerty", (), Key("й", physical="q"), 0),
        ("azerty", (), Key("й", physical="q"), 0),
        ("qwerty", ("й", "ц"), Key("й", physical="q"), 1),
        ("qwerty", (), Key("a", physical="q"), None),
    ],
)
def test_a_letter_of_another_alphabet_goes_by_its_place_unless_somebody_has_it(layout, own, key, seat):
    spec, players = find_game("ratslap"), [Player("Ann"), Player("Bo", keys=own)]
    keymap = KeyMap(players, [0, 1], spec, spec.resolve(), KEYBOARDS[layout])
    assert keymap.find(keymap.pressed(key)) == (None if seat is None else (seat, 0))


def test_a_clash_names_who_has_the_key():
    with pytest.raises(UserError, match="W is taken: Ann"):
        check_clashes([Player("Ann", keys=("q", "w")), Player("Bo", keys=("w", "p"))])
