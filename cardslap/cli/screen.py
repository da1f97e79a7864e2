"""This module opens the app on the process's own terminal."""

import asyncio
import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.color import ColorSystem

from cardslap.cli.flags import LookFlags
from cardslap.cli.hosting import host_from_menu
from cardslap.cli.runtime import FRAMES, INBOX, RealClock, finish_work
from cardslap.engine.errors import UserError
from cardslap.store.home import Home
from cardslap.store.settings import load_settings
from cardslap.store.themes import Themes
from cardslap.ui.terminal.capabilities import TerminalCapabilities

if TYPE_CHECKING:
    from cardslap.ui.app import CardslapApp
    from cardslap.ui.session import Session

Start = Callable[["CardslapApp"], object]

WINDOWS = sys.platform == "win32"


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def local_capabilities() -> TerminalCapabilities:
    if WINDOWS:
        return TerminalCapabilities(None if os.environ.get("NO_COLOR") else ColorSystem.TRUECOLOR)
    return TerminalCapabilities.of({**os.environ, "LC_CTYPE": _users_own_ctype()})


def _users_own_ctype() -> str:
    """Return the `LC_CTYPE` that the user set.

    In the C locale Python replaces it with a UTF-8 one, whatever the terminal can show.
    """
    ctype = os.environ.get("LC_CTYPE", "")
    if ctype not in ("C.UTF-8", "C.utf8", "UTF-8"):
        return ctype
    try:
        at_start = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
    except OSError:
        return "" if os.environ.get("LANG") in ("C", "POSIX") else ctype
    return next((each.partition("=")[2] for each in at_start if each.startswith("LC_CTYPE=")), "")


def make_session(look: LookFlags) -> "Session":
    # Loading makes many objects and no garbage, so collecting would only delay the first frame.
    if has_terminal():
        gc.disable()
    from cardslap.ui.session import Session

    home = Home.locate(os.environ)
    settings = load_settings(home)
    if look.theme is not None:
        settings.theme = Themes(home.themes).find(look.theme)
    settings.ascii |= look.ascii_only
    settings.coach |= look.coach
    settings.motion &= not look.no_motion
    return Session(RealClock(), local_capabilities(), settings, home)


def open_menu(app: "CardslapApp") -> None:
    from cardslap.ui.screens.menu import MenuScreen

    app.push_screen(MenuScreen())


def over_menu(start: Start) -> Start:
    """Whoever leaves the screens that `start` opens comes to the menu, which is only then made."""

    def start_over_menu(app: "CardslapApp") -> None:
        app.fall_back = partial(open_menu, app)
        start(app)

    return start_over_menu


def show(session: "Session", start: Start) -> None:
    """Run the app until the user leaves."""
    if not has_terminal():
        raise UserError("this needs a terminal: standard input and output must not be files or pipes.")
    from cardslap.ui.app import CardslapApp
    from cardslap.ui.terminal.console import ConsoleDriver
    from cardslap.ui.terminal.driver import DriverMaker, TtyDriver

    def start_collecting() -> None:
        gc.freeze()
        gc.enable()

    def begin(app: CardslapApp) -> None:
        start(app)
        app.call_after_refresh(start_collecting)

    async def run() -> CardslapApp:
        driver: DriverMaker = (
            partial(ConsoleDriver, inbox=INBOX)
            if WINDOWS
            else partial(TtyDriver, inbox=INBOX, on_continue=RealClock.leave_out_stop)
        )
        app = CardslapApp(session, begin, frames=FRAMES, driver=driver, host_game=host_from_menu)

        def crashed(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
            if not isinstance(context.get("exception"), ConnectionResetError | ConnectionAbortedError):
                app.fail(context.get("exception") or RuntimeError(context["message"]))

        asyncio.get_running_loop().set_exception_handler(crashed)
        await app.run_async(mouse=False)
        await finish_work()
        return app

    app = asyncio.run(run())
    if app.failure:
        raise app.failure
    for warning in dict.fromkeys(session.warnings):
        print(f"cardslap: {warning}", file=sys.stderr)
    if app.farewell and not session.warnings:
        with suppress(OSError):
            print(app.farewell, flush=True)
    if app.return_code:
        sys.exit(app.return_code)
