"""The commands. Each imports what it needs as it runs, so that only those that draw load Textual."""

import io
import os
import sys
from typing import Annotated, NoReturn

import typer

from cardslap import __version__
from cardslap.cli import about, flags, host, party, play, replay, resume, sim, stats
from cardslap.engine.errors import Mistake

MISTAKE_STATUS = 2

app = typer.Typer(
    help="Card games for a crowd at one terminal. With no command, the menu opens.",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    play.play,
    party.party,
    host.host,
    resume.resume,
    about.games,
    about.rules,
    play.keys,
    about.themes,
    sim.sim,
    replay.replay,
    stats.stats,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def _menu(
    context: typer.Context,
    theme: flags.Theme = None,
    ascii_only: flags.Ascii = False,
    no_motion: flags.NoMotion = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    context.obj = flags.LookFlags(theme, ascii_only, no_motion)
    if version:
        print(f"cardslap {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play.menu(context.obj)


def _stop(message: str) -> NoReturn:
    printable = "".join(c if c.isprintable() or c == "\n" else "?" for c in message)
    print(f"cardslap: {printable}", file=sys.stderr)
    sys.exit(MISTAKE_STATUS)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = app(prog_name="cardslap", standalone_mode=False)
        if sys.stdout:
            sys.stdout.flush()
    except Mistake as mistake:
        _stop(str(mistake))
    except typer.TyperException as error:
        _stop(error.format_message())
    except (KeyboardInterrupt, typer.Abort):
        status = 130
    except BrokenPipeError:
        # Whoever was reading has had enough. Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)
