"""These limits on what a guest may use are all set well above real play."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    guests: int = 24
    logins: int = 64
    """This many connections may be logging in at once."""
    logins_an_address: int = 16
    login_s: float = 120
    """A guest has this long to accept the host's key, and as long again to answer plink's prompt."""
    wrong_codes: int = 10
    """One address may try this many wrong codes at once, and one more every `wrong_code_s`."""
    wrong_code_s: float = 30
    bytes_a_second: int = 16_384
    keys_a_second: int = 250
    burst_s: float = 4
    """So many seconds' worth of input may come at once."""
    width: int = 320
    height: int = 100
    frozen_s: float = 4
    """A terminal that is this far behind gets no frames, and a bot stands in."""
    silent_s: float = 30
    """A client that does not answer for this long is disconnected."""
    heartbeat_s: float = 1
