"""What a table says must be true, and be there to read in the lowest window."""

import pytest

from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import LEAST, TERMINALS
from cardslap.games import find_game
from cardslap.ui.tables.broadside.exchange import AFTERMATH_MS
from tests.support.desk import Desk
from tests.support.hands import broadside_desk

PAIR = ("q", 600, "o", 300)


@pytest.mark.parametrize("game", ["ratslap", "irish-snap", "extreme-irish-snap", "buta-no-shippo", "war"])
@pytest.mark.parametrize("at_once", [False, True])
def test_the_fullest_table_shows_every_seat_and_key_in_the_lowest_window(game, at_once):
    setup = setup_for(game, seats=find_game(game).max_players)
    desk = Desk(LEAST).sit(setup, at_once=at_once)
    scene, words = desk.screen.scene(), desk.words.split()
    for seat, name in enumerate(setup.players):
        assert name in words
        assert all(key in words for key, _ in scene.key_labels(seat))


def test_bare_keys_are_explained_once():
    desk = Desk().sit(setup_for("extreme-irish-snap", seats=10), at_once=False)
    assert "Your keys, in" in desk.words and desk.words.count("play, slap, salute") == 1


def test_animal_snap_promises_no_key_before_they_are_shuffled():
    words = Desk().sit(setup_for("animal-snap"), at_once=False).words
    assert "W a noise" in words and "Bo's" not in words and "decoy" not in words


def test_without_art_each_hand_and_the_verdict_have_a_name():
    desk = Desk(capabilities=TERMINALS["plain"]).sit(setup_for("ratslap", "9S 4D/9H 2C"))
    text = desk.press(*PAIR, "p", 20, "w").text
    assert all(words in text for words in ("PAIR! BO", "1st Bo", "2nd Ann"))


def test_game_over_tells_no_older_news():
    desk = Desk().sit(setup_for("ratslap", "9S 4D/9H/3C/7H", win="last-stack"))
    assert "Ann takes 2 cards" in desk.press(*PAIR, "w", 1500).words
    words = desk.press("q", 600, "n", 600, "z").words
    assert "Ann has the last stack" in words and "takes 2 cards" not in words


def test_a_last_chance_says_whose_it_is():
    desk = Desk().run_script(script("snap-slap", (1000, 0, "play"), hands="4D/7S 2C/7H 3C"))
    assert "LAST CHANCE FOR ANN!" in desk.words


def test_a_settled_attack_leaves_the_sea():
    desk = broadside_desk("JOKER", "AD", open_hands=True).move(0, "attack", "JOKER")
    assert "KRAKEN!" in desk.wait(5 * AFTERMATH_MS).text
    assert "HIT!" in desk.move(1, "pass").text
    sea = desk.text.splitlines()[1:8]
    assert "HIT!" not in desk.wait(AFTERMATH_MS + 100).text and desk.text.splitlines()[1:8] != sea
