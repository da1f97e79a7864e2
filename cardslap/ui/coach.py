"""The coach, who names a combination that went by and explains a move that was refused."""

from collections.abc import Sequence

from cardslap.engine.inputs import Input
from cardslap.engine.spec import Reaction
from cardslap.kit.slap_judge import NO_GESTURE, STILL_TURNING
from cardslap.play.match.match import Match

ADVICE_MS = 3500


class Coach:
    """Follows the steps of a match for the seats at one keyboard. It speaks only of what is past."""

    def __init__(self, match: Match, seats: Sequence[int]) -> None:
        setup = match.setup
        self._names = setup.players
        self._view = match.engine.view(None)
        self._own_views = {seat: match.engine.view(seat) for seat in seats}
        self._instinct = setup.spec.instinct(setup.rules) if setup.spec.instinct else None
        self._revision = self._view.revision
        self._due: Reaction | None = None
        self.advice = ""
        self.until_ms = 0

    def explain_ignored_slap(self, move: Input | None, refusal: str | None) -> None:
        """Even while the coach is off, or its player would dispute the race."""
        if move and move.seat in self._own_views and refusal in (NO_GESTURE, STILL_TURNING):
            self._say(f"{self._names[move.seat]}, that slap did not count. {refusal}")

    def stepped(self, move: Input | None, refusal: str | None) -> None:
        if move and refusal:
            if move.seat in self._own_views:
                self._say(f"{self._names[move.seat]}: {refusal}")
        elif (move and move.do != "play" and move.seat in self._own_views) or (
            move and self._due and move.do == self._due.moves[-1].do
        ):
            self._due = None
        if self._view.revision != self._revision:
            self._revision = self._view.revision
            if self._due:
                self._say(f"Missed: {self._due.title or 'that card needed an answer'}.")
            self._due = self._look()

    def _look(self) -> Reaction | None:
        reactions = map(self._instinct, self._own_views.values()) if self._instinct else ()
        return next((reaction for reaction in reactions if reaction and not reaction.lure), None)

    def _say(self, advice: str) -> None:
        self.advice, self.until_ms = advice, self._view.now + ADVICE_MS
