"""`UserError` rejects what a person typed or saved, and `Refused` rejects a move."""

from collections.abc import Iterable, Mapping

LONGEST_QUOTE = 40
MOST_SLIPS = 3
SHORTEST_START = 3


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


def _slips(typed: str, name: str) -> int:
    """Count the slips of the finger that turn a name into what was typed. A wrong first letter is two."""
    from difflib import SequenceMatcher

    changes = SequenceMatcher(None, typed, name).get_opcodes()
    letters = sum(max(b - a, d - c) for change, a, b, c, d in changes if change != "equal")
    swapped = letters == 2 and sorted(typed) == sorted(name)
    return 1 if swapped else letters + (typed[:1] != name[:1])


def nearest(word: object, names: Iterable[str]) -> str | None:
    """Return the name that a word misspells, or the only one that it begins. A likeness is not enough."""
    typed = spelling(str(word)[:LONGEST_QUOTE])
    slips = {name: _slips(typed, spelling(name)) for name in names}
    near = [name for name in slips if slips[name] <= min(MOST_SLIPS, max(len(typed), len(name)) // 3)]
    if near:
        return min(near, key=slips.__getitem__)
    begun = [name for name in slips if len(typed) >= SHORTEST_START and spelling(name).startswith(typed)]
    return begun[0] if len(begun) == 1 else None


def unknown(kind: str, word: object, choices: Iterable[str], aliases: Iterable[str] = ()) -> UserError:
    """Build the error for a name that is not among the choices. It suggests one, or else lists them."""
    known = list(choices)
    near = nearest(word, [*known, *aliases])
    listing = f"Choose from: {', '.join(known)}." if known else "There are none."
    hint = f"Did you mean '{near}'?" if near else listing
    return UserError(f"unknown {kind} {quote(word)}. {hint}")


def pick(kind: str, word: object, choices: Iterable[str], aliases: Mapping[str, str] | None = None) -> str:
    """Return the choice that a typed word stands for, or raise `UserError`. `aliases` lead to choices."""
    known = list(choices)
    wanted = spelling(str(word))
    for choice in known:
        if spelling(choice) == wanted:
            return choice
    if aliases and wanted in aliases:
        return aliases[wanted]
    raise unknown(kind, word, known, aliases or ())
