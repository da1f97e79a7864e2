"""Which key is whose, at one keyboard, in one game."""

from collections.abc import Sequence

from cardslap.engine.options import Rules
from cardslap.engine.spec import Control, Spec
from cardslap.play.evening.plan import Plan
from cardslap.play.match.seats import Player
from cardslap.ui.input import Key
from cardslap.ui.keyboards import Keyboard, assign_keys


class KeyMap:
    def __init__(
        self, players: Sequence[Player], here: Sequence[int], spec: Spec, rules: Rules, keyboard: Keyboard
    ) -> None:
        self._keyboard = keyboard
        self.controls = spec.controls(rules, len(players))
        needed = [control.needed for control in self.controls]
        self.keys = {
            seat: tuple(key if wanted else "" for key, wanted in zip(keys, needed, strict=True))
            for seat, keys in assign_keys(players, here, needed, keyboard).items()
        }
        """By seat and position; empty where a position has no key."""
        self._owners = {
            key: (seat, position)
            for seat, keys in self.keys.items()
            for position, key in enumerate(keys)
            if key
        }

    @classmethod
    def for_plan(cls, plan: Plan, keyboard: Keyboard) -> "KeyMap":
        people = [seat for seat, player in enumerate(plan.players) if not player.level]
        return cls(plan.players, people, plan.spec, plan.rules, keyboard)

    def find(self, key: str) -> tuple[int, int] | None:
        """The seat that has a key, and its position there."""
        return self._owners.get(key)

    def pressed(self, key: Key) -> str:
        """The name by which to `find` a press: a seat on Q is reached from a Cyrillic layout too."""
        names = self._keyboard.keys_for(key)
        return next(filter(self.find, names), names[0])

    def bound(self, seat: int, controls: Sequence[Control] = ()) -> list[tuple[str, Control]]:
        pairs = zip(self.keys.get(seat, ()), controls or self.controls, strict=False)
        return [(key, control) for key, control in pairs if key and control.needed]
