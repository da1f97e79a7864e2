"""Set cards and scripts, from which a state is reached in a line or two."""

import json
from typing import Any

from cardslap.engine.cards import parse_cards
from cardslap.engine.spec import Setup
from cardslap.games import find_game
from cardslap.play.match.seats import HUMAN_NAMES as NAMES

Move = int | tuple[int, int, str] | tuple[int, int | None, str, Any]
"""A move is `(ms, seat, do)`, with an `arg` if it has one, or `ms` alone to wait until then."""

__all__ = ["NAMES", "Move", "script", "setup_for"]


def setup_for(
    game: str,
    hands: str | None = None,
    *,
    deck: str | None = None,
    seats: int | None = None,
    seed: int = 0,
    preset: str = "classic",
    **rules: object,
) -> Setup:
    """`hands` is written as for `--hands`. Rules are keywords: `slap_in="always"`."""
    spec = find_game(game)
    cards = None if hands is None else tuple(tuple(parse_cards(hand)) for hand in hands.split("/"))
    players = NAMES[: len(cards) if cards else seats or spec.min_players]
    stacked = None if deck is None else tuple(parse_cards(deck))
    return Setup(spec, players, spec.resolve(preset, rules), seed, hands=cards, deck=stacked)


def script(game: str, *moves: Move, players: int = 2, **header: Any) -> str:
    """The text of a script."""
    if "hands" in header:
        header["hands"] = header["hands"].split("/")
        players = len(header["hands"])
    lines = [{"cardslap": 1, "game": game, "players": NAMES[:players], **header}]
    for move in moves:
        fields = ("ms", "seat", "do", "arg")
        lines.append(
            {"ms": move, "do": "wait"} if isinstance(move, int) else dict(zip(fields, move, strict=False))
        )
    return "".join(json.dumps(line) + "\n" for line in lines)
