"""How each party ended: one JSON line each, only ever appended, so that two running copies lose nothing."""

from contextlib import suppress
from datetime import UTC, datetime

import msgspec

from cardslap.store.home import Home

FILE = "parties.jsonl"


class PartyEnd(msgspec.Struct):
    id: str
    date: datetime
    winners: list[str]
    """These are people. A bot's win is nobody's title."""
    awards: dict[str, list[str]]
    version: int = 1

    @property
    def ended(self) -> float:
        return self.date.replace(tzinfo=self.date.tzinfo or UTC).timestamp()


def save_end(home: Home, end: PartyEnd) -> None:
    path = home.data / FILE
    with home.saving(path):
        home.data.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            # The newline comes first, which also ends a line that was torn.
            file.write(b"\n" + msgspec.json.encode(end))


def party_ends(home: Home) -> dict[str, PartyEnd]:
    """Gives each party's first ending, by its id. Broken lines are passed over."""
    ends: dict[str, PartyEnd] = {}
    with suppress(OSError):
        for line in (home.data / FILE).read_bytes().splitlines():
            with suppress(ValueError, msgspec.DecodeError, RecursionError):
                end = msgspec.json.decode(line, type=PartyEnd)
                ends.setdefault(end.id, end)
    return ends
