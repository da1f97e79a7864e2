"""`cardslap host --resume`, after a host has really been killed."""

import re
import stat
from contextlib import ExitStack

import pytest

from cardslap.records.playback import final_board
from cardslap.records.reader import read_record
from cardslap.store.hosted_table import table_file
from tests.ssh.test_command import JOIN_LINE, LOOPBACK
from tests.support.ssh import ssh_command
from tests.support.terminal import Terminal, run_cli

PAIR = ("--hands", "9S/9H", "--rule", "dwell-ms=0")


@pytest.fixture
def terminal():
    with ExitStack() as terminals:
        yield lambda *arguments, **options: terminals.enter_context(Terminal(*arguments, **options))


def join_line(host):
    return re.search(JOIN_LINE, host.expect("@127.0.0.1").text).groups()


def rejoin_code(guest):
    return re.search(JOIN_LINE.encode(), guest.output)[2].decode()


def kill(host, *guests):
    host.process.kill()
    assert host.exit_status() < 0 and all(guest.exit_status() for guest in guests)


def test_a_killed_headless_hosts_game_goes_on_with_the_same_lines(terminal, tmp_path, home):
    def guest(code):
        return terminal(program=ssh_command(tmp_path, port, code))

    host = terminal("host", "--headless", *LOOPBACK, *PAIR, "--start", size=(120, 24))
    port, code = join_line(host)
    zed = guest(code).expect("You lead").send("Zed\r").expect("Friends join")
    yo = guest(code).expect("Here already").send("Yo\r").expect("Friends join")
    zed.send("\r").until(lambda: yo.read() or "Esc pause" in zed.text).press_until("q", "1 card in")
    kill(host, zed, yo)

    host = terminal("host", "--headless", "--resume", size=(120, 24))
    assert join_line(host) == (port, code)
    codes = [code, rejoin_code(zed), rejoin_code(yo)]
    zed = guest(codes[1]).expect("when you are ready").send("q").expect("Waiting for Yo")
    yo = guest(codes[2]).expect("when you are ready").send("q")
    yo.until(lambda: zed.read() or "1 card in" in yo.text).press_until("q", "2 cards in").send("w")
    host.until(lambda: zed.read() or yo.read() or "won by Yo" in host.text)

    (record,) = home.records.iterdir()
    assert final_board(read_record(record)).result.winners == (1,)
    assert stat.S_IMODE(table_file(home).stat().st_mode) == 0o600
    holders = {
        path for path in home.data.rglob("*.*") for each in codes if each.encode() in path.read_bytes()
    }
    assert holders == {table_file(home)}


def test_a_host_with_a_screen_gets_their_seat_back_even_after_opening_another_table(terminal, tmp_path):
    host = terminal("host", *LOOPBACK, *PAIR, "--start", "--players", "Vi", "--keys", "jk")
    port, code = join_line(host)
    zed = terminal(program=ssh_command(tmp_path, port, code)).expect("Here already").send("Zed\r")
    host.expect("Zed").send("\r").until(lambda: zed.read() or "Esc pause" in host.text)
    kill(host.press_until("j", "1 card in"), zed)
    assert terminal("host", *LOOPBACK).expect("The last table").send("\x03").exit_status() == 0

    host = terminal("host", "--resume", "--start").expect("waiting for everybody")
    zed = terminal(program=ssh_command(tmp_path, port, rejoin_code(zed)))
    zed.until(lambda: host.read() or "1 card in" in zed.text).press_until("q", "2 cards in")
    host.expect("2 cards in").send("k").until(lambda: zed.read() or "Vi slapped" in host.text)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [((), "none to resume"), (("snap",), "takes no game"), (("--bots", "2"), "takes no --bots")],
)
def test_what_cannot_be_resumed(arguments, words):
    done = run_cli("host", "--headless", *LOOPBACK, "--resume", *arguments)
    assert done.returncode == 2 and words in done.stderr
