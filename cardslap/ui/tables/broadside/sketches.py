"""Ships and gunfire as line drawings."""

from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import BAD, TEXT, Ink
from cardslap.ui.tables.broadside.ships import MASTS
from cardslap.ui.words import Span, strong

BLAST = r"""
 \ \ | / /
-- BOOM! --
 / / | \ \
"""
SPLASH = r"""
. : .
 \|/
"""
KRAKEN = r"""
 _    .---.    _
( \  ( O O )  / )
 ) )  \ ^ /  ( (
( (__/ /|\ \__) )
"""
CASTAWAY = r"""
 o/|>
_A_|_
"""
_MIRROR = str.maketrans(r"()<>/\ ", r")(><\/ ")


def sketch_ship(
    picture: Picture,
    area: Region,
    ink: Ink,
    hits: int,
    *,
    heading: int = 1,
    furled: bool = False,
    under: int = 0,
) -> None:
    """A sinking ship has `under` of its rows below the water."""
    hull = _hull(area.width, 1 + (area.height > 3) + area.height // 12)
    deck = area.height - len(hull)
    parts = [(x, deck + row, strong(text, ink)) for row, (x, text) in enumerate(hull)]
    reach = max(1, (area.width // 4 - 2) // 2 + (area.width > 19))
    for lost, (place, tall) in enumerate(MASTS):
        x, rows = round(place * (area.width - 1)), max(1, round(deck * tall))
        mast = _fire(reach, rows) if lost < hits else _mast(reach, rows, furled=furled)
        for row, text in enumerate(mast, deck - len(mast)):
            parts.append((x - (len(text) - 1) // 2, row, Span(text, BAD if lost < hits else TEXT)))
    for x, row, span in parts:
        if heading < 0:
            x, span = area.width - x - len(span.text), span._replace(text=span.text[::-1].translate(_MIRROR))
        if row + under < area.height:
            picture.write(area.x + x, area.y + row + under, [span])


def _hull(width: int, rows: int) -> list[tuple[int, str]]:
    """Each row has its indent."""
    planks = ["_"] if rows == 1 else ["=o=", *"-" * (rows - 2), "_"]
    return [(row, f"\\{(plank * width)[: width - 2 - 2 * row]}/") for row, plank in enumerate(planks)]


def _mast(reach: int, rows: int, *, furled: bool) -> list[str]:
    top, foot = ["|>"] * (rows > 2), ["|"] * (rows > 3)
    sails, tier = rows - len(top) - len(foot), 1 + rows // 6
    cloth = []
    for row in range(sails):
        half = max(1, reach - (sails - 1 - row) // (2 * tier))
        is_hem = (sails - 1 - row) % tier == 0
        if furled:
            cloth.append("+".center(2 * half + 1, "-") if is_hem and row % 2 == 0 else "|")
        else:
            cloth.append(f"){('_' if is_hem else ' ') * (2 * half - 1)})")
    return top + cloth + foot


def _fire(reach: int, rows: int) -> list[str]:
    tongues = [(")(" * reach * 2)[row % 2 :][: min(2 * row + 1, 2 * reach + 1)] for row in range(rows // 2)]
    return [*tongues, "/^\\"]
