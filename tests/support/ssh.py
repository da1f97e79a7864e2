"""Real ssh clients at a host on loopback. The game runs in this thread, on a clock that the test moves."""

import asyncio
import subprocess
import time
from contextlib import ExitStack

from cardslap.gallery.clock import ManualClock
from cardslap.gallery.group import make_room
from cardslap.gallery.stage import focus_on, settle
from cardslap.ssh.host import Host
from cardslap.ssh.host_key import host_key
from cardslap.ssh.limits import Limits
from cardslap.ssh.network import listen
from cardslap.store.home import Home
from cardslap.ui.terminal.frames import Frames
from cardslap.ui.terminal.held import DOUBT_MS
from cardslap.ui.terminal.inbox import Inbox
from tests.support.terminal import PATIENCE_S, Terminal

CODE = "otter-lemon-piano-47"
STEP_MS = 500


def client_options(folder):
    """The user's own configuration, keys and known hosts are left alone."""
    settings = (
        f"UserKnownHostsFile={folder / 'known_hosts'}",
        "GlobalKnownHostsFile=/dev/null",
        "StrictHostKeyChecking=accept-new",
        "IdentityAgent=none",
        "IdentityFile=none",
        "BatchMode=yes",
    )
    return ["-F", "/dev/null", *(word for setting in settings for word in ("-o", setting))]


def ssh_command(folder, port, code=CODE, *options, client="ssh"):
    return [client, *options, *client_options(folder), "-p", str(port), f"{code}@127.0.0.1"]


class Guest(Terminal):
    """Waiting for something on this terminal keeps the host and every other guest going."""

    def __init__(self, host, command, **terminal):
        super().__init__(program=command, **terminal)
        self.host = host
        self.far_end = None

    def until(self, condition, what="the condition"):
        self.host.until(condition, lambda: f"{what}:\n{self.text}")
        return self

    def press(self, *keys):
        """Each is followed by a pause, in which it is known not to be held."""
        for key in keys:
            self.send(key)
            self.host.wait(DOUBT_MS + 5)
        return self

    def choose(self, label):
        """Puts the focus on a control from the host's side, and presses Enter at the guest's."""
        self.host.call(self.far_end.app.guarded, lambda: focus_on(self.far_end.app, label))
        self.host.settle()
        return self.press("\r")

    @property
    def member(self):
        return self.far_end.member


class LiveHost(ExitStack):
    def __init__(self, folder, game="ratslap", limits=None, **room):
        super().__init__()
        self.folder = folder
        self.clock = ManualClock()
        self.room = make_room(self.clock, game, **room)
        self.logged = []
        self.guests = []
        self._loop = asyncio.new_event_loop()
        self._errors = []
        self._loop.set_exception_handler(lambda loop, context: self._errors.append(context))
        key = host_key(Home(folder, folder))
        self.server = Host(
            self.room,
            self.clock,
            listen("127.0.0.1", 0),
            key,
            Frames(),
            Inbox(),
            CODE,
            limits=limits or Limits(),
        )
        self.server.log = self.logged.append
        self.port = self.server.invitation.port
        self.callback(self._finish, self._loop.create_task(self.server.serve()))

    def _finish(self, serving):
        self.guests.clear()
        self.call(self.server.close)
        self._loop.run_until_complete(serving)
        self._loop.run_until_complete(self._loop.shutdown_default_executor())
        self._loop.close()
        assert not self._errors

    def call(self, function, *arguments):
        """On the host's side, with its loop running."""

        async def run():
            return function(*arguments)

        return self._loop.run_until_complete(run())

    def until(self, condition, what=lambda: "the condition"):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, f"waited in vain for {what()}"
            self._loop.run_until_complete(asyncio.sleep(0.002))
            for guest in self.guests:
                guest.read(0)

    def settle(self):
        """Until every key has arrived and its frame shows: a cursor's reply keeps in order with both."""
        for _ in range(3):
            awake = [guest.far_end for guest in self.guests if guest.far_end and guest.answering]
            for screen in self._open(awake):
                self._loop.run_until_complete(settle(screen.app))
                self.call(lambda s=screen: s.write(s.app.probe.ask(None, self.clock.now())))
            self.until(lambda awake=awake: not any(s.app.probe.unanswered for s in self._open(awake)))

    def _open(self, screens):
        return [connection.screen for connection in self.server.connections if connection.screen in screens]

    def wait(self, ms):
        self.settle()
        while ms > 0:
            self.call(self.clock.advance, min(ms, STEP_MS))
            self.settle()
            ms -= STEP_MS

    def connect(self, code=CODE, *options, **terminal):
        guest = Guest(self, ssh_command(self.folder, self.port, code, *options), **terminal)
        self.guests.append(self.enter_context(guest))
        return guest

    def join(self, name=None, *options, code=CODE, **terminal):
        """With no name, the code is a rejoin code."""
        before = [connection.screen for connection in self.server.connections]
        guest = self.connect(code, *options, **terminal)
        guest.until(lambda: b"\x1b[?2026l" in guest.output, "a first frame")
        (guest.far_end,) = (
            connection.screen
            for connection in self.server.connections
            if connection.screen not in [*before, None]
        )
        self.settle()
        return guest if name is None else guest.press(f"{name}\r")

    def start(self, command):
        """A client without a terminal."""
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self.enter_context(process)
        self.callback(process.kill)
        return process

    def outcome(self, process):
        self.until(lambda: process.poll() is not None, lambda: f"{process.args} to end")
        return process.returncode, process.stdout.read()

    def run_ssh(self, *options, code=CODE, command=()):
        return self.outcome(self.start([*ssh_command(self.folder, self.port, code, *options), *command]))
