"""A program in a real pty, read through a terminal emulator. Tests wait for what shows, never for time."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

CARDSLAP = (sys.executable, "-m", "cardslap")
PATIENCE_S = float(os.environ.get("CARDSLAP_TEST_PATIENCE", 60))
"""Only a failing test waits this long."""
# pyte would take these kitty keyboard requests for text.
_UNKNOWN_TO_PYTE = (b"\x1b[>31u", b"\x1b[<u")


def environment(**changes):
    """A change to None unsets a variable."""
    usual = {
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "LANG": "C.UTF-8",
        "LC_ALL": None,
        "LC_CTYPE": None,
        **dict.fromkeys(("SSH_CONNECTION", "SSH_TTY", "STY", "TMUX")),
        # An installed program starts from compiled files.
        "PYTHONDONTWRITEBYTECODE": None,
    }
    return {name: value for name, value in (os.environ | usual | changes).items() if value is not None}


def run_cli(*arguments, **changes):
    """A command without a terminal."""
    return subprocess.run(
        [*CARDSLAP, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        env=environment(**changes),
        timeout=PATIENCE_S * 2,
    )


class Terminal:
    """Use as a context manager. While `answering` is off, replies to the program pile up in `replies`."""

    def __init__(self, *arguments, program=CARDSLAP, size=(80, 24), answering=True, **changes):
        self.screen = pyte.Screen(*size)
        self.screen.write_process_input = lambda data: self.replies.append(data.encode())
        self._stream = pyte.ByteStream(self.screen)
        self.answering = answering
        self.replies = []
        self.output = b""
        self.master, self.slave = os.openpty()
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            [*program, *map(str, arguments)],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=environment(**changes),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        os.close(self.master)
        os.close(self.slave)
        self.process.wait()

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display)

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def send(self, keys):
        os.write(self.master, keys.encode() if isinstance(keys, str) else keys)
        return self

    def release_replies(self):
        replies, self.replies = self.replies, []
        self.send(b"".join(replies))

    def read(self, timeout=0.02):
        """Take in all that has been written, waiting this long for the first of it."""
        while select.select([self.master], [], [], timeout)[0]:
            data = os.read(self.master, 65536)
            self.output += data
            for sequence in _UNKNOWN_TO_PYTE:
                data = data.replace(sequence, b"")
            self._stream.feed(data)
            # A large frame comes in pieces, and half of one must not be looked at.
            timeout = (
                PATIENCE_S if self.output.rfind(b"\x1b[?2026h") > self.output.rfind(b"\x1b[?2026l") else 0
            )
        if self.answering and self.replies:
            self.release_replies()

    def until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, f"waited in vain for {what}:\n{self.text}"
            self.read()
        return self

    def expect(self, words):
        return self.until(lambda: words in self.text, repr(words))

    def press_until(self, key, words):
        """For a key that may be ignored at first. The pause keeps it from counting as held."""

        def shown():
            if words not in self.text:
                self.send(key)
                time.sleep(0.1)
            return words in self.text

        return self.until(shown, repr(words))

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None, "the program to end")
        self.read(0)
        return self.process.returncode
