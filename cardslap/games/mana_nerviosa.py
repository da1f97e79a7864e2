"""Mana Nerviosa: count aloud, and be the first to slap the card that matches the count."""

from cardslap.engine.cards import deck
from cardslap.engine.options import Preset, Rules, choice
from cardslap.engine.spec import Reaction, Spec
from cardslap.engine.table import Table
from cardslap.engine.view import View
from cardslap.kit import count, reflex
from cardslap.kit.comeback import SlapIn
from cardslap.kit.patterns import Pattern, Run
from cardslap.kit.slap_pile import Penalty, Recipe, SlapPile, SlapPileFacts, Win

BURN = 10
DIFFICULTY = 0.2

LANGUAGE = choice("language", "es|en", "The count is called in Spanish or in English.").under(
    "play", "Language of the count"
)
COUNT = choice(
    "count", "restarts|runs-on", "After a capture the count starts again at one, or runs on."
).under("play", "Count after a capture")
OPTIONS = (LANGUAGE, COUNT, *reflex.first_slap_options())
STRICT = Preset(
    "strict", "As at a real table: no grace, and the count runs on.", reflex.NO_GRACE | {"count": "runs-on"}
)


def _calls(rules: Rules, run: Run, played: int) -> int:
    return played if rules[COUNT] == "runs-on" else len(run)


class ManaNerviosaFacts(SlapPileFacts, count.CountFacts):
    pass


class ManaNerviosa(SlapPile):
    def __init__(self, table: Table) -> None:
        recipe = Recipe(
            cards=deck(copies=2),
            even_deal=False,
            patterns=(
                Pattern("match", "The card matches the call.", "9S KD 3H", 1, DIFFICULTY, self._matches),
            ),
            penalty=Penalty.BURN,
            burn=BURN,
            slap_in=SlapIn.ALWAYS,
            win=Win.ALL_CARDS,
        )
        super().__init__(table, recipe)

    def facts(self) -> ManaNerviosaFacts:
        rules, run = self.table.rules, self.pile.run
        # With no card on the pile, the call to come is shown.
        call = count.spoken(_calls(rules, run, self.table.played) + (not run), rules[LANGUAGE])
        call["made"] = bool(run)
        return {**super().facts(), "call": call}

    def _matches(self, run: Run, under: Run) -> bool:
        return run[-1].rank == count.called(_calls(self.table.rules, run, self.table.played))


def instinct(view: View) -> Reaction | None:
    run = view.cards("pile")
    if not run:
        return None
    calls = _calls(view.rules, run, view.played)
    if run[-1].rank == count.called(calls):
        return Reaction((reflex.SLAP,), DIFFICULTY, title=f"the {run[-1].pretty} matched the call")
    return reflex.TEMPTATION if count.one_off(run[-1].rank, calls) else None


def how_to_play(rules: Rules) -> list[str]:
    after = "the count runs on" if rules[COUNT] == "runs-on" else "starts again at one"
    return [
        "Two decks are dealt out. The count runs from one to thirteen and round again: an Ace is 1, "
        f"a Jack 11, a Queen 12 and a King 13. Whoever takes the pile leads, and {after}.",
        "A false slap burns ten cards from your stack under the pile. With no cards you may always slap "
        "back in, but a false slap locks your key for three cards.",
    ]


SPEC = Spec(
    id="mana-nerviosa",
    title="Mana Nerviosa",
    aliases=("mano-nerviosa",),
    kind="first-slap",
    wildness=2,
    pitch="Count aloud, and slap first when the card is the number.",
    picture="9S KD 3H",
    cry="¡Tres!",
    min_players=2,
    max_players=6,
    options=OPTIONS,
    presets=(*reflex.PRESETS, STRICT),
    actions={do: reflex.ACTIONS[do] for do in ("play", "slap")},
    goal=lambda rules: (
        "Each card comes with the next number, one to thirteen. When card and number match, "
        "the first slap takes the pile. Take every card to win."
    ),
    how_to_play=how_to_play,
    new=ManaNerviosa,
    controls=lambda rules, seats: reflex.controls(rules),
    instinct=lambda rules: instinct,
    joinable=True,
    tableau="own",
    bot="reflex",
)
