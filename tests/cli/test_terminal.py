"""The whole program, through a real pty."""

import ast
import asyncio
import json
import re
import signal
import sys
import termios

import pytest

from cardslap.engine.rng import Rng
from cardslap.gallery.capture import capture
from cardslap.gallery.deals import setup_for
from cardslap.gallery.state import State, sits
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
        terminal.press_until("O", "J♣").press_until("Q", "Bo wins!").expect("The lead")
        terminal.send("\r").expect("press Q")
    played = json.loads(run_cli("replay", record, "--json").stdout)
    assert (played["winners"], played["cards"], played["captures"]) == ([1], [0, 4], 2)


def test_ten_slaps_in_one_read_keep_their_order():
    hands = "/".join(["9S 2C", "9H 2C", *["3C"] * 8])
    keys = "qw,op,as,df,gh,jk,zx,cv,bn,12"
    with Terminal("play", "--keys", keys, "--start", "--hands", hands) as terminal:
        show_pair(terminal).send("kp2xwnsvhf").expect("PAIR!").expect("Dee +0")
        rows = [re.findall(r"(\w+) \+?\d+ ms", row) for row in terminal.text.splitlines()[-2:]]
        assert [name for column in zip(*rows, strict=True) for name in column] == (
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
        show_pair(terminal).send("\x1b[27u\x1bp").expect("PAUSED").send("\r").expect("Bo takes 2 cards")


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
    for on, off in ((b"?1049h", b"?1049l"), (b"?25l", b"?25h"), (b"[>31u", b"[<u"), (b"?1000h", b"?1000l")):
        assert terminal.output.rfind(off) > terminal.output.rfind(on) >= 0


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, "\x03", "\x1b[99;5u"])
def test_the_terminal_is_restored(ending):
    with Terminal(*TWO, *PAIR) as terminal:
        terminal.expect("press Q")
        terminal.send(ending) if isinstance(ending, str) else terminal.process.send_signal(ending)
        assert terminal.exit_status() == (0 if isinstance(ending, str) else 128 + ending)
        assert_restored(terminal)


@pytest.mark.parametrize("broken", ["act", "race_closed"], ids=["on a key", "on a timer"])
def test_the_terminal_is_restored_after_a_crash(broken):
    code = f"""
from cardslap.cli import main
from cardslap.games.ratslap.game import RatSlap
RatSlap.{broken} = lambda *_: 1 / 0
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
        assert codes <= {b"", b"0", b"1", b"7", b"22", b"27", b"39", b"49"}


@pytest.mark.parametrize("command", [(), ("play",), ("keys",), ("party",)])
def test_without_a_terminal_one_line_says_so(command):
    result = run_cli(*command)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "needs a terminal" in result.stderr


@pytest.mark.parametrize(
    ("kind", "environment"),
    [("truecolor", {}), ("256", {"COLORTERM": None}), ("plain", {"NO_COLOR": "1", "LANG": "C"})],
)
def test_a_real_terminal_gets_the_cells_and_colours_that_a_snapshot_has(kind, environment):
    """Ink in the colour of its paper fails here, as does anything that only one of the two ways draws."""
    steps = [sits(setup_for("ratslap", "9S 4D 5C/QH 2C 3C", dwell_ms=0)), "q", 100, "o"]
    expected = [
        cell for strip in asyncio.run(capture(State("", steps, terminal=kind))) for cell in cells_of(strip)
    ]
    with Terminal(*TWO, "--hands", "9S 4D 5C/QH 2C 3C", **environment) as terminal:
        terminal.expect("press Q").send("q").expect("1 card in").send("o").expect("2 cards in")
        shown = [terminal.screen.buffer[y][x] for y in range(24) for x in range(80)]
    assert [visible(cell.data, cell.fg, cell.bg, cell.reverse) for cell in shown] == expected
    letters = [cell for cell in shown if cell.data.isalnum()]
    assert len(letters) > 100 and all(cell.fg != cell.bg or cell.fg == "default" for cell in letters)


def cells_of(strip):
    def named(color):
        return color.get_truecolor().hex[1:] if color and not color.is_default else "default"

    for text, style, _ in strip:
        yield from (
            visible(glyph, named(style.color), named(style.bgcolor), bool(style.reverse)) for glyph in text
        )


def visible(glyph, ink, paper, reverse):
    return glyph, ink if glyph != " " else None, paper, reverse


def test_a_card_and_its_probe_leave_in_one_write(tmp_path):
    code = f"""
from cardslap.cli import main
from cardslap.ui.terminal.driver import TtyDriver
send, log = TtyDriver.send, open({str(tmp_path / "writes")!r}, "w", buffering=1)
TtyDriver.send = lambda driver, text: (print(ascii(text), file=log), send(driver, text))
main()
"""
    with Terminal(*TWO, *PAIR, program=(sys.executable, "-c", code)) as terminal:
        show_pair(terminal)
    writes = list(map(ast.literal_eval, (tmp_path / "writes").read_text().splitlines()))
    for card in ("9♠", "9♥"):
        first = next(write for write in writes if card in write)
        assert re.fullmatch(r"(?s)\x1b\[\?2026h.*\x1b\[\?2026l\x1b\[2;\d+H\x1b\[6n", first)


def test_players_from_the_command_line_are_the_menus_afterwards():
    with Terminal("play", "--players", "Zed,Yan", "--bots", "hard") as terminal:
        terminal.expect("press your key").send("\x1b").expect("Look back").send("\r").expect("Set the table")
        assert all(words in terminal.expect("Deal").text for words in ("Zed", "Yan", "hard"))


def test_the_gallery_names_a_state_that_is_larger_than_the_window():
    with Terminal("gallery", "ratslap/turn") as terminal:
        terminal.expect("Ann").send("\r").expect("4 cards in the pile").send("n")
        terminal.expect("120x40 in a window of 80x24").expect("ratslap/turn-120x40").expect("N next")


def test_the_gallery_shows_a_state_at_another_size_and_in_another_theme():
    with Terminal("gallery", "ratslap/turn", size=(120, 30)) as terminal:
        terminal.expect("4 cards in the pile").send("s").expect("80x24").send("s").expect("120x40")
        terminal.send("t").expect("120x40  felt").send("\x1b")
        assert terminal.exit_status() == 0
    assert "ratslap/slap-paper" in run_cli("gallery", "--list").stdout.split()
    assert "no state has" in run_cli("gallery", "nothing").stderr
    assert "--size takes" in run_cli("gallery", "--size", "9999x1").stderr


def test_a_party_takes_combinations_from_its_flags():
    own = ("--own", "Widow: QS", "--own", "Lucky: 7")
    with Terminal("party", "--games", "slapjack", "--players", "Ann,Bo", "--start", *own) as terminal:
        assert "Lucky" in terminal.expect("Widow").text
