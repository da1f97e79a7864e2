"""The program in a real terminal's window, on an X server of its own, with keys pressed by xdotool."""

import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import pyte
import pytest

from tests.support.terminal import CARDSLAP, PATIENCE_S, Terminal, environment

# It stands between the terminal and the program, and copies what each sends the other.
_TAP = """
import os, pty, sys
def tap(path):
    copy = open(path, "ab", buffering=0)
    def read(descriptor):
        data = os.read(descriptor, 65536)
        copy.write(data)
        return data
    return read
pty.spawn(sys.argv[3:], tap(sys.argv[1]), tap(sys.argv[2]))
"""
KITTY = ("kitty", "--config", "NONE", "-o", "remember_window_size=no", "-o", "initial_window_width=80c",
         "-o", "initial_window_height=24c", "-o", "update_check_interval=0")  # fmt: skip
XTERM = ("xterm", "-u8", "-geometry", "80x24", "-xrm", "*metaSendsEscape: true", "-e")


def needs(*programs):
    absent = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(absent), reason=f"not installed: {', '.join(absent)}")


def needs_window(terminal):
    return needs(terminal[0], "Xvfb", "xdotool", "setxkbmap")


class Window(Terminal):
    def __init__(self, terminal, folder, *arguments, **changes):
        self.screen = pyte.Screen(80, 24)
        self.output = b""
        self._shown, self._typed = folder / "shown", folder / "typed"
        self._shown.touch()
        with ExitStack() as self._programs:
            self._environ = environment(LIBGL_ALWAYS_SOFTWARE="1", WAYLAND_DISPLAY=None, **changes)
            server = self._start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset")
            self._environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            tapped = (sys.executable, "-c", _TAP, self._shown, self._typed, *CARDSLAP, *arguments)
            self.process = self._start(*terminal, *tapped)
            self.until(lambda: b"\x1b[?2026l" in self.output, "a first frame")
            self.run("xdotool", "search", "--sync", "--onlyvisible", "--class", terminal[0], "windowfocus",
                     "--sync")  # fmt: skip
            self._programs = self._programs.pop_all()

    def __exit__(self, *exception):
        self._programs.close()

    def _start(self, *command):
        process = subprocess.Popen(command, env=self._environ, stdout=subprocess.PIPE)
        self._programs.enter_context(process)
        self._programs.callback(process.terminate)
        return process

    def run(self, *command):
        subprocess.run(command, env=self._environ, check=True, timeout=PATIENCE_S)
        return self

    def press(self, *keys):
        """A number is a key's place on the keyboard, as X counts them."""
        return self.run("xdotool", "key", *map(str, keys))

    @property
    def typed(self):
        return self._typed.read_bytes()

    def read(self, timeout=0.02):
        time.sleep(timeout)
        output = self._shown.read_bytes()
        if output != self.output:
            self.output = output
            self.screen.reset()
            pyte.ByteStream(self.screen).feed(output[output.find(b"\x1b[?2026h") :])
