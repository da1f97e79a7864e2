"""An option is declared once, as data. Flags, set-up screen, rules page and docs derive from it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, Literal, Self, TypeVar, cast, overload

from cardslap.engine.cards import RANK_LABELS, RANK_NAMES, RANKS
from cardslap.engine.errors import UserError, nearest, pick, quote, spelling

Value = bool | int | str
V = TypeVar("V", bound=Value, covariant=True)
Group = Literal["slap", "own", "cards", "penalties", "winning", "play", "timing"]
_SWITCH_WORDS = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)


@dataclass(frozen=True)
class Option(Generic[V]):
    """An option is a switch, a whole number or a choice of words, and is the key to its value in `Rules`."""

    name: str
    default: V
    about: str
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 0
    step: int = 1
    example: str = ""
    """These cards show the rule, with the top card last."""
    title: str = ""
    group: Group = "play"
    aliases: tuple[str, ...] = ()
    """People may type these in place of the name. Only the name is ever saved."""

    @property
    def label(self) -> str:
        return self.title or self.name.replace("-", " ").capitalize()

    def under(self, group: Group, title: str = "") -> Self:
        """Return a copy that has this group and title on the rules page."""
        return replace(self, group=group, title=title or self.title)

    def also(self, *aliases: str) -> Self:
        return replace(self, aliases=aliases)

    def parse(self, typed: object) -> Value:
        """Return the value that was meant, however a flag or a file spelled it."""
        word = spelling(str(typed))
        if isinstance(self.default, bool):
            if word in _SWITCH_WORDS:
                return _SWITCH_WORDS[word]
        elif isinstance(self.default, int):
            whole = re.fullmatch(r"\+?([0-9]{1,9})(\.0*)?", word)
            if whole and self.low <= int(whole[1]) <= self.high:
                return int(whole[1])
        else:
            return self.choice_for(typed)
        raise UserError(f"{self.name} takes {self.takes}, not {quote(typed)}.")

    def choice_for(self, typed: object) -> str:
        """A rank that is spelled out gets its sign as the suggestion, since `nine` is so like `none`."""
        signs = {RANK_NAMES[rank]: RANK_LABELS[rank] for rank in RANKS if RANK_LABELS[rank] in self.choices}
        is_known = spelling(str(typed)) in map(spelling, self.choices)
        if not is_known and (near := nearest(typed, [*self.choices, *signs])) in signs:
            raise UserError(f"unknown {self.name} value {quote(typed)}. Did you mean '{signs[near]}'?")
        return pick(f"{self.name} value", typed, self.choices)

    @property
    def takes(self) -> str:
        if isinstance(self.default, bool):
            return "on or off"
        if isinstance(self.default, int):
            return f"a whole number from {self.low} to {self.high}"
        return ", ".join(self.choices)

    def stepped(self, value: Value, direction: int) -> Value:
        """Return the next value in this direction, as an arrow key does."""
        if isinstance(value, bool):
            return not value
        if isinstance(value, int):
            return max(self.low, min(self.high, value + direction * self.step))
        return self.choices[(self.choices.index(value) + direction) % len(self.choices)]


class TextOption(Option[str]):
    """Its value is a text in a notation of its own, which a subclass parses."""


Options = tuple[Option[Value], ...]


def switch(name: str, about: str, *, on: bool = False, example: str = "") -> Option[bool]:
    return Option(name, on, about, example=example)


def number(name: str, default: int, about: str, *, low: int = 0, high: int, step: int = 1) -> Option[int]:
    return Option(name, default, about, low=low, high=high, step=step)


def choice(name: str, choices: str, about: str) -> Option[str]:
    """`choices` is written `a|b|c`, and the first is the default."""
    words = tuple(choices.split("|"))
    return Option(name, words[0], about, choices=words)


def show(value: Value) -> str:
    """Spell a value as it is typed after `--rule NAME=`."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


@dataclass(frozen=True)
class Preset:
    name: str
    about: str
    rules: Mapping[str, Value] = field(default_factory=dict)


class Rules(dict[str, Value]):
    """Holds the value of every option of one game.

    `rules[DWELL]` reads an option by its declaration, so the type checker knows the name and the type.
    Reading an option that the game has not declared raises `KeyError`.
    """

    @overload
    def __getitem__(self, key: Option[V]) -> V: ...

    @overload
    def __getitem__(self, key: str) -> Value: ...

    def __getitem__(self, key: Option[Value] | str) -> Value:
        return dict.__getitem__(self, key if isinstance(key, str) else key.name)

    def __missing__(self, name: str) -> Value:
        raise KeyError(f"this game has no option {name!r}")

    def or_off(self, option: Option[V]) -> V:
        """Read an option in code that serves several games. One that this game lacks is False or 0."""
        return cast(V, self.get(option.name, type(option.default)()))

    def on(self, name: str) -> bool:
        return bool(self[name])


MINUTES = number(
    "minutes",
    0,
    "A clock, after which the game ends at the next capture or turn's end; 0 is no limit.",
    high=600,
).under("winning", "Time limit, in minutes")
