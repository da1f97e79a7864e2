"""A group at several screens, with no network between them."""

import re

import pytest

from cardslap.games import GAME_IDS, find_game
from cardslap.play.match.match import Phase
from cardslap.play.match.seats import Player
from cardslap.play.room.hosted_match import DOZE_MS, LONGEST_PAUSE_MS, PAUSES_A_GAME
from cardslap.play.room.room import IDLE_LEADER_MS
from tests.support.room import Group

LONG = "2S 4D 6C 8H 2C 4S/3H 5C 7D 9S 3D 5S"


def host_and_guest(game="ratslap", **room):
    group = Group(game, **room)
    return group, group.join("Ann", host=True), group.join("Bo", lag_ms=40)


def playing():
    group, ann, bo = host_and_guest(hands=LONG, at_once=True)
    ann.press("enter")
    return group.wait(100), ann, bo


def finish(group):
    group.match.start()
    group.match.play_to_end()
    return group.wait(7000)


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_can_be_hosted(game):
    group, ann, bo = host_and_guest()
    watcher = group.join("")
    group.room.choose_game(find_game(game))
    ann.press("enter", "enter", "enter")
    assert group.wait(2200).match.phase is Phase.PLAYING
    assert "WATCHING" in watcher.text and "Esc pause" in bo.text
    assert (ann.screen.link.seats, bo.screen.link.seats) == ((0,), (1,))


def test_people_share_a_guests_keyboard():
    group, ann, bo = host_and_guest()
    bo.choose("People here").press("right")
    assert re.search(r"Bo +Q play  W slap", bo.text) and re.search(r"Cy +O play  P slap", bo.text)
    ann.press("enter")
    bo.press("p")
    assert group.match.ready == {2}


def test_only_the_leader_starts_without_waiting():
    group, ann, bo = host_and_guest()
    ann.press("enter")
    bo.press("enter")
    assert group.match.phase is Phase.READY and "without waiting" not in bo.text
    ann.press("enter")
    assert group.match.phase is Phase.COUNTDOWN


def test_a_latecomer_gets_a_seat_in_the_next_game_and_the_score_goes_on():
    group, ann, _ = host_and_guest(minutes=1)
    group.room.stack = lambda setup: setup
    ann.press("enter")
    cy = group.join("Cy")
    winners = finish(group).match.engine.table.result.winners
    assert "Ready for another" in cy.text
    ann.press("enter")
    assert cy.screen.link.seats == (2,) and group.match.phase is Phase.READY
    assert group.room.wins(group.match) == [int(seat in winners) for seat in range(3)]


def test_where_seats_are_too_few_people_take_turns():
    group, _, _ = host_and_guest("pisha-pasha")
    group.join("Cy")
    tables = []
    for _ in range(3):
        group.room.deal()
        tables.append(group.match.setup.players)
    assert tables == [("Ann", "Bo"), ("Ann", "Cy"), ("Ann", "Bo")]


def test_bots_make_up_the_number_and_give_way_to_people():
    group = Group()
    ann = group.join("Ann", host=True)
    assert [player.level for _, player in group.room.seating()] == [None, "medium"]
    group.join("Bo")
    assert [player.level for _, player in group.room.seating()] == [None, None]
    ann.choose("Bots").press("right").choose("Level").press("right")
    assert group.room.seating()[2] == (None, Player("Chip", "hard"))


def test_a_guests_pauses_are_short_and_few():
    group, ann, bo = playing()
    for _ in range(PAUSES_A_GAME):
        bo.press("escape")
        assert "Bo paused" in ann.text
        group.wait(LONGEST_PAUSE_MS + 2200)
        assert group.match.phase is Phase.PLAYING
    bo.press("escape")
    assert group.match.phase is Phase.PLAYING and "goes on meanwhile" in bo.text


def test_the_hosts_pause_lasts_and_its_end_calls_everybody_back():
    group, ann, bo = playing()
    ann.press("escape")
    bo.choose("Rules").press("enter")
    assert group.wait(10 * DOZE_MS).match.phase is Phase.PAUSED
    ann.press("escape")
    assert "Hands on your keys" in bo.text


def test_a_watcher_can_neither_pause_nor_go_on_nor_hurry():
    group, ann, _ = host_and_guest("war", at_once=True)
    ann.press("enter")
    cy = group.join("Cy")
    cy.press("tab", "f1", "escape", "escape", "escape")
    assert group.match.phase is Phase.PLAYING
    ann.press("escape")
    cy.press("escape", "escape")
    assert group.match.phase is Phase.PAUSED and "Go on" not in cy.text


def test_whoever_keeps_the_table_waiting_gets_a_stand_in_until_they_press_a_key():
    group, ann, bo = playing()
    ann.press("q")
    group.wait(DOZE_MS - 1000)
    assert group.match.engine.table.played == 1
    group.wait(3000)
    assert group.match.engine.table.played == 2 and "A bot has your seat" in bo.text
    bo.press("x")
    assert not group.match.loop.bots


def test_a_guest_who_drops_in_the_ready_check_is_not_waited_for():
    group, ann, bo = host_and_guest()
    ann.press("enter", "q")
    group.drop(bo)
    assert group.match.phase is Phase.COUNTDOWN


def test_the_leader_ends_a_game_and_picks_another():
    _, ann, bo = playing()
    ann.press("escape").choose("End this game").press("enter")
    assert "Lobby" in bo.text
    ann.choose("Game").press("enter").choose("Slapjack").press("enter")
    assert "Lobby   Slapjack" in bo.text


def test_a_leader_who_returns_takes_the_lead_back():
    group = Group()
    ann, bo = group.join("Ann"), group.join("Bo")
    group.drop(ann)
    bo.choose("Rules").press("enter")
    group.room.come_back(ann.member)
    assert "Ann will deal" in bo.text


def test_a_guest_may_take_the_lead_from_an_idle_guest_but_not_from_the_host():
    hosted, _, guest = host_and_guest()
    hosted.clock.advance(IDLE_LEADER_MS)
    hosted.room.changed()
    assert "Take the lead" not in guest.text
    group = Group()
    ann, bo = group.join("Ann"), group.join("Bo")
    assert "Take the lead" not in bo.text
    group.clock.advance(IDLE_LEADER_MS)
    group.room.changed()
    bo.choose("Take the lead").press("enter")
    assert bo.screen.focused.caption == "Deal" and "Bo will deal" in ann.text


def test_a_party_takes_everybody_from_game_to_game_and_to_the_podium():
    group, ann, bo = host_and_guest()
    ann.choose("Party").press("enter").choose("Count").press("left", "left", "left")
    ann.choose("Start the party").press("enter")
    assert "game 1 of 2" in bo.text
    finish(group)
    assert "Scoreboard" in bo.text
    group.drop(bo)
    ann.press("enter")
    group.room.come_back(bo.member)
    back = group.open_desk(bo.member)
    assert back.screen.link.seats == (1,)
    finish(group)
    assert "The podium" in ann.text and "The podium" in back.text


def test_a_stand_in_does_not_wind_the_clock_back():
    group, _, _ = playing()
    group.desks[0].press("q")
    group.wait(DOZE_MS + 3000)
    assert group.match.engine.table.played == 2 and group.match.drawing_ms > DOZE_MS


def test_only_the_host_ends_the_hosts_pause():
    group, ann, bo = playing()
    ann.press("escape")
    assert "Go on" not in bo.text
    assert not bo.press("escape").has_quit and group.match.phase is Phase.PAUSED
    ann.press("escape")
    assert group.match.phase is Phase.COUNTDOWN


def test_a_name_that_is_still_being_typed_is_kept_at_the_deal():
    group = Group()
    ann = group.join("Ann", host=True)
    group.join("Bo", newcomer=True).press(*"Rob")
    group.room.changed()
    assert "naming" in ann.text
    ann.press("enter")
    assert group.match.setup.players == ("Ann", "Rob")


def test_the_results_show_who_wants_another():
    group, ann, bo = playing()
    finish(group).wait(1000)
    bo.press("enter")
    assert "Ready for another: Bo" in ann.text


def test_between_a_partys_games_the_lobby_names_the_next_and_seats_a_newcomer():
    group, _, _ = host_and_guest()
    group.room.start_party(lambda players, seed: [find_game("war"), find_game("snap")])
    finish(group)
    late = group.join("Cy").text
    assert "game 2 of 2: Snap" in late and re.search("Cy +not ready", late)
    group.room.go_on_with_party()
    assert group.match.setup.players == ("Ann", "Bo", "Cy")


def test_a_wide_name_is_whole_where_there_is_room_and_never_touches_its_status():
    group, ann, _ = host_and_guest()
    group.join("李雷 Wolfeschlegel")
    group.join("山田太郎と花子さんと田中")
    assert "李雷 Wolfeschlegel not ready" in ann.text and re.search("山田.*… +not ready", ann.text)
    assert "山田太郎と花子さんと田中 not ready" in ann.resize(120, 40).text


def test_a_window_that_is_too_small_does_not_hold_up_the_ready_check():
    group = Group()
    ann, bo = group.join("Ann", host=True), group.join("Bo")
    bo.resize(70, 20)
    ann.press("ctrl+d", "w", 3000)
    assert "Bo paused" in ann.words
