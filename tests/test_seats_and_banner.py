"""What every table shares: handicaps in the photo finish, and tags and keys on a small seat."""

import pytest

from cardslap.engine.engine import Engine
from cardslap.engine.inputs import Input
from cardslap.gallery.deals import setup_for
from cardslap.ui.canvas import Canvas, Rect
from cardslap.ui.parts.banner import draw_banner
from cardslap.ui.parts.seats import SeatLook, draw_seat_frame
from cardslap.ui.scene import Scene
from tests.support.desk import Desk


def pair_slapped(handicaps):
    """Seat 0 is first, and each other seat 20 ms behind the one before."""
    engine = Engine(setup_for("ratslap", "/".join(["9S 2C"] * len(handicaps))))
    engine.step(Input(0, 0, "play"))
    engine.step(Input(1000, 1, "play"))
    for seat, handicap in enumerate(handicaps):
        engine.step(Input(1404 + 20 * seat, seat, "slap", handicap=handicap))
    return Scene(engine.setup.spec, engine.view(None), engine.setup.players, engine.table.now)


def banner(scene):
    canvas = Canvas(80, 3)
    draw_banner(canvas, canvas.area, scene)
    return str(canvas)


def test_a_photo_names_only_the_handicaps_that_there_are():
    assert pair_slapped([120, 0]).facts["race"]["handicaps"] == [[0, 120]]
    assert "handicaps" not in pair_slapped([0, 0]).facts["race"]


def test_the_photo_finish_shows_what_a_handicap_added():
    assert "Ann 404 ms (284+120)  ·  Bo +20 ms  ·  Cy +40 ms (394+50)" in banner(pair_slapped([120, 0, 50]))


def test_handicaps_are_dropped_before_any_hand_is():
    text = banner(pair_slapped([120] * 10))
    assert "(" not in text
    assert "Jo +180 ms" in text


@pytest.mark.parametrize(
    ("name", "tag", "active", "top"),
    [
        ("Ann", "+120ms", False, "╭ Ann ──── +120ms ╮"),
        ("Widget", "medium", True, "┏ ▶ Widget medium ┓"),
        ("Bartholomew Jnr.", "+120ms", False, "╭ Barthol… +120ms ╮"),
        ("Bartholomew Jnr.", "expert +120ms", True, "┏ ▶ Bar… expert … ┓"),
    ],
)
def test_a_long_name_gives_way_to_the_tag(name, tag, active, top):
    scene = pair_slapped([0, 0])
    scene.names, scene.tags = [name, "Bo"], [tag, ""]
    canvas = Canvas(19, 4)
    draw_seat_frame(canvas, Rect(0, 0, 19, 4), scene, 0, SeatLook(active=active))
    assert str(canvas).splitlines()[0] == top


def test_three_keys_keep_their_labels_among_ten_seats():
    text = Desk().sit(setup_for("ratslap", seats=10, forehead=True)).text
    assert [text.count(label) for label in (" play", " slap", " head")] == [10, 10, 10]
