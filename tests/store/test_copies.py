"""A `--record` copy goes on when its game is resumed."""

import pytest

from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import setup_for
from cardslap.play.evening.series import Series
from cardslap.play.match.seats import Player
from cardslap.records.playback import final_board
from cardslap.records.reader import read_record
from cardslap.store.archive import Archive
from cardslap.store.resume import resume
from cardslap.store.saved_files import latest_record

BOTS = [Player("Chip", "hard"), Player("Dot", "easy")]


@pytest.fixture
def copy(home, tmp_path):
    """A rematch is left unfinished."""
    clock, archive = ManualClock(), Archive(home, tmp_path / "mine.jsonl")
    series = Series(setup_for("ratslap", "9S 4D 5C/9H 2C 3C"), BOTS, clock, archive.record)
    series.rematch().start()
    clock.advance(1500)
    series.match.close()
    return tmp_path / "mine-2.jsonl"


def finish(home, path):
    series = resume(home, path, ManualClock())
    series.match.start()
    series.match.play_to_end()
    return series


@pytest.mark.parametrize("named", ["the saved game", "the copy"])
def test_both_files_go_on_and_so_do_the_rematches(home, copy, named):
    saved = latest_record(home)
    copy.write_bytes(copy.read_bytes()[: -5 if named == "the saved game" else None])
    series = finish(home, copy if named == "the copy" else saved)
    assert final_board(read_record(saved)).result
    assert copy.read_bytes() == saved.read_bytes()
    series.rematch().start()
    series.match.close()
    assert copy.with_stem("mine-3").read_bytes() == latest_record(home).read_bytes()


@pytest.mark.parametrize("content", [None, "", "my diary\nMonday\n"])
def test_a_copy_that_is_gone_or_is_something_else_now_is_left_alone(home, copy, content):
    copy.unlink()
    if content is not None:
        copy.write_text(content)
    finish(home, latest_record(home)).rematch().close()
    assert (copy.read_text() if copy.exists() else None) == content
    assert not copy.with_stem("mine-3").exists()
