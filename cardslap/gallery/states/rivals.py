from dataclasses import replace

from cardslap.gallery.deals import setup_for
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State, chooses, opens, shows, sits
from cardslap.gallery.states.results import jumps
from cardslap.play.ladder import CLIMBER, RUNGS
from cardslap.play.match.seats import BOT_NAMES, Player
from cardslap.store.ladder import Climbs
from cardslap.ui.art.portraits import Mood, Portrait
from cardslap.ui.screens.ladder.screen import LadderScreen
from cardslap.ui.widgets.painted import Painted

FACES = shows(Painted, *(Portrait(name, mood) for mood in Mood for name in BOT_NAMES), columns=10)


def against_bots(game: str, seats: int = 2) -> Step:
    setup = replace(setup_for(game, seats=seats, seed=3), players=("Ann", *BOT_NAMES[: seats - 1]))
    return sits(setup, ["medium"] * (seats - 1))


def ladder(beaten: int, seed: int | None = None) -> Step:
    """With a `seed`, the next rung is dealt."""

    def step(stage: Stage) -> None:
        climbs = Climbs(None)
        for rung in RUNGS[:beaten]:
            climbs.of("Ann").add(rung.rival, won=True)
        stage.app.push_screen(screen := LadderScreen(Player("Ann"), climbs))
        if seed is not None:
            screen.deal(RUNGS[beaten], seed)

    return step


def played_by(level: str) -> Step:
    """A bot plays the climber's whole game."""

    def step(stage: Stage) -> None:
        match = stage.table.match
        match.hand_back(CLIMBER)
        match.start()
        match.stand_in(CLIMBER, level)
        match.play_to_end()

    return step


def until_a_race_is_over(stage: Stage) -> None:
    match = stage.table.match
    match.start()
    while not any(event.kind == "race" for event in match.engine.table.events):
        stage.clock.advance(250)
    stage.clock.advance(1500)


def ends(beaten: int, level: str) -> list[Step]:
    return [ladder(beaten, 1), played_by(level), jumps(2200), jumps(3000)]


LEAVES: list[Step] = ["enter", "enter", 2500, "q", 300, "escape", chooses("Leave this game"), "enter"]

STATES = [
    State("unfinished", [opens(LadderScreen), *LEAVES], size=LEAST),
    State("faces", [FACES], size=(190, 27)),
    State("faces-plain", [FACES], size=(130, 22), terminal="plain"),
    *State("first", [opens(LadderScreen)]).also(LEAST, "paper"),
    *State("half-way", [ladder(4)]).also(MEDIUM, "16", "plain"),
    *State("locked", [ladder(4), "right", "right", "right"]).also(LEAST),
    State("ready", [ladder(1, 1)]),
    State("ready-at-the-top", [ladder(7, 1)]),
    State("top", ends(7, "expert")),
    *State("table", [ladder(2, 1), until_a_race_is_over]).also(LEAST, MEDIUM, LARGE, "plain"),
    *State("won", ends(1, "expert")).also(MEDIUM),
    *State("lost", ends(5, "easy")).also(LEAST, "plain"),
    *State("crowd", [against_bots("ratslap", 4)]).also(MEDIUM),
    State("full-table", [against_bots("ratslap", 10)], size=MEDIUM),
    *(State(f"at-{game}", [against_bots(game)]) for game in ("snap", "bidding-war", "broadside")),
    *(State(f"at-{game}", [against_bots(game)], size=MEDIUM) for game in ("palace", "magarac")),
]
