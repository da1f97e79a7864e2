"""Opening the screen on this process's own terminal, with the one real clock."""

import asyncio
import gc
import os
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any

from rich.color import ColorSystem

from cardslap.cli.flags import LookFlags
from cardslap.cli.host import host_from_menu
from cardslap.engine.errors import Mistake
from cardslap.play.clock import Alarm
from cardslap.store.home import Home
from cardslap.store.settings import load_settings
from cardslap.store.themes import Themes
from cardslap.ui.look import Traits
from cardslap.ui.shell import Shell
from cardslap.ui.terminal.frames import Frames

WINDOWS = sys.platform == "win32"
FRAMES = Frames()
"""For every screen of this process, its own and its guests'."""
_unfinished: set[asyncio.Task[None]] = set()


class RealClock:
    def now(self) -> float:
        return monotonic() * 1000

    def call_at(self, ms: float, callback: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_at(ms / 1000, callback)


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def local_traits() -> Traits:
    environ = dict(os.environ)
    # In the C locale Python puts this into its own environment, whatever the terminal can show.
    if (
        sys.flags.utf8_mode
        and "PYTHONUTF8" not in environ
        and environ.get("LC_CTYPE") in ("C.UTF-8", "UTF-8")
    ):
        del environ["LC_CTYPE"]
    if WINDOWS:
        return Traits(None if environ.get("NO_COLOR") else ColorSystem.TRUECOLOR)
    return Traits.of(environ)


def make_shell(look: LookFlags) -> Shell:
    home = Home.locate(os.environ)
    settings = load_settings(home)
    if look.theme is not None:
        settings.theme = Themes(home.themes).find(look.theme)
    settings.ascii |= look.ascii_only
    settings.coach |= look.coach
    settings.motion &= not look.no_motion
    shell = Shell(RealClock(), local_traits(), settings, home)
    shell.host_game = partial(host_from_menu, shell)
    return shell


def run_to_its_end(work: Coroutine[Any, Any, None]) -> None:
    """Beside the screen. `show` waits for it after the screen has closed."""
    task = asyncio.create_task(work)
    _unfinished.add(task)
    task.add_done_callback(_unfinished.discard)


def show(shell: Shell, open_pages: Callable[[], object]) -> None:
    """Runs until the user leaves. `open_pages` is called once the clock runs."""
    if not has_terminal():
        raise Mistake("this needs a terminal: standard input and output must not be files or pipes.")
    # Loading makes many objects and no garbage, and a collection during a race would delay its stamps.
    gc.disable()
    from cardslap.ui.terminal.bridge import CardslapApp
    from cardslap.ui.terminal.driver import TtyDriver

    async def run() -> CardslapApp:
        app = CardslapApp(shell, None if WINDOWS else TtyDriver, FRAMES)

        def crashed(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
            app.fail(context.get("exception") or RuntimeError(context["message"]))

        asyncio.get_running_loop().set_exception_handler(crashed)
        open_pages()
        gc.freeze()
        gc.enable()
        await app.run_async(mouse=WINDOWS)
        # An app that fails as it starts never unmounts.
        shell.close()
        await asyncio.gather(*_unfinished)
        return app

    app = asyncio.run(run())
    if app.failure:
        raise app.failure
    for warning in dict.fromkeys(shell.warnings):
        print(f"cardslap: {warning}", file=sys.stderr)
    if shell.parting_words and not shell.warnings:
        with suppress(OSError):
            print(shell.parting_words, flush=True)
    if app.return_code:
        sys.exit(app.return_code)
