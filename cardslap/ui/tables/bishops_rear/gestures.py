"""A picture of each answer, on a pane of its own colour. Without colour the pane is black."""

from functools import lru_cache

from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BROWN, CRIMSON, LEAF, ROYAL, contrast, dim
from cardslap.ui.look import Look
from cardslap.ui.words import Span

PANES = {"slap": BROWN, "gesture": ROYAL, "greet": LEAF, "shout": CRIMSON}
"""The sheets have the answers in this order: a hand, a salute, a flower, and the Bishop."""
_SHEETS = (
    """
    ..... ..... ..p.. g....
    s.s.s .www. .pgp. syww.
    s.s.s .www. ..p.. sywbw
    sssss .kkk. w.w.w ..www
    sssss wwwww .www. ..s.s
    .sss. ..... ..w.. ..s.s
    """,
    """
    ...s... ..www.. ..ppp.. .w.....
    .s.s.s. ..www.. .ppppp. wgw....
    .s.s.s. ..kkk.. .ppgpp. ssyyww.
    .sssss. wwwwwww .ppppp. ssywwbw
    ssssss. .sksks. ..ppp.. .yywbww
    .sssss. .sssss. w..w..w .s.www.
    ..sss.. .hhshh. .w.w.w. ...s.s.
    ..www.. ..sss.. ..www.. ..ww.ww
    """,
    """
    ......ss....... ...wwwwww...... .....pp.pp..... ...w...........
    ...ss.ss.ss.... ...wwwwww...... ....ppppppp.... ..wgw..........
    ...ss.ss.ss.... ...wwwwww...... ..pp.ppppp.pp.. .wgggw.........
    ...ss.ss.ss.ss. ...kkkkkk...... ..ppppgggpppp.. .wwgww.........
    ...ss.ss.ss.ss. .wwwwwwwwww.... ...pppgggppp... .wwwww.........
    ...ssssssss.ss. ...ssssss.ss... ..ppppgggpppp.. .sksks.yyyyy...
    ...sssssssssss. ...skssks.sss.. ..pp.ppppp.pp.. .psssyyyyyyyyy.
    ss.sssssssssss. ...skssks..sww. ....ppppppp.... .sskyywwwkwwwy.
    ssssssssssssss. ...ssSSss...yyy .....ppwpp..... ..syywwbwkwwbww
    .sssssSSSsssss. ..hhhhhhhh..yyy ..ww...w...ww.. ..yywbwwwkwwwww
    ..sssssssSsss.. ..hsssssshs.yyy ..www..w..www.. ..yywwwbwkwbwwb
    ...ssssssssss.. ....ssss...yyy. ...www.w.www... ..s.wwwwwkwwwww
    ....ssssssss... ..yywrrwyyyyy.. ......sss...... .....wbw...wbw.
    ....wwwwwwww... .yyyywwyyyyy... .....sssss..... ......ss...ss..
    ....wwwwwwww... .yyyywwyyyy.... .....sssss..... ......ss...ss..
    ....yyyyyyyy... .yyyyyyyyyy.... ......www...... .....www...www.
    """,
)
TYPED = {
    "slap": (" |||| ", "\\|  | ", " \\__/ "),
    "gesture": ("  _n_  ", " (o o)7", "  ~^~  "),
    "greet": (" (@) ", " \\|/ ", "  |  "),
    "shout": (" /+\\ ", "(o o)", " (O) "),
}
"""These stand in where a terminal cannot show a small picture."""
_SHEET_BY_SIZE = {(30, 32): 2, (22, 24): 2, (15, 16): 2, (11, 12): 1, (7, 8): 1, (5, 6): 0}
SIZES = tuple(_SHEET_BY_SIZE)
"""In pixels, from the largest down."""


def on_pane(text: str, answer: str) -> Span:
    """An answer's name has its picture's colour, which ties the two together where they lie apart."""
    return Span(text, contrast(PANES[answer]), True, PANES[answer])


def clear_sizes(look: Look) -> tuple[tuple[int, int], ...]:
    """The small pictures need colour to tell them apart, and all but the large ones need half blocks."""
    return SIZES[: 3 if look.ascii_only else None if look.has_color else -1]


def gesture_size(width: int, height: int, look: Look) -> tuple[int, int] | None:
    """The largest picture that fits so many pixels."""
    return next((size for size in clear_sizes(look) if size[0] <= width and size[1] <= height), None)


@lru_cache(32)
def gesture_sprite(answer: str, size: tuple[int, int]) -> Sprite:
    sheet = _SHEETS[_SHEET_BY_SIZE[size]]
    rows = sheet.split()[list(PANES).index(answer) :: len(PANES)]
    return Sprite.parse(" ".join(rows)).resized(*size)


@lru_cache(64)
def pane_sprite(answer: str, width: int, height: int, arched: bool = False, lit: bool = True) -> Sprite:
    """The gesture stands on the pane's lower edge. Those in the seats are not lit."""
    pane = Sprite(width, height)
    arch = (width + 1) // 3 * arched
    pane.rounded(0, 0, width, height + arch, PANES[answer] if lit else dim(PANES[answer]), arch)
    size = next(size for size in SIZES if size[0] <= width and size[1] <= height)
    pane.stamp(gesture_sprite(answer, size), (width - size[0]) // 2, height - size[1])
    return pane
