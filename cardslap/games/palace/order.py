"""This module follows a play to its end: the pile may burn, a player may go out, and the turn moves on."""

from collections.abc import Sequence

from cardslap.engine.cards import Card
from cardslap.engine.events import who
from cardslap.engine.game import Game
from cardslap.games.palace.events import Aimed, Reversed, Skipped
from cardslap.games.palace.facts import Phase
from cardslap.games.palace.layout import Layout
from cardslap.games.palace.options import FIRST_OUT_ENDS
from cardslap.games.palace.powers import Powers
from cardslap.kit.events import WentOut
from cardslap.kit.turns import Turns, others_clockwise

DEADLOCK_PICKUPS = 50


class Order:
    """This knows whose turn it is, and what they are to do."""

    def __init__(self, game: Game, layout: Layout, powers: Powers) -> None:
        self._game, self._table = game, game.table
        self._layout = layout
        self._powers = powers
        self.turns = Turns(game.table.seats, self._is_in)
        self.phase = Phase.LAY
        self._progress = (0, 0, 0)
        self._idle_pickups = 0

    def _is_in(self, seat: int) -> bool:
        return seat not in self._table.out

    def rivals(self, seat: int) -> list[int]:
        return [other for other in others_clockwise(seat, self._table.seats) if self._is_in(other)]

    def wait_for(self, seat: int, phase: Phase) -> None:
        """The turn stays with this seat even if it has gone out, since it may have a card to aim."""
        self.turns.seat, self.phase = seat, phase
        self._table.revise()

    def after_play(self, seat: int, cards: Sequence[Card]) -> None:
        powers, cleared = self._powers.of(cards[0]), self._powers.clears(self._layout.as_played)
        if cleared:
            text = "The pile is cleared." if "clear" in powers else "Four of a rank clear the pile."
            self._layout.clear(seat, text)
            # Four of a rank cancel that rank's powers, but a clearing card keeps its others.
            powers = (*powers, "again") if "clear" in powers else ("again",)
        if not self._table.owned(seat) and self._go_out(seat):
            return
        if "reverse" in powers:
            self._reverse(seat, "Play turns round.")
        if "again" in powers:
            self._pass_to(seat)
        elif "aim" in powers and len(self.rivals(seat)) > 1:
            self.wait_for(seat, Phase.AIM)
        else:
            self._skip_from(self.turns.after(seat), len(cards) if "skip" in powers else 0)

    def after_adding(self, seat: int, first: Card, added: int) -> None:
        powers = self._powers.of(first)
        if self._powers.clears(self._layout.as_played):
            if "reverse" in powers:
                self._reverse(seat, "Play turns back.")
            self.after_play(seat, [first])
        elif self._table.owned(seat) or not self._go_out(seat):
            self._skip_from(self.turns.seat, added if "skip" in powers else 0)

    def after_pick_up(self, seat: int) -> None:
        self._table.captured()
        self._pass_to(self.turns.after(seat))
        progress = self._layout.progress
        self._idle_pickups = self._idle_pickups + 1 if progress == self._progress else 1
        self._progress = progress
        if self._idle_pickups >= DEADLOCK_PICKUPS:
            self._game.finish_on_scores("The same cards keep going round, so the fewest cards win.")

    def aim(self, seat: int, target: int) -> None:
        self._table.tell(Aimed(seat, f"{who(seat)} aims it at {who(target)}.", target=target))
        self._pass_to(target)

    def _reverse(self, seat: int, text: str) -> None:
        self.turns.direction *= -1
        self._table.tell(Reversed(seat, text))

    def _skip_from(self, following: int | None, skips: int) -> None:
        for _ in range(skips):
            assert following is not None
            self._table.tell(Skipped(following, f"{who(following)} is skipped."))
            following = self.turns.after(following)
        self._pass_to(following)

    def _pass_to(self, seat: int | None) -> None:
        assert seat is not None
        self.phase = Phase.PLAY
        self.turns.give(seat)
        self._table.rest()
        self._table.revise()

    def _go_out(self, seat: int) -> bool:
        """Take a seat out of the game, and return whether that ends it."""
        table = self._table
        table.out.append(seat)
        winner, left = table.out[0], table.seats_in()
        table.tell(WentOut(seat, f"{who(seat)} is out{' first, and wins' if seat == winner else ''}!"))
        if len(left) == 1:
            self._game.finish(
                [winner], f"{who(winner)} was out first, and {who(left[0])} is left holding cards.", left
            )
        elif table.rules[FIRST_OUT_ENDS]:
            self._game.finish([winner], f"{who(winner)} was out first.")
        return table.result is not None
