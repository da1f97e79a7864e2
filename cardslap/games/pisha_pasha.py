"""Pisha Pasha."""

from collections.abc import Hashable, Mapping

from cardslap.engine.cards import Card, deck
from cardslap.engine.events import Event, who
from cardslap.engine.options import Preset, Rules
from cardslap.engine.spec import Spec
from cardslap.kit import flip, showdown
from cardslap.kit.deal import deal_stacks
from cardslap.kit.showdown import Showdown


class StakeGrew(Event):
    kind = "stake"


class PishaPasha(Showdown):
    def deal(self) -> None:
        deal_stacks(self.table, self.stacks, deck(), even=True)
        self.next_round()

    def position(self) -> Hashable:
        return tuple(map(tuple, self.stacks))

    def judge(self, shown: Mapping[int, Card]) -> None:
        lower, higher = sorted(shown, key=lambda seat: self.strength(shown[seat]))
        # Set hands may hold one card twice, and then neither is higher.
        if shown[lower].suit == shown[higher].suit and shown[lower] != shown[higher]:
            self.take(higher, f"{shown[higher].pretty} beats {shown[lower].pretty}")
            self.next_round()
        else:
            self.table.tell(StakeGrew(text="Not of one suit: the cards pile up."))
            self.go_on()

    def crown(self, seat: int) -> None:
        self.finish([seat], f"{who(1 - seat)} has no card left to lay.")


def how_to_play(rules: Rules) -> list[str]:
    return [
        "Both players lay a card, and the two are shown together. While the suits differ, the cards pile "
        "up. When they are of one suit, the higher card takes everything laid so far. "
        + showdown.ranking(rules),
        "If you must lay a card and have none, you lose. If both run out together, it is a draw.",
        showdown.picking_up(rules),
    ]


SPEC = Spec(
    id="pisha-pasha",
    title="Pisha Pasha",
    kind="flip",
    wildness=1,
    pitch="The stakes pile up until two cards share a suit.",
    picture="4C 6H / 9D JH",
    min_players=2,
    max_players=2,
    options=(showdown.ACE_HIGH, showdown.PICKUP, *flip.OPTIONS),
    presets=(flip.QUICK, Preset("classic", "Played to the last card."), flip.WATCH, showdown.STRICT),
    actions={"play": "Lay your top card."},
    goal=lambda rules: (
        "Turn cards together until both are of one suit: the higher takes everything turned so far. "
        "Run out of cards and you lose."
    ),
    how_to_play=how_to_play,
    new=PishaPasha,
    controls=flip.controls,
    timed=False,
    tableau="own",
    bot="flip",
    events=(StakeGrew,),
)
