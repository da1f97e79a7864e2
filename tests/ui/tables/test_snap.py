"""The tables of Snap and Animal Snap."""

import re
from dataclasses import replace
from itertools import combinations
from math import inf
from operator import ne

import pytest

from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import TERMINALS
from cardslap.gallery.states.animal_snap import DEAD_HEAT, LONG_NAMES
from cardslap.gallery.states.snap import FILL, FOUR, RACE, TURNS
from cardslap.games.animal_snap import MEETING_MS, NOISES
from cardslap.ui.art.picture import Picture
from cardslap.ui.tables.animal_snap import sketches, zoo
from cardslap.ui.tables.animal_snap.animals import draw_animal
from cardslap.ui.tables.own_piles.layout import Places
from tests.support.desk import Desk


def key_for(desk, seat, label):
    return next(key for key, control in desk.screen.scene().keys[seat] if control.label == label)


def stale_in(desk):
    scene = desk.screen.scene()
    desk.screen.table.present(scene)
    return scene.stale_in


def test_each_pile_names_its_owner_and_its_top_card_until_a_pause_hides_them():
    desk = Desk().run_script(script("snap", *TURNS, hands=FOUR))
    for label in ("Ann Q♠", "Bo 10♦", "Cy Q♥", "Dee K♣", "POT 9♥"):
        assert label in desk.words
    desk.press("escape")
    assert not desk.stage.table.table.centre.drawings


def test_calls_are_heard_for_a_moment_and_the_first_takes_the_piles():
    desk = Desk().run_script(script("snap", *RACE, hands=FOUR))
    assert desk.text.count("Snap!") == 2
    assert "Dee called first" in desk.words and "+86 ms" in desk.words
    assert "Snap!" not in desk.wait(1100).text
    assert "+3 cards" in desk.words


def test_a_false_call_is_marked_at_its_seat():
    moves = [(1000, 0, "play"), (2000, 1, "play"), (2400, 0, "gesture")]
    desk = Desk().run_script(script("snap", *moves, hands=f"QS {FILL}/KH {FILL}"))
    assert "Snap pot!" in desk.words and "false call" in desk.words and "There is no pot" in desk.words


def test_animals_are_picked_by_a_seats_own_key_by_arrows_or_by_mouse():
    desk = Desk().sit(setup_for("animal-snap", seats=4))
    desk.press(desk.screen.keymap.keys[1][2], "right", "enter").click("frog").press("down", "space")
    assert desk.screen.scene().view.facts()["animals"] == ["dog", "cat", "frog", "sheep"]
    assert "Find your keys!" in desk.text and "Ann the dog" in desk.text
    assert "Find your keys!" not in desk.wait(MEETING_MS).text


def test_a_pause_while_picking_gives_the_seats_back_and_then_the_twelve():
    desk = Desk().sit(setup_for("animal-snap")).press("escape", "escape")
    assert "Hands on your keys" in desk.text and "Ann" in desk.text and "lion" not in desk.text
    assert set(NOISES) <= set(desk.wait(4000).words.split())


def test_the_key_labelled_with_an_animal_makes_its_noise_for_a_moment():
    desk = Desk().sit(setup_for("animal-snap", "9S 2S/4H 3H/9D 4D"))
    desk.press(*(step for seat in range(3) for step in (600, key_for(desk, seat, "play"))), 300)
    assert "Pawoo!" in desk.press(key_for(desk, 0, "elephant")).text
    assert "Pawoo!" not in desk.wait(1100).text
    assert desk.match.engine.table.owned(0) == 3


def test_the_pool_is_counted_and_stays_face_down():
    desk = Desk().run_script(script("animal-snap", *DEAD_HEAT, hands=f"QS {FILL}/QH {FILL}/KD {FILL}"))
    assert "pool: 2 cards" in desk.words
    assert "Q♠" not in desk.text and "Q♥" not in desk.text


@pytest.mark.parametrize("game", ["snap", "animal-snap"])
def test_a_match_is_not_given_away_and_an_idle_table_draws_nothing(game):
    def shape(second):
        moves = [(1000, 0, "play"), (2000, 1, "play"), 4000]
        desk = Desk().run_script(script(game, *moves, hands=f"9S 2S/{second} 2H"))
        colours = {
            colour
            for strip in desk.strips
            for _, style, _ in strip
            for colour in (style.color, style.bgcolor)
        }
        return colours, re.findall("[A-Za-z]+", desk.text), stale_in(desk)

    match = shape("9C")
    assert match == shape("8C")
    assert match[-1] == inf


@pytest.mark.parametrize("game", ["snap", "animal-snap"])
@pytest.mark.parametrize(
    ("size", "seats", "terminal"), [((80, 24), 4, "plain"), ((200, 50), 2, "16")], ids=str
)
def test_bots_can_be_watched_to_the_end(game, size, seats, terminal):
    setup = replace(setup_for(game, seats=seats, seed=1, minutes=1), players=LONG_NAMES[:seats])
    desk = Desk(size, capabilities=TERMINALS[terminal], motion=False).sit(setup, ["easy"] * seats)
    for _ in range(4):
        assert "Wolfg" in desk.wait(3000).text
    assert "GAME OVER" in desk.press(lambda stage: desk.match.play_to_end()).text


@pytest.mark.parametrize("has_pot", [False, True])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_piles_the_middle_and_large_words_never_overlap(seats, has_pot):
    look = Desk().app.look
    for columns, rows in [(40, 18), (40, 50), (52, 32), (66, 41), (120, 18), (116, 41)]:
        picture = Picture(columns, rows, look)
        layout = Places(seats, has_pot).layout(picture)
        areas = [*(pile.grow((1, 0, 0, 0)) for pile in layout.piles), layout.middle, layout.band]
        assert all(picture.area.contains_region(area) for area in areas if area.area)
        assert not any(one.intersection(other).area for at, one in enumerate(areas) for other in areas[:at])


def test_every_animal_has_pictures_of_one_size():
    assert set(zoo.ANIMALS) == set(sketches.SKETCHES) == set(NOISES)
    maps = [animal.pixel_map.split() for animal in zoo.ANIMALS.values()]
    assert {(len(rows), len(row)) for rows in maps for row in rows} == {(2 * zoo.HEIGHT, zoo.WIDTH)}
    drawn = sketches.SKETCHES.values()
    assert {(len(rows), len(row)) for rows in drawn for row in rows} == {(sketches.ROWS, sketches.WIDTH)}


def test_without_colour_any_two_animals_differ_in_a_fifth_of_their_pixels():
    look = Desk(capabilities=TERMINALS["no-color"]).app.look

    def lit(animal):
        picture = Picture(2 * zoo.WIDTH, zoo.HEIGHT, look)
        draw_animal(picture, picture.area, animal)
        return [look.colors[ink] for row in picture.pixels for ink in row]

    pictures = [lit(animal) for animal in NOISES]
    differences = [sum(map(ne, one, other)) for one, other in combinations(pictures, 2)]
    assert min(differences) >= len(pictures[0]) // 5
