"""A combination while it is being built, card by card."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardslap.engine.cards import KING
from cardslap.engine.errors import UserError
from cardslap.kit.combinations.notation import MOST_TERMS, Combination, clean_name
from cardslap.kit.combinations.shape import Shape
from cardslap.kit.combinations.terms import ANY, Term, stepped

USUAL_TOTAL = 10


class Step(NamedTuple):
    """This card is so many ranks above the last one that is tied to the others by its rank."""

    up: int


@dataclass
class Draft:
    name: str = ""
    terms: list[Term] = field(default_factory=list)
    from_bottom: bool = False
    total: int | None = None
    either_way: bool = False
    place: int = 0
    """The next pick goes here, which is past the last card unless one is being changed."""

    @classmethod
    def of(cls, combination: Combination) -> "Draft":
        terms, from_bottom, total, either_way = combination.shape
        return cls(combination.name, list(terms), from_bottom, total, either_way, len(terms))

    @property
    def shape(self) -> Shape | None:
        from_bottom = self.from_bottom and len(self.terms) > 1
        return Shape(tuple(self.terms), from_bottom, self.total, self.either_way) if self.terms else None

    def finished(self) -> Combination:
        if not self.shape:
            raise UserError("pick a card first.")
        if self.from_bottom and len(self.terms) < 2:
            raise UserError("pick a card for the top of the pile too.")
        return Combination(self.name, self.shape)

    def rename(self, typed: str) -> None:
        self.name = clean_name(typed)

    def pick(self, picked: Term | Step) -> None:
        terms = self.terms[:]
        terms[self.place : self.place + 1] = self._terms_for(picked)
        if len(terms) > MOST_TERMS:
            raise UserError(f"a combination has {MOST_TERMS} cards at most. Choose one of them to change it.")
        self.terms, self.place = terms, len(terms)

    def _terms_for(self, picked: Term | Step) -> list[Term]:
        """A first card that is higher or lower brings the card that it is compared with."""
        if not isinstance(picked, Step):
            return [picked]
        others = [*reversed(self.terms[: self.place]), *self.terms[self.place + 1 :]]
        last = next((term.step for term in others if term.step is not None), None)
        if last is None:
            return [stepped(step) for step in dict.fromkeys((0, picked.up))]
        step = last + picked.up
        return [stepped(step if abs(step) < KING else 0)]

    def remove(self) -> None:
        """Takes away the card that is being changed, or else the last."""
        if self.terms:
            del self.terms[min(self.place, len(self.terms) - 1)]
        self.place = len(self.terms)

    def select(self, place: int) -> None:
        self.place = max(0, min(len(self.terms), place))

    def step_total(self, by: int) -> None:
        """The total stays within what the cards can add up to, and beyond that is switched off."""
        if not any(term.summed for term in self.terms):
            # A sum leaves "anything" out, so whoever has picked only that meant "any card".
            self.terms = [ANY] * len(self.terms)
        ranks = [[card.rank for card in term.cards] for term in self.terms if term.summed]
        least, most = max(1, sum(map(min, ranks))), sum(map(max, ranks))
        if self.total is None and not most:
            raise UserError("pick some cards to add up first.")
        if self.total is None or not least <= self.total <= most:
            self.total = max(least, min(most, USUAL_TOTAL)) if most else None
        else:
            self.total = self.total + by if least <= self.total + by <= most else None
