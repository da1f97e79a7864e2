import pytest

from cardslap.engine.errors import UserError
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import setup_for
from cardslap.games import all_games, find_game
from cardslap.play.evening.party import Party
from cardslap.play.evening.series import Series
from cardslap.play.match.handicaps import Handicap
from cardslap.play.match.seats import Player
from cardslap.records.playback import final_board, retrace, standing
from cardslap.records.reader import read_record
from cardslap.store.archive import Archive
from cardslap.store.resume import last_unfinished, resume
from cardslap.store.saved_files import latest_record, saved_files
from cardslap.ui.screens.play.tallies import tallies_of
from cardslap.ui.screens.resume import resume_latest
from tests.support.desk import Desk
from tests.support.saved import duel, save_script
from tests.support.terminal import Terminal, run_cli

BOTS = [Player("Chip", "hard"), Player("Dot", "easy")]


def resumed(home):
    return resume(home, last_unfinished(home), ManualClock())


def finish(match):
    match.start()
    match.play_to_end()
    return match.engine.table


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_game_goes_on_in_the_same_record(home, spec):
    setup, clock = setup_for(spec.id, seed=2), ManualClock()
    left = Series(
        setup, [Player(name, "medium") for name in setup.players], clock, Archive(home).record
    ).match
    left.start()
    clock.advance(5_000)
    left.close()
    clock = ManualClock()
    match = resume(home, last_unfinished(home), clock).match
    assert match.engine.table.zones == left.engine.table.zones
    match.start()
    clock.advance(20_000)
    match.close()
    record = read_record(latest_record(home))
    assert len(saved_files(home)) == 1
    assert record.lines[-1].ms > 5_000
    assert standing("", final_board(record)) == standing("", retrace(record).table)
    assert final_board(record).zones == match.engine.table.zones


def test_players_keys_bots_handicaps_and_the_score_come_back(home):
    players = [Player("Ann", None, ("z", "x"), Handicap(75)), Player("Chip", "hard")]
    series = Series(setup_for("ratslap", preset="quick"), players, ManualClock(), Archive(home).record)
    finish(series.match)
    series.rematch().start()
    series.match.close()
    again = resumed(home)
    assert [p.as_json() | {"name": ""} for p in again.match.players] == [
        p.as_json() | {"name": ""} for p in players
    ]
    assert (again.games, again.wins) == (2, series.wins)
    assert sum(series.wins) > 0
    finish(again.match)
    again.rematch().start()
    assert len(saved_files(home)) == 3
    assert read_record(latest_record(home)).notes["score"] == {"game": 3, "wins": again.wins}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data + b'{"ms": 2400, "seat": 0, "do": "sl',
        bytes.rstrip,
        lambda data: data.decode().replace("\n", "\r\n").encode("utf-16"),
    ],
    ids=["torn", "no-last-newline", "resaved"],
)
def test_it_goes_on_from_the_last_whole_line(home, spoil):
    path = save_script(home, duel("Ann", "Bo", finished=False))
    clean = path.read_bytes()
    path.write_bytes(spoil(clean))
    match = resumed(home).match
    with pytest.raises(UserError, match="still open in another cardslap"):
        resumed(home)
    assert finish(match).result.winners == (0,)
    assert path.read_bytes().startswith(clean)
    assert final_board(read_record(path)).result.winners == (0,)


def test_the_newest_game_that_can_go_on_is_the_one(home):
    with pytest.raises(UserError, match="there is no unfinished game"):
        last_unfinished(home)
    save_script(home, duel("Old", "Bo", finished=False))
    wanted = save_script(home, duel("Ann", "Bo", finished=False))
    save_script(home, duel("Done", "Bo"))
    hosted = save_script(home, duel("Far", "Bo", finished=False), hosted=True)
    running = Desk(home=home).sit(setup_for("ratslap"), on_match=Archive(home).record)
    in_play = latest_record(home)
    (home.records / "script.jsonl").write_text(duel("Ann", "Bo", finished=False))
    (home.records / "broken.jsonl").write_text("?")
    assert last_unfinished(home) == wanted
    for path, words in (
        (hosted, "SSH table"),
        (in_play, "still open"),
        (home.records / "script.jsonl", "script"),
    ):
        with pytest.raises(UserError, match=words):
            resume(home, path, ManualClock())
    running.match.close()
    assert last_unfinished(home) == in_play


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"pair": true', '"pair": false', "line 5: today's rules play this differently"),
        ('"wins": [0, 0]', '"wins": 3', "the score in this record's header is damaged"),
        ('"level": null', '"level": "odd"', "seats: unknown bot level 'odd'"),
    ],
)
def test_a_record_that_cannot_go_on_says_why_and_is_left_as_it_is(home, old, new, words):
    path = save_script(home, duel("Ann", "Bo", finished=False))
    text = path.read_text().replace(old, new)
    path.write_text(text)
    for _ in range(2):
        with pytest.raises(UserError, match=words):
            resumed(home)
    assert path.read_text() == text


def test_a_party_goes_on_between_games_and_within_one_until_it_is_over(home):
    party = Party([find_game("ratslap")] * 3, BOTS, 9, ManualClock(), Archive(home).record)
    finish(party.next_match())
    with pytest.raises(UserError, match="still open"):
        last_unfinished(home)
    party.match.close()

    between = resumed(home)
    assert (between.opened, between.totals()) == (1, party.totals())
    between.next_match()
    with pytest.raises(UserError, match="still open"):
        last_unfinished(home)
    between.match.close()

    within = resumed(home)
    assert (within.opened, within.totals(), within.match.engine.table.result) == (2, party.totals(), None)
    finish(within.match)
    finish(within.next_match())
    assert len(saved_files(home)) == 3
    with pytest.raises(UserError, match="there is no unfinished game"):
        last_unfinished(home)


def resumed_desk(home):
    return Desk(home=home, motion=False).press(lambda stage: resume_latest(stage.app))


def test_the_latest_game_is_played_to_its_results(home):
    save_script(home, duel("Zed", "Bo", finished=False))
    assert "Zed wins!" in resumed_desk(home).press("enter", 9000).text


def test_the_chart_of_a_resumed_game_starts_at_the_deal(home):
    clock = ManualClock()
    left = Series(setup_for("ratslap"), BOTS, clock, Archive(home).record).match
    watched = tallies_of(left)
    left.start()
    clock.advance(60_000)
    left.close()
    samples = tallies_of(resumed_desk(home).match).samples
    assert samples[0] == (0, (26, 26)) and len(samples) > 3 and samples == watched.samples


def test_a_party_that_was_left_between_games_opens_at_its_scoreboard(home):
    party = Party([find_game("ratslap")] * 2, BOTS, 9, ManualClock(), Archive(home).record)
    finish(party.next_match())
    party.match.close()
    assert "Next game" in resumed_desk(home).text


def test_after_kill_9_in_a_real_terminal(home):
    table = ("--players", "Ann,Bo", "--keys", "zx,nm", "--hands", "9S 4D/9H 2C", "--start")
    with Terminal("play", *table) as first:
        first.expect("press Z").send("z").expect("press N")
        assert "still open in another cardslap" in run_cli("resume").stderr
    with Terminal("resume", "--start") as second:
        second.expect("press N").send("n").expect("2 cards in the pile")
    assert len(saved_files(home)) == 1
    assert final_board(read_record(latest_record(home))).played == 2
