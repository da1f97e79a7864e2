"""A player who counts cards can work out these odds."""


def chance_of_none(wanted: int, among: int, held: int) -> float:
    """Return the chance that a hand of `held` cards, out of `among` unseen, has none of the `wanted` ones."""
    chance = 1.0
    for drawn in range(held):
        chance *= max(0, among - drawn - wanted) / (among - drawn) if among > drawn else 1
    return chance
