"""What the top row of a table says beside the game's own words."""

from math import ceil

from cardslap.engine.engine import MINUTE_MS
from cardslap.engine.options import MINUTES
from cardslap.play.evening.party import NOTE as PARTY_NOTE
from cardslap.play.match.match import Match, Phase
from cardslap.ui.inks import BAD, TEXT
from cardslap.ui.scene import Scene
from cardslap.ui.words import Words, clock_time, strong

HURRY_MS = 20_000
SKIP_DEAF_MS = 1500
"""The Enter with which somebody goes out must not skip the rest of the game."""


def place_in_party(match: Match) -> tuple[str, ...]:
    """Gives the long wording and then the short, or nothing outside a party."""
    if not (party := match.notes.get(PARTY_NOTE)):
        return ()
    place = f"game {party['game']} of {party['games']}"
    is_double = party["game"] == party["games"] and party["last_counts"] > 1
    return (f"{place}: double points!", "double points!") if is_double else (place,)


def time_left(match: Match, scene: Scene) -> Words:
    if not (minutes := scene.view.rules.or_off(MINUTES)):
        return ()
    left = max(0, minutes * MINUTE_MS - scene.now)
    if left and match.phase is Phase.PLAYING:
        scene.redraw_in(left % 1000 or 1000)
    return (strong(clock_time(1000 * ceil(left / 1000)), TEXT if left > HURRY_MS else BAD),)


def may_skip_to_end(match: Match, scene: Scene) -> bool:
    """People who are out need not sit through the bots' game."""
    view, people = scene.view, {seat for seat, player in enumerate(match.players) if not player.level}
    all_out = bool(people) and people.issubset(view.out) and view.turn not in people
    if not (all_out and scene.pacing and match.phase is Phase.PLAYING):
        return False
    recent = scene.events_since(scene.now - SKIP_DEAF_MS)
    return not any(event.seat in people and scene.lasts(event.ms, SKIP_DEAF_MS) for event in recent)
