"""Parties won, in the statistics."""

from cardslap.cli.printing import print_player, print_players
from cardslap.gallery.clock import ManualClock
from cardslap.games import find_game
from cardslap.play.evening.party import Party
from cardslap.play.match.seats import Player
from cardslap.store.archive import Archive
from cardslap.store.index import Index
from cardslap.store.party_book import PartyBook
from cardslap.store.stats import Statistics
from cardslap.store.titles import FILE


def play_a_party(home):
    party = Party(
        [find_game("slapjack")], [Player("Ann"), Player("Bo")], 1, ManualClock(), Archive(home).record
    )
    party.book = PartyBook(home)
    party.next_match().start()
    party.match.play_to_end()
    return party


def statistics(home):
    index = Index(home, rebuild=True)
    index.catch_up()
    return Statistics(home, index).add_up()


def test_titles_and_awards_add_up_past_a_torn_line_and_follow_a_new_name(home):
    play_a_party(home)
    with (home.data / FILE).open("ab") as file:
        file.write(b'\n{"id": "\xff')
    party = play_a_party(home)
    everybody = statistics(home)
    everybody.rename(everybody.find(*party.champions), "Zoe")
    zoe, other = (person.as_json() for person in statistics(home).people)
    assert (zoe["name"], zoe["titles"], other["titles"]) == ("Zoe", 2, 0)
    assert zoe["awards"] == {award.title: 2 for award in party.awards() if party.champions[0] in award.names}


def test_titles_are_printed(home, capsys):
    play_a_party(home)
    people = statistics(home).people
    print_players(people, ascii_only=True)
    heading, champion, other, *_ = capsys.readouterr().out.splitlines()
    assert [row.split()[-1] for row in (heading, champion, other)] == ["titles", "1", "-"]
    print_player(people[0], ascii_only=True)
    assert "1 party won" in capsys.readouterr().out
