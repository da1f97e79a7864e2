"""Keeps each person's keys and colour as others come and go, and seats them as their keys lie."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations, zip_longest
from math import atan2, dist

from cardslap.play.match.seats import Player, colours_of
from cardslap.ui.keyboards import Keyboard, Spot, assign_keys, seat_spots

_PLAY_AND_SLAP = (True, True)
_ARRIVAL_SPOTS = ((1, 0), (1, 8), (3, 5), (3, 0), (0, 6), (0, 3), (2, 6), (2, 2), (3, 8), (3, 3))
"""Each newcomer gets the first of these that is free, which is as far from the others as can be."""
_MIDDLE = (1.5, 4.0)
_FAR_RIGHT = (2, 14)
"""The arrows and the keypad lie about here."""


def keep_keys(players: list[Player], in_use: Mapping[str, Sequence[str]]) -> None:
    """Makes the keys that people have been given, by name, their own."""
    for place, player in enumerate(players):
        others = {key for other in players if other is not player for key in other.keys}
        given = ("" if key in others else key for key in in_use.get(player.name, ()))
        keys = tuple(new or old for new, old in zip_longest(given, player.keys, fillvalue=""))
        players[place] = replace(player, keys=keys)


def settle_in(players: list[Player], keyboard: Keyboard) -> None:
    """Makes each person's play key, slap key and colour their own, whatever game is next."""
    people = [seat for seat, player in enumerate(players) if not player.level]
    if any(not all(players[seat].keys[:2]) or len(players[seat].keys) < 2 for seat in people):
        given = assign_keys(players, people, _PLAY_AND_SLAP, keyboard)
        keep_keys(players, {players[seat].name: given[seat] for seat in people})
    for seat, colour in enumerate(colours_of(players)):
        if seat in people and players[seat].colour is None:
            players[seat] = replace(players[seat], colour=colour)


def free_pair(players: Sequence[Player], keyboard: Keyboard) -> tuple[str, ...]:
    """Gives a newcomer two keys side by side. With no pair free, they get the nearest keys at the deal."""
    taken = {key for player in players for key in player.keys}
    return next((pair for pair in _usual_pairs(keyboard) if taken.isdisjoint(pair)), ())


def change_layout(players: list[Player], old: Keyboard, new: Keyboard) -> None:
    """Default keys move to the same places on another layout. Keys that somebody picked stay."""
    moved = dict(zip(_usual_pairs(old), _usual_pairs(new), strict=True))
    picked = {key for player in players if player.keys[:2] not in moved for key in player.keys}
    for place, player in enumerate(players):
        if pair := moved.get(player.keys[:2]):
            players[place] = replace(player, keys=pair if picked.isdisjoint(pair) else ())


def in_keyboard_order(players: Sequence[Player], keyboard: Keyboard) -> list[Player]:
    """Reseats people so that each lies on screen where their keys lie, and bots fill the seats between."""
    spots = {player.name: _spot_of(player.keys, keyboard) for player in players if not player.level}
    here = [seat for seat, player in enumerate(players) if not player.level]
    if list(spots.values()) == [seat_spots(len(players), here)[seat] for seat in here]:
        return list(players)
    people = sorted((players[seat] for seat in here), key=lambda person: _bearing(spots[person.name]))
    seats = seat_spots(len(players), range(len(players)))
    ways = (
        dict(zip(chosen, people[turn:] + people[:turn], strict=True))
        for chosen in combinations(range(len(players)), len(people))
        for turn in range(len(people))
    )
    best = min(ways, key=lambda way: sum(dist(seats[s], spots[p.name]) ** 2 for s, p in way.items()))
    bots = (player for player in players if player.level)
    return [best[seat] if seat in best else next(bots) for seat in range(len(players))]


def _usual_pairs(keyboard: Keyboard) -> list[tuple[str, ...]]:
    return [tuple(keyboard.rows[row][column : column + 2]) for row, column in _ARRIVAL_SPOTS]


def _spot_of(keys: Sequence[str], keyboard: Keyboard) -> Spot:
    found = [spot for key in keys[:2] if (spot := keyboard.spot_of(key))]
    return min(found, key=lambda spot: spot[1], default=_FAR_RIGHT)


def _bearing(spot: Spot) -> float:
    """Grows clockwise round the keyboard."""
    return atan2(spot[0] - _MIDDLE[0], spot[1] - _MIDDLE[1])
