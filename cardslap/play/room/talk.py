"""The members of a room chat and react here. No game hears of it, and none of it is saved."""

import unicodedata
from collections import deque
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakSet

from cardslap.engine.errors import UserError
from cardslap.play.match.clock import Clock
from cardslap.play.room.bucket import TokenBucket
from cardslap.play.room.hosted_match import Member
from cardslap.records.text import JOINERS

REACTIONS = ("Nice!", "Oops!", "Argh!", "Haha!")
REACTION_MS = 2000
LONGEST_LINE = 48
KEPT_LINES = 30
BURST, EVERY_S = 3, 3
"""A member may say so many things at once, and then one more every so many seconds."""


class Remark(NamedTuple):
    member: Member
    text: str
    at: float


def plain_line(typed: str) -> str:
    """Leave out whatever could control a terminal, and cut the line to its greatest length."""
    words = ("".join(filter(_is_text, word)) for word in unicodedata.normalize("NFC", typed).split())
    # A joiner at the end would join the line to whatever is drawn next.
    return " ".join(filter(None, words))[:LONGEST_LINE].strip(f" {JOINERS}")


def _is_text(character: str) -> bool:
    return character.isprintable() or character in JOINERS


class Talk:
    """Each of the `listeners` is called when its member has something new to see."""

    def __init__(self, clock: Clock) -> None:
        self.listeners: dict[Member, Callable[[], None]] = {}
        self._clock = clock
        self._lines: deque[Remark] = deque(maxlen=KEPT_LINES)
        self._reactions: list[Remark] = []
        self._allowances: WeakKeyDictionary[Member, TokenBucket] = WeakKeyDictionary()
        self._muting: WeakSet[Member] = WeakSet()

    def say(self, member: Member, typed: str) -> None:
        if not (text := plain_line(typed)):
            return
        if not self._allow(member):
            raise UserError("not so fast. Try again in a moment.")
        self._lines.append(Remark(member, text, self._clock.now()))
        self._tell(member)

    def react(self, member: Member, reaction: str) -> None:
        """Show a reaction. One over the limit is dropped silently, since a message would disturb play."""
        if self._allow(member):
            others = [each for each in self.reactions_for(None) if each.member is not member]
            self._reactions = [*others, Remark(member, reaction, self._clock.now())]
            self._tell(member)

    def lines_for(self, reader: Member) -> list[Remark]:
        """Return the lines that this reader sees, oldest first. Those of a removed guest are left out."""
        return [line for line in self._lines if self._hears(reader, line.member) and not line.member.removed]

    def reactions_for(self, reader: Member | None) -> list[Remark]:
        """Return the reactions that show now, oldest first."""
        now = self._clock.now()
        return [r for r in self._reactions if now < r.at + REACTION_MS and self._hears(reader, r.member)]

    def has_muted(self, member: Member) -> bool:
        return member in self._muting

    def toggle_mute(self, member: Member) -> None:
        self._muting ^= {member}

    def _hears(self, reader: Member | None, speaker: Member) -> bool:
        return reader is None or reader is speaker or reader not in self._muting

    def _allow(self, member: Member) -> bool:
        """Spend one of the member's remarks, if they have one left. A refused try costs nothing."""
        now = self._clock.now()
        allowance = self._allowances.setdefault(member, TokenBucket(BURST, 1 / EVERY_S, now))
        return allowance.left(now) >= 1 and allowance.spend(1, now)

    def _tell(self, speaker: Member) -> None:
        for reader, listener in list(self.listeners.items()):
            if self._hears(reader, speaker):
                listener()
