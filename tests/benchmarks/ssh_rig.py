"""What the SSH benchmarks share: a real host and real ssh clients in ptys, and slow links on loopback."""

import asyncio
import fcntl
import multiprocessing
import os
import random
import re
import socket
import struct
import subprocess
import termios
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from tests.support.ssh import CODE, ssh_command
from tests.support.terminal import CARDSLAP, environment

FRAME_END = b"\x1b[?2026l"
PATIENCE_S = 30
_QUESTION = re.compile(rb"\x1b\[(\d+);(\d+)H\x1b\[6n")
_LONGEST_QUESTION = 12
_STYLE = re.compile(rb"\x1b\[[\d;]*m")


def now_ms():
    return monotonic() * 1000


def shows(words, output):
    """A change of colour may come in the middle of them."""
    return words.encode() in _STYLE.sub(b"", output)


class Seat:
    """A program in a pty that answers for the cursor at once. `on_frames` gets whole frames, and when."""

    def __init__(self, command, size, **environ):
        self.on_frames = lambda data, stamp: None
        self.output = self._partial = self._tail = b""
        self.started = now_ms()
        self._master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self.process = subprocess.Popen(
            command,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=environment(**environ),
            start_new_session=True,
        )
        os.close(slave)
        asyncio.get_running_loop().add_reader(self._master, self._read)

    def close(self):
        if self._master is not None:
            asyncio.get_running_loop().remove_reader(self._master)
            self.process.kill()
            self.process.wait()
            os.close(self._master)
            self._master = None

    def press(self, keys):
        """Returns when. The write may hand this core to the program, so the time is taken before it."""
        pressed = now_ms()
        os.write(self._master, keys.encode())
        return pressed

    def _read(self):
        try:
            data = os.read(self._master, 1 << 16)
        except OSError:
            asyncio.get_running_loop().remove_reader(self._master)
            return
        *_, rest = _QUESTION.split(self._tail + data)
        for row, column in _QUESTION.findall(self._tail + data):
            os.write(self._master, b"\x1b[%s;%sR" % (row, column))
        stamp, self._tail = now_ms(), rest[-_LONGEST_QUESTION:]
        self.output = (self.output + data)[-(1 << 18) :]
        whole, end, self._partial = (self._partial + data).rpartition(FRAME_END)
        if end:
            self.on_frames(whole + end, stamp)

    async def next_frame(self):
        """Returns when it came."""
        came = asyncio.get_running_loop().create_future()
        self.on_frames = lambda data, stamp: came.done() or came.set_result(stamp)
        return await asyncio.wait_for(came, PATIENCE_S)

    async def until(self, condition):
        deadline = monotonic() + PATIENCE_S
        while not condition():
            assert monotonic() < deadline, f"waited in vain: {self.output[-400:]!r}"
            await asyncio.sleep(0.005)

    async def expect(self, words):
        await self.until(lambda: shows(words, self.output))

    async def go_to(self, words, keys):
        """Presses the keys, and waits until the words are drawn afresh."""
        self.output = b""
        self.press(keys)
        await self.expect(words)

    async def leave(self):
        self.press("\x03")
        await self.until(lambda: self.process.poll() is not None)
        self.close()


class Rig(ExitStack):
    """Everything that it starts is ended with it."""

    def __init__(self, client, size=(80, 24)):
        super().__init__()
        self.folder = Path(self.enter_context(TemporaryDirectory()))
        self.client = client
        self.size = size

    def _seat(self, command):
        seat = Seat(command, self.size, CARDSLAP_HOME=str(self.folder))
        self.callback(seat.close)
        return seat

    async def open_host(self, *arguments):
        where = ("--listen", "127.0.0.1", "--port", "0", "--code", CODE)
        self.host = self._seat([*CARDSLAP, "host", *where, *map(str, arguments)])
        await self.host.expect(f"{CODE}@")
        await self.host.expect("Deal")
        self.port = int(re.search(rb"ssh -p (\d+)", self.host.output)[1])
        return self.host

    def connect(self, *options, port=None):
        options = ("-o", "SetEnv=COLORTERM=truecolor", *options)
        return self._seat(ssh_command(self.folder, port or self.port, CODE, *options, client=self.client))

    async def join(self, *options, port=None, lands_on="Lobby"):
        guest = self.connect(*options, port=port)
        await guest.expect("your name")
        await guest.go_to(lands_on, "\r")
        return guest

    async def deal(self, seats, lands_on="pause"):
        """Waits until the table is on these screens."""
        for seat in seats:
            seat.output = b""
        self.host.press("\r")
        for seat in seats:
            await seat.expect(lands_on)

    def slow_link(self, lag_ms, jitter_ms):
        """The port of a proxy to the host. It has a process of its own, so that players cannot delay it."""
        with socket.create_server(("127.0.0.1", 0)) as listener:
            arguments = (listener, self.port, lag_ms, jitter_ms)
            proxy = multiprocessing.get_context("spawn").Process(
                target=_run_proxy, args=arguments, daemon=True
            )
            proxy.start()
            self.callback(proxy.kill)
            return listener.getsockname()[1]

    def host_megabytes(self):
        resident = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.host.process.pid)])
        return int(resident) / 1024


def _run_proxy(listener, port, lag_ms, jitter_ms):
    rng = random.Random(lag_ms)

    async def deliver(waiting, writer):
        while True:
            due, data = await waiting.get()
            await asyncio.sleep((due - now_ms()) / 1000)
            if not data:
                return writer.close()
            writer.write(data)

    async def carry(reader, writer):
        """Jitter never changes the order of bytes, nor makes the delay less than nothing."""
        waiting = asyncio.Queue()
        delivering = asyncio.create_task(deliver(waiting, writer))
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                waiting.put_nowait((now_ms() + lag_ms + rng.uniform(-jitter_ms, jitter_ms), data))
        waiting.put_nowait((0, b""))
        await delivering

    async def link(near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        for writer in (near_writer, far_writer):
            writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await asyncio.gather(carry(near_reader, far_writer), carry(far_reader, near_writer))

    async def serve():
        await (await asyncio.start_server(link, sock=listener)).serve_forever()

    asyncio.run(serve())


def client_version(client):
    return subprocess.run([client, "-V"], capture_output=True, text=True).stderr.split()[0].rstrip(",")
