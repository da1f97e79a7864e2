"""The two ways of saying no: to a person's typing, and to a move."""

from collections.abc import Iterable

LONGEST_QUOTE = 40


class UserError(Exception):
    """Something typed or saved is wrong. The message is shown as it is, and names the cause."""

    @property
    def sentence(self) -> str:
        """The message where it stands alone, and not after the program's name."""
        return str(self)[:1].upper() + str(self)[1:]


class Refused(Exception):
    """The rules do not allow this input, and nothing has changed. The message says why."""


def quote(value: object) -> str:
    """Somebody's text, made short and safe to print inside a message."""
    text = str(value)
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")


def spelling(name: str) -> str:
    """The one spelling of a public name, whatever its case and separators."""
    return "-".join(name.lower().replace("_", " ").split())


def unknown(kind: str, word: object, choices: Iterable[str]) -> UserError:
    """The mistake for a name that is not among the choices, with the nearest right spelling."""
    from difflib import get_close_matches

    known = list(choices)
    near = get_close_matches(spelling(str(word)[:LONGEST_QUOTE]), known, n=1, cutoff=0.5)
    listing = f"Choose from: {', '.join(known)}." if known else "There are none."
    hint = f"Did you mean '{near[0]}'?" if near else listing
    return UserError(f"unknown {kind} {quote(word)}. {hint}")


def pick(kind: str, word: object, choices: Iterable[str]) -> str:
    """The choice that a typed word stands for."""
    known = list(choices)
    wanted = spelling(str(word))
    for choice in known:
        if spelling(choice) == wanted:
            return choice
    raise unknown(kind, word, known)
