"""Themes: a TOML file of colours, named after the file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from rich.color import ANSI_COLOR_NAMES, Color, ColorParseError
from rich.terminal_theme import TerminalTheme

from cardslap.engine.errors import UserError, nearest, pick, quote, spelling
from cardslap.store.toml import naming, read_toml, respelled

DEFAULT_THEME = "felt"
SIXTEEN_COLOR_THEME = "ansi"
SEAT_COLORS = 10
SUIT_ROLES = ("spades", "hearts", "diamonds", "clubs")
TABLE_ROLES = ("text", "muted", "accent", "good", "bad")
ROLES = ("background", *TABLE_ROLES, "card", "card-edge", "card-back", *SUIT_ROLES)
LEAST_CONTRAST = 3.0
XTERM = TerminalTheme(
    (0, 0, 0),
    (229, 229, 229),
    [
        (0, 0, 0),
        (205, 0, 0),
        (0, 205, 0),
        (205, 205, 0),
        (0, 0, 238),
        (205, 0, 205),
        (0, 205, 205),
        (229, 229, 229),
    ],
    [
        (127, 127, 127),
        (255, 0, 0),
        (0, 255, 0),
        (255, 255, 0),
        (92, 92, 255),
        (255, 0, 255),
        (0, 255, 255),
        (255, 255, 255),
    ],
)

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the folder inside the package; a checkout has it at the top.
_IN_WHEEL = _PACKAGE / "bundled_themes"
BUNDLED = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent / "themes"


@dataclass(frozen=True)
class Theme:
    name: str
    about: str
    colors: Mapping[str, Color]
    """There is a colour for each of `ROLES`, and for `seat0` to `seat9`."""

    def with_seats(self, first: Sequence[int]) -> "Theme":
        """Returns the same theme with these seat colours first, and the rest after them."""
        order = [colour for colour in dict.fromkeys([*first, *range(SEAT_COLORS)]) if colour < SEAT_COLORS]
        moved = {f"seat{seat}": self.colors[f"seat{colour}"] for seat, colour in enumerate(order)}
        return Theme(self.name, self.about, {**self.colors, **moved})


def read_theme(path: Path) -> Theme:
    """Colours that the file leaves out are those of the default theme."""
    table = read_toml(path)
    is_default = path == BUNDLED / f"{DEFAULT_THEME}.toml"
    colors = {} if is_default else dict(default_theme().colors)
    with naming(path):
        if "colors" not in table:
            table["colors"] = table.pop("colours", None)
        for key in table:
            pick("key", key, ("about", "colors"))
        if not table.get("colors"):
            raise UserError("has no colours. They go under a line that says [colors].")
        with naming("colors"):
            for key, typed in respelled(table["colors"]).items():
                colors |= _role_colors(pick("colour role", key, (*ROLES, "seats")), typed)
    return Theme(_name(path), _printable(str(table.get("about", ""))), colors)


@cache
def default_theme() -> Theme:
    return read_theme(BUNDLED / f"{DEFAULT_THEME}.toml")


def _name(path: Path) -> str:
    return _printable(spelling(path.stem))


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _role_colors(role: str, typed: object) -> dict[str, Color]:
    with naming(role):
        if role != "seats":
            return {role: _color(typed)}
        if not isinstance(typed, list) or not typed:
            raise UserError('must be a list of colours, such as ["red", "#00ccff"].')
        return {f"seat{seat}": _color(typed[seat % len(typed)]) for seat in range(SEAT_COLORS)}


def _color(typed: object) -> Color:
    word = spelling(str(typed)).replace("-", "_")
    if isinstance(typed, str) and re.fullmatch("[0-9a-f]{6}", word):
        word = f"#{word}"
    if len(word) == 4 and word[0] == "#":
        word = "#" + "".join(digit * 2 for digit in word[1:])
    try:
        return Color.parse(word)
    except (ColorParseError, ValueError):
        near = nearest(word, ANSI_COLOR_NAMES)
        hint = f"Did you mean '{near}'?" if near else 'Write one like "#1e90ff" or "bright_blue".'
        raise UserError(f"{quote(typed)} is not a colour. {hint}") from None


def hard_to_read(theme: Theme) -> list[str]:
    """Gives a sentence for each pair with too little contrast. Named colours count as xterm's."""
    seats = [f"seat{seat}" for seat in range(SEAT_COLORS)]
    pairs = [(role, "background") for role in (*TABLE_ROLES, *seats)] + [(s, "card") for s in SUIT_ROLES]
    remarks = []
    for ink, paper in pairs:
        colors = theme.colors[ink], theme.colors[paper]
        known = not any(color.is_default for color in colors)
        if known and (ratio := contrast_ratio(*colors)) < LEAST_CONTRAST:
            remarks.append(f"{ink} is hard to read on {paper}: a contrast of {ratio:.1f}, below 3.")
    return remarks


def contrast_ratio(one: Color, other: Color) -> float:
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(512)
def luminance(color: Color) -> float:
    """The formula is that of WCAG 2."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in color.get_truecolor(XTERM).normalized
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


class Themes:
    """A user's themes replace bundled ones of the same name. A file is read when it is asked for."""

    def __init__(self, folder: Path | None = None) -> None:
        self.paths: dict[str, Path] = {}
        self.passed_over: list[str] = []
        """Each file in the user's folder that is not used has a sentence here, with the reason."""
        for path in [*_files(BUNDLED), *(_files(folder) if folder else ())]:
            if reason := self._fault_of(path):
                self.passed_over.append(f"{_printable(path.name)} is passed over: {reason}")
            else:
                self.paths[_name(path)] = path
        self.names = sorted(self.paths, key=lambda name: (name != DEFAULT_THEME, name))

    def _fault_of(self, path: Path) -> str:
        twin = self.paths.get(_name(path))
        if path.is_dir():
            return "it is a folder. Move its themes up beside it."
        if path.suffix.lower() in (".yaml", ".yml", ".json"):
            return f"themes are TOML, not {path.suffix[1:].upper().replace('YML', 'YAML')}."
        if path.suffix.lower() != ".toml":
            return "a theme's file name must end in .toml."
        if twin and twin.parent == path.parent:
            return f"{_printable(twin.name)} has the same name."
        return ""

    def find(self, typed: str) -> str:
        meant = [each for each in self.passed_over if spelling(each).startswith(f"{spelling(typed)}.")]
        if meant and spelling(typed) not in self.paths:
            raise UserError(f"the file {meant[0]}")
        return pick("theme", typed, self.names)

    def load(self, name: str) -> Theme:
        return read_theme(self.paths[self.find(name)])


def _files(folder: Path) -> list[Path]:
    """Hidden files and editors' backups are nobody's theme."""
    try:
        return sorted(path for path in folder.iterdir() if path.name[0] != "." and path.name[-1] != "~")
    except OSError:
        return []
