"""A tie at the top of a party, and the title that comes of it."""

import pytest

from cardslap.engine.cards import JACK
from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError
from cardslap.engine.inputs import Input
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.states.party import SKIP, tied_party
from cardslap.gallery.states.results import jumps
from cardslap.games import find_game
from cardslap.play.evening.party import Party
from cardslap.play.evening.sudden_death import sudden_death
from cardslap.play.match.seats import Player
from cardslap.store.archive import Archive
from cardslap.store.index import Index
from cardslap.store.party_book import PartyBook
from cardslap.store.resume import last_unfinished, resume
from cardslap.store.titles import party_ends
from cardslap.ui.screens.party.flow import play_party
from tests.support.desk import Desk

PEOPLE = [Player("Ann"), Player("Bo"), Player("Cy")]


def until_the_jack(engine):
    while [card.rank for card in engine.view(None).cards("pile")[-1:]] != [JACK]:
        engine.ring()
    return engine.table.now


@pytest.mark.parametrize("seats", [2, 3, 10])
@pytest.mark.parametrize("seed", range(5))
def test_the_first_slap_on_the_jack_wins(seats, seed):
    engine = Engine(sudden_death(tuple("abcdefghij"[:seats]), seed))
    shown = until_the_jack(engine)
    assert 4000 < shown < 15_000
    engine.step(Input(shown + 300, 1, "slap"))
    engine.step(Input(shown + 301, 0, "slap"))
    engine.advance(shown + 2000)
    assert engine.table.result.winners == (1,)


def test_a_false_slap_loses_and_the_others_play_on():
    engine = Engine(sudden_death(("a", "b", "c"), 0))
    engine.step(Input(2000, 0, "slap"))
    assert not engine.table.result and engine.step(Input(2100, 0, "slap")) == "You are out."
    engine.step(Input(3300, 2, "slap"))
    assert engine.table.result.winners == (1,)


def at_a_tie(home, players=PEOPLE):
    desk = Desk(home=home, motion=False)
    party = tied_party(players, desk.clock, lambda match: None)
    desk.press(lambda stage: play_party(stage.app, party), 1000)
    return desk, party


def titles(home):
    return [end.winners for end in party_ends(home).values()]


def test_only_the_tied_play_and_the_winner_has_the_title(home):
    desk, party = at_a_tie(home)
    assert "Ann and Bo are level!" in desk.words and not titles(home)
    desk.press("enter", "enter", 2200)
    assert desk.match.setup.players == ("Ann", "Bo")
    points = party.totals()
    words = desk.press(1500, "w", 2300).words
    assert "Bo wins the party!" in words and "Sudden death: Bo wins!" in words and "2nd" in words
    assert party.totals() == points and titles(home) == [["Bo"]] and not home.records.exists()


def test_a_bot_plays_for_the_title_but_keeps_none(home):
    desk, _ = at_a_tie(home, [PEOPLE[0], Player("Chip", "hard"), PEOPLE[2]])
    desk.press("enter", "enter", 2200, jumps(30_000), 2300)
    assert "Chip wins the party!" in desk.words and titles(home) == [[]]


@pytest.mark.parametrize("how", [SKIP, ["enter", 2200, jumps(100_000), 2300]], ids=["skipped", "no slap"])
def test_without_a_slap_the_title_is_shared(home, how):
    desk, _ = at_a_tie(home)
    assert "Ann and Bo win the party!" in desk.press("enter", *how).words
    assert titles(home) == [["Ann", "Bo"]]


def drawn_party(home):
    """Finds a real party of two games that ends level, since its records must replay."""
    for seed in range(100):
        for path in home.records.glob("*"):
            path.unlink()
        party = Party([find_game("magarac")] * 2, PEOPLE, seed, ManualClock(), Archive(home).record)
        party.next_match()
        party.skip()
        party.next_match().start()
        party.match.play_to_end()
        party.close()
        if party.tied:
            return party
    raise AssertionError("no tie")


def test_a_party_that_is_left_at_a_tie_resumes_until_it_is_settled(home):
    tied = drawn_party(home).tied
    party = resume(home, last_unfinished(home), ManualClock())
    party.book = PartyBook(home)
    assert party.tied == tied
    party.deal_sudden_death().start()
    party.decider.play_to_end()
    party.close()
    assert titles(home) == [party.champions] and len(Index(home).open_ended()) == 1
    with pytest.raises(UserError, match="no unfinished"):
        last_unfinished(home)


def test_a_party_with_every_game_skipped_has_no_winner_and_is_over(home):
    desk = Desk(home=home)
    party = Party([find_game("war")] * 2, PEOPLE, 0, desk.clock, Archive(home).record)
    party.next_match()
    desk.press(lambda stage: play_party(stage.app, party), "escape", *SKIP, "enter", "escape", *SKIP)
    assert "nobody wins this party" in desk.words and titles(home) == [[]]
    party.close()
    with pytest.raises(UserError, match="no unfinished"):
        last_unfinished(home)
