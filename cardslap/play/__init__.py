"""Playing games, with no screen and no files: a match, a hosted room, an evening, practice and simulation."""
