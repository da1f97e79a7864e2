"""Seats round a pile that nobody wants: hands land on it one by one, and the last is shown up."""

from cardslap.engine.race import RaceClosed, RaceFacts
from cardslap.kit.events import Captured
from cardslap.kit.last_loses import margin
from cardslap.records.races import Finish
from cardslap.ui.art.losers import Shame
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT, BAD, GOOD, seat_ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.pile import FIRST_REACH, REACH_MS, PileTable, lunges
from cardslap.ui.tables.talk import lanes_of, last_race, open_race
from cardslap.ui.widgets.hand_tower import Burden, HandTower, Loser, Storey
from cardslap.ui.widgets.hands import Hand
from cardslap.ui.widgets.photo_finish import lateness
from cardslap.ui.widgets.pile import Shout, Spread
from cardslap.ui.words import SPACE, Span, Words, badge, named, ordinal, quiet, strong

ARRIVAL_MS = 450
MOST_ROOMY_SEATS = 6
"""At a fuller table only the headline has room to say by how much a hand was last."""


class LastSlapTable(PileTable):
    def statuses(self, scene: Scene) -> list[Words]:
        statuses, race = super().statuses(scene), open_race(scene)
        if not race:
            return statuses
        lanes = lanes_of(scene, race)
        for place, lane in enumerate(lanes):
            words = f"{ordinal(place + 1)} {lateness(lanes, lane)}"
            statuses[lane.seat] = (strong(words) if place else badge(words, GOOD),)
        for seat in race.named:
            verdict = self.verdict(scene, race, seat)
            is_cramped = scene.view.seats > MOST_ROOMY_SEATS
            statuses[seat] = (badge(verdict.partition(" by ")[0] if is_cramped else verdict, BAD),)
        return statuses

    def verdict(self, scene: Scene, race: Finish, seat: int) -> str:
        """What a loser did, in a few words."""
        if len(race.named) > 1:
            return "Too slow"
        late = margin(race.hands, seat)
        return f"LAST by {late} ms" if late else "LAST"

    def shame(self, scene: Scene, seat: int) -> Shame:
        """Whoever takes the pile without having lost a race has slapped falsely."""
        race, events = last_race(scene), scene.events_since(scene.view.revised_ms)
        raced = scene.facts(RaceFacts).get("racing") or any(isinstance(event, RaceClosed) for event in events)
        return "snail" if race and raced and seat in race.named else "dunce"

    def shows_hands(self, scene: Scene) -> bool:
        """Whether the answers in the open race are hands on the pile."""
        return True

    def pile_layers(self, scene: Scene, spread: Spread) -> list[Drawing | None]:
        return [*super().pile_layers(scene, spread), self.tower(scene, spread)]

    def hands(self, scene: Scene) -> tuple[Hand, ...]:
        """The hands of a race are in the tower."""
        return tuple(lunges(scene))

    def tower(self, scene: Scene, spread: Spread) -> HandTower | None:
        race = open_race(scene)
        if not race:
            return None
        storeys = tuple(
            Storey(
                seat,
                scene.names[seat],
                FIRST_REACH + (1 - FIRST_REACH) * scene.progress(race.shown_ms + ms, REACH_MS),
            )
            for seat, ms, _ in (race.hands if self.shows_hands(scene) else ())
        )
        losers = tuple(Loser(seat, scene.names[seat], self.shame(scene, seat)) for seat in race.named)
        in_time = [ms for seat, ms, _ in race.hands if seat not in race.named]
        arrival = scene.progress(race.shown_ms + max(in_time), ARRIVAL_MS) if losers and in_time else 1
        return HandTower(spread, scene.view.seats, storeys, losers, arrival, not self.shows_hands(scene))

    def takers(self, scene: Scene) -> tuple[tuple[Loser, int], ...]:
        """Those who have just had to take the pile, each with their share. The next card ends it."""
        if scene.view.count("pile"):
            return ()
        return tuple(
            (Loser(event.seat, scene.names[event.seat], self.shame(scene, event.seat)), event.count)
            for event in reversed(scene.events_since(scene.view.revised_ms))
            if isinstance(event, Captured) and event.count
        )

    def haul(self, scene: Scene) -> Drawing | None:
        takers = self.takers(scene)
        return Burden(takers, self.spread(scene)) if takers else None

    def banner(self, scene: Scene, spread: Spread) -> Drawing | None:
        race = open_race(scene)
        if race and len(race.named) == 1:
            (loser,) = race.named
            return Shout(spread, (f"Last: {scene.names[loser]}!", "Last!"), seat_ink(loser))
        if race and race.named:
            return Shout(spread, ("Too slow!",), BAD)
        return super().banner(scene, spread)

    def headline_words(self, scene: Scene) -> Words:
        race = open_race(scene)
        if scene.view.result or not race:
            return super().headline_words(scene)
        return *self.race_words(scene, race), Span("  "), *hand_dots(scene, race)

    def race_words(self, scene: Scene, race: Finish) -> Words:
        if len(race.named) == 1:
            (loser,) = race.named
            return named(loser, scene.names), SPACE, badge(self.verdict(scene, race, loser), BAD)
        if race.named:
            return (badge(f"{len(race.named)} share the pile", BAD),)
        return (badge("Hands down!", ACCENT),)


def hand_dots(scene: Scene, race: Finish) -> Words:
    """A dot for each player, which is filled once their hand has landed."""
    in_the_air = scene.view.seats - len(scene.view.out) - len(race.hands)
    return *(Span("● ", seat_ink(hand.seat)) for hand in race.hands), quiet("○ " * in_the_air)
