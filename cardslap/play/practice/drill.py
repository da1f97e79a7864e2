"""In the solo reflex drill, cards turn by themselves and combinations come far more often than in a game."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from cardslap.engine.cards import Card, deck
from cardslap.engine.errors import Refused, UserError
from cardslap.engine.events import PlayerEvent, who
from cardslap.engine.game import Game
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.options import Rules
from cardslap.engine.race import Race
from cardslap.engine.spec import Setup, Spec
from cardslap.engine.table import Table
from cardslap.engine.view import View
from cardslap.engine.zones import Seen
from cardslap.games.ratslap.options import JOKERS, SEQUENCE, SEQUENCE_LENGTH, SEQUENCE_ORDER, combinations
from cardslap.kit import own, patterns
from cardslap.kit.combinations.odds import Odds
from cardslap.kit.deal import decks
from cardslap.kit.events import Fouled
from cardslap.kit.facts import PileFacts, SlapOnFacts
from cardslap.kit.first_wins import FirstWins
from cardslap.kit.pace import Pace
from cardslap.kit.pile import Pile
from cardslap.kit.reflex import SLAP
from cardslap.kit.slap_judge import FOREHEAD, Ruling, SlapJudge
from cardslap.play.match.performance import best_time, performances

COMBINATIONS = 10
COMBINATION_CHANCE = 0.35
PENALTY_MS = 1000
"""A missed combination counts as this slow, and each false slap adds as much."""
DECKS = 6
DECKS_FOR_OWN = 12
"""A table's own combination may ask for one card of the deck, ten times over."""
_TIMING = Rules({"auto-flip-ms": 1100, "linger-ms": 700, "minutes": 0, "tie-ms": 0, "same-hand": False})


class DrillScore(NamedTuple):
    average_ms: int
    best_ms: int | None
    missed: int
    false_slaps: int


class CombinationMissed(PlayerEvent):
    kind = "missed"


class DrillFacts(PileFacts, SlapOnFacts):
    grab: bool
    """Rat Slap's table draws the drill, which never has a grab."""


class Drill(Game):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._patterns = combinations(table.rules)
        self._pile = Pile(table)
        self._done = table.zone("done", Seen.ALL, in_play=False)
        self._pace = Pace(table, self._turn_card)
        self._judge = SlapJudge(table, self._pace)
        self._races = FirstWins(table, decided=lambda race: None, closed=self._clear)
        self._shown = 0
        self._own = own.combinations(table.rules)
        self._staged: list[Card | None] = []
        """These cards come next, and end in one of the table's own combinations. None is any plain card."""

    def deal(self) -> None:
        rules = self.table.rules
        copies = DECKS_FOR_OWN * decks(rules) if self._own else DECKS
        self._pile.stacks[0] += deck(copies, jokers=copies * max(2 * rules[JOKERS], own.jokers(rules)))
        self.table.rng.shuffle(self._pile.stacks[0])
        self._go_on()

    @property
    def turn(self) -> None:
        return None

    def offers(self, seat: int) -> Sequence[Offer]:
        return (SLAP,)

    def act(self, move: Input) -> None:
        if move.do == "gesture":
            self._judge.gesture(move)
        elif move.do != "slap" or self._races.running:
            raise Refused("Wait for the next card.")
        elif (call := self._judge.call(move)) is Ruling.GOOD:
            assert self._judge.window
            self._pace.open_to(None)
            self._races.enter(self._judge.window, move)
        elif call is Ruling.FALSE:
            self._judge.note_foul(move)
            self.table.tell(Fouled(0, f"Nothing to slap: that costs {who(0)} a second."))

    def facts(self) -> DrillFacts:
        won = self.table.captures
        return {
            "slap-on": [pattern.name for pattern in self._patterns],
            "fan": patterns.fan(self._patterns, self._pile.run),
            "grab": False,
            "marks": [f"{won} of {COMBINATIONS}"],
            **self._races.facts(),
        }

    def _turn_card(self, seat: int) -> None:
        pile, window = self._pile, self._judge.window
        if window and window.title:
            missed = patterns.find(self._patterns, pile.run)
            assert missed
            self.table.tell(CombinationMissed(0, f"Missed: {missed.in_a_sentence}."))
        if self._shown < COMBINATIONS and pile.stacks[0]:
            self._choose_card()
            pile.turn_card(0)
            made = patterns.find(self._patterns, pile.run)
            self._judge.show(made.title if made else "")
            self._shown += made is not None
            self._pace.open_to(0)
        else:
            self.finish([0], "The drill is over.")

    def _choose_card(self) -> None:
        """One more card seldom makes a long or rare combination, so a table's own are dealt whole."""
        stack, rng, share = self._pile.stacks[0], self.table.rng, len(self._own) / len(self._patterns)
        if self._own and not self._staged and (share == 1 or rng.chance(COMBINATION_CHANCE * share)):
            self._stage()
        if not self._staged:
            self._bring_up(combination=rng.chance(COMBINATION_CHANCE))
        elif (card := self._staged.pop(0)) and card in stack:
            stack.append(stack.pop(stack.index(card)))
        else:
            self._bring_up(combination=False)

    def _stage(self) -> None:
        rng = self.table.rng
        shape = rng.choice(self._own).shape
        cards = Odds(self._pile.stacks[0]).example(shape._replace(terms=rng.choice(shape.orders)), rng)
        if shape.from_bottom:
            self._done += self._pile.take_all()
        wait = [None] * rng.below(round(2 / COMBINATION_CHANCE))
        self._staged = [*cards[: shape.from_bottom], *wait, *cards[shape.from_bottom :]]

    def _bring_up(self, *, combination: bool) -> None:
        stack, run = self._pile.stacks[0], self._pile.run
        for place in reversed(range(len(stack))):
            if (patterns.find(self._patterns, [*run, stack[place]]) is not None) == combination:
                stack.append(stack.pop(place))
                return

    def _clear(self, race: Race) -> None:
        self._done += self._pile.take_all()
        self._staged.clear()
        self.table.captured()
        self._judge.clear()
        self._go_on()

    def _go_on(self) -> None:
        self._pace.open_to(0)


def drill_name(rules: Rules) -> str:
    """Name a drill after its rules. Only drills with the same name can be compared."""
    active = [pattern.name for pattern in combinations(rules) if not pattern.own]
    if rules[SEQUENCE]:
        active[active.index("sequence")] += f"-{rules[SEQUENCE_LENGTH]}-{rules[SEQUENCE_ORDER]}"
    active += {f"({each.shape})" for each in own.combinations(rules)}
    return " ".join(sorted(active) + ["forehead"] * rules[FOREHEAD])


def drill_setup(spec: Spec, rules: Rules, name: str, seed: int) -> Setup:
    """Set up a drill on the combinations that these rules switch on."""
    if not combinations(rules):
        raise UserError("these rules have no combination to slap. Switch one on.")
    solo = replace(spec, title="Reflex drill", min_players=1, max_players=1, new=Drill)
    return Setup(solo, (name,), Rules(rules | _TIMING), seed)


def score(view: View) -> DrillScore:
    done = performances(view.events(), 1)[0]
    missed = COMBINATIONS - len(done.reactions)
    average = fmean(done.reactions + [PENALTY_MS] * missed) + done.fouls * PENALTY_MS / COMBINATIONS
    return DrillScore(round(average), best_time(done.reactions), missed, done.fouls)
