"""What the games with a face-up pile each have in common."""

from collections.abc import Sequence

from cardslap.engine.events import counted
from cardslap.kit.events import Captured, DeadHeat, Fouled, Shouted
from cardslap.kit.matches import FACE_UP, OwnPilesFacts
from cardslap.ui.art.picture import Drawing
from cardslap.ui.art.picture_cards import as_shown
from cardslap.ui.inks import ACCENT, BAD, CLEAR, GOOD, MUTED, Ink, seat_ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.callouts import callout
from cardslap.ui.tables.own_piles.layout import Places
from cardslap.ui.tables.own_piles.piles import Cry, FaceUp, Grabs, Piles, Sweep
from cardslap.ui.tables.pile import FLIGHT_MS, PileTable, race_winner
from cardslap.ui.tables.talk import open_race, talk
from cardslap.ui.widgets.painted import Lines
from cardslap.ui.words import Span, Words, badge, joined, named, strong

WORDS_SHOW_MS = 1000


class OwnPilesTable(PileTable):
    foul_mark = "false call"
    has_pot = False

    def present(self, scene: Scene) -> None:
        for seat, drawing in zip(self.seats, self.seat_drawings(scene), strict=True):
            seat.show(drawing)
        self.centre.show(*self.centre_layers(scene, Places(scene.view.seats, self.has_pot)))
        self.headline.show(Lines((self.headline_words(scene),)))
        self.talk.show(talk(scene))

    def seat_drawings(self, scene: Scene) -> Sequence[Drawing]:
        raise NotImplementedError

    def middle_drawing(self, scene: Scene, places: Places) -> Drawing | None:
        """The pot or the pool."""
        raise NotImplementedError

    def pile_label(self, scene: Scene, seat: int) -> str:
        return scene.names[seat]

    def statuses(self, scene: Scene) -> list[Words]:
        statuses = super().statuses(scene)
        for seat, cards in hauls(scene).items():
            statuses[seat] = (badge(f"+{counted(cards)}", GOOD),)
        return statuses

    def centre_layers(self, scene: Scene, places: Places) -> list[Drawing | None]:
        view, at_stake = scene.view, tuple(scene.facts(OwnPilesFacts)["at-stake"])
        piles = tuple(
            FaceUp(
                self.pile_label(scene, seat),
                MUTED if seat in view.out else seat_ink(seat),
                next(iter(as_shown(view.rules, view.cards(FACE_UP, seat)[-1:])), None),
                view.count(FACE_UP, seat),
                winners_ink(scene) if seat in at_stake else CLEAR,
            )
            for seat in range(view.seats)
        )
        hands = self.hands(scene)
        return [
            *_sweeps(scene, places),
            self.middle_drawing(scene, places),
            Piles(places, piles),
            Grabs(places, hands, at_stake) if hands else None,
            _cry(scene, places),
        ]

    def headline_words(self, scene: Scene) -> Words:
        race, winner, called = open_race(scene), race_winner(scene), callout(scene)
        words = super().headline_words(scene)
        if race and winner is not None and not scene.view.result:
            cry = badge(f"{race.title}!".upper(), seat_ink(winner))
            words = cry, Span("  "), named(winner, scene.names), strong(" called first")
        return joined([words, (strong(called.wordings[-1], called.ink),) if called else ()])


def winners_ink(scene: Scene) -> Ink:
    winner = race_winner(scene)
    return CLEAR if winner is None else seat_ink(winner)


def calls(scene: Scene) -> dict[int, str]:
    """By seat, what it has just called. Calls are part of the game, so they show even without motion."""
    return {
        event.seat: event.words
        for event in reversed(scene.events_since(scene.now - WORDS_SHOW_MS))
        if isinstance(event, Shouted) and scene.lasts(event.ms, WORDS_SHOW_MS)
    }


def hauls(scene: Scene) -> dict[int, int]:
    """By seat, the cards that it has won since the last card was turned."""
    return {
        event.seat: event.count
        for event in scene.events_since(scene.view.revised_ms)
        if isinstance(event, Captured)
    }


def _cry(scene: Scene, places: Places) -> Cry | None:
    race, winner = open_race(scene), race_winner(scene)
    if race and winner is not None:
        cry = f"{race.title}!"
        return Cry(
            places,
            (f"{cry} {scene.names[winner]}", cry),
            seat_ink(winner),
            winner,
            tuple(scene.facts(OwnPilesFacts)["at-stake"]),
        )
    for event in scene.events_since(scene.view.revised_ms):
        if isinstance(event, Fouled):
            return Cry(places, (f"{event.text.partition(':')[0]}!", "Oops!"), BAD)
        if isinstance(event, DeadHeat):
            return Cry(places, ("Dead heat!", "Tie!"), ACCENT)
    called = callout(scene)
    return Cry(places, called.wordings, called.ink) if called else None


def _sweeps(scene: Scene, places: Places) -> list[Sweep]:
    sweeps = []
    for event in scene.events_since(scene.now - FLIGHT_MS):
        if isinstance(event, Captured | DeadHeat) and (done := scene.progress(event.ms, FLIGHT_MS)) < 1:
            piles = (*(event.piles or ()), *[None] * bool(isinstance(event, Captured) and event.middle))
            sweeps.append(Sweep(places, piles, event.seat, done))
    return sweeps
