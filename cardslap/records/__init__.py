"""Writing, reading and playing back games. docs/records.md describes the format."""

FORMAT_VERSION = 1
