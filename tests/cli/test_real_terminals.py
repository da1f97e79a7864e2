"""kitty, xterm, GNU screen and tmux themselves. Each test is skipped where its terminal is absent."""

import re
import subprocess
import tempfile

import pytest

from tests.support.terminal import CARDSLAP, Terminal
from tests.support.window import KITTY, XTERM, Window, needs, needs_window

DEAL = ("--start", "--rule", "dwell-ms=0", "--hands", "9S 4D 5C/9H 2C 3C", "--no-motion")
KEY_W, KEY_C, KEYPAD_4, KEYPAD_5, CTRL = 25, 54, 83, 84, 37
THEN_WAIT = ("sh", "-c", '"$@"; echo "it has ended"; read line', "sh")


@pytest.fixture
def sockets():
    """A socket's path must be short, and pytest's own folders are not."""
    with tempfile.TemporaryDirectory() as folder:
        yield folder


@needs_window(KITTY)
def test_kitty_tells_of_releases_the_keypad_and_the_keys_of_another_alphabet(tmp_path):
    with Window(KITTY, tmp_path, "play", "--keys", "qw,←→", *DEAL) as window:
        window.expect("press Q").press("q").expect("9♠").press(KEYPAD_4).expect("9♥")
        window.until(lambda: b"\x1b[113;1:3u" in window.typed, "Q's release")
        window.run("setxkbmap", "ru").press(KEY_W).expect("Ann slapped first").press(f"{CTRL}+{KEY_C}")
        window.until(lambda: b"\x1b[?1049l" in window.output, "the program to end")


@needs_window(KITTY)
def test_kitty_at_the_end_of_a_login_sends_what_a_shell_could_read(tmp_path):
    with Window(KITTY, tmp_path, "play", "--keys", "qw,op", *DEAL, SSH_TTY="/dev/pts/9") as window:
        window.expect("press Q").press("q").expect("9♠").press("Return", "ctrl+c")
        window.until(lambda: b"\x1b[?1049l" in window.output, "the program to end")
        assert re.sub(rb"\x1b\[[\d;<]+[RMm]", b"", window.typed) == b"q\r\x03"


@needs_window(XTERM)
def test_in_xterm_neither_keypad_5_nor_alt_pauses(tmp_path):
    with Window(XTERM, tmp_path, "play", "--keys", "qw,←→", *DEAL) as window:
        window.expect("press Q").press(KEYPAD_5, "q").expect("9♠").press(KEYPAD_4).expect("9♥")
        window.press("alt+w").expect("Ann slapped first")
        assert b"\x1b[E" in window.typed and b"\x1bw" in window.typed
        assert b"PAUSED" not in window.output


@needs("screen")
def test_gnu_screen_shows_the_cards_and_is_left_clean(tmp_path, sockets):
    (tmp_path / "screenrc").write_text("autodetach off\nstartup_message off\n")
    program = ("screen", "-U", "-c", tmp_path / "screenrc", *THEN_WAIT, *CARDSLAP)
    with Terminal("play", "--keys", "qw,op", *DEAL, program=program, SCREENDIR=sockets) as terminal:
        terminal.expect("press Q").send("q").expect("9♠").expect("1 card in")
        suits = [cell for row in terminal.screen.buffer.values() for cell in row.values() if cell.data == "♠"]
        assert suits and all("default" != cell.bg != cell.fg for cell in suits)
        terminal.send("\x03").expect("it has ended")
        assert "Ann" not in terminal.text and "▄" not in terminal.text


def seat_rows_in_tmux(socket, name):
    tmux = ("tmux", "-u", "-f", "/dev/null", "-S", socket)

    def pane():
        return subprocess.run([*tmux, "capture-pane", "-p"], capture_output=True, encoding="utf-8").stdout

    arguments = ("play", "--players", f"{name},Bo", "--keys", "qw,op", *DEAL)
    try:
        with Terminal(*arguments, program=(*tmux, "new-session", *CARDSLAP), size=(80, 25)) as terminal:
            terminal.until(lambda: "press Q" in pane()).send("q").until(lambda: "press O" in pane())
            return [row.replace(name, "NAME") for row in pane().splitlines() if name in row and "Bo" in row]
    finally:
        subprocess.run([*tmux, "kill-server"], capture_output=True)


@needs("tmux")
def test_in_tmux_a_devanagari_name_is_whole_and_moves_nothing_beside_it(sockets):
    """Both names take eight columns there."""
    latin = seat_rows_in_tmux(f"{sockets}/one", "Sita Ram")
    assert latin and seat_rows_in_tmux(f"{sockets}/two", "सीता राम") == latin
