"""Keyboard layouts, and keys for each seat that leave room for elbows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardslap.engine.errors import UserError, pick, quote
from cardslap.play.match.seats import Player
from cardslap.ui.input import Key

Spot = tuple[int, int]
SPACE = "space"
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_LABELS = {
    SPACE: "Space",
    "home": "Home",
    "end": "End",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "insert": "Ins",
    "delete": "Del",
    "begin": "Pad5",
}
"""With the arrows, these are all that a keypad sends while Num Lock is off."""
_WRITTEN = {**_ARROWS, **{name.lower(): key for key, name in _LABELS.items()}, "comma": ","}
_US_ROWS = ("1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./")
_LOOK_ALIKES = ("o0", "il1!", "s5", "z2", "b8", ".,", ";:", "'\"", "-_", "éè")
_LAST_ROOMY_COLUMN = 7


class Keyboard(NamedTuple):
    rows: tuple[str, str, str, str]
    """A space stands for a dead key, or for `[`, which after Esc would look like an escape sequence."""
    shifted: str
    """Pairs: what Shift gives, then the key that gives it. `?` is left out, because it asks for the rules."""
    dropped: frozenset[str] = frozenset()
    """Keys that get lost when everybody presses at once. Whoever has one is given another."""

    def key_for(self, name: str) -> str:
        """The key that was pressed, whatever Shift or Caps Lock made of it."""
        if len(name) != 1:
            return _ARROWS.get(name, name)
        place = self.shifted[::2].find(name)
        return self.shifted[2 * place + 1] if place >= 0 else name.lower()[0]

    def spot_of(self, key: str) -> Spot | None:
        return next(
            ((row, keys.index(key)) for row, keys in enumerate(self.rows) if key and key in keys), None
        )

    def keys_for(self, key: Key) -> list[str]:
        """What a press may stand for: itself, or in another alphabet the key that lies in its place here."""
        in_its_place = [
            own[usual.index(key.physical)]
            for own, usual in zip(self.rows, _US_ROWS, strict=True)
            if key.physical and key.physical in usual and not key.name.isascii()
        ]
        return [self.key_for(key.name), *filter(str.strip, in_its_place)]


_US_SHIFTED = "!1@2#3$4%5^6&7*8(9)0_-+={[}]|\\:;\"'<,>.~`"
KEYBOARDS = {
    "qwerty": Keyboard(("1234567890-=", "qwertyuiop ]", "asdfghjkl;'", "zxcvbnm,./"), _US_SHIFTED),
    "azerty": Keyboard(
        ("&é\"'(-è_çà)=", "azertyuiop $", "qsdfghjklmù", "wxcvbn,;:!"),
        "1&2é3\"4'5(6-7è8_9ç0à°)+=£$%ùµ*.;/:§!",
    ),
    "qwertz": Keyboard(
        ("1234567890ß ", "qwertzuiopü+", "asdfghjklöä", "yxcvbnm,.-"), "!1\"2§3$4%5&6/7(8)9=0*+'#;,:._-"
    ),
    "dvorak": Keyboard(("1234567890 ]", "',.pyfgcrl/=", "aoeuidhtns-", ";qjkxbmwvz"), _US_SHIFTED),
}

# The row and column of each seat's first key, from the top of that side of the screen down.
_LEFT_SPOTS: tuple[tuple[Spot, ...], ...] = (
    (),
    ((1, 0),),
    ((1, 0), (3, 0)),
    ((0, 3), (1, 0), (3, 1)),
    ((0, 3), (1, 0), (3, 0), (3, 3)),
    ((0, 3), (1, 0), (2, 2), (3, 0), (3, 3)),
)
_RIGHT_SPOTS: tuple[tuple[Spot, ...], ...] = (
    (),
    ((1, 8),),
    ((1, 8), (3, 5)),
    ((0, 6), (1, 8), (3, 6)),
    ((0, 6), (1, 8), (3, 8), (3, 5)),
    ((0, 6), (1, 8), (2, 6), (3, 8), (3, 5)),
)


def sides(seats: int) -> tuple[list[int], list[int]]:
    """The seats on the left and on the right, each from the top down. They go clockwise from the top left."""
    on_right = (seats + 1) // 2 if seats > 2 else seats - 1
    return [0, *range(seats - 1, on_right, -1)], list(range(1, on_right + 1))


def label(key: str) -> str:
    if key in _LABELS:
        return _LABELS[key]
    return key.upper() if len(key.upper()) == 1 else key


def can_be_bound(key: str) -> bool:
    return key in _LABELS or (len(key) == 1 and key.isprintable() and key != " ")


def parse_keys(typed: str, keyboard: Keyboard) -> tuple[str, ...]:
    """One person's keys as they are written after `--keys`."""
    keys = tuple(_written(each, keyboard) for each in re.findall(r"(?s)<\w{2,}>|.", typed))
    if not keys or not all(map(can_be_bound, keys)):
        raise UserError(f"{quote(typed)} is not a set of keys. Write one character a key, such as qw.")
    return keys


def _written(typed: str, keyboard: Keyboard) -> str:
    if len(typed) > 1:
        return _WRITTEN[pick("key", typed[1:-1], _WRITTEN)]
    return SPACE if typed == " " else keyboard.key_for(typed)


def check_clashes(players: Sequence[Player]) -> None:
    owners: dict[str, str] = {}
    for player in players:
        for key in filter(None, player.keys):
            if key in owners:
                raise UserError(f"the key {label(key)} is taken: {owners[key]} has it already.")
            owners[key] = player.name


def assign_keys(
    players: Sequence[Player], here: Sequence[int], wanted: Sequence[bool], keyboard: Keyboard
) -> dict[int, tuple[str, ...]]:
    """Keys for the seats `here`, at one keyboard: their own choices, then the free keys nearest their spot.

    `wanted` says for each position whether it needs a key; one that gets none is an empty string.
    """
    spots = seat_spots(len(players), here)
    # Further keys lie beside a person's own play key, wherever they sit.
    spots |= {
        seat: spot
        for seat in here
        if players[seat].keys and (spot := keyboard.spot_of(players[seat].keys[0]))
    }
    chosen = {seat: players[seat].keys[: len(wanted)] for seat in here}
    taken = {key for keys in chosen.values() for key, needed in zip(keys, wanted, strict=False) if needed}
    free = {
        (row, column): key
        for row, keys in enumerate(keyboard.rows)
        for column, key in enumerate(keys)
        if key != " " and key not in taken
    }
    assigned = {seat: [*keys, *[""] * (len(wanted) - len(keys))] for seat, keys in chosen.items()}
    places = [(seat, position) for position, needed in enumerate(wanted) if needed for seat in here]
    # Dropped keys are replaced last, so that nobody else's keys move.
    for unwanted in ({""}, keyboard.dropped):
        free = {spot: key for spot, key in free.items() if key not in unwanted}
        for seat, position in places:
            if free and assigned[seat][position] in unwanted:
                plain = [spot for spot, key in free.items() if not _looks_like(key, assigned[seat])]
                assigned[seat][position] = free.pop(
                    _nearest(plain or list(free), spots[seat], position, len(here))
                )
    return {seat: tuple(keys) for seat, keys in assigned.items()}


def _looks_like(key: str, others: Sequence[str]) -> bool:
    return any(key in alike and other and other in alike for alike in _LOOK_ALIKES for other in others)


def seat_spots(seats: int, here: Sequence[int]) -> dict[int, Spot]:
    left, right = ([seat for seat in side if seat in here] for side in sides(seats))
    return dict(zip(left + right, _LEFT_SPOTS[len(left)] + _RIGHT_SPOTS[len(right)], strict=True))


def _nearest(free: list[Spot], home: Spot, position: int, people: int) -> Spot:
    """Play and slap lie side by side. Further keys go on along the row, unless it is a crowded keyboard."""
    row, column = home
    column += position == 1 or (position > 1 and column < _LAST_ROOMY_COLUMN)
    row_cost = 4 if people <= 4 else 1.6
    return min(free, key=lambda spot: (row_cost * (spot[0] - row)) ** 2 + (spot[1] - column) ** 2)
