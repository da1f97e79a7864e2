"""`UserError` rejects what a person typed or saved, and `Refused` rejects a move."""

from collections.abc import Iterable

LONGEST_QUOTE = 40


class UserError(Exception):
    """Something typed or saved is wrong. The message is shown as it is, and names the cause."""

    @property
    def sentence(self) -> str:
        """Return the message with a capital, for when it does not follow the program's name."""
        return str(self)[:1].upper() + str(self)[1:]


class Refused(Exception):
    """The rules do not allow this input, and nothing has changed. The message says why."""


def quote(value: object) -> str:
    """Make somebody's text short, and safe to print inside a message."""
    text = str(value)
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")


def spelling(name: str) -> str:
    """Return a name in lower case with hyphens, so that different spellings of it are equal."""
    return "-".join(name.lower().replace("_", " ").split())


def unknown(kind: str, word: object, choices: Iterable[str]) -> UserError:
    """Build the error for a name that is not among the choices. It suggests the nearest one."""
    from difflib import get_close_matches

    known = list(choices)
    near = get_close_matches(spelling(str(word)[:LONGEST_QUOTE]), known, n=1, cutoff=0.5)
    listing = f"Choose from: {', '.join(known)}." if known else "There are none."
    hint = f"Did you mean '{near[0]}'?" if near else listing
    return UserError(f"unknown {kind} {quote(word)}. {hint}")


def pick(kind: str, word: object, choices: Iterable[str]) -> str:
    """Return the choice that a typed word stands for, or raise `UserError`."""
    known = list(choices)
    wanted = spelling(str(word))
    for choice in known:
        if spelling(choice) == wanted:
            return choice
    raise unknown(kind, word, known)
