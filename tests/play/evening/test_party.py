import json

import pytest

from cardslap.engine.errors import UserError
from cardslap.gallery.deals import NAMES
from cardslap.gallery.states.results import jumps, play_out
from cardslap.games import find_game
from cardslap.play.evening.party import NOTE, Party
from cardslap.play.evening.party_scores import GameScore, awards, places
from cardslap.play.match.seats import Player
from cardslap.records.notes import party_note
from cardslap.store.archive import Archive
from cardslap.ui.screens.party.flow import play_party
from cardslap.ui.screens.play.table import SAVED
from cardslap.ui.screens.resume import resume_latest
from tests.support.desk import Desk


def party_at(desk, seats, games=("ratslap", "ratslap", "ratslap")):
    players = [Player(name, None if seat < 2 else "easy") for seat, name in enumerate(NAMES[:seats])]
    home = desk.session.home
    party = Party(list(map(find_game, games)), players, 4, desk.clock, Archive(home).record if home else id)
    party.next_match()
    desk.press(lambda stage: play_party(stage.app, party))
    desk.press(*["escape"] * ("PRACTICE" in desk.text))
    return party


def finish_game(desk):
    return desk.press(play_out, jumps(2200), jumps(3600))


def test_each_game_is_short_opens_with_how_to_win_and_keeps_the_keys():
    desk = Desk()
    party = party_at(desk, 3, ("ratslap", "snap", "irish-snap"))
    for number, spec in enumerate(party.games, 1):
        assert all(words in desk.text for words in (spec.title, f"game {number} of 3"))
        assert f"After {party.match.setup.rules['minutes']} minutes" in desk.words
        assert [keys[:2] for keys in desk.screen.keymap.keys.values()] == [("q", "w"), ("o", "p")]
        assert party.match.setup.rules["minutes"] in (2, 3)
        assert ("Scoreboard" if number < 3 else "The podium") in finish_game(desk).text
        desk.click("Next game" if number < 3 else "Leave the party")
    assert desk.has_quit


def test_a_point_for_each_player_beaten_and_one_for_the_win():
    desk = Desk()
    party = party_at(desk, 4)
    finish_game(desk)
    order = party.match.engine.table.result.places
    assert sorted(order) == [1, 2, 3, 4]
    assert party.totals() == [{1: 4, 2: 2, 3: 1, 4: 0}[place] for place in order]


def test_awards():
    assert awards(
        [
            GameScore(["Ann", "Bo", "Cy"], [3, 1, 0], [300, None, 280], [0, 4, 2], [0, 2, 1]),
            GameScore(["Cy", "Bo", "Ann"], [4, 1, 0], [310, 500, 280], [0, 0, 0], [1, 0, 0]),
        ]
    ) == [
        ("Fastest hand", ["Ann", "Cy"], "280 ms"),
        ("Most burned", ["Bo"], "4 cards"),
        ("Itchiest finger", ["Bo", "Cy"], "2 fouls"),
        ("Best comeback", ["Cy"], "up 2 places"),
    ]


def test_a_party_is_taken_up_again_from_its_note():
    desk = Desk()
    party = party_at(desk, 3)
    finish_game(finish_game(desk).press("enter"))
    note = json.loads(json.dumps(party.match.notes[NOTE]))
    again = Party.resumed(
        party_note(note, NAMES[:3]), party.match.engine, party.players, desk.clock, lambda match: None
    )
    assert (again.totals(), again.opened) == (party.totals(), 2)
    assert again.next_match().setup == party.next_match().setup
    with pytest.raises(UserError, match="damaged"):
        party_note(note | {"rounds": [{}]}, NAMES[:3])


def test_the_scoreboard_has_everybody_and_the_next_game():
    desk = Desk()
    party = party_at(desk, 10, ("ratslap", "war"))
    words = finish_game(desk).words
    ranked = zip(places(party.totals()), NAMES, party.totals(), strict=True)
    assert all(f"{place}. {name} {total}" in words for place, name, total in ranked)
    assert "Next: War." in words and "after 1 of 2 games" in words


def test_the_podium_has_everybody_and_the_awards():
    desk = Desk()
    party = party_at(desk, 10, ("ratslap",))
    words = finish_game(desk).words
    assert f"{NAMES[places(party.totals()).index(1)]} wins the party!" in words
    assert all(name in words for name in NAMES) and party.awards()
    assert all(f"{award.title} {award.detail}" in words for award in party.awards())


def test_a_game_can_be_skipped_and_the_podium_offers_another_party():
    desk = Desk()
    party = party_at(desk, 3, ("ratslap", "war"))
    party.match.start()
    assert "skipped" in desk.press("escape").choose("Skip this game").press("enter").text
    assert party.totals() == [0, 0, 0]
    assert "The podium" in finish_game(desk.press(1000, "enter")).text and len(party.rounds) == 2
    assert "game 1 of 2" in desk.press("enter").text and len(desk.app.screens) == 1


def test_esc_before_a_game_asks_before_it_leaves_the_party(home):
    desk = Desk(home=home)
    desk.app.fall_back = lambda: resume_latest(desk.app)
    party = party_at(desk, 3)
    assert "Not this game?" in finish_game(desk).press("enter", "escape").text
    assert "game 2 of 3" in desk.press("enter").text and desk.match is party.match
    desk.press("escape").choose("Leave the party").press("enter")
    assert "The game is saved" in desk.words and desk.match is not party.match
    assert "game 2 of 3" in desk.click("The game is saved").text


@pytest.mark.parametrize("began", [False, True])
def test_a_party_is_called_saved_only_once_it_has_begun(home, began):
    desk = Desk(home=home)
    party = party_at(desk, 3)
    if began:
        party.match.start()
    desk.press("escape").choose("Skip this game").press("enter", 1000).choose("Leave the party").press(
        "enter"
    )
    assert desk.has_quit and (desk.app.farewell == SAVED) == home.records.exists() == began
