"""This module finds the matches among face-up piles, and the one that a call was meant for.

A match outlasts the card that made it, so a call is judged twice: against what its player saw, and
against what still lies there.
"""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict

from cardslap.engine.cards import RANK_NAMES, Card
from cardslap.engine.errors import Refused
from cardslap.engine.inputs import Input
from cardslap.engine.table import Table
from cardslap.engine.view import View
from cardslap.kit.facts import ReflexFacts
from cardslap.kit.slap_judge import GRACE, REMEMBERED_CARDS, time_on_screen

FACE_UP = "face-up"


_AtStake = TypedDict("_AtStake", {"at-stake": list[int], "middle-at-stake": bool})


class OwnPilesFacts(ReflexFacts, _AtStake):
    """`at-stake` lists the seats whose piles the open race is for."""

    last: int
    """This seat turned the newest card."""
    middle: str
    """This is the name of the zone that takes the piles of a dead heat."""


class Tops(NamedTuple):
    """These are the top cards of the face-up piles."""

    ranks: dict[int, int]
    """This maps each seat to its rank, with the oldest card first."""
    pot: int | None = None

    @classmethod
    def of(cls, piles: Sequence[Sequence[Card]], last: int, pot: Sequence[Card] = ()) -> "Tops":
        """Read the piles' top cards. Play goes clockwise, so the `last` seat to turn one tells their ages."""
        seats = [*range(last + 1, len(piles)), *range(last + 1)]
        return cls(
            {seat: piles[seat][-1].rank for seat in seats if piles[seat]}, pot[-1].rank if pot else None
        )

    @classmethod
    def seen_in(cls, view: View, pot: Sequence[Card] = ()) -> "Tops":
        return cls.of(
            [view.cards(FACE_UP, seat) for seat in range(view.seats)], view.facts(OwnPilesFacts)["last"], pot
        )

    @property
    def bare(self) -> bool:
        return not self.ranks and self.pot is None

    def showing(self, rank: int | None) -> tuple[int, ...]:
        """Return the seats that show a rank, with the oldest card first. A Joker has no rank."""
        return tuple(seat for seat, shown in self.ranks.items() if rank and shown == rank)

    def newest_match(self) -> tuple[int, ...]:
        groups = map(self.showing, reversed(self.ranks.values()))
        return next((seats for seats in groups if len(seats) > 1), ())

    @property
    def has_match(self) -> bool:
        return bool(self.newest_match() or self.showing(self.pot))

    def title(self, match: Sequence[int]) -> str:
        return f"a match on the {RANK_NAMES[self.ranks[match[0]]]}"

    def only(self, rank: int) -> "Tops":
        return Tops(dict.fromkeys(self.showing(rank), rank), self.pot)

    def near_miss(self) -> bool:
        """Say whether the newest card looks enough like another to tempt a call."""
        if not self.ranks:
            return False
        *others, newest = self.ranks.values()
        return any(abs(newest - other) == 1 or min(newest, other) > 10 for other in others)


class Claim(NamedTuple):
    """A claim names the piles that a call on a match would move."""

    title: str
    rank: int
    piles: tuple[int, ...]
    takes_middle: bool = False
    forfeit_to: int | None = None
    """The call was the wrong one for this match, and the piles go to this seat."""


Claimer = Callable[[Input, Tops], Claim | None]


class Moment(NamedTuple):
    revision: int
    ms: int
    played: int
    tops: Tops


class MatchJudge:
    def __init__(self, table: Table, claim: Claimer) -> None:
        self._table = table
        self._claim = claim
        self._grace_ms = table.rules[GRACE]
        self._moments: deque[Moment] = deque(maxlen=REMEMBERED_CARDS)
        self._punished_on = [-1] * table.seats

    @property
    def current(self) -> Moment:
        return self._moments[-1]

    def show(self, tops: Tops) -> None:
        """Note that the top cards have changed."""
        table = self._table
        table.revise()
        self._moments.append(Moment(table.revision, table.now, table.played, tops))

    def standing_claim(self, move: Input) -> Claim | None:
        """Return a call's claim on the match that its player saw, if that match still lies there."""
        seen = self._claim(move, self._seen(move).tops)
        return seen and self._claim(move, self.current.tops.only(seen.rank))

    def just_missed(self, move: Input) -> bool:
        """Say whether a call with no standing claim was for a match that has only just gone."""
        seen = self._seen(move)
        place = self._moments.index(seen)
        shown_for = time_on_screen(move, seen.revision, self._table.now - seen.ms)
        in_grace = place > 0 and self._grace_ms > 0 and shown_for <= self._grace_ms
        meant = [seen, self._moments[place - 1]] if in_grace else [seen]
        return any(self._claim(move, moment.tops) for moment in meant)

    def note_foul(self, move: Input) -> None:
        """Note that a seat is about to be punished, which happens at most once a card."""
        played = self._seen(move).played
        if self._punished_on[move.seat] >= played:
            raise Refused("You have already paid for this card.")
        self._punished_on[move.seat] = played

    def _seen(self, move: Input) -> Moment:
        earlier = (
            each for each in reversed(self._moments) if move.seen is None or each.revision <= move.seen
        )
        moment = next(earlier, None)
        if moment is None or moment.tops.bare:
            raise Refused("There is nothing to call.")
        return moment
