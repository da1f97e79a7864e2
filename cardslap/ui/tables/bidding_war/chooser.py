"""A cursor on the line of sums, which arrows, digits and C move."""

from collections.abc import Sequence

from cardslap.engine.inputs import Offer
from cardslap.engine.view import View
from cardslap.games.bidding_war.game import CALL, SUMS
from cardslap.ui.input import Key

STARTS_AT = 11
_STEPS = {"left": -1, "down": -1, "right": 1, "up": 1, "tab": 1, "home": -len(SUMS), "end": len(SUMS)}


class NumberPicker:
    def __init__(self) -> None:
        self.cursor: Offer | None = None
        """A typed sum need not be one that is allowed."""
        self.problem = ""
        self._typed = ""
        self._revision = -1

    def follow(self, view: View) -> None:
        """Each new decision starts with a fresh cursor."""
        if view.revision != self._revision and (offers := view.offers()):
            self._revision = view.revision
            is_free = len(offers) == len(SUMS) and CALL not in offers
            self._point(offers[SUMS.index(STARTS_AT) if is_free else 0])

    def press(self, key: Key, offers: Sequence[Offer]) -> None:
        if key.name in _STEPS:
            place = offers.index(self.cursor) + _STEPS[key.name] if self.cursor in offers else 0
            self._point(offers[max(0, min(len(offers) - 1, place))])
        elif key.name.lower() == "c" and CALL in offers:
            self._point(CALL)
        elif len(key.name) == 1 and key.name in "0123456789" and not key.repeat:
            typed = self._typed + key.name if int(self._typed + key.name) in SUMS else key.name
            self._point(offer_for(int(typed), offers), typed)

    def refuse(self, why: str) -> None:
        self._typed, self.problem = "", why

    def _point(self, offer: Offer, typed: str = "") -> None:
        self.cursor, self._typed, self.problem = offer, typed, ""


def offer_for(number: int, offers: Sequence[Offer]) -> Offer:
    return Offer("guess" if offers and offers[0].do == "guess" else "bid", number)
