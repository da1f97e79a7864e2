"""A room is a group at several keyboards, which stays together from game to game."""
