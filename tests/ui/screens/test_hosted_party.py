"""A party at a table of several screens."""

from cardslap.games import find_game
from cardslap.play.match.match import Phase
from cardslap.store.party_book import PartyBook
from cardslap.store.titles import party_ends
from tests.support.room import Group


def party_of(games, home=None):
    group = Group()
    ann, bo = group.join("Ann", host=True, motion=False), group.join("Bo", motion=False)
    group.room.book = home and PartyBook(home)
    ann.press(lambda stage: group.room.start_party(lambda turnout, seed: list(map(find_game, games.split()))))
    return group, ann, bo


def won_by(group, *seats):
    group.match.engine.game.finish(seats, "That is that.")
    group.match.start()
    return group.wait(3500)


def skip(leader):
    leader.press("escape").choose("Skip this game").press("enter", 1000)


def test_everybody_practises_until_the_leader_skips(home):
    group, ann, bo = party_of("slapjack war", home)
    assert "PRACTICE" in bo.text and "Esc skip" in ann.text and "Esc skip" not in bo.text
    assert "Skip" not in bo.press("escape").text
    ann.press("escape")
    assert "game 1 of 2" in bo.text and group.match is group.room.party.match


def test_practice_gives_way_to_the_game_and_wins_nothing(home):
    group, _, bo = party_of("slapjack war", home)
    won_by(group, 0)
    assert "game 1 of 2" in bo.text and group.match.phase is Phase.READY
    assert group.room.wins(group.match) == group.room.party.totals() == [0, 0]


def test_the_leader_skips_a_game_and_the_party_goes_on():
    group, ann, bo = party_of("slapjack war snap")
    won_by(group, 1)
    skip(ann.press("enter"))
    assert "Last game, War: skipped" in bo.words and "Double points!" in bo.words
    skip(ann.press("enter"))
    assert "Bo wins the party!" in bo.words and not group.room.party_is_on


def test_with_every_game_skipped_nobody_wins():
    _, ann, bo = party_of("war")
    skip(ann)
    assert "nobody wins this party" in bo.words


def test_ending_a_party_asks_first():
    group, ann, bo = party_of("war war")
    assert "End the party?" in ann.press("escape").choose("End the party").press("enter").text
    assert group.room.party_is_on
    ann.choose("Yes").press("enter")
    assert "Lobby" in bo.text and not group.room.party


def test_people_come_and_go_between_games_and_keep_their_points():
    group, ann, bo = party_of("war snap war war")
    room = group.room
    won_by(group, 1)
    room.rename(bo.member, 0, "Bob")
    group.drop(bo)
    group.join("Cy,Dee,Eve")
    assert room.coming_party_game.id != "snap" and room.coming_party_game.title in ann.words
    ann.press("enter")
    assert group.match.setup.players == ("Ann", "Bob", "Cy", "Dee", "Eve")
    skip(ann)
    ann.press("enter")
    assert group.match.setup.players == ("Ann", "Cy", "Dee", "Eve")
    skip(ann)
    room.come_back(bo.member)
    ann.press("enter")
    assert "Bob" in group.match.setup.players and room.party.totals() == [0, 2, 0, 0, 0]


def test_the_others_watch_the_sudden_death(home):
    group, ann, bo = party_of("slapjack slapjack", home)
    skip(ann.press("escape"))
    cy = group.join("Cy")
    ann.press("enter", "escape")
    won_by(group, 1, 2)
    owners = group.room.recorded_owners
    assert "Bo and Cy are level!" in ann.words
    ann.choose("Back to the lobby").press("enter")
    assert "a tie: Sudden death" in ann.text
    ann.press("enter")
    assert "WATCHING" in ann.text and group.room.recorded_owners == owners
    bo.press("w")
    cy.press("w", 2200, 1500, "w", 2300)
    assert "Bo wins the party!" in ann.words
    assert [end.winners for end in party_ends(home).values()] == [["Bo"]]
