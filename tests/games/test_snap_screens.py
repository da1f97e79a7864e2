"""The tables of Slapjack, Snap Slap, Snap and Animal Snap."""

import re
from dataclasses import replace

import pytest

from cardslap.gallery.deals import script, setup_for
from cardslap.games.animal_snap import MEETING_MS, NOISES
from cardslap.ui.tableaux.animals import FACE_ROWS, FACE_WIDTH, FACES
from cardslap.ui.terminal.traits import Traits
from tests.support.desk import Desk

LONG_NAMES = ("Wolfgang Amadeus", "Maria Magdalena!", "Bartholomew Cubb", "Wilhelmina Smith")
FILL = "2C 3D 4S 5H 6C 7D"
FOUR_HANDS = f"9S QS {FILL}/9H 10D {FILL}/4D QH {FILL}/KC 9C {FILL}"
POT_AND_MATCH = script(
    "snap",
    *((1000 * (seat + 1), seat, "play") for seat in range(2)),
    (2300, 0, "slap"),
    (2320, 2, "slap"),
    *((1000 * (turn + 1), turn % 4, "play") for turn in range(2, 7)),
    (7291, 3, "slap"),
    (7377, 0, "slap"),
    7700,
    hands=FOUR_HANDS,
)
NOISY_RACE = script(
    "animal-snap",
    *((1000 * (seat + 1), seat, "play") for seat in range(4)),
    (4412, 3, "call", 0),
    (4530, 0, "call", 3),
    hands=FOUR_HANDS.replace("9H", "AH").replace("KC", "9D"),
)


def key_for(desk, seat, label):
    return next(key for key, control in desk.page.scene().keys[seat] if control.label == label)


def test_slapjack_with_ten_players(picture):
    hands = "/".join(f"{top} {FILL}" for top in ["4D", "KH", *["2S"] * 8])
    moves = [
        (1000, 0, "play"),
        (2000, 1, "play"),
        (2250, 6, "gesture"),
        (2300, 3, "gesture"),
        (2410, 6, "slap"),
    ]
    assert picture(script("slapjack", *moves, hands=hands, rules={"king-salute": True}))


def test_snap_slap_on_a_last_chance(picture):
    moves = [(1000 * (seat + 1), seat, "play") for seat in range(3)]
    assert picture(script("snap-slap", *moves, hands=f"4D/7S {FILL}/7H {FILL}"))


@pytest.mark.parametrize("size", [(80, 24), (140, 44)], ids=str)
def test_snap_with_four_piles_and_a_pot(picture, size):
    assert picture(POT_AND_MATCH, size)


def test_snap_for_two_after_a_false_call(picture):
    moves = [(1000, 0, "play"), (2000, 1, "play"), (2400, 0, "slap"), 2800]
    assert picture(script("snap", *moves, hands=f"QS {FILL}/KH {FILL}"), theme="paper")


@pytest.mark.parametrize("size", [(80, 24), (140, 44)], ids=str)
def test_a_race_of_noises(picture, size):
    assert picture(NOISY_RACE, size)


def test_animals_in_ascii(picture):
    assert picture(Desk(traits=Traits(None, utf8=False)).run_script(NOISY_RACE))


def test_the_wrong_animal(picture):
    moves = [(1000, 0, "play"), (2000, 1, "play"), (2400, 0, "call", -1), 2800]
    assert picture(script("animal-snap", *moves, hands=f"QS {FILL}/QH {FILL}"))


def test_picking_animals(picture):
    desk = Desk().sit(replace(setup_for("animal-snap", seats=4), players=LONG_NAMES), ["easy"])
    assert picture(desk.wait(2000).move(1, "pick", "lion").press("down", "right"))


def test_animals_are_picked_by_a_seats_own_key_by_arrows_or_by_mouse():
    desk = Desk().sit(setup_for("animal-snap", seats=3))
    desk.press(desk.page.keymap.keys[1][2], "right", "enter").click("frog")
    assert desk.page.scene().facts["animals"] == ["dog", "cat", "frog"]
    assert "Find your keys!" in desk.text
    assert "Find your keys!" not in desk.wait(MEETING_MS).text


def test_the_key_labelled_with_an_animal_makes_its_noise_for_a_moment():
    desk = Desk().sit(setup_for("animal-snap", "9S 2S/4H 3H/9D 4D"))
    desk.press(*(step for seat in range(3) for step in (600, key_for(desk, seat, "play"))), 300)
    assert "Pawoo!" in desk.press(key_for(desk, 0, "elephant")).text
    assert "Pawoo!" not in desk.wait(1100).text
    assert desk.match.engine.table.owned(0) == 3


@pytest.mark.parametrize("game", ["snap", "animal-snap"])
def test_a_match_is_not_given_away_and_an_idle_table_draws_nothing(game):
    def shape(second):
        moves = [(1000, 0, "play"), (2000, 1, "play"), 4000]
        canvas = Desk().run_script(script(game, *moves, hands=f"9S 2S/{second} 2H")).paint()
        return (set().union(*canvas.pens), re.findall("[A-Za-z]+", str(canvas))), canvas.stale_in

    assert shape("9C") == shape("8C")
    assert shape("9C")[1] == float("inf")


def test_every_animal_has_a_face_of_one_size():
    assert set(FACES) == {"", *NOISES}
    assert {(len(face), len(row)) for face in FACES.values() for row in face} == {(FACE_ROWS, FACE_WIDTH)}
