"""`cardslap host` as a process, and the parts that it is set up from."""

import re
import signal
import socket
import stat
import subprocess
import sys
import termios

import pytest

from cardslap.engine.errors import UserError
from cardslap.ssh import codes, network
from cardslap.ssh.host_key import host_key
from cardslap.ssh.limits import Limits
from tests.support.ssh import ssh_command
from tests.support.terminal import CARDSLAP, Terminal, run_cli

LOOPBACK = ("--listen", "127.0.0.1", "--port", "0")
JOIN_LINE = r"ssh -p (\d+) (\S+)@127\.0\.0\.1"
MENU_ON_LOOPBACK = """
from cardslap.ssh import network
listen = network.listen
network.listen = lambda address, port: listen("127.0.0.1", 0) if address == "127.0.0.1" else 1 / 0
from cardslap.cli import main
main()
"""
AS_ON_WINDOWS = """
import asyncio
asyncio.SelectorEventLoop.add_signal_handler = asyncio.AbstractEventLoop.add_signal_handler
from cardslap.cli import main
main()
"""
WITH_A_RESET = """
import asyncio
from cardslap.ssh.threads import NetworkThread
start = NetworkThread.start
def start_with_a_reset(thread):
    start(thread)
    asyncio.get_running_loop().call_exception_handler({"message": "", "exception": ConnectionResetError()})
NetworkThread.start = start_with_a_reset
from cardslap.cli import main
main()
"""


def test_headless_logs_its_guests_and_sends_them_home(tmp_path):
    command = [*CARDSLAP, "host", "--headless", *LOOPBACK, "--code", "Friday", "--preset", "party"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as server:
        try:
            fingerprint = server.stdout.readline().split()[-1]
            port, code = re.search(JOIN_LINE, server.stdout.readline()).groups()
            with Terminal(program=ssh_command(tmp_path, port, code)) as guest:
                guest.expect("You lead").send("Zed\r").expect("Egyptian Rat Slap, party")
                server.send_signal(signal.SIGTERM)
                assert guest.exit_status() == 0 and b"closed the table" in guest.output
            log = [line.split(" ", 2)[2] for line in server.stdout.read().splitlines()]
            assert server.wait() == 0
        finally:
            server.kill()
    assert log == [
        "Ann joined from 127.0.0.1",
        "Ann is now called Zed",
        "Zed was sent home",
        "the table is closed",
    ]
    known = subprocess.run(["ssh-keygen", "-lf", tmp_path / "known_hosts"], capture_output=True, text=True)
    assert code == "Friday" and fingerprint in known.stdout


@pytest.mark.parametrize(
    "program", [CARDSLAP, (sys.executable, "-c", AS_ON_WINDOWS)], ids=["posix", "windows"]
)
def test_ctrl_s_on_a_headless_host_freezes_nobody_and_ctrl_c_sends_guests_home(tmp_path, program):
    with Terminal("host", "--headless", *LOOPBACK, program=program, size=(120, 24)) as host:
        port, code = re.search(JOIN_LINE, host.expect("@127.0.0.1").text).groups()
        host.send("\x13")
        with Terminal(program=ssh_command(tmp_path, port, code)) as guest:
            guest.expect("You lead").send("Zed\r").expect("Friends join")
            host.read()
            assert "Zed" not in host.text
            host.send("\x11").expect("now called Zed").send("\x03")
            assert guest.exit_status() == 0 and b"closed the table" in guest.output
        assert host.exit_status() == 0


def test_a_hosts_terminal_that_stops_holds_no_guest_up_and_gets_its_seat_back(tmp_path):
    with Terminal("host", *LOOPBACK, "--start", "--hands", "2S 4D 6C 8H/3H 5C 7D 9S") as host:
        port, code = re.search(JOIN_LINE, host.expect("@127.0.0.1").text).groups()
        with Terminal(program=ssh_command(tmp_path, port, code)) as guest:
            guest.expect("Here already").send("Zed\r")
            host.expect("Zed").send("\r").expect("Esc pause")
            termios.tcflow(host.slave, termios.TCOOFF)
            guest.expect("a bot plays for Ann").expect("1 card")
            termios.tcflow(host.slave, termios.TCOON)
            host.until(lambda: guest.read() or "a bot plays" not in guest.text).expect("1 card")


def test_a_reset_connection_does_not_end_the_host():
    with Terminal("host", *LOOPBACK, program=(sys.executable, "-c", WITH_A_RESET)) as host:
        host.expect("Friends join").send("\r").expect("Egyptian Rat Slap").send("\x03")
        assert host.exit_status() == 0


def test_hosting_from_the_menu_playing_and_quitting(tmp_path):
    with Terminal(program=(sys.executable, "-c", MENU_ON_LOOPBACK)) as host:
        host.expect("Host a game")
        host.send("\x1b[C" * 3).expect("before it opens a port").send("\r").expect("This opens port")
        host.send("\t").expect("Where ssh is let in").send("\x1b[C").expect("this machine only")
        port, code = re.search(JOIN_LINE, host.send("\x04").expect("Friends join:").text).groups()
        with Terminal(program=ssh_command(tmp_path, port, code)) as guest:
            host.until(lambda: guest.read() or "Here already: Ann." in guest.text)
            guest.send("Zed\r")
            host.expect("Zed").send("\r")
            host.until(lambda: guest.read() or "when you are ready" in guest.text)
            host.send("\x03").until(lambda: guest.read() or host.process.poll() is not None)
            assert host.exit_status() == 0
            assert guest.exit_status() == 0 and b"closed the table" in guest.output


def test_the_menu_hosts_the_five_minute_game_after_a_classic_one_from_the_command_line():
    with Terminal("play", "--players", "Zoe,Bo") as local:
        local.expect("Zoe").send("\x03")
        assert local.exit_status() == 0
    with Terminal(program=(sys.executable, "-c", MENU_ON_LOOPBACK)) as host:
        host.expect("Host a game")
        host.send("\x1b[C" * 3).expect("before it opens a port").send("\r").expect("This opens port")
        host.send("\t").expect("Where ssh is let in").send("\x1b[C").expect("this machine only")
        host.send("\x04").expect("about 5 min").expect("Zoe")
        assert "What is your name?" not in host.text


def test_only_hosting_loads_the_ssh_library():
    check = "import sys, cardslap.cli.screen, cardslap.ui.screens.menu; sys.exit('asyncssh' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_without_a_terminal_it_points_to_headless():
    done = run_cli("host", *LOOPBACK)
    assert done.returncode == 2 and "--headless" in done.stderr


def test_too_many_bots_are_refused_before_the_table_opens():
    done = run_cli("host", "--headless", *LOOPBACK, "--bots", 12)
    assert done.returncode == 2 and "is for 2 to 10 players, not 12" in done.stderr


def test_a_busy_port_suggests_another():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        done = run_cli("host", "--headless", "--listen", "127.0.0.1", "--port", port)
    assert done.returncode == 2 and done.stderr.startswith(f"cardslap: port {port} is in use")


def test_listening_takes_an_address_and_looks_no_name_up():
    with pytest.raises(UserError, match="not an IP address"):
        network.listen("my laptop", 0)


def test_addresses_that_reach_friends_come_first():
    found = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("wlan0", "fe80::1"),
        ("wlan0", "2001:db8::5"),
        ("wlan0", "192.168.1.5"),
    ]
    assert network.rank_addresses(found, 6) == ["192.168.1.5", "2001:db8::5", "172.17.0.1"]
    assert network.rank_addresses(found, 4) == ["192.168.1.5", "172.17.0.1"]
    assert network.rank_addresses(found[:1], 6) == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("typed", "parsed"),
    [
        ("example.org", ("example.org", 2222)),
        ("example.org:22", ("example.org", 22)),
        ("2001:db8::5", ("2001:db8::5", 2222)),
        ("[2001:db8::5]:22", ("2001:db8::5", 22)),
    ],
)
def test_a_public_address(typed, parsed):
    assert network.parse_public(typed, 2222) == parsed


@pytest.mark.parametrize("typed", ["", "a b", "example.org:", "example.org:70000", "x\x1b[2J"])
def test_a_bad_public_address(typed):
    with pytest.raises(UserError, match="is not a host"):
        network.parse_public(typed, 2222)


@pytest.mark.parametrize("typed", ["", "-oOops", "two words", "a@b", "é", "x" * 33])
def test_a_code_must_be_a_user_name(typed):
    with pytest.raises(UserError, match="--code"):
        codes.check_code(typed)


def test_a_word_of_a_code_is_worth_seven_bits():
    assert len(set(codes.WORDS)) == 128
    assert re.fullmatch(r"([a-z]+-){3}\d\d", codes.check_code(codes.new_code(codes.JOIN_WORDS)))


def test_wrong_codes_count_by_address_or_by_ipv6_network():
    wrong = codes.WrongCodes(Limits(wrong_codes=1))
    for address in ("192.0.2.1", "2001:db8::1"):
        wrong.note(address, "guess", 0)
    addresses = ("192.0.2.1", "192.0.2.2", "2001:db8::2", "2001:db8:1::1")
    assert [wrong.may_try(address, 0) for address in addresses] == [False, True, False, True]


def test_the_host_key_is_made_once_and_kept_private(home):
    fingerprint = host_key(home).get_fingerprint()
    (path,) = home.data.iterdir()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o644)
    assert host_key(home).get_fingerprint() == fingerprint
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_broken_host_key_is_left_as_it_is(home):
    home.data.mkdir()
    (home.data / "ssh-host-key").write_text("oops")
    with pytest.raises(UserError, match="ssh-host-key: is not a host key"):
        host_key(home)
    assert (home.data / "ssh-host-key").read_text() == "oops"


def test_a_host_key_that_cannot_be_saved_still_serves(home):
    warnings = []
    home.warn = warnings.append
    home.data.write_text("a file where the folder should be")
    assert host_key(home).get_fingerprint().startswith("SHA256:") and len(warnings) == 1


def test_a_guest_is_dealt_the_combination_that_the_host_typed(tmp_path):
    with Terminal("host", "--headless", *LOOPBACK, "--rule", "own=[b]Widow: QS", size=(120, 24)) as host:
        port, code = re.search(JOIN_LINE, host.expect("@127.0.0.1").text).groups()
        with Terminal(program=ssh_command(tmp_path, port, code)) as guest:
            guest.expect("You lead").send("Zed\r").expect("Friends join").send("\x04").expect("[b]Widow")
