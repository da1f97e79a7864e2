"""Card games for a crowd at one terminal. docs/commands.md says what is public; no module is."""

__version__ = "0.1.0"
