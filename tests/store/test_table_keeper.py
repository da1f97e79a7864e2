"""A hosted table's file, and the room that comes back from it."""

import json
import shutil
from pathlib import Path

import pytest

from cardslap.engine.errors import UserError
from cardslap.gallery.group import join
from cardslap.games import find_game
from cardslap.play.match.match import Phase
from cardslap.play.room.hosted_match import DOZE_MS
from cardslap.records.reader import read_record
from cardslap.store.archive import Archive
from cardslap.store.hosted_table import Door, load_table, table_file
from cardslap.store.party_book import PartyBook
from cardslap.store.settings import Settings
from cardslap.store.table_keeper import CHECK_MS, TableKeeper, saved_plan
from tests.support.room import Group

DOOR = Door("127.0.0.1", 2222, "otter-lemon-piano-47")
SAMPLE = Path(__file__).parents[1] / "samples" / "hosted-table-v1"


class KeptGroup(Group):
    def __init__(self, home, *, resumed=False):
        archive = Archive(home, hosted=True)
        super().__init__(on_match=archive.record)
        self.settings, self.warnings = {}, []
        home.warn = self.warnings.append
        self.keeper = TableKeeper(home, self.room, archive, DOOR, self.settings, self.clock)
        if resumed:
            self.room.plan = saved_plan(home, load_table(home))
            self.keeper.bring_back(load_table(home))
        self.keeper.start()

    def close(self):
        self.keeper.stop()
        self.room.end_game()

    def rejoin(self, place):
        self.room.come_back(self.room.members[place])
        return self.open_desk(self.room.members[place])

    def finish(self):
        self.match.start()
        self.match.play_to_end()


def with_guests(home, *names):
    group = KeptGroup(home)
    for name in names:
        join(group.room, name)
    return group


def left_in_a_game(home, *names):
    group = with_guests(home, *names)
    group.room.deal()
    group.match.start()
    return group


def test_the_lobby_comes_back_with_its_rules_bots_score_and_settings(home):
    group = left_in_a_game(home, "Ann,Bo", "Cy")
    group.finish()
    group.room.change_bots(1)
    group.room.plan.set_rule("dwell-ms", 700)
    group.settings[group.room.members[1]] = chosen = Settings(theme="paper", keyboard="azerty", bell=True)
    group.clock.advance(CHECK_MS)
    back = KeptGroup(home, resumed=True)
    assert (back.room.plan, back.room.group.wins) == (
        group.room.plan,
        group.room.group.wins,
    ) and back.room.group.wins
    assert back.room.everybody() == group.room.everybody() and back.room.hosted is None
    assert back.settings[back.room.members[1]] == chosen


@pytest.mark.parametrize("finished", [0, 1], ids=["before-its-first-card", "between-games"])
def test_a_party_goes_on_and_can_be_brought_back_again(home, finished):
    group = with_guests(home, "Ann", "Bo")
    group.room.start_party(lambda players, seed: [find_game("snap"), find_game("war")])
    if finished:
        group.finish()
    totals = group.room.party.totals()
    group.close()

    back = KeptGroup(home, resumed=True)
    ann = back.rejoin(0)
    assert back.room.party.totals() == totals and back.room.group.wins == group.room.group.wins
    assert ("game 2 of 2: War" if finished else "game 1 of 2") in ann.text
    if not finished:
        back.finish()
    back.room.go_on_with_party()
    back.close()

    again = KeptGroup(home, resumed=True)
    assert again.match.setup.spec.id == "war" and again.room.hosted.owners == tuple(again.room.members)
    assert [read_record(path).notes["hosted"] for path in home.records.iterdir()] == [True, True]


@pytest.mark.parametrize("moment", ["practice", "skipped", "renamed"])
def test_a_party_comes_back_with_its_points_from_any_moment(home, moment):
    group = with_guests(home, "Ann", "Bo")
    room = group.room
    room.start_party(lambda players, seed: list(map(find_game, ("snap", "war", "war"))))
    group.finish()
    if moment == "renamed":
        room.rename(room.members[1], 0, "Zoe")
    else:
        room.party.book = PartyBook(home)
        room.go_on_with_party()
        assert group.match is room.warm_up.match
    if moment == "skipped":
        room.skip_party_game()
    board = room.party.players, room.party.totals()
    group.close()
    back = KeptGroup(home, resumed=True)
    assert (back.room.party.players, back.room.party.totals()) == board and not back.warnings


@pytest.mark.parametrize("patience", ["the leader's", "the table's"])
def test_no_bot_plays_until_patience_runs_out(home, patience):
    left_in_a_game(home, "Ann", "Bo").close()
    back = KeptGroup(home, resumed=True)
    back.clock.advance(10 * DOZE_MS)
    ann = back.rejoin(0).press("q")
    assert back.match.phase is Phase.READY and "Waiting for Bo" in ann.text and not back.match.loop.bots
    ann.press("enter", 2200) if patience == "the leader's" else back.clock.advance(DOZE_MS + 2200)
    assert back.match.phase is Phase.PLAYING and "a bot plays for Bo" in ann.press(1).text


def test_somebody_who_was_removed_is_not_waited_for_and_has_no_code(home):
    group = left_in_a_game(home, "Ann", "Bo", "Cy")
    group.room.remove(group.room.members[1])
    group.close()
    back = KeptGroup(home, resumed=True)
    assert [member.name for member in back.room.members] == ["Ann", "Cy"] and back.match.ready == {1}


def test_a_new_table_replaces_an_unfinished_one_only_once_it_is_used(home):
    left_in_a_game(home, "Ann", "Bo").close()
    new = KeptGroup(home)
    join(new.room, "Vi", host=True)
    assert load_table(home).unfinished
    join(new.room, "Zed")
    assert not load_table(home).unfinished


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("{oops")], ids=["gone", "broken"])
def test_the_table_comes_back_even_if_its_record_cannot(home, harm):
    left_in_a_game(home, "Ann", "Bo").close()
    harm(*home.records.iterdir())
    back = KeptGroup(home, resumed=True)
    assert len(back.room.members) == 2 and back.room.hosted is None
    assert "The table is back, but not its game" in back.warnings[0]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "newer cardslap"),
        ({"game": "golf"}, "golf"),
        ({"door": {"listen": None, "port": 70_000}}, "door.port"),
        ({"members": [{"players": [{"name": ""}], "rejoin_code": "a", "settings": {}}]}, "name"),
        ({"members": [{"players": [], "rejoin_code": "\x1b[2J", "settings": {}}]}, "rejoin_code"),
        ({"members": [{"players": [], "rejoin_code": "a", "settings": {"keyboard": "x"}}]}, "keyboard"),
        ({"unfinished": {"record": "../config.jsonl", "owners": []}}, "unfinished.record"),
    ],
)
def test_a_damaged_file_is_named_with_the_cause(home, change, words):
    with_guests(home, "Ann").close()
    table_file(home).write_text(json.dumps(json.loads(table_file(home).read_text()) | change))
    with pytest.raises(UserError, match=rf"hosted-table\.json: .*{words}"):
        KeptGroup(home, resumed=True)


def test_the_sample_of_version_1(home):
    shutil.copytree(SAMPLE, home.data)
    back = KeptGroup(home, resumed=True)
    room = back.room
    assert load_table(home).door == DOOR and not back.warnings
    assert [(member.name, member.rejoin_code) for member in room.members] == [
        ("Ann", ""),
        ("Bo, Zoë", "tiger-maple-igloo-swan-62"),
    ]
    assert back.settings[room.members[1]] == Settings(theme="paper", keyboard="azerty")
    assert room.plan.changes == {"dwell-ms": 700} and room.group.wins.total() == 1
    assert room.party.opened == 2 and back.match.engine.table.played > 0
    assert room.hosted.owners == (room.members[0], room.members[1], room.members[1], None)
    back.finish()
    assert room.party.next_game.id == "slapjack"
