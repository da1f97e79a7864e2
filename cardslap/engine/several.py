"""An option may take several of its choices at once."""

import re
from dataclasses import dataclass

from cardslap.engine.errors import UserError, quote, spelling
from cardslap.engine.options import Option

NONE = "none"
_SEPARATORS = re.compile(r"[,;+\s]+")


def words_of(value: str) -> list[str]:
    return [] if value == NONE else value.split(",")


@dataclass(frozen=True)
class Several(Option[str]):
    """Its value is `none`, or some of its other choices, in their order and with commas between them."""

    def parse(self, typed: object) -> str:
        """A file may give a list. A space parts two choices too, unless it stands for a hyphen."""
        words: list[str] = []
        for item in map(str, typed if isinstance(typed, list) else [typed]):
            for part in item.split(","):
                is_whole = spelling(part) in map(spelling, self.choices)
                words += [part] if is_whole else filter(None, _SEPARATORS.split(part))
        if not words and typed != []:
            raise UserError(f"{self.name} takes {self.takes}, not {quote(typed)}.")
        picked = set(map(self.choice_for, words))
        if NONE in picked and len(picked) > 1:
            raise UserError(f"{self.name} takes none alone, not with other values.")
        return self._value(picked)

    @property
    def takes(self) -> str:
        return f"none, or any of {', '.join(self.words)}, with commas between them"

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for word in self.choices if word != NONE)

    def stepped(self, value: bool | int | str, direction: int) -> str:
        """Every word moves on by one."""
        return self._value({str(Option.stepped(self, word, direction)) for word in str(value).split(",")})

    def toggled(self, value: str, word: str) -> str:
        return self._value({*words_of(value)} ^ {word})

    def _value(self, picked: set[str]) -> str:
        return ",".join(word for word in self.words if word in picked) or NONE
