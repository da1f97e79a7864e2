"""War."""

from collections.abc import Hashable, Mapping

from cardslap.engine.cards import JOKER, RANK_NAMES, Card, deck
from cardslap.engine.events import PlayerEvent, counted, who
from cardslap.engine.options import Preset, Rules, choice, switch
from cardslap.engine.spec import Spec
from cardslap.engine.table import Table
from cardslap.kit import flip, kids, showdown
from cardslap.kit.deal import deal_stacks
from cardslap.kit.events import Unclaimed
from cardslap.kit.showdown import Showdown, ShowdownFacts

MOST_SEATS_FOR_ONE_DECK = 8
PROGRESSION = (1, 2, 4, 8, 16)

WAR_CARDS = choice(
    "war-cards",
    "1|3|4|rank|progressive",
    "Cards laid face down in a war: that many, the tied rank's value, or 1, 2, 4, 8, 16 as it goes on.",
).under("play", "Cards in a war")
JOKERS = switch("jokers", "Two Jokers are added. One is the lowest card, but beats the highest rank.").under(
    "cards"
)
SHORT = choice(
    "short",
    "last-card|loses",
    "With too few cards for a war you fight with your last one, or forfeit them and are out.",
).under("winning", "Too few cards for a war")
OPTIONS = (WAR_CARDS, showdown.ACE_HIGH, JOKERS, kids.DOTS, showdown.PICKUP, SHORT, *flip.OPTIONS)

PRESETS = (
    Preset("quick", "Three cards down in a war; three minutes.", {"war-cards": "3", "minutes": 3}),
    Preset("classic", "One card down in a war, played to the last card."),
    flip.WATCH,
    Preset(kids.KIDS, "One key, and the most dots wins; three minutes.", {"dots": True, "minutes": 3}),
    showdown.STRICT,
)


class Forfeited(PlayerEvent):
    kind = "forfeit"


class WarFacts(ShowdownFacts):
    wars: int
    stakes: dict[str, int]
    """Each key says what some cards that lie aside are for, and its value how many they are."""


class War(Showdown):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._leftovers = table.zone("leftovers")
        self._unclaimed = table.zone("unclaimed")
        if table.rules[kids.DOTS] and not table.rules[showdown.ACE_HIGH]:
            self.top_rank = kids.MOST_DOTS
        self._wars = 0
        """This counts the wars in the current round."""

    def deal(self) -> None:
        table = self.table
        make = kids.dotted_cards if table.rules[kids.DOTS] else deck
        cards = make(1 + (table.seats > MOST_SEATS_FOR_ONE_DECK), 2 * table.rules[JOKERS])
        self._leftovers += deal_stacks(table, self.stacks, cards, even=True)
        self.next_round()

    def facts(self) -> WarFacts:
        stakes = {"for the first war": len(self._leftovers), "for the next winner": len(self._unclaimed)}
        return {**super().facts(), "wars": self._wars, "stakes": stakes}

    def position(self) -> Hashable:
        zones = (*self.stacks, self._leftovers, self._unclaimed)
        return tuple(bytes([card.rank for card in zone]) for zone in zones)

    def judge(self, shown: Mapping[int, Card]) -> None:
        ranks = [card.rank for card in shown.values()]
        if tied := [seat for seat, card in shown.items() if ranks.count(card.rank) > 1]:
            self._go_to_war(tied, max(shown[seat].rank for seat in tied))
        elif JOKER.rank in ranks and self.top_rank in ranks:
            joker = next(seat for seat, card in shown.items() if card == JOKER)
            self._win(joker, f"The Joker beats the {RANK_NAMES[self.top_rank]}")
        else:
            highest = max(shown, key=lambda seat: self.strength(shown[seat]))
            self._win(
                highest, f"{self._named(shown[highest])} {'wins the war' if self._wars else 'is highest'}"
            )

    def _named(self, card: Card) -> str:
        return (
            str(card.rank) if self.table.rules[kids.DOTS] and 0 < card.rank <= kids.MOST_DOTS else card.pretty
        )

    def _go_to_war(self, tied: list[int], rank: int) -> None:
        face_down = self._war_cards(rank)
        self._wars += 1
        if self.table.rules[SHORT] == "loses":
            for seat in tied:
                if 0 < (left := len(self.stacks[seat])) <= face_down:
                    self.lay(seat, left)
                    self.table.tell(Forfeited(seat, f"{who(seat)} cannot pay for the war."))
        fighters = [seat for seat in tied if self.stacks[seat]]
        if len(fighters) > 1:
            self.retire_empty()
            self.call_on(fighters, face_down)
        elif fighters:
            self._win(fighters[0], "Nobody else can fight")
        else:
            self._abandon_round()

    def _war_cards(self, rank: int) -> int:
        rule = self.table.rules[WAR_CARDS]
        if rule == "progressive":
            return PROGRESSION[min(self._wars, len(PROGRESSION) - 1)]
        return rank if rule == "rank" else int(rule)

    def _win(self, seat: int, why: str) -> None:
        self.take(seat, why, self._unclaimed.take_all() + (self._leftovers.take_all() if self._wars else []))
        self._wars = 0
        self.next_round()

    def _abandon_round(self) -> None:
        self._unclaimed += self.gather(0)
        self._wars = 0
        self.table.tell(Unclaimed(text="Nobody can fight the war."))
        left = self.retire_empty()
        if len(left) == 1:
            self._win(left[0], "Nobody else is left")
        else:
            self.next_round()


def how_to_play(rules: Rules) -> list[str]:
    face_down = {
        "rank": "as many cards as the tied rank is worth (Ace 1, Jack 11, Queen 12, King 13)",
        "progressive": "1 card (then 2, 4, 8 and 16, if the war goes on)",
    }.get(rules[WAR_CARDS]) or counted(int(rules[WAR_CARDS]))
    short = "your last card fights" if rules[SHORT] == "last-card" else "you forfeit them and are out"
    top = "an Ace" if rules[showdown.ACE_HIGH] else "a King"
    ranking = showdown.ranking(rules)
    if rules[kids.DOTS]:
        top = "a one" if rules[showdown.ACE_HIGH] else "a six"
        ranking = f"Count the dots: {top} is highest."
    jokers = f" A Joker is lowest, but wins if {top} shows." if rules[JOKERS] else ""
    return [
        f"Everybody lays a card, and all are shown together. The highest takes them. {ranking}{jokers}",
        f"If any cards match in rank, their owners go to war, and nobody else can win the round. Each lays "
        f"{face_down} face down and one face up, until one of them takes everything. "
        f"If you have too few cards for a war, {short}.",
        f"{showdown.picking_up(rules)} Cards left over from the deal go to the winner of the first war.",
    ]


SPEC = Spec(
    id="war",
    title="War",
    kind="flip",
    wildness=1,
    party_rules=lambda seats: {"minutes": 1},
    best_for_at_most=4,
    pitch="The highest card takes all. A tie means war.",
    picture="8S / 8H",
    cry="War!",
    min_players=2,
    max_players=10,
    options=OPTIONS,
    presets=PRESETS,
    actions={"play": "Lay your top card; in a war, your face-down cards and the one to be shown."},
    goal=lambda rules: (
        "Everybody turns a card, and the highest takes them all. Equal cards go to war for a bigger prize. "
        "The last player with cards wins."
    ),
    how_to_play=how_to_play,
    new=War,
    controls=flip.controls,
    timed=False,
    tableau="showdown",
    bot="flip",
    events=(Forfeited,),
)
