import os
from pathlib import Path

import pytest

from cardslap.engine.errors import UserError
from cardslap.gallery.deals import setup_for
from cardslap.records.playback import final_board
from cardslap.records.reader import read_record
from cardslap.store.archive import Archive
from cardslap.store.record_file import is_in_play
from cardslap.store.saved_files import latest_record, saved_files
from tests.support.desk import Desk
from tests.support.saved import duel, save_script

HANDS = "9S 4D 5C/9H 2C 3C"


def table(home, also=None, *, at_once=True):
    return Desk(home=home).sit(
        setup_for("ratslap", HANDS), at_once=at_once, on_match=Archive(home, also).record
    )


def test_each_input_is_on_disk_at_once_and_the_record_is_locked_until_the_game_is_left(home):
    desk = table(home).wait(600).move(0, "play")
    path = latest_record(home)
    assert final_board(read_record(path)).played == 1
    assert is_in_play(path)
    desk.match.close()
    assert not is_in_play(path)


def test_a_game_that_never_began_is_not_kept(home):
    table(home, at_once=False).press("escape")
    with pytest.raises(UserError, match="no saved game yet"):
        latest_record(home)


def test_rematches_are_numbered_beside_a_further_record(home, tmp_path):
    desk = table(home, tmp_path / "mine.jsonl")
    desk.series.rematch().start()
    desk.match.close()
    copies = [(tmp_path / name).read_bytes() for name in ("mine-2.jsonl", "mine.jsonl")]
    assert copies == [(home.records / file.name).read_bytes() for file in saved_files(home)]


def test_two_tables_at_once_keep_a_record_each(home):
    one, other = table(home).wait(600), table(home).wait(600)
    one.move(0, "play").wait(600)
    other.move(0, "play")
    one.move(1, "play")
    assert [final_board(read_record(home.records / file.name)).played for file in saved_files(home)] == [1, 2]


def test_an_unusable_folder_gives_one_warning_and_the_record_is_whole_once_it_is_mended(home):
    home.data.mkdir()
    home.records.write_text("in the way")
    desk = table(home).wait(600).move(0, "play").wait(600)
    assert len(desk.session.warnings) == 1
    assert "cardslap goes on" in desk.words
    home.records.unlink()
    desk.move(1, "play")
    assert final_board(read_record(latest_record(home))).played == 2


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gives_one_warning_and_the_game_goes_on(home):
    desk = table(home, Path("/dev/full")).wait(600).move(0, "play").wait(600).move(1, "play")
    assert desk.session.warnings == ["Cannot save (No space left on device), but cardslap goes on: /dev/full"]
    assert final_board(read_record(latest_record(home))).played == 2


def test_a_file_that_somebody_named_takes_its_place_by_its_date(home):
    own = save_script(home, duel("Ann", "Bo"))
    copied = home.records / "zoe wins.JSONL"
    copied.write_bytes(own.read_bytes())
    os.utime(copied, (10**9, 10**9))
    (home.records / "folder.jsonl").mkdir()
    (home.records / "notes.txt").write_text("not a record")
    assert [file.name for file in saved_files(home)] == [own.name, copied.name]


def test_replacing_a_file_that_cannot_be_written_warns_once_and_leaves_nothing_behind(home):
    warnings = []
    home.warn = warnings.append
    home.last_table.mkdir(parents=True)
    assert not home.replace(home.last_table, "one")
    assert not home.replace(home.last_table, "two")
    assert len(warnings) == 1
    assert list(home.data.iterdir()) == [home.last_table]


def test_a_record_is_synced_whole_when_its_game_ends_and_not_before(home, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor)))
    save_script(home, duel("Ann", "Bo", finished=False))
    assert synced == []
    status = save_script(home, duel("Ann", "Bo")).stat()
    assert (status.st_ino, status.st_size) in [(each.st_ino, each.st_size) for each in synced]
