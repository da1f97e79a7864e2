"""The practice before a party's game."""

import pytest

from cardslap.engine.events import only
from cardslap.engine.race import RaceClosed
from cardslap.gallery.clock import ManualClock
from cardslap.games import GAME_IDS, find_game
from cardslap.play.evening.party import Party
from cardslap.play.match.seats import Player
from cardslap.play.practice.warm_up import WarmUp
from cardslap.store.archive import Archive
from cardslap.store.names import Names
from cardslap.store.party_book import PartyBook
from cardslap.ui.screens.party.flow import play_party
from tests.support.desk import Desk

PEOPLE = [Player("Ann"), Player("Bo"), Player("Chip", "easy")]


def party_of(home, games, players=PEOPLE, clock=None):
    specs = [find_game(game) for game in games.split()]
    party = Party(specs, players, 4, clock or ManualClock(), Archive(home).record)
    party.book = PartyBook(home)
    party.next_match()
    return party


def play_out(party):
    party.match.start()
    party.match.play_to_end()


@pytest.mark.parametrize("game", GAME_IDS)
def test_practice_is_short_and_has_something_to_slap(game):
    spec, clock, ended = find_game(game), ManualClock(), []
    bots = [Player(name, "medium") for name in "abcde"[: spec.max_players]]
    real = Party([spec], bots, 4, clock).next_match()
    warm_up = WarmUp(real, clock, lambda: ended.append(clock.now()))
    warm_up.match.start()
    list(clock.ringing(60_000))
    assert len(ended) == 1 and 3000 < ended[0] < 45_000
    assert bool(list(only(warm_up.match.engine.table.events, RaceClosed))) == bool(spec.instinct)
    assert warm_up.match.setup.seed != real.setup.seed and not real.engine.table.played


def test_a_game_is_new_until_everybody_present_has_played_it(home):
    party = party_of(home, "war war war slapjack")
    assert party.is_new_to_somebody
    play_out(party)
    party.next_match([*PEOPLE, Player("Dot", "easy")])
    assert not party.is_new_to_somebody
    party.next_match([*PEOPLE, Player("Cy")])
    assert party.is_new_to_somebody
    party.next_match(PEOPLE)
    assert party.is_new_to_somebody
    Names(home).change("Ann", "Zoe")
    assert not party_of(home, "war", [Player("zoe"), Player("Bo")]).is_new_to_somebody
    assert party_of(home, "war", [Player("Zoe"), Player("Cy")]).is_new_to_somebody


def at_practice(home, **how):
    desk = Desk(home=home)
    party = party_of(home, "slapjack war", PEOPLE[:2], desk.clock)
    return desk.press(lambda stage: play_party(stage.app, party, **how)), party


def test_practice_ends_by_itself_and_leaves_no_trace(home):
    desk, party = at_practice(home)
    assert "PRACTICE" in desk.text and "Practice first." in desk.text
    desk.press("q", "o", 2200)
    while "Now for points!" not in desk.text:
        desk.press("qo"[desk.match.engine.view(None).turn or 0], 600)
        assert desk.clock.now() < 30_000
    assert "game 1 of 2" in desk.wait(2000).text and desk.match is party.match
    assert not home.records.exists() and not party.match.engine.table.played


def test_esc_skips_the_practice_and_start_has_none(home):
    desk, party = at_practice(home)
    assert "game 1 of 2" in desk.press("enter", 2200, "escape").text and desk.match is party.match
    desk, party = at_practice(home, at_once=True)
    assert desk.match is party.match and party.match.started
