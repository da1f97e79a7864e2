"""Games through the real OpenSSH client."""

import os
import re
import signal
import termios

import pytest
from rich.color import ColorSystem

from cardslap.play.match.match import Phase
from cardslap.play.room.hosted_match import DOZE_MS
from cardslap.records.playback import final_board
from cardslap.records.reader import read_record
from cardslap.ssh.limits import Limits
from cardslap.ssh.screen import guest_capabilities
from cardslap.store.archive import Archive
from cardslap.store.saved_files import latest_record
from cardslap.ui.terminal.capabilities import TerminalCapabilities
from cardslap.ui.terminal.modes import LEAVE

PAIR = "9S/9H"
LONG = "2S 4D 6C 8H 2C 4S/3H 5C 7D 9S 3D 5S"
ESCAPE, DOWN = "\x1b", "\x1b[B"


def two_at_a_table(open_host, hands=LONG, **options):
    host = open_host(hands=hands, at_once=True, dwell_ms=0, **options)
    ann, bo = host.join("Ann"), host.join("Bo")
    ann.choose("Deal")
    return host, ann, bo


def moves(host):
    """Collects each input from now on, as its seat and action."""
    made = []
    host.room.hosted.match.loop.observers.append(lambda move, _: move and made.append((move.seat, move.do)))
    return made


def test_a_whole_game_a_rematch_and_its_record(open_host, home):
    host = open_host(hands=PAIR, dwell_ms=0, on_match=Archive(home, hosted=True).record)
    ann, bo = host.join("Ann"), host.join("Zoë")
    assert re.search(r"Zoë +not ready +0 ms", ann.text)
    bo.press("\r")
    assert re.search(r"Zoë +ready", ann.text)
    ann.choose("Deal").press("q")
    assert "Waiting for Zoë." in ann.text
    bo.press("w")
    host.wait(2200)
    ann.press("q")
    bo.press("q")
    host.wait(150)
    bo.press("w")
    ann.press("w")
    assert re.search(r"PAIR! +Zoë slapped first\s+Zoë 270 ms +━+●\s+Ann \+120 ms ━+●", ann.text)
    host.wait(4000)
    assert "Zoë wins!" in ann.text and "Zoë wins!" in bo.text
    assert final_board(read_record(latest_record(home))).result.winners == (1,)
    assert "Rematch" not in bo.text
    host.wait(1000)
    ann.choose("Rematch")
    assert "Hands on your keys" in bo.text


def test_keys_move_only_their_own_seats(open_host):
    host, ann, bo = two_at_a_table(open_host)
    watcher, made = host.join("Cy"), moves(host)
    assert "WATCHING" in watcher.text
    every_key = "abcdefghijklmnopqrstuvwxyz0123456789 "
    watcher.press(every_key, ESCAPE, ESCAPE)
    assert made == [] and host.room.hosted.match.phase is Phase.PLAYING
    bo.press(every_key)
    assert made == [(1, "play"), (1, "slap")]
    ann.press("q")
    assert made[2:] == [(0, "play")]


def test_a_drop_a_stand_in_and_a_rejoin(open_host):
    host = open_host(hands=LONG, at_once=True)
    ann, bo = host.join("Ann"), host.join("Bo")
    code = re.search(r"You rejoin: +ssh -p \d+ (\S+)@127.0.0.1", bo.text)[1]
    bo.choose("Q play").press("j", "k").choose("Themes").press(DOWN, "\r")
    theme = bo.far_end.app.look.theme.name
    assert theme != ann.far_end.app.look.theme.name
    ann.choose("Deal")
    bo.process.kill()
    ann.expect("a bot plays for Bo").press("q")
    host.wait(2000)
    assert host.room.hosted.match.engine.table.played == 2

    impostor = host.join("bo")
    assert "is taken" in impostor.text
    back = host.join(code=code)
    assert back.far_end.app.look.theme.name == theme
    assert re.search(r"J ?play +K ?slap", back.text) and "a bot plays for Bo" not in ann.text
    made = moves(host)
    ann.press("q")
    host.wait(3000)
    back.press("j")
    assert made == [(0, "play"), (1, "play")]
    assert [line for line in host.logged if line.startswith("Bo")] == [
        "Bo joined from 127.0.0.1",
        "Bo dropped",
        "Bo rejoined from 127.0.0.1",
    ]


def test_a_rejoin_takes_over_from_a_connection_that_still_seems_alive(open_host):
    host, ann, bo = two_at_a_table(open_host)
    back = host.join(code=bo.member.rejoin_code.upper())
    assert bo.exit_status() == 0 and b"used in another terminal" in bo.output
    assert back.member is bo.member and "a bot plays for Bo" not in ann.text


def test_a_frozen_terminal_holds_nobody_up_and_gets_its_seat_back(open_host):
    host, ann, bo = two_at_a_table(open_host)
    bo.answering = False
    ann.press("q")
    host.wait(8000)
    assert "a bot plays for Bo" in ann.text and host.room.hosted.match.engine.table.played == 2
    bo.answering = True
    ann.until(lambda: "a bot plays for Bo" not in ann.text)
    bo.expect("2 cards")


def test_a_client_that_stops_answering_is_dropped(open_host):
    host = open_host()
    ann = host.join("Ann")
    host.guests.remove(ann)
    os.kill(ann.process.pid, signal.SIGSTOP)
    os.waitpid(ann.process.pid, os.WUNTRACED)
    host.wait(35_000)
    assert host.logged[-1] == "Ann stopped answering"
    host.until(lambda: not host.server.connections)


def test_holding_a_reply_back_gains_no_more_than_the_slack(open_host):
    host, ann, bo = two_at_a_table(open_host, PAIR)
    ann.press("q")
    bo.answering = False
    bo.send("q")
    ann.expect("2 cards")
    host.wait(300)
    ann.send("w")
    host.wait(100)
    bo.answering = True
    bo.release_replies()
    bo.press("w")
    assert host.room.hosted.match.engine.view(None).facts()["race"]["hands"] == [(0, 300), (1, 375)]


def test_a_crashed_screen_ends_only_its_own_visit(open_host):
    host, ann, bo = two_at_a_table(open_host)
    bo.far_end.app.screen.table.present = lambda scene: 1 / 0
    ann.press("q")
    assert bo.exit_status() == 1
    assert b"your screen failed" in bo.output and b"ZeroDivision" not in bo.output
    ann.expect("a bot plays for Bo")
    assert any("ZeroDivisionError" in line for line in host.logged)


def test_when_the_host_quits_guests_are_told_and_their_terminals_work(open_host):
    host, ann, bo = two_at_a_table(open_host)
    host.call(host.server.close)
    for guest in (ann, bo):
        assert guest.exit_status() == 0
        assert f"{LEAVE}The host has closed the table.".encode() in guest.output
        assert termios.tcgetattr(guest.slave) == guest.modes_before


def test_the_leader_removes_a_guest_and_locks_the_table(host):
    ann, bo = host.join("Ann"), host.join("Bo")
    assert "Guests" not in bo.text
    ann.choose("Guests").choose("Lock the table").choose("Remove Bo")
    assert bo.exit_status() == 0 and b"leader has removed you" in bo.output
    assert "not this table's code" in host.run_ssh("-tt", code=bo.member.rejoin_code)[1]
    assert "locked" in host.run_ssh("-tt")[1]


def test_leaving_frees_the_name_and_hands_the_lead_on(host):
    ann, bo = host.join("Ann"), host.join("Bo")
    ann.press(ESCAPE).send("\r")
    assert ann.exit_status() == 0
    bo.expect("Deal")
    assert host.room.members == [bo.member] and host.logged[-1] == "Ann left"


def test_each_guest_has_their_own_size_and_colours(host):
    rich = host.join("Ann", "-o", "SetEnv=COLORTERM=truecolor", size=(120, 40))
    usual, plain = host.join("Bo"), host.join("Cy", TERM="vt100")
    assert b"38;2;" in rich.output
    assert b"38;5;" in usual.output and b"38;2;" not in usual.output
    assert plain.output.isascii() and b"38;" not in plain.output
    assert "move" in rich.text.splitlines()[39]
    usual.resize(100, 30)
    usual.until(lambda: host.wait(100) or "move" in usual.text.splitlines()[-1])


@pytest.mark.parametrize(
    ("term", "environ", "capabilities"),
    [
        ("xterm-256color", {}, TerminalCapabilities(ColorSystem.EIGHT_BIT, utf8=True)),
        ("xterm", {"LANG": ""}, TerminalCapabilities(ColorSystem.STANDARD, utf8=True)),
        ("xterm", {"LC_ALL": "C", "NO_COLOR": "1"}, TerminalCapabilities(None, utf8=False)),
        ("vt220", {"LANG": "en_GB.UTF-8"}, TerminalCapabilities(None, utf8=True)),
    ],
)
def test_what_a_guests_terminal_can_show(term, environ, capabilities):
    assert guest_capabilities(term, environ) == capabilities


def test_a_name_and_the_deal_typed_in_one_go_arrive_in_order(host):
    ann = host.join(None)
    ann.send("Zed\r\r").expect("when you are ready")
    assert host.room.hosted.match.setup.players[0] == "Zed"


def test_a_guest_who_stops_reading_is_sent_no_more_and_holds_nobody_up(open_host):
    host, ann, bo = two_at_a_table(open_host)
    host.guests.remove(bo)
    host.wait(5000)
    sent = []
    bo.far_end.app.terminal_driver.send = sent.append
    for _ in range(3):
        ann.press("q")
        host.wait(1500)
    assert bo.member.frozen and host.room.hosted.match.engine.table.played == 6
    assert not any("\x1b[?2026h" in text for text in sent)


def test_keys_in_too_small_a_window_do_not_keep_the_table_waiting(open_host):
    host = open_host(hands=LONG, limits=Limits(heartbeat_s=600))
    ann, bo = host.join("Ann"), host.join("Bo", size=(60, 15))
    ann.choose("Deal").press("q")
    for _ in range(3):
        bo.press("q")
        host.call(host.clock.advance, DOZE_MS / 2)
    assert host.room.hosted.match.started
