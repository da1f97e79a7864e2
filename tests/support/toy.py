"""A game with next to no rules, for testing what runs games."""

from dataclasses import replace

from cardslap.engine.engine import Engine
from cardslap.engine.errors import Refused
from cardslap.engine.game import Game
from cardslap.engine.inputs import Offer
from cardslap.engine.options import MINUTES, Preset
from cardslap.engine.spec import Setup, Spec


class Toy(Game):
    """It notes each input and each ring of its bell in `log`, with the tick at which it came."""

    def __init__(self, table):
        super().__init__(table)
        self.hands = table.seat_zones("hand")
        self.bell = table.timer(lambda: self._note("bell"))
        self.log = []

    def deal(self):
        for hand, cards in zip(self.hands, self.table.setup.hands or (), strict=False):
            hand.extend(cards)

    @property
    def turn(self):
        return self.table.leader

    def offers(self, seat):
        return [Offer("note", seat)]

    def act(self, move):
        if move.do == "cheat":
            raise Refused("No cheating.")
        self._note(move.seat)
        if move.do == "win":
            self.finish([move.seat], "Won.")
        elif move.do in ("revise", "rest", "captured"):
            getattr(self.table, move.do)()

    def add_seat(self, seat):
        self.hands.append(self.table.zone("hand", owner=seat))

    def _note(self, what):
        self.log.append((self.table.now, what))


TOY = Spec(
    id="toy-game",
    title="Toy",
    kind="choices",
    pitch="",
    picture="",
    min_players=2,
    max_players=4,
    options=(MINUTES,),
    presets=(Preset("classic", ""),),
    actions={},
    goal=lambda rules: "Win.",
    how_to_play=lambda rules: (),
    new=Toy,
    tableau="pile",
    bot="any_offer",
    joinable=True,
)


def toy_setup(seats=3, *, spec=TOY, minutes=0, **given):
    return Setup(spec, tuple("ABCDEFGH"[:seats]), spec.resolve(changes={"minutes": minutes}), **given)


def toy_engine(seats=3, *, game=Toy, **given):
    return Engine(toy_setup(seats, spec=replace(TOY, new=game), **given))
