"""What people would shout about, from the moment at which a pile is taken until the next card."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from cardslap.engine.race import RaceClosed
from cardslap.kit.events import Captured
from cardslap.play.match.performance import QUICKEST_REACTION_MS
from cardslap.records.races import Finish
from cardslap.ui.inks import Ink, seat_ink
from cardslap.ui.scene import Scene

HAIR_MS = 15
HUGE_PILE = 20
LEAST_STREAK = 3


class Callout(NamedTuple):
    wordings: tuple[str, ...]
    """The longest comes first, and the last is very short."""
    ink: Ink


def callout(scene: Scene) -> Callout | None:
    """On a card's way to the screen this looks at one event, and no more."""
    view = scene.view
    fresh = scene.events_since(view.revised_ms)
    capture = next((event for event in fresh if isinstance(event, Captured)), None)
    if not capture or scene.spec.kind not in ("first-slap", "last-slap"):
        return None
    # The next card may have been turned at the very tick at which the pile was taken.
    if ("pile", None) in view.zones() and view.count("pile"):
        return None
    race = next(_races(scene)) if any(isinstance(event, RaceClosed) for event in fresh) else None
    if not race or not race.named:
        return _huge_pile(scene, capture, capture.seat)
    return (
        _personal_best(scene, race)
        or _back_in(scene, capture, capture.seat)
        or _by_a_hair(scene, race)
        or _huge_pile(scene, capture, capture.seat)
        or _streak(scene, race)
    )


def _races(scene: Scene) -> Iterator[Finish]:
    """Newest first, and read only as far as they are asked for."""
    view = scene.view
    return (Finish.of(event.photo) for event in view.latest_events() if isinstance(event, RaceClosed))


def _personal_best(scene: Scene, race: Finish) -> Callout | None:
    for hand in race.hands:
        ms = hand.reaction
        if QUICKEST_REACTION_MS <= ms < scene.bests.get(hand.seat, 0) and not any(
            other.seat == hand.seat and QUICKEST_REACTION_MS <= other.reaction <= ms
            for earlier in islice(_races(scene), 1, None)
            for other in earlier.hands
        ):
            name = scene.names[hand.seat]
            wordings = f"{name}'s best ever: {ms} ms!", f"{name}'s best ever!", f"{name}'s best!", "New best!"
            return Callout(wordings, seat_ink(hand.seat))
    return None


def _back_in(scene: Scene, capture: Captured, seat: int) -> Callout | None:
    """Where each seat has a pile, the winner's own is among the cards that are taken."""
    had_none = capture.count == scene.view.owned(seat) and capture.piles is None
    if scene.spec.kind != "first-slap" or not had_none:
        return None
    return Callout(("Back from nothing!", f"{scene.names[seat]} is back!", "Back in!"), seat_ink(seat))


def _by_a_hair(scene: Scene, race: Finish) -> Callout | None:
    last_loses, seat = race.verdict == "last", race.named[0]
    pair = race.hands[-2:] if last_loses else race.hands[:2]
    if len(pair) < 2 or pair[last_loses].seat != seat or pair[1].ms - pair[0].ms > HAIR_MS:
        return None
    margin = pair[1].ms - pair[0].ms
    exact = (f"{'Last by' if last_loses else 'By'} a hair: {margin} ms!",) * (margin > 0)
    return Callout((*exact, "By a hair!", "So close!"), seat_ink(seat))


def _huge_pile(scene: Scene, capture: Captured, seat: int) -> Callout | None:
    count = capture.count
    if count < HUGE_PILE:
        return None
    cry = "Ouch!" if scene.spec.kind == "last-slap" else "Jackpot!"
    return Callout((f"{cry} {count} cards!", cry), seat_ink(seat))


def _streak(scene: Scene, race: Finish) -> Callout | None:
    if len(race.named) > 1:
        return None
    run = sum(1 for _ in takewhile(lambda each: each.named == race.named, _races(scene)))
    if run < LEAST_STREAK:
        return None
    seat, name = race.named[0], scene.names[race.named[0]]
    if race.verdict == "last":
        return Callout((f"{name} again! {run} in a row", f"{name} again!", "Again!"), seat_ink(seat))
    return Callout((f"{name} wins {run} in a row!", f"{run} in a row!", "On fire!"), seat_ink(seat))
