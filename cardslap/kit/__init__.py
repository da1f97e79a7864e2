"""Games are put together from these parts. Each takes the table, and owns one rule."""
