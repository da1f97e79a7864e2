"""An option is declared once, as data. Flags, set-up screen, rules page and docs derive from it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from cardslap.engine.errors import Mistake, pick, quote, spelling

Value = bool | int | str
Group = Literal["slap", "cards", "penalties", "winning", "play", "timing"]
_SWITCH_WORDS = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)


@dataclass(frozen=True)
class Option:
    """A switch, a whole number or a choice of words, by the type of its default."""

    name: str
    default: Value
    about: str
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 0
    step: int = 1
    example: str = ""
    """Cards that show the rule, with the top card last."""
    title: str = ""
    group: Group = "play"

    @property
    def label(self) -> str:
        """What people would call it."""
        return self.title or self.name.replace("-", " ").capitalize()

    def under(self, group: Group, title: str = "") -> "Option":
        """The same option, with its place on the rules page."""
        return replace(self, group=group, title=title or self.title)

    def parse(self, typed: object) -> Value:
        """The value that was meant, however a flag or a file spelled it."""
        word = spelling(str(typed))
        if isinstance(self.default, bool):
            if word in _SWITCH_WORDS:
                return _SWITCH_WORDS[word]
        elif isinstance(self.default, int):
            whole = re.fullmatch(r"\+?([0-9]{1,9})(\.0*)?", word)
            if whole and self.low <= int(whole[1]) <= self.high:
                return int(whole[1])
        else:
            return pick(f"{self.name} value", typed, self.choices)
        raise Mistake(f"{self.name} takes {self.takes}, not {quote(typed)}.")

    @property
    def takes(self) -> str:
        if isinstance(self.default, bool):
            return "on or off"
        if isinstance(self.default, int):
            return f"a whole number from {self.low} to {self.high}"
        return ", ".join(self.choices)

    def stepped(self, value: Value, direction: int) -> Value:
        """The value next to this one, for arrow keys."""
        if isinstance(value, bool):
            return not value
        if isinstance(value, int):
            return max(self.low, min(self.high, value + direction * self.step))
        return self.choices[(self.choices.index(value) + direction) % len(self.choices)]


def switch(name: str, about: str, *, on: bool = False, example: str = "") -> Option:
    return Option(name, on, about, example=example)


def number(name: str, default: int, about: str, *, low: int = 0, high: int, step: int = 1) -> Option:
    return Option(name, default, about, low=low, high=high, step=step)


def choice(name: str, choices: str, about: str) -> Option:
    """`choices` is written `a|b|c`, and the first is the default."""
    words = tuple(choices.split("|"))
    return Option(name, words[0], about, choices=words)


def show(value: Value) -> str:
    """A value as it is typed after `--rule NAME=`."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


@dataclass(frozen=True)
class Preset:
    name: str
    about: str
    rules: Mapping[str, Value] = field(default_factory=dict)


class Rules(dict[str, Value]):
    """Every option of one game, with its value. An option that the game lacks is off."""

    def on(self, name: str) -> bool:
        return bool(self.get(name))

    def number(self, name: str) -> int:
        return int(self.get(name, 0))

    def word(self, name: str) -> str:
        return str(self[name])


MINUTES = number(
    "minutes",
    0,
    "A clock, after which the game ends at the next capture or turn's end; 0 is no limit.",
    high=600,
).under("winning", "Time limit, in minutes")
