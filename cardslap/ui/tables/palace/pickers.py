"""The decisions of Palace: what to lay face up, what to play, which blind card to turn, and what to add."""

from collections.abc import Callable, Sequence

from cardslap.engine.cards import RANK_LABELS, Card, format_cards, parse_cards
from cardslap.engine.events import counted, who
from cardslap.engine.inputs import Offer
from cardslap.engine.view import View
from cardslap.games.palace.facts import PalaceFacts, Phase
from cardslap.games.palace.layout import ROW
from cardslap.games.palace.options import TRY_DRAW
from cardslap.games.palace.powers import ANYTHING, Powers, read_jokers
from cardslap.ui.art.picture import Drawing
from cardslap.ui.scene import Scene
from cardslap.ui.tables.hands.held import Held
from cardslap.ui.tables.hands.picker import Picker
from cardslap.ui.tables.hands.tray import NUMBER_KEYS, Hint
from cardslap.ui.tables.palace.burn_in import CALL, burn_in_of
from cardslap.ui.tables.palace.legend import doings

RANK_KEYS = {label.lower(): rank for rank, label in enumerate(RANK_LABELS)} | {"0": 10, "1": 10, "t": 10}


def need(demand: str) -> str:
    return "Any card goes." if demand == ANYTHING else f"It must be {demand}."


class LayPicker(Picker):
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

    def things(self) -> Drawing:
        raised = tuple(place in self._picked for place in range(self.size))
        return Held(tuple((card,) for card in self._cards), raised, cursor=self.cursor, numbered=True)


class BlindPicker(Picker):
    def __init__(self, scene: Scene, view: View) -> None:
        super().__init__(scene, view)
        self.size = view.count("blind", self.seat)
        self._demand = scene.facts(PalaceFacts)["demand"]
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

    def things(self) -> Drawing:
        raised = tuple(place == self.cursor for place in range(self.size))
        return Held(((None,),) * self.size, raised, cursor=self.cursor, numbered=True)


class PlayPicker(Picker):
    """The cursor is on a rank, and starts on the lowest that goes."""

    def __init__(self, scene: Scene, view: View) -> None:
        super().__init__(scene, view)
        self._powers = Powers(view.rules)
        hand = view.cards("hand", self.seat)
        self._pile = read_jokers(view.cards("pile"), scene.facts(PalaceFacts).get("jokers", ()))
        self._from_table = not hand
        self._sets = self._powers.sets(hand or view.cards("face-up", self.seat))
        self._first = self._powers.opener(hand) if scene.facts(PalaceFacts)["phase"] is Phase.OPEN else None
        self._demand = scene.facts(PalaceFacts)["demand"]
        self._goes = [not self._powers.objection(alike, self._pile, self._first) for alike in self._sets]
        self._may_pick_up = any(offer.do == "pickup" for offer in view.offers())
        self._may_try = Offer("try-draw") in view.offers()
        self.size = len(self._sets)
        self.point(self._goes.index(True) if any(self._goes) else 0)

    def point(self, place: int) -> None:
        self.cursor, alike = place, self._sets[place]
        self._count = 1 if self._powers.goes_anywhere(alike[0]) or not any(self._goes) else len(alike)

    def carry_on(self, earlier: "PlayPicker") -> None:
        """Keeps what was chosen when the last player adds a card, so that Enter plays what was meant."""
        if (earlier.seat, earlier._sets) == (self.seat, self._sets):
            self.cursor, self._count = earlier.cursor, earlier._count

    @property
    def _stock(self) -> list[Card]:
        """The set under the cursor, and what may join it: red Threes with black ones, and wild Jokers."""
        alike = self._sets[self.cursor]
        later = [card for other in self._sets[self.cursor + 1 :] for card in other]
        return alike + [card for card in later if card.rank == alike[0].rank or self._powers.is_wild(card)]

    @property
    def _cards(self) -> list[Card]:
        return self._stock[: self._count]

    def question(self) -> str:
        if self._may_try:
            return "Nothing that you hold goes. Try the draw pile, or pick up."
        if not any(self._goes):
            extra = ", and one of these" if self._from_table else ""
            return f"Nothing that you hold goes. Pick up the pile{extra}."
        if self._first:
            return f"Open with your {self._powers.opening_card}, {self._first.pretty}."
        card = self._cards[0]
        words = doings(self._powers, card)
        asked = "Play any card." if self._demand == ANYTHING else f"Play {self._demand}."
        return asked + (f"  {card.pretty} {words}." if words else "")

    def hints(self) -> Sequence[Hint]:
        if not any(self._goes):
            pick_up = Hint("Enter", f"pick up {counted(len(self._pile) + self._from_table)}", "enter")
            if self._may_try:
                return [Hint("D", "try the draw pile", "d"), pick_up]
            return [Hint("←→", "choose"), pick_up] if self._from_table else [pick_up]
        hints = [Hint("←→ 2-A", "rank")]
        if len(self._stock) > 1:
            hints.append(Hint("↑↓", "how many", "space"))
        play = f"play {counted(self._count)}" if len(self._stock) > 1 else "play"
        hints.append(Hint("Enter", play if self._goes[self.cursor] else "why not?", "enter"))
        return [*hints, Hint("P", "pick up", "p")] if self._may_pick_up else hints

    def on_key(self, name: str) -> None:
        if name in RANK_KEYS:
            self._point_at_rank(RANK_KEYS[name])
        elif name in ("up", "down", "space") and any(self._goes):
            self._count = (self._count - 1 + (1 if name == "up" else -1)) % len(self._stock) + 1
        elif name == "p":
            self._pick_up()
        elif name == "d" and self._may_try:
            self.send(Offer("try-draw"))
        elif name == "d" and self.view.rules[TRY_DRAW]:
            self.problem = "You may try the draw pile only when you cannot play, and while it lasts."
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
            self.send(Offer("play", format_cards(self._cards)))

    def things(self) -> Drawing:
        picked = self._cards if any(self._goes) or self._from_table else []
        return Held(
            tuple(map(tuple, self._sets)),
            tuple(sum(card in alike for card in picked) for alike in self._sets),
            tuple(not goes for goes in self._goes),
            self.cursor if picked else None,
        )


class DrawPicker(Picker):
    """What a play has just drawn. Enter never adds it, since the turn may come round meanwhile."""

    def __init__(self, scene: Scene, view: View, done: Callable[[], None] | None) -> None:
        """Enter calls `done`, where somebody else is waiting for the keyboard."""
        super().__init__(scene, view)
        hand, count = view.cards("hand", self.seat), scene.facts(PalaceFacts)["drew"]["count"]
        self._kept = sorted(hand[:-count], key=Powers(view.rules).worth)
        self._drawn = hand[-count:]
        self._offer = next((offer for offer in view.offers() if offer.do == "add"), None)
        self.burn_in = burn_in_of(view)
        self._done = done
        self._next = view.turn
        self.size = len(hand)
        if self._offer:
            self.cursor = len(self._kept) + self._drawn.index(parse_cards(self._offer.text)[0])

    def question(self) -> str:
        drew = f"You drew {' '.join(card.pretty for card in self._drawn)}"
        if self._offer is None or self._next is None:
            return f"{drew}."
        return f"{drew}: a match! Add it before {who(self._next)} plays."

    def hints(self) -> Sequence[Hint]:
        hints = [Hint("Tab", f"add {parse_cards(self._offer.text)[0].pretty}", "tab")] if self._offer else []
        if self.burn_in and not (self._offer and self._offer.arg == self.burn_in.arg):
            hints.append(CALL)
        done = "keep it, and go on" if self._offer else "hide my cards"
        return [*hints, Hint("Enter", done, "enter")] if self._done else hints

    def things(self) -> Drawing:
        cursor = self.cursor if self._offer else None
        return Held(
            tuple((card,) for card in (*self._kept, *self._drawn)),
            tuple(place == cursor for place in range(self.size)),
            cursor=cursor,
            notes=("",) * len(self._kept) + ("new",) * len(self._drawn),
        )

    def click(self, place: int) -> None:
        if place == self.cursor:
            self.on_key("tab")

    def on_key(self, name: str) -> None:
        if name == "tab" and self._offer:
            self.send(self._offer)
        elif name == CALL.key and self.burn_in:
            self.send(self.burn_in)
        elif name == "enter":
            self.choose()

    def choose(self) -> None:
        if self._done:
            self._done()
