"""A game from the ready check to the results."""
