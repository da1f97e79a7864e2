"""Each level has a person's speed and mistakes. Reaction times are ex-Gaussian.

`hard` is the median adult on a go/no-go task (mu 293, sigma 33, tau 61 ms, among 522 people in the Self-
Regulation Ontology data), `medium` an adult with two choices (380, 35, 100), `easy` a ten-year-old, who takes
about 1.8 times as long, and `expert` a sharp adult.
"""

from dataclasses import dataclass

from cardslap.engine.rng import Rng

THINKING_SHARE = 0.6
"""The hardest pattern takes longer than a pair by this share."""


@dataclass(frozen=True)
class Level:
    name: str
    skill: int
    """Skill runs from 0 for `easy` to 3 for `expert`."""
    mu: float
    sigma: float
    tau: float
    misses: float
    """The bot fails to notice a pair with this chance. It misses harder patterns more often."""
    lured: float
    """The bot slaps a near miss or a feint with this chance."""
    slips: float
    """The bot presses the wrong key with this chance, where there is one to press."""
    press_ms: float
    """The bot takes this long between two presses."""

    def reaction_ms(self, rng: Rng, difficulty: float = 0) -> float:
        plain = max(self.mu / 2, rng.normal(self.mu, self.sigma)) + rng.exponential(self.tau)
        return plain * (1 + THINKING_SHARE * difficulty)


LEVELS = {
    level.name: level
    for level in (
        Level("easy", 0, 527, 60, 150, misses=0.22, lured=0.06, slips=0.14, press_ms=240),
        Level("medium", 1, 380, 35, 100, misses=0.09, lured=0.035, slips=0.07, press_ms=175),
        Level("hard", 2, 293, 33, 61, misses=0.04, lured=0.02, slips=0.03, press_ms=140),
        Level("expert", 3, 240, 22, 40, misses=0.01, lured=0.008, slips=0.01, press_ms=115),
    )
}
DEFAULT_LEVEL = "medium"
