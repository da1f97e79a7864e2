"""Progress on the ladder, as it is kept."""

import shutil
from pathlib import Path

import pytest

from cardslap.bots.habits import MissesSandwiches
from cardslap.gallery.clock import ManualClock
from cardslap.play.ladder import RUNGS, rung_of
from cardslap.play.match.seats import Player
from cardslap.store.ladder import FILE, Climbs
from cardslap.store.names import Names
from cardslap.store.resume import last_unfinished, resume

SAMPLE = Path(__file__).parents[1] / "samples" / "ladder-v1"


@pytest.fixture
def warnings(home):
    shutil.copytree(SAMPLE, home.data)
    told = []
    home.warn = told.append
    return told


def reaches(home, *names):
    climbs = Climbs(home)
    return [climbs.of(name).reach.name for name in names]


def win(home, name):
    match = RUNGS[0].series(Player(name), 1, ManualClock(), lambda match: None).match
    match.stand_in(0, "expert")
    match.start()
    match.play_to_end()
    Climbs(home).note(match)


def test_the_frozen_sample_opens(home, warnings):
    assert reaches(home, "ann", "Zoë", "Bo") == ["Dot", "Chip", "Chip"]
    assert (Climbs(home).climber().name, Climbs(home).of("Zoë").lost_to, warnings) == ("Zoë", {"chip"}, [])


def test_the_frozen_rung_goes_on_with_its_rival(home, warnings):
    match = resume(home, last_unfinished(home), ManualClock()).match
    match.close()
    assert rung_of(match.players) == RUNGS[1]
    assert isinstance(match.loop.bots[0], MissesSandwiches)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (b'{"version": 1, "date": "2026-', "line 1"),
        (b"\xff\0\0", "line 1"),
        (b"[]", "line 1"),
        (b'{"version": 2}', "newer cardslap"),
        (b'{"date": 5}', '"date" must'),
        (b'{"date": "2026-01-01", "player": "Bo", "rival": "cog", "won": "?"}', '"won" must'),
    ],
)
def test_a_damaged_line_is_told_of_and_loses_nothing_else(home, warnings, damage, cause):
    path = home.data / FILE
    path.write_bytes(before := damage + path.read_bytes())
    assert reaches(home, "Ann") == ["Dot"]
    assert len(warnings) == 1 and FILE in warnings[0] and cause in warnings[0]
    win(home, "Bo")
    assert path.read_bytes().startswith(before)
    assert reaches(home, "Ann", "Bo") == ["Dot", "Dot"]


def test_a_file_that_cannot_be_used_stops_no_game(home, warnings):
    (home.data / FILE).unlink()
    (home.data / FILE).mkdir()
    win(home, "Bo")
    assert "cannot be read" in warnings[0] and "Cannot save" in warnings[1]


def test_progress_follows_a_new_name_and_is_forgotten_with_its_player(home):
    win(home, "Bo")
    Names(home).change("Bo", "Bob")
    assert reaches(home, "Bo", "Bob") == ["Chip", "Dot"]
    Names(home).change("Bob", None)
    assert reaches(home, "Bob") == ["Chip"]
