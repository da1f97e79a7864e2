"""The pages on which a table builds combinations of its own."""
