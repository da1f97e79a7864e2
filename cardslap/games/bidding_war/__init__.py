"""Bidding War."""

from cardslap.engine.options import MINUTES, Preset, Rules
from cardslap.engine.spec import Spec
from cardslap.games.bidding_war.events import EVENTS
from cardslap.games.bidding_war.game import BiddingWar
from cardslap.kit.hands import OPEN_HANDS


def goal(rules: Rules) -> str:
    return (
        "Guess the sum of the two top cards, with the arrows, digits or mouse. The nearer guess takes "
        "them; if both are as near, you bid for them. Take every card to win."
    )


def how_to_play(rules: Rules) -> list[str]:
    look = "each turns up their next card" if rules[OPEN_HANDS] else "each looks in secret at their next card"
    return [
        "An Ace counts 1, and J, Q and K count 10. The loser of the last round guesses first, from 2 to 20. "
        "The other must guess exactly two more or two less. An exact guess also takes two cards from the "
        "other's stack.",
        f"If the guesses are equally near, there is a bidding war: {look}. The first guesser bids on the sum "
        "of those two cards; then you take turns to raise or to call. If the sum reaches the last bid the "
        "bidder wins, and otherwise the caller, taking all four cards and one more from the loser.",
        "A player who has no card for a bidding war loses.",
    ]


SPEC = Spec(
    id="bidding-war",
    title="Bidding War",
    kind="choices",
    wildness=2,
    pitch="Guess the sum, peek at a card, and bluff.",
    picture="7C / 6H",
    cry="Thirteen!",
    min_players=2,
    max_players=2,
    options=(OPEN_HANDS, MINUTES),
    presets=(
        Preset("classic", "Played to the last card."),
        Preset("quick", "The most cards after three minutes wins.", {"minutes": 3}),
    ),
    actions={
        "guess": "Guess that the two top cards add up to `arg`.",
        "bid": "In a bidding war, bid or raise to the sum in `arg`.",
        "call": "In a bidding war, call the last bid.",
    },
    goal=goal,
    how_to_play=how_to_play,
    new=BiddingWar,
    timed=False,
    tableau="own",
    bot="own",
    events=EVENTS,
)
