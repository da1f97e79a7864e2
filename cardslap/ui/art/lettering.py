"""Words in large letters, at whatever size there is room for."""

import unicodedata
from functools import lru_cache

from cardslap.ui.art.fonts import BOLD, MEDIUM, RANKS, SMALL, Font
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import Ink

_FONTS = {"small": SMALL, "medium": MEDIUM, "bold": BOLD, "ranks": RANKS}
_SIZES = (
    ("ranks", 4), ("bold", 4), ("ranks", 3), ("bold", 3), ("ranks", 2), ("bold", 2), ("ranks", 1.5),
    ("medium", 2), ("ranks", 1), ("bold", 1), ("medium", 1), ("small", 1),
)  # fmt: skip
_WHOLE_CELL_SIZES = (
    ("bold", 4, 4), ("ranks", 2, 2), ("bold", 2, 2), ("ranks", 1, 2), ("bold", 1, 2), ("medium", 1, 2),
    ("small", 2, 2), ("small", 1, 2),
)  # fmt: skip


@lru_cache(512)
def lettering(text: str, ink: Ink, width: int, height: int, whole_cells: bool = False) -> Sprite | None:
    """The largest that fits so many pixels. It is None if none does, or if the fonts lack a letter."""
    letters = _unaccented(text)
    sizes = _WHOLE_CELL_SIZES if whole_cells else [(name, scale, scale) for name, scale in _SIZES]
    for name, across, down in sizes:
        font = _FONTS[name]
        if letters.strip() and font.keys() >= set(letters):
            wide = sum(int(len(font[letter][0]) * across) + int(across) for letter in letters) - int(across)
            if wide <= width and int(len(font["0"]) * down) <= height:
                glyphs = [_glyph(name, letter, across, down, whole_cells) for letter in letters]
                gap = bytes(int(across))
                rows = zip(*(glyph.pixels for glyph in glyphs), strict=True)
                return Sprite.of([gap.join(row) for row in rows]).recoloured({1: ink})
    return None


def _unaccented(text: str) -> str:
    """Only Latin letters lose their accents, since the fonts have no others."""
    parts = unicodedata.normalize("NFD", text.upper())
    return "".join(part for part in parts if not unicodedata.combining(part) and part not in "¡¿")


@lru_cache(512)
def _glyph(name: str, letter: str, across: float, down: float, whole_cells: bool) -> Sprite:
    font: Font = _FONTS[name]
    glyph = Sprite.parse(" ".join(font[letter]), {"#": 1})
    size = int(glyph.width * across), int(glyph.height * down)
    return glyph.stretched(*size) if whole_cells else glyph.resized(*size)
