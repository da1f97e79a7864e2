"""The odds that a player who counts cards can work out."""


def chance_of_none(wanted: int, among: int, held: int) -> float:
    """That none of the `wanted` cards `among` those unseen is in a hand of `held` of them."""
    chance = 1.0
    for drawn in range(held):
        chance *= max(0, among - drawn - wanted) / (among - drawn) if among > drawn else 1
    return chance
