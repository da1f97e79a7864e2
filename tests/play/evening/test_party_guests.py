"""People come and go between a party's games."""

import json

import pytest

from cardslap.engine.errors import UserError
from cardslap.gallery.clock import ManualClock
from cardslap.games import find_game
from cardslap.play.evening.party import NOTE, Party
from cardslap.play.evening.party_scores import points_of
from cardslap.play.match.seats import Player
from cardslap.records.notes import party_note


def people(names):
    return [Player(name) for name in names.split()]


def party_of(names, games="war war war war"):
    return Party([find_game(game) for game in games.split()], people(names), 4, ManualClock())


def play(party, names=None):
    """Returns what the game was worth to each player, before any doubling."""
    match = party.next_match(names and people(names))
    match.start()
    match.play_to_end()
    return dict(zip(match.setup.players, points_of(match.engine.table.result), strict=True))


def board(party):
    return {player.name: total for player, total in zip(party.players, party.totals(), strict=True)}


def test_points_go_by_name_and_wait_for_whoever_comes_back():
    party = party_of("Ann Bo Cy")
    games = [play(party), play(party, "Dee Ann"), play(party, "Cy Bo Dee")]
    assert [list(game) for game in games[1:]] == [["Dee", "Ann"], ["Cy", "Bo", "Dee"]]
    assert board(party) == {n: sum(game.get(n, 0) for game in games) for n in ("Ann", "Bo", "Cy", "Dee")}
    assert party.next_match().setup.players == ("Cy", "Bo", "Dee")


def test_the_last_game_counts_double():
    party = party_of("Ann Bo Cy", "war war")
    first, last = play(party), play(party)
    assert any(last.values()) and board(party) == {name: first[name] + 2 * last[name] for name in first}


def test_a_new_name_keeps_the_points_and_an_old_one_gets_its_own_back():
    party = party_of("Ann Bo Cy")
    first, second = play(party), play(party, "Ann Dee")
    party.rename("Ann", "Zoe")
    party.rename("Dee", "Bo")
    scores = {"Zoe": first["Ann"] + second["Ann"], "Bo": first["Bo"] + second["Dee"], "Cy": first["Cy"]}
    assert board(party) == scores
    with pytest.raises(UserError, match="somebody else"):
        party.rename("Zoe", "Cy")
    party.next_match(people("Zoe cy"))
    assert list(board(party).items()) == list(zip(("Zoe", "Bo", "cy"), scores.values(), strict=True))


def test_the_note_keeps_those_who_have_left():
    party = party_of("Ann Bo Cy")
    play(party)
    play(party, "Dee Ann")
    match = party.match
    note = party_note(json.loads(json.dumps(match.notes[NOTE])), match.setup.players)
    again = Party.resumed(note, match.engine, match.players, ManualClock(), id)
    assert (again.players, again.totals(), again.awards()) == (party.players, party.totals(), party.awards())


@pytest.mark.parametrize("planned", ["pisha-pasha", "snap", "bishops-rear", "palace"])
def test_a_game_that_no_longer_suits_is_swapped(planned):
    party = party_of("Ann Bo", f"war {planned}")
    play(party)
    assert party.next_game_for(2).id == planned
    coming = party.next_game_for(5)
    assert coming.id != planned and party.next_match(people("A B C D E")).setup.spec is coming


def test_a_game_that_was_picked_for_a_crowd_stays():
    assert party_of("A B C D E", "broadside").next_game_for(6).id == "broadside"


def test_too_few_players_are_refused_and_nothing_changes():
    party = party_of("Ann Bo")
    play(party)
    before = board(party)
    with pytest.raises(UserError, match="not 1"):
        party.next_match(people("Ann"))
    assert (party.opened, board(party)) == (1, before)
