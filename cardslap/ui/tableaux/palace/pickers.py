"""The decisions of Palace: what to lay face up, what to play, and which blind card to turn."""

from collections.abc import Sequence
from functools import partial

from cardslap.engine.cards import JACK, RANK_LABELS, Card, format_cards, parse_cards
from cardslap.engine.events import counted
from cardslap.engine.inputs import Offer
from cardslap.engine.view import View
from cardslap.games.palace.game import ROW
from cardslap.games.palace.powers import ANYTHING, Powers, opener
from cardslap.ui.canvas import ACCENT, MUTED, Canvas, Rect
from cardslap.ui.parts.picker import NUMBER_KEYS, Hint, Picker
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.hands import grey_out
from cardslap.ui.tableaux.palace.hand import draw_sets

_RANK_KEYS = {label.lower(): rank for rank, label in enumerate(RANK_LABELS)} | {"0": 10, "1": 10, "t": 10}
POWER_WORDS = {
    "reset": "lets anything follow",
    "invisible": "is invisible",
    "lower": "forces a low card",
    "skip": "skips a player",
    "clear": "clears the pile",
    "aim": "picks who answers",
    "reverse": "turns play round",
}


def need(demand: str) -> str:
    return "Any card goes." if demand == ANYTHING else f"It must be {demand}."


class CardPicker(Picker):
    def paint_sets(
        self, canvas: Canvas, area: Rect, sets: Sequence[Sequence[Card | None]], raised: Sequence[int]
    ) -> list[Rect]:
        places = draw_sets(canvas, area, sets, raised)
        for place, box in enumerate(places):
            canvas.on_click(box, partial(self.click, place))
        return places

    def paint_numbers(self, canvas: Canvas, places: Sequence[Rect]) -> None:
        for place, box in enumerate(places):
            here = place == self.cursor
            label = f"{'▶' if here else ' '}{NUMBER_KEYS[place]} "
            canvas.line(box, box.bottom - 1, [(label, ACCENT.lit() if here else MUTED)])


class LayPicker(CardPicker):
    """It starts with the best three picked, so that Enter alone is a sound choice."""

    def __init__(self, scene: Scene, view: View) -> None:
        super().__init__(scene, view)
        self._cards = sorted(view.cards("hand", self.seat), key=Powers(view.rules).worth)
        self.size = len(self._cards)
        self._picked = set(range(self.size - ROW, self.size))

    def question(self) -> str:
        over = len(self._picked) - ROW
        if over:
            return f"Put {over} back." if over > 0 else f"Raise {-over} more to lay face up."
        return "Lay three cards face up for the endgame. These?"

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("←→", "move"),
            Hint(f"Space 1-{self.size}", "raise or lower", "space"),
            Hint("Enter", "lay the raised three", "enter"),
        ]

    def click(self, place: int) -> None:
        self.cursor, self.problem = place, ""
        self._picked ^= {place}

    def on_key(self, name: str) -> None:
        if name in ("space", "up", "down"):
            self.click(self.cursor)
        elif name in list(NUMBER_KEYS[: self.size]):
            self.click(NUMBER_KEYS.index(name))
        else:
            super().on_key(name)

    def choose(self) -> None:
        if len(self._picked) == ROW:
            self.send(Offer("lay", format_cards(self._cards[place] for place in sorted(self._picked))))
        else:
            self.problem = f"Exactly three go face up, and you have raised {len(self._picked)}."

    def paint_things(self, canvas: Canvas, area: Rect) -> None:
        raised = [place in self._picked for place in range(self.size)]
        self.paint_numbers(canvas, self.paint_sets(canvas, area, [[card] for card in self._cards], raised))


class BlindPicker(CardPicker):
    def __init__(self, scene: Scene, view: View) -> None:
        super().__init__(scene, view)
        self.size = view.count("blind", self.seat)
        self._demand = scene.facts["demand"]
        self._may_pick_up = Offer("pickup") in view.offers()

    def question(self) -> str:
        return f"Turn a blind card. {need(self._demand)}"

    def hints(self) -> Sequence[Hint]:
        hints = [Hint(f"←→ 1-{self.size}", "choose")] if self.size > 1 else []
        hints.append(Hint("Enter", "turn it over", "enter"))
        return [*hints, Hint("P", "pick up", "p")] if self._may_pick_up else hints

    def on_key(self, name: str) -> None:
        if name == "p" and self._may_pick_up:
            self.send(Offer("pickup"))
        else:
            super().on_key(name)

    def choose(self) -> None:
        self.send(Offer("blind", self.cursor + 1))

    def paint_things(self, canvas: Canvas, area: Rect) -> None:
        raised = [place == self.cursor for place in range(self.size)]
        self.paint_numbers(canvas, self.paint_sets(canvas, area, [[None]] * self.size, raised))


class PlayPicker(CardPicker):
    """The cursor is on a rank, and starts on the lowest that goes."""

    def __init__(self, scene: Scene, view: View) -> None:
        super().__init__(scene, view)
        self._powers = Powers(view.rules)
        hand, self._pile = view.cards("hand", self.seat), view.cards("pile")
        self._from_table = not hand
        self._sets = self._powers.sets(hand or view.cards("face-up", self.seat))
        self._first = opener(hand) if scene.facts["phase"] == "open" else None
        self._demand = scene.facts["demand"]
        self._offers = view.offers()
        self._goes = [not self._powers.objection(alike, self._pile, self._first) for alike in self._sets]
        self._may_pick_up = any(offer.do == "pickup" for offer in self._offers)
        self.size = len(self._sets)
        self.point(self._goes.index(True) if any(self._goes) else 0)

    def point(self, place: int) -> None:
        self.cursor, alike = place, self._sets[place]
        self._count = 1 if self._powers.wild(alike[0]) or not any(self._goes) else len(alike)
        self._adding = self._powers.worth(alike[0]) <= JACK

    @property
    def _stock(self) -> list[Card]:
        """All that may go down with the set under the cursor: red Threes may join black ones."""
        alike = self._sets[self.cursor]
        later = [card for other in self._sets[self.cursor + 1 :] for card in other]
        return alike + [card for card in later if card.rank == alike[0].rank]

    @property
    def _cards(self) -> list[Card]:
        return self._stock[: self._count]

    @property
    def _may_add(self) -> bool:
        return any(do == "play-on" and parse_cards(arg) == self._cards for do, arg in self._offers)

    def question(self) -> str:
        if not any(self._goes):
            extra = ", and one of these" if self._from_table else ""
            return f"Nothing that you hold goes. Pick up the pile{extra}."
        if self._first:
            return f"Open with your lowest black card, {self._first.pretty}."
        card = self._cards[0]
        words = POWER_WORDS.get(self._powers.of(card))
        asked = "Play any card." if self._demand == ANYTHING else f"Play {self._demand}."
        return asked + (f"  {card.pretty} {words}." if words else "")

    def hints(self) -> Sequence[Hint]:
        if not any(self._goes):
            pick_up = Hint("Enter", f"pick up {counted(len(self._pile) + self._from_table)}", "enter")
            return [Hint("←→", "choose"), pick_up] if self._from_table else [pick_up]
        hints = [Hint("←→ 2-A", "rank")]
        if len(self._stock) > 1:
            hints.append(Hint("↑↓", "how many", "space"))
        play = f"play {counted(self._count)}" if len(self._stock) > 1 else "play"
        hints.append(Hint("Enter", play if self._goes[self.cursor] else "why not?", "enter"))
        if self._may_add:
            drawn = f"a drawn {RANK_LABELS[self._cards[0].rank]} {'goes too' if self._adding else 'is kept'}"
            hints.append(Hint("Tab", drawn, "tab"))
        return [*hints, Hint("P", "pick up", "p")] if self._may_pick_up else hints

    def on_key(self, name: str) -> None:
        if name in _RANK_KEYS:
            self._point_at_rank(_RANK_KEYS[name])
        elif name in ("up", "down", "space") and any(self._goes):
            self._count = (self._count - 1 + (1 if name == "up" else -1)) % len(self._stock) + 1
        elif name == "tab":
            self._adding = not self._adding
        elif name == "p":
            self._pick_up()
        else:
            super().on_key(name)

    def _point_at_rank(self, rank: int) -> None:
        places = [place for place, alike in enumerate(self._sets) if alike[0].rank == rank]
        if places:
            self.point(min(places, key=lambda place: (place == self.cursor, not self._goes[place])))
        else:
            self.problem = f"You have no {RANK_LABELS[rank]}."

    def _pick_up(self) -> None:
        if self._may_pick_up:
            self.send(Offer("pickup", str(self._cards[0]) if self._from_table else None))
        else:
            self.problem = "You may pick up only when you cannot play."

    def choose(self) -> None:
        if not any(self._goes):
            self._pick_up()
        elif objection := self._powers.objection(self._cards, self._pile, self._first):
            self.problem = objection
        else:
            self.send(
                Offer("play-on" if self._adding and self._may_add else "play", format_cards(self._cards))
            )

    def paint_things(self, canvas: Canvas, area: Rect) -> None:
        picked = self._cards if any(self._goes) or self._from_table else []
        raised = [sum(card in alike for card in picked) for alike in self._sets]
        for box, goes in zip(self.paint_sets(canvas, area, self._sets, raised), self._goes, strict=True):
            if not goes:
                grey_out(canvas, box)
