import json

import pytest
from cardslap.ui.pages.menu import MenuPage
from cardslap.ui.pages.party import play_party

from cardslap.engine.errors import Mistake
from cardslap.gallery.deals import NAMES
from cardslap.games import find_game
from cardslap.play.party import NOTE, Party, Round, shuffled_games
from cardslap.play.seats import Player
from tests.support.desk import Desk


def party_at(desk, seats, games=("ratslap", "ratslap", "ratslap")):
    players = [Player(name, None if seat < 2 else "easy") for seat, name in enumerate(NAMES[:seats])]
    party = Party(list(map(find_game, games)), players, 4, desk.clock)
    party.next_match()
    play_party(desk.shell, party)
    return party


def finish_game(desk):
    desk.page.match.start()
    desk.page.match.play_to_end()
    return desk.wait(3000)


@pytest.mark.parametrize("seats", range(2, 11))
def test_shuffled_games_suit_the_table_and_do_not_repeat(seats):
    games = shuffled_games(seats, 5, seed=seats)
    assert len({spec.id for spec in games}) == 5
    assert all(spec.min_players <= seats <= spec.max_players for spec in games)
    assert [spec.instinct is None for spec in games] == [False, False, True, False, False]


def test_each_game_is_short_opens_with_how_to_win_and_keeps_the_keys():
    desk = Desk()
    party = party_at(desk, 3, ("ratslap", "snap", "irish-snap"))
    for number, spec in enumerate(party.games, 1):
        assert all(words in desk.text for words in (spec.title, f"game {number} of 3", "How to win"))
        assert [keys[:2] for keys in desk.page.keymap.keys.values()] == [("q", "w"), ("o", "p")]
        assert party.match.setup.rules["minutes"] == 3
        assert ("Scoreboard" if number < 3 else "The podium") in finish_game(desk).text
        desk.press("enter")
    assert desk.has_quit


def test_a_point_for_each_player_beaten_and_one_for_the_win():
    desk = Desk()
    party = party_at(desk, 4)
    finish_game(desk)
    places = party.match.engine.table.result.places
    assert sorted(places) == [1, 2, 3, 4]
    assert party.totals() == [{1: 4, 2: 2, 3: 1, 4: 0}[place] for place in places]


def test_awards():
    party = Party([find_game("ratslap")], list(map(Player, NAMES[:3])), 0, Desk().clock)
    party._earlier = [
        Round([3, 1, 0], [300, None, 280], [0, 4, 2], [0, 2, 1]),
        Round([0, 1, 4], [280, 500, 310], [0, 0, 0], [0, 0, 1]),
    ]
    assert party.awards() == [
        ("Fastest hand", [0, 2], "280 ms"),
        ("Most burned", [1], "4 cards"),
        ("Itchiest finger", [1, 2], "2 fouls"),
        ("Best comeback", [2], "up 2 places"),
    ]


def test_a_party_is_taken_up_again_from_its_note():
    desk = Desk()
    party = party_at(desk, 3)
    finish_game(finish_game(desk).press("enter"))
    note = json.loads(json.dumps(party.match.notes[NOTE]))
    again = Party.resumed(note, party.match.engine, party.players, desk.clock, lambda match: None)
    assert (again.totals(), again.opened) == (party.totals(), 2)
    assert again.next_match().setup == party.next_match().setup
    with pytest.raises(Mistake, match="damaged"):
        Party.resumed(note | {"rounds": [{}]}, party.match.engine, party.players, desk.clock, print)


def test_picked_games_are_played_in_that_order(home):
    desk = Desk(home=home).open(MenuPage).choose("Party").press("enter").choose("Which games").press("enter")
    desk.choose("War").press("enter").choose("Slapjack").press("enter", "escape", "home", "enter")
    assert desk.page.match.notes[NOTE]["order"] == ["war", "slapjack"]


def test_party_setup(picture, home):
    assert picture(Desk(home=home).open(MenuPage).choose("Party").press("enter").choose("Which games"))


def test_picking_games(picture, home):
    desk = Desk(home=home).open(MenuPage).choose("Party").press("enter").choose("Which games").press("enter")
    assert picture(desk.press("down", "enter", "down", "down", "enter"))


@pytest.mark.parametrize(
    ("seats", "games"), [(10, 2), (10, 3), (2, 3)], ids=["scoreboard", "podium", "podium-2"]
)
def test_standings(picture, seats, games):
    desk = Desk()
    party_at(desk, seats)
    for _ in range(games - 1):
        finish_game(desk).press("enter")
    assert picture(finish_game(desk))


def test_a_game_can_be_skipped_and_the_podium_offers_another_party():
    desk = Desk()
    party = party_at(desk, 3, ("ratslap", "war"))
    desk.page.match.start()
    assert "skipped" in desk.press("escape").choose("Skip this game").press("enter").text
    assert party.totals() == [0, 0, 0]
    assert "The podium" in finish_game(desk.press(1000, "enter")).text and len(party.rounds) == 2
    assert "game 1 of 2" in desk.press(1000, "enter").text


def test_esc_before_a_game_asks_before_it_leaves_the_party(home):
    desk = Desk(home=home).open(MenuPage).choose("Party").press("enter", "enter")
    finish_game(desk).press(1000, "enter", "escape")
    assert "game 2 of 5" in desk.press("enter").text
    desk.press("escape").choose("Leave the party").press("enter")
    assert isinstance(desk.page, MenuPage) and "Resume in the menu" in desk.text
    assert "game 2 of 5" in desk.choose("Resume").press("enter").text


def test_a_party_that_never_began_is_not_called_saved(home):
    desk = Desk(home=home).open(MenuPage).choose("Party").press("enter", "enter", "escape")
    desk.choose("Skip this game").press("enter", 1000).choose("Leave the party").press("enter")
    assert "is saved" not in desk.text and not home.records.exists()


def test_ways_out_before_a_game(picture):
    desk = Desk()
    party_at(desk, 10)
    assert picture(desk.press("escape"))
