"""The table of Buta no Shippo."""

from dataclasses import replace
from math import inf

import pytest
from textual.geometry import Region

from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import TERMINALS
from cardslap.gallery.states.buta_no_shippo import DECK, GAME, SLAPS, TEN_THROWS, TURNS
from cardslap.games.buta_no_shippo.ring import MOST_PLACES, STEP_MS
from cardslap.ui.art.picture import Picture
from cardslap.ui.tables.buta_no_shippo.curl import InsideTheTail
from tests.support.desk import Desk


def stale_in(desk):
    scene = desk.screen.scene()
    desk.screen.table.present(scene)
    return scene.stale_in


def test_the_keys_are_relabelled_once_the_throw_is_over():
    desk = Desk().sit(setup_for(GAME))
    rock, paper, _ = zip(*desk.screen.keymap.keys.values(), strict=True)
    assert f"{rock[0].upper()} rock" in desk.words
    assert "Ann starts" in desk.press(paper[0], *rock[1:]).words
    assert f"{rock[0].upper()} play" in desk.wait(2000).words
    assert "scissors" not in desk.text


def test_a_throw_is_secret_until_all_are_in():
    def after(do):
        return Desk().sit(setup_for(GAME)).move(0, do)

    rock = after("play")
    assert "thrown" in rock.words
    assert rock.strips == after("gesture").strips


def test_ten_throws_are_all_named_under_their_shapes():
    desk = Desk().run_script(script(GAME, *TEN_THROWS, players=10))
    middle = " ".join(row[19:61] for row in desk.text.splitlines()).split()
    assert set(desk.match.setup.players) <= set(middle)
    assert "Paper wins: 3 throw again" in desk.words


def test_the_marker_travels_and_comes_to_rest_so_that_an_idle_table_draws_nothing():
    desk = Desk().sit(setup_for(GAME, deck="2S 5H 9C 4D"))
    first = desk.stage.place_of("?")
    assert stale_in(desk) < 200
    assert desk.wait(STEP_MS + 20).stage.place_of("?") != first
    assert stale_in(desk.wait(7000)) == inf


def test_the_marker_never_covers_the_cards():
    desk = Desk().run_script(script(GAME, *TURNS[:2], players=3, deck=DECK))
    centre = desk.screen.table.centre.region
    x, y, (width, height), step, *_ = InsideTheTail().layout(Picture(*centre.size, desk.app.look))
    cards = Region(x - step, y // 2, width + step, height // 2).translate(centre.offset).shrink((1, 0, 1, 0))

    def colours():
        rows = [strip.crop(cards.x, cards.right) for strip in desk.strips[cards.y : cards.bottom]]
        return [[style.bgcolor for text, style, _ in row for _ in text] for row in rows]

    before = colours()
    for _ in range(MOST_PLACES // 2):
        desk.wait(2 * STEP_MS)
        assert colours() == before


def test_the_last_two_cards_are_named_and_the_last_hand_takes_them():
    desk = Desk().run_script(script(GAME, *TURNS, *SLAPS, players=4, deck=DECK))
    assert "9♥ on 4♥" in desk.words and "48 in the ring" in desk.words and "LAST by 43 ms" in desk.words
    assert "Cy takes 4 cards" in desk.wait(2000).words


def test_nothing_but_the_card_tells_that_it_must_be_slapped():
    def table(second):
        desk = Desk().run_script(script(GAME, *TURNS[:2], players=3, deck=f"9S {second} 5D 6C"))
        pile = desk.match.engine.table.zones["pile", None]
        pile[-1] = pile[0]
        return desk.wait(600).strips

    assert table("4S") == table("4H")


@pytest.mark.parametrize(
    ("size", "seats", "terminal"), [((80, 24), 10, "plain"), ((200, 50), 3, "16")], ids=str
)
def test_bots_can_be_watched_to_the_end(size, seats, terminal):
    setup = setup_for(GAME, seats=seats, seed=1)
    setup = replace(setup, players=tuple(name.ljust(16, "x") for name in setup.players))
    desk = Desk(size, capabilities=TERMINALS[terminal], motion=False).sit(setup, ["easy"] * seats)
    for _ in range(8):
        assert "Ann" in desk.wait(2500).text
    assert "GAME OVER" in desk.press(lambda stage: desk.match.play_to_end()).text
