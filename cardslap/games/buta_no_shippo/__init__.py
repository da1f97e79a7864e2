"""Buta no Shippo, the pig's tail: draw from a ring, and do not be the last to slap an attack."""

from collections.abc import Sequence

from cardslap.engine.board import Facts as Facts
from cardslap.engine.cards import JOKER, deck
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.options import Preset, Rules
from cardslap.engine.spec import Control, Reaction, Spec
from cardslap.engine.table import Table
from cardslap.engine.view import View
from cardslap.games.buta_no_shippo.janken import SHAPES, Janken, JankenFacts, StarterPicked
from cardslap.games.buta_no_shippo.ring import CardRing, RingState
from cardslap.kit import last_slap, patterns, reflex
from cardslap.kit.facts import PileFacts, SlapOnFacts
from cardslap.kit.last_slap import UNCLAIMED_MS, LastSlap, LastSlapFacts

THROWS = tuple(Offer(do) for do in SHAPES)
ATTACKS = (
    patterns.rank("Joker", JOKER.rank, "JOKER"),
    patterns.PAIR._replace(name="same-rank", difficulty=0.1),
    patterns.written("same-suit", "suit suit", "Two cards of one suit.", "4H 9H", 0.3),
)


class ButaFacts(LastSlapFacts, PileFacts, SlapOnFacts, JankenFacts):
    ring: RingState


class ButaNoShippo(LastSlap):
    """A seat's stack is its penalty pile."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._ring = CardRing(table)
        self._janken = Janken(table, self._begin)
        self._last_card = table.timer(self.settle)

    def deal(self) -> None:
        self._ring.lay(deck(jokers=2))
        if self.table.setup.deck is None:
            self._janken.start()
        else:
            self._begin(self.table.leader)

    def may_play(self, seat: int) -> bool:
        return bool(self._ring.cards)

    def offers(self, seat: int) -> Sequence[Offer]:
        if self._janken.running:
            return THROWS if self._janken.awaits(seat) else ()
        return super().offers(seat)

    def act(self, move: Input) -> None:
        if self._janken.running:
            self._janken.throw(move)
        else:
            super().act(move)

    def turn_card(self, seat: int) -> None:
        self.pile.lay(self._ring.take())
        self.last_to_play = seat
        attack = patterns.find(ATTACKS, self.pile.run)
        self.judge.show(attack.title if attack else "")
        if not self._ring.cards:
            self._last_card.start(self.table.now + UNCLAIMED_MS)

    def explain_foul(self) -> str:
        return f"{' on '.join(card.pretty for card in self.pile.run[:-3:-1])} is no attack"

    def pile_taken(self) -> None:
        self._last_card.stop()

    def check_end(self) -> None:
        if not self._ring.cards and (not self._last_card.running or self.races.is_over(self.judge.window)):
            self._count_penalties("The ring is empty.")

    def finish_on_time(self) -> None:
        self._count_penalties("Time is up.")

    def facts(self) -> ButaFacts:
        return {
            **super().facts(),
            "slap-on": [attack.name for attack in ATTACKS],
            "fan": 1,
            "ring": self._ring.fact(),
            **self._janken.facts(),
        }

    def _begin(self, starter: int) -> None:
        self._ring.send_marker()
        self.turns.give(starter)
        self.settle()

    def _count_penalties(self, reason: str) -> None:
        piles = [len(stack) for stack in self.stacks]
        winners = [seat for seat, cards in enumerate(piles) if cards == min(piles)]
        losers = [seat for seat, cards in enumerate(piles) if cards == max(piles) > min(piles)]
        self.finish(winners, f"{reason} The smallest penalty pile wins.", losers)


def instinct(view: View) -> Reaction | None:
    run = view.cards("pile")
    if not run:
        return None
    if attack := patterns.find(ATTACKS, run):
        return Reaction((reflex.SLAP,), attack.difficulty, title=f"{attack.title}, with the {run[-1].pretty}")
    same_colour = len(run) > 1 and run[-1].red == run[-2].red
    return reflex.TEMPTATION if same_colour else None


def controls(rules: Rules, seats: int) -> tuple[Control, ...]:
    """Rock-paper-scissors needs all three keys, even where cards turn by themselves."""
    return Control("play", "play"), Control("slap", "slap"), Control("gesture", SHAPES["gesture"])


def how_to_play(rules: Rules) -> list[str]:
    return [
        "Rock-paper-scissors, on your three keys, picks who starts. After three undecided throws a lot does.",
        "A marker travels round the ring. On your turn, your play key takes the marked card and turns it "
        "into the middle. Whoever takes the middle plays next.",
        "If several players have not slapped two seconds after the first, they share the middle. "
        f"{last_slap.FALSE_SLAP}",
        "When the ring is empty the smallest penalty pile wins, and the largest loses.",
    ]


SPEC = Spec(
    id="buta-no-shippo",
    title="Buta no Shippo",
    aliases=("pigs-tail",),
    kind="last-slap",
    wildness=4,
    pitch="Draw from the pig's tail; same suit or rank, all slap.",
    picture="JOKER 4H 9H",
    cry="Same suit!",
    min_players=3,
    max_players=10,
    options=last_slap.OPTIONS,
    presets=(Preset("classic", "Once round the ring."), last_slap.QUICK, last_slap.STRICT),
    actions={
        "play": "Take the marked card of the ring. In rock-paper-scissors, rock.",
        "slap": "Slap the middle. In rock-paper-scissors, paper.",
        "gesture": "In rock-paper-scissors, scissors.",
    },
    goal=lambda rules: (
        "Collect the fewest cards. On a Joker, or the same suit or rank as the card before, everybody slaps, "
        "and the LAST hand takes the middle. Rock-paper-scissors picks who starts."
    ),
    how_to_play=how_to_play,
    new=ButaNoShippo,
    controls=controls,
    instinct=lambda rules: instinct,
    every_key_counts=True,
    stacked_by="deck",
    best_on_time="fewest cards",
    tableau="own",
    bot="last_slap",
    events=(StarterPicked,),
)
