"""The file from which `cardslap host --resume` brings a table back. It holds codes, so it is private."""

import json
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from cardslap.engine.errors import UserError
from cardslap.records.fields import optional_whole, parse_object
from cardslap.records.outcomes import Count, conform
from cardslap.records.text import read_text
from cardslap.store.home import Home
from cardslap.store.toml import naming

VERSION = 1
MOST_BYTES = 256_000

Code = Annotated[str, Meta(pattern=r"^[A-Za-z0-9._-]*\Z")]
FileName = Annotated[str, Meta(pattern=r"^[\w-]+\.jsonl\Z")]


class Door(Struct, frozen=True):
    """Where and how guests get in, as the flags of `cardslap host` say it."""

    listen: str | None
    port: Annotated[int, Meta(ge=0, le=65535)]
    code: str | None = None
    address: str | None = None


class SavedMember(Struct):
    players: list[dict[str, Any]]
    rejoin_code: Code
    """The host has none."""
    settings: dict[str, str | bool]


class SavedGame(Struct):
    """The record has the game, and the party so far."""

    record: FileName
    owners: list[Count | None]
    """Each seat's place among the members. It is None for a bot, and for somebody who has left."""


class SavedTable(Struct):
    door: Door
    game: str
    preset: str
    rules: dict[str, Any]
    bots: list[dict[str, Any]]
    members: list[SavedMember]
    locked: bool
    score: dict[str, Count]
    unfinished: SavedGame | None


def table_file(home: Home) -> Path:
    return home.data / "hosted-table.json"


def save_table(home: Home, table: SavedTable) -> None:
    text = json.dumps({"version": VERSION, **to_builtins(table)}, ensure_ascii=False, indent=1)
    home.replace(table_file(home), f"{text}\n", private=True)


def load_table(home: Home) -> SavedTable:
    path = table_file(home)
    if not path.exists():
        raise UserError("no table has been hosted here, so there is none to resume.")
    text = read_text(path, MOST_BYTES)
    with naming(path):
        fields = parse_object(text)
        if (optional_whole(fields, "version", 10**6, 1) or VERSION) > VERSION:
            raise UserError("was saved by a newer cardslap.")
        return conform(fields, SavedTable, "the table")
