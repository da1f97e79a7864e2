"""Every card lies in a zone. A zone declares who may see it, and views and events obey that."""

from enum import Enum

from cardslap.engine.cards import Card


class Seen(Enum):
    NOBODY = "nobody"
    OWNER = "owner"
    ALL = "all"


class Zone(list[Card]):
    """A zone lists its cards from the bottom up, so the top card is last."""

    __slots__ = ("in_play", "name", "owner", "public", "seen")

    def __init__(self, name: str, owner: int | None, seen: Seen, in_play: bool) -> None:
        self.name = name
        self.owner = owner
        self.seen = seen
        self.public = seen is Seen.ALL
        self.in_play = in_play

    def shows_to(self, seat: int | None) -> bool:
        return self.public or (self.seen is Seen.OWNER and seat == self.owner)

    def take_all(self) -> list[Card]:
        cards = self[:]
        self.clear()
        return cards

    def put_under(self, cards: list[Card]) -> None:
        """Slide cards under one by one, so that the first of them comes up first."""
        self[:0] = cards[::-1]
