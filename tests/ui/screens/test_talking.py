"""Reactions, chat, the game's length and the host's name, on the screens of a hosted table."""

import re

import pytest

from cardslap.gallery.group import INVITATION, join
from cardslap.games import GAME_IDS, find_game
from cardslap.play.match.match import Phase
from cardslap.play.room.talk import EVERY_S, LONGEST_LINE, REACTION_MS
from cardslap.ui.input import Key, Paste
from cardslap.ui.scene import FRAME_MS
from cardslap.ui.screens.hosted.lobby import enter_lobby
from tests.support.desk import Desk
from tests.support.room import Group

HANDS = "2S 4D 6C 8H/3H 5C 7D 9S"
CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")


def playing(**room):
    group = Group(at_once=True, hands=HANDS, **room)
    ann, bo = group.join("Ann", host=True), group.join("Bo")
    ann.press("enter", 1000)
    assert group.match.phase is Phase.PLAYING
    return group, ann, bo


def say(desk, line):
    return desk.press(*("space" if letter == " " else letter for letter in line), "enter")


def test_a_reaction_shows_at_its_seat_on_every_screen_and_leaves_no_trace():
    group, ann, bo = playing()
    ann.press("q", 1000)
    before, steps, revision = ann.text, group.match.loop.steps, group.match.engine.view(None).revision
    row = next(number for number, line in enumerate(before.splitlines()) if "▶ Bo" in line)
    bo.press("f5", FRAME_MS)
    for desk in (ann, bo):
        assert desk.text.splitlines()[row].index("Bo: Nice!") > 60
    group.wait(REACTION_MS)
    assert ann.text == before
    assert (group.match.loop.steps, group.match.engine.view(None).revision) == (steps, revision)


def test_a_reaction_never_comes_in_the_frame_of_a_card():
    group, ann, bo = playing()

    def both(stage):
        group.room.talk.react(bo.member, "Haha!")
        stage.app.receive([Key("q", "q", group.clock.now())])

    ann.press(both)
    assert "2♠" in bo.text
    assert "Haha!" not in bo.text
    assert "Bo: Haha!" in bo.wait(FRAME_MS).text


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_full_table_shows_a_reaction_and_hides_no_card(game):
    group = Group(game, at_once=True)
    ann = group.join("Ann", host=True, size=(80, 22))
    others = [join(group.room, f"P{seat}") for seat in range(1, find_game(game).max_players)]
    ann.press(lambda stage: (group.room.deal(), group.match.start()), 100)
    shown = ann.text
    ann.press("f6")
    assert "Ann: Oops!" in ann.text
    ann.press(lambda stage: [group.room.talk.react(other, "Argh!") for other in others])
    # Animal Snap begins with no seats on view, so its reactions take turns in the top row.
    assert ann.text.count("Argh!") == (1 if game == "animal-snap" else len(others))
    assert CARD.findall(ann.text) == CARD.findall(shown)


def test_the_keys_are_named_before_the_deal_and_in_play_and_can_be_clicked():
    group = Group(hands=HANDS, minutes=5)
    ann, bo = group.join("Ann", host=True), group.join("Bo", ascii=True)
    ann.press("enter")
    assert "F5 Nice F6 Oops F7 Argh F8 Haha" in bo.words
    ann.click("F7 Argh")
    assert "Ann: Argh!" in bo.text
    ann.press("enter", 5000)
    assert group.match.phase is Phase.PLAYING
    assert "F5-8 react" in bo.words


def test_a_watcher_reacts_in_the_top_row_and_a_pause_stops_no_reaction():
    group, ann, bo = playing()
    group.join("Cy").press("f8", FRAME_MS)
    assert "Cy: Haha!" in ann.text.splitlines()[0]
    ann.press("escape", "f5")
    assert [each.text for each in group.room.talk.reactions_for(bo.member)] == ["Haha!", "Nice!"]


def test_muting_is_for_one_screen_and_lasts_into_the_lobby():
    group, ann, bo = playing()
    bo.press("f9")
    ann.press("f5", FRAME_MS)
    assert "Nice!" in ann.text
    assert "Nice!" not in bo.text
    ann.press(lambda stage: group.room.end_game(), "f2")
    say(ann, "hi Bo")
    assert "hi Bo" not in bo.text
    assert "F9 unmute" in bo.text
    assert "Ann: hi Bo" in bo.press("f9").text


def test_letters_are_chat_only_in_its_field_and_never_markup():
    group = Group()
    ann, bo = group.join("Ann", host=True), group.join("Bo")
    bo.press("x", "f2")
    say(bo, "[b]hi[/b] {0}")
    assert "Bo: [b]hi[/b] {0}" in ann.text
    assert not bo.member.ready
    bo.press("escape", "enter")
    assert bo.member.ready


def test_the_longest_line_shows_whole_in_the_smallest_window():
    group = Group()
    ann, bo = group.join("Ann", host=True, size=(80, 22)), group.join("Maximiliana Wolf")
    bo.press("f2", lambda stage: stage.app.receive([Paste("\x1b" + "ab" * 100)]), "enter")
    assert f": {'ab' * (LONGEST_LINE // 2)} " in ann.text


def test_a_line_that_comes_too_soon_waits_in_its_field():
    group = Group()
    ann, bo = group.join("Ann", host=True), group.join("Bo")
    bo.press("f5", "f6", "f7", "f2")
    assert "Not so fast" in say(bo, "more").words
    assert "more" not in ann.text
    bo.press(1000 * EVERY_S + 1, "enter")
    assert "Bo: more" in ann.text


def test_chat_in_the_results_chooses_nothing_and_goes_on_in_the_lobby():
    group, ann, bo = playing(minutes=1)
    finished = group.match
    ann.press(lambda stage: finished.play_to_end(), 6000, "f2")
    say(ann, "gg wp")
    assert "Results" in bo.text
    assert "Ann: gg wp" in bo.text
    assert group.match is finished
    assert "Ann: gg wp" in bo.choose("Back to the lobby").press("enter").text
    ann.press("escape", "enter")
    assert group.match is not finished


def test_the_leader_has_the_short_game_one_key_away_and_keeps_their_rules():
    group = Group()
    ann, bo = group.join("Ann", host=True), group.join("Bo")
    assert "no time limit · F4 5 min" in ann.text
    assert "no time limit ─" in bo.press("f4").text
    ann.press("f4")
    assert "about 5 min" in bo.text
    group.room.plan.set_rule("jokers", True)
    ann.press("f4")
    assert (group.room.plan.preset, group.room.plan.changes) == ("classic", {"jokers": True})


@pytest.mark.parametrize(("keys", "name"), [((*"Zoe", "enter", "enter"), "Zoe"), (("enter",), "Ann")])
def test_a_host_with_no_name_is_asked_beside_the_join_line(keys, name):
    group = Group()
    member, host = join(group.room, "Ann", host=True), Desk(clock=group.clock)
    host.press(lambda stage: enter_lobby(stage.app, group.room, member, INVITATION, unnamed=True))
    assert "What is your name?" in host.words
    assert INVITATION.line() in host.text
    host.press(*keys)
    assert group.match.setup.players[0] == name
