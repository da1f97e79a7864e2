"""Snap."""

from collections.abc import Sequence

from cardslap.engine.errors import Refused
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.options import Preset, Rules
from cardslap.engine.spec import Control, Reaction, Spec
from cardslap.engine.table import Table
from cardslap.engine.view import View
from cardslap.engine.zones import Seen
from cardslap.kit import kids, own_piles, reflex
from cardslap.kit.kids import ONE_CALL
from cardslap.kit.matches import Claim, Tops
from cardslap.kit.own_piles import OwnPiles
from cardslap.kit.reflex import GESTURE, PLAY, SLAP
from cardslap.kit.slap_judge import FORGIVE

CALLS = {"slap": "Snap", "gesture": "Snap pot"}
POT_DIFFICULTY = 0.4
DIFFICULTY_A_PILE = 0.1
HANDICAP_SHARE = 0.8
"""A match outlasts its card, so a slow player has more time here than their reactions suggest."""


class Snap(OwnPiles):
    def __init__(self, table: Table) -> None:
        super().__init__(table, table.zone("pot", Seen.ALL))

    def deal(self) -> None:
        self.deal_cards()
        self.start()

    @property
    def handicap_share(self) -> float:
        return HANDICAP_SHARE

    def offers(self, seat: int) -> Sequence[Offer]:
        if seat in self.table.out:
            return ()
        calls = (SLAP,) if self.table.rules[ONE_CALL] else (SLAP, GESTURE)
        return (PLAY, *calls) if seat == self.turn else calls

    def act(self, move: Input) -> None:
        if move.do == "play":
            self.play(move)
        elif move.do == "slap" or (move.do == "gesture" and not self.table.rules[ONE_CALL]):
            self.call(move, f"{CALLS[move.do]}!")
        else:
            raise Refused("These rules have no such move.")

    def claim(self, move: Input, tops: Tops) -> Claim | None:
        for_pot = bool(tops.showing(tops.pot)) if self.table.rules[ONE_CALL] else move.do == "gesture"
        piles = tops.showing(tops.pot) if for_pot else tops.newest_match()
        title = CALLS["gesture" if for_pot else "slap"]
        return Claim(title, tops.ranks[piles[0]], piles, takes_middle=for_pot) if piles else None

    def why_false(self, move: Input, tops: Tops) -> str:
        if move.do == "gesture":
            return "There is no pot" if tops.pot is None else "Nothing matches the pot"
        return "That was for the pot key" if tops.showing(tops.pot) else "No match"


def instinct(view: View) -> Reaction | None:
    """Out of habit, people call a plain Snap on the pot."""
    tops = Tops.seen_in(view, view.cards("pot"))
    if tops.showing(tops.pot) and view.rules[ONE_CALL]:
        return Reaction((SLAP,), POT_DIFFICULTY, title="a match with the pot")
    if tops.showing(tops.pot):
        return Reaction(
            (GESTURE,), POT_DIFFICULTY, slips=((SLAP,), (SLAP, GESTURE)), title="a match with the pot"
        )
    if match := tops.newest_match():
        return Reaction((SLAP,), DIFFICULTY_A_PILE * (len(tops.ranks) - 2), title=tops.title(match))
    return reflex.TEMPTATION if tops.near_miss() else None


def controls(rules: Rules, seats: int) -> tuple[Control, ...]:
    play, slap, gesture = reflex.controls(rules, "pot")
    return play, slap._replace(label="snap"), *[gesture] * (not rules[ONE_CALL])


def goal(rules: Rules) -> str:
    pot = "" if rules[ONE_CALL] else "If a pile matches the pot, use your pot key. "
    return (
        f"Turn cards onto your own pile. When two piles show one {kids.likeness(rules)}, the first to snap "
        f"takes them. {pot}The last player in wins."
    )


def how_to_play(rules: Rules) -> list[str]:
    return [
        "Anybody may call a match for as long as it shows, and takes every pile of that rank. Of two "
        "matches, the newer goes first. Whoever wins cards, the turn goes on round the table.",
        "In a dead heat the piles go face up on the pot. When a pile matches the top of the pot, the first "
        '"Snap pot!" takes the pot and every pile that matches it.',
        kids.FREE_MISTAKES
        if rules[FORGIVE]
        else "A false call of either kind costs one card to each other player or, if your stack is empty, "
        "locks your calls for three cards.",
        own_piles.RUNNING_OUT,
    ]


STRICT = Preset("strict", "As at a real table: no grace for a late call.", reflex.NO_GRACE)

SPEC = Spec(
    id="snap",
    title="Snap",
    kind="first-slap",
    wildness=2,
    party_rules=lambda seats: {"minutes": 2},
    pitch="A pile each. Spot two alike and call it first.",
    picture="QS / 5D / QH",
    cry="Snap!",
    min_players=2,
    max_players=4,
    options=own_piles.OPTIONS,
    presets=(*own_piles.PRESETS, STRICT),
    actions={
        "play": "Turn your top card onto your own pile.",
        "slap": 'Call "Snap!" on two piles that match.',
        "gesture": 'Call "Snap pot!" on a pile that matches the pot.',
    },
    goal=goal,
    how_to_play=how_to_play,
    new=Snap,
    controls=controls,
    instinct=lambda rules: instinct,
    tableau="own_piles",
    bot="reflex",
)
