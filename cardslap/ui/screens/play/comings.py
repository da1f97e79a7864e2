"""People who come and go while a game is on: slapping in, taking over a bot, and handing a seat to one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cardslap.play.match.match import Match, Phase
from cardslap.play.match.seats import MOST_SEATS, Player, colours_of
from cardslap.ui.app import CardslapApp
from cardslap.ui.company import Company
from cardslap.ui.scene import Scene
from cardslap.ui.screens.walk_up import WalkUp
from cardslap.ui.widgets.controls import Item
from cardslap.ui.words import listed

IDLE_MS = 15_000
BACK_MS = 2000


class Comings:
    """A table's screen has one. `give_seat` is told of each seat that a newcomer at this keyboard gets."""

    def __init__(
        self, app: CardslapApp, match: Match, company: Company, give_seat: Callable[[int], None]
    ) -> None:
        self._app, self._match, self._company, self._give_seat = app, match, company, give_seat
        self._back = ""
        self.walk_up = WalkUp(app, company, self._ask_how)

    def _ask_how(self, person: Player) -> None:
        from cardslap.ui.screens.play.people import NewcomerDialog

        # Not even a bot changes colour in the middle of a game.
        taken = {*colours_of(self._match.players), *(each.colour for each in self._company.everybody())}
        if person.colour in taken:
            person = replace(person, colour=min(set(range(MOST_SEATS)) - taken, default=person.colour))
        ways = ways_in(self._match) if self._company.may_let_in else ()
        now = [(label, partial(self._come_in, way)) for label, way in ways]
        self._app.push_screen(
            NewcomerDialog(self._company, person, [*now, ("Be dealt in next game", self._company.welcome)])
        )

    def _come_in(self, way: Callable[[Player], int], person: Player) -> None:
        before = self._match.players
        seat = way(person)
        self._company.take_seat(person, seat, before[seat] if seat < len(before) else None)
        self._give_seat(seat)

    def is_away(self, seat: int) -> bool:
        return self._match.players[seat].name in self._company.group.away

    def pressed(self, seat: int) -> bool:
        """Whoever has only stepped away gets their seat back. Returns whether that is all the key does."""
        name, was_away = self._match.players[seat].name, self.is_away(seat)
        is_here = any(person.name == name for person in self._company.people)
        if was_away and is_here and self._match.phase is not Phase.PAUSED:
            self._company.set_away(name, False)
            self._back = f"{name} is back."
            self._app.after(BACK_MS, partial(setattr, self, "_back", ""))
        return was_away

    def kept_waiting_by(self, scene: Scene) -> list[int]:
        """Lists the seats here that have held the others up for too long."""
        view, seats = scene.view, list(scene.own_views)
        if len(seats) < 2 or view.result:
            return []
        if view.turn is not None:
            awaited = [view.turn] * (view.turn in seats)
        else:
            is_choosing = not (scene.spec.instinct and view.played)
            awaited = [seat for seat in seats if is_choosing and scene.own_views[seat].offers()]
        if not 0 < len(awaited) < len(seats):
            return []
        return [] if scene.lasts(view.revised_ms, IDLE_MS) else awaited

    def offer(self, scene: Scene) -> str:
        idle = (
            self.kept_waiting_by(scene)
            if self._match.phase is Phase.PLAYING and self._company.may_let_in
            else []
        )
        return (
            f"Waiting for {listed(idle, scene.names)}. Esc, then Enter, lets a bot play."
            if idle
            else self._back
        )

    def stand_in_items(self, scene: Scene) -> list[Item]:
        def hand_over() -> None:
            for seat in idle:
                self._company.set_away(scene.names[seat], True)
            self._match.count_down()

        idle = self.kept_waiting_by(scene)
        return [Item(f"Let a bot play for {listed(idle, scene.names)}", hand_over)] if idle else []

    def people_items(self) -> list[Item]:
        def show() -> None:
            from cardslap.ui.screens.play.people import PeopleDialog

            self._app.push_screen(PeopleDialog(self._company, in_game=True))

        return [Item("Step away, come back or leave", show)] * bool(self._company.people)


def ways_in(match: Match) -> Sequence[tuple[str, Callable[[Player], int]]]:
    """Lists how a newcomer can get a seat in a running game. Each way returns that seat."""

    def take_over(seat: int, person: Player) -> int:
        match.take_over(seat, person)
        return seat

    out = match.engine.table.out
    bots = [(seat, player) for seat, player in enumerate(match.players) if player.level and seat not in out]
    slap_in = [("Slap in now, with no cards", match.join)] if match.can_slap_in else []
    return [*slap_in, *((f"Take over {bot.name}'s seat", partial(take_over, seat)) for seat, bot in bots[:3])]
