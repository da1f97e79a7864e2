"""One slap settles a tie at the top of a party. It is not among the games, and is not recorded."""

from cardslap.engine.cards import JACK, deck
from cardslap.engine.events import who
from cardslap.engine.inputs import Input
from cardslap.engine.options import MINUTES, Preset
from cardslap.engine.race import Race
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Setup, Spec
from cardslap.engine.table import Table
from cardslap.kit import patterns, reflex
from cardslap.kit.comeback import SlapIn
from cardslap.kit.events import Fouled
from cardslap.kit.pace import AUTO_FLIP, FEINTS
from cardslap.kit.slap_pile import Penalty, Recipe, SlapPile, Win

JACKS = patterns.rank("Jack", JACK, "JS")
FLIP_MS = 1250
FEWEST_BEFORE, MOST_BEFORE = 3, 9
"""So many other cards come before each Jack."""
CHANCES = 12
"""This many Jacks outlast the clock."""


class SuddenDeath(SlapPile):
    def __init__(self, table: Table) -> None:
        recipe = Recipe(
            cards=[], patterns=(JACKS,), penalty=Penalty.NONE, slap_in=SlapIn.ALWAYS, win=Win.LAST_IN
        )
        super().__init__(table, recipe)

    def foul(self, move: Input, why: str) -> None:
        self.table.out.append(move.seat)
        self.table.tell(Fouled(move.seat, f"{why}: {who(move.seat)} is out."))
        if len(left := self.table.seats_in()) == 1:
            self.finish(left, f"{who(move.seat)} slapped too soon, so {who(left[0])} wins.")

    def race_closed(self, race: Race) -> None:
        self.finish(race.named, f"{who(race.named[0])} slapped the Jack first.")

    def finish_on_time(self) -> None:
        if not self.races.running:
            self.finish((), "Nobody slapped, so the title is shared.")


SUDDEN_DEATH = Spec(
    id="sudden-death",
    title="Sudden death",
    kind="first-slap",
    pitch="One Jack, one slap. A false slap loses.",
    picture="4D QC JS",
    cry="Jack!",
    min_players=2,
    max_players=10,
    options=reflex.first_slap_options(),
    presets=(Preset("classic", "One slap.", {AUTO_FLIP.name: FLIP_MS, FEINTS.name: False, MINUTES.name: 1}),),
    actions=reflex.ACTIONS,
    goal=lambda rules: "The first to slap a Jack wins the party, and a false slap loses it.",
    how_to_play=lambda rules: ["Only those who are level at the top play. Cards turn by themselves."],
    new=SuddenDeath,
    controls=lambda rules, seats: reflex.controls(rules),
    instinct=lambda rules: reflex.pile_instinct(rules, [JACKS], tempting=lambda run: run[-1].rank > JACK),
    tableau="pile",
    bot="reflex",
    best_on_time="each of you",
)


def sudden_death(names: tuple[str, ...], seed: int) -> Setup:
    """No Jack comes before everybody is looking, and none is long in coming."""
    rng, cards = Rng(seed, "sudden death"), deck()
    jacks, others = [c for c in cards if c.rank == JACK], [c for c in cards if c.rank != JACK]
    order = []
    for _ in range(CHANCES):
        rng.shuffle(others)
        order += [*others[: rng.choice(range(FEWEST_BEFORE, MOST_BEFORE + 1))], rng.choice(jacks)]
    order = order[: len(order) - len(order) % len(names)]
    hands = tuple(tuple(order[seat :: len(names)]) for seat in range(len(names)))
    return Setup(SUDDEN_DEATH, names, SUDDEN_DEATH.resolve(), seed, hands=hands)
