"""Stopping the process, and going on, under a real shell."""

import os
import shlex
import signal
import termios

import pytest

from tests.support.terminal import CARDSLAP, Terminal
from tests.support.window import needs

PLAY = (*CARDSLAP, "play", "--keys", "qw,op", "--start", "--hands", "9S 4D 5C/9H 2C 3C")
CLEAR_LINE = "\x15"
"""A cursor's reply may come after the stop, and lie on the shell's line."""


def is_in_line_mode(terminal):
    return bool(termios.tcgetattr(terminal.slave)[3] & termios.ICANON)


@needs("bash")
@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP], ids=lambda stop: stop.name)
def test_after_a_stop_and_fg_the_game_is_back_and_paused(stop):
    shell = ("bash", "--norc", "--noediting")
    with Terminal(program=shell, PS1="shell> ", HISTFILE=os.devnull) as terminal:
        terminal.expect("shell>").send(f"{shlex.join(PLAY)}\r").expect("press Q")
        os.killpg(os.tcgetpgrp(terminal.master), stop)
        terminal.until(lambda: b"Stopped" in terminal.output, "the shell")
        if stop == signal.SIGTSTP:
            assert terminal.output.rfind(b"?1049l") > terminal.output.rfind(b"?1049h")
        terminal.screen.reset()
        terminal.send(f"{CLEAR_LINE}fg\r").expect("PAUSED").expect("cardslap was stopped")
        assert not is_in_line_mode(terminal)
        terminal.send("\x03").expect("shell>")
        assert is_in_line_mode(terminal)
        assert terminal.output.count(b"\x1b[>31u") == terminal.output.count(b"\x1b[<u") == 2


@needs("bash")
def test_in_the_background_the_terminal_is_left_to_the_shell():
    with Terminal(program=("bash", "--norc"), PS1="shell> ", HISTFILE=os.devnull) as terminal:
        terminal.expect("shell>").send(f"{shlex.join(PLAY)}\r").expect("press Q")
        os.killpg(os.tcgetpgrp(terminal.master), signal.SIGTSTP)
        terminal.expect("Stopped").send(f"{CLEAR_LINE}bg\r").until(lambda: b" &" in terminal.output)
        terminal.send("echo $((6 * 7))nd\r").expect("42nd")
        assert terminal.output.count(b"?1049h") == 1
        terminal.send(f"{CLEAR_LINE}fg\r").expect("Rat Slap").send("\x03").expect("shell>")
