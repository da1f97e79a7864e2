"""Every bot has a view, and a short list of what it means to press and when."""

from abc import ABC, abstractmethod
from bisect import insort
from operator import itemgetter

from cardslap.bots.levels import Level
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Spec
from cardslap.engine.timers import NEVER
from cardslap.engine.view import View

_WHEN = itemgetter(0)


class Bot(ABC):
    def __init__(self, spec: Spec, view: View, level: Level, rng: Rng) -> None:
        assert view.seat is not None
        self.spec = spec
        self.view = view
        self.seat = view.seat
        self.level = level
        self.rng = rng
        self.plans: list[tuple[float, Offer]] = []
        self.due: float = NEVER
        """The next plan is due then. Its fraction of a tick orders bots, so that seat order never does."""

    @abstractmethod
    def look(self) -> None:
        """Make or drop plans. This is called after every step of the game."""

    def intend(self, ms: float, offer: Offer) -> None:
        if self.plans:
            insort(self.plans, (ms, offer), key=_WHEN)
        else:
            self.plans.append((ms, offer))
        self.due = self.plans[0][0]

    def forget(self) -> None:
        self.plans.clear()
        self.due = NEVER

    def take(self) -> Input:
        ms, offer = self.plans.pop(0)
        self.due = self.plans[0][0] if self.plans else NEVER
        return Input(int(ms), self.seat, offer.do, offer.arg)


class Chooser(Bot):
    """This bot is for games without hurry. Whenever it has offers, it thinks a moment and picks one."""

    thinking_ms = (700.0, 1400.0)
    _revision = -1

    def look(self) -> None:
        if self.view.revision != self._revision:
            self._revision = self.view.revision
            self.forget()
        if not self.plans and (offers := self.view.offers()):
            self.intend(self.view.now + self.rng.between(*self.thinking_ms), self.choose(list(offers)))

    @abstractmethod
    def choose(self, offers: list[Offer]) -> Offer: ...
