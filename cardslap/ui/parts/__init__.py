"""Things that pages and tableaux draw: cards, seats, lists and sentences."""
