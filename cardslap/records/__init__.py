"""Writing, reading and playing back games. docs/records.md describes the format."""

FORMAT_VERSION = 1
"""Every record starts in this format, which every release can read."""
ARRIVALS_VERSION = 2
"""A record moves up to this format, the newest, when somebody joins or takes a seat over."""
