import pytest

from cardslap.cli.flags import DealFlags
from cardslap.cli.table_flags import plan_for, resolve_rules
from cardslap.engine.cards import RANKS, Card
from cardslap.gallery.deals import setup_for
from cardslap.games import find_game
from cardslap.store.settings import load_settings
from cardslap.ui.art.picture_cards import as_shown, emblem
from cardslap.ui.screens.menu import MenuScreen
from tests.support.desk import Desk

SLAPJACK = find_game("slapjack")


@pytest.fixture
def own_kids(home):
    home.config_file.parent.mkdir(parents=True, exist_ok=True)
    home.config_file.write_text('[presets.slapjack.kids]\nabout = "Our way."\nminutes = 7\n')
    return home


def choose_for_children(desk):
    """The children's group comes last, and Slapjack is the first of its five."""
    return desk.open(MenuScreen).press("enter").choose("Game").press("enter", "end", *["up"] * 4, "enter")


@pytest.mark.parametrize(("game", "kinds"), [("slapjack", 13), ("war", 6)])
def test_no_two_pictures_are_alike_even_in_shape(game, kinds):
    cards = as_shown(find_game(game).resolve("kids"), [Card(rank, "S") for rank in RANKS[:kinds]])
    sprites = [emblem(card, 10, 14, Desk().app.look) for card in cards]
    assert len({tuple(tuple(map(bool, row)) for row in sprite.pixels) for sprite in sprites}) == kinds


@pytest.mark.parametrize("game", ["slapjack", "snap-slap", "snap", "animal-snap"])
def test_a_table_names_the_picture_and_shows_no_suit(game):
    text = Desk().sit(setup_for(game, "3S 4S/5H 6H", preset="kids")).press("q").text
    assert "fish" in text
    assert "♠" not in text


def test_the_childrens_group_sets_a_game_up_on_its_kids_preset(home):
    words = choose_for_children(Desk(home=home)).words
    assert "Game Slapjack" in words
    assert "Preset kids" in words


def test_house_rules_win_over_a_built_in_preset_in_the_set_up(own_kids):
    desk = choose_for_children(Desk(home=own_kids, presets=load_settings(own_kids).presets))
    assert "Our way." in desk.choose("Preset").words
    assert "Preset kids" in desk.words
    assert "kids" not in desk.press("left").words
    desk.press("right")
    assert "Our way." in desk.words


def test_house_rules_win_over_a_built_in_preset_in_flags(own_kids):
    ours = SLAPJACK.resolve(changes={"minutes": 7})
    assert resolve_rules(SLAPJACK, "Kids", None) == ours
    assert plan_for(SLAPJACK, DealFlags("kids", (), None, None, None)).rules == ours
    assert resolve_rules(find_game("snap"), "kids", None)["pictures"]


@pytest.mark.parametrize("game", ["slapjack", "snap-slap", "snap", "animal-snap", "war"])
def test_a_full_table_plays_in_the_least_window(game):
    seats = find_game(game).max_players
    desk = Desk((80, 22)).sit(setup_for(game, seats=seats, preset="kids"), ["easy"] * (seats - 1))
    for _ in range(8):
        desk.press("q", 1500, "w", 1500)
    assert desk.match.engine.table.played > seats
