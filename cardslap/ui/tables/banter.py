"""What a bot says, and its mood. Both follow only what has been decided, so they give no card away."""

from cardslap.engine.events import Event
from cardslap.engine.race import RaceClosed
from cardslap.kit.events import Fouled
from cardslap.play.match.performance import has_won
from cardslap.ui.art.portraits import Mood
from cardslap.ui.cast import Character, character_of
from cardslap.ui.scene import Scene
from cardslap.ui.widgets.presence import Presence

REMARK_MS = 2000
MOST_CHATTY = 4
"""At a larger table the bots do not all greet it, or take their leave, at once."""


def presence_at(scene: Scene, seat: int) -> Presence | None:
    character = character_of(scene.names[seat]) if seat in scene.bots else None
    if not character:
        return None
    view = scene.view
    is_chatty = view.seats <= MOST_CHATTY
    if view.result and has_won(view.result, seat):
        return Presence(character.name, Mood.GLAD, character.gloats[0])
    if view.result:
        return Presence(character.name, Mood.SORE, character.groans[0] * is_chatty)
    if not (view.played or view.captures):
        return Presence(character.name, remark=character.hello * is_chatty)
    for event in scene.events_since(scene.now - REMARK_MS):
        if (said := _answer(character, seat, event, view.seats)) and scene.lasts(event.ms, REMARK_MS):
            return said
    return Presence(character.name)


def _answer(character: Character, seat: int, event: Event, seats: int) -> Presence | None:
    if isinstance(event, Fouled) and event.seat == seat:
        return Presence(character.name, Mood.SORE, character.oops)
    if not isinstance(event, RaceClosed) or event.photo["verdict"] not in ("first", "last"):
        return None
    is_named = seat in event.photo["named"]
    if not is_named and seats > 2:
        return None
    is_glad = is_named == (event.photo["verdict"] == "first")
    remarks = character.gloats if is_glad else character.groans
    # The tick picks one, so that a replay says the same.
    return Presence(character.name, Mood.GLAD if is_glad else Mood.SORE, remarks[event.ms % len(remarks)])
