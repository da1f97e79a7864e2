"""The whole program, through a real pty."""

import json
import re
import signal
import sys
import termios

import pytest

from cardslap.engine.rng import Rng
from tests.support.terminal import Terminal, run_cli

TWO = ("play", "--players", "Ann,Bo", "--keys", "qw,op", "--start", "--rule", "dwell-ms=0")
PAIR = ("--hands", "9S 4D 5C/9H 2C 3C")


def show_pair(terminal):
    return terminal.expect("press Q").send("q").expect("9♠").send("o").expect("9♥")


def test_enter_enter_starts_a_game():
    with Terminal() as terminal:
        terminal.expect("Play").send("\r").expect("Deal").send("\r").expect("press your key").send("w")
        terminal.expect("Hands on your keys").press_until("q", "card")


def test_a_whole_game_by_keys_with_a_record_and_a_rematch(tmp_path):
    record = tmp_path / "game.jsonl"
    quick = ("--rule", "linger-ms=0", "--rule", "collect-ms=0")
    with Terminal(*TWO, *quick, "--hands", "9S 4D/9H JC", "--record", record) as terminal:
        show_pair(terminal).send("P").expect("Bo takes 2 cards")
        terminal.press_until("O", "J♣").press_until("Q", "Bo wins!").press_until("\r", "press Q")
    played = json.loads(run_cli("replay", record, "--json").stdout)
    assert (played["winners"], played["cards"], played["captures"]) == ([1], [0, 4], 2)


def test_ten_slaps_in_one_read_keep_their_order():
    hands = "/".join(["9S 2C", "9H 2C", *["3C"] * 8])
    keys = "qw,op,as,df,gh,jk,zx,cv,bn,12"
    with Terminal("play", "--keys", keys, "--start", "--hands", hands) as terminal:
        show_pair(terminal).send("kp2xwnsvhf").expect("PAIR!").expect("Dee +0")
        assert re.findall(r"(\w+) \+?\d+ ms", terminal.text.split("PAIR!")[1]) == (
            ["Flo", "Bo", "Jo", "Gus", "Ann", "Ivy", "Cy", "Hal", "Eve", "Dee"]
        )


def test_a_slap_that_overtakes_the_cards_confirmation_was_for_the_card_before():
    with Terminal(*TWO, *PAIR) as terminal:
        terminal.expect("press Q").send("q").expect("9♠")
        terminal.answering = False
        terminal.send("o").expect("9♥").send("w").release_replies()
        terminal.expect("Too early: Ann burns 2 cards.")


def test_a_terminal_that_never_answers_still_plays():
    with Terminal(*TWO, *PAIR, answering=False) as terminal:
        show_pair(terminal).send("w").expect("Ann slapped first")


def test_esc_eats_nobodys_slap():
    with Terminal(*TWO, *PAIR) as terminal:
        show_pair(terminal).send("\x1bp").expect("PAUSED").send("\r").expect("Bo takes 2 cards")


def test_no_byte_crashes_the_game():
    rng = Rng(1, "bytes")
    # Ctrl+C quits, and Enter could choose to.
    junk = bytes(byte for _ in range(3000) if (byte := rng.below(256)) not in b"\x03\r\n")
    with Terminal(*TWO, *PAIR) as terminal:
        terminal.expect("press Q").send(junk[:1500]).read()
        terminal.send(junk[1500:] + b"\xff\x1b[99999999u\x1b[48;1000;1000;0;0t\x03")
        assert terminal.exit_status() == 0


def assert_restored(terminal):
    assert termios.tcgetattr(terminal.slave) == terminal.modes_before
    for on, off in ((b"?1049h", b"?1049l"), (b"?25l", b"?25h"), (b"[>27u", b"[<u"), (b"?1000h", b"?1000l")):
        assert terminal.output.rfind(off) > terminal.output.rfind(on) >= 0


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, "\x03", "\x1b[99;5u"])
def test_the_terminal_is_restored(ending):
    with Terminal(*TWO, *PAIR) as terminal:
        terminal.expect("press Q")
        terminal.send(ending) if isinstance(ending, str) else terminal.process.send_signal(ending)
        assert terminal.exit_status() == (0 if isinstance(ending, str) else 128 + ending)
        assert_restored(terminal)


@pytest.mark.parametrize("broken", ["act", "_won"], ids=["on a key", "on a timer"])
def test_the_terminal_is_restored_after_a_crash(broken):
    code = f"""
from cardslap.cli import main
from cardslap.kit.slap_pile import SlapPile
SlapPile.{broken} = lambda *_: 1 / 0
main()
"""
    with Terminal(*TWO, *PAIR, program=(sys.executable, "-c", code)) as terminal:
        terminal.expect("press Q").send("q") if broken == "act" else show_pair(terminal).send("w")
        assert terminal.exit_status() == 1
        assert_restored(terminal)
        assert b"ZeroDivisionError" in terminal.output.rpartition(b"?1049l")[2]


def test_a_small_window_pauses_until_it_grows():
    with Terminal(*TWO, *PAIR) as terminal:
        terminal.expect("press Q").resize(60, 20)
        terminal.expect("too small").resize(100, 30)
        terminal.expect("PAUSED")


@pytest.mark.parametrize(("flags", "locale"), [(["--ascii"], "C.UTF-8"), ([], "C")])
def test_ascii(flags, locale):
    with Terminal(*TWO, *PAIR, *flags, LANG=locale) as terminal:
        terminal.expect("press Q").send("q").expect("9S").send("o").expect("9h").send("w").expect("PAIR!")
        assert terminal.output.isascii()


def test_no_color():
    with Terminal(*TWO, *PAIR, NO_COLOR="1") as terminal:
        terminal.expect("press Q").send("q").expect("9♠").send("o").expect("9♡")
        codes = {code for run in re.findall(rb"\x1b\[([\d;]*)m", terminal.output) for code in run.split(b";")}
        assert codes <= {b"0", b"1", b"7", b"22", b"27", b"39", b"49"}


@pytest.mark.parametrize("command", [(), ("play",), ("keys",), ("party",)])
def test_without_a_terminal_one_line_says_so(command):
    result = run_cli(*command)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "needs a terminal" in result.stderr


def test_a_game_can_be_played_through_textuals_own_driver_as_on_windows():
    code = "from cardslap.cli import main, screen; screen.WINDOWS = True; main()"
    with Terminal(*TWO, *PAIR, program=(sys.executable, "-c", code)) as terminal:
        show_pair(terminal).send("p").expect("Bo takes 2 cards")
