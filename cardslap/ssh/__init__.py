"""The embedded SSH server. A guest reaches the game, and nothing else."""

import warnings

# As it loads, asyncssh names algorithms that cryptography warns of. That is no news for a card player.
with warnings.catch_warnings(action="ignore"):
    import asyncssh  # noqa: F401
