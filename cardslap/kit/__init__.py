"""Parts that games are put together from. Each takes the table, and owns one rule."""
