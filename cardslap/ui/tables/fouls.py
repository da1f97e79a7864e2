"""A late slap, told with how late it was and what it was meant for."""

from itertools import takewhile
from typing import NamedTuple

from cardslap.engine.cards import RANK_NAMES
from cardslap.engine.events import Event, only
from cardslap.engine.race import RaceClosed, RaceFacts
from cardslap.engine.view import View
from cardslap.kit import own
from cardslap.kit.events import Buried, Captured, DeadHeat, Fouled, LetOff
from cardslap.kit.matches import FACE_UP, OwnPilesFacts
from cardslap.kit.pace import OUT_OF_TURN_FOUL
from cardslap.records.races import Finish

COVERED_MS, RACED_MS = 1200, 2000
"""A slap that comes later than this after a card was covered, or a race run, was not meant for it."""
_SAID_BETTER = ("Nothing to slap: ", "No match: ")
_JUST_LATE = "just too late"


class Missed(NamedTuple):
    ms: int
    """From this moment it could no longer be slapped."""
    title: str


def is_out_of_turn(event: Event) -> bool:
    return isinstance(event, Fouled) and event.text.startswith(OUT_OF_TURN_FOUL)


def foul_sentence(view: View, event: Event) -> str:
    """An event's own sentence, unless it tells of a late slap. Seats stand in it as `who(seat)`."""
    text = event.text
    if not (isinstance(event, LetOff) or (isinstance(event, Fouled) and not event.still)) or text.startswith(
        "Too early"
    ):
        return text
    missed = _just_missed(view, event)
    if not missed:
        return text
    is_a_name = missed.title in (*RANK_NAMES, *(each.title for each in own.patterns(view.rules)))
    title = missed.title if is_a_name else missed.title.lower()
    # A slap that a slow link held up enters the game at the covering card's own time.
    by = f"{event.ms - missed.ms} ms" if event.ms > missed.ms else "just"
    late = f"{by} too late for the {title}"
    if isinstance(event, LetOff):
        return text.replace(_JUST_LATE, late)
    late = late[0].upper() + late[1:]
    return f"{late}: {text.partition(': ')[2]}" if text.startswith(_SAID_BETTER) else f"{late}. {text}"


def _just_missed(view: View, slap: Event) -> Missed | None:
    nearby = _since(view, slap.ms - RACED_MS)
    # At the same tick as the slap, a card may have been covered after it.
    earlier = nearby[nearby.index(slap) :] if slap in nearby else nearby
    found = [
        Missed(event.ms, event.title)
        for event in earlier
        if isinstance(event, Buried) and 0 <= slap.ms - event.ms <= COVERED_MS
    ]
    photos = [event.photo for event in only(earlier, RaceClosed)]
    if slap.text.startswith("Piling on") and (latest := view.facts(RaceFacts).get("race")):
        # That race is still open, so its event comes later, if it has come yet.
        photos = [*(event.photo for event in only(nearby, RaceClosed)), latest]
    races = [_race_missed(Finish.of(photo), slap) for photo in photos]
    return max(filter(None, [*found, *races, _match_covered(view, slap)]), default=None)


def _race_missed(race: Finish, slap: Event) -> Missed | None:
    """A hand that was down in a race was not late for it."""
    if not race.hands or any(hand.seat == slap.seat for hand in race.hands):
        return None
    run_ms = race.shown_ms + race.hands[-1 if race.verdict == "last" else 0].ms
    return Missed(run_ms, race.title) if 0 <= slap.ms - run_ms <= RACED_MS else None


def _match_covered(view: View, slap: Event) -> Missed | None:
    """Where each seat has a pile, the match is still to be seen under the newest card, until the next."""
    is_newest = 0 <= slap.ms - view.revised_ms <= COVERED_MS
    if not (is_newest and (FACE_UP, 0) in view.zones() and slap.text.startswith(("No match", "{"))):
        return None
    if any(isinstance(event, Captured | DeadHeat) for event in _since(view, view.revised_ms)):
        return None
    last = view.facts(OwnPilesFacts)["last"]
    piles = [view.cards(FACE_UP, seat) for seat in range(view.seats)]
    tops = {pile[-1].rank for seat, pile in enumerate(piles) if pile and seat != last}
    covered = [card.rank for card in view.cards(FACE_UP, last)[-2:-1]]
    return Missed(view.revised_ms, "match") if any(rank and rank in tops for rank in covered) else None


def _since(view: View, ms: int) -> list[Event]:
    """Newest first."""
    return list(takewhile(lambda event: event.ms >= ms, view.latest_events()))
