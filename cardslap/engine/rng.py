"""Random numbers come from a seed. Python keeps only `random()` stable, so all else is built on that."""

from collections.abc import Sequence
from math import cos, log, sqrt, tau
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """Streams with one seed and different names are independent."""

    def __init__(self, seed: int, stream: str) -> None:
        self.random = Random(f"{seed}/{stream}").random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def between(self, low: float, high: float) -> float:
        return low + self.random() * (high - low)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        random = self.random
        for last in range(len(items) - 1, 0, -1):
            other = int(random() * (last + 1))
            items[last], items[other] = items[other], items[last]

    def normal(self, mean: float, deviation: float) -> float:
        return mean + deviation * sqrt(-2 * log(1 - self.random())) * cos(tau * self.random())

    def exponential(self, mean: float) -> float:
        return -mean * log(1 - self.random())
