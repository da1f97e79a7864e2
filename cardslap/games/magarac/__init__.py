"""Magarac, or Donkey."""

from cardslap.engine.options import Preset, Rules
from cardslap.engine.spec import Spec
from cardslap.games.magarac.events import EVENTS
from cardslap.games.magarac.game import PRESSES, Magarac


def how_to_play(rules: Rules) -> list[str]:
    return [
        "On your turn, pick the card at either end of a row. A card lies firm while its suit mark is over "
        "the row below. Take that away and it spills, and so may the cards above it: pointing at a card "
        "marks those that would. If one of the two top cards goes, the roof falls.",
        "The stripe on a card shows how much of the roof's weight it bears. A card that bears weight is "
        "harder to draw out, and jolts the roof if it slides off.",
        f"Ease your card out with {PRESSES} presses, each as the needle crosses the steady zone. A miss "
        "shakes the roof: by more the wider it is, and the more weight the card bears. The roof never "
        "straightens, and falls when it leans 100%.",
    ]


SPEC = Spec(
    id="magarac",
    title="Magarac",
    aliases=("donkey",),
    kind="choices",
    wildness=3,
    pitch="Ease cards out of the heap. Don't bring the roof down.",
    picture="7C AS AH 7D",
    cry="Hee-haw!",
    min_players=2,
    max_players=10,
    options=(),
    presets=(Preset("classic", "Whoever brings the roof down is the donkey."),),
    actions={
        "pick": 'Take hold of a card. `arg` is its row, from 1 at the bottom, and its end: [3, "left"].',
        "ease": "Ease that card a little way out. It is steady if the needle is near the middle.",
    },
    goal=lambda rules: (
        "In turn, pick a card and ease it out of the heap, pressing as the needle crosses the middle. "
        "Whoever brings the roof down is the donkey."
    ),
    how_to_play=how_to_play,
    new=Magarac,
    played_for_a_loser=True,
    tableau="own",
    bot="own",
    events=EVENTS,
)
