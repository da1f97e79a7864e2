"""The ladder of rivals: its page, and the end of a rung."""
