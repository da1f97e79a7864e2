"""This is the embedded SSH server. A guest reaches the game, and nothing else."""

import warnings

# Importing asyncssh makes cryptography warn of old algorithms, which a player need not see.
with warnings.catch_warnings(action="ignore"):
    import asyncssh  # noqa: F401
