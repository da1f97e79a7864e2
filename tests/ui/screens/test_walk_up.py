"""People who come to the table and leave it, at one keyboard and in a hosted room."""

import json
from itertools import combinations
from pathlib import Path

import pytest

from cardslap.gallery.deals import setup_for
from cardslap.games import all_games, find_game
from cardslap.play.evening.party import Party
from cardslap.play.match.match import Phase
from cardslap.play.match.seats import HUMAN_NAMES, Player
from cardslap.records.reader import parse_record
from cardslap.records.replay import Replay
from cardslap.store.last_table import load_plan
from cardslap.ui.inks import seat_ink
from cardslap.ui.keyboards import KEYBOARDS
from cardslap.ui.keymap import KeyMap
from cardslap.ui.screens.history.replay import ReplayScreen
from cardslap.ui.screens.learn.lesson import LessonScreen
from cardslap.ui.screens.party.flow import play_party
from cardslap.ui.screens.play.comings import IDLE_MS
from cardslap.ui.screens.resume import resume_latest
from cardslap.ui.screens.setup.screen import SetupScreen
from tests.support.desk import Desk
from tests.support.room import Group

TO_THE_RESULTS = (2300, 2900)


def set_up(home, *keys):
    return Desk(home=home, motion=False).open(SetupScreen).press(*keys)


def at_the_table(desk):
    """Gives each person's keys and the colour that their seat is drawn in."""
    table = desk.press().stage.table
    return {
        player.name: ("".join(table.keymap.keys[seat]), desk.app.look.colors[seat_ink(seat)])
        for seat, player in enumerate(table.match.players)
        if seat in table.link.seats
    }


def names(desk):
    return [player.name for player in desk.press().stage.table.match.players]


def finish(desk):
    desk.press(lambda stage: stage.table.match.start(), lambda stage: stage.table.match.play_to_end())
    return desk.press(*TO_THE_RESULTS)


def paused(game="ratslap", bots=(), **setup):
    return Desk(motion=False).sit(setup_for(game, **setup), bots).press(100, "escape", 300)


def test_four_strangers_get_seats_with_two_keys_each_and_sit_as_their_keys_lie(home):
    desk = set_up(home, *"kl", *"zx", *"we", *"nm", "enter")
    keys = {name: keys for name, (keys, _) in at_the_table(desk).items()}
    assert keys == {"Ann": "kl", "Bo": "zx", "Cy": "we", "Dee": "nm"}
    assert names(desk) == ["Cy", "Ann", "Dee", "Bo"]
    assert desk.press(*"kzwn", 2200).stage.table.match.phase is Phase.PLAYING


def test_whoever_has_used_the_first_seat_keeps_it(home):
    assert "Q  is Ann's" in set_up(home, "q").text
    assert at_the_table(set_up(home, "q", *"jk", "enter")).keys() == {"Ann", "Bo"}


def test_a_taken_key_seats_nobody_and_half_a_pair_is_forgotten(home):
    desk = set_up(home, "4", *"jq", 5001, "k", 5001)
    assert len(desk.screen.plan.players) == 4


def test_nobodys_keys_or_colour_change_as_others_come_and_go(home):
    desk = set_up(home, "4", "enter")
    four = at_the_table(desk)
    assert [player.colour for player in desk.stage.table.match.players] == [0, 1, 2, 3]
    finish(desk).press(*"78").click("Rematch")
    five = at_the_table(desk)
    assert five == four | {"Eve": ("78", five["Eve"][1])}
    assert len({colour for _, colour in five.values()}) == 5
    assert names(desk) == ["Ann", "Eve", "Bo", "Cy", "Dee"]
    finish(desk).click("Players").click("Leave ").press("escape").click("Rematch")
    assert at_the_table(desk) == {name: own for name, own in five.items() if name != "Ann"}
    finish(desk).click("Leave the table").press("6", "enter")
    assert at_the_table(desk).items() >= {name: own for name, own in five.items() if name != "Ann"}.items()


def test_scores_survive_leaving_and_coming_back(home):
    desk = Desk(home=home, motion=False).sit(setup_for("ratslap", "9S/9H"))
    desk.press("q", 600, "o", 300, "w", 1100, *TO_THE_RESULTS).click("Players").click("Leave ").press(
        "escape"
    )
    assert "Ann Q W" in desk.text
    desk.press(*"nm", *"qw").click("Rematch")
    assert dict(zip(names(desk), desk.series.wins, strict=True)) == {"Ann": 1, "Bo": 0, "Cy": 0}
    assert {each.name: each.colour for each in desk.series.match.players} == {"Ann": 0, "Bo": 1, "Cy": 2}


def test_a_regular_is_offered_and_known_by_their_keys(home):
    set_up(home, *"jk", "tab").click("Ann").press(*"Zoe", "enter", "ctrl+d").close()
    home.last_table.unlink()
    desk = set_up(home)
    assert "Zoe J K" in desk.text
    assert at_the_table(desk.press("q", *"kj", "enter"))["Zoe"][0] == "jk"


@pytest.mark.parametrize("layout", KEYBOARDS)
def test_default_keys_give_nobody_two_that_look_alike(layout):
    for spec in all_games():
        for seats in range(spec.min_players, min(8, spec.max_players) + 1):
            players = list(map(Player, HUMAN_NAMES[:seats]))
            keymap = KeyMap(players, range(seats), spec, spec.resolve(), KEYBOARDS[layout])
            pairs = {frozenset(pair) for keys in keymap.keys.values() for pair in combinations(keys, 2)}
            assert pairs.isdisjoint(map(frozenset, ("o0", "i1", "l1", "s5", "z2", "b8")))


def test_default_keys_follow_a_change_of_layout(home):
    desk = set_up(home, "2")
    desk.session.change_setting("keyboard", "azerty")
    assert at_the_table(desk.press("tab", "ctrl+d"))["Ann"][0] == "az"


def test_a_newcomer_slaps_in_from_the_pause_and_wins_a_pile():
    desk = paused(hands="9S 2C 4C/9H 3C 5C")
    before = at_the_table(desk)
    desk.press(*"vb", "enter").click("Go on").press(2200, "q", 600, "o", 300, "b", 1100)
    assert at_the_table(desk).items() >= before.items()
    assert (names(desk), desk.match.engine.table.owned(2)) == (["Ann", "Bo", "Cy"], 2)


def test_in_another_game_a_newcomer_takes_over_a_bot_or_waits(home):
    desk = paused("war", ["easy"], seats=3).press(*"vb")
    assert "Slap in" not in desk.text
    desk.click("Take over Cy").press(*"jk").click("Be dealt in next game")
    assert (names(desk), desk.match.loop.bots) == (["Ann", "Bo", "Dee"], [])
    assert sorted(names(finish(desk.click("Go on")).click("Rematch"))) == ["Ann", "Bo", "Cy", "Dee"]


def test_a_fifth_person_at_a_game_for_four_plays_in_turn():
    desk = finish(Desk(motion=False).sit(setup_for("snap", seats=4, minutes=1))).press(*"78")
    first = set(names(desk.click("Rematch")))
    second = set(names(finish(desk).click("Rematch")))
    assert (len(first), len(second), len(first | second)) == (4, 4, 5)


def test_a_seat_that_keeps_the_table_waiting_is_offered_to_a_bot_and_taken_back_by_its_key():
    desk = Desk(motion=False).sit(setup_for("ratslap", "2S 5S 8S/4H 7H 10H")).press("q", IDLE_MS - 1)
    assert "Waiting for Bo" not in desk.text
    assert "Waiting for Bo" in desk.wait(2).text
    desk.press("escape", 300, "enter", 2200, 1500)
    assert (desk.match.engine.table.played, "away" in desk.text) == (2, True)
    assert "Bo is back" in desk.press("p").text and "burns" not in desk.text
    desk.press("q", 3000)
    assert (desk.match.away, desk.match.engine.table.played) == (set(), 3)


def test_whoever_leaves_is_played_out_by_a_bot_and_not_dealt_in_again(home):
    desk = Desk(home=home, motion=False).sit(setup_for("ratslap", seats=3, minutes=1)).press("escape", 300)
    desk.click("Step away").click("Leave ").press("escape", "escape", 2200, "q")
    assert desk.match.away == {0}
    assert names(finish(desk).click("Rematch")) == ["Cy", "Bo"]
    assert [player.name for player in load_plan(home).players] == ["Bo", "Cy"]


def test_the_leader_lets_a_watcher_slap_in():
    room = Group(hands="9S 2C 4C/9H 3C 5C", at_once=True)
    ann, bo = room.join("Ann", host=True), room.join("Bo")
    room.room.deal()
    cy = room.wait(100).join("Cy")
    assert "Esc lets Cy in" in ann.text and "Let Cy" not in bo.press("escape").text
    bo.press("escape", 2200)
    ann.press("escape").click("Let Cy slap in").click("Go on").press(2200, "q", 600)
    bo.press("q", 300)
    cy.press("w", 1100)
    assert (room.match.engine.table.owned(2), "WATCHING" in cy.text) == (2, False)


def test_a_second_person_walks_up_to_a_guests_keyboard():
    room = Group()
    _, bo = room.join("Ann", host=True), room.join("Bo")
    bo.press(*"jk")
    room.room.deal()
    assert {name: keys for name, (keys, _) in at_the_table(bo).items()} == {"Bo": "qw", "Cy": "jk"}


def test_a_guest_keeps_their_colour_when_an_earlier_one_leaves():
    room = Group()
    _, bo, cy = room.join("Ann", host=True), room.join("Bo"), room.join("Cy")
    third = cy.press().app.look.colors[seat_ink(2)]
    room.room.leave(bo.member)
    room.room.deal()
    assert at_the_table(cy)["Cy"][1] == third


def test_the_first_format_of_the_regulars_opens(home):
    home.replace(home.regulars, (Path(__file__).parents[2] / "samples/regulars-v1.json").read_text("utf-8"))
    assert "Zoë J K" in set_up(home).text


def test_a_party_takes_people_in_and_lets_them_go_between_its_games(home):
    desk = Desk(home=home, motion=False)
    people = [Player("Ann", keys=("q", "w")), Player("Bo", keys=("o", "p")), Player("Cy", keys=("n", "m"))]
    party = Party([find_game("slapjack")] * 3, people, 1, desk.clock)
    party.next_match()
    desk.press(lambda stage: play_party(stage.app, party, at_once=True))
    three = at_the_table(desk)
    finish(desk).press(*"zx").click("Players").click("Leave ").press("escape")
    scores = dict(zip(("Ann", "Bo", "Cy"), party.totals(), strict=True))
    now = at_the_table(desk.click("Next game"))
    assert now == {"Bo": three["Bo"], "Cy": three["Cy"], "Dee": ("zx", now["Dee"][1])}
    assert party.totals() == [*scores.values(), 0]
    # Somebody slaps in to the second game, and is on its scoreboard.
    desk.press("escape", 300, *"gh", "enter")
    scoreboard = finish(desk).text
    assert all(name in scoreboard for name in ("Ann", "Bo", "Cy", "Dee", "Eve"))
    assert len(party.totals()) == 5


def test_a_newcomer_joins_the_lesson_and_has_a_seat_afterwards(home):
    desk = Desk(home=home, motion=False).open(LessonScreen).press("escape", 300, *"nm")
    assert [keys for keys, _ in at_the_table(desk).values()] == ["qw", "nm"]
    assert [(each.name, each.keys) for each in load_plan(home).players] == [
        ("Ann", ("q", "w")),
        ("Bo", ("n", "m")),
    ]


def test_a_replay_shows_people_in_their_own_colours():
    header = {"game": "ratslap", "players": ["Ann", "Bo"], "seats": [{"colour": 4}, {"colour": "red"}]}
    desk = Desk()
    usual = [desk.app.look.colors[seat_ink(seat)] for seat in (4, 1)]
    desk.open(lambda: ReplayScreen(Replay(parse_record(json.dumps({"cardslap": 1, **header}), "a record"))))
    assert [desk.app.look.colors[seat_ink(seat)] for seat in (0, 1)] == usual


def test_a_bot_keeps_its_colour_when_somebody_slaps_in():
    desk = paused(bots=["easy"], seats=3)
    before = desk.app.look.colors[seat_ink(2)]
    assert len(names(desk.press(*"zx", "enter"))) == 4
    assert desk.app.look.colors[seat_ink(2)] == before


def test_a_resumed_game_does_not_wait_for_somebody_who_left(home):
    desk = set_up(home, "3", "enter", *"qon", 2200, "escape", 300)
    desk.press(lambda stage: stage.table.match.count_down(), 2200, *"qon", 700, "escape", 300)
    desk.click("Step away").click("Leave ").press(lambda stage: stage.table.match.close()).close()
    desk = Desk(home=home, motion=False).press(lambda stage: resume_latest(stage.app), *"on", 2200)
    match = desk.stage.table.match
    assert (match.phase, match.away) == (Phase.PLAYING, {0})
    assert "Q play" not in desk.words


def test_the_results_say_who_came_and_went_and_no_stranger_gets_an_old_name(home):
    desk = finish(set_up(home, "3", "enter")).click("Players").press(*"Zoe", "enter")
    desk.press("escape", *"zx")
    assert "Ann is Zoe, Dee joins" in desk.text
    assert "Dee joins, Ann left" in desk.click("Players").click("Leave ").press("escape").text


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_table_plays_on_with_a_bot_in_a_persons_seat(spec):
    desk = paused(spec.id).click("Step away").click("Let a bot play").press("escape", "escape", 4000)
    assert desk.match.away == {0} and 0 not in desk.screen.scene().own_views
    assert "Bo" in desk.text


def test_a_guest_who_has_left_their_seat_only_watches():
    room = Group(at_once=True)
    room.join("Ann", host=True)
    bo = room.join("Bo")
    room.room.deal()
    bo.press(100, "escape", 300).click("Step away").click("Leave ").press("escape", 1000, "escape", 3000)
    assert bo.press("escape").member.players == [] and room.match.phase is Phase.PLAYING
