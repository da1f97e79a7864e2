"""Choosing a card, and then what to do with it."""

from collections.abc import Callable, Sequence
from functools import partial

from cardslap.engine.cards import Card
from cardslap.engine.events import who
from cardslap.engine.inputs import Offer
from cardslap.engine.view import View
from cardslap.games.broadside import orders
from cardslap.games.broadside.events import Attacked
from cardslap.games.broadside.lookout import offered_attacks, rivals_of, ships_in
from cardslap.games.broadside.orders import (
    BRIBE,
    EVADE,
    FAIR_WIND,
    NAMES,
    PATROL,
    VETERAN,
    Attack,
    BroadsideFacts,
    Question,
)
from cardslap.kit.turns import others_clockwise
from cardslap.ui.art.picture import Drawing
from cardslap.ui.scene import Scene
from cardslap.ui.tables.broadside.cards import OrderCards, in_order
from cardslap.ui.tables.hands.picker import Course, CoursePicker, Picker
from cardslap.ui.tables.hands.tray import Hint

_NOT_ON_A_TURN = {
    EVADE: "Keep an Evade for when you are shot at.",
    PATROL: "Keep a Patrol for when you are hit.",
    FAIR_WIND: "Keep a Fair Wind for an Evade, or for when you are becalmed.",
    VETERAN: "Choose the Shot or the Kraken: a Veteran joins it when needed.",
}
_QUESTIONS = {
    Question.SHOT: "{} fires at you! Evade, or call a Patrol?",
    Question.HIT: "{} hits you! Call a Patrol?",
    Question.EVADE: "{} evades! Give chase with a Fair Wind?",
    Question.PATROL: "{} calls a Patrol! Bribe it?",
}
_PASSES = {
    Question.SHOT: "take the hit",
    Question.HIT: "take the hit",
    Question.EVADE: "let it miss",
    Question.PATROL: "go to the brig",
}
_ANSWERS = {EVADE: "evade", PATROL: "take the hit and call a Patrol", FAIR_WIND: "give chase", BRIBE: "bribe"}


class OrderPicker(Picker):
    """Choosing a card does what that card can do now. `ask` takes over if there are several such things."""

    def __init__(self, scene: Scene, view: View, ask: Callable[[Picker], None]) -> None:
        super().__init__(scene, view)
        self._scene = scene
        self._ask = ask
        self._asked = scene.facts(BroadsideFacts)["asked"]
        self._jailed = view.count("brig", self.seat) > 0
        self._cards = in_order(view.cards("hand", self.seat))
        self._offers = view.offers()
        attacks = offered_attacks(view)
        self._courses = [self._courses_of(card, attacks) for card in self._cards]
        self._may_pass = Offer("pass") in self._offers
        if self._may_pass:
            self._courses.append([Course(_PASSES.get(self._asked, "draw a card"), Offer("pass"))])
        self.size = len(self._courses)
        usable = [place for place, courses in enumerate(self._courses) if courses]
        self.cursor = min(usable, key=lambda place: self._courses[place][0].offer.do == "use")

    def _courses_of(self, card: Card, attacks: Sequence[Attack]) -> list[Course]:
        cure = "end your Becalmed" if card.rank == FAIR_WIND else "dry your powder"
        words = {"answer": _ANSWERS.get(card.rank, ""), "use": f"{cure}, at no cost", "discard": "discard it"}
        by_target: dict[int, Course] = {}
        # Attacks come lowest cards first, so a second Shot is a Bribe only if it has to be.
        for attack in attacks:
            if card in attack.cards and card.rank != VETERAN:
                label = self._label(attack, card)
                by_target.setdefault(attack.target, Course(label, attack.offer, attack.target))
        others = [Course(words[offer.do], offer) for offer in self._offers if offer.arg == str(card)]
        # From the next seat on, so that the cursor does not start on one ship for everybody.
        targets = [seat for seat in others_clockwise(self.seat, self.view.seats) if seat in by_target]
        return [*map(by_target.__getitem__, targets), *others]

    def _label(self, attack: Attack, card: Card) -> str:
        helpers = list(attack.cards)
        helpers.remove(card)
        return self.names[attack.target] + "".join(f" +{helper.pretty}" for helper in helpers)

    def question(self) -> str:
        if self._asked is not Question.TURN:
            attack = self.view.latest(Attacked)
            assert attack and attack.seat is not None
            other = attack.target if attack.seat == self.seat else attack.seat
            return _QUESTIONS[self._asked].format(who(other))
        if self._jailed:
            return "In the brig: discard, and hope to draw a heart."
        if all(offer.do != "discard" for offer in self._offers):
            return "Your turn: make an attack."
        if any(offer.do == "attack" for offer in self._offers):
            return "Spend a Veteran on an attack, or discard and draw."
        return "You have no attack to make: discard and draw."

    def hints(self) -> Sequence[Hint]:
        courses = self._courses[self.cursor]
        does = "why not?"
        if courses:
            attack = "attack " * (courses[0].seat is not None)
            does = attack + courses[0].label if len(courses) == 1 else "play this card"
        hints = [Hint(f"←→ 1-{self.size}", "choose"), Hint("Enter", does, "enter")]
        passing = self._may_pass and self.cursor < len(self._cards)
        return [*hints, Hint("P", self._courses[-1][0].label, "p")] if passing else hints

    def on_key(self, name: str) -> None:
        if name == "p" and self._may_pass:
            self.send(Offer("pass"))
        else:
            super().on_key(name)

    def choose(self) -> None:
        courses = self._courses[self.cursor]
        if len(courses) == 1:
            self.send(courses[0].offer)
        elif courses:
            card = self._cards[self.cursor]
            question = f"{NAMES[card.rank]}: {'which will it be' if courses[-1].seat is None else 'at whom'}?"
            self._ask(CoursePicker(self._scene, self.view, question, courses, partial(self._ask, self)))
        else:
            self.problem = self._why_not(self._cards[self.cursor])

    def _why_not(self, card: Card) -> str:
        if self._asked is not Question.TURN:
            answers = ["Bribe" if rank == BRIBE else NAMES[rank] for rank in orders.ANSWERS[self._asked]]
            return f"The only answer to this is: {' or '.join(answers)}."
        ships = ships_in(self.view)
        if self._jailed or (card.rank in _NOT_ON_A_TURN and any(o.do == "discard" for o in self._offers)):
            return "While you hold a Shot, a Shot is what you discard."
        if card.rank in _NOT_ON_A_TURN:
            return _NOT_ON_A_TURN[card.rank]
        mine, theirs = ships[self.seat], next(iter(rivals_of(self.seat, ships).values()))
        lead = next((lead for lead in orders.leads(self._cards, mine) if card in lead), (card,))
        return orders.objection(lead, mine, theirs)

    def things(self) -> Drawing:
        barred = tuple(not courses for courses in self._courses)
        return OrderCards(
            self._cards, self.cursor, barred, self._courses[-1][0].label if self._may_pass else ""
        )
