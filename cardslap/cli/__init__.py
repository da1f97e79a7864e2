"""Each command imports what it needs as it runs, so that only those that draw load Textual."""

import io
import os
import sys
from typing import NoReturn

import click

from cardslap import __version__
from cardslap.cli import about, flags, gallery, host, party, play, replay, resume, rivals, sim, stats
from cardslap.engine.errors import UserError, nearest, spelling

MISTAKE_STATUS = 2


class Commands(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands and not ctx.resilient_parsing:
            from cardslap.games import GAME_IDS, game_aliases

            if args[0] == "help":
                raise UserError("there is no such command. Try: cardslap --help")
            if spelling(args[0]) in (*GAME_IDS, *game_aliases()):
                raise UserError(f"that is a game, not a command. Try: cardslap play {spelling(args[0])}")
        return super().resolve_command(ctx, args)


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    commands=[
        play.play,
        rivals.rivals,
        party.party,
        host.host,
        resume.resume,
        about.games,
        about.rules,
        play.keys,
        about.themes,
        gallery.gallery,
        sim.sim,
        replay.replay,
        stats.stats,
    ],
)
@click.version_option(__version__, message="cardslap %(version)s")
@flags.look
def app(look: flags.LookFlags) -> None:
    """Card games for a crowd at one terminal. With no command, the menu opens."""
    if click.get_current_context().invoked_subcommand is None:
        play.menu(look)


def _stop(message: str) -> NoReturn:
    printable = "".join(c if c.isprintable() or c == "\n" else "?" for c in message)
    print(f"cardslap: {printable}", file=sys.stderr)
    sys.exit(MISTAKE_STATUS)


def _without_poor_guesses(error: click.NoSuchOption | click.NoSuchCommand, typed: str) -> str:
    """Keep only likely suggestions. Click would offer `--version` for `--verbose`."""
    guesses = {guess.lstrip("-"): guess for guess in error.possibilities or ()}
    near = nearest(typed.lstrip("-"), guesses)
    return f"{error.message} Did you mean '{guesses[near]}'?" if near else error.message


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows a pipe would get an old code page, which has no suits and few alphabets.
        sys.stdout.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="replace")
    try:
        status = app(prog_name="cardslap", standalone_mode=False)
        if sys.stdout:
            sys.stdout.flush()
    except UserError as error:
        _stop(str(error))
    except click.NoSuchOption as error:
        _stop(_without_poor_guesses(error, error.option_name))
    except click.NoSuchCommand as error:
        _stop(_without_poor_guesses(error, error.command_name))
    except click.ClickException as error:
        _stop(error.format_message())
    except (KeyboardInterrupt, click.Abort):
        status = 130
    except BrokenPipeError:
        # The reader has closed the pipe. Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)
