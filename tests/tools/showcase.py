"""Writes the README's pictures of tables, from states of the gallery.

python -m tests.tools.showcase
"""

import asyncio
from dataclasses import replace
from pathlib import Path

from cardslap.gallery.capture import capture
from cardslap.gallery.state import MEDIUM
from tests.tools.pictures import named, picture_of

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
STATES = (
    "animal-snap/wrong-animal",
    "buta-no-shippo/tail",
    "broadside/shot",
    "palace/burn",
    "war/struck",
    "results/story",
)

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in STATES:
        (state,) = named([name])
        picture = picture_of(asyncio.run(capture(replace(state, size=MEDIUM))))
        picture.save(FOLDER / f"{name.split('/')[0]}.png", optimize=True)
