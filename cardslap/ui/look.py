"""A theme on one kind of terminal: the colour of every ink, and the same as a Textual theme."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from rich.color import ANSI_COLOR_NAMES, Color, ColorSystem, ColorType, blend_rgb
from rich.color_triplet import ColorTriplet
from textual.theme import Theme as TextualTheme

from cardslap.store.themes import XTERM, Theme, contrast_ratio, luminance
from cardslap.ui import inks
from cardslap.ui.inks import ROLES, SHADES, Ink, Shade

BLACK, WHITE = Color.from_rgb(0, 0, 0), Color.from_rgb(255, 255, 255)
_NAMES = {number: name for name, number in ANSI_COLOR_NAMES.items()}
_WOOD = Color.parse("#6b4020")
# Each paint in full colour, and among the terminal's own sixteen.
_PAINTS = {
    "skin": ("#f7cfa6", "white"),
    "brown": ("#7d4720", "red"),
    "gold": ("#f2b424", "yellow"),
    "orange": ("#ee7d22", "bright_red"),
    "crimson": ("#cf2233", "red"),
    "pink": ("#f59aa4", "bright_magenta"),
    "royal": ("#2b58b4", "blue"),
    "sky": ("#62bdf0", "bright_cyan"),
    "leaf": ("#35a04c", "green"),
    "silver": ("#c3c8d0", "bright_black"),
    "black": ("#1a1a22", "black"),
    "white": ("#ffffff", "bright_white"),
}
_LIT_WITHOUT_COLOR = (
    "rail",
    "text",
    "muted",
    "accent",
    "good",
    "bad",
    "card",
    "seat",
    "skin",
    "pink",
    "white",
    "sky",
)
_DARK_WITHOUT_COLOR = ("card-edge", "card-back")
_ARROWS_IN_WORDS = {"↑↓": "Up/Down", "←→": "Left/Right", "←↑↓→": "Arrows"}


class Look:
    """Get one from `look_for`, so that screens which look alike share their drawings.

    Without colour every ink is black or white, and a filter turns white paper into reverse video.
    """

    def __init__(self, theme: Theme, system: ColorSystem | None, ascii_only: bool) -> None:
        self.theme = theme
        self.system = system
        self.ascii_only = ascii_only
        self.has_color = system is not None
        roles = _two_tones() if system is None else _roles(theme.colors, system)
        self.has_shades = self.has_color and _is_mixable(roles["felt"])
        """Whether a panel can be told from the felt by its colour, or needs an outline."""
        self.has_named_colors = any(color.type is ColorType.STANDARD for color in roles.values())
        self.pale_felt = not roles["felt"].is_default and luminance(roles["felt"]) > 0.4
        self.colors = [self.reduce(self._shade(roles, role, shade)) for role in ROLES for shade in Shade]
        """By ink."""

    def reduce(self, color: Color) -> Color:
        return reduced(color, self.system) if self.system else color

    def _shade(self, roles: Mapping[str, Color], role: str, shade: Shade) -> Color:
        color, felt = roles[role], roles["felt"]
        if shade is Shade.PLAIN:
            return color
        if shade is Shade.CONTRAST:
            return _readable_on(color, roles["room"])
        if shade is Shade.WASH:
            return _mix(felt, color, 0.26) if self.has_shades and _is_mixable(color) else felt
        if not self.has_color:
            return {Shade.DIM: color, Shade.DARK: BLACK, Shade.LIGHT: WHITE}[shade]
        if not _is_mixable(color):
            return _named_shade(color, shade)
        paper = role in ("card", "white") or (self.pale_felt and role in ("clear", "felt", "panel"))
        amount = {Shade.DIM: 0.09 if paper else 0.24, Shade.DARK: 0.36 if paper else 0.58}.get(shade)
        return _mix(color, BLACK, amount) if amount else _mix(color, WHITE, 0.45)

    def keys(self, label: str) -> str:
        """The name of some keys in a hint. In ASCII `↑↓` would be `^v`, which reads as Ctrl+V."""
        return _ARROWS_IN_WORDS.get(label.replace(" ", ""), label) if self.ascii_only else label

    def css(self, ink: Ink) -> str:
        color = self.colors[ink]
        if color.is_default:
            return "ansi_default"
        if color.type is ColorType.STANDARD:
            return f"ansi_{_NAMES[color.number or 0]}"
        return color.get_truecolor().hex

    @cached_property
    def textual_theme(self) -> TextualTheme:
        """Each role is a variable, such as `$felt` and `$seat3`, and `$on-seat3` is for words on it."""
        css = self.css
        themed = range(inks.FELT, inks.SKIN, SHADES)
        own = {variable_of(ink): css(ink) for role in themed for ink in (role, inks.contrast(role))}
        text, muted, accent, on_accent = own["text"], own["muted"], own["accent"], own["on-accent"]
        raised = own["felt"] if self.has_shades else own["room"]
        hover = css(inks.wash(inks.TEXT))
        stock = {
            "raised": raised,
            "hover": hover,
            "veil": f"{own['room']} 65%" if self.has_shades else own["room"],
            "line": css(inks.wash(inks.MUTED)) if self.has_shades else muted,
            "text-muted": muted,
            "text-disabled": muted,
            "block-cursor-background": accent,
            "block-cursor-foreground": on_accent,
            "block-cursor-blurred-background": hover,
            "block-cursor-blurred-foreground": accent,
            "block-cursor-blurred-text-style": "bold",
            "block-hover-background": hover,
            "input-cursor-background": text,
            "input-cursor-foreground": own["on-text"],
            "input-selection-background": accent,
            "input-selection-foreground": on_accent,
            "footer-background": raised,
            "scrollbar": muted,
            "scrollbar-hover": text,
            "scrollbar-active": accent,
            "scrollbar-background": own["panel"],
        }
        return TextualTheme(
            f"{self.theme.name}-{id(self)}",
            primary=accent,
            accent=accent,
            success=own["good"],
            error=own["bad"],
            foreground=text,
            background=own["room"],
            surface=own["panel"],
            panel=own["panel"],
            dark=not self.pale_felt,
            variables=own | stock,
        )


def look_for(theme: Theme, system: ColorSystem | None, *, ascii_only: bool) -> Look:
    return _shared_look(theme.name, theme.about, tuple(theme.colors.items()), system, ascii_only)


@lru_cache(32)
def _shared_look(
    name: str, about: str, colors: tuple[tuple[str, Color], ...], system: ColorSystem | None, ascii_only: bool
) -> Look:
    return Look(Theme(name, about, dict(colors)), system, ascii_only)


def variable_of(ink: Ink) -> str:
    """The name of an ink's colour in a style sheet."""
    role, shade = divmod(ink, SHADES)
    return f"on-{ROLES[role]}" if shade == Shade.CONTRAST else ROLES[role]


@lru_cache(1024)
def reduced(color: Color, system: ColorSystem) -> Color:
    """The nearest colour that a terminal has."""
    near = color.downgrade(system)
    if system is ColorSystem.EIGHT_BIT and near.number == 16 and color.triplet:
        # The 256 colours have no dark tints, and a dark grey keeps a panel apart from the black round it.
        level = max(color.triplet) * 2 // 3
        return Color.from_rgb(level, level, level).downgrade(system)
    return near


def _two_tones() -> dict[str, Color]:
    return {
        role: WHITE if role.startswith(_LIT_WITHOUT_COLOR) and role not in _DARK_WITHOUT_COLOR else BLACK
        for role in ROLES
    }


def _roles(given: Mapping[str, Color], system: ColorSystem) -> dict[str, Color]:
    """A theme file's colours, and those that are derived from them."""
    roles = {
        role: color.downgrade(system) if system is ColorSystem.STANDARD else color
        for role, color in given.items()
    }
    felt = roles["felt"] = roles["clear"] = roles["background"]
    sixteen = system is ColorSystem.STANDARD or felt.type is ColorType.STANDARD
    roles |= {paint: Color.parse(colors[sixteen]) for paint, colors in _PAINTS.items()}
    if not _is_mixable(felt):
        return roles | {"room": felt, "panel": felt, "rail": roles["leaf"] if sixteen else _WOOD}
    if luminance(felt) > 0.4:
        room, panel = _mix(felt, WHITE, 0.7), _mix(felt, WHITE, 0.45)
        return roles | {"room": room, "panel": panel, "rail": _mix(_WOOD, felt, 0.45)}
    rail = Color.from_ansi(94) if system is ColorSystem.EIGHT_BIT else _mix(_WOOD, felt, 0.18)
    nearly_black = luminance(felt) < 0.012
    panel = _mix(felt, roles["text"], 0.1) if nearly_black else _mix(felt, BLACK, 0.3)
    return roles | {"room": _mix(felt, BLACK, 0.52), "panel": panel, "rail": rail}


def _is_mixable(color: Color) -> bool:
    """What the sixteen named colours and the default look like is up to the terminal."""
    return color.type in (ColorType.TRUECOLOR, ColorType.EIGHT_BIT)


def _rgb(color: Color) -> ColorTriplet:
    return color.get_truecolor(XTERM)


def _mix(one: Color, other: Color, share: float) -> Color:
    return Color.from_triplet(blend_rgb(_rgb(one), _rgb(other), share))


def _named_shade(color: Color, shade: Shade) -> Color:
    if color.number is None:
        return color
    hue, bright = color.number % 8, color.number >= 8
    darkest = (8 if hue == 7 else hue) if bright else 0
    return Color.from_ansi({Shade.DIM: hue or color.number, Shade.DARK: darkest, Shade.LIGHT: hue + 8}[shade])


def _readable_on(paper: Color, room: Color) -> Color:
    if not room.is_default and contrast_ratio(paper, room) >= 4.5:
        return room
    black, white = (BLACK, WHITE) if _is_mixable(paper) else (Color.from_ansi(0), Color.from_ansi(15))
    return black if luminance(paper) > 0.18 else white
